#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ai/search.h"
#include "engine/core/review/reviewed_game.h"

namespace tobi {

// What a search made of a position. Scores, win rates and ownership are Black's.
struct Assessment {
  double lead = 0;
  double win_rate = 0.5;
  std::vector<Vertex> best_line;     // For the side to move; never empty.
  std::vector<float> ownership;      // By Vertex::index.
  std::vector<Vertex> good_moves{};  // The best one, and those that are about as good.
};

Assessment assess(Search& search, const Game& game, Color color, std::int64_t playouts);

struct MoveReview {
  Vertex better() const { return before.best_line.front(); }

  Assessment before;
  Assessment after;
  // Only the suspects, which are searched more deeply, have this.
  std::optional<Assessment> after_better;
  double loss = 0;  // In points, for the mover.
  // The chance that a slightly stronger player finds a good move. Only known of costly moves.
  double findability = 0;
};

enum class Phase : std::uint8_t { kOpening, kMiddleGame, kEndgame };

struct Reason {
  std::string text;  // Whole sentences, or empty if nothing accounts for the loss.
  PointSet stake{};  // The stones or points that it speaks of.
};

// A stretch of the game in which a point was the best move, and was left again and again.
struct Urgency {
  std::size_t first;
  std::size_t last;
  bool is_one_point;  // Or else a point and its neighbours.
  bool is_missed_by_both;
};

struct Mistake {
  std::size_t number;  // From 0.
  Phase phase;
  std::optional<Urgency> urgency;
  Reason reason{};
};

struct Review {
  // After so many moves.
  const Assessment& position(std::size_t played) const;
  double mean_loss(const ReviewedGame& game, Color color) const;

  std::vector<MoveReview> moves;
  Assessment end;
  std::vector<Mistake> mistakes;  // In move order.
  // By colour, on the human network's scale: what its moves look like, if they are enough.
  std::array<std::optional<int>, 2> estimated_skills;
  std::string ending;  // How the end's score agrees with the count.
};

struct ReviewOptions {
  std::optional<std::int64_t> playouts = std::nullopt;  // For each position.
  int threads = 1;                                      // One is the caller's.
  int mistakes_for_each_side = 5;
  std::optional<int> skill = std::nullopt;  // Of both players, in place of the record's ranks.
};

// Takes the share that is done. It is called by one thread at a time.
using Progress = std::function<void(double)>;

// Searches every position, then more deeply around the moves that seem to teach most. The number of
// threads does not change the result.
Review review_game(const ReviewedGame& game, const ReviewOptions& options,
                   const Progress& progress);

// Puts the count in place of the search's view of a finished game, unless the two differ on a group
// or an area. Returns a sentence that says which is the case.
std::string reconcile_with_count(const ReviewedGame& game, Assessment& last);

}  // namespace tobi
