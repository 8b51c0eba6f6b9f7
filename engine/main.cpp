#include <iostream>
#include <string>
#include <vector>

#include "engine/analysis/analysis_command.h"
#include "engine/cli/bench.h"
#include "engine/cli/flags.h"
#include "engine/cli/manual.h"
#include "engine/cli/version.h"
#include "engine/commands/gtp_mode.h"
#include "engine/play/history_command.h"
#include "engine/play/play_command.h"
#include "engine/review/review_command.h"
#include "engine/score/score_command.h"
#include "engine/solve/solve_command.h"
#include "engine/system/system.h"
#include "engine/text/text.h"

namespace tobi {
namespace {

constexpr int kFailure = 1;
constexpr int kBadUsage = 2;

void run_engine(const EngineFlags& flags) {
  if (flags.wants_help) {
    std::cout << program_help();
    return;
  }
  if (flags.wants_man_page) {
    std::cout << man_page();
    return;
  }
  if (flags.wants_version) {
    std::cout << "Tobi " << kVersion << '\n';
    return;
  }
  if (!flags.is_quiet && is_terminal(Stream::kInput)) {
    std::cerr << "Tobi " << kVersion << " is waiting for GTP commands, which a program such as "
              << "Sabaki or GoGui usually sends.\nTry 'genmove black', 'showboard', 'help' or "
              << "'quit'. For a game here, run 'tobi play'; for the flags, 'tobi --help'.\n";
  }
  end_with_the_client();
  run_gtp(flags, std::cin, std::cout, std::cerr);
}

int run(const std::vector<std::string>& arguments) {
  const std::string subcommand = arguments.empty() ? "" : arguments.front();
  const std::vector<std::string> rest(arguments.begin() + (arguments.empty() ? 0 : 1),
                                      arguments.end());
  if (subcommand == "score") {
    return run_score(rest, std::cout, std::cerr);
  }
  if (subcommand == "solve") {
    return run_solve(rest, std::cout, std::cerr);
  }
  if (subcommand == "bench") {
    run_bench(rest, std::cout);
  } else if (subcommand == "analysis") {
    end_with_the_client();
    run_analysis(rest, std::cin, std::cout, std::cerr);
  } else if (subcommand == "play") {
    Console console(std::cin, std::cout, ConsoleStyle::detect());
    run_play(parse_play_flags(rest), data_folder(), console);
  } else if (subcommand == "history") {
    run_history(rest, data_folder(), std::cout, std::cerr);
  } else if (subcommand == "review") {
    run_review(rest, std::cout, std::cerr, is_terminal(Stream::kErrors));
  } else {
    run_engine(parse_engine_flags(arguments, std::cerr));
  }
  if (!std::cout.flush()) {
    throw std::runtime_error("cannot write to stdout");
  }
  return 0;
}

}  // namespace
}  // namespace tobi

int main(int argc, char** argv) {
  tobi::prepare_standard_streams();
  // Input is read on its own thread, which must not flush the output.
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  try {
    return tobi::run(tobi::program_arguments(argc, argv));
  } catch (const tobi::UsageError& error) {
    std::cerr << "tobi: " << tobi::printable(error.what()) << " (try --help)\n";
    return tobi::kBadUsage;
  } catch (const std::exception& error) {
    std::cerr << "tobi: " << tobi::printable(error.what()) << '\n';
    return tobi::kFailure;
  }
}
