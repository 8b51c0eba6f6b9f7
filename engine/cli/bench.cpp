#include "engine/cli/bench.h"

#include <array>
#include <cmath>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "ai/benchmark.h"
#include "engine/cli/flags.h"
#include "engine/text/text.h"
#include "engine/text/values.h"

namespace tobi {
namespace {

struct BenchFlags {
  Settings settings;
  std::vector<int> sizes{9, 13, 19};
  bool wants_json = false;
  bool wants_help = false;

  double seconds() const { return settings.seconds.value_or(1); }
  int threads() const { return settings.search.threads; }
};

std::vector<Flag> bench_flags(BenchFlags& chosen) {
  return {
      setting_flag("seconds", chosen.settings, "Run each measurement for S seconds (default: 1)"),
      setting_flag("threads", chosen.settings, "Search on N threads (default: 1)"),
      {"size", "N", "Measure only this board size (default: 9, 13 and 19)",
       [&](const std::string& size) { chosen.sizes = {read_number(size, 1, kMaxBoardSize)}; }},
      switch_flag("json", "Print JSON", chosen.wants_json),
      help_flag(chosen.wants_help)};
}

constexpr int kJsonVersion = 1;

constexpr std::array<std::pair<Workload, std::string_view>, 4> kWorkloads{{
    {Workload::kUniformPlayouts, "uniform"},
    {Workload::kPolicyPlayouts, "policy"},
    {Workload::kSearch, "search"},
    {Workload::kGuidedSearch, "guided"},
}};

std::string board_name(int size) {
  return std::to_string(size) + "x" + std::to_string(size);
}

// As text, since many JSON readers round 64-bit numbers.
std::string checksum_text(bool uses_network) {
  std::ostringstream text;
  text << std::hex << std::setfill('0') << std::setw(16) << search_checksum(uses_network);
  return text.str();
}

template <typename Report>
void measure_all(const BenchFlags& flags, Report report) {
  for (const int size : flags.sizes) {
    for (const auto& [workload, name] : kWorkloads) {
      report(size, name, measure(workload, size, flags.seconds(), flags.threads()));
    }
  }
}

void print_json(const BenchFlags& flags, std::ostream& out) {
  nlohmann::ordered_json report{{"version", kJsonVersion},
                                {"vector_path", playout_path()},
                                {"checksum", checksum_text(false)},
                                {"guided_checksum", checksum_text(true)},
                                {"network_kernel", network_kernel()},
                                {"threads", flags.threads()}};
  measure_all(flags, [&](int size, std::string_view workload, const Throughput& speed) {
    report["results"].push_back({{"size", size},
                                 {"workload", workload},
                                 {"playouts_per_second", std::llround(speed.playouts_per_second)},
                                 {"mean_length", std::round(speed.mean_length * 10) / 10}});
  });
  for (const int size : flags.sizes) {
    const NetworkSpeed speed = measure_network(size, flags.seconds());
    report["network"].push_back(
        {{"size", size},
         {"positions_per_second", std::llround(speed.positions_per_second)},
         {"multiply_adds_per_second", std::llround(speed.multiply_adds_per_second)},
         {"share_of_peak", std::round(speed.share_of_peak * 100) / 100}});
  }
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
    print_row(board_name(size), workload, fixed_text(speed.playouts_per_second, 0),
              fixed_text(speed.mean_length, 1));
  });
  out << '\n';
  for (const int size : flags.sizes) {
    const NetworkSpeed speed = measure_network(size, flags.seconds());
    out << "Network on " << board_name(size) << ": " << fixed_text(speed.positions_per_second, 0)
        << " positions/s, " << fixed_text(speed.multiply_adds_per_second / 1e9, 1)
        << " billion multiply-adds/s, " << fixed_text(100 * speed.share_of_peak, 0)
        << "% of the core's peak\n"
        << std::flush;
  }
  out << "\nSearch threads: " << flags.threads() << "\nVector path: " << playout_path()
      << "\nNetwork kernel: " << network_kernel() << "\nChecksum: " << checksum_text(false)
      << "\nGuided checksum: " << checksum_text(true) << '\n';
}

}  // namespace

Usage bench_usage() {
  BenchFlags unused;
  return {"tobi bench [FLAGS]", "Measures the speed of playouts, the search and the network.",
          bench_flags(unused)};
}

void run_bench(const std::vector<std::string>& arguments, std::ostream& out) {
  BenchFlags flags;
  read_command_line(arguments, bench_flags(flags));
  if (flags.wants_help) {
    out << help_text(bench_usage());
  } else if (flags.wants_json) {
    print_json(flags, out);
  } else {
    print_table(flags, out);
  }
}

}  // namespace tobi
