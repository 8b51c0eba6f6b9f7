#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "rules/board/vertex.h"

namespace tobi {

// An intersection as a bit number in Bitboard<N>. Only meaningful together with its N.
using Point = int;
inline constexpr Point kPass = -1;
inline constexpr Point kNoPoint = -2;
// A Point as wide as an address. A step from it costs no instruction, but goes into the address.
using WidePoint = std::ptrdiff_t;

// The layout of a size class: boards of up to N lines, row after row, with one guard column so
// that a step left or right never wraps round.
template <int N>
struct Grid {
  static constexpr int kStride = N + 1;
  static constexpr int kPoints = N * kStride;
  static constexpr std::array<int, 4> kSides{-kStride, -1, 1, kStride};
  static constexpr std::array<int, 4> kDiagonals{-kStride - 1, -kStride + 1, kStride - 1,
                                                 kStride + 1};

  static constexpr Point point(Vertex vertex) {
    return vertex.is_pass() ? kPass : vertex.y * kStride + vertex.x;
  }
  static constexpr Vertex vertex(Point point) {
    return point < 0 ? kPassVertex : Vertex{point % kStride, point / kStride};
  }
};

// One value for each point, and for those up to `Reach` steps off the board.
template <int N, typename T, int Reach = 1>
class PointMap {
 public:
  constexpr T& operator[](WidePoint point) { return values_[point + kMargin]; }
  constexpr const T& operator[](WidePoint point) const { return values_[point + kMargin]; }
  constexpr void fill(T value) { values_.fill(value); }

 private:
  static constexpr int kMargin = Reach * (Grid<N>::kStride + 1);
  std::array<T, Grid<N>::kPoints + 2 * kMargin> values_{};
};

// Each point's four sides as bits. However large the board, they lie within two words.
template <int N>
struct SideMasks {
  static constexpr int kAllWords = (Grid<N>::kPoints + 63) / 64;
  static constexpr int kWords = std::min(kAllWords, 2);

  constexpr SideMasks() {
    for (Point point = 0; point < Grid<N>::kPoints; ++point) {
      first_word[point] = std::clamp((point - Grid<N>::kStride) >> 6, 0, kAllWords - kWords);
      for (const int step : Grid<N>::kSides) {
        if (const Point side = point + step; side >= 0 && side < Grid<N>::kPoints) {
          words[point][(side >> 6) - first_word[point]] |= std::uint64_t{1} << (side & 63);
        }
      }
    }
  }

  std::array<std::array<std::uint64_t, kWords>, Grid<N>::kPoints> words{};
  std::array<std::uint8_t, Grid<N>::kPoints> first_word{};
};

template <int N>
inline constexpr SideMasks<N> kSideMasks;

// A set of points.
template <int N>
class Bitboard {
 public:
  static constexpr int kWords = SideMasks<N>::kAllWords;

  static constexpr Bitboard of(Point point) {
    Bitboard result;
    result.set(point);
    return result;
  }

  static constexpr Bitboard square(int size) {
    Bitboard result;
    for (int y = 0; y < size; ++y) {
      for (int x = 0; x < size; ++x) {
        result.set(Grid<N>::point({x, y}));
      }
    }
    return result;
  }

  constexpr bool test(WidePoint point) const {
    return (words_[point >> 6] >> (point & 63) & 1U) != 0;
  }
  constexpr void set(WidePoint point) { words_[point >> 6] |= bit(point); }
  constexpr void reset(WidePoint point) { words_[point >> 6] &= ~bit(point); }

  // These three return how many points they changed, and do not branch.
  constexpr int insert(WidePoint point) {
    const std::uint64_t added = bit(point) & ~words_[point >> 6];
    words_[point >> 6] |= added;
    return added != 0 ? 1 : 0;
  }
  constexpr int erase(WidePoint point) {
    const std::uint64_t removed = bit(point) & words_[point >> 6];
    words_[point >> 6] ^= removed;
    return removed != 0 ? 1 : 0;
  }
  // Adds those of the point's four sides that are `among` these.
  constexpr int insert_sides(WidePoint point, const Bitboard& among) {
    const std::size_t first = kWords > 2 ? kSideMasks<N>.first_word[point] : 0;
    int count = 0;
    for (int i = 0; i < SideMasks<N>::kWords; ++i) {
      const std::uint64_t added =
          kSideMasks<N>.words[point][i] & among.words_[first + i] & ~words_[first + i];
      words_[first + i] |= added;
      count += std::popcount(added);
    }
    return count;
  }

  constexpr bool any() const {
    std::uint64_t all = 0;
    for (const std::uint64_t word : words_) {
      all |= word;
    }
    return all != 0;
  }
  constexpr bool none() const { return !any(); }

  constexpr int count() const {
    int total = 0;
    for (const std::uint64_t word : words_) {
      total += std::popcount(word);
    }
    return total;
  }

  // The lowest and the highest point of a set that is not empty. Which word holds them is
  // unpredictable, so these do not branch.
  constexpr Point first() const {
    int lowest = 0;
    for (int i = 0, empty_so_far = 1; i < kWords - 1; ++i) {
      empty_so_far &= words_[i] == 0 ? 1 : 0;
      lowest += empty_so_far;
    }
    return lowest * 64 + std::countr_zero(words_[lowest]);
  }
  constexpr Point last() const {
    int highest = kWords - 1;
    for (int i = kWords - 1, empty_so_far = 1; i > 0; --i) {
      empty_so_far &= words_[i] == 0 ? 1 : 0;
      highest -= empty_so_far;
    }
    return highest * 64 + 63 - std::countl_zero(words_[highest]);
  }

  // Visits the points in rising order.
  template <typename Visit>
  constexpr void for_each(Visit visit) const {
    for (int i = 0; i < kWords; ++i) {
      for (std::uint64_t word = words_[i]; word != 0; word &= word - 1) {
        visit(i * 64 + std::countr_zero(word));
      }
    }
  }

  // Every point moved by `Step`. The result may hold points off the board: mask it.
  template <int Step>
  constexpr Bitboard shifted() const {
    static_assert(Step != 0 && Step > -64 && Step < 64);
    Bitboard result;
    for (int i = 0; i < kWords; ++i) {
      if constexpr (Step > 0) {
        result.words_[i] = words_[i] << Step | (i > 0 ? words_[i - 1] >> (64 - Step) : 0);
      } else {
        result.words_[i] = words_[i] >> -Step | (i + 1 < kWords ? words_[i + 1] << (64 + Step) : 0);
      }
    }
    return result;
  }

  // The points beside any point of the set. The result may hold points off the board: mask it.
  constexpr Bitboard adjacent() const {
    constexpr int kStride = Grid<N>::kStride;
    return shifted<1>() | shifted<-1>() | shifted<kStride>() | shifted<-kStride>();
  }

  // This set, grown for as far as it connects through `area`.
  constexpr Bitboard flood(const Bitboard& area) const {
    Bitboard reached = *this;
    while (true) {
      const Bitboard fresh = (reached.adjacent() & area) - reached;
      if (fresh.none()) {
        return reached;
      }
      reached |= fresh;
    }
  }

  // Visits each connected part of the set.
  template <typename Visit>
  constexpr void for_each_region(Visit visit) const {
    for (Bitboard rest = *this; rest.any();) {
      const Bitboard region = of(rest.first()).flood(rest);
      rest -= region;
      visit(region);
    }
  }

  constexpr Bitboard& operator|=(const Bitboard& other) {
    for (int i = 0; i < kWords; ++i) {
      words_[i] |= other.words_[i];
    }
    return *this;
  }
  constexpr Bitboard& operator&=(const Bitboard& other) {
    for (int i = 0; i < kWords; ++i) {
      words_[i] &= other.words_[i];
    }
    return *this;
  }
  // Set difference.
  constexpr Bitboard& operator-=(const Bitboard& other) {
    for (int i = 0; i < kWords; ++i) {
      words_[i] &= ~other.words_[i];
    }
    return *this;
  }
  friend constexpr Bitboard operator|(Bitboard a, const Bitboard& b) { return a |= b; }
  friend constexpr Bitboard operator&(Bitboard a, const Bitboard& b) { return a &= b; }
  friend constexpr Bitboard operator-(Bitboard a, const Bitboard& b) { return a -= b; }
  friend constexpr bool operator==(const Bitboard&, const Bitboard&) = default;

 private:
  static constexpr std::uint64_t bit(WidePoint point) { return std::uint64_t{1} << (point & 63); }

  std::array<std::uint64_t, kWords> words_{};
};

// The same intersections in another size class, which must be large enough for them.
template <int To, int From>
constexpr Bitboard<To> convert(const Bitboard<From>& points) {
  Bitboard<To> result;
  points.for_each([&](Point point) { result.set(Grid<To>::point(Grid<From>::vertex(point))); });
  return result;
}

}  // namespace tobi
