#include "ai/network/network.h"

namespace tobi {
namespace {

// CMake writes each file's bytes as a string literal.
constexpr char kStrongBytes[] =
#include "strong.inc"
    ;
constexpr char kHumanBytes[] =
#include "human.inc"
    ;
constexpr char kFightBytes[] =
#include "fight.inc"
    ;

}  // namespace

const Network& Network::strong() {
  static const Network network({kStrongBytes, sizeof(kStrongBytes) - 1});
  return network;
}

const Network& Network::human() {
  static const Network network({kHumanBytes, sizeof(kHumanBytes) - 1});
  return network;
}

const Network& Network::fight() {
  static const Network network({kFightBytes, sizeof(kFightBytes) - 1});
  return network;
}

}  // namespace tobi
