#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "ai/life/budget.h"
#include "ai/life/local_goal.h"
#include "ai/life/proof_table.h"

namespace tobi {

struct LocalPosition {
  LocalStones stones;
  Color mover = Color::kBlack;
  Spot ko = kNoSpot;  // Where the mover may not retake without a threat.
  // How often Black, or if negative White, may retake a ko at once.
  int threats = 0;
  bool seeker_has_passed = false;
};

// Depth-first proof-number search (df-pn) with relevance zones. A zone holds every spot on which a
// result depends, so one move that fails outside it refutes all the others outside it.
class ProofSearch {
 public:
  // Gives the best moves of a position, best first, and charges the budget for it.
  using Policy = std::function<std::vector<Spot>(const LocalPosition&, Budget&)>;

  ProofSearch(LocalRegion region, const LocalGoal& goal, std::size_t most_bytes, Policy policy = {})
      : region_(std::move(region)), goal_(goal), table_(most_bytes), policy_(std::move(policy)) {}

  const LocalRegion& region() const { return region_; }

  // Gives nothing if the budget runs out first. A later call goes on from there.
  std::optional<bool> seeker_wins(const LocalPosition& position, Budget& budget);

  // Of a solved position: the winner's moves against the longest resistance, for as far as the
  // table has them. A pass is kNoSpot.
  std::vector<Spot> main_line(LocalPosition position);

 private:
  // A line this long is left unsolved, and made too dear to follow.
  static constexpr int kMaxProofDepth = 160;

  struct Child {
    LocalPosition position;
    Spot move;
    bool only_waits;  // It changes nothing but its own spot.
    int rank;
    std::uint16_t shape;  // Its place in `shapes_`.
    ProofEntry entry;
    bool is_pruned = false;
  };

  // One level of the search. They are kept on the heap, and used again.
  struct Frame {
    std::optional<LocalBoard> board;
    std::vector<LocalGoal::RankedMove> moves;
    std::vector<Child> children;
    Spot killer = kNoSpot;       // The move that last won at this depth.
    std::uint64_t path_key = 0;  // Of all the positions down to this one.
    Spots alike;                 // Moves for which one child stands.
    Spots must_play;
  };

  struct Thresholds {
    std::uint32_t proof;
    std::uint32_t disproof;
  };

  void search(const LocalPosition& position, ProofEntry& entry, Thresholds limit, int depth);
  Frame& enter(const LocalPosition& position, std::uint64_t key, int depth);
  void expand(const LocalPosition& position, const ProofEntry& entry, int depth);
  void add_children(const LocalPosition& position, Frame& frame) const;
  void look_up(Child& child, int depth) const;
  void take_hints(const LocalPosition& position, ProofEntry& entry);
  static void prune(Frame& frame, Child& refuted);
  static Child* sum_up(Frame& frame, ProofEntry& entry, std::uint32_t& second_best);
  void learn_from(Frame& frame, const Child& winning, Color mover);
  void conclude(const LocalPosition& position, ProofEntry& entry, int depth);
  static void bound_threats(const LocalPosition& position, const Frame& frame, ProofEntry& entry);
  void store(const LocalPosition& position, const ProofEntry& entry, int depth);

  LocalRegion region_;
  LocalGoal goal_;
  ProofTable table_;
  Policy policy_;
  std::deque<Frame> frames_;
  std::array<std::uint64_t, kMaxProofDepth + 1> path_{};  // The keys of their positions.
  std::array<std::array<int, kMaxSpots>, 2> wins_{};      // By colour: the history heuristic.
  // How often a move has won or failed among the same neighbours.
  std::vector<std::int16_t> shapes_ = std::vector<std::int16_t>(1 << 14);
  Budget* budget_ = nullptr;
  std::uint32_t positions_ = 0;
};

}  // namespace tobi
