#include "ai/count/borders.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "ai/count/dame_filling.h"
#include "ai/count/teire_finder.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

// The budget of positions to read, for each point of the board.
constexpr int kNodesPerPoint = 300;
// How many moves inside its own territory a side will make in order to fill one neutral point.
constexpr int kMaxPreparations = 3;
// A move that gains more than this should have been played before counting.
constexpr int kLastPointGain = 1;

// Closes the border of one side, the owner. Its enemy takes every neutral point that it safely
// can, but for those that the owner is sure to get by answering, and the owner then defends.
template <int N>
class BorderCloser {
 public:
  using Points = Bitboard<N>;
  using State = DameFilling<N>;

  BorderCloser(const GameBoard& board, const DeadStones& life,
               const std::array<PointSet, 2>& claims, Color owner, Budget& budget)
      : owner_(owner),
        enemy_(opponent(owner)),
        claims_{convert<N>(claims[0]), convert<N>(claims[1])},
        untouchable_(convert<N>(life.untouchable)),
        start_{Board<N>(board), convert<N>(life.dead), {}, untouchable_},
        state_(start_),
        neutral_(state_.board.empty() - claims_[0] - claims_[1]),
        open_(state_.open()),
        teire_(owner, neutral_, claims_[index(enemy_)],
               budget.at_most(std::int64_t{kNodesPerPoint} * board.size() * board.size())),
        fronts_(find_fronts()) {
    start_.board.pass();
    state_.board.pass();
    for (const Points& front : fronts_) {
      front_ = front;
      close_front();
    }
  }

  const Points& defences() const { return state_.defences; }

  // The defences that the enemy owes anyway may let it take more liberties.
  void resume(const Points& enemy_defences) {
    enemy_defences.for_each([&](Point move) {
      if (state_.is_peaceful(move, enemy_)) {
        state_ = state_.after(move, enemy_);
      }
    });
    const Points stronger = enemy_defences.flood(state_.board.stones(enemy_)).adjacent();
    for (const Points& front : fronts_) {
      if ((front & stronger).any()) {
        front_ = front;
        state_ = finish(state_);
      }
    }
  }

  Border border() const {
    const auto wide = [](const Points& points) { return convert<kMaxBoardSize>(points); };
    const Points territory = state_.enclosed(owner_) | state_.defences;
    const Points shared = state_.living(owner_).adjacent() & state_.living(enemy_).adjacent();
    return {.territory = wide(territory & open_),
            .defences = wide(state_.defences),
            .unfillable = wide(state_.board.empty() & neutral_ & shared),
            .unsettled = wide(unsettled_ | (state_.lost - open_ - untouchable_)),
            .last_points = wide(last_points_)};
  }

 private:
  int value(const State& state) const {
    return (state.enclosed(owner_) & (claims_[index(owner_)] | front_)).count() -
           2 * state.lost.count();
  }

  // The parts of the border that can be closed one at a time: neutral points, joined by the
  // owner's weak chains and cramped groups.
  std::vector<Points> find_fronts() const {
    const Board<N>& board = state_.board;
    Points linked = neutral_;
    state_.living(owner_).for_each_region([&](const Points& chain) {
      const Points own_liberties = board.liberties(chain.first()) - neutral_;
      if (own_liberties.count() <= kWeakLiberties) {
        linked |= chain | own_liberties;
      }
    });
    teire_.for_each_cramped_group(state_, claims_[index(owner_)],
                                  [&](const Points& group) { linked |= group; });
    std::vector<Points> result;
    linked.for_each_region([&](const Points& front) { result.push_back(front); });
    return result;
  }

  // The neutral points of this front that `color` may fill from its living stones.
  Points fills(const State& state, Color color) const {
    const Points own_dead = state.board.stones(color) & state.dead;
    const Points support = state.living(color) | claims_[index(color)];
    return (front_ & neutral_ & state.board.empty() & support.adjacent()) -
           (own_dead | untouchable_).adjacent() - state.enclosed(owner_);
  }

  // The position after a fill that loses nothing, with up to `preparations` moves inside the
  // filler's own territory to make it safe.
  std::optional<State> safe_fill(const State& state, Point move, Color color, int preparations) {
    if (!state.is_peaceful(move, color)) {
      return std::nullopt;
    }
    State next = state.after(move, color);
    const auto attack = teire_.find_attack(next, color, Points::of(move));
    if (!attack) {
      return next;
    }
    const Points inside = attack->zone & claims_[index(color)] & state.board.empty();
    for (Points rest = inside; preparations > 0 && rest.any(); rest.reset(rest.first())) {
      if (state.is_peaceful(rest.first(), color)) {
        const State prepared = state.after(rest.first(), color);
        if (auto filled =
                safe_fill(prepared, move, color, teire_.has_budget() ? preparations - 1 : 0)) {
          return filled;
        }
      }
    }
    return std::nullopt;
  }

  // Plays every safe fill, and returns whether there was one.
  bool fill(State& state, Color color, int preparations) {
    const std::uint64_t before = state.board.hash();
    fills(state, color).for_each([&](Point move) {
      if (auto next = safe_fill(state, move, color, preparations)) {
        state = *next;
      }
    });
    return state.board.hash() != before;
  }

  // Blocks where the enemy's stones touch the territory.
  void block(State& state) const {
    const Points gaps = claims_[index(owner_)] & state.board.empty() & front_.adjacent() &
                        state.living(enemy_).adjacent();
    gaps.for_each([&](Point gap) {
      if (state.is_peaceful(gap, owner_)) {
        state = teire_.after_defence(state, gap);
      }
    });
  }

  // The enemy fills all that it can, and then the owner defends.
  State finish(State state) {
    do {
      while (fill(state, enemy_, 0)) {
      }
      block(state);
    } while (fill(state, owner_, 0) || fill(state, enemy_, kMaxPreparations));
    teire_.defend_walls(state, front_);
    teire_.defend_eyes(state, start_, front_);
    // A point that was out of reach may be safe to fill after the defences.
    return fill(state, enemy_, 0) || fill(state, owner_, 0) ? finish(state) : state;
  }

  // Two chains that share two neutral liberties cannot be cut apart: the owner gets one of them.
  void join_double_links() {
    fills(state_, owner_).for_each([&](Point link) {
      Points once;
      Points twice;
      const Points beside = Points::of(link).adjacent() & state_.living(owner_);
      beside.flood(state_.board.stones(owner_)).for_each_region([&](const Points& chain) {
        twice |= once & state_.board.liberties(chain.first());
        once |= state_.board.liberties(chain.first());
      });
      if ((twice & fills(state_, owner_)).count() >= 2 && state_.is_peaceful(link, owner_)) {
        state_ = state_.after(link, owner_);
      }
    });
  }

  // A neutral point that is worth `gain` to the owner.
  struct Gain {
    Point point;
    int gain;
  };

  // The largest gain comes first.
  std::vector<Gain> find_gains(const State& passive) {
    const Points room = (front_ & neutral_) - state_.living(enemy_).adjacent();
    std::vector<Gain> gains;
    if (room.none() && passive.defences == state_.defences && passive.lost == state_.lost) {
      return gains;
    }
    fills(state_, owner_).for_each([&](Point move) {
      if (teire_.has_budget() && state_.is_peaceful(move, owner_)) {
        const int gain = value(finish(state_.after(move, owner_))) - value(passive);
        if (gain > 0) {
          gains.push_back({move, gain});
        }
      }
    });
    std::stable_sort(gains.begin(), gains.end(), [](Gain a, Gain b) { return a.gain > b.gain; });
    return gains;
  }

  // Of two points with the same gain, the enemy can take only the better. This finds the other.
  Point find_miai(const std::vector<Gain>& gains, int passive_value) {
    for (auto second = gains.begin(); second != gains.end(); ++second) {
      const State taken = state_.after(second->point, owner_);
      for (auto first = gains.begin(); first != second && teire_.has_budget(); ++first) {
        if (taken.is_peaceful(first->point, owner_) &&
            value(finish(taken.after(first->point, owner_))) <
                passive_value + first->gain + second->gain) {
          return second->point;
        }
      }
    }
    return kNoPoint;
  }

  void close_front() {
    join_double_links();
    const State passive = finish(state_);
    const std::vector<Gain> gains = find_gains(passive);
    Point granted = find_miai(gains, value(passive));
    if (granted == kNoPoint && !gains.empty()) {
      // Players who stop here take it that the enemy may force a defence, but not kill.
      const bool saves_stones = passive.lost != state_.lost;
      (saves_stones || gains[0].gain > kLastPointGain ? unsettled_ : last_points_)
          .set(gains[0].point);
      if (saves_stones) {
        granted = gains[0].point;
      }
    }
    if (granted == kNoPoint) {
      state_ = passive;
      return;
    }
    state_ = state_.after(granted, owner_);
    close_front();
  }

  Color owner_;
  Color enemy_;
  std::array<Points, 2> claims_;
  Points untouchable_;  // Nobody defends these, or takes their liberties.
  State start_;
  State state_;
  Points neutral_;
  Points open_;
  TeireFinder<N> teire_;
  std::vector<Points> fronts_;
  Points front_;
  Points unsettled_;
  Points last_points_;
};

}  // namespace

std::array<Border, 2> close_borders(const GameBoard& board, const DeadStones& life,
                                    const std::array<PointSet, 2>& claims, Budget& budget) {
  return with_size_class(board.size(), [&](auto n) {
    BorderCloser<n()> black(board, life, claims, Color::kBlack, budget);
    BorderCloser<n()> white(board, life, claims, Color::kWhite, budget);
    const auto black_defences = black.defences();
    black.resume(white.defences());
    white.resume(black_defences);
    return std::array{black.border(), white.border()};
  });
}

}  // namespace tobi
