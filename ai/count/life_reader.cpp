#include "ai/count/life_reader.h"

#include "ai/count/chains.h"
#include "ai/count/life_search.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

using GameRegion = LifeRegion<kMaxBoardSize>;

constexpr int kMaxEmptyPoints = 11;
constexpr int kSmallEye = 4;
// To capture a chain of up to this many stones may leave the captor with one eye only.
constexpr int kLargestNakade = 6;

// The chains with two liberties, or dead stones to take, that are no part of the fight. Neutral
// points do not count.
PointSet find_safe_stones(const GameBoard& board, const PointSet& inside, const PointSet& losing) {
  PointSet safe_stones;
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    const PointSet& enemies = board.stones(opponent(color));
    const PointSet contested = inside | (enemies - losing).adjacent();
    const PointSet captors = ((enemies & losing) - inside).adjacent();
    for_each_chain(board, board.stones(color) - inside - losing, [&](Point stone) {
      const PointSet chain = board.chain_stones(stone);
      if ((board.liberties(stone) - contested).count() >= 2 || (chain & captors).any()) {
        safe_stones |= chain;
      }
    });
  }
  return safe_stones;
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
std::optional<GameRegion> find_region(const GameBoard& board, const PointSet& chain,
                                      const PointSet& losing) {
  const PointSet open = board.empty() | losing;
  const PointSet stones = board.on_board() - board.empty();
  GameRegion region{chain.flood(open), {}, {}};
  for (PointSet before; region.inside != before;) {
    before = region.inside;
    if ((before - stones).count() > kMaxEmptyPoints) {
      return std::nullopt;
    }
    for_each_chain(board, (before.adjacent() & stones) - before, [&](Point stone) {
      if (const auto room = last_room(board, stone, before)) {
        const PointSet wall = board.chain_stones(stone);
        region.inside |= wall | *room | (wall.adjacent() & losing).flood(open);
      }
    });
  }
  region.safe_stones = find_safe_stones(board, region.inside, losing);
  region.all = region.inside;
  for_each_chain(board, (region.inside.adjacent() & stones) - region.safe_stones, [&](Point stone) {
    region.all |= board.chain_stones(stone) | board.liberties(stone);
  });
  return region;
}

// The enemy chain that has `chain` inside its eye, and so might die of capturing it, or kNoPoint.
Point find_captor(const GameBoard& board, const PointSet& chain, const PointSet& region) {
  const Color color = color_of(board.cell(chain.first()));
  const PointSet near = (chain | (chain | board.liberties(chain.first())).adjacent()) & region;
  const Point captor = largest_chain(board, near & board.stones(opponent(color)));
  const int target_size = board.chain_size(largest_chain(board, near & board.stones(color)));
  const bool is_inside =
      captor != kNoPoint && target_size <= kLargestNakade && target_size < board.chain_size(captor);
  return is_inside ? captor : kNoPoint;
}

template <int N>
LifeStatus search_status(const GameBoard& game_board, const GameRegion& region,
                         const CaptureGoal& goal, int& nodes) {
  const auto narrow = [](Point point) { return Grid<N>::point(GameGrid::vertex(point)); };
  Board<N> board(game_board);
  board.pass();
  const Color owner = color_of(game_board.cell(goal.target));
  LifeSearch<N> search(
      opponent(owner),
      {convert<N>(region.inside), convert<N>(region.all), convert<N>(region.safe_stones)},
      {narrow(goal.target), narrow(goal.captor)}, nodes);
  if (!search.attacker_wins(board, opponent(owner))) {
    return LifeStatus::kAlive;
  }
  return search.attacker_wins(board, owner) ? LifeStatus::kDead : LifeStatus::kUnsettled;
}

}  // namespace

std::optional<LifeStatus> read_life_status(const GameBoard& board, const PointSet& chain,
                                           const PointSet& losing, int& nodes) {
  const std::optional<GameRegion> region = find_region(board, chain, losing);
  if (!region) {
    return std::nullopt;
  }
  const CaptureGoal goal{chain.first(), find_captor(board, chain, region->all)};
  const LifeStatus status = with_size_class(
      board.size(), [&](auto n) { return search_status<n()>(board, *region, goal, nodes); });
  return nodes > 0 ? std::optional(status) : std::nullopt;
}

}  // namespace tobi
