#include "ai/network/network.h"

namespace tobi {
namespace {

// CMake writes the bytes of weights.bin as a list of numbers.
constexpr unsigned char kNetworkBytes[] = {
#include "network_weights.inc"
};

}  // namespace

const Network& Network::built_in() {
  static const Network network(
      {reinterpret_cast<const char*>(kNetworkBytes), sizeof(kNetworkBytes)});
  return network;
}

}  // namespace tobi
