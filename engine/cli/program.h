#pragma once

#include "engine/flags/flags.h"

namespace tobi {

// A row of the table that feeds dispatch, `--help` and the man page. The first row also runs when
// no subcommand is named.
struct SubcommandEntry {
  enum class Kind : std::uint8_t { kPlain, kTakesFiles, kMayTakeFiles, kStandsInForKataGo };

  std::string_view name;
  Kind kind;
  std::string_view description;  // Its first sentence is its summary.
  std::unique_ptr<Subcommand> (*make)();
};

// Takes the words after the program's name. Returns the exit status: 0, 1 for a failure, or 2 for
// a bad command line.
int run_program(std::span<const SubcommandEntry> table, std::vector<std::string> arguments,
                Invocation invocation);

// The subcommands that a person types.
std::unique_ptr<Subcommand> make_history_command();
std::unique_ptr<Subcommand> make_export_command();
std::unique_ptr<Subcommand> make_import_command();
std::unique_ptr<Subcommand> make_review_command();
std::unique_ptr<Subcommand> make_score_command();
std::unique_ptr<Subcommand> make_solve_command();
std::unique_ptr<Subcommand> make_bench_command();

}  // namespace tobi
