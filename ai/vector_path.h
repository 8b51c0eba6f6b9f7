#pragma once

#include <string_view>

namespace tobi {

// Whether the CPU has AVX2 and BMI2, and TOBI_VECTOR_PATH in the environment is not "plain".
bool detect_avx2();

inline bool uses_avx2() {
  static const bool available = detect_avx2();
  return available;
}

inline std::string_view vector_path_name() {
  return uses_avx2() ? "avx2" : "plain";
}

#if defined(__x86_64__)
template <typename Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto run_with_avx2(Work& work) {
  return work();
}
#endif

// Runs `work`, and all that it can inline, compiled for the best instructions that this CPU has.
// Both paths come from the same source, so they give the same results. Mark the calling function
// noinline if it can itself be reached from vectorised code, or both paths are copied there.
template <typename Work>
auto vectorised(Work work) {
#if defined(__x86_64__)
  if (uses_avx2()) {
    return run_with_avx2(work);
  }
#endif
  return work();
}

}  // namespace tobi
