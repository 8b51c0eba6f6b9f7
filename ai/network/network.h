#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "ai/network/inputs.h"
#include "ai/network/skill.h"

namespace tobi {

// Fixed when compiling, so that the kernels keep their sums in registers.
inline constexpr int kChannels = 48;
inline constexpr int kTaps = 9;
// With activations and weights this small, four products fit 16 bits, which AVX2 needs to be exact.
inline constexpr int kLargestActivation = 127;
inline constexpr int kLargestWeight = 63;

template <typename T>
using Channels = std::array<T, kChannels>;

// A 3x3 convolution of `Inputs` channels. An output is its integer sum times `scale`, plus `bias`.
template <int Inputs>
struct alignas(64) Convolution {
  static constexpr int kTerms = kTaps * Inputs;

  // The same weights twice. A term is a tap and an input channel.
  std::array<std::int8_t, kTerms * kChannels> by_quad;   // [term / 4][output][term % 4]
  Channels<std::array<std::int16_t, kTerms>> by_output;  // [output][term]
  Channels<float> scale;
  Channels<float> bias;
};

struct ResidualBlock {
  Convolution<kChannels> first;
  Convolution<kChannels> second;
  Channels<float> input_scale;  // From the trunk to activations.
  // Some blocks see the whole board: each input channel's mean shifts the first biases by its row.
  std::vector<Channels<float>> pooling;
};

// A weighted sum of the last activations at one point.
struct Head {
  Channels<std::int16_t> weights;
  float scale;
  float bias;
};

// The weights of a residual network. docs/network.md describes it, and the file's format.
struct Network {
  // Throws std::runtime_error if these are not the bytes of a network of this shape.
  explicit Network(std::string_view bytes);

  // Unpacked on first use.
  static const Network& built_in();

  std::int64_t multiply_adds(int size) const;

  Convolution<Plane::kCount> entry{};
  std::array<Channels<float>, kSkills> skill_bias{};
  std::vector<ResidualBlock> blocks;
  Channels<float> head_scale{};
  Head policy{};
  Head ownership{};
};

}  // namespace tobi
