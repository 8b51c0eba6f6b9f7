#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

#include "rules/board/bitboard.h"
#include "rules/board/zobrist.h"

namespace tobi {

enum class Cell : std::uint8_t { kEmpty, kBlack, kWhite, kEdge };

constexpr Cell stone_of(Color color) {
  return static_cast<Cell>(index(color) + 1);
}

// For a cell that holds a stone.
constexpr Color color_of(Cell cell) {
  return static_cast<Color>(static_cast<int>(cell) - 1);
}

// The fast board: stones, chains with exact liberties, and simple ko. It has no history.
//
// Questions about a chain take any of its stones. They may also be asked of empty points and of
// the points just off the board, which form one chain of no stones and `kManyLiberties` liberties,
// so that callers need not branch.
template <int N>
class Board {
 public:
  using Points = Bitboard<N>;
  static constexpr int kManyLiberties = 1000;

  explicit Board(int size) : Board(size, {}, {}) {}

  // Places the stones without capturing any.
  Board(int size, const Points& black, const Points& white)
      : size_(size), on_board_(Points::square(size)), empty_(on_board_) {
    cell_.fill(Cell::kEdge);
    chain_id_.fill(kNoChain);
    chains_[kNoChain].liberty_count = kManyLiberties;
    on_board_.for_each([&](Point point) { cell_[point] = Cell::kEmpty; });
    black.for_each([&](Point point) { place(point, Color::kBlack); });
    white.for_each([&](Point point) { place(point, Color::kWhite); });
  }

  // The same position in another size class.
  template <int M>
  explicit Board(const Board<M>& other)
      : Board(other.size(), convert<N>(other.stones(Color::kBlack)),
              convert<N>(other.stones(Color::kWhite))) {
    for (const Color color : {Color::kBlack, Color::kWhite}) {
      if (other.ko_point(color) != kNoPoint) {
        set_ko(Grid<N>::point(Grid<M>::vertex(other.ko_point(color))), color);
      }
    }
  }

  int size() const { return size_; }
  Cell cell(WidePoint point) const { return cell_[point]; }
  // This point's cell and the next three, a byte each, from the lowest up.
  std::uint32_t four_cells(WidePoint point) const {
    static_assert(std::endian::native == std::endian::little);
    std::uint32_t cells = 0;
    std::memcpy(&cells, &cell_[point], sizeof cells);
    return cells;
  }
  const Points& on_board() const { return on_board_; }
  const Points& stones(Color color) const { return stones_[index(color)]; }
  const Points& empty() const { return empty_; }
  // Of the stones alone.
  std::uint64_t hash() const { return hash_; }

  // The point where simple ko forbids `color` to play, or kNoPoint.
  Point ko_point(Color color) const { return ko_[index(color)]; }
  void set_ko(Point point, Color forbidden) { ko_[index(forbidden)] = point; }

  // One stone that stands for the whole chain.
  Point chain_id(WidePoint stone) const { return chain_id_[stone]; }
  int chain_size(WidePoint stone) const { return chain(stone).size(); }
  int liberty_count(WidePoint stone) const { return static_cast<int>(chain(stone).liberty_count); }
  const Points& liberties(WidePoint stone) const { return chain(stone).liberties; }

  template <typename Visit>
  void for_each_stone(Point stone, Visit visit) const {
    WidePoint point = stone;
    do {
      visit(static_cast<Point>(point));
      point = next_stone_[point];
    } while (point != stone);
  }

  Points chain_stones(Point stone) const {
    Points result;
    for_each_stone(stone, [&](Point point) { result.set(point); });
    return result;
  }

  // Whether a stone on this empty point would be left with no liberty, having captured nothing.
  bool is_suicide(WidePoint point, Color color) const {
    // A side gives air if it is empty, a friend with liberties to spare, or an enemy in atari.
    const std::uint32_t gives_air = color == Color::kBlack ? 0b0100'0011 : 0b0010'0101;
    std::uint32_t air = 0;
    for (const int side : Grid<N>::kSides) {
      const int in_atari = liberty_count(point + side) == 1 ? 1 : 0;
      air |= gives_air >> (static_cast<int>(cell_[point + side]) + 4 * in_atari);
    }
    return (air & 1U) == 0;
  }

  // On an empty point, no suicide, and no retaking of a simple ko.
  bool is_legal(WidePoint point, Color color) const {
    return cell_[point] == Cell::kEmpty && point != ko_point(color) && !is_suicide(point, color);
  }

  // The hash that a move on this empty point would lead to.
  std::uint64_t hash_after(Point point, Color color) const {
    const bool suicide = is_suicide(point, color);
    const Color loser = suicide ? color : opponent(color);
    Points removed;
    for (const int side : Grid<N>::kSides) {
      if (cell_[point + side] == stone_of(loser) && liberty_count(point + side) == 1) {
        removed |= chain_stones(point + side);
      }
    }
    std::uint64_t hash = hash_ ^ (suicide ? 0 : kZobristKeys<N>[index(color)][point]);
    removed.for_each([&](Point stone) { hash ^= kZobristKeys<N>[index(loser)][stone]; });
    return hash;
  }

  // Plays on an empty point and returns how many enemy stones that captured. A suicide removes
  // its own chain. `on_removed(point, color)` is called for each stone as it leaves the board,
  // when liberties are not yet up to date.
  template <typename OnRemoved>
  int play(Point point, Color color, OnRemoved on_removed) {
    ko_ = {kNoPoint, kNoPoint};
    if (!place(point, color)) {
      return 0;
    }
    const WidePoint at = point;
    unsigned breathless = 0;
    for (int side = 0; side < 4; ++side) {
      const Chain& neighbor = chain(at + Grid<N>::kSides[side]);
      breathless |=
          static_cast<unsigned>((neighbor.liberty_count | neighbor.rank[index(color)]) == 0)
          << side;
    }
    if (breathless == 0) {
      remove_chain(point, color, on_removed);
      return 0;
    }
    int captured = 0;
    Point last_captured = kNoPoint;
    for (; breathless != 0; breathless &= breathless - 1) {
      last_captured = point + Grid<N>::kSides[std::countr_zero(breathless)];
      // The chain may have touched an earlier side too.
      if (cell_[last_captured] != Cell::kEmpty) {
        captured += remove_chain(last_captured, opponent(color), on_removed);
      }
    }
    const bool is_ko = (captured | chain_size(at) | liberty_count(at)) == 1;
    set_ko(is_ko ? last_captured : kNoPoint, opponent(color));
    return captured;
  }

  int play(Point point, Color color) {
    return play(point, color, [](Point, Color) {});
  }

  void pass() { ko_ = {kNoPoint, kNoPoint}; }

 private:
  static constexpr int kIdBits = 10;

  struct Chain {
    int size() const { return static_cast<int>((rank[0] | rank[1]) >> kIdBits); }

    Points liberties;
    // For the chain's own colour its size above its id, and 0 for the other. So one maximum finds
    // the largest friend beside a point, and its id.
    std::array<std::uint32_t, 2> rank{};
    std::int64_t liberty_count = 0;  // Wide, which rounds the size up to a power of two.
  };

  // The last point lies in the guard column, so no stone can claim its entry.
  static constexpr Point kNoChain = Grid<N>::kPoints - 1;

  static std::int16_t id_in(std::uint32_t rank) {
    return static_cast<std::int16_t>(rank & ((1U << kIdBits) - 1));
  }

  const Chain& chain(WidePoint stone) const { return chains_[chain_id_[stone]]; }

  // Adds a stone, and returns whether some chain is now without liberties. What lies beside a
  // random move cannot be predicted, so the common cases take no branch.
  bool place(WidePoint point, Color color) {
    cell_[point] = stone_of(color);
    stones_[index(color)].set(point);
    empty_.reset(point);
    hash_ ^= kZobristKeys<N>[index(color)][point];

    std::array<std::uint32_t, 4> friends{};
    std::uint32_t fewest = 1;
    for (int side = 0; side < 4; ++side) {
      Chain& neighbor = chains_[chain_id_[point + Grid<N>::kSides[side]]];
      neighbor.liberty_count -= neighbor.liberties.erase(point);
      friends[side] = neighbor.rank[index(color)];
      fewest = std::min(fewest, static_cast<std::uint32_t>(neighbor.liberty_count) | friends[side]);
    }
    // The largest friend keeps its id, which bounds the work of relabelling. With no friend, the
    // stone joins an empty chain of its own.
    auto largest = static_cast<std::uint32_t>(point);
    std::uint32_t smallest_less_one = ~0U;
    for (const std::uint32_t rank : friends) {
      largest = std::max(largest, rank);
      smallest_less_one = std::min(smallest_less_one, rank - 1);
    }
    const std::int16_t id = id_in(largest);
    chains_[point] = {};
    Chain& joined = chains_[id];
    joined.rank[index(color)] = largest + (1U << kIdBits);
    joined.liberty_count += joined.liberties.insert_sides(point, empty_);
    chain_id_[point] = id;
    next_stone_[point] = static_cast<std::int16_t>(point);
    std::swap(next_stone_[point], next_stone_[id]);

    if (smallest_less_one < largest - 1) {
      merge_friends(friends, largest, color);
    }
    return std::min<std::int64_t>(fewest, joined.liberty_count) == 0;
  }

  // Into the largest. Each chain has its own rank.
  void merge_friends(const std::array<std::uint32_t, 4>& friends, std::uint32_t largest,
                     Color color) {
    const std::int16_t id = id_in(largest);
    Chain& joined = chains_[id];
    const auto next_below = [&](std::uint32_t limit) {
      std::uint32_t next = 0;
      for (const std::uint32_t rank : friends) {
        next = std::max(next, rank & -static_cast<std::uint32_t>(rank < limit));
      }
      return next;
    };
    std::uint32_t rank = next_below(largest);
    do {
      const Point other = id_in(rank);
      for_each_stone(other, [&](Point stone) { chain_id_[stone] = id; });
      std::swap(next_stone_[id], next_stone_[other]);
      joined.rank[index(color)] += rank - other;
      joined.liberties |= chains_[other].liberties;
      rank = next_below(rank);
    } while (rank != 0);
    joined.liberty_count = joined.liberties.count();
  }

  template <typename OnRemoved>
  int remove_chain(Point stone, Color color, OnRemoved& on_removed) {
    const int size = chain_size(stone);
    for_each_stone(stone, [&](WidePoint point) {
      cell_[point] = Cell::kEmpty;
      chain_id_[point] = kNoChain;
      stones_[index(color)].reset(point);
      empty_.set(point);
      hash_ ^= kZobristKeys<N>[index(color)][point];
      for (const int side : Grid<N>::kSides) {
        Chain& neighbor = chains_[chain_id_[point + side]];
        neighbor.liberty_count += neighbor.liberties.insert(point);
      }
      on_removed(static_cast<Point>(point), color);
    });
    chains_[kNoChain] = {{}, {}, kManyLiberties};
    return size;
  }

  int size_;
  std::array<Point, 2> ko_{kNoPoint, kNoPoint};
  std::uint64_t hash_ = 0;
  Points on_board_;
  Points empty_;
  std::array<Points, 2> stones_;
  PointMap<N, Cell, 2> cell_;
  PointMap<N, std::int16_t> chain_id_;
  PointMap<N, std::int16_t> next_stone_;  // Each chain is a ring.
  alignas(64) std::array<Chain, Grid<N>::kPoints> chains_;
};

}  // namespace tobi
