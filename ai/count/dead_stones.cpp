#include "ai/count/dead_stones.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "ai/capture_reader.h"
#include "ai/count/life_reader.h"
#include "rules/life/unconditional.h"

namespace tobi {
namespace {

constexpr int kLeastEyeSpace = 3;

// The opponent's share of a chain, by the survey.
constexpr double kWorthReading = 0.2;
constexpr double kLikelyAlive = 0.35;
constexpr double kLikelyDead = 0.65;
constexpr double kSurelyDead = 0.75;
constexpr double kCertain = 0.9;

// Budgets in positions read: for a chain of which the survey is sure, for any other, and for all
// chains together.
constexpr int kNodesToCheck = 1'000;
constexpr int kNodesToDecide = 10'000;
constexpr int kNodes = 30'000;

struct Chain {
  PointSet stones;
  Color color;
  std::optional<LifeStatus> proof;
  bool is_read = false;
};

// Largest first.
std::vector<Chain> list_chains(const GameBoard& board) {
  std::vector<Chain> chains;
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    const PointSet safe = pass_alive_stones(board, color);
    board.stones(color).for_each_region([&](const PointSet& stones) {
      chains.push_back(
          {stones, color,
           safe.test(stones.first()) ? std::optional(LifeStatus::kAlive) : std::nullopt});
    });
  }
  std::stable_sort(chains.begin(), chains.end(), [](const Chain& a, const Chain& b) {
    return a.stones.count() > b.stones.count();
  });
  return chains;
}

// Lifts the stones that were spared although they provably cannot live. The proof can be slow, so
// it is sought last, and only for them.
void lift_unconditionally_dead(const GameBoard& board, DeadStones& found) {
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    const PointSet walls = pass_alive_stones(board, opponent(color));
    (board.on_board() - walls).for_each_region([&](const PointSet& region) {
      const PointSet spared = (region & board.stones(color)) - found.dead;
      if (spared.any() && unconditional_status(board, spared.first()) == Unconditional::kDead) {
        found.dead |= spared;
        found.unsettled -= region;
      }
    });
  }
}

// Takes each chain's status from Benson's test, else from the solver, else from the survey.
class DeadStoneFinder {
 public:
  DeadStoneFinder(const Survey& survey, Budget& budget)
      : survey_(survey), board_(survey.board()), budget_(budget), chains_(list_chains(board_)) {}

  DeadStones find() {
    read_chains();
    const auto with_status = [&](LifeStatus wanted) {
      return stones_where([&](const Chain& chain) { return status(chain) == wanted; });
    };
    const PointSet alive = with_status(LifeStatus::kAlive);
    const PointSet open = with_status(LifeStatus::kUnsettled);
    const PointSet hopeless = stones_where([&](const Chain& chain) { return is_hopeless(chain); });
    const PointSet losing = stones_where([&](const Chain& chain) { return loss(chain) >= 0.5; });

    // Players lift only stones that are shut in. Those that can still join the living ones, as in
    // a last ko, stay.
    PointSet staying;
    for (const Color color : {Color::kBlack, Color::kWhite}) {
      const PointSet& own = board_.stones(color);
      staying |= (alive & own).flood(board_.empty() | (own - hopeless));
    }
    // An attack that the network all but rules out amounts to an owed defence, not to an open
    // fight.
    const PointSet certain =
        stones_where([&](const Chain& chain) { return 1 - loss(chain) > kCertain; });
    return {.dead = (with_status(LifeStatus::kDead) | (open & losing) | abandoned(open, alive)) -
                    staying,
            .unsettled = open - staying - certain,
            .untouchable = stones_where(
                [](const Chain& chain) { return chain.proof == LifeStatus::kUntouchable; })};
  }

 private:
  double loss(const Chain& chain) const {
    return survey_.share(opponent(chain.color), chain.stones);
  }

  bool is_certain(const Chain& chain) const {
    return std::max(loss(chain), 1 - loss(chain)) > kCertain;
  }

  LifeStatus status(const Chain& chain) const {
    if (chain.proof) {
      return chain.proof == LifeStatus::kUntouchable ? LifeStatus::kAlive : *chain.proof;
    }
    if (loss(chain) < kLikelyAlive) {
      return LifeStatus::kAlive;
    }
    const bool can_be_saved =
        held_by(chain.color, survey_.ownership(chain.color), chain.stones) > 0;
    return loss(chain) > kLikelyDead && !can_be_saved ? LifeStatus::kDead : LifeStatus::kUnsettled;
  }

  // Whether the chain is lost, however near its friends are.
  bool is_hopeless(const Chain& chain) const {
    if (status(chain) == LifeStatus::kAlive) {
      return false;
    }
    if (loss(chain) > kSurelyDead) {
      return true;
    }
    const Vertex stone = GameGrid::vertex(chain.stones.first());
    if (chain.proof == LifeStatus::kUnsettled || loss(chain) <= 0.5) {
      return false;
    }
    const Reading escape = read_defense(board_, stone, kQuickReadNodes);
    return escape.result == ReadResult::kFails || escape.is_cut_short;
  }

  // The open chains that stand among living enemies with no room of their own. Whatever their
  // chances, players who stop here have given them up.
  PointSet abandoned(const PointSet& open, const PointSet& alive) const {
    PointSet result;
    for (const Color color : {Color::kBlack, Color::kWhite}) {
      const PointSet& enemies = board_.stones(opponent(color));
      const PointSet room = board_.empty() - enemies.flood(board_.empty());
      (board_.on_board() - enemies).for_each_region([&](const PointSet& space) {
        if ((space & room).count() < kLeastEyeSpace &&
            ((space.adjacent() & enemies) - alive).none() && (space & alive).none()) {
          result |= space & open;
        }
      });
    }
    return result;
  }

  template <typename Test>
  PointSet stones_where(Test test) const {
    PointSet result;
    for (const Chain& chain : chains_) {
      if (test(chain)) {
        result |= chain.stones;
      }
    }
    return result;
  }

  // Reads the chains that may be lost, then the neighbours of those that turn
  // out not to be dead.
  void read_chains() {
    const auto lost_over = [&](double share) {
      return stones_where([&](const Chain& chain) {
        return chain.proof ? chain.proof == LifeStatus::kDead : loss(chain) > share;
      });
    };
    const PointSet doubtful = lost_over(kWorthReading);
    const PointSet losing = lost_over(kLikelyAlive);
    Budget budget = budget_.at_most(kNodes);
    read(doubtful, losing, budget);
    const PointSet spared = stones_where(
        [](const Chain& chain) { return chain.proof && chain.proof != LifeStatus::kDead; });
    read((spared & doubtful).flood(board_.empty()).adjacent(), losing, budget);
  }

  // Reads the chains that have a stone in `wanted`.
  void read(const PointSet& wanted, const PointSet& losing, Budget& budget) {
    for (Chain& chain : chains_) {
      if (chain.proof || chain.is_read || (chain.stones & wanted).none() || budget.is_spent()) {
        continue;
      }
      Budget share = budget.at_most(is_certain(chain) ? kNodesToCheck : kNodesToDecide);
      chain.proof = read_life_status(board_, chain.stones, losing, share);
      chain.is_read = true;
    }
  }

  const Survey& survey_;
  const GameBoard& board_;
  Budget& budget_;
  std::vector<Chain> chains_;
};

}  // namespace

DeadStones find_dead_stones(const Survey& survey, Budget& budget) {
  DeadStones found = DeadStoneFinder(survey, budget).find();
  if (!budget.is_spent()) {
    lift_unconditionally_dead(survey.board(), found);
  }
  return found;
}

}  // namespace tobi
