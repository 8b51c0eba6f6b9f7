#include <fmt/format.h>

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "ai/benchmark.h"
#include "engine/cli/program.h"
#include "engine/core/text/values.h"

namespace tobi {
namespace {

constexpr std::array<std::pair<Workload, std::string_view>, 4> kWorkloads{{
    {Workload::kUniformPlayouts, "uniform"},
    {Workload::kPolicyPlayouts, "policy"},
    {Workload::kSearch, "search"},
    {Workload::kGuidedSearch, "guided"},
}};

class BenchCommand : public Subcommand {
 public:
  BenchCommand() { settings.search.threads = 1; }

  std::vector<Flag> flags() override {
    return {setting_flag("seconds", settings, "Run each measurement for S seconds (default: 1)"),
            setting_flag("threads", settings, "Search on N threads (default: 1)"),
            {"size", "N", "Measure only this board size (default: 9, 13 and 19)",
             [this](FlagValue size) { sizes_ = {read_number(size, 1, kMaxBoardSize)}; }},
            switch_flag("json", "Print JSON", wants_json_)};
  }

  int run(const Invocation& invocation) override {
    const double seconds = settings.seconds.value_or(1);
    const int threads = settings.search.threads;
    const auto show = [&](const std::string& text) {
      invocation.out << (wants_json_ ? "" : text) << std::flush;
    };
    // As text, since many JSON readers round 64-bit numbers.
    const std::string checksum = fmt::format("{:016x}", search_checksum(false));
    const std::string guided_checksum = fmt::format("{:016x}", search_checksum(true));
    nlohmann::ordered_json report{{"version", 1},
                                  {"vector_path", playout_path()},
                                  {"checksum", checksum},
                                  {"guided_checksum", guided_checksum},
                                  {"network_kernel", network_kernel()},
                                  {"threads", threads}};
    show("Board  Workload  Playouts/s  Mean length\n");
    for (const int size : sizes_) {
      for (const auto& [workload, name] : kWorkloads) {
        const Throughput speed = measure(workload, size, seconds, threads);
        show(fmt::format("{:7}{:9}{:11.0f}{:13.1f}\n", fmt::format("{0}x{0}", size), name,
                         speed.playouts_per_second, speed.mean_length));
        report["results"].push_back(
            {{"size", size},
             {"workload", name},
             {"playouts_per_second", std::llround(speed.playouts_per_second)},
             {"mean_length", std::round(speed.mean_length * 10) / 10}});
      }
    }
    show("\n");
    for (const int size : sizes_) {
      const NetworkSpeed speed = measure_network(size, seconds);
      show(
          fmt::format("Network on {0}x{0}: {1:.0f} positions/s, {2:.1f} billion multiply-adds/s, "
                      "{3:.0f}% of the core's peak\n",
                      size, speed.positions_per_second, speed.multiply_adds_per_second / 1e9,
                      100 * speed.share_of_peak));
      report["network"].push_back(
          {{"size", size},
           {"positions_per_second", std::llround(speed.positions_per_second)},
           {"multiply_adds_per_second", std::llround(speed.multiply_adds_per_second)},
           {"share_of_peak", std::round(speed.share_of_peak * 100) / 100}});
    }
    show(
        fmt::format("\nSearch threads: {}\nVector path: {}\nNetwork kernel: {}\nChecksum: {}\n"
                    "Guided checksum: {}\n",
                    threads, playout_path(), network_kernel(), checksum, guided_checksum));
    invocation.out << (wants_json_ ? report.dump(2) + '\n' : "");
    return 0;
  }

 private:
  std::vector<int> sizes_{9, 13, 19};
  bool wants_json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_bench_command() {
  return std::make_unique<BenchCommand>();
}

}  // namespace tobi
