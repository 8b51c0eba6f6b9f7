#pragma once

#include <cstdint>
#include <string_view>

namespace tobi {

enum class Workload : std::uint8_t { kUniformPlayouts, kPolicyPlayouts, kSearch };

struct Throughput {
  double playouts_per_second = 0;
  double mean_length = 0;  // Moves, passes included.
};

// Runs from the empty board for about `seconds`. Only the search uses more than one thread.
Throughput measure(Workload workload, int size, double seconds, int threads);

// Of seeded searches on several sizes. It changes exactly when play changes.
std::uint64_t search_checksum();

// "avx2" or "plain".
std::string_view vector_path_name();

}  // namespace tobi
