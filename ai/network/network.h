#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <string_view>
#include <vector>

#include "ai/network/inputs.h"
#include "ai/network/shape.h"

namespace tobi {

// The shape is fixed when compiling, so that the kernels keep their sums in registers. The build
// writes kTrunkChannels and kInnerChannels into shape.h, to fit the widest of the weights files.
// Narrower networks are padded with zeros.
inline constexpr int kPooledChannels = 16;
inline constexpr int kHeadChannels = 64;
inline constexpr int kSummaryInputs = 3 * kHeadChannels + 2;
inline constexpr int kSummaryOutputs = 6;
inline constexpr int kTaps = 9;

// An activation is a whole number of these steps.
inline constexpr float kStepsInOne = 32;
inline constexpr int kLargestActivation = 127;
inline constexpr int kLargestWeight = 63;
// All other values, the trunk's too, are 16-bit numbers of steps with this many bits of fraction.
inline constexpr int kFractionBits = 3;
// The entry layer adds up many rounded terms, so they have more.
inline constexpr int kEntryFractionBits = 5;
inline constexpr int kScaleBits = 14;

template <int Channels>
struct alignas(32) Values : std::array<std::int16_t, Channels> {};

// Weights as multiply-add instructions read them: each 32 bits hold neighbouring inputs' weights
// for one output.
template <typename Weight, int Inputs, int Outputs>
struct alignas(64) PackedMatrix {
  static constexpr int kInWord = 4 / sizeof(Weight);

  Weight& at(int output, int input) {
    return weights[(input / kInWord * Outputs + output) * kInWord + input % kInWord];
  }

  std::array<Weight, Inputs * Outputs> weights;
};

// A 1x1 convolution. An output is (products + offsets) * scale >> kScaleBits.
//
// Without VNNI, x86 sums products fastest in 16 bits. So the inputs are taken in runs, and a run's
// pairs go by turns into two such sums. Each starts from an offset, from which no activations can
// make it overflow.
template <int Inputs, int Outputs>
struct Projection {
  static constexpr int kRun = Inputs % 48 == 0 ? 48 : Inputs % 32 == 0 ? 32 : 16;

  PackedMatrix<std::int8_t, Inputs, Outputs> matrix;
  std::array<Values<2 * Outputs>, Inputs / kRun> offsets;
  Values<2 * Outputs> scale;  // Each is there twice.
  Values<Outputs> bias;       // Added before the next activation. It takes the offsets off again.
};

using InnerMatrix = PackedMatrix<std::int16_t, kInnerChannels, kInnerChannels>;

// A 3x3 convolution inside a block.
struct Convolution {
  std::array<PackedMatrix<std::int8_t, kInnerChannels, kInnerChannels>, kTaps> taps;
  alignas(64) std::array<float, kInnerChannels> scale;
  Values<kInnerChannels> bias;
};

struct BottleneckBlock {
  Projection<kTrunkChannels, kInnerChannels> down;
  std::array<Convolution, 2> convolutions;
  // From the pooled activations of a point's chain, its group and the board. Its bias is the second
  // convolution's.
  std::array<Projection<kPooledChannels, kInnerChannels>, 3> pooling;
  // Its bias is added on the way out of the trunk, into the next block or the head.
  Projection<kInnerChannels, kTrunkChannels> up;
};

// A weighted sum of one point's last activations. The weights are rounded to 16 bits, so that the
// sum is the same in any order.
struct PointOutput {
  alignas(64) std::array<std::int16_t, kHeadChannels> weights;
  float scale;
  float bias;
};

template <int Inputs, int Outputs>
struct DenseLayer {
  std::array<std::array<float, Outputs>, Inputs> weights;
  std::array<float, Outputs> bias;
};

// The weights of a residual network. docs/contributing/network.md describes it, and
// docs/contributing/training.md its file.
class Network {
 public:
  using TrunkBias = Values<kTrunkChannels>;

  // Throws std::runtime_error if these are not the bytes of a network that fits this shape.
  explicit Network(std::string_view bytes);

  // The one that plays its best, the one that imitates people, and the one that reads local fights.
  // Each is unpacked on first use.
  static const Network& strong();
  static const Network& human();
  static const Network& fight();

  // Those that the kernels' matrix products really make for one position, pooling aside.
  std::int64_t multiply_adds(int size) const;

  // All convolutions in order, transformed for Winograd tiles of this width. Made on first use.
  const InnerMatrix* winograd_matrices(int tile) const;

  // For each input plane, what it adds to the trunk through each tap.
  alignas(64) std::array<std::array<std::int16_t, kTaps * kTrunkChannels>, Plane::kCount> entry{};
  TrunkBias entry_bias{};
  std::vector<TrunkBias> modes;
  std::vector<BottleneckBlock> blocks;
  Projection<kTrunkChannels, kHeadChannels> head{};
  PointOutput policy{};
  PointOutput ownership{};
  DenseLayer<kSummaryInputs, kHeadChannels> hidden{};
  DenseLayer<kHeadChannels, kSummaryOutputs> summary{};

 private:
  struct Transformed {
    // Not std::call_once: with a static C++ library, std::bad_alloc cannot pass through it.
    std::mutex making;
    std::atomic<bool> is_made = false;
    std::vector<InnerMatrix> matrices;
  };

  mutable std::array<Transformed, 2> transformed_;
};

}  // namespace tobi
