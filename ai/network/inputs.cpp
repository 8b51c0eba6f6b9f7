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
std::uint32_t describe_stone(const Board<N>& board, WidePoint stone, Color to_move) {
  const int first = board.cell(stone) == stone_of(to_move) ? Plane::kOwnStone : Plane::kEnemyStone;
  return bit(first + std::min(board.liberty_count(stone), 5) - 1) |
         bit(Plane::kChainSize, board.chain_size(stone) >= 3) |
         bit(Plane::kChainSize + 1, board.chain_size(stone) >= 8);
}

constexpr std::uint32_t liberties_bit(int first_plane, int liberties) {
  return (1U << std::min(liberties, 4) >> 1 & 7U) << first_plane;
}

template <int N>
std::uint32_t describe_move(const Board<N>& board, WidePoint point, Color color,
                            int liberties_plane, int capture_plane) {
  // The stones that it would capture and that touch it: near enough to the liberties it gains.
  int captured = 0;
  int most_of_friend = 0;
  int empty_sides = 0;
  for (const int side : Grid<N>::kSides) {
    const Cell neighbor = board.cell(point + side);
    const int liberties = board.liberty_count(point + side);
    captured +=
        static_cast<int>(neighbor == stone_of(opponent(color))) & static_cast<int>(liberties == 1);
    most_of_friend =
        std::max(most_of_friend, liberties & -static_cast<int>(neighbor == stone_of(color)));
    empty_sides += static_cast<int>(neighbor == Cell::kEmpty);
  }
  // Only from one to three are told, so few moves need an exact count.
  const bool is_plain = static_cast<unsigned>(most_of_friend - 2) > 2;
  const int liberties = is_plain ? std::max(empty_sides, most_of_friend - 1)
                                 : liberties_after(board, point, color).count();
  return bit(capture_plane, captured > 0) | liberties_bit(liberties_plane, liberties + captured);
}

template <int N>
std::uint32_t describe_contact(const Board<N>& board, WidePoint point, Color to_move) {
  const std::uint32_t own =
      describe_move(board, point, to_move, Plane::kOwnLibertiesAfter, Plane::kCaptures);
  const bool is_ko = point == board.ko_point(to_move);
  return own | bit(Plane::kLegal, !is_ko & !board.is_suicide(point, to_move)) |
         bit(Plane::kKo, is_ko) |
         describe_move(board, point, opponent(to_move), Plane::kEnemyLibertiesAfter,
                       Plane::kRescues);
}

// An empty point with no stone beside it.
template <int N>
std::uint32_t describe_open_point(const Board<N>& board, WidePoint point) {
  int liberties = 0;
  for (const int side : Grid<N>::kSides) {
    liberties += static_cast<int>(board.cell(point + side) == Cell::kEmpty);
  }
  return bit(Plane::kLegal, liberties > 0) | liberties_bit(Plane::kOwnLibertiesAfter, liberties) |
         liberties_bit(Plane::kEnemyLibertiesAfter, liberties);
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
    constexpr std::uint32_t kOnBoard = bit(Plane::kOnBoard);
    const Bitboard<N> empty = shown & board.empty();
    Bitboard<N> contact = (board.on_board() - board.empty()).adjacent();
    if (board.ko_point(to_move) != kNoPoint) {
      contact.set(board.ko_point(to_move));  // A set-up position can have one anywhere.
    }
    contact &= empty;
    (shown - empty).for_each([&](Point point) {
      planes(point) = kOnBoard | describe_stone(board, point, to_move);
    });
    contact.for_each(
        [&](Point point) { planes(point) = kOnBoard | describe_contact(board, point, to_move); });
    (empty - contact).for_each([&](Point point) {
      planes(point) = kOnBoard | describe_open_point(board, point);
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
