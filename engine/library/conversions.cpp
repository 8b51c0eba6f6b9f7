#include "engine/library/conversions.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "gtp/failure.h"

namespace tobi::api {

Vertex parse_vertex(std::string_view text) {
  if (const std::optional<tobi::Vertex> vertex = tobi::parse_vertex(text, kMaxBoardSize)) {
    return to_public(*vertex);
  }
  throw std::invalid_argument(gtp::quote(text) + " is not a point such as D4, or pass");
}

std::string to_string(Vertex vertex) {
  const tobi::Vertex point{vertex.x, vertex.y};
  return vertex == kPass || point.is_on_board(kMaxBoardSize)
             ? tobi::to_string(point)
             : fmt::format("({}, {})", vertex.x, vertex.y);
}

std::vector<Vertex> to_public(const std::vector<tobi::Vertex>& vertices) {
  std::vector<Vertex> result(vertices.size());
  std::ranges::transform(vertices, result.begin(), [](tobi::Vertex v) { return to_public(v); });
  return result;
}

tobi::Vertex point_on_board(Vertex vertex, int size) {
  const tobi::Vertex point{vertex.x, vertex.y};
  if (!point.is_on_board(size)) {
    throw std::invalid_argument(to_string(vertex) + " is not on the board");
  }
  return point;
}

tobi::Vertex point_with_stone(Vertex vertex, const tobi::Game& game) {
  const tobi::Vertex point = point_on_board(vertex, game.size());
  if (!game.stone_at(point)) {
    throw std::invalid_argument("there is no stone at " + to_string(vertex));
  }
  return point;
}

// As text, so that the flags' own table checks the ranges.
Settings to_settings(const Limits& limits) {
  Settings settings = default_settings();
  const auto change = [&](std::string_view name, const auto& value) {
    if (value) {
      change_setting(settings, name, fmt::to_string(*value));
    }
  };
  change("seconds", limits.seconds);
  change("playouts", limits.playouts);
  change("threads", limits.threads);
  change("memory", std::optional(limits.memory_mb));
  return settings;
}

}  // namespace tobi::api
