#include "ai/count/borders.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "ai/count/breach_reader.h"
#include "rules/size_class.h"

namespace tobi {
namespace {

// Budgets in positions read: for one question, and for each point of the board.
constexpr int kNodesPerQuestion = 1500;
constexpr int kNodesPerPoint = 300;
constexpr int kReadingOrder = 2;
// A chain with more liberties of its own than this is not troubled by the neutral points.
constexpr int kWeakLiberties = kReadingOrder + 1;
// How many moves inside its own territory a side will make in order to fill one neutral point.
constexpr int kMaxPreparations = 3;
// The most moves that one weak spot may need.
constexpr int kMaxDefences = 4;

template <int N>
class BorderCloser {
 public:
  using Points = Bitboard<N>;
  using Breach = typename BreachReader<N>::Breach;

  BorderCloser(const GameBoard& board, const PointSet& dead, const std::array<PointSet, 2>& claims,
               Color owner)
      : owner_(owner),
        rival_(opponent(owner)),
        claims_{convert<N>(claims[0]), convert<N>(claims[1])},
        nodes_(kNodesPerPoint * board.size() * board.size()),
        state_{Board<N>(board), convert<N>(dead), {}, {}},
        neutral_(state_.board.empty() - claims_[0] - claims_[1]),
        open_(state_.board.empty() | state_.dead),
        fronts_(find_fronts()) {
    state_.board.pass();
    for (const Points& front : fronts_) {
      front_ = front;
      close_front();
    }
  }

  const Points& defences() const { return state_.defences; }

  // The defences that the rival owes anyway may let it take more liberties.
  void resume(const Points& rival_defences) {
    rival_defences.for_each([&](Point move) {
      if (is_peaceful(state_, move, rival_)) {
        state_ = after(state_, move, rival_);
      }
    });
    const Points stronger = rival_defences.flood(state_.board.stones(rival_)).adjacent();
    for (const Points& front : fronts_) {
      if ((front & stronger).any()) {
        front_ = front;
        state_ = finish(state_);
      }
    }
  }

  Border border() const {
    const auto wide = [](const Points& points) { return convert<kMaxBoardSize>(points); };
    const Points territory = enclosed(state_) | state_.defences;
    const Points shared = living(state_, owner_).adjacent() & living(state_, rival_).adjacent();
    return {.territory = wide(territory & open_),
            .defences = wide(state_.defences),
            .unfillable = wide(state_.board.empty() & neutral_ & shared),
            .unsettled = wide(unsettled_ | (state_.lost - open_))};
  }

 private:
  struct State {
    Board<N> board;
    Points dead;  // Also where dead stones stood, until they are played on.
    Points defences;
    Points lost;  // The owner's stones that no defence saves.
  };

  static Points living(const State& state, Color color) {
    return state.board.stones(color) - state.dead;
  }

  static State after(State state, Point move, Color color) {
    state.board.play(move, color);
    state.board.pass();
    state.dead.reset(move);
    return state;
  }

  Points enclosed(const State& state) const {
    const Points open = state.board.empty() | state.dead;
    return (living(state, owner_).flood(open) & open) - living(state, rival_).flood(open);
  }

  int value(const State& state) const {
    return (enclosed(state) & (claims_[index(owner_)] | front_)).count() - 2 * state.lost.count();
  }

  // The parts of the border that can be closed one at a time: neutral points, joined by the
  // owner's weak chains and their liberties.
  std::vector<Points> find_fronts() const {
    const Board<N>& board = state_.board;
    Points linked = neutral_;
    living(state_, owner_).for_each_region([&](const Points& chain) {
      const Points own_liberties = board.liberties(chain.first()) - neutral_;
      if (own_liberties.count() <= kWeakLiberties) {
        linked |= chain | own_liberties;
      }
    });
    std::vector<Points> result;
    linked.for_each_region([&](const Points& front) { result.push_back(front); });
    return result;
  }

  std::optional<Breach> find_breach(const State& state, Color defender, const Points& focus) {
    const Color attacker = opponent(defender);
    int nodes = kNodesPerQuestion;
    BreachReader<N> reader(attacker, living(state, defender) - state.lost, living(state, attacker),
                           nodes);
    const auto breach =
        reader.find(state.board, focus - state.lost - state.dead, nodes_ > 0 ? kReadingOrder : 1);
    nodes_ -= kNodesPerQuestion - nodes + 1;
    return breach;
  }

  // Whether the move is legal and leaves the living stones on the board.
  static bool is_peaceful(const State& state, Point move, Color color) {
    const auto takes_living = [&](int side) {
      return state.board.cell(move + side) == stone_of(opponent(color)) &&
             state.board.liberty_count(move + side) == 1 && !state.dead.test(move + side);
    };
    return state.board.is_legal(move, color) &&
           std::none_of(Grid<N>::kSides.begin(), Grid<N>::kSides.end(), takes_living);
  }

  // The neutral points of this front that `color` may fill from its living stones.
  Points fills(const State& state, Color color) const {
    const Points own_dead = state.board.stones(color) & state.dead;
    return (front_ & neutral_ & state.board.empty() & living(state, color).adjacent()) -
           own_dead.adjacent() - enclosed(state);
  }

  // The position after a fill that loses nothing, with up to `preparations` moves inside the
  // filler's own territory to make it safe.
  std::optional<State> safe_fill(const State& state, Point move, Color color, int preparations) {
    if (!is_peaceful(state, move, color)) {
      return std::nullopt;
    }
    State next = after(state, move, color);
    const auto breach = find_breach(next, color, Points::of(move));
    if (!breach) {
      return next;
    }
    const Points inside = breach->zone & claims_[index(color)] & state.board.empty();
    for (Points rest = inside; preparations > 0 && rest.any(); rest.reset(rest.first())) {
      if (is_peaceful(state, rest.first(), color)) {
        const State prepared = after(state, rest.first(), color);
        if (auto filled = safe_fill(prepared, move, color, nodes_ > 0 ? preparations - 1 : 0)) {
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

  State after_defence(const State& state, Point move) const {
    State next = after(state, move, owner_);
    if (!neutral_.test(move) || enclosed(state).test(move)) {
      next.defences.set(move);
    }
    return next;
  }

  // Blocks where the rival's stones touch the territory.
  void block(State& state) const {
    const Points gaps = claims_[index(owner_)] & state.board.empty() & front_.adjacent() &
                        living(state, rival_).adjacent();
    gaps.for_each([&](Point gap) {
      if (is_peaceful(state, gap, owner_)) {
        state = after_defence(state, gap);
      }
    });
  }

  // The position after `moves` defences or fewer that leave no breach in `focus`.
  std::optional<State> mend(const State& state, const Points& focus, int moves, Points tried) {
    const auto breach = find_breach(state, owner_, focus);
    if (!breach) {
      return state;
    }
    Points rest = (breach->zone & state.board.empty()) - claims_[index(rival_)] - tried;
    for (; moves > 0 && rest.any(); rest -= tried) {
      const Point move = rest.first();
      tried.set(move);
      if (is_peaceful(state, move, owner_)) {
        const int left = nodes_ > 0 ? moves - 1 : 0;
        if (auto end = mend(after_defence(state, move), focus | Points::of(move), left, tried)) {
          return end;
        }
      }
    }
    return std::nullopt;
  }

  // Mends each breach with as few moves as it takes, together with those next to it.
  void mend_all(State& state) {
    while (const auto breach =
               find_breach(state, owner_, front_ | (state.defences - state_.defences))) {
      const Points nearby = breach->victim | breach->origin | breach->zone.adjacent();
      std::optional<State> mended;
      for (int moves = 1; !mended && moves <= kMaxDefences; ++moves) {
        mended = mend(state, nearby, moves, {});
      }
      if (!mended) {
        mended = mend(state, breach->victim | breach->origin, 1, {});
      }
      if (mended && mended->board.hash() != state.board.hash()) {
        state = *mended;
      } else {
        state.lost |= breach->victim | breach->origin;
      }
    }
  }

  // The rival fills all that it can, and then the owner defends.
  State finish(State state) {
    do {
      while (fill(state, rival_, 0)) {
      }
      block(state);
    } while (fill(state, owner_, 0) || fill(state, rival_, kMaxPreparations));
    mend_all(state);
    // A point that was out of reach may be safe to fill after the defences.
    return fill(state, rival_, 0) || fill(state, owner_, 0) ? finish(state) : state;
  }

  // Two chains that share two neutral liberties cannot be cut apart: the owner gets one of them.
  void join_double_links() {
    fills(state_, owner_).for_each([&](Point link) {
      Points once;
      Points twice;
      const Points beside = Points::of(link).adjacent() & living(state_, owner_);
      beside.flood(state_.board.stones(owner_)).for_each_region([&](const Points& chain) {
        twice |= once & state_.board.liberties(chain.first());
        once |= state_.board.liberties(chain.first());
      });
      if ((twice & fills(state_, owner_)).count() >= 2 && is_peaceful(state_, link, owner_)) {
        state_ = after(state_, link, owner_);
      }
    });
  }

  // A neutral point that is worth `gain` to the owner.
  struct Key {
    Point point;
    int gain;
  };

  // The largest gain comes first.
  std::vector<Key> find_keys(const State& passive) {
    const Points room = (front_ & neutral_) - living(state_, rival_).adjacent();
    std::vector<Key> keys;
    if (room.none() && passive.defences == state_.defences && passive.lost == state_.lost) {
      return keys;
    }
    fills(state_, owner_).for_each([&](Point move) {
      if (nodes_ > 0 && is_peaceful(state_, move, owner_)) {
        const int gain = value(finish(after(state_, move, owner_))) - value(passive);
        if (gain > 0) {
          keys.push_back({move, gain});
        }
      }
    });
    std::stable_sort(keys.begin(), keys.end(), [](Key a, Key b) { return a.gain > b.gain; });
    return keys;
  }

  // Of two keys to the same gain, the rival can take only the better. This finds the other.
  Point find_miai(const std::vector<Key>& keys, int passive_value) {
    for (auto second = keys.begin(); second != keys.end(); ++second) {
      const State taken = after(state_, second->point, owner_);
      for (auto first = keys.begin(); first != second && nodes_ > 0; ++first) {
        if (is_peaceful(taken, first->point, owner_) &&
            value(finish(after(taken, first->point, owner_))) <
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
    const std::vector<Key> keys = find_keys(passive);
    Point granted = find_miai(keys, value(passive));
    if (granted == kNoPoint && !keys.empty()) {
      // Players who stop here take it that the rival may force the defence, but not kill.
      unsettled_.set(keys[0].point);
      if (passive.lost != state_.lost) {
        granted = keys[0].point;
      }
    }
    if (granted == kNoPoint) {
      state_ = passive;
      return;
    }
    state_ = after(state_, granted, owner_);
    close_front();
  }

  Color owner_;
  Color rival_;
  std::array<Points, 2> claims_;
  int nodes_;
  State state_;
  Points neutral_;
  Points open_;
  std::vector<Points> fronts_;
  Points front_;
  Points unsettled_;
};

}  // namespace

std::array<Border, 2> close_borders(const GameBoard& board, const PointSet& dead,
                                    const std::array<PointSet, 2>& claims) {
  return with_size_class(board.size(), [&](auto n) {
    BorderCloser<n()> black(board, dead, claims, Color::kBlack);
    BorderCloser<n()> white(board, dead, claims, Color::kWhite);
    const auto black_defences = black.defences();
    black.resume(white.defences());
    white.resume(black_defences);
    return std::array{black.border(), white.border()};
  });
}

}  // namespace tobi
