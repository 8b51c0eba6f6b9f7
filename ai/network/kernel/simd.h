#pragma once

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
using Bytes [[gnu::vector_size(kSpanChannels)]] = std::uint8_t;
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

// Added to a small positive float, it leaves the rounded value in the lowest bits.
inline constexpr float kNoFraction = 0x1p23F;

// Rounds to activations, ties to even.
inline Words activate(const FloatSpan& values) {
#if defined(__AVX512BW__)
  const __m256i words = _mm512_maskz_cvtsepi32_epi16(
      0xFFFF, _mm512_maskz_cvtps_epi32(0xFFFF, values[0]));  // GCC 12 warns without the masks.
#elif defined(__AVX2__)
  const __m256i words = _mm256_permute4x64_epi64(
      _mm256_packs_epi32(_mm256_cvtps_epi32(values[0]), _mm256_cvtps_epi32(values[1])), 0xD8);
#elif defined(__SSE2__)
  const __m128i words = _mm_packs_epi32(_mm_cvtps_epi32(values[0]), _mm_cvtps_epi32(values[1]));
#elif defined(TOBI_NEON)
  const int16x8_t words =
      vqmovn_high_s32(vqmovn_s32(vcvtnq_s32_f32(values[0])), vcvtnq_s32_f32(values[1]));
#elif defined(TOBI_WASM)
  // Its own conversion to integers takes x86 many instructions.
  const auto rounded = [](Floats floats) {
    const Floats offset = Floats{} + kNoFraction;
    const auto positive =
        reinterpret_cast<Floats>(wasm_f32x4_pmax(reinterpret_cast<v128_t>(floats), v128_t{}));
    return reinterpret_cast<v128_t>(positive + offset) - reinterpret_cast<v128_t>(offset);
  };
  const v128_t words = wasm_i16x8_narrow_i32x4(rounded(values[0]), rounded(values[1]));
#else
  SignedWords words;
  for (int i = 0; i < kSpanVectors; ++i) {
    const auto bits =
        reinterpret_cast<Ints>(clamped(values[i], float{kLargestActivation}) + kNoFraction);
    for (int lane = 0; lane < kLanes; ++lane) {
      words[i * kLanes + lane] = static_cast<std::int16_t>(bits[lane]);
    }
  }
#endif
  return reinterpret_cast<Words>(
      clamped(reinterpret_cast<SignedWords>(words), std::int16_t{kLargestActivation}));
}

inline Bytes to_bytes(Words words) {
#if defined(__AVX2__) && !defined(__AVX512BW__)
  const auto all = reinterpret_cast<__m256i>(words);
  return reinterpret_cast<Bytes>(
      _mm_packus_epi16(_mm256_castsi256_si128(all), _mm256_extracti128_si256(all, 1)));
#elif defined(TOBI_WASM)
  const auto all = reinterpret_cast<v128_t>(words);
  const v128_t twice = wasm_u8x16_narrow_i16x8(all, all);
  return load<Bytes>(&twice);
#else
  return __builtin_convertvector(words, Bytes);
#endif
}

// `value(channel)` gives the vector that starts at that channel.
template <typename Value>
[[gnu::always_inline]] inline FloatSpan span_at(int first_channel, Value value) {
  FloatSpan span;
  for (int i = 0; i < kSpanVectors; ++i) {
    span[i] = value(first_channel + i * kLanes);
  }
  return span;
}

}  // namespace
}  // namespace tobi
