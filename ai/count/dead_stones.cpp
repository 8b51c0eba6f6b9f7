#include "ai/count/dead_stones.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "ai/count/life_reader.h"
#include "rules/unconditional.h"

namespace tobi {
namespace {

constexpr int kMaxPlayouts = 256;
// Shares of the playouts in which a chain is lost. Above the first, reading does not rely on the
// chain. Between the other two, its fate is open.
constexpr double kDoubtful = 0.2;
constexpr double kSurelyAlive = 0.3;
constexpr double kSurelyDead = 0.75;
// Budgets in positions read: for one chain, and for all of them.
constexpr int kNodesPerChain = 10'000;
constexpr int kNodes = 40'000;

struct Chain {
  PointSet stones;
  Color color;
  std::optional<Fate> proof;
};

// Largest first.
std::vector<Chain> list_chains(const GameBoard& board) {
  std::vector<Chain> chains;
  const std::array safe{safe_area(board, Color::kBlack).all(),
                        safe_area(board, Color::kWhite).all()};
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    board.stones(color).for_each_region([&](const PointSet& stones) {
      Chain& chain = chains.emplace_back(Chain{stones, color, std::nullopt});
      if (safe[index(color)].test(stones.first())) {
        chain.proof = Fate::kAlive;
      } else if (safe[index(opponent(color))].test(stones.first())) {
        chain.proof = Fate::kDead;
      }
    });
  }
  std::stable_sort(chains.begin(), chains.end(), [](const Chain& a, const Chain& b) {
    return a.stones.count() > b.stones.count();
  });
  return chains;
}

class Judge {
 public:
  Judge(const GameBoard& board, PlayoutTally& tally)
      : board_(board), tally_(tally), chains_(list_chains(board)) {}

  LifeVerdict judge() {
    while (tally_.playouts() < kMaxPlayouts && is_any_close()) {
      tally_.add_batch();
    }
    read_chains();
    LifeVerdict verdict;
    for (const Color color : {Color::kBlack, Color::kWhite}) {
      const auto own = [&](auto test) { return stones_where(test) & board_.stones(color); };
      const PointSet alive = own([&](const Chain& chain) { return fate(chain) == Fate::kAlive; });
      const PointSet dead = own([&](const Chain& chain) { return fate(chain) == Fate::kDead; });
      const PointSet hopeless = own([&](const Chain& chain) { return loss(chain) > kSurelyDead; });
      const PointSet open = board_.stones(color) - alive - dead;
      const PointSet losing = own([&](const Chain& chain) { return loss(chain) >= 0.5; });
      // Players lift only stones that are shut in. Those on a border, as in a last ko, stay.
      const PointSet exposed = alive.flood(board_.empty() | open | (dead - hopeless));
      verdict.dead |= (dead | (open & losing)) - exposed;
      verdict.unsettled |= open - exposed;
    }
    return verdict;
  }

 private:
  double loss(const Chain& chain) const {
    return tally_.share(opponent(chain.color), chain.stones);
  }

  Fate fate(const Chain& chain) const {
    if (chain.proof) {
      return *chain.proof;
    }
    if (loss(chain) < kSurelyAlive) {
      return Fate::kAlive;
    }
    return loss(chain) > kSurelyDead ? Fate::kDead : Fate::kOpen;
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

  // Whether more playouts might change a verdict.
  bool is_any_close() const {
    const double margin = 0.15 + 1.25 / std::sqrt(tally_.playouts());
    return stones_where([&](const Chain& chain) {
             return !chain.proof && std::abs(loss(chain) - 0.5) < margin;
           })
        .any();
  }

  // Reads the chains that playouts lose, or leave in seki, and their enemies where that differs.
  void read_chains() {
    const PointSet doubtful = stones_where([&](const Chain& chain) {
      return chain.proof ? chain.proof == Fate::kDead : loss(chain) > kDoubtful;
    });
    const PointSet shared = board_.empty() & tally_.unheld(kDoubtful);
    const PointSet reprieved = read(doubtful | shared.adjacent(), doubtful) & doubtful;
    read(reprieved.flood(board_.empty()).adjacent(), doubtful);
  }

  // Reads the chains that have a stone in `wanted`, and returns those that are not simply dead.
  PointSet read(const PointSet& wanted, const PointSet& doubtful) {
    PointSet surviving;
    for (Chain& chain : chains_) {
      if (chain.proof || (chain.stones & wanted).none()) {
        continue;
      }
      const int budget = std::min(kNodesPerChain, nodes_);
      int left = budget;
      chain.proof = read_fate(board_, chain.stones, doubtful, left);
      nodes_ -= budget - left;
      if (chain.proof && chain.proof != Fate::kDead) {
        surviving |= chain.stones;
      }
    }
    return surviving;
  }

  const GameBoard& board_;
  PlayoutTally& tally_;
  std::vector<Chain> chains_;
  int nodes_ = kNodes;
};

}  // namespace

LifeVerdict judge_life(const GameBoard& board, PlayoutTally& tally) {
  return Judge(board, tally).judge();
}

}  // namespace tobi
