#include "engine/cli/program.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text/text.h"
#include "rules/text.h"

namespace tobi {
namespace {

using Table = std::span<const SubcommandEntry>;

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

struct CommonFlags {
  bool wants_help = false;
  bool wants_man_page = false;
  bool wants_version = false;
};

std::vector<Flag> all_flags(Subcommand& command, bool is_default, CommonFlags& common) {
  std::vector<Flag> flags = command.flags();
  flags.push_back(switch_flag("help,h", "Show this help", common.wants_help));
  if (is_default) {
    flags.push_back(switch_flag("man-page", "Print the man page", common.wants_man_page));
    flags.push_back(switch_flag("version", "Show the version", common.wants_version));
  }
  return flags;
}

std::string synopsis(Table table, const SubcommandEntry& entry) {
  return fmt::format(
      fmt::runtime(&entry == &table.front() ? "tobi [{}] [FLAGS]{}" : "tobi {} [FLAGS]{}"),
      entry.name,
      entry.kind == SubcommandEntry::Kind::kTakesFiles     ? " FILE..."
      : entry.kind == SubcommandEntry::Kind::kMayTakeFiles ? " [FILE...]"
                                                           : "");
}

std::string help_text(Table table, const SubcommandEntry& entry, const std::vector<Flag>& flags) {
  std::string text = fmt::format("Usage: {}\n\n{}\n\n{}", synopsis(table, entry), entry.description,
                                 flags_help(flags));
  if (&entry == &table.front()) {
    text += "\nOther uses, each with its own --help:\n";
    for (const SubcommandEntry& other : table.subspan(1)) {
      text += fmt::format("  {:33}{}\n", synopsis(table, other),
                          other.description.substr(0, other.description.find('.')));
    }
  }
  return text;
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

std::string man_entries(const std::string& prefix, const std::vector<Flag>& flags) {
  std::string text;
  for (const Flag& flag : flags) {
    text += fmt::format(
        ".TP\n\\fB{}\\fR{}\n{}\n", roff_text(prefix + flag.name.substr(0, flag.name.find(','))),
        flag.value_name.empty() ? "" : " \\fI" + roff_text(flag.value_name) + "\\fR",
        roff_text(flag.summary));
  }
  return text;
}

std::string man_page(Table table) {
  std::string synopses;
  std::string descriptions;
  std::string commands;
  for (const SubcommandEntry& entry : table) {
    const std::unique_ptr<Subcommand> command = entry.make();
    CommonFlags unused;
    synopses += roff_text(synopsis(table, entry)) + '\n';
    descriptions += ".SS " + roff_text(synopsis(table, entry)) + '\n' +
                    roff_text(entry.description) + '\n' +
                    man_entries("--", all_flags(*command, &entry == &table.front(), unused));
    commands += man_entries("", command->protocol_commands());
  }
  return fmt::format(
      ".TH TOBI 1 \"\" \"Tobi {}\"\n.SH NAME\ntobi \\- a Go opponent that needs no set-up\n"
      ".SH SYNOPSIS\n.nf\n{}.fi\n.SH DESCRIPTION\n{}.SH GTP COMMANDS\n{}{}",
      kVersion, synopses, descriptions, commands, kManPageEnding);
}

// KataGo's flags have one dash.
std::vector<std::string> with_two_dashes(std::vector<std::string> arguments,
                                         const std::vector<Flag>& flags) {
  for (std::string& word : arguments) {
    if (std::ranges::any_of(flags, [&](const Flag& flag) {
          return word.substr(0, word.find('=')) == '-' + flag.name.substr(0, flag.name.find(','));
        })) {
      word.insert(0, 1, '-');
    }
  }
  return arguments;
}

int run_subcommand(Table table, const SubcommandEntry& entry, std::vector<std::string> arguments,
                   Invocation& invocation) {
  const std::unique_ptr<Subcommand> command = entry.make();
  CommonFlags common;
  const std::vector<Flag> flags = all_flags(*command, &entry == &table.front(), common);
  if (entry.kind == SubcommandEntry::Kind::kStandsInForKataGo && !invocation.subcommand.empty()) {
    arguments = with_two_dashes(std::move(arguments), flags);
  }
  invocation.files = read_command_line(arguments, flags);
  invocation.take_flags_again = [&] { read_command_line(arguments, flags); };
  if (entry.kind != SubcommandEntry::Kind::kTakesFiles &&
      entry.kind != SubcommandEntry::Kind::kMayTakeFiles && !invocation.files.empty()) {
    throw UsageError("unexpected argument " + quote(invocation.files.front()));
  }
  if (common.wants_help || common.wants_man_page || common.wants_version) {
    invocation.out << (common.wants_help       ? help_text(table, entry, flags)
                       : common.wants_man_page ? man_page(table)
                                               : fmt::format("Tobi {}\n", kVersion));
    return 0;
  }
  if (entry.kind == SubcommandEntry::Kind::kStandsInForKataGo && invocation.has_standard_streams) {
    end_with_the_client();
  }
  return command->run(invocation);
}

}  // namespace

int run_program(Table table, std::vector<std::string> arguments, Invocation invocation) {
  constexpr int kFailure = 1;
  constexpr int kBadUsage = 2;
  const auto named =
      std::ranges::find(table, arguments.empty() ? "" : arguments.front(), &SubcommandEntry::name);
  if (named != table.end()) {
    invocation.subcommand = named->name;
    arguments.erase(arguments.begin());
  }
  try {
    const int status = run_subcommand(table, named != table.end() ? *named : table.front(),
                                      std::move(arguments), invocation);
    if (!invocation.out.flush()) {
      throw std::runtime_error("cannot write to stdout");
    }
    return status;
  } catch (const UsageError& error) {
    invocation.complain(error.what() + std::string(" (try --help)"));
    return kBadUsage;
  } catch (const std::exception& error) {
    invocation.complain(error.what());
    return kFailure;
  }
}

}  // namespace tobi
