#pragma once

#include <cstring>

#include "ai/network/network.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace tobi {

// Each kernel works out a convolution's integer sums at `kTile` points. They are exact, so all
// kernels agree. Activations lie point after point, so a 3x3 patch is three runs of bytes,
// `row_bytes` apart; `corners` are the patches' first bytes.

template <int Tile>
using Corners = std::array<const std::uint8_t*, Tile>;
template <int Tile>
using Sums = std::array<Channels<std::int32_t>, Tile>;

// Dot products of 16-bit numbers, which compilers vectorise for any CPU.
struct PlainKernel {
  static constexpr int kTile = 4;

  template <int Inputs>
  static void sum(const Convolution<Inputs>& layer, const Corners<kTile>& corners, int row_bytes,
                  Sums<kTile>& sums) {
    constexpr int kRun = 3 * Inputs;
    std::array<std::array<std::int16_t, 3 * kRun>, kTile> patches;
    for (int point = 0; point < kTile; ++point) {
      for (int row = 0; row < 3; ++row) {
        std::copy_n(corners[point] + row * row_bytes, kRun, &patches[point][row * kRun]);
      }
    }
    for (int output = 0; output < kChannels; ++output) {
      std::array<std::int32_t, kTile> totals{};
      for (int term = 0; term < 3 * kRun; ++term) {
        for (int point = 0; point < kTile; ++point) {
          totals[point] += patches[point][term] * layer.by_output[output][term];
        }
      }
      for (int point = 0; point < kTile; ++point) {
        sums[point][output] = totals[point];
      }
    }
  }
};

#if defined(__x86_64__)

inline std::int32_t load_quad(const std::uint8_t* bytes) {
  std::int32_t quad = 0;
  std::memcpy(&quad, bytes, sizeof(quad));
  return quad;
}

// Two quads share one widening multiply.
struct Avx2Kernel {
  static constexpr int kTile = 4;

  template <int Inputs>
  [[gnu::target("avx2")]] static void sum(const Convolution<Inputs>& layer,
                                          const Corners<kTile>& corners, int row_bytes,
                                          Sums<kTile>& sums) {
    constexpr int kVectors = kChannels / 8;
    const __m256i ones = _mm256_set1_epi16(1);
    for (int first = 0; first < kVectors; first += 2) {
      __m256i totals[kTile][2] = {};
      const auto* weights = reinterpret_cast<const __m256i*>(layer.by_quad.data()) + first;
      for (int row = 0; row < 3 * row_bytes; row += row_bytes) {
#pragma GCC unroll 1
        for (int byte = row; byte < row + 3 * Inputs; byte += 8, weights += 2 * kVectors) {
          for (int point = 0; point < kTile; ++point) {
            const __m256i low = _mm256_set1_epi32(load_quad(corners[point] + byte));
            const __m256i high = _mm256_set1_epi32(load_quad(corners[point] + byte + 4));
            for (int i = 0; i < 2; ++i) {
              const __m256i pairs =
                  _mm256_add_epi16(_mm256_maddubs_epi16(low, weights[i]),
                                   _mm256_maddubs_epi16(high, weights[kVectors + i]));
              totals[point][i] = _mm256_add_epi32(totals[point][i], _mm256_madd_epi16(pairs, ones));
            }
          }
        }
      }
      for (int point = 0; point < kTile; ++point) {
        for (int i = 0; i < 2; ++i) {
          _mm256_storeu_si256(reinterpret_cast<__m256i*>(&sums[point][8 * (first + i)]),
                              totals[point][i]);
        }
      }
    }
  }
};

struct VnniKernel {
  static constexpr int kTile = 7;

  template <int Inputs>
  [[gnu::target("avx512f,avx512vnni")]] static void sum(const Convolution<Inputs>& layer,
                                                        const Corners<kTile>& corners,
                                                        int row_bytes, Sums<kTile>& sums) {
    constexpr int kVectors = kChannels / 16;
    __m512i totals[kTile][kVectors] = {};
    const auto* weights = reinterpret_cast<const __m512i*>(layer.by_quad.data());
    for (int row = 0; row < 3 * row_bytes; row += row_bytes) {
#pragma GCC unroll 1
      for (int byte = row; byte < row + 3 * Inputs; byte += 4, weights += kVectors) {
        for (int point = 0; point < kTile; ++point) {
          const __m512i quad = _mm512_set1_epi32(load_quad(corners[point] + byte));
          for (int i = 0; i < kVectors; ++i) {
            totals[point][i] = _mm512_dpbusd_epi32(totals[point][i], quad, weights[i]);
          }
        }
      }
    }
    for (int point = 0; point < kTile; ++point) {
      for (int i = 0; i < kVectors; ++i) {
        _mm512_storeu_si512(&sums[point][16 * i], totals[point][i]);
      }
    }
  }
};

#endif

}  // namespace tobi
