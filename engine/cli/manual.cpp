#include "engine/cli/manual.h"

#include <fmt/format.h>

#include <sstream>

#include "engine/analysis/analysis_command.h"
#include "engine/cli/bench.h"
#include "engine/cli/flags.h"
#include "engine/cli/version.h"
#include "engine/commands/commands.h"
#include "engine/play/history_command.h"
#include "engine/play/play_flags.h"
#include "engine/review/review_command.h"
#include "engine/score/score_command.h"
#include "engine/solve/solve_command.h"

namespace tobi {
namespace {

constexpr std::string_view kManPageEnding = R"(.SH ENVIRONMENT
.TP
.B XDG_DATA_HOME
Holds the folder
.IR tobi ,
where
.B tobi play
keeps games and results. The default is
.IR ~/.local/share .
.TP
.B NO_COLOR
Makes the board plain text.
.TP
.B TOBI_VECTOR_PATH
.B plain
or
.B avx2
keeps to fewer instructions than the CPU has. The moves stay the same.
.SH EXIT STATUS
0 for success, 1 for a failure, and 2 for a bad command line.
)";

std::vector<Usage> subcommand_usages() {
  return {play_usage(),  history_usage(),  review_usage(), score_usage(),
          solve_usage(), analysis_usage(), bench_usage()};
}

// One line of text that roff prints as it is.
std::string roff_text(std::string_view text) {
  std::string result = "\\&";
  for (const char c : text) {
    result += c == '-'    ? "\\-"
              : c == '\\' ? "\\e"
              : c == '\'' ? "\\(aq"
              : c == '\n' ? " "
                          : std::string{c};
  }
  return result;
}

std::string man_entry(std::string_view name, std::string_view values, std::string_view summary) {
  return ".TP\n\\fB" + roff_text(name) + "\\fR" +
         (values.empty() ? "" : " \\fI" + roff_text(values) + "\\fR") + '\n' + roff_text(summary) +
         '\n';
}

std::string man_subsection(const Usage& usage) {
  std::string text =
      ".SS " + roff_text(usage.synopsis) + '\n' + roff_text(usage.description) + '\n';
  for (const Flag& flag : usage.flags) {
    text +=
        man_entry("--" + flag.name.substr(0, flag.name.find(',')), flag.value_name, flag.summary);
  }
  return text;
}

std::string man_gtp_commands() {
  std::ostringstream unused;
  Session session({}, unused);
  gtp::Dispatcher dispatcher;
  add_commands(dispatcher, session);
  std::string text;
  for (const gtp::Command& command : dispatcher.commands()) {
    text += man_entry(command.name, command.usage, command.summary);
  }
  return text;
}

}  // namespace

std::string program_help() {
  std::string text = help_text(engine_usage()) + "\nOther uses, each with its own --help:\n";
  for (const Usage& usage : subcommand_usages()) {
    text += fmt::format("  {:28}{}\n", usage.synopsis,
                        usage.description.substr(0, usage.description.find('.')));
  }
  return text;
}

std::string man_page() {
  std::vector<Usage> usages = subcommand_usages();
  usages.insert(usages.begin(), engine_usage());
  std::string text =
      R"(.TH TOBI 1 "" "Tobi )" + std::string(kVersion) +
      "\"\n.SH NAME\ntobi \\- a Go opponent that needs no set-up\n.SH SYNOPSIS\n.nf\n";
  for (const Usage& usage : usages) {
    text += roff_text(usage.synopsis) + '\n';
  }
  text += ".fi\n.SH DESCRIPTION\n";
  for (const Usage& usage : usages) {
    text += man_subsection(usage);
  }
  return text + ".SH GTP COMMANDS\n" + man_gtp_commands() + std::string(kManPageEnding);
}

}  // namespace tobi
