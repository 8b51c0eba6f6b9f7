#include "ai/count/life_reader.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "rules/size_class.h"

namespace tobi {
namespace {

constexpr int kMaxEmptyPoints = 11;
constexpr int kMaxDepth = 40;
// To capture a chain of up to this many stones may leave the captor with one eye only.
constexpr int kLargestNakade = 6;

// The chain's liberties that are neither in the arena nor neutral.
PointSet private_liberties(const GameBoard& board, Point stone, const PointSet& arena,
                           const PointSet& doubtful) {
  const PointSet enemies = board.stones(opponent(color_of(board.cell(stone)))) - doubtful;
  return board.liberties(stone) - arena - enemies.adjacent();
}

// The points in play: the doubtful chains that `chain` fights with or leans on, the spaces beside
// them, and every other chain around them that has at most one liberty of its own elsewhere.
// Stops growing once it is too large to read.
PointSet find_arena(const GameBoard& board, const PointSet& chain, const PointSet& doubtful) {
  const PointSet open = board.empty() | doubtful;
  PointSet inner = chain.flood(open);
  PointSet arena = inner;
  for (PointSet before; arena != before && (arena & board.empty()).count() <= kMaxEmptyPoints;) {
    before = arena;
    ((inner.adjacent() & board.on_board()) - board.empty() - arena).for_each([&](Point stone) {
      if (!arena.test(stone) && private_liberties(board, stone, arena, doubtful).count() <= 1) {
        const PointSet wall = board.chain_stones(stone);
        inner |= (wall.adjacent() & doubtful).flood(open);
        // A chain with hardly a liberty elsewhere lies inside the fight, not around it.
        if ((board.liberties(stone) - arena).count() <= 1) {
          inner |= wall | board.liberties(stone);
        }
        arena |= inner | wall | board.liberties(stone);
      }
    });
  }
  return arena;
}

Point largest_chain(const GameBoard& board, const PointSet& stones) {
  Point largest = stones.any() ? stones.first() : kNoPoint;
  stones.for_each([&](Point stone) {
    largest = board.chain_size(stone) > board.chain_size(largest) ? stone : largest;
  });
  return largest;
}

// The hunter's chain that has `chain` inside its eye, and so might die of capturing it, or
// kNoPoint.
Point find_captor(const GameBoard& board, const PointSet& chain, const PointSet& arena) {
  const Color color = color_of(board.cell(chain.first()));
  const PointSet near = (chain | (chain | board.liberties(chain.first())).adjacent()) & arena;
  const Point captor = largest_chain(board, near & board.stones(opponent(color)));
  const int prey_size = board.chain_size(largest_chain(board, near & board.stones(color)));
  const bool is_inside =
      captor != kNoPoint && prey_size <= kLargestNakade && prey_size < board.chain_size(captor);
  return is_inside ? captor : kNoPoint;
}

// The hunter wins by capturing the prey without losing the captor, then or later.
template <int N>
class Hunt {
 public:
  using Points = Bitboard<N>;

  Hunt(const GameBoard& board, const PointSet& arena, Point prey, Point captor, int& nodes)
      : board_(board),
        arena_(convert<N>(arena)),
        prey_(Grid<N>::point(GameGrid::vertex(prey))),
        captor_(Grid<N>::point(GameGrid::vertex(captor))),
        hunter_(opponent(color_of(board.cell(prey)))),
        nodes_(nodes) {
    board_.pass();
  }

  std::optional<Fate> fate() {
    Fate result = Fate::kAlive;
    if (hunter_wins(board_, {.mover = hunter_})) {
      result = hunter_wins(board_, {.mover = opponent(hunter_)}) ? Fate::kDead : Fate::kOpen;
    }
    return nodes_ > 0 ? std::optional(result) : std::nullopt;
  }

 private:
  struct Turn {
    Color mover;
    bool caught = false;
    bool after_pass = false;
    int depth = 0;
  };

  // Whether the chain has a liberty that nobody may fill, or two eyes of its own.
  bool is_safe(const Board<N>& board, Point stone) const {
    const Points& liberties = board.liberties(stone);
    if ((liberties - arena_).any()) {
      return true;
    }
    const Points chain = board.chain_stones(stone);
    const Points gaps = board.on_board() - board.stones(color_of(board.cell(stone)));
    // A space is an eye if it touches no other stones of the chain's colour, and the opponent
    // cannot get a liberty of its own there.
    const Points spoilers =
        (board.empty() - liberties) | (board.on_board() - gaps - chain).adjacent();
    const Points inside = gaps & arena_;
    const Points eyes = liberties - ((spoilers | (gaps - arena_)) & gaps).flood(inside);
    return eyes.any() && (eyes - Points::of(eyes.first()).flood(inside)).any();
  }

  // Moves that worked before come first, then those with most room, where eyes are made.
  std::vector<Point> ordered_moves(const Board<N>& board, Color mover) const {
    std::vector<std::pair<int, Point>> ranked;
    (board.empty() & arena_).for_each([&](Point move) {
      if (board.is_legal(move, mover)) {
        int rank = successes_[index(mover)][move];
        for (const int side : Grid<N>::kSides) {
          rank += board.cell(move + side) == Cell::kEmpty ? 2 : 0;
          rank += board.liberty_count(move + side) == 1 ? 1000 * board.chain_size(move + side) : 0;
        }
        ranked.emplace_back(-rank, move);
      }
    });
    std::sort(ranked.begin(), ranked.end());
    std::vector<Point> moves;
    for (const auto& [rank, move] : ranked) {
      moves.push_back(move);
    }
    moves.push_back(kPass);
    return moves;
  }

  bool hunter_wins_after(Board<N> board, Turn turn, Point move) {
    if (move == kPass) {
      if (turn.after_pass) {
        return turn.caught;
      }
      board.pass();
    } else {
      board.play(move, turn.mover);
    }
    const bool caught = turn.caught || board.cell(prey_) == Cell::kEmpty;
    if (captor_ >= 0 && board.cell(captor_) == Cell::kEmpty) {
      return false;
    }
    if (caught ? captor_ < 0 || is_safe(board, captor_) : is_safe(board, prey_)) {
      return caught;
    }
    return hunter_wins(board, {opponent(turn.mover), caught, move == kPass, turn.depth + 1});
  }

  bool hunter_wins(const Board<N>& board, Turn turn) {
    const int ko = board.ko_point(turn.mover) - kNoPoint;
    const std::uint64_t key =
        board.hash() + (ko << 3 | index(turn.mover) << 2 | turn.caught << 1 | turn.after_pass);
    // A line that comes back to this position, or never ends, leaves things as they stand.
    const auto [known, is_new] = results_.try_emplace(key, turn.caught);
    if (!is_new || turn.depth == kMaxDepth) {
      return known->second;
    }
    const bool wanted = turn.mover == hunter_;
    for (const Point move : ordered_moves(board, turn.mover)) {
      if (--nodes_ > 0 && hunter_wins_after(board, turn, move) == wanted) {
        ++successes_[index(turn.mover)][move];
        return results_[key] = wanted;
      }
    }
    return results_[key] = !wanted;
  }

  Board<N> board_;
  Points arena_;
  Point prey_;
  Point captor_;  // Negative if there is none.
  Color hunter_;
  int& nodes_;
  std::unordered_map<std::uint64_t, bool> results_;
  std::array<PointMap<N, int>, 2> successes_;
};

}  // namespace

std::optional<Fate> read_fate(const GameBoard& board, const PointSet& chain,
                              const PointSet& doubtful, int& nodes) {
  const PointSet arena = find_arena(board, chain, doubtful);
  if ((arena & board.empty()).count() > kMaxEmptyPoints) {
    return std::nullopt;
  }
  return with_size_class(board.size(), [&](auto n) {
    return Hunt<n()>(board, arena, chain.first(), find_captor(board, chain, arena), nodes).fate();
  });
}

}  // namespace tobi
