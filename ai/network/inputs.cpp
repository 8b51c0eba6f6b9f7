#include "ai/network/inputs.h"

#include "ai/cpu/vector_path.h"
#include "ai/tactics/ladder_map.h"
#include "ai/tactics/liberties.h"
#include "rules/board/area.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

constexpr std::uint32_t bit(int plane, bool is_set = true) {
  return static_cast<std::uint32_t>(is_set) << plane;
}

template <int N>
std::uint32_t describe_stone(const Board<N>& board, Point stone, Color to_move) {
  const int first = board.cell(stone) == stone_of(to_move) ? Plane::kOwnStone : Plane::kEnemyStone;
  return bit(first + std::min(board.liberty_count(stone), 5) - 1) |
         bit(Plane::kChainSize, board.chain_size(stone) >= 3) |
         bit(Plane::kChainSize + 1, board.chain_size(stone) >= 8);
}

// The stones that a move would capture and that touch it: near enough to the liberties it gains.
template <int N>
int captured_sides(const Board<N>& board, Point point, Color color) {
  int count = 0;
  for (const int side : Grid<N>::kSides) {
    count += static_cast<int>(board.cell(point + side) == stone_of(opponent(color)) &&
                              board.liberty_count(point + side) == 1);
  }
  return count;
}

template <int N>
std::uint32_t describe_move(const Board<N>& board, Point point, Color color, int liberties_plane,
                            int capture_plane) {
  const int captured = captured_sides(board, point, color);
  const int liberties = liberties_after(board, point, color).count() + captured;
  return bit(capture_plane, captured > 0) |
         (liberties >= 1 && liberties <= 3 ? bit(liberties_plane + liberties - 1) : 0);
}

template <int N>
std::uint32_t describe_empty_point(const Board<N>& board, Point point, Color to_move) {
  return bit(Plane::kLegal, board.is_legal(point, to_move)) |
         bit(Plane::kKo, point == board.ko_point(to_move)) |
         describe_move(board, point, to_move, Plane::kOwnLibertiesAfter, Plane::kCaptures) |
         describe_move(board, point, opponent(to_move), Plane::kEnemyLibertiesAfter,
                       Plane::kRescues);
}

template <int N>
void divide(std::initializer_list<Bitboard<N>> sets, const Window& window, Partition& partition) {
  partition.parts = 0;
  const auto assign = [&](Point point) {
    partition.part[window.place(Grid<N>::vertex(point))] = partition.parts;
  };
  for (const Bitboard<N>& points : sets) {
    const Bitboard<N> joined = points & points.adjacent();
    (points - joined).for_each([&](Point point) {
      assign(point);
      ++partition.parts;
    });
    joined.for_each_region([&](const Bitboard<N>& region) {
      region.for_each(assign);
      ++partition.parts;
    });
  }
}

template <int N>
void describe_partitions(const Board<N>& board, const Window& window, const Bitboard<N>& shown,
                         NetworkInputs& inputs) {
  const Bitboard<N> black = board.stones(Color::kBlack) & shown;
  const Bitboard<N> white = board.stones(Color::kWhite) & shown;
  const Bitboard<N> empty = board.empty() & shown;
  const Bitboard<N> by_black = black.adjacent() & empty;
  const Bitboard<N> by_white = white.adjacent() & empty;
  divide({black, white, empty}, window, inputs.chains);
  divide({black | (by_black - by_white), white | (by_white - by_black), by_black & by_white,
          empty - by_black - by_white},
         window, inputs.groups);
}

}  // namespace

template <int N>
void describe_position(const Board<N>& board, const Window& window, Color to_move,
                       const RecentMoves& recent, NetworkInputs& inputs) {
  const bool is_whole = window.width * window.height == board.size() * board.size();
  const Bitboard<N> shown = is_whole ? board.on_board() : window.points<N>();
  vectorised([&] {
    inputs.width = window.width;
    inputs.height = window.height;
    const auto planes = [&](Point point) -> std::uint32_t& {
      return inputs.planes[window.place(Grid<N>::vertex(point))];
    };
    const auto mark = [&](const Bitboard<N>& points, int plane) {
      (points & shown).for_each([&](Point point) { planes(point) |= bit(plane); });
    };
    shown.for_each([&](Point point) {
      planes(point) = bit(Plane::kOnBoard) | (board.cell(point) == Cell::kEmpty
                                                  ? describe_empty_point(board, point, to_move)
                                                  : describe_stone(board, point, to_move));
    });
    describe_partitions(board, window, shown, inputs);
    const LadderMap<N> ladders = map_ladders(board, to_move, shown);
    mark(ladders.stones, Plane::kInLadder);
    mark(ladders.ataris, Plane::kStartsLadder);
    mark(ladders.escapes, Plane::kRunsIntoLadder);
    const auto area = areas(board);
    mark(area[index(to_move)] & board.empty(), Plane::kOwnEnclosure);
    mark(area[index(opponent(to_move))] & board.empty(), Plane::kEnemyEnclosure);
    for (int age = 0; age < std::ssize(recent); ++age) {
      if (recent[age] >= 0) {
        planes(recent[age]) |= bit(Plane::kRecentMove + age);
      }
    }
  });
}

#define TOBI_INSTANTIATE(N)                                                                    \
  template void describe_position(const Board<(N)>&, const Window&, Color, const RecentMoves&, \
                                  NetworkInputs&);
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)
#undef TOBI_INSTANTIATE

}  // namespace tobi
