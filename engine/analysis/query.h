#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "ai/search.h"

namespace tobi {

// In a quarter of a Move's memory, since thousands of games may be waiting.
class PackedMove {
 public:
  explicit PackedMove(Move move)
      : color_(move.color),
        column_(static_cast<std::uint8_t>(move.vertex.x + 1)),
        row_(static_cast<std::uint8_t>(move.vertex.y + 1)) {}

  Move get() const { return {color_, {column_ - 1, row_ - 1}}; }

 private:
  Color color_;
  std::uint8_t column_;
  std::uint8_t row_;
};

// What a client asks of some positions of one game.
struct Query {
  struct Turn {
    int number = 0;  // The moves played before it.
    std::int64_t priority = 0;
  };

  // With the colour to analyse as its side to move.
  Game game_at(int turn) const;
  SearchRequest request_for(Color color) const;
  // About how much memory it takes.
  std::size_t bytes() const;

  std::string id;
  int size = 19;
  Rules rules;
  double komi = 0;
  std::vector<PackedMove> initial_stones;
  std::optional<Color> initial_player;
  std::vector<PackedMove> moves;
  std::vector<Turn> turns;

  std::int64_t visits = 500;
  std::int64_t most_playouts = std::numeric_limits<std::int64_t>::max();
  std::optional<double> seconds;
  std::vector<MoveFilter> filters;

  std::optional<double> first_report_seconds;
  std::optional<double> report_seconds;
  std::optional<Color> viewpoint = Color::kBlack;  // Or else the side to move.
  std::optional<std::array<int, 2>> human_skills;  // By colour.
  int longest_variation = 16;
  bool has_ownership = false;
  bool has_moves_ownership = false;
  bool has_policy = false;
  bool has_variation_visits = false;
};

// What is wrong with one field of a query. `field` is empty if the whole line is at fault.
class QueryError : public std::runtime_error {
 public:
  QueryError(std::string field, const std::string& message)
      : std::runtime_error(message), field_(std::move(field)) {}

  const std::string& field() const { return field_; }

 private:
  std::string field_;
};

// If some initial stones cannot stand, plays them all in order, as KataGo does. Returns those that
// are gone then.
std::vector<Vertex> lift_stones_without_liberty(Query& query);

// Throws QueryError if a move cannot be played. As in KataGo, a ko may
// be retaken at once and several stones may commit suicide, since records hold both.
void check_game(const Query& query);

}  // namespace tobi
