#include "ai/network/network.h"

#include <bit>
#include <cmath>
#include <cstring>
#include <stdexcept>
#include <string>

#include "ai/network/kernel/winograd.h"

namespace tobi {
namespace {

static_assert(std::endian::native == std::endian::little, "The weights are stored little-endian");

constexpr std::string_view kSignature = "TOBINET2";
constexpr int kMostBlocks = 40;
constexpr int kMostModes = 40;

void require(bool holds, const std::string& complaint) {
  if (!holds) {
    throw std::runtime_error("the network file " + complaint);
  }
}

class WeightsReader {
 public:
  explicit WeightsReader(std::string_view bytes) : rest_(bytes) {}

  bool is_done() const { return rest_.empty(); }

  template <typename T>
  T read() {
    if (rest_.size() < sizeof(T)) {
      require(false, "ends early");
    }
    T value;
    std::memcpy(&value, rest_.data(), sizeof(T));
    rest_.remove_prefix(sizeof(T));
    return value;
  }

  template <std::size_t Count>
  void read_in_steps(std::array<float, Count>& values) {
    values = read<std::array<float, Count>>();
    for (float& value : values) {
      value *= kStepsInOne;
    }
  }

  // `place(output, input)` is where a weight goes.
  template <int Inputs, std::size_t Outputs, typename Place>
  void read_matrix(std::array<float, Outputs>& scale, Place place) {
    bool fits = true;
    for (std::size_t output = 0; output < Outputs; ++output) {
      const auto row = read<std::array<std::int8_t, Inputs>>();
      for (int input = 0; input < Inputs; ++input) {
        fits &= std::abs(row[input]) <= kLargestWeight;
        place(output, input) = row[input];  // NOLINT(bugprone-signed-char-misuse)
      }
    }
    require(fits, "has a weight that is too large");
    scale = read<std::array<float, Outputs>>();
  }

  // One matrix whose columns are shared out among `parts`.
  template <int Inputs, int Outputs, std::size_t Parts>
  void read_parts(std::array<PackedMatrix<std::int8_t, Inputs, Outputs>, Parts>& parts,
                  std::array<float, std::size_t{Outputs}>& scale) {
    read_matrix<Parts * Inputs>(scale, [&](int output, int input) -> std::int8_t& {
      return parts[input / Inputs].at(output, input % Inputs);
    });
  }

  template <int Inputs, int Outputs>
  void read_weights(Projection<Inputs, Outputs>& layer) {
    read_matrix<Inputs>(layer.scale, [&](int output, int input) -> std::int8_t& {
      return layer.matrix.at(output, input);
    });
  }

  void read_block(BottleneckBlock& block) {
    read_weights(block.down);
    read_in_steps(block.down.bias);
    for (Convolution& layer : block.convolutions) {
      read_parts(layer.taps, layer.scale);
      read_in_steps(layer.bias);
    }
    read_weights(block.up);
    read_parts(block.pooling, block.pooling_scale);
    read_in_steps(block.up.bias);
  }

  void read_weights(PointOutput& output) {
    const auto weights = read<std::array<float, kHeadChannels>>();
    float largest = 1e-9F;
    for (const float weight : weights) {
      largest = std::max(largest, std::abs(weight));
    }
    const float step = largest / INT16_MAX;
    for (int i = 0; i < kHeadChannels; ++i) {
      output.weights[i] = static_cast<std::int16_t>(std::lround(weights[i] / step));
    }
    output.scale = step / kStepsInOne;
  }

  template <int Inputs, int Outputs>
  void read_dense(DenseLayer<Inputs, Outputs>& layer) {
    for (int output = 0; output < Outputs; ++output) {
      for (int input = 0; input < Inputs; ++input) {
        layer.weights[input][output] = read<float>();
      }
    }
    layer.bias = read<std::array<float, Outputs>>();
  }

 private:
  std::string_view rest_;
};

// G g G^T, for every pair of channels at once.
template <int Tile>
void transform_weights(const Convolution& layer, std::vector<InnerMatrix>& matrices) {
  constexpr auto& kG = Winograd<Tile>::kWeightTransform;
  std::vector<InnerMatrix> taps(kTaps);
  for (int tap = 0; tap < kTaps; ++tap) {
    auto bytes = layer.taps[tap];
    for (int input = 0; input < kInnerChannels; ++input) {
      for (int output = 0; output < kInnerChannels; ++output) {
        // NOLINTNEXTLINE(bugprone-signed-char-misuse)
        taps[tap].at(output, input) = bytes.at(output, input);
      }
    }
  }
  for (const auto& column : kG) {
    for (const auto& row : kG) {
      auto& sums = matrices.emplace_back().weights;
      for (int tap = 0; tap < kTaps; ++tap) {
        const auto factor = static_cast<std::int16_t>(row[tap / 3] * column[tap % 3]);
        for (std::size_t i = 0; factor != 0 && i < sums.size(); ++i) {
          sums[i] = static_cast<std::int16_t>(sums[i] + factor * taps[tap].weights[i]);
        }
      }
    }
  }
}

}  // namespace

Network::Network(std::string_view bytes) {
  require(bytes.starts_with(kSignature), "does not start with " + std::string(kSignature));
  WeightsReader reader(bytes.substr(kSignature.size()));
  const auto [trunk, inner, block_count, mode_count] = reader.read<std::array<std::int32_t, 4>>();
  require(trunk == kTrunkChannels && inner == kInnerChannels,
          "has " + std::to_string(trunk) + " and " + std::to_string(inner) +
              " channels, which differ from kTrunkChannels and kInnerChannels");
  require(block_count >= 0 && block_count <= kMostBlocks, "has an absurd number of blocks");
  require(mode_count >= 2 && mode_count <= kMostModes, "has an absurd number of modes");

  reader.read_matrix<kTaps * Plane::kCount>(
      entry_affine.scale, [&](int output, int input) -> std::int16_t& {
        return entry[input % Plane::kCount][input / Plane::kCount * kTrunkChannels + output];
      });
  for (float& scale : entry_affine.scale) {
    scale *= kStepsInOne;  // Its inputs are whole ones.
  }
  modes.resize(mode_count);
  for (TrunkBias& mode : modes) {
    reader.read_in_steps(mode);
  }
  reader.read_in_steps(entry_affine.bias);
  blocks.resize(block_count);
  for (BottleneckBlock& block : blocks) {
    reader.read_block(block);
  }
  reader.read_weights(head);
  reader.read_in_steps(head.bias);
  reader.read_weights(policy);
  reader.read_weights(ownership);
  policy.bias = reader.read<float>();
  ownership.bias = reader.read<float>();
  reader.read_dense(hidden);
  reader.read_dense(summary);
  require(reader.is_done(), "is too long");
}

std::int64_t Network::multiply_adds(int size) const {
  const int tile = winograd_tile(size, size);
  const int transformed = tiles_across(size, tile) * (tile + 2);
  const int in_block = 2 * kInnerChannels *
                       (size * size * kTrunkChannels + transformed * transformed * kInnerChannels);
  return size * size * kTrunkChannels * kHeadChannels + std::ssize(blocks) * in_block;
}

const InnerMatrix* Network::winograd_matrices(int tile) const {
  Transformed& transformed = transformed_[tile == 3 ? 0 : 1];
  if (transformed.is_made) {
    return transformed.matrices.data();
  }
  const std::lock_guard lock(transformed.making);
  if (!transformed.is_made) {
    transformed.matrices.clear();
    transformed.matrices.reserve(2 * blocks.size() * (tile + 2) * (tile + 2));
    for (const BottleneckBlock& block : blocks) {
      for (const Convolution& layer : block.convolutions) {
        (tile == 3 ? transform_weights<3> : transform_weights<4>)(layer, transformed.matrices);
      }
    }
    transformed.is_made = true;
  }
  return transformed.matrices.data();
}

}  // namespace tobi
