#pragma once

#include <type_traits>

#include "rules/board/vertex.h"

// For explicit instantiations. A sanitized build is slow to compile, and makes do with two.
#if defined(TOBI_SANITIZED)
#define TOBI_FOR_EACH_SIZE_CLASS(USE) USE(9) USE(kMaxBoardSize)
#else
#define TOBI_FOR_EACH_SIZE_CLASS(USE) USE(9) USE(13) USE(19) USE(kMaxBoardSize)
#endif

namespace tobi {

// Calls `use` with the smallest size class that holds the board, as an integral constant, so that
// small boards do not pay for large ones:
//   with_size_class(size, [&](auto n) { Board<n()> board(size); ... });
template <typename Use>
constexpr decltype(auto) with_size_class(int size, Use use) {
  if (size <= 9) {
    return use(std::integral_constant<int, 9>{});
  }
#if !defined(TOBI_SANITIZED)
  if (size <= 13) {
    return use(std::integral_constant<int, 13>{});
  }
  if (size <= 19) {
    return use(std::integral_constant<int, 19>{});
  }
#endif
  return use(std::integral_constant<int, kMaxBoardSize>{});
}

}  // namespace tobi
