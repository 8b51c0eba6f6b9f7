
#include "engine/analysis/analysis_server.h"
#include "engine/analysis/query_reader.h"
#include "engine/core/player/move_limits.h"
#include "engine/core/text/text.h"
#include "engine/core/text/values.h"
#include "engine/flags/kata_config.h"

namespace tobi {
namespace {

constexpr int kMostKataThreads = 16384;

class AnalysisCommand : public Subcommand {
 public:
  std::vector<Flag> flags() override {
    std::vector<Flag> flags{
        setting_flag("playouts", settings, "Visits for a query without maxVisits (default: 500)"),
        setting_flag("seconds", settings, "Time for a query without maxTime (default: no limit)"),
        setting_flag("threads", settings),
        setting_flag("memory", settings, "Stay within MB megabytes (default: 256)"),
        setting_flag("seed", settings, "With one thread, answers repeat (default: random)"),
        switch_flag("quit-without-waiting", "At the end of the input, drop what is unanswered",
                    analysis_.quits_without_waiting),
        {"analysis-threads", "N", "As KataGo's numAnalysisThreads",
         [this](FlagValue count) { positions_ = read_number(count, 1, kMostKataThreads); }}};
    std::ranges::move(config_.flags(), std::back_inserter(flags));
    return flags;
  }

  int run(const Invocation& invocation) override {
    config_.apply([this](FlagValue key, FlagValue value) { return set(key, value); },
                  invocation.err);
    if (positions_ || threads_for_each_) {
      settings.search.threads = positions_.value_or(1) * threads_for_each_.value_or(1);
    }
    invocation.take_flags_again();
    analysis_.search = within_cores(settings);
    analysis_.defaults.visits = settings.playouts.value_or(analysis_.defaults.visits);
    analysis_.defaults.seconds = settings.seconds ? settings.seconds : analysis_.defaults.seconds;
    analysis_.name_ignored = [&](const std::string& key) {
      name_ignored_keys({key}, invocation.err);
    };
    // KaTrain looks for "ready".
    invocation.err << "Tobi " << kVersion
                   << " is ready for analysis queries, one JSON object a line.\n"
                   << std::flush;
    serve_analysis(analysis_, invocation.in, invocation.out);
    return 0;
  }

 private:
  // A key of KataGo's configuration. Returns whether it takes effect.
  bool set(const std::string& key, const std::string& value) {
    if (key == "numAnalysisThreads") {
      positions_ = positions_.value_or(read_number(value, 1, kMostKataThreads));
    } else if (key == "numSearchThreads" || key == "numSearchThreadsPerAnalysisThread") {
      threads_for_each_ = read_number(value, 1, kMostKataThreads);
    } else {
      return set_query_parameter(analysis_.defaults, key, value);
    }
    return true;
  }

  KataConfig config_;
  AnalysisSettings analysis_;
  std::optional<int> positions_;
  std::optional<int> threads_for_each_;
};

}  // namespace

std::unique_ptr<Subcommand> make_analysis_command() {
  return std::make_unique<AnalysisCommand>();
}

}  // namespace tobi
