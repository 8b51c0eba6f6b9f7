#pragma once

#include "ai/network/kernel/multiply_add.h"

// Matrix products, a few rows and a few vectors of outputs at a time, in registers.
namespace tobi {
namespace {

// As many as the registers hold.
template <int Outputs>
constexpr int kVectorsAtOnce = kLanes == 16 && Outputs % 48 == 0 ? 3 : 2;
inline constexpr int kWordRowsAtOnce = 5;

template <int Rows, int Outputs, typename Sum = Sums>
using SumTile = std::array<std::array<Sum, kVectorsAtOnce<Outputs>>, Rows>;

// The sums of some rows, for the vectors from `output` on. To fetch ahead is to fetch the same part
// of the next matrix.
template <int Rows, bool FetchesAhead, int Inputs, int Outputs>
[[gnu::always_inline]] inline auto word_tile(
    const PackedMatrix<std::int16_t, Inputs, Outputs>& matrix,
    const std::array<std::int16_t, std::size_t{Inputs}>* rows, int output) {
  constexpr int kVectors = kVectorsAtOnce<Outputs>;
  SumTile<Rows, Outputs, WordSums> sums{};
  // With pointers that step, WebAssembly's loads get constant offsets.
  const std::int16_t* weights = &matrix.weights[2 * output];
  const char* pairs = reinterpret_cast<const char*>(rows);
  const char* const end = pairs + sizeof(*rows);
#if defined(TOBI_WASM)
#pragma GCC unroll 1  // V8 would hoist the loads, and spill the sums.
#else
#pragma GCC unroll 4
#endif
  for (; pairs != end; pairs += 4, weights += 2 * Outputs) {
    for (int line = 0; FetchesAhead && line < 4 * kVectors * kLanes; line += 64) {
      __builtin_prefetch(reinterpret_cast<const char*>(weights) + sizeof(matrix) + line);
    }
#pragma GCC unroll 8
    for (int row = 0; row < Rows; ++row) {
      const Sums activations = broadcast(pairs + row * sizeof(*rows));
      for (int i = 0; i < kVectors; ++i) {
        sums[row][i] =
            add_word_products(sums[row][i], activations, load<Sums>(weights + 2 * i * kLanes));
      }
    }
  }
  return sums;
}

template <int Inputs>
using ByteRow = std::array<std::uint8_t, std::size_t{Inputs}>;

#if defined(TOBI_WIDENS_BYTES)

inline constexpr int kByteRowsAtOnce = kWordRowsAtOnce;

// Multiplies bytes as words. Each is widened once, and used many times.
template <int Inputs, int Outputs>
class ByteProduct {
 public:
  explicit ByteProduct(const PackedMatrix<std::int8_t, Inputs, Outputs>& bytes) {
    for (int input = 0; input < Inputs; input += 4) {
      for (int output = 0; output < Outputs; output += kLanes) {
        const auto quads = load<Words>(&bytes.weights[input * Outputs + 4 * output]);
        store(&matrix_.at(output, input / 2), reinterpret_cast<SignedWords>(quads << 8) >> 8);
        store(&matrix_.at(output, (Inputs + input) / 2), reinterpret_cast<SignedWords>(quads) >> 8);
      }
    }
  }

  void take(const ByteRow<Inputs>* rows) {
    for (int row = 0; row < kByteRowsAtOnce; ++row) {
      for (int input = 0; input < Inputs; input += sizeof(Words)) {
        const auto quads = load<Words>(&rows[row][input]);
        store(&rows_[row][input / 2], quads & 0xFF);
        store(&rows_[row][(Inputs + input) / 2], quads >> 8);
      }
    }
  }

  [[gnu::always_inline]] auto tile(int output) const {
    return word_tile<kByteRowsAtOnce, false>(matrix_, rows_.data(), output);
  }

 private:
  // In both, the even inputs come first, and then the odd ones.
  PackedMatrix<std::int16_t, Inputs, Outputs> matrix_;
  std::array<std::array<std::int16_t, Inputs>, kByteRowsAtOnce> rows_;
};

#else

inline constexpr int kByteRowsAtOnce = kByteRun == 2 && kLanes == 8 ? 4 : 5;

template <int Inputs, int Outputs>
class ByteProduct {
 public:
  explicit ByteProduct(const PackedMatrix<std::int8_t, Inputs, Outputs>& matrix)
      : matrix_(matrix) {}

  void take(const ByteRow<Inputs>* rows) { rows_ = rows; }

  // The sums of the rows taken, for the vectors from `output` on.
  [[gnu::always_inline]] auto tile(int output) const {
    SumTile<kByteRowsAtOnce, Outputs> sums{};
#pragma GCC unroll 2
    for (int input = 0; input < Inputs; input += 4 * kByteRun) {
#pragma GCC unroll 8
      for (int row = 0; row < kByteRowsAtOnce; ++row) {
        std::array<Sums, kByteRun> activations;
        for (int run = 0; run < kByteRun; ++run) {
          activations[run] = broadcast(&rows_[row][input + 4 * run]);
        }
        for (int i = 0; i < kVectorsAtOnce<Outputs>; ++i) {
          std::array<Sums, kByteRun> weights;
          for (int run = 0; run < kByteRun; ++run) {
            weights[run] = load<Sums>(
                &matrix_.weights[(input + 4 * run) * Outputs + 4 * (output + i * kLanes)]);
          }
          sums[row][i] = add_byte_products(sums[row][i], activations.data(), weights.data());
        }
      }
    }
    return sums;
  }

 private:
  const PackedMatrix<std::int8_t, Inputs, Outputs>& matrix_;
  const ByteRow<Inputs>* rows_ = nullptr;
};

#endif

// Calls `use(row, channel, span)` with the sums of each span, as floats. The rows are rounded up to
// a multiple of kByteRowsAtOnce.
template <int Inputs, int Outputs, typename Use>
void multiply_bytes(const PackedMatrix<std::int8_t, Inputs, Outputs>& matrix,
                    const ByteRow<Inputs>* rows, int row_count, Use use) {
  constexpr int kOutputsAtOnce = kVectorsAtOnce<Outputs> * kLanes;
  ByteProduct<Inputs, Outputs> product(matrix);
  for (int first = 0; first < row_count; first += kByteRowsAtOnce) {
    product.take(rows + first);
#pragma GCC unroll 1
    for (int output = 0; output < Outputs; output += kOutputsAtOnce) {
      const auto sums = product.tile(output);
#pragma GCC unroll 8
      for (int row = 0; row < kByteRowsAtOnce; ++row) {
#pragma GCC unroll 4
        for (int span = 0; span < kOutputsAtOnce; span += kSpanChannels) {
          use(first + row, output + span,
              span_at(span, [&](int channel) { return to_floats(sums[row][channel / kLanes]); }));
        }
      }
    }
  }
}

using WordRow = std::array<std::int16_t, kInnerChannels>;
using SumRow = std::array<std::uint32_t, kInnerChannels>;

// The transformed weights outgrow the core's own caches, so the next matrix is fetched meanwhile.
template <int Rows, bool FetchesAhead>
void multiply_word_rows(const InnerMatrix& matrix, const WordRow* rows, SumRow* results) {
  constexpr int kVectors = kVectorsAtOnce<kInnerChannels>;
#pragma GCC unroll 1
  for (int output = 0; output < kInnerChannels; output += kVectors * kLanes) {
    const auto sums = word_tile<Rows, FetchesAhead>(matrix, rows, output);
#pragma GCC unroll 8
    for (int row = 0; row < Rows; ++row) {
      for (int i = 0; i < kVectors; ++i) {
        store(&results[row][output + i * kLanes], total(sums[row][i]));
      }
    }
  }
}

inline void multiply_words(const InnerMatrix& matrix, const WordRow* rows, int row_count,
                           SumRow* results) {
  int first = 0;
  const auto take = [&]<int Rows, bool FetchesAhead>() {
    multiply_word_rows<Rows, FetchesAhead>(matrix, rows + first, results + first);
    first += Rows;
  };
  if (row_count >= kWordRowsAtOnce) {
    take.operator()<kWordRowsAtOnce, true>();
  }
  // The number of rows is a square, so 0, 1 or 4 are left over.
  while (row_count - first >= kWordRowsAtOnce) {
    take.operator()<kWordRowsAtOnce, false>();
  }
  if (row_count - first == 4) {
    take.operator()<4, false>();
  }
  while (first < row_count) {
    take.operator()<1, false>();
  }
}

}  // namespace
}  // namespace tobi
