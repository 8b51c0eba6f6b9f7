#pragma once

#include <cstdint>
#include <string_view>

namespace tobi {

enum class Workload : std::uint8_t { kUniformPlayouts, kPolicyPlayouts, kSearch, kGuidedSearch };

struct Throughput {
  double playouts_per_second = 0;
  double mean_length = 0;      // Moves, passes included.
  double mean_black_lead = 0;  // By area. Working it out keeps the counting in the measurement.
};

// Runs from the empty board for about `seconds`. Only the search uses more than one thread.
Throughput measure(Workload workload, int size, double seconds, int threads);

struct NetworkSpeed {
  double positions_per_second = 0;
  double multiply_adds_per_second = 0;  // Those that are really made.
  // The rate above, over that of nothing but the core's fastest multiply-add instruction.
  double share_of_peak = 0;
};

// On the positions of a playout, with their inputs worked out afresh and no cache.
NetworkSpeed measure_network(int size, double seconds);

// The names of the vector instructions in use.
std::string_view playout_path();
std::string_view network_kernel();

// Of seeded searches of the first two moves, on several sizes. A change made for speed keeps it.
std::uint64_t search_checksum(bool uses_network);

}  // namespace tobi
