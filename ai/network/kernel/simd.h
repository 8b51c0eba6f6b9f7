#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "ai/network/network.h"

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(TOBI_NEON)
#include <arm_neon.h>
#elif defined(TOBI_WASM)
#include <wasm_simd128.h>
#endif

// Vectors, and the conversions in which the kernels differ, chosen by the compiler's flags. Each
// kernel has its own copy, so none of this may have external linkage.
namespace tobi {
namespace {

#if defined(__AVX512BW__)
inline constexpr int kLanes = 16;
#define TOBI_X86(name) _mm512_##name
using Register = __m512i;
#elif defined(__AVX2__)
inline constexpr int kLanes = 8;
#define TOBI_X86(name) _mm256_##name
using Register = __m256i;
#else
inline constexpr int kLanes = 4;
#endif

// A span is the channels that are rounded and stored together.
inline constexpr int kSpanVectors = kLanes == 16 ? 1 : 2;
inline constexpr int kSpanChannels = kSpanVectors * kLanes;

using Sums [[gnu::vector_size(4 * kLanes)]] = std::uint32_t;
using Ints [[gnu::vector_size(4 * kLanes)]] = std::int32_t;
using Floats [[gnu::vector_size(4 * kLanes)]] = float;
using Words [[gnu::vector_size(2 * kSpanChannels)]] = std::uint16_t;
using SignedWords [[gnu::vector_size(2 * kSpanChannels)]] = std::int16_t;
using WordPairs [[gnu::vector_size(4 * kLanes)]] = std::uint16_t;
using Bytes [[gnu::vector_size(kSpanChannels)]] = std::uint8_t;
using SumSpan = std::array<Sums, kSpanVectors>;
using FloatSpan = std::array<Floats, kSpanVectors>;

template <typename Vector>
Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof(vector));
  return vector;
}

template <typename Vector>
void store(void* to, Vector vector) {
  std::memcpy(to, &vector, sizeof(vector));
}

// The same 32 bits in every lane.
inline Sums broadcast(const void* from) {
  return Sums{} + load<std::uint32_t>(from);
}

inline Floats to_floats(Sums sums) {
  return __builtin_convertvector(reinterpret_cast<Ints>(sums), Floats);
}

template <typename Vector, typename Limit>
Vector at_most(Vector values, Limit largest) {
  const Vector limits = Vector{} + largest;
  return values < limits ? values : limits;
}

template <typename Vector, typename Limit>
Vector clamped(Vector values, Limit largest) {
  return at_most(values > Vector{} ? values : Vector{}, largest);
}

// Of signed words.
inline FloatSpan widened(Words words) {
#if defined(__AVX512BW__)
  const auto all = reinterpret_cast<__m256i>(words);
  return {to_floats(reinterpret_cast<Sums>(_mm512_maskz_cvtepi16_epi32(0xFFFF, all)))};
#elif defined(__AVX2__)
  const auto all = reinterpret_cast<__m256i>(words);
  return {_mm256_cvtepi32_ps(_mm256_cvtepi16_epi32(_mm256_castsi256_si128(all))),
          _mm256_cvtepi32_ps(_mm256_cvtepi16_epi32(_mm256_extracti128_si256(all, 1)))};
#elif defined(TOBI_NEON)
  const auto all = reinterpret_cast<int16x8_t>(words);
  return {vcvtq_f32_s32(vmovl_s16(vget_low_s16(all))), vcvtq_f32_s32(vmovl_high_s16(all))};
#elif defined(TOBI_WASM)
  const auto all = reinterpret_cast<v128_t>(words);
  return {to_floats(reinterpret_cast<Sums>(wasm_i32x4_extend_low_i16x8(all))),
          to_floats(reinterpret_cast<Sums>(wasm_i32x4_extend_high_i16x8(all)))};
#else
  const auto all = reinterpret_cast<SignedWords>(words);
  return {__builtin_convertvector(Ints{all[0], all[1], all[2], all[3]}, Floats),
          __builtin_convertvector(Ints{all[4], all[5], all[6], all[7]}, Floats)};
#endif
}

// To the nearest, ties to even.
inline Sums to_sums(Floats values) {
#if defined(__AVX512BW__)
  // GCC 12 warns without the mask.
  return reinterpret_cast<Sums>(_mm512_maskz_cvtps_epi32(0xFFFF, values));
#elif defined(__AVX2__)
  return reinterpret_cast<Sums>(_mm256_cvtps_epi32(values));
#elif defined(__SSE2__)
  return reinterpret_cast<Sums>(_mm_cvtps_epi32(values));
#elif defined(TOBI_NEON)
  return reinterpret_cast<Sums>(vcvtnq_s32_f32(values));
#else
  // The sum has no bits left for a fraction. WebAssembly's own conversion is slow on x86.
  const Floats offset = Floats{} + 0x1.8p23F;
  return reinterpret_cast<Sums>(values + offset) - reinterpret_cast<Sums>(offset);
#endif
}

// To signed words, with saturation.
inline Words narrowed(const SumSpan& sums) {
#if defined(__AVX512BW__)
  return reinterpret_cast<Words>(
      _mm512_maskz_cvtsepi32_epi16(0xFFFF, reinterpret_cast<__m512i>(sums[0])));
#elif defined(__AVX2__)
  return reinterpret_cast<Words>(_mm256_permute4x64_epi64(
      _mm256_packs_epi32(reinterpret_cast<__m256i>(sums[0]), reinterpret_cast<__m256i>(sums[1])),
      0xD8));
#elif defined(__SSE2__)
  return reinterpret_cast<Words>(
      _mm_packs_epi32(reinterpret_cast<__m128i>(sums[0]), reinterpret_cast<__m128i>(sums[1])));
#elif defined(TOBI_NEON)
  return reinterpret_cast<Words>(vqmovn_high_s32(vqmovn_s32(reinterpret_cast<int32x4_t>(sums[0])),
                                                 reinterpret_cast<int32x4_t>(sums[1])));
#elif defined(TOBI_WASM)
  return reinterpret_cast<Words>(wasm_i16x8_narrow_i32x4(reinterpret_cast<v128_t>(sums[0]),
                                                         reinterpret_cast<v128_t>(sums[1])));
#else
  Words words;
  for (int i = 0; i < kSpanChannels; ++i) {
    words[i] = std::clamp<int>(sums[i / kLanes][i % kLanes], INT16_MIN, INT16_MAX);
  }
  return words;
#endif
}

inline Words shifted_down(Words words, int bits) {
  return reinterpret_cast<Words>(reinterpret_cast<SignedWords>(words) >> bits);
}

// Of values that have their bias.
inline Words activate(Words values) {
  const SignedWords steps = reinterpret_cast<SignedWords>(values) >> kFractionBits;
  return reinterpret_cast<Words>(clamped(steps, std::int16_t{kLargestActivation}));
}

inline Bytes activate_to_bytes(Words values) {
#if defined(__AVX2__) && !defined(__AVX512BW__)
  const auto all = reinterpret_cast<__m256i>(shifted_down(values, kFractionBits));
  const __m128i bytes =
      _mm_packs_epi16(_mm256_castsi256_si128(all), _mm256_extracti128_si256(all, 1));
  return reinterpret_cast<Bytes>(_mm_max_epi8(bytes, __m128i{}));
#elif defined(TOBI_WASM)
  const auto all = reinterpret_cast<v128_t>(activate(values));
  const v128_t twice = wasm_u8x16_narrow_i16x8(all, all);
  return load<Bytes>(&twice);
#else
  return __builtin_convertvector(activate(values), Bytes);
#endif
}

// `vector(i)` gives each of a span's vectors.
template <typename Make>
[[gnu::always_inline]] inline auto span_of(Make vector) {
  std::array<decltype(vector(0)), kSpanVectors> span;
  for (int i = 0; i < kSpanVectors; ++i) {
    span[i] = vector(i);
  }
  return span;
}

}  // namespace
}  // namespace tobi
