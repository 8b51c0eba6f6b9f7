#include "engine/bench.h"

#include <array>
#include <cmath>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "ai/benchmark.h"
#include "engine/text.h"

namespace tobi {
namespace {

constexpr int kJsonVersion = 1;

constexpr std::array<std::pair<Workload, std::string_view>, 3> kWorkloads{{
    {Workload::kUniformPlayouts, "uniform"},
    {Workload::kPolicyPlayouts, "policy"},
    {Workload::kSearch, "search"},
}};

// As text, since many JSON readers round 64-bit numbers.
std::string checksum_text() {
  std::ostringstream text;
  text << std::hex << std::setfill('0') << std::setw(16) << search_checksum();
  return text.str();
}

template <typename Report>
void measure_all(const BenchFlags& flags, Report report) {
  for (const int size : flags.sizes) {
    for (const auto& [workload, name] : kWorkloads) {
      report(size, name, measure(workload, size, flags.seconds, flags.threads));
    }
  }
}

void print_json(const BenchFlags& flags, std::ostream& out) {
  nlohmann::ordered_json report{{"version", kJsonVersion},
                                {"vector_path", vector_path_name()},
                                {"checksum", checksum_text()},
                                {"threads", flags.threads}};
  measure_all(flags, [&](int size, std::string_view workload, const Throughput& speed) {
    report["results"].push_back({{"size", size},
                                 {"workload", workload},
                                 {"playouts_per_second", std::llround(speed.playouts_per_second)},
                                 {"mean_length", std::round(speed.mean_length * 10) / 10}});
  });
  out << report.dump(2) << '\n';
}

void print_table(const BenchFlags& flags, std::ostream& out) {
  const auto print_row = [&](std::string_view board, std::string_view workload,
                             std::string_view speed, std::string_view length) {
    out << std::left << std::setw(7) << board << std::setw(9) << workload << std::right
        << std::setw(11) << speed << std::setw(13) << length << '\n'
        << std::flush;
  };
  print_row("Board", "Workload", "Playouts/s", "Mean length");
  measure_all(flags, [&](int size, std::string_view workload, const Throughput& speed) {
    print_row(std::to_string(size) + "x" + std::to_string(size), workload,
              fixed_text(speed.playouts_per_second, 0), fixed_text(speed.mean_length, 1));
  });
  out << "\nSearch threads: " << flags.threads << "\nVector path: " << vector_path_name()
      << "\nChecksum: " << checksum_text() << '\n';
}

}  // namespace

void run_bench(const BenchFlags& flags, std::ostream& out) {
  if (flags.wants_help) {
    out << bench_help();
  } else if (flags.wants_json) {
    print_json(flags, out);
  } else {
    print_table(flags, out);
  }
}

}  // namespace tobi
