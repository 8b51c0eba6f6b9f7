#include "ai/network/kernel/kernel.h"

#include "ai/network/kernel/convolution.h"

// The build names the functions that this copy defines.
#if !defined(TOBI_KERNEL)
#define TOBI_KERNEL plain_kernel
#define TOBI_PEAK plain_peak
#endif

namespace tobi {
namespace {

// Floats that count steps, rounded to activations.
inline Bytes rounded_to_bytes(const FloatSpan& steps) {
  return activate_to_bytes(narrowed(span_of([&](int i) { return to_sums(steps[i]); }))
                           << kFractionBits);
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
        const Words values =
            shifted_down(sums, kEntryFractionBits - kFractionBits) + load<Words>(&mode[first]);
        store_trunk(memory_, point, first, values, network_.entry_bias);
      }
    }
  }

  [[gnu::always_inline]] static void store_trunk(Workspace& memory, int point, int first,
                                                 Words values, const Network::TrunkBias& bias) {
    store(&memory.trunk[point][first], values);
    store(&memory.trunk_activations[point][first],
          activate_to_bytes(values + load<Words>(&bias[first])));
  }

  [[gnu::noinline]] void project_down(
      const Projection<kTrunkChannels, kInnerChannels>& layer) const {
    multiply_bytes(layer, memory_.trunk_activations.data(), points_,
                   [&layer, &memory = memory_](int point, int first, Words values) {
                     store(&memory.inner_activations[memory.framed[point]][first],
                           activate(values + load<Words>(&layer.bias[first])));
                   });
  }

  [[gnu::noinline]] void project_up(const Projection<kInnerChannels, kTrunkChannels>& layer) const {
    multiply_bytes(layer, memory_.block_activations.data(), points_,
                   [&layer, &memory = memory_](int point, int first, Words values) {
                     store_trunk(memory, point, first,
                                 values + load<Words>(&memory.trunk[point][first]), layer.bias);
                   });
  }

  [[gnu::noinline]] void project_to_head(
      const Projection<kTrunkChannels, kHeadChannels>& layer) const {
    multiply_bytes(layer, memory_.trunk_activations.data(), points_,
                   [&layer, &memory = memory_](int point, int first, Words values) {
                     store(&memory.head_activations[point][first],
                           activate_to_bytes(values + load<Words>(&layer.bias[first])));
                   });
  }

  template <int Tile>
  void convolve_twice(const BottleneckBlock& block, const InnerMatrix*& matrices) const {
    convolve<Tile>(memory_, block.convolutions[0], matrices,
                   [&memory = memory_, &bias = block.convolutions[0].bias,
                    frame_width = memory_.frame_width](int x, int y, int first, Words values) {
                     store(&(&memory.inner_activations[(y + 1) * frame_width + 1])[x][first],
                           activate(values + load<Words>(&bias[first])));
                   });
    pool(block);
    convolve<Tile>(memory_, block.convolutions[1], matrices,
                   [&memory = memory_, &inputs = inputs_, width = width_](int x, int y, int first,
                                                                          Words values) {
                     const int point = y * width + x;
                     values += load<Words>(&memory.chain_terms[inputs.chains.part[point]][first]) +
                               load<Words>(&memory.group_terms[inputs.groups.part[point]][first]);
                     store(&memory.block_activations[point][first], activate_to_bytes(values));
                   });
  }

  // One product for each chain, each group and the board. Each carries the next's result as its
  // bias where it can, so that a point adds only two terms.
  [[gnu::noinline]] void pool(const BottleneckBlock& block) const {
    average_over_board();
    project_pooled(block.pooling[2], 1, block.convolutions[1].bias, memory_.group_terms.data());
    const Values<kInnerChannels> board_term{memory_.group_terms[0]};
    sum_over_parts(inputs_.groups, kPooledChannels);
    project_pooled(block.pooling[1], inputs_.groups.parts, board_term, memory_.group_terms.data());
    sum_over_parts(inputs_.chains, 0);
    project_pooled(block.pooling[0], inputs_.chains.parts, {}, memory_.chain_terms.data());
  }

  void project_pooled(const Projection<kPooledChannels, kInnerChannels>& layer, int rows,
                      const Values<kInnerChannels>& bias, WordRow* terms) const {
    multiply_bytes(layer, memory_.pooled_activations.data(), rows,
                   [&](int row, int first, Words values) {
                     store(&terms[row][first], values + load<Words>(&bias[first]));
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
        totals = span_of([&](int i) { return totals[i] + values[i]; });
      }
      const FloatSpan means =
          span_of([&](int i) { return totals[i] / static_cast<float>(points_); });
      store(&memory_.pooled_activations[0][first], rounded_to_bytes(means));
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
        const FloatSpan squashed =
            span_of([&](int i) { return kFour * sums[i] / (kFour + sums[i]); });
        store(&memory.pooled_activations[part][first], rounded_to_bytes(squashed));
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
