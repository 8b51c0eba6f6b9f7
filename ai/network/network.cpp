#include "ai/network/network.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <numeric>
#include <stdexcept>
#include <string>

#include "ai/network/kernel/winograd.h"

namespace tobi {
namespace {

static_assert(std::endian::native == std::endian::little, "The weights are stored little-endian");

constexpr std::string_view kSignature = "TOBINET2";
constexpr int kMostBlocks = 40;
constexpr int kMostModes = 40;

void require(bool holds, std::string_view complaint) {
  if (!holds) {
    throw std::runtime_error("the network file " + std::string(complaint));
  }
}

// A matrix as the file holds it, with zeros for the channels that a narrower network lacks.
struct Matrix {
  std::vector<std::vector<int>> rows;
  std::vector<float> steps;
};

// In values, as kFractionBits says.
using Biases = std::vector<float>;
constexpr float kValuesInStep = 1 << kFractionBits;
// The mean of what a shift to the right drops.
constexpr float kLostInShift = 0.5F;

std::int16_t to_word(float value) {
  require(std::abs(value) <= INT16_MAX, "has a number that is too large");
  return static_cast<std::int16_t>(std::lround(value));
}

// With half a step more, since an activation drops the fraction.
template <int Channels>
void set_bias(Values<Channels>& values, const Biases& biases, const Biases& drift) {
  for (int i = 0; i < Channels; ++i) {
    values[i] = to_word(biases[i] - drift[i] + (kValuesInStep - 1) / 2);
  }
}

// The least and the greatest value of each 16-bit sum of a Projection's row.
std::vector<std::pair<int, int>> ranges_of_sums(const std::vector<int>& row, int run) {
  std::vector<std::pair<int, int>> ranges(2 * row.size() / run);
  for (int input = 0; input < std::ssize(row); ++input) {
    auto& [least, greatest] = ranges[input / run * 2 + input / 2 % 2];
    (row[input] < 0 ? least : greatest) += row[input] * kLargestActivation;
  }
  return ranges;
}

// Activations are never negative, so it matters most that the row keeps its sum.
std::vector<int> rounded_times(const std::vector<int>& row, double factor) {
  std::vector<int> result(row.size());
  std::vector<double> errors(row.size());
  for (std::size_t i = 0; i < row.size(); ++i) {
    result[i] = static_cast<int>(std::lround(row[i] * factor));
    errors[i] = result[i] - row[i] * factor;
  }
  for (long excess = std::lround(std::accumulate(errors.begin(), errors.end(), 0.0));
       excess != 0;) {
    const int change = excess > 0 ? -1 : 1;
    const auto worst =
        std::ranges::min_element(errors, {}, [&](double error) { return change * error; });
    *worst += change;
    result[worst - errors.begin()] += change;
    excess += change;
  }
  return result;
}

// Where a sum could outgrow 16 bits, the row is rounded again to a larger step. That is about one
// row in five, and changes the outputs less than the rounding of activations does.
void fit_sums(std::vector<int>& row, float& step, int run) {
  const auto is_too_wide = [](std::pair<int, int> range) {
    return range.second - range.first > UINT16_MAX;
  };
  const std::vector<int> exact = row;
  double factor = 1;
  for (int largest = kLargestWeight - 1; std::ranges::any_of(ranges_of_sums(row, run), is_too_wide);
       --largest) {
    factor = largest / double{kLargestWeight};
    row = rounded_times(exact, factor);
  }
  step = static_cast<float>(step / factor);
}

// Takes the columns from `first` on. Adds to `drift` how far the outputs are too high.
template <int Inputs, int Outputs>
void pack(const Matrix& matrix, int first, Projection<Inputs, Outputs>& layer, Biases& drift) {
  constexpr float kScaleOfOne = 1 << kScaleBits;
  for (int output = 0; output < Outputs; ++output) {
    const auto start = matrix.rows[output].begin() + first;
    std::vector<int> row(start, start + Inputs);
    float step = matrix.steps[output];
    fit_sums(row, step, layer.kRun);
    for (int input = 0; input < Inputs; ++input) {
      layer.matrix.at(output, input) = static_cast<std::int8_t>(row[input]);
    }
    const std::int16_t scale = to_word(step * kValuesInStep * kScaleOfOne);
    require(scale >= 0, "has a negative step");
    layer.scale[2 * output] = layer.scale[2 * output + 1] = scale;
    int sum = 0;
    for (const auto& [least, greatest] : ranges_of_sums(row, layer.kRun)) {
      const int offset = std::clamp(0, INT16_MIN - least, INT16_MAX - greatest);
      layer.offsets[sum / 2][2 * output + sum % 2] = static_cast<std::int16_t>(offset);
      drift[output] += static_cast<float>(offset * scale) / kScaleOfOne;
      ++sum;
    }
    drift[output] -= kLostInShift;
  }
}

class WeightsReader {
 public:
  // How many channels the file has, and how many the kernels have.
  struct Channels {
    int stored;
    int padded = stored;
  };

  explicit WeightsReader(std::string_view bytes) : rest_(bytes) {}

  bool is_done() const { return rest_.empty(); }

  template <typename T>
  T read() {
    require(rest_.size() >= sizeof(T), "ends early");
    T value;
    std::memcpy(&value, rest_.data(), sizeof(T));
    rest_.remove_prefix(sizeof(T));
    return value;
  }

  std::vector<float> read_floats(Channels channels, float factor) {
    std::vector<float> values(channels.padded);
    std::generate_n(values.begin(), channels.stored, [&] { return factor * read<float>(); });
    return values;
  }

  Biases read_biases(Channels channels) {
    return read_floats(channels, kStepsInOne * kValuesInStep);
  }

  Matrix read_matrix(Channels outputs, Channels inputs, int taps = 1) {
    Matrix matrix{
        std::vector(outputs.padded, std::vector<int>(std::size_t{1} * taps * inputs.padded)), {}};
    bool fits = true;
    for (int output = 0; output < outputs.stored; ++output) {
      for (int tap = 0; tap < taps; ++tap) {
        for (int input = 0; input < inputs.stored; ++input) {
          const auto weight = read<std::int8_t>();
          fits &= std::abs(weight) <= kLargestWeight;
          // NOLINTNEXTLINE(bugprone-signed-char-misuse)
          matrix.rows[output][tap * inputs.padded + input] = weight;
        }
      }
    }
    require(fits, "has a weight that is too large");
    matrix.steps = read_floats(outputs, 1);
    return matrix;
  }

  template <int Inputs, int Outputs>
  void read_projection(Projection<Inputs, Outputs>& layer, Channels outputs, Channels inputs) {
    Biases drift(Outputs);
    pack(read_matrix(outputs, inputs), 0, layer, drift);
    set_bias(layer.bias, read_biases(outputs), drift);
  }

  void read_convolution(Convolution& layer, Channels inner) {
    const Matrix matrix = read_matrix(inner, inner, kTaps);
    for (int output = 0; output < kInnerChannels; ++output) {
      layer.scale[output] = matrix.steps[output] * kValuesInStep;
      int sum = 0;
      for (int input = 0; input < kTaps * kInnerChannels; ++input) {
        sum += std::abs(matrix.rows[output][input]);
        layer.taps[input / kInnerChannels].at(output, input % kInnerChannels) =
            static_cast<std::int8_t>(matrix.rows[output][input]);
      }
      require(sum <= kLargestWeightSum, "has a convolution whose sums could overflow");
    }
  }

  void read_block(BottleneckBlock& block, Channels trunk, Channels inner, Biases& trunk_drift) {
    read_projection(block.down, inner, trunk);
    Biases drift(kInnerChannels);
    read_convolution(block.convolutions[0], inner);
    set_bias(block.convolutions[0].bias, read_biases(inner), drift);
    read_convolution(block.convolutions[1], inner);
    const Biases second_biases = read_biases(inner);
    pack(read_matrix(trunk, inner), 0, block.up, trunk_drift);
    const Matrix pooling = read_matrix(inner, {3 * kPooledChannels});
    for (int kind = 0; kind < 3; ++kind) {
      pack(pooling, kind * kPooledChannels, block.pooling[kind], drift);
    }
    set_bias(block.convolutions[1].bias, second_biases, drift);
    set_bias(block.up.bias, read_biases(trunk), trunk_drift);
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
  require(trunk > 0 && trunk <= kTrunkChannels && inner >= 3 * kPooledChannels &&
              inner <= kInnerChannels,
          "has " + std::to_string(trunk) + " and " + std::to_string(inner) +
              " channels, which do not fit this build's " + std::to_string(kTrunkChannels) +
              " and " + std::to_string(kInnerChannels));
  require(block_count >= 0 && block_count <= kMostBlocks, "has an absurd number of blocks");
  require(mode_count >= 2 && mode_count <= kMostModes, "has an absurd number of modes");

  const WeightsReader::Channels in_trunk{trunk, kTrunkChannels};
  const Matrix first = reader.read_matrix(in_trunk, {Plane::kCount}, kTaps);
  for (int output = 0; output < kTrunkChannels; ++output) {
    // Its inputs are whole ones.
    const float scale = first.steps[output] * kStepsInOne * (1 << kEntryFractionBits);
    for (int input = 0; input < kTaps * Plane::kCount; ++input) {
      entry[input % Plane::kCount][input / Plane::kCount * kTrunkChannels + output] =
          to_word(static_cast<float>(first.rows[output][input]) * scale);
    }
  }
  modes.resize(mode_count);
  for (TrunkBias& mode : modes) {
    std::ranges::transform(reader.read_biases(in_trunk), mode.begin(), to_word);
  }
  Biases drift(kTrunkChannels,
               kLostInShift / (1 << (kEntryFractionBits - kFractionBits)) - kLostInShift);
  set_bias(entry_bias, reader.read_biases(in_trunk), drift);
  blocks.resize(block_count);
  for (BottleneckBlock& block : blocks) {
    reader.read_block(block, in_trunk, {inner, kInnerChannels}, drift);
  }
  reader.read_projection(head, {kHeadChannels}, in_trunk);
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
  const int transformed = tiles_across(size, tile) * (tile + 1) + size / tile;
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
