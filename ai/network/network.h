#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <string_view>
#include <vector>

#include "ai/network/inputs.h"

namespace tobi {

// The shape is fixed when compiling, so that the kernels keep their sums in registers.
inline constexpr int kTrunkChannels = 96;
inline constexpr int kInnerChannels = 48;
inline constexpr int kPooledChannels = 16;
inline constexpr int kHeadChannels = 64;
inline constexpr int kSummaryInputs = 3 * kHeadChannels + 2;
inline constexpr int kSummaryOutputs = 6;
inline constexpr int kTaps = 9;

// An activation is a whole number of these steps. Biases and the trunk are kept in steps too.
inline constexpr float kStepsInOne = 32;
// With activations and weights this small, four products fit 16 bits.
inline constexpr int kLargestActivation = 127;
inline constexpr int kLargestWeight = 63;

// What turns a layer's integer sums into its outputs: sum * scale + bias.
template <int Outputs>
struct alignas(64) Affine {
  std::array<float, Outputs> scale;
  std::array<float, Outputs> bias;
};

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

// A 1x1 convolution.
template <int Inputs, int Outputs>
struct Projection : Affine<Outputs> {
  PackedMatrix<std::int8_t, Inputs, Outputs> matrix;
};

using InnerMatrix = PackedMatrix<std::int16_t, kInnerChannels, kInnerChannels>;

// A 3x3 convolution inside a block.
struct Convolution : Affine<kInnerChannels> {
  std::array<PackedMatrix<std::int8_t, kInnerChannels, kInnerChannels>, kTaps> taps;
};

struct BottleneckBlock {
  Projection<kTrunkChannels, kInnerChannels> down;
  std::array<Convolution, 2> convolutions;
  // From the pooled activations of a point's chain, its group and the board. Its bias is the second
  // convolution's.
  std::array<PackedMatrix<std::int8_t, kPooledChannels, kInnerChannels>, 3> pooling;
  alignas(64) std::array<float, kInnerChannels> pooling_scale;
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
  using TrunkBias = std::array<float, kTrunkChannels>;

  // Throws std::runtime_error if these are not the bytes of a network of this shape.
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
  Affine<kTrunkChannels> entry_affine{};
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
