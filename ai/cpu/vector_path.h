#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tobi {

// The instructions that the hot code may use, slowest first for each kind of CPU. Only the network
// has code of its own for those after kAvx2.
enum class VectorPath : std::uint8_t {
  kPlain,
  kAvx2,
  kAvx512,
  kAvxVnni,
  kAvx512Vnni,
  kNeon,
  kNeonDot,
  kWasm,
};

std::string_view to_string(VectorPath path);

// Those that this CPU has, slowest first.
std::vector<VectorPath> supported_vector_paths();

// The best that the CPU has, unless TOBI_VECTOR_PATH in the environment names a lesser one.
VectorPath detect_vector_path();

inline VectorPath vector_path() {
  static const VectorPath path = detect_vector_path();
  return path;
}

// Under a sanitizer, so much inlining would take minutes to compile.
#if defined(TOBI_SANITIZED)
#define TOBI_INLINE_ALL
#else
#define TOBI_INLINE_ALL gnu::flatten
#endif

#if defined(__x86_64__)
template <typename Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::noinline, TOBI_INLINE_ALL]] auto run_with_avx2(
    Work&& work) {
  return work();
}
#endif

template <typename Work>
[[gnu::noinline]] auto run_plain(Work& work) {
  return work();
}

// Runs `work`, and all that it can inline, compiled for AVX2 if this CPU has it.
// Both paths come from the same source, so they give the same results. Neither is inlined, or
// vectorised code that reaches this call would get a copy of both.
template <typename Work>
auto vectorised(Work work) {
#if defined(__x86_64__)
  if (vector_path() != VectorPath::kPlain) {
    return run_with_avx2(work);
  }
#endif
  return run_plain(work);
}

}  // namespace tobi
