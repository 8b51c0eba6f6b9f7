#pragma once

// Debian's Emscripten has libc++ 13, which lacks these parts of C++20. Every file of the page's
// build starts with this one.

#include <version>

#if !defined(__cpp_lib_ranges)
#include <range/v3/algorithm.hpp>

namespace std::ranges {
using namespace ::ranges::cpp20;
}  // namespace std::ranges
#endif

#if !defined(__cpp_lib_bit_cast)
namespace std {
template <typename To, typename From>
constexpr To bit_cast(const From& from) noexcept {
  return __builtin_bit_cast(To, from);
}
}  // namespace std
#endif
