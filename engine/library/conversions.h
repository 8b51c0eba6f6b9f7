#pragma once

#include "engine/library/include/tobi/tobi.h"
#include "engine/player/settings.h"
#include "engine/solve/problem.h"
#include "rules/game.h"

// Between the library's types and the engine's, which have the same names outside tobi::api.
namespace tobi::api {

// A game that comes from a problem file remembers what the problem is about.
struct GameState : Problem {
  static const tobi::Game& of(const Game& game) { return game.state_->game; }

  static const Problem& problem_of(const Game& game) { return *game.state_; }
};

inline Color to_public(tobi::Color color) {
  return color == tobi::Color::kBlack ? Color::kBlack : Color::kWhite;
}

inline tobi::Color to_internal(Color color) {
  return color == Color::kBlack ? tobi::Color::kBlack : tobi::Color::kWhite;
}

inline Vertex to_public(tobi::Vertex vertex) {
  return vertex.is_pass() ? kPass : Vertex{vertex.x, vertex.y};
}

std::vector<Vertex> to_public(const std::vector<tobi::Vertex>& vertices);

// These throw std::invalid_argument.
tobi::Vertex point_on_board(Vertex vertex, int size);
tobi::Vertex point_with_stone(Vertex vertex, const tobi::Game& game);
Settings to_settings(const Limits& limits);

}  // namespace tobi::api
