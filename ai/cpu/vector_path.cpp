#include "ai/cpu/vector_path.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace tobi {
namespace {

constexpr std::array<std::string_view, 3> kNames{"plain", "avx2", "vnni"};

VectorPath best_of_this_cpu() {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    const bool has_vnni = __builtin_cpu_supports("avx512vnni") &&
                          __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
    return has_vnni ? VectorPath::kVnni : VectorPath::kAvx2;
  }
#endif
  return VectorPath::kPlain;
}

}  // namespace

std::string_view to_string(VectorPath path) {
  return kNames[static_cast<std::size_t>(path)];
}

VectorPath detect_vector_path() {
  const char* wanted = std::getenv("TOBI_VECTOR_PATH");  // NOLINT(concurrency-mt-unsafe)
  const auto place =
      std::find(kNames.begin(), kNames.end(), wanted != nullptr ? wanted : "") - kNames.begin();
  return std::min(best_of_this_cpu(), static_cast<VectorPath>(place));
}

}  // namespace tobi
