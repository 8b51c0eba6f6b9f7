#include "ai/network/network.h"

#include <bit>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <string>

namespace tobi {
namespace {

static_assert(std::endian::native == std::endian::little, "The weights are stored little-endian");

constexpr std::string_view kSignature = "TOBINET1";
constexpr int kMostBlocks = 40;

void require(bool holds, const std::string& complaint) {
  if (!holds) {
    throw std::runtime_error("the network file " + complaint);
  }
}

class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  bool is_done() const { return rest_.empty(); }

  template <typename T>
  void read(T& value) {
    require(rest_.size() >= sizeof(T), "ends early");
    std::memcpy(&value, rest_.data(), sizeof(T));
    rest_.remove_prefix(sizeof(T));
  }

  template <int Inputs>
  void read(Convolution<Inputs>& layer, int largest_weight) {
    std::array<std::int8_t, Convolution<Inputs>::kTerms> weights{};
    for (int output = 0; output < kChannels; ++output) {
      read(weights);
      int largest = 0;
      for (int term = 0; term < std::ssize(weights); ++term) {
        layer.by_output[output][term] = weights[term];  // NOLINT(bugprone-signed-char-misuse)
        layer.by_quad[(term / 4 * kChannels + output) * 4 + term % 4] = weights[term];
        largest = std::max(largest, std::abs(weights[term]));
      }
      require(largest <= largest_weight, "has a weight that is too large");
    }
    read(layer.scale);
    read(layer.bias);
  }

  void read(ResidualBlock& block) {
    read(block.input_scale);
    read(block.first, kLargestWeight);
    read(block.second, kLargestWeight);
    std::int32_t is_pooled = 0;
    read(is_pooled);
    block.pooling.resize(is_pooled != 0 ? kChannels : 0);
    for (Channels<float>& row : block.pooling) {
      read(row);
    }
  }

  void read(Head& head) {
    read(head.weights);
    read(head.scale);
    read(head.bias);
  }

 private:
  std::string_view rest_;
};

}  // namespace

Network::Network(std::string_view bytes) {
  require(bytes.starts_with(kSignature), "does not start with " + std::string(kSignature));
  Reader reader(bytes.substr(kSignature.size()));
  std::int32_t channels = 0;
  std::int32_t block_count = 0;
  reader.read(channels);
  reader.read(block_count);
  require(channels == kChannels, "has " + std::to_string(channels) +
                                     " channels, and kChannels is " + std::to_string(kChannels));
  require(block_count >= 0 && block_count <= kMostBlocks, "has an absurd number of blocks");
  // Its inputs are 0 or 1, so its weights may use the whole byte.
  reader.read(entry, INT8_MAX);
  reader.read(skill_bias);
  blocks.resize(block_count);
  for (ResidualBlock& block : blocks) {
    reader.read(block);
  }
  reader.read(head_scale);
  reader.read(policy);
  reader.read(ownership);
  require(reader.is_done(), "is too long");
}

std::int64_t Network::multiply_adds(int size) const {
  return size * size * kChannels * kTaps * (Plane::kCount + 2 * std::ssize(blocks) * kChannels);
}

}  // namespace tobi
