#include "ai/cpu/vector_path.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#if defined(__x86_64__)
#include <cpuid.h>
#elif defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#elif defined(__aarch64__) && defined(__APPLE__)
#include <sys/sysctl.h>
#endif

namespace tobi {
namespace {

constexpr std::array<std::string_view, 8> kNames{"plain", "avx2", "avx512",   "avx-vnni",
                                                 "vnni",  "neon", "neon-dot", "wasm"};

#if defined(__x86_64__)
// Clang's __builtin_cpu_supports knows of it only from version 18.
bool has_avx_vnni() {
  unsigned features = 0;
  unsigned unused = 0;
  return __get_cpuid_count(7, 1, &features, &unused, &unused, &unused) != 0 &&
         (features & bit_AVXVNNI) != 0;
}
#elif defined(__aarch64__)
bool has_dot_product() {
#if defined(__linux__)
  return (getauxval(AT_HWCAP) & HWCAP_ASIMDDP) != 0;
#elif defined(__APPLE__)
  int has = 0;
  std::size_t size = sizeof(has);
  return sysctlbyname("hw.optional.arm.FEAT_DotProd", &has, &size, nullptr, 0) == 0 && has != 0;
#else
  return false;
#endif
}
#endif

}  // namespace

std::string_view to_string(VectorPath path) {
  return kNames[static_cast<std::size_t>(path)];
}

std::vector<VectorPath> supported_vector_paths() {
  std::vector paths{VectorPath::kPlain};
#if defined(__x86_64__)
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) {
    return paths;
  }
  paths.push_back(VectorPath::kAvx2);
  const bool has_avx512 = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
  if (has_avx512) {
    paths.push_back(VectorPath::kAvx512);
  }
  if (has_avx_vnni()) {
    paths.push_back(VectorPath::kAvxVnni);
  }
  if (has_avx512 && __builtin_cpu_supports("avx512vnni")) {
    paths.push_back(VectorPath::kAvx512Vnni);
  }
#elif defined(__aarch64__)
  paths.push_back(VectorPath::kNeon);
  if (has_dot_product()) {
    paths.push_back(VectorPath::kNeonDot);
  }
#elif defined(__wasm_simd128__)
  paths.push_back(VectorPath::kWasm);
#endif
  return paths;
}

VectorPath detect_vector_path() {
  const char* wanted = std::getenv("TOBI_VECTOR_PATH");  // NOLINT(concurrency-mt-unsafe)
  const auto limit = static_cast<VectorPath>(
      std::find(kNames.begin(), kNames.end(), wanted != nullptr ? wanted : "") - kNames.begin());
  const std::vector<VectorPath> paths = supported_vector_paths();
  return *(std::upper_bound(paths.begin(), paths.end(), limit) - 1);
}

}  // namespace tobi
