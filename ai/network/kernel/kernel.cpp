#include "ai/network/kernel/kernel.h"

#include <bit>

#include "ai/network/kernel/products.h"

// The build names the functions that this copy defines.
#if !defined(TOBI_KERNEL)
#define TOBI_KERNEL plain_kernel
#define TOBI_PEAK plain_peak
#endif

namespace tobi {
namespace {

template <int Outputs>
[[gnu::always_inline]] inline FloatSpan scaled(const FloatSpan& sums,
                                               const std::array<float, Outputs>& scale,
                                               const std::array<float, Outputs>& bias, int first) {
  return span_at(first, [&](int channel) {
    return sums[(channel - first) / kLanes] * load<Floats>(&scale[channel]) +
           load<Floats>(&bias[channel]);
  });
}

class ForwardPass {
 public:
  ForwardPass(const Network& network, const NetworkInputs& inputs, Workspace& memory)
      : network_(network),
        inputs_(inputs),
        memory_(memory),
        width_(inputs.width),
        points_(inputs.width * inputs.height) {}

  void run(const Network::TrunkBias& mode) {
    enter(mode);
    const InnerMatrix* matrices = network_.winograd_matrices(memory_.tile);
    for (const BottleneckBlock& block : network_.blocks) {
      project_down(block.down);
      if (memory_.tile == 3) {
        convolve_twice<3>(block, matrices);
      } else {
        convolve_twice<4>(block, matrices);
      }
      project_up(block.up);
    }
    project_to_head(network_.head);
  }

 private:
  using EntryTerms = std::array<std::int16_t, kTaps * kTrunkChannels>;
  // Which of `entry_terms` each place in the frame has. The first is all zeros.
  using Kinds = std::array<std::int16_t, Workspace::kMostFramed>;

  // The inputs are bits, so the entry layer adds rows of weights and multiplies nothing.
  void sum_entry_terms(std::uint32_t planes, EntryTerms& terms) const {
    constexpr int kSpans = kTrunkChannels / kSpanChannels;
    for (int tap = 0; tap < kTaps * kTrunkChannels; tap += kTrunkChannels) {
      std::array<Words, kSpans> sums{};
      for (std::uint32_t rest = planes; rest != 0; rest &= rest - 1) {
        const std::int16_t* weights = &network_.entry[__builtin_ctz(rest)][tap];
        for (int span = 0; span < kSpans; ++span) {
          sums[span] += load<Words>(weights + span * kSpanChannels);
        }
      }
      for (int span = 0; span < kSpans; ++span) {
        store(&terms[tap + span * kSpanChannels], sums[span]);
      }
    }
  }

  Kinds sort_into_kinds() const {
    constexpr int kSlotBits = 10;
    static_assert(Workspace::kMostRows < 1 << kSlotBits);
    std::array<std::int16_t, 1 << kSlotBits> slots{};
    std::array<std::uint32_t, Workspace::kMostRows> planes_of_kind;
    Kinds kinds{};
    std::int16_t count = 0;
    sum_entry_terms(0, memory_.entry_terms[0]);
    for (int point = 0; point < points_; ++point) {
      const std::uint32_t planes = inputs_.planes[point];
      std::uint32_t slot = planes * 0x9e3779b1U >> (32 - kSlotBits);
      while (slots[slot] != 0 && planes_of_kind[slots[slot]] != planes) {
        slot = (slot + 1) % slots.size();
      }
      if (slots[slot] == 0) {
        slots[slot] = ++count;
        planes_of_kind[count] = planes;
        sum_entry_terms(planes, memory_.entry_terms[count]);
      }
      kinds[memory_.framed[point]] = slots[slot];
    }
    return kinds;
  }

  [[gnu::noinline]] void enter(const Network::TrunkBias& mode) const {
    const Kinds kinds = sort_into_kinds();
    const Affine<kTrunkChannels>& affine = network_.entry_affine;
    for (int point = 0; point < points_; ++point) {
      std::array<const std::int16_t*, kTaps> terms;
      for (int tap = 0; tap < kTaps; ++tap) {
        const int place = memory_.framed[point] + (tap / 3 - 1) * memory_.frame_width + tap % 3 - 1;
        terms[tap] = &memory_.entry_terms[kinds[place]][tap * kTrunkChannels];
      }
      for (int first = 0; first < kTrunkChannels; first += kSpanChannels) {
        Words sums{};
        for (const std::int16_t* term : terms) {
          sums += load<Words>(term + first);
        }
        store_trunk(memory_, point, first,
                    scaled<kTrunkChannels>(widened(sums), affine.scale, mode, first), affine);
      }
    }
  }

  [[gnu::always_inline]] static void store_trunk(Workspace& memory, int point, int first,
                                                 const FloatSpan& values,
                                                 const Affine<kTrunkChannels>& affine) {
    const FloatSpan biased = span_at(first, [&](int channel) {
      const Floats value = values[(channel - first) / kLanes];
      store(&memory.trunk[point][channel], value);
      return value + load<Floats>(&affine.bias[channel]);
    });
    store(&memory.trunk_activations[point][first], to_bytes(activate(biased)));
  }

  [[gnu::noinline]] void project_down(
      const Projection<kTrunkChannels, kInnerChannels>& layer) const {
    multiply_bytes(layer.matrix, memory_.trunk_activations.data(), points_,
                   [&layer, &memory = memory_](int point, int first, const FloatSpan& sums) {
                     store(&memory.inner_activations[memory.framed[point]][first],
                           activate(scaled<kInnerChannels>(sums, layer.scale, layer.bias, first)));
                   });
  }

  [[gnu::noinline]] void project_up(const Projection<kInnerChannels, kTrunkChannels>& layer) const {
    multiply_bytes(
        layer.matrix, memory_.block_activations.data(), points_,
        [&layer, &memory = memory_](int point, int first, const FloatSpan& sums) {
          store_trunk(memory, point, first,
                      scaled<kTrunkChannels>(sums, layer.scale, memory.trunk[point], first), layer);
        });
  }

  [[gnu::noinline]] void project_to_head(
      const Projection<kTrunkChannels, kHeadChannels>& layer) const {
    multiply_bytes(
        layer.matrix, memory_.trunk_activations.data(), points_,
        [&layer, &memory = memory_](int point, int first, const FloatSpan& sums) {
          store(&memory.head_activations[point][first],
                to_bytes(activate(scaled<kHeadChannels>(sums, layer.scale, layer.bias, first))));
        });
  }

  template <int Tile>
  void convolve_twice(const BottleneckBlock& block, const InnerMatrix*& matrices) const {
    Workspace& memory = memory_;
    const Convolution& first_layer = block.convolutions[0];
    transform_inputs<Tile>();
    multiply<Tile>(matrices);
    transform_outputs<Tile>(first_layer, [&](int point, int first, const FloatSpan& values) {
      const FloatSpan biased = span_at(first, [&](int channel) {
        return values[(channel - first) / kLanes] + load<Floats>(&first_layer.bias[channel]);
      });
      store(&memory.inner_activations[memory.framed[point]][first], activate(biased));
    });
    pool(block);
    transform_inputs<Tile>();
    multiply<Tile>(matrices);
    const NetworkInputs& inputs = inputs_;
    transform_outputs<Tile>(
        block.convolutions[1], [&](int point, int first, const FloatSpan& values) {
          const FloatSpan biased = span_at(first, [&](int channel) {
            return values[(channel - first) / kLanes] +
                   load<Floats>(&memory.chain_terms[inputs.chains.part[point]][channel]) +
                   load<Floats>(&memory.group_terms[inputs.groups.part[point]][channel]);
          });
          store(&memory.block_activations[point][first], to_bytes(activate(biased)));
        });
  }

  // B^T d B for each tile. The results are ordered by their place in the tile, then by tile.
  template <int Tile>
  [[gnu::noinline]] void transform_inputs() const {
    constexpr int kWidth = Tile + 2;
    const int across = tiles_across(width_, Tile);
    const int tiles = memory_.tiles;
    const int frame_width = memory_.frame_width;
    for (int tile = 0; tile < tiles; ++tile) {
      const WordRow* corner =
          &memory_.inner_activations[Tile * (tile / across * frame_width + tile % across)];
      WordRow* results = &memory_.transformed_inputs[tile];
#pragma GCC unroll 1
      for (int first = 0; first < kInnerChannels; first += kSpanChannels) {
        std::array<std::array<Words, kWidth>, kWidth> rows;
#pragma GCC unroll 6
        for (int y = 0; y < kWidth; ++y) {
          for (int x = 0; x < kWidth; ++x) {
            rows[y][x] = load<Words>(&corner[y * frame_width + x][first]);
          }
          rows[y] = Winograd<Tile>::inputs(rows[y]);
        }
#pragma GCC unroll 6
        for (int x = 0; x < kWidth; ++x) {
          const std::array<Words, kWidth> column = Winograd<Tile>::inputs(column_of(rows, x));
          for (int y = 0; y < kWidth; ++y) {
            store(&results[(x * kWidth + y) * tiles][first], column[y]);
          }
        }
      }
    }
  }

  template <int Tile>
  [[gnu::noinline]] void multiply(const InnerMatrix*& matrices) const {
    const int tiles = memory_.tiles;
    for (int first = 0; first < (Tile + 2) * (Tile + 2) * tiles; first += tiles) {
      multiply_words(*matrices++, &memory_.transformed_inputs[first], tiles,
                     &memory_.transformed_outputs[first]);
    }
  }

  // A^T m A for each tile. Calls `use(point, channel, span)` with the outputs before their bias.
  template <int Tile, typename Use>
  [[gnu::noinline]] void transform_outputs(const Convolution& layer, Use use) const {
    const int width = width_;
    const int height = memory_.height;
    const int across = tiles_across(width, Tile);
    const int tiles = memory_.tiles;
#pragma GCC unroll 1
    for (int first = 0; first < kInnerChannels; first += kSpanChannels) {
      const FloatSpan scale = span_at(first, [&](int channel) {
        return load<Floats>(&layer.scale[channel]) / float{Winograd<Tile>::kGain};
      });
      for (int tile = 0; tile < tiles; ++tile) {
        std::array<OutputTile<Tile>, kSpanVectors> sums;
#pragma GCC unroll 2
        for (int i = 0; i < kSpanVectors; ++i) {
          sums[i] =
              output_tile<Tile>(&memory_.transformed_outputs[tile], tiles, first + i * kLanes);
        }
        const int top = tile / across * Tile;
        const int left = tile % across * Tile;
#pragma GCC unroll 16
        for (int place = 0; place < Tile * Tile; ++place) {
          const int y = place / Tile;
          const int x = place % Tile;
          if (top + y < height && left + x < width) {
            use((top + y) * width + left + x, first, span_at(0, [&](int lane) {
                  return to_floats(sums[lane / kLanes][y][x]) * scale[lane / kLanes];
                }));
          }
        }
      }
    }
  }

  template <int Tile>
  using OutputTile = std::array<std::array<Sums, Tile>, Tile>;

  template <int Tile>
  [[gnu::always_inline]] static OutputTile<Tile> output_tile(const SumRow* products, int tiles,
                                                             int channel) {
    constexpr int kWidth = Tile + 2;
    std::array<std::array<Sums, Tile>, kWidth> columns;
#pragma GCC unroll 6
    for (int x = 0; x < kWidth; ++x) {
      std::array<Sums, kWidth> column;
      for (int y = 0; y < kWidth; ++y) {
        column[y] = load<Sums>(&products[(x * kWidth + y) * tiles][channel]);
      }
      columns[x] = Winograd<Tile>::outputs(column);
    }
    OutputTile<Tile> result;
#pragma GCC unroll 4
    for (int y = 0; y < Tile; ++y) {
      result[y] = Winograd<Tile>::outputs(column_of(columns, y));
    }
    return result;
  }

  template <typename Row, std::size_t Rows>
  [[gnu::always_inline]] static std::array<typename Row::value_type, Rows> column_of(
      const std::array<Row, Rows>& rows, int x) {
    std::array<typename Row::value_type, Rows> column;
    for (std::size_t y = 0; y < Rows; ++y) {
      column[y] = rows[y][x];
    }
    return column;
  }

  // One product for each chain, each group and the board. Each carries the next's result as its
  // bias where it can, so that a point adds only two terms.
  [[gnu::noinline]] void pool(const BottleneckBlock& block) const {
    average_over_board();
    project_pooled(block, 2, 1, block.convolutions[1].bias, memory_.group_terms.data());
    const std::array<float, kInnerChannels> board_term = memory_.group_terms[0];
    sum_over_parts(inputs_.groups, kPooledChannels);
    project_pooled(block, 1, inputs_.groups.parts, board_term, memory_.group_terms.data());
    sum_over_parts(inputs_.chains, 0);
    project_pooled(block, 0, inputs_.chains.parts, {}, memory_.chain_terms.data());
  }

  void project_pooled(const BottleneckBlock& block, int kind, int rows,
                      const std::array<float, kInnerChannels>& bias,
                      std::array<float, kInnerChannels>* terms) const {
    multiply_bytes(block.pooling[kind], memory_.pooled_activations.data(), rows,
                   [&](int row, int first, const FloatSpan& sums) {
                     const auto values =
                         scaled<kInnerChannels>(sums, block.pooling_scale, bias, first);
                     for (int i = 0; i < kSpanVectors; ++i) {
                       store(&terms[row][first + i * kLanes], values[i]);
                     }
                   });
  }

  void average_over_board() const {
    for (int first = 0; first < kPooledChannels; first += kSpanChannels) {
      FloatSpan totals{};  // Whole numbers, and so exact.
      for (int row = 0; row < points_; row += width_) {
        const WordRow* activations = &memory_.inner_activations[memory_.framed[row]];
        Words sums{};
        for (int x = 0; x < width_; ++x) {
          sums += load<Words>(&activations[x][2 * kPooledChannels + first]);
        }
        const FloatSpan values = widened(sums);
        totals =
            span_at(0, [&](int lane) { return totals[lane / kLanes] + values[lane / kLanes]; });
      }
      const FloatSpan means =
          span_at(0, [&](int lane) { return totals[lane / kLanes] / static_cast<float>(points_); });
      store(&memory_.pooled_activations[0][first], to_bytes(activate(means)));
    }
  }

  // Each sum s is squashed to 4s / (4 + s).
  void sum_over_parts(const Partition& partition, int first_channel) const {
    constexpr float kFour = 4 * kStepsInOne;
    constexpr std::int16_t kSaturated = 1 << 14;  // Larger sums give the same activation.
    Workspace& memory = memory_;
    const int points = points_;
    const int parts = partition.parts;
    std::memset(memory.pooled_sums.data(), 0, parts * sizeof(memory.pooled_sums[0]));
    for (int first = 0; first < kPooledChannels; first += kSpanChannels) {
      for (int point = 0; point < points; ++point) {
        std::int16_t* sums = &memory.pooled_sums[partition.part[point]][first];
        const auto activations = load<SignedWords>(
            &memory.inner_activations[memory.framed[point]][first_channel + first]);
        store(sums, at_most(load<SignedWords>(sums) + activations, kSaturated));
      }
      for (int part = 0; part < parts; ++part) {
        const FloatSpan sums = widened(load<Words>(&memory.pooled_sums[part][first]));
        const FloatSpan squashed = span_at(0, [&](int lane) {
          return kFour * sums[lane / kLanes] / (kFour + sums[lane / kLanes]);
        });
        store(&memory.pooled_activations[part][first], to_bytes(activate(squashed)));
      }
    }
  }

  const Network& network_;
  const NetworkInputs& inputs_;
  Workspace& memory_;
  int width_;
  int points_;
};

}  // namespace

void TOBI_KERNEL(const Network& network, const NetworkInputs& inputs,
                 const Network::TrunkBias& mode, Workspace& memory) {
  ForwardPass(network, inputs, memory).run(mode);
}

std::int64_t TOBI_PEAK(std::int64_t rounds) {
  constexpr int kChains = 12;  // Enough to hide the instruction's latency.
  std::array<Sums, kChains> values;
  const Sums factors = Sums{} + static_cast<std::uint32_t>(rounds);
#pragma GCC unroll 12
  for (int i = 0; i < kChains; ++i) {
    values[i] = factors + i;
  }
  for (std::int64_t round = 0; round < rounds; ++round) {
#pragma GCC unroll 12
    for (Sums& value : values) {
      value = fastest_products(value, factors);
    }
  }
  Sums total{};
#pragma GCC unroll 12
  for (const Sums& value : values) {
    total += value;
  }
  [[maybe_unused]] const volatile Sums used = total;
  return rounds * kChains * kLanes * kFastestInLane;
}

}  // namespace tobi
