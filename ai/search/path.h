#pragma once

#include "ai/life/fight.h"
#include "ai/search/search_context.h"

namespace tobi {

// The moves that a node may choose from.
template <int N>
struct MoveSet {
  Bitboard<N> points;
  bool may_pass = true;
};

// One thread's way down from the root: the position that it has reached, and how it got there.
template <int N>
class Path {
 public:
  static constexpr int kDeepest = 128;

  explicit Path(const SearchContext<N>& context)
      : context_(context),
        position_(context.position),
        root_moves_(recent_moves<N>(context.game, context.request.color)),
        recent_moves_(root_moves_) {
    const std::vector<Move>& moves = context.game.moves();
    for (int number = std::max<int>(0, std::ssize(moves) - kRememberedMoves);
         number < std::ssize(moves); ++number) {
      history_.push_back({context.game.hash_before(number), moves[number].color});
    }
    history_.reserve(kRememberedMoves + kDeepest);
    restart();
  }

  void restart() {
    history_.resize(history_.size() - depth_);
    position_ = context_.position;
    recent_moves_ = root_moves_;
    depth_ = passes_ = extra_black_moves_ = 0;
    if (const Fight* fight = context_.request.fight) {
      threats_used_ = fight->threats_used;
      passes_ = root_moves_[0] == kPass ? 1 : 0;
    }
  }

  void play(Point move) {
    history_.push_back({board().hash(), to_move()});
    ++depth_;
    passes_ = move == kPass ? passes_ + 1 : 0;
    extra_black_moves_ += move == kPass ? 0 : sign(to_move());
    threats_used_ += move == board().ko_point(to_move()) ? sign(to_move()) : 0;
    recent_moves_ = followed_by(recent_moves_, move);
    position_.play(move);
  }

  // A playout may use it up, once the path has ended.
  Position<N>& position() { return position_; }
  const Position<N>& position() const { return position_; }
  const Board<N>& board() const { return position_.board(); }
  Color to_move() const { return position_.to_move(); }
  const RecentMoves& recent() const { return recent_moves_; }
  int depth() const { return depth_; }
  // The passes in a row with which it ends. Only in a fight does one before the root count.
  int passes() const { return passes_; }
  // In a fight, where a ko may be taken back at once.
  int threats_used() const { return threats_used_; }

  typename LeafScorer<N>::Leaf leaf() const {
    return {board().empty(), to_move(), extra_black_moves_};
  }

  // Whether this stone brings back a recent position, in a way that `rule` forbids.
  bool repeats(Point move, Repetition rule) const {
    if (rule == Repetition::kSimpleKo) {
      return false;
    }
    const std::uint64_t hash = board().hash_after(move, to_move());
    return std::any_of(history_.begin(), history_.end(), [&](const Situation& earlier) {
      return earlier.hash == hash &&
             (rule == Repetition::kPositionalSuperko || earlier.to_move != to_move());
    });
  }

  // With simple ko as the only rule on repetition.
  Bitboard<N> legal_moves() const {
    // A point with an empty side is neither a suicide nor a ko.
    Bitboard<N> moves = board().empty() & board().empty().adjacent();
    (board().empty() - moves).for_each([&](Point point) {
      if (board().is_legal(point, to_move())) {
        moves.set(point);
      }
    });
    return moves;
  }

  // Whether a filter asks for moves by name here.
  bool names_moves() const {
    return std::ranges::any_of(context_.request.filters, [&](const MoveFilter& filter) {
      return filter.applies_to(to_move(), depth_) && filter.kind == MoveFilter::Kind::kAllow;
    });
  }

  // What the request's filters leave of these points and the pass.
  MoveSet<N> filtered(const Bitboard<N>& points) const {
    MoveSet<N> moves{points, depth_ > 0 || context_.request.may_pass};
    for (const MoveFilter& filter : context_.request.filters) {
      if (!filter.applies_to(to_move(), depth_)) {
        continue;
      }
      Bitboard<N> listed;
      for (const Vertex vertex : filter.vertices) {
        if (vertex.is_on_board(board().size())) {
          listed.set(Grid<N>::point(vertex));
        }
      }
      moves.points =
          filter.kind == MoveFilter::Kind::kAllow ? moves.points & listed : moves.points - listed;
      moves.may_pass &= filter.allows(kPassVertex);
    }
    return moves;
  }

 private:
  // How far back in the game the tree looks for repeated positions. The root looks at all of it.
  static constexpr int kRememberedMoves = 12;

  struct Situation {
    std::uint64_t hash;
    Color to_move;
  };

  const SearchContext<N>& context_;
  Position<N> position_;
  RecentMoves root_moves_;
  RecentMoves recent_moves_;
  std::vector<Situation> history_;  // The game's last positions, then the path's.
  int depth_ = 0;
  int passes_ = 0;
  int threats_used_ = 0;
  int extra_black_moves_ = 0;
};

}  // namespace tobi
