#include "ai/count/second_opinion.h"

#include <memory>

#include "ai/life.h"

namespace tobi {
namespace {

constexpr int kEffortForGroup = 15'000;
constexpr int kEffortForAllGroups = 8 * kEffortForGroup;
constexpr int kMegabytesForGroup = 12;
// A chain is lifted unasked only if both judges give it this chance of being lost.
constexpr double kBeyondDoubt = 0.8;
// It is spared unasked only if neither gives it these.
constexpr double kPlayoutsDoubt = 0.35;
constexpr double kNetworkDoubts = 0.5;

}  // namespace

SecondOpinion::SecondOpinion(const GameBoard& board, Budget& budget)
    : board_(board), budget_(budget.at_most(kEffortForAllGroups)) {
  for (const Color first : kColors) {
    if (!budget_.is_spent()) {
      const Ownership seen = expected_ownership(board, first);
      board.on_board().for_each(
          [&](Point point) { ownership_[point] += seen[point] / 2; });
    }
  }
}

std::optional<LifeStatus> SecondOpinion::status(const PointSet& chain, double loss) {
  const Point stone = chain.first();
  const double network_loss = (1 - held_by(color_of(board_.cell(stone)), ownership_, chain)) / 2;
  if (std::min(loss, network_loss) >= kBeyondDoubt ||
      (loss < kPlayoutsDoubt && network_loss < kNetworkDoubts)) {
    return std::nullopt;
  }
  if (!asked_.test(stone) && !budget_.is_spent()) {
    ask(stone, loss >= 0.5);
  }
  if (alive_.test(stone) == dead_.test(stone)) {
    return std::nullopt;
  }
  return alive_.test(stone) ? LifeStatus::kAlive : LifeStatus::kDead;
}

// The playouts are overruled only by an outcome that holds whoever starts.
void SecondOpinion::ask(Point stone, bool looks_dead) {
  const auto answer_if_first = [&](Color mover) {
    const auto [stop, seconds] = budget_.deadline();
    budget_.spend(kEffortForGroup);
    return solve(board_, {LifeGoal::kLife, mover, GameGrid::vertex(stone), {}},
                 {seconds, kEffortForGroup, stop, 1, kMegabytesForGroup});
  };
  const Color owner = color_of(board_.cell(stone));
  const LifeAnswer attack = answer_if_first(opponent(owner));
  asked_ |= attack.group;
  if (attack.fate.outcome == LifeOutcome::kAlive || attack.fate.outcome == LifeOutcome::kSeki) {
    alive_ |= attack.group;
  } else if (!looks_dead && answer_if_first(owner).fate.outcome == LifeOutcome::kDead) {
    dead_ |= attack.group;
  }
}

}  // namespace tobi
