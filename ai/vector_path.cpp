#include "ai/vector_path.h"

#include <cstdlib>

namespace tobi {

bool detect_avx2() {
#if defined(__x86_64__)
  const char* wanted = std::getenv("TOBI_VECTOR_PATH");  // NOLINT(concurrency-mt-unsafe)
  if (wanted != nullptr && std::string_view(wanted) == "plain") {
    return false;
  }
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
  return false;
#endif
}

}  // namespace tobi
