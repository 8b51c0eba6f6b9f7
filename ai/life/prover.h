#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "ai/life/proof_search.h"

namespace tobi {

// Where a proof is sought, and what it may take for granted.
struct ProofScope {
  ProofScope(const PointSet& area, const PointSet& safe_stones)
      : areas{area, area}, safe(safe_stones) {}

  std::array<PointSet, 2> areas;  // By the colour whose win is sought there.
  PointSet safe;                  // Stones that cannot be captured.
  bool counts_liberties = false;  // As in LocalGoal.
};

// A LocalGoal, on the board.
struct Goal {
  LocalGoal::Kind kind;
  Color seeker;
  Point target;
  Point other = kNoPoint;
  PointSet group = {};  // Beside the target's chain.
  bool needs_every_stone = false;
};

// How far the seeker of a goal gets, worst first.
enum class Success : std::uint8_t { kNone, kBadKo, kGoodKo, kFull };

// What has been proven so far.
struct SuccessRange {
  Success least = Success::kNone;
  Success most = Success::kFull;

  bool is_known() const { return least == most; }
};

// Proves goals on a whole board. Where the scope is open, each side's win is sought in a
// region of its own, in which all that lies beyond is the other side's.
class Prover {
 public:
  // The best moves in a position, best first. It charges the budget.
  using Policy = std::function<std::vector<Point>(const GameBoard&, Color, Budget&)>;

  struct Attempt {
    Color mover;
    std::vector<Point> opening = {};  // Moves that are played first, in turn.
    int seeker_threats = 0;           // Negative if the opponent has them.
  };

  // So many ko threats stand for any number.
  static constexpr int kManyThreats = 2;

  // The seeker's threats with which a win shows more than this success.
  static int threats_to_pass(Success success) {
    return (1 - static_cast<int>(success)) * kManyThreats;
  }

  // The board must outlive this.
  Prover(const GameBoard& board, const ProofScope& scope, const Goal& goal, std::size_t most_bytes,
         const Policy& policy = {});

  // `likely` says which answer to seek first. Gives nothing without a proof.
  std::optional<bool> seeker_wins(const Attempt& attempt, bool likely, Budget& budget);
  // The same with every share of ko threats that it takes to tell.
  SuccessRange success(Attempt attempt, Success likely, Budget& budget);

  bool is_closed() const { return searches_[0] != nullptr && searches_[0] == searches_[1]; }
  Color seeker() const { return goal_.seeker; }
  // The same for one answer alone.
  bool proves(const Attempt& attempt, bool seeker_wins, Budget& budget);
  // Of an attempt that was proven to end this way, with its opening.
  std::vector<Point> main_line(const Attempt& attempt, bool seeker_won);

 private:
  std::optional<LocalPosition> position_for(const Attempt& attempt,
                                            const LocalRegion& region) const;

  const GameBoard& board_;
  Goal goal_;
  // For the seeker's loss, and for its win. Null if the stones at stake do not fit in a region.
  std::array<std::shared_ptr<ProofSearch>, 2> searches_;
};

}  // namespace tobi
