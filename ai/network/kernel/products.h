#pragma once

#include "ai/network/kernel/multiply_add.h"
#include "ai/network/kernel/winograd.h"

// Matrix products, a few rows and a few vectors of outputs at a time, in registers.
namespace tobi {
namespace {

// As many as the registers hold.
template <int Outputs>
constexpr int kVectorsAtOnce = kLanes < 16         ? 2
                               : Outputs % 48 == 0 ? 3
                               : Outputs % 32 == 0 ? 2
                                                   : 1;
inline constexpr int kRowsAtOnce = 5;

template <int Rows, int Outputs, typename Sum = Sums>
using SumTile = std::array<std::array<Sum, kVectorsAtOnce<Outputs>>, Rows>;

// The sums of some rows, for the vectors from `output` on.
template <int Rows, int Inputs, int Outputs>
[[gnu::always_inline]] inline auto word_tile(
    const PackedMatrix<std::int16_t, Inputs, Outputs>& matrix,
    const std::array<std::int16_t, std::size_t{Inputs}>* rows, int output) {
  constexpr int kVectors = kVectorsAtOnce<Outputs>;
  SumTile<Rows, Outputs, WordSums> sums{};
  // With pointers that step, WebAssembly's loads get constant offsets.
  const std::int16_t* weights = &matrix.weights[2 * output];
  const char* pairs = reinterpret_cast<const char*>(rows);
  const auto add_pair = [&] {
#pragma GCC unroll 8
    for (int row = 0; row < Rows; ++row) {
      const Sums activations = broadcast(pairs + row * sizeof(*rows));
      for (int i = 0; i < kVectors; ++i) {
        sums[row][i] =
            add_word_products(sums[row][i], activations, load<Sums>(weights + 2 * i * kLanes));
      }
    }
    pairs += 4;
    weights += 2 * Outputs;
  };
  add_pair();         // Apart, since it has nothing to add to.
#pragma GCC unroll 1  // Unrolled it is no faster, and V8 would spill the sums.
  for (int input = 2; input < Inputs; input += 2) {
    add_pair();
  }
  return sums;
}

template <int Inputs>
using ByteRow = std::array<std::uint8_t, std::size_t{Inputs}>;

#if defined(TOBI_SUMS_BYTES_IN_WORDS)

// Each kind of ByteProduct gives the scaled sums of the rows that it has taken, for the vectors
// from `output` on.
template <int Inputs, int Outputs>
class ByteProduct {
 public:
  explicit ByteProduct(const Projection<Inputs, Outputs>& layer) : layer_(layer) {}

  void take(const ByteRow<Inputs>* rows) { rows_ = rows; }

  [[gnu::always_inline]] auto tile(int output) const {
    SumTile<kRowsAtOnce, Outputs> totals{};
#pragma GCC unroll 8
    for (int run = 0; run < Inputs / kRun; ++run) {
      const auto sums = sum_run(run, output);
#pragma GCC unroll 8
      for (int row = 0; row < kRowsAtOnce; ++row) {
        for (int i = 0; i < kVectors; ++i) {
          totals[row][i] = add_word_products(totals[row][i], reinterpret_cast<Sums>(sums[row][i]),
                                             load<Sums>(&layer_.scale[2 * (output + i * kLanes)]));
        }
      }
    }
    return totals;
  }

 private:
  static constexpr int kRun = Projection<Inputs, Outputs>::kRun;
  static constexpr int kVectors = kVectorsAtOnce<Outputs>;

  [[gnu::always_inline]] auto sum_run(int run, int output) const {
    std::array<std::array<WordPairs, kVectors>, kRowsAtOnce> sums;
#pragma GCC unroll 8
    for (int row = 0; row < kRowsAtOnce; ++row) {
      for (int i = 0; i < kVectors; ++i) {
        sums[row][i] = load<WordPairs>(&layer_.offsets[run][2 * (output + i * kLanes)]);
      }
    }
    const std::int8_t* weights = &layer_.matrix.weights[run * kRun * Outputs + 4 * output];
#pragma GCC unroll 2
    for (int input = run * kRun; input < (run + 1) * kRun; input += 4, weights += 4 * Outputs) {
#pragma GCC unroll 8
      for (int row = 0; row < kRowsAtOnce; ++row) {
        const Sums activations = broadcast(&rows_[row][input]);
        for (int i = 0; i < kVectors; ++i) {
          sums[row][i] += reinterpret_cast<WordPairs>(
              fastest_products(activations, load<Sums>(weights + 4 * i * kLanes)));
        }
      }
    }
    return sums;
  }

  const Projection<Inputs, Outputs>& layer_;
  const ByteRow<Inputs>* rows_ = nullptr;
};

#else

template <int Inputs, int Outputs, typename Tile>
[[gnu::always_inline]] inline auto scaled(const Tile& sums,
                                          const Projection<Inputs, Outputs>& layer, int output) {
  SumTile<kRowsAtOnce, Outputs> results;
  for (int i = 0; i < kVectorsAtOnce<Outputs>; ++i) {
    const int place = 2 * (output + i * kLanes);
    WordSums offsets{};
    for (const auto& run : layer.offsets) {
      offsets = add_word_products(offsets, load<Sums>(&run[place]), Sums{} + 0x10001U);
    }
    const Sums scale = load<Sums>(&layer.scale[place]) >> 16;
#pragma GCC unroll 8
    for (int row = 0; row < kRowsAtOnce; ++row) {
      results[row][i] = (sums[row][i] + total(offsets)) * scale;
    }
  }
  return results;
}

#if defined(TOBI_WIDENS_BYTES)

// Multiplies bytes as words. Each is widened once, and used many times.
template <int Inputs, int Outputs>
class ByteProduct {
 public:
  explicit ByteProduct(const Projection<Inputs, Outputs>& layer) : layer_(layer) {
    for (int input = 0; input < Inputs; input += 4) {
      for (int output = 0; output < Outputs; output += kLanes) {
        const auto quads = load<Words>(&layer.matrix.weights[input * Outputs + 4 * output]);
        store(&matrix_.at(output, input / 2), reinterpret_cast<SignedWords>(quads << 8) >> 8);
        store(&matrix_.at(output, (Inputs + input) / 2), reinterpret_cast<SignedWords>(quads) >> 8);
      }
    }
  }

  void take(const ByteRow<Inputs>* rows) {
    for (int row = 0; row < kRowsAtOnce; ++row) {
      for (int input = 0; input < Inputs; input += sizeof(Words)) {
        const auto quads = load<Words>(&rows[row][input]);
        store(&rows_[row][input / 2], quads & 0xFF);
        store(&rows_[row][(Inputs + input) / 2], quads >> 8);
      }
    }
  }

  [[gnu::always_inline]] auto tile(int output) const {
    return scaled(word_tile<kRowsAtOnce>(matrix_, rows_.data(), output), layer_, output);
  }

 private:
  const Projection<Inputs, Outputs>& layer_;
  // In both, the even inputs come first, and then the odd ones.
  PackedMatrix<std::int16_t, Inputs, Outputs> matrix_;
  std::array<std::array<std::int16_t, Inputs>, kRowsAtOnce> rows_;
};

#else

template <int Inputs, int Outputs>
class ByteProduct {
 public:
  explicit ByteProduct(const Projection<Inputs, Outputs>& layer) : layer_(layer) {}

  void take(const ByteRow<Inputs>* rows) { rows_ = rows; }

  [[gnu::always_inline]] auto tile(int output) const {
    SumTile<kRowsAtOnce, Outputs> sums{};
#pragma GCC unroll 2
    for (int input = 0; input < Inputs; input += 4 * kByteRun) {
#pragma GCC unroll 8
      for (int row = 0; row < kRowsAtOnce; ++row) {
        std::array<Sums, kByteRun> activations;
        for (int run = 0; run < kByteRun; ++run) {
          activations[run] = broadcast(&rows_[row][input + 4 * run]);
        }
        for (int i = 0; i < kVectorsAtOnce<Outputs>; ++i) {
          std::array<Sums, kByteRun> weights;
          for (int run = 0; run < kByteRun; ++run) {
            weights[run] = load<Sums>(
                &layer_.matrix.weights[(input + 4 * run) * Outputs + 4 * (output + i * kLanes)]);
          }
          sums[row][i] = add_byte_products(sums[row][i], activations.data(), weights.data());
        }
      }
    }
    return scaled(sums, layer_, output);
  }

 private:
  const Projection<Inputs, Outputs>& layer_;
  const ByteRow<Inputs>* rows_ = nullptr;
};

#endif
#endif

// Calls `use(row, channel, span)` with the outputs before their bias. The rows are rounded up to
// a multiple of kRowsAtOnce.
template <int Inputs, int Outputs, typename Use>
void multiply_bytes(const Projection<Inputs, Outputs>& layer, const ByteRow<Inputs>* rows,
                    int row_count, Use use) {
  constexpr int kOutputsAtOnce = kVectorsAtOnce<Outputs> * kLanes;
  ByteProduct<Inputs, Outputs> product(layer);
  for (int first = 0; first < row_count; first += kRowsAtOnce) {
    product.take(rows + first);
#pragma GCC unroll 1
    for (int output = 0; output < Outputs; output += kOutputsAtOnce) {
      const auto sums = product.tile(output);
#pragma GCC unroll 8
      for (int row = 0; row < kRowsAtOnce; ++row) {
#pragma GCC unroll 4
        for (int span = 0; span < kOutputsAtOnce; span += kSpanChannels) {
          use(first + row, output + span, narrowed(span_of([&](int i) {
                return reinterpret_cast<Sums>(
                    reinterpret_cast<Ints>(sums[row][span / kLanes + i]) >> kScaleBits);
              })));
        }
      }
    }
  }
}

using WordRow = std::array<std::int16_t, kInnerChannels>;
using SumRow = std::array<std::uint32_t, kInnerChannels>;

// The transformed weights outgrow the core's own caches, so half a matrix is fetched meanwhile
// from `ahead`, unless that is null.
template <int Rows>
void multiply_word_rows(const InnerMatrix& matrix, const WordRow* rows, SumRow* results,
                        const char* ahead) {
  constexpr int kVectors = kVectorsAtOnce<kInnerChannels>;
#pragma GCC unroll 1
  for (int output = 0; output < kInnerChannels; output += kVectors * kLanes) {
    if (ahead != nullptr) {
#pragma GCC unroll 64
      for (int byte = 0; byte < kVectors * kLanes * kInnerChannels; byte += 64, ahead += 64) {
        __builtin_prefetch(ahead);
      }
    }
    const auto sums = word_tile<Rows>(matrix, rows, output);
#pragma GCC unroll 8
    for (int row = 0; row < Rows; ++row) {
      for (int i = 0; i < kVectors; ++i) {
        store(&results[row][output + i * kLanes], total(sums[row][i]));
      }
    }
  }
}

[[gnu::noinline]] inline void multiply_words(const InnerMatrix& matrix, const WordRow* rows,
                                             int row_count, SumRow* results) {
  const char* next = reinterpret_cast<const char*>(&matrix + 1);
  // In parts that are as equal as can be.
  for (int first = 0, part = 0, parts = tiles_across(row_count, kRowsAtOnce); parts > 0;
       --parts, ++part) {
    const auto take = [&]<int Rows>() {
      multiply_word_rows<Rows>(matrix, rows + first, results + first,
                               part < 2 ? next + part * sizeof(matrix) / 2 : nullptr);
      first += Rows;
    };
    const int left = row_count - first;
    if (left > 4 * parts) {
      take.operator()<5>();
    } else if (left > 3 * parts) {
      take.operator()<4>();
    } else if (left > 2 * parts) {
      take.operator()<3>();
    } else {
      left == 2 ? take.operator()<2>() : take.operator()<1>();
    }
  }
}

}  // namespace
}  // namespace tobi
