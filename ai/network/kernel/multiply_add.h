#pragma once

#include "ai/network/kernel/simd.h"

// Each kernel's multiply-add instructions.
//
// add_word_products adds to each lane the products of its two signed 16-bit parts. `total` gives
// the lanes of such sums.
//
// add_byte_products does so for four activations and weights in each of kByteRun vectors. A kernel
// that lacks it defines TOBI_WIDENS_BYTES, or TOBI_SUMS_BYTES_IN_WORDS if its fastest_products adds
// each two such products in 16 bits.
//
// fastest_products is the instruction that sets the core's peak, which does kFastestInLane of them.
namespace tobi {
namespace {

#if defined(TOBI_NEON)

// NEON adds no neighbours as it multiplies, so a lane's two parts are summed apart until the end.
using WordSums = std::array<int32x4_t, 2>;

inline WordSums add_word_products(WordSums sums, Sums a, Sums b) {
  const auto left = reinterpret_cast<int16x8_t>(a);
  const auto right = reinterpret_cast<int16x8_t>(b);
  return {vmlal_s16(sums[0], vget_low_s16(left), vget_low_s16(right)),
          vmlal_high_s16(sums[1], left, right)};
}

inline Sums total(WordSums sums) {
  return reinterpret_cast<Sums>(vpaddq_s32(sums[0], sums[1]));
}

// Activations fit a signed byte too.
inline int8x16_t as_bytes(Sums sums) {
  return reinterpret_cast<int8x16_t>(sums);
}

#if defined(__ARM_FEATURE_DOTPROD)

inline constexpr int kByteRun = 1;
inline constexpr int kFastestInLane = 4;

inline Sums add_byte_products(Sums sums, const Sums* activations, const Sums* weights) {
  return reinterpret_cast<Sums>(
      vdotq_s32(reinterpret_cast<int32x4_t>(sums), as_bytes(*activations), as_bytes(*weights)));
}

inline Sums fastest_products(Sums a, Sums b) {
  return add_byte_products(a, &b, &b);
}

#else

inline constexpr int kByteRun = 2;
inline constexpr int kFastestInLane = 2;

// Two vectors' products are added in 16 bits, and widened together.
inline Sums add_byte_products(Sums sums, const Sums* activations, const Sums* weights) {
  const auto lower = [](Sums bytes) { return vget_low_s8(as_bytes(bytes)); };
  const int16x8_t low = vmlal_s8(vmull_s8(lower(activations[0]), lower(weights[0])),
                                 lower(activations[1]), lower(weights[1]));
  const int16x8_t high =
      vmlal_high_s8(vmull_high_s8(as_bytes(activations[0]), as_bytes(weights[0])),
                    as_bytes(activations[1]), as_bytes(weights[1]));
  return reinterpret_cast<Sums>(
      vpadalq_s16(reinterpret_cast<int32x4_t>(sums), vpaddq_s16(low, high)));
}

inline Sums fastest_products(Sums a, Sums b) {
  return reinterpret_cast<Sums>(vmull_high_s8(as_bytes(a), as_bytes(b)));
}

#endif
#else

using WordSums = Sums;

inline Sums total(Sums sums) {
  return sums;
}

#if defined(TOBI_X86)

inline Register native(Sums sums) {
  return reinterpret_cast<Register>(sums);
}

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

#define TOBI_SUMS_BYTES_IN_WORDS
inline constexpr int kFastestInLane = 4;

inline Sums add_word_products(Sums sums, Sums a, Sums b) {
  return sums + reinterpret_cast<Sums>(TOBI_X86(madd_epi16)(native(a), native(b)));
}

inline Sums fastest_products(Sums a, Sums b) {
  return reinterpret_cast<Sums>(TOBI_X86(maddubs_epi16)(native(a), native(b)));
}

#endif
#else

#define TOBI_WIDENS_BYTES
inline constexpr int kFastestInLane = 2;

inline Sums fastest_products(Sums a, Sums b) {
#if defined(__SSE2__)
  return reinterpret_cast<Sums>(
      _mm_madd_epi16(reinterpret_cast<__m128i>(a), reinterpret_cast<__m128i>(b)));
#elif defined(TOBI_WASM)
  return reinterpret_cast<Sums>(
      wasm_i32x4_dot_i16x8(reinterpret_cast<v128_t>(a), reinterpret_cast<v128_t>(b)));
#else
  const auto high = [](Sums words) { return reinterpret_cast<Ints>(words) >> 16; };
  return reinterpret_cast<Sums>(high(a << 16) * high(b << 16) + high(a) * high(b));
#endif
}

inline Sums add_word_products(Sums sums, Sums a, Sums b) {
  return sums + fastest_products(a, b);
}

#endif
#endif

}  // namespace
}  // namespace tobi
