#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "ai/network/network.h"

#if defined(__SSE2__)
#include <immintrin.h>
#endif

// The few operations in which the kernels differ, chosen by the compiler's flags. Each kernel has
// its own copy, so none of this may have external linkage.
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

#if defined(TOBI_X86)

inline Register native(Sums sums) {
  return reinterpret_cast<Register>(sums);
}

inline Sums word_products(Sums a, Sums b) {
  return reinterpret_cast<Sums>(TOBI_X86(madd_epi16)(native(a), native(b)));
}

#elif defined(__SSE2__)

inline Sums word_products(Sums a, Sums b) {
  return reinterpret_cast<Sums>(
      _mm_madd_epi16(reinterpret_cast<__m128i>(a), reinterpret_cast<__m128i>(b)));
}

#else

inline Sums word_products(Sums a, Sums b) {
  const auto high = [](Sums words) { return reinterpret_cast<Ints>(words) >> 16; };
  return reinterpret_cast<Sums>(high(a << 16) * high(b << 16) + high(a) * high(b));
}

#endif

// add_word_products adds to each lane the products of its two signed 16-bit parts.
//
// add_byte_products does so for four activations and weights in each of kByteRun vectors.
// fastest_products is the instruction that sets the core's peak, which does kFastestInLane of them.

#if defined(__AVX512VNNI__) || defined(__AVXVNNI__)

#if defined(__AVX512VNNI__)
#define TOBI_VNNI(name) _mm512_##name##_epi32
#else
#define TOBI_VNNI(name) _mm256_##name##_avx_epi32
#endif

inline constexpr int kByteRun = 1;
inline constexpr int kFastestInLane = 4;

inline Sums add_word_products(Sums sums, Sums a, Sums b) {
  return reinterpret_cast<Sums>(TOBI_VNNI(dpwssd)(native(sums), native(a), native(b)));
}

inline Sums add_byte_products(Sums sums, const Sums* activations, const Sums* weights) {
  return reinterpret_cast<Sums>(
      TOBI_VNNI(dpbusd)(native(sums), native(*activations), native(*weights)));
}

inline Sums fastest_products(Sums a, Sums b) {
  return add_byte_products(a, &b, &b);
}

#else

inline Sums add_word_products(Sums sums, Sums a, Sums b) {
  return sums + word_products(a, b);
}

#if defined(TOBI_X86)

inline constexpr int kByteRun = 2;
inline constexpr int kFastestInLane = 4;

inline Sums fastest_products(Sums a, Sums b) {
  return reinterpret_cast<Sums>(TOBI_X86(maddubs_epi16)(native(a), native(b)));
}

// Two vectors' products are added in 16 bits, and widened together.
inline Sums add_byte_products(Sums sums, const Sums* activations, const Sums* weights) {
  const Register pairs = TOBI_X86(add_epi16)(native(fastest_products(activations[0], weights[0])),
                                             native(fastest_products(activations[1], weights[1])));
  return add_word_products(sums, reinterpret_cast<Sums>(pairs), Sums{} + 0x10001U);
}

#else

inline constexpr int kByteRun = 1;
inline constexpr int kFastestInLane = 2;

inline Sums fastest_products(Sums a, Sums b) {
  return word_products(a, b);
}

// As words: first the even bytes, then the odd ones.
inline Sums add_byte_products(Sums sums, const Sums* activations, const Sums* weights) {
  const auto as_words = [](Sums bytes, int shift) {
    const auto high = reinterpret_cast<SignedWords>(reinterpret_cast<Words>(bytes) << shift);
    return reinterpret_cast<Sums>(high >> 8);
  };
  return sums + word_products(as_words(*activations, 8), as_words(*weights, 8)) +
         word_products(as_words(*activations, 0), as_words(*weights, 0));
}

#endif
#endif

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
#else
  const auto all = reinterpret_cast<SignedWords>(words);
  return {__builtin_convertvector(Ints{all[0], all[1], all[2], all[3]}, Floats),
          __builtin_convertvector(Ints{all[4], all[5], all[6], all[7]}, Floats)};
#endif
}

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
#else
  constexpr float kNoFraction = 0x1p23F;  // The sum's lowest bits are the rounded value.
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
