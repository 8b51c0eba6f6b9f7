#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "rules/game.h"

namespace tobi {

// Seconds since any fixed moment. Tests replace it.
using Clock = std::function<double()>;
double steady_seconds();

struct SearchSettings {
  int threads = 1;
  int memory_mb = 256;  // For the tree and the cache; touched only as they grow.
  std::uint64_t seed = 0;
  bool uses_network = true;

  friend bool operator==(const SearchSettings&, const SearchSettings&) = default;
};

struct TimeBudget {
  double usual_seconds = 0;  // Less when the choice is settled, more when it is not.
  double most_seconds = 0;
  // Whether time left over is of use later, as on a clock. Then the search ends once its choice is
  // unlikely to change or its tree is full; otherwise only once the choice cannot change.
  bool saves_time = true;
};

// The search ends at the first limit it meets; with none, it runs until `stop` is set. It always
// finds a move, however early it is stopped.
struct SearchLimits {
  std::optional<std::int64_t> playouts;  // New visits, beside those of a reused tree.
  std::optional<TimeBudget> time;
  const std::atomic<bool>* stop = nullptr;
  Clock clock = steady_seconds;
};

// Keeps `color` to these moves, or away from them, for the first `depth` plies.
struct MoveFilter {
  enum class Kind : std::uint8_t { kAllow, kAvoid };
  Kind kind = Kind::kAvoid;
  Color color = Color::kBlack;
  std::vector<Vertex> vertices;
  int depth = 1;

  // `ply` is 0 at the root.
  bool applies_to(Color mover, int ply) const { return mover == color && ply < depth; }
  bool allows(Vertex move) const;
};

// Of one move of a variation.
struct VariationVisits {
  std::int64_t position = 0;  // Where it leads, by any order of moves.
  std::int64_t edge = 0;      // By this move.
};

// Win rates (0 to 1) and scores (points, komi included) are seen by the colour searched for.
struct Candidate {
  Vertex move;
  std::int64_t visits = 0;
  double win_rate = 0;
  double win_rate_lower_bound = 0;  // Five standard errors lower, as in KataGo, but at least 0.
  double score_lead = 0;
  // Unlike the mean above, this ignores rare accidents in playouts.
  double likeliest_lead = 0;
  double prior = 0;
  std::vector<Vertex> variation;  // Starts with `move`.
  std::vector<VariationVisits> variation_visits{};
  double score_stdev = 0;               // Of the game's final score.
  std::vector<float> ownership{};       // After this move, if the request asks for it.
  std::optional<Vertex> symmetry_of{};  // The move that was searched in its place.
  // What the search maximises, on KataGo's scale: -1 to 1 for the result, plus a bonus for the
  // score.
  double utility = 0;

  double utility_lower_bound() const { return utility - 2 * (win_rate - win_rate_lower_bound); }
};

struct SearchResult {
  // Best first, and never empty. `may_play` holds for each; only the first can be unvisited.
  std::vector<Candidate> candidates;
  std::int64_t playouts = 0;       // The visits of this search.
  std::int64_t playout_moves = 0;  // Their total length, in the tree and beyond it.
  std::int64_t visits = 0;         // Of the root, the reused tree included.
  // These three are the best move's.
  double win_rate = 0;
  double score_lead = 0;
  double score_stdev = 0;
  double score_deviation = 0;  // Among the latest leaves.
  // By Vertex::index, from -1 (the opponent's) to 1 (of the colour searched for).
  std::vector<float> ownership;
  // Each candidate also stands for its images under these symmetries of the board.
  std::vector<int> symmetries{};
};

// Each of a result's `candidates`, followed by the moves that it stands for. They share its prior.
std::vector<Candidate> with_symmetric_moves(const std::vector<Candidate>& candidates,
                                            const std::vector<int>& symmetries, int size);

struct Fight;

struct SearchRequest {
  Color color = Color::kBlack;  // Need not be the side to move.
  SearchLimits limits;
  std::vector<MoveFilter> filters;
  bool may_pass = true;  // As its first move. Unlike a filter, this lets the tree be kept.
  // First moves that must get a fair look, however unlikely. The filters must allow them.
  std::vector<Vertex> required;
  // Called on the thread that runs the search.
  std::function<void(const SearchResult&)> on_progress;
  double progress_seconds = 1;
  int longest_variation = 20;
  // Nodes hold no ownership, so this starts a fresh tree.
  bool wants_ownership_by_move = false;
  // Searches this local fight, and not the game. Win rates are then its worths, and there are no
  // scores. A Search keeps to one fight.
  const Fight* fight = nullptr;

  // Whether the filters and `may_pass` let the first move be this one.
  bool allows(Vertex move) const;
  // Above zero if it is required.
  float least_prior(Vertex move) const;
};

// Whether Tobi would ever make this move: the rules in force allow it, it is no suicide, and it
// does not keep up a cycle that gains nothing.
bool may_play(const Game& game, Move move);

// Whether few points are still in doubt, by an ownership map.
bool is_nearly_over(const std::vector<float>& ownership);

// Monte Carlo tree search, by PUCT with the network or by RAVE without it. It keeps its tree
// between runs, and reuses what still applies. One run at a time. Constructing one is cheap: memory
// and threads are taken by `run`. If the system has too little of either, it goes on with less, and
// throws std::bad_alloc only when the least is too much.
class Search {
 public:
  explicit Search(const SearchSettings& settings);
  Search(Search&&) noexcept;
  Search& operator=(Search&&) noexcept;
  ~Search();

  const SearchSettings& settings() const;
  SearchResult run(const Game& game, const SearchRequest& request);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tobi
