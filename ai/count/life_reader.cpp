#include "ai/count/life_reader.h"

#include "ai/count/chains.h"
#include "ai/count/life_search.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

using GameArena = Arena<kMaxBoardSize>;

constexpr int kMaxEmptyPoints = 11;
constexpr int kSmallEye = 4;
// To capture a chain of up to this many stones may leave the captor with one eye only.
constexpr int kLargestNakade = 6;

// The chains with two liberties, or dead stones to take, that are no part of the fight. Neutral
// points do not count.
PointSet find_anchors(const GameBoard& board, const PointSet& inside, const PointSet& losing) {
  PointSet anchors;
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    const PointSet& enemies = board.stones(opponent(color));
    const PointSet contested = inside | (enemies - losing).adjacent();
    const PointSet captors = ((enemies & losing) - inside).adjacent();
    for_each_chain(board, board.stones(color) - inside - losing, [&](Point stone) {
      const PointSet chain = board.chain_stones(stone);
      if ((board.liberties(stone) - contested).count() >= 2 || (chain & captors).any()) {
        anchors |= chain;
      }
    });
  }
  return anchors;
}

// What the chain has outside the fight, if that is no more than one liberty or one small eye.
std::optional<PointSet> last_room(const GameBoard& board, Point stone, const PointSet& inside) {
  const PointSet liberties = board.liberties(stone) - inside;
  if (liberties.count() <= 1) {
    return liberties;
  }
  const PointSet eye = PointSet::of(liberties.first()).flood(board.empty());
  const PointSet rim = (eye.adjacent() & board.on_board()) - eye;
  const bool is_one_eye = eye.count() <= kSmallEye && (liberties - eye).none() &&
                          (rim - board.chain_stones(stone)).none();
  return is_one_eye ? std::optional(eye) : std::nullopt;
}

// The inside holds the losing chains that fight or lean on each other, the spaces beside them, and
// the chains shut in among them. Gives nothing once that is too large to read.
std::optional<GameArena> find_arena(const GameBoard& board, const PointSet& chain,
                                    const PointSet& losing) {
  const PointSet open = board.empty() | losing;
  const PointSet stones = board.on_board() - board.empty();
  GameArena arena{chain.flood(open), {}, {}};
  for (PointSet before; arena.inside != before;) {
    before = arena.inside;
    if ((before - stones).count() > kMaxEmptyPoints) {
      return std::nullopt;
    }
    for_each_chain(board, (before.adjacent() & stones) - before, [&](Point stone) {
      if (const auto room = last_room(board, stone, before)) {
        const PointSet wall = board.chain_stones(stone);
        arena.inside |= wall | *room | (wall.adjacent() & losing).flood(open);
      }
    });
  }
  arena.anchors = find_anchors(board, arena.inside, losing);
  arena.all = arena.inside;
  for_each_chain(board, (arena.inside.adjacent() & stones) - arena.anchors, [&](Point stone) {
    arena.all |= board.chain_stones(stone) | board.liberties(stone);
  });
  return arena;
}

// The enemy chain that has `chain` inside its eye, and so might die of capturing it, or kNoPoint.
Point find_captor(const GameBoard& board, const PointSet& chain, const PointSet& arena) {
  const Color color = color_of(board.cell(chain.first()));
  const PointSet near = (chain | (chain | board.liberties(chain.first())).adjacent()) & arena;
  const Point captor = largest_chain(board, near & board.stones(opponent(color)));
  const int prey_size = board.chain_size(largest_chain(board, near & board.stones(color)));
  const bool is_inside =
      captor != kNoPoint && prey_size <= kLargestNakade && prey_size < board.chain_size(captor);
  return is_inside ? captor : kNoPoint;
}

template <int N>
Fate hunt(const GameBoard& game_board, const GameArena& arena, const Quarry& quarry, int& nodes) {
  const auto narrow = [](Point point) { return Grid<N>::point(GameGrid::vertex(point)); };
  Board<N> board(game_board);
  board.pass();
  const Color owner = color_of(game_board.cell(quarry.prey));
  Hunt<N> hunt(opponent(owner),
               {convert<N>(arena.inside), convert<N>(arena.all), convert<N>(arena.anchors)},
               {narrow(quarry.prey), narrow(quarry.captor)}, nodes);
  if (!hunt.hunter_wins(board, opponent(owner))) {
    return Fate::kAlive;
  }
  return hunt.hunter_wins(board, owner) ? Fate::kDead : Fate::kOpen;
}

}  // namespace

std::optional<Fate> read_fate(const GameBoard& board, const PointSet& chain, const PointSet& losing,
                              int& nodes) {
  const std::optional<GameArena> arena = find_arena(board, chain, losing);
  if (!arena) {
    return std::nullopt;
  }
  const Quarry quarry{chain.first(), find_captor(board, chain, arena->all)};
  const Fate fate = with_size_class(
      board.size(), [&](auto n) { return hunt<n()>(board, *arena, quarry, nodes); });
  return nodes > 0 ? std::optional(fate) : std::nullopt;
}

}  // namespace tobi
