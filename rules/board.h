#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "rules/bitboard.h"
#include "rules/zobrist.h"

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
      : size_(size), on_board_(Points::square(size)) {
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
  Cell cell(Point point) const { return cell_[point]; }
  const Points& on_board() const { return on_board_; }
  const Points& stones(Color color) const { return stones_[index(color)]; }
  Points empty() const { return on_board_ - stones_[0] - stones_[1]; }
  // Of the stones alone.
  std::uint64_t hash() const { return hash_; }

  // The point where simple ko forbids `color` to play, or kNoPoint.
  Point ko_point(Color color) const { return ko_[index(color)]; }
  void set_ko(Point point, Color forbidden) { ko_[index(forbidden)] = point; }

  // One stone that stands for the whole chain.
  Point chain_id(Point stone) const { return chain_id_[stone]; }
  int chain_size(Point stone) const { return chain(stone).size; }
  int liberty_count(Point stone) const { return chain(stone).liberty_count; }
  const Points& liberties(Point stone) const { return chain(stone).liberties; }

  template <typename Visit>
  void for_each_stone(Point stone, Visit visit) const {
    Point point = stone;
    do {
      visit(point);
      point = next_stone_[point];
    } while (point != stone);
  }

  Points chain_stones(Point stone) const {
    Points result;
    for_each_stone(stone, [&](Point point) { result.set(point); });
    return result;
  }

  // Whether a stone on this empty point would be left with no liberty, having captured nothing.
  bool is_suicide(Point point, Color color) const {
    bool breathes = false;
    for (const int side : Grid<N>::kSides) {
      const Cell neighbor = cell_[point + side];
      const bool in_atari = liberty_count(point + side) == 1;
      breathes |= neighbor == Cell::kEmpty;
      breathes |= neighbor == stone_of(in_atari ? opponent(color) : color);
    }
    return !breathes;
  }

  // On an empty point, no suicide, and no retaking of a simple ko.
  bool is_legal(Point point, Color color) const {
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
    int captured = 0;
    Point last_captured = kNoPoint;
    for (const int side : Grid<N>::kSides) {
      if (liberty_count(point + side) == 0 && cell_[point + side] != stone_of(color)) {
        last_captured = point + side;
        captured += remove_chain(last_captured, opponent(color), on_removed);
      }
    }
    if (liberty_count(point) == 0) {
      remove_chain(point, color, on_removed);
    } else if (captured == 1 && chain_size(point) == 1 && liberty_count(point) == 1) {
      set_ko(last_captured, opponent(color));
    }
    return captured;
  }

  int play(Point point, Color color) {
    return play(point, color, [](Point, Color) {});
  }

  void pass() { ko_ = {kNoPoint, kNoPoint}; }

 private:
  struct Chain {
    Points liberties;
    int liberty_count = 0;
    int size = 0;
  };

  // The last point lies in the guard column, so no stone can claim its entry.
  static constexpr Point kNoChain = Grid<N>::kPoints - 1;

  const Chain& chain(Point stone) const { return chains_[chain_id_[stone]]; }

  // Adds a stone, and returns whether some chain is now without liberties. What lies beside a
  // random move cannot be predicted, so the common cases take no branch.
  bool place(Point point, Color color) {
    const Cell own = stone_of(color);
    cell_[point] = own;
    stones_[index(color)].set(point);
    hash_ ^= kZobristKeys<N>[index(color)][point];
    chains_[point] = {};

    // The largest neighbour keeps its id, which bounds the work of relabelling.
    constexpr int kIdBits = 10;
    int largest = point;
    bool suffocates = false;
    for (const int side : Grid<N>::kSides) {
      const int id = chain_id_[point + side];
      Chain& neighbor = chains_[id];
      neighbor.liberty_count -= neighbor.liberties.erase(point);
      const int friendly = -static_cast<int>(cell_[point + side] == own);
      suffocates |= (neighbor.liberty_count | friendly) == 0;
      largest = std::max(largest, (neighbor.size << kIdBits | id) & friendly);
    }
    const int id = largest & ((1 << kIdBits) - 1);
    add_stone(point, id);

    bool joins_others = false;
    for (const int side : Grid<N>::kSides) {
      joins_others |= (cell_[point + side] == own) & (chain_id_[point + side] != id);
    }
    if (joins_others) {
      for (const int side : Grid<N>::kSides) {
        if ((cell_[point + side] == own) & (chain_id_[point + side] != id)) {
          merge(id, chain_id_[point + side]);
        }
      }
    }
    return suffocates | (chains_[id].liberty_count == 0);
  }

  // Joins a stone and its liberties to the chain `id`, which may be the stone's own empty chain.
  void add_stone(Point point, int id) {
    chain_id_[point] = static_cast<std::int16_t>(id);
    next_stone_[point] = static_cast<std::int16_t>(point);
    std::swap(next_stone_[point], next_stone_[id]);
    Chain& joined = chains_[id];
    ++joined.size;
    // A side that is no liberty adds the stone's own point instead, which is taken out again.
    int added = 0;
    for (const int side : Grid<N>::kSides) {
      const int is_empty = -static_cast<int>(cell_[point + side] == Cell::kEmpty);
      added += joined.liberties.insert(point + (side & is_empty));
    }
    joined.liberty_count += added - joined.liberties.erase(point);
  }

  void merge(int id, int absorbed) {
    for_each_stone(absorbed,
                   [&](Point stone) { chain_id_[stone] = static_cast<std::int16_t>(id); });
    std::swap(next_stone_[id], next_stone_[absorbed]);
    Chain& joined = chains_[id];
    joined.size += chains_[absorbed].size;
    joined.liberties |= chains_[absorbed].liberties;
    joined.liberty_count = joined.liberties.count();
  }

  template <typename OnRemoved>
  int remove_chain(Point stone, Color color, OnRemoved& on_removed) {
    const int size = chain_size(stone);
    for_each_stone(stone, [&](Point point) {
      cell_[point] = Cell::kEmpty;
      chain_id_[point] = kNoChain;
      stones_[index(color)].reset(point);
      hash_ ^= kZobristKeys<N>[index(color)][point];
      for (const int side : Grid<N>::kSides) {
        Chain& neighbor = chains_[chain_id_[point + side]];
        neighbor.liberty_count += neighbor.liberties.insert(point);
      }
      on_removed(point, color);
    });
    chains_[kNoChain] = {{}, kManyLiberties, 0};
    return size;
  }

  int size_;
  std::array<Point, 2> ko_{kNoPoint, kNoPoint};
  std::uint64_t hash_ = 0;
  Points on_board_;
  std::array<Points, 2> stones_;
  PointMap<N, Cell, 2> cell_;
  PointMap<N, std::int16_t> chain_id_;
  PointMap<N, std::int16_t> next_stone_;  // Each chain is a ring.
  std::array<Chain, Grid<N>::kPoints> chains_;
};

}  // namespace tobi
