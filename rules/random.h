#pragma once

#include <cstdint>

namespace tobi {

// SplitMix64. The standard distributions differ between systems, and seeded games must not.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t bits = (state_ ^ (state_ >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
  }

  // A number that is drawn before its range is known.
  struct Draw {
    // From 0 to bound - 1.
    constexpr std::uint32_t below(std::uint32_t bound) const {
      return static_cast<std::uint32_t>((bits * bound) >> 32);
    }

    std::uint64_t bits;
  };

  constexpr Draw draw() { return {next() >> 32}; }
  constexpr std::uint32_t below(std::uint32_t bound) { return draw().below(bound); }

  // From 0 up to, but not including, 1.
  constexpr float fraction() { return static_cast<float>(next() >> 40) * 0x1p-24F; }

 private:
  std::uint64_t state_;
};

// A hash of whole numbers, in their order.
template <typename... Parts>
constexpr std::uint64_t mixed(std::uint64_t hash, Parts... parts) {
  ((hash = Random(Random(hash).next() + static_cast<std::uint64_t>(parts)).next()), ...);
  return hash;
}

}  // namespace tobi
