#pragma once

#include <optional>

#include "ai/final_count.h"

namespace tobi {

// Remembers the latest count, since clients ask about one position point by point.
class CountCache {
 public:
  // A count that `stop` cuts short is given, but not kept.
  const FinalCount& of(const Game& game, const std::atomic<bool>* stop) {
    const Position position{game.size(),
                            game.board().hash(),
                            {game.prisoners(Color::kBlack), game.prisoners(Color::kWhite)},
                            game.rules(),
                            game.komi(),
                            game.handicap(),
                            game.to_move(),
                            game.consecutive_passes() >= 2};
    if (position != position_) {
      count_ = count_or_forecast(game, {stop});
      position_ = stop != nullptr && *stop ? std::nullopt : std::optional(position);
    }
    return count_;
  }

 private:
  // All that a count depends on.
  struct Position {
    int size;
    std::uint64_t hash;
    std::array<int, 2> prisoners;
    Rules rules;
    double komi;
    int handicap;
    Color to_move;
    bool has_ended;

    friend bool operator==(const Position&, const Position&) = default;
  };

  std::optional<Position> position_;
  FinalCount count_;
};

}  // namespace tobi
