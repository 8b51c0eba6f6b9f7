#include "engine/flags.h"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <sstream>

#include "gtp/failure.h"
#include "gtp/number.h"

namespace tobi {
namespace {

namespace options = boost::program_options;

constexpr unsigned kHelpWidth = 100;

void add_flag(options::options_description& flags, std::string_view name,
              std::string_view value_name, std::string_view summary) {
  const std::string key(name);
  const std::string text(summary);
  if (value_name.empty()) {
    flags.add_options()(key.c_str(), text.c_str());
  } else {
    flags.add_options()(key.c_str(),
                        options::value<std::string>()->value_name(std::string(value_name)),
                        text.c_str());
  }
}

options::options_description engine_flags() {
  options::options_description flags("Flags", kHelpWidth);
  for (const Setting& setting : all_settings()) {
    add_flag(flags, setting.name, setting.value_name, setting.summary);
  }
  add_flag(flags, "log", "FILE", "Append the conversation to FILE");
  add_flag(flags, "quiet", "", "Do not greet a person at a terminal");
  add_flag(flags, "mode", "gtp", "Accepted as GNU Go's; GTP is the default");
  add_flag(flags, "gtp", "", "The same");
  add_flag(flags, "help,h", "", "Show this help");
  add_flag(flags, "version", "", "Show the version");
  return flags;
}

options::options_description bench_flags() {
  options::options_description flags("Flags", kHelpWidth);
  add_flag(flags, "seconds", "S", "Run each measurement for S seconds (default: 1)");
  add_flag(flags, "threads", "N", "Search on N threads (default: 1)");
  add_flag(flags, "size", "N", "Measure only this board size (default: 9, 13 and 19)");
  add_flag(flags, "json", "", "Print JSON");
  add_flag(flags, "help,h", "", "Show this help");
  return flags;
}

// Visits each flag in order, so that the last of two wins. A switch has the value "1".
template <typename Visit>
void for_each_flag(const std::vector<std::string>& arguments,
                   const options::options_description& flags, Visit visit) {
  // An abbreviation would stop working when a later release adds a similar flag.
  constexpr int kStyle =
      options::command_line_style::default_style & ~options::command_line_style::allow_guessing;
  try {
    const options::parsed_options parsed =
        options::command_line_parser(arguments).options(flags).style(kStyle).run();
    for (const options::option& flag : parsed.options) {
      const std::string value = flag.value.empty() ? "1" : flag.value.front();
      if (flag.string_key.empty()) {
        throw UsageError("unexpected argument " + gtp::quote(value));
      }
      visit(flag.string_key, value);
    }
  } catch (const options::error& error) {
    throw UsageError(error.what());
  } catch (const std::invalid_argument& error) {
    throw UsageError(std::string("--") + error.what());
  }
}

int read_size(const std::string& text) {
  const int size = gtp::parse_number<int>(text).value_or(0);
  if (size < 1 || size > kMaxBoardSize) {
    throw UsageError("--size must be an integer from 1 to 25, not " + gtp::quote(text));
  }
  return size;
}

std::string help_text(std::string_view heading, const options::options_description& flags) {
  std::ostringstream text;
  text << heading << '\n' << flags;
  return text.str();
}

}  // namespace

EngineFlags parse_engine_flags(const std::vector<std::string>& arguments) {
  EngineFlags flags;
  flags.settings = default_settings();
  for_each_flag(arguments, engine_flags(), [&](const std::string& name, const std::string& value) {
    if (name == "log") {
      flags.log_file = value;
    } else if (name == "quiet") {
      flags.is_quiet = true;
    } else if (name == "help") {
      flags.wants_help = true;
    } else if (name == "version") {
      flags.wants_version = true;
    } else if (name == "mode" && value != "gtp") {
      throw UsageError("--mode must be gtp, not " + gtp::quote(value));
    } else if (name != "mode" && name != "gtp") {
      change_setting(flags.settings, name, value);
    }
  });
  return flags;
}

BenchFlags parse_bench_flags(const std::vector<std::string>& arguments) {
  BenchFlags flags;
  Settings settings;
  for_each_flag(arguments, bench_flags(), [&](const std::string& name, const std::string& value) {
    if (name == "size") {
      flags.sizes = {read_size(value)};
    } else if (name == "json") {
      flags.wants_json = true;
    } else if (name == "help") {
      flags.wants_help = true;
    } else {
      change_setting(settings, name, value);
    }
  });
  flags.seconds = settings.seconds.value_or(flags.seconds);
  flags.threads = settings.search.threads;
  return flags;
}

std::string engine_help() {
  return help_text(
      "Tobi plays Go. Attach it to a program that speaks GTP, such as Sabaki or GoGui.\n\n"
      "Usage:\n"
      "  tobi [FLAGS]          Speak GTP on stdin and stdout; 'help' lists the commands\n"
      "  tobi score FILE...    Count finished games\n"
      "  tobi bench            Measure the engine's speed\n",
      engine_flags());
}

std::string bench_help() {
  return help_text(
      "Usage: tobi bench [FLAGS]\n\n"
      "Measures uniform playouts, policy playouts, the search without the network and guided by\n"
      "it, and the network alone.\n",
      bench_flags());
}

}  // namespace tobi
