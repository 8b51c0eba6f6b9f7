#pragma once

// For `scripts/release-check libcxx`. On macOS the 64-bit integers are `long long`, and so differ
// from `ptrdiff_t` and `size_t`. This takes the place of glibc's definitions.
#define _BITS_STDINT_INTN_H
#define _BITS_STDINT_UINTN_H

using int8_t = signed char;
using int16_t = short;
using int32_t = int;
using int64_t = long long;
using uint8_t = unsigned char;
using uint16_t = unsigned short;
using uint32_t = unsigned;
using uint64_t = unsigned long long;
