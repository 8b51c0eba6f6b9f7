#include "engine/cli/command_line.h"

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <sstream>

#include "gtp/failure.h"

namespace tobi {
namespace {

namespace options = boost::program_options;

constexpr unsigned kHelpWidth = 100;

options::options_description describe(std::span<const Flag> flags) {
  options::options_description description("Flags", kHelpWidth);
  for (const Flag& flag : flags) {
    if (flag.value_name.empty()) {
      description.add_options()(flag.name.c_str(), flag.summary.c_str());
    } else {
      description.add_options()(
          flag.name.c_str(),
          options::value<std::string>()->value_name(std::string(flag.value_name)),
          flag.summary.c_str());
    }
  }
  return description;
}

std::vector<options::option> parse(const std::vector<std::string>& arguments,
                                   std::span<const Flag> flags) {
  // An abbreviation would stop working when a later release adds a similar flag.
  constexpr int kStyle =
      options::command_line_style::default_style & ~options::command_line_style::allow_guessing;
  const options::options_description description = describe(flags);
  try {
    return options::command_line_parser(arguments).options(description).style(kStyle).run().options;
  } catch (const options::error& error) {
    throw UsageError(error.what());
  }
}

}  // namespace

Flag switch_flag(std::string name, std::string summary, bool& is_given) {
  return {std::move(name), "", std::move(summary),
          [&is_given](const std::string&) { is_given = true; }};
}

Flag help_flag(bool& is_given) {
  return switch_flag("help,h", "Show this help", is_given);
}

std::vector<std::string> read_command_line(const std::vector<std::string>& arguments,
                                           std::span<const Flag> flags, std::size_t most_words) {
  std::vector<std::string> words;
  for (const options::option& given : parse(arguments, flags)) {
    const std::string value = given.value.empty() ? "1" : given.value.front();
    const auto flag = std::find_if(flags.begin(), flags.end(), [&](const Flag& known) {
      return known.name.substr(0, known.name.find(',')) == given.string_key;
    });
    if (flag == flags.end()) {
      if (words.size() == most_words) {
        throw UsageError("unexpected argument " + gtp::quote(value));
      }
      words.push_back(value);
      continue;
    }
    try {
      flag->take(value);
    } catch (const std::invalid_argument& expected) {
      throw UsageError("--" + given.string_key + " must be " + expected.what() + ", not " +
                       gtp::quote(value));
    }
  }
  return words;
}

Usage::Usage(std::string_view whole_command, std::string_view what_it_does,
             std::vector<Flag> its_flags)
    : synopsis(whole_command), description(what_it_does), flags(std::move(its_flags)) {
  for (Flag& flag : flags) {
    flag.take = nullptr;
  }
}

std::string help_text(const Usage& usage) {
  std::ostringstream text;
  text << "Usage: " << usage.synopsis << "\n\n"
       << usage.description << "\n\n"
       << describe(usage.flags);
  return text.str();
}

}  // namespace tobi
