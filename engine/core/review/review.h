#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ai/search.h"
#include "engine/core/review/reviewed_game.h"
#include "engine/core/review/skill.h"
#include "engine/core/review/theme.h"

namespace tobi {

// What a search made of a position. Scores, win rates and ownership are Black's.
struct Assessment {
  double lead = 0;
  double win_rate = 0.5;
  std::vector<Vertex> best_line;     // For the side to move; never empty.
  std::vector<float> ownership;      // By Vertex::index.
  std::vector<Vertex> good_moves{};  // The best one, and those that are about as good.
};

// `color` is the side that was searched for.
Assessment assessment_from(SearchResult result, Color color, int size);
Assessment assess(Search& search, const Game& game, Color color, const SearchLimits& limits);
// So many playouts, or without them so many seconds.
SearchLimits limits_of(std::optional<std::int64_t> playouts, double seconds = 0);

// What the better move does, as "saves them" and as "saves your two stones at C3". Either may be
// empty.
struct Purpose {
  std::string in_context;
  std::string alone;
};

// It speaks to the mover as "you".
struct Reason {
  Theme theme = Theme::kArea;
  std::string text{};  // Whole sentences, or empty if nothing accounts for the loss.
  Purpose purpose{};
  std::string detail{};  // More sentences, for a player who is past the basics.
  PointSet stake{};      // The stones or points that it speaks of.
  // From the better move and from the one that was played, until the point is made.
  std::vector<Vertex> better_line{};
  std::vector<Vertex> refutation{};
};

struct MoveReview {
  Vertex better() const { return before.best_line.front(); }
  double loss_against(const Assessment& best, Move played) const;

  Assessment before;
  Assessment after;
  // Only the suspects, which are searched more deeply, have this.
  std::optional<Assessment> after_better;
  double loss = 0;  // In points, for the mover.
  // The chance that a slightly stronger player finds a good move. Only known of costly moves.
  double findability = 0;
  std::optional<Reason> reason{};  // Only of a suspect that is still costly.
};

// Searches the position, the position after its best move, and the one after `move`, each within
// `limits`. The loss is the lower of two estimates, since a move that is picked out for its large
// loss more often has it too high than too low.
MoveReview review_move(Search& search, Game game, Move move, const SearchLimits& limits);

enum class Phase : std::uint8_t { kOpening, kMiddleGame, kEndgame };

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
  std::vector<std::size_t> repeats{};  // The same player's other moves with the same lesson.
  Reason reason{};
};

struct Review {
  // After so many moves.
  const Assessment& position(std::size_t played) const;
  double mean_loss(const ReviewedGame& game, Color color) const;

  std::vector<MoveReview> moves;
  Assessment end;
  std::vector<Color> pupils;      // Whom it is about.
  std::vector<Mistake> mistakes;  // Theirs, in move order.
  // These three are by colour. Skills are on the human network's scale.
  std::array<int, 2> skills{};  // For whom the lessons are chosen and worded.
  std::array<std::optional<SkillEstimate>, 2> estimates;
  std::array<std::string, 2> overviews;  // Only a pupil has one.
  std::string ending;                    // How the end's score agrees with the count.
};

struct ReviewOptions {
  std::optional<std::int64_t> playouts = std::nullopt;  // For each position.
  int threads = 1;                                      // One is the caller's.
  int mistakes_for_each_side = 5;
  std::optional<int> skill = std::nullopt;  // Of both players, in place of the record's ranks.
  // If empty: the person in a game against Tobi, and otherwise both sides.
  std::vector<Color> pupils{};
};

// For each position, before the suspects are searched more deeply.
std::int64_t playouts_for(const ReviewedGame& game, const ReviewOptions& options);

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
