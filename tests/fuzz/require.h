#pragma once

#include <cstdlib>
#include <iostream>

namespace tobi {

// The fuzzer reports the input that makes it abort.
inline void require_that(bool holds, const char* promise) {
  if (!holds) {
    std::cerr << "Not true: " << promise << '\n';
    std::abort();
  }
}

}  // namespace tobi
