#pragma once

#include <array>
#include <atomic>
#include <optional>

#include "ai/search.h"
#include "engine/core/player/game_clock.h"
#include "engine/core/player/move_choice.h"
#include "engine/core/player/settings.h"

namespace tobi {

// Plays as a person of some rank. It never resigns, since its opponents learn from playing to the
// end, and more time does not make it stronger.
class RankedPlayer {
 public:
  RankedPlayer(Rank rank, std::uint64_t seed);

  MoveChoice move(const Game& game, SearchRequest request, bool captures_dead_stones);

 private:
  Rank rank_;
  Random random_;
  Search search_;
};

// The engine's side of a game: the search, its settings and the clocks. It fills in the limits of
// the requests that it is given, and keeps their stop flags.
class Player {
 public:
  explicit Player(const Settings& settings, Clock now = steady_seconds);
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  const Settings& settings() const { return settings_; }
  void configure(const Settings& settings);

  GameClock& clock(Color color) { return clocks_[index(color)]; }
  void start_game();
  // Forgets the tree and the network's answers.
  void clear_cache();

  // A move to be played, on the clock.
  MoveChoice move(const Game& game, SearchRequest request, bool captures_dead_stones);
  // The same, with a search that is worth showing. A rank makes none to choose its move, so one is
  // made for it at full strength.
  MoveChoice analyzed_move(const Game& game, SearchRequest request);
  // The same move for the same position and settings, unless the time limit cuts it short.
  Vertex repeatable_move(const Game& game, SearchRequest request);
  // The best move at full strength, whatever the rank, off the clock.
  MoveChoice advice(const Game& game, SearchRequest request, double seconds);
  // Searches as long as for a move without a clock.
  SearchResult evaluate(const Game& game, SearchRequest request);
  // Searches until it is stopped.
  SearchResult analyze(const Game& game, const SearchRequest& request);

  // Thinks until `stop` is set, if pondering is on and the opponent is to answer our last move.
  void ponder(const Game& game, const std::atomic<bool>& stop);
  void stop_pondering() { awaited_.reset(); }

 private:
  struct Turn {
    std::size_t moves_before;
    Move last_move;
  };

  MoveChoice move_on_clock(const Game& game, SearchRequest request, bool captures_dead_stones,
                           bool needs_analysis);
  SearchResult analysis_for_rank(const Game& game, SearchRequest request);
  void limit(SearchRequest& request, const std::optional<TimeBudget>& by_clock) const;

  Settings settings_;
  Clock now_;
  Search search_;
  std::optional<RankedPlayer> ranked_;  // Unless it plays at full strength.
  std::array<GameClock, 2> clocks_;
  std::optional<Turn> awaited_;
  std::uint64_t moves_chosen_ = 0;  // So that the next game opens differently.
};

}  // namespace tobi
