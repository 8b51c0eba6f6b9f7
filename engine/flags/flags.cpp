#include "engine/flags/flags.h"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <boost/program_options/variables_map.hpp>
#include <sstream>

#include "engine/core/text/text.h"
#include "rules/text.h"

namespace tobi {
namespace {

namespace options = boost::program_options;

constexpr unsigned kHelpWidth = 100;

void take_values(const Flag& flag, const std::vector<std::string>& values) {
  for (const std::string& value : values.empty() ? std::vector<std::string>{"1"} : values) {
    try {
      flag.take(value);
    } catch (const std::invalid_argument& expected) {
      throw UsageError("--" + flag.name + " must be " + expected.what() + ", not " + quote(value));
    }
  }
}

// A negative number does not, nor does "-".
bool looks_like_flag(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && word.find_first_of("0123456789.") != 1;
}

options::options_description describe(std::span<const Flag> flags) {
  options::options_description description("Flags", kHelpWidth);
  for (const Flag& flag : flags) {
    // As a list, a flag may be given twice.
    auto* values = options::value<std::vector<std::string>>()->notifier(
        [&flag](const std::vector<std::string>& given) { take_values(flag, given); });
    description.add_options()(flag.name.c_str(),
                              flag.value_name.empty()
                                  ? values->zero_tokens()
                                  : values->value_name(std::string(flag.value_name)),
                              flag.summary.c_str());
  }
  return description;
}

}  // namespace

Flag switch_flag(std::string name, std::string summary, bool& is_given) {
  return {std::move(name), "", std::move(summary),
          [&is_given](const std::string&) { is_given = true; }};
}

Flag setting_flag(std::string_view name, Settings& settings, std::string_view summary) {
  const Setting& setting = find_setting(name);
  return {std::string(name), setting.value_name,
          std::string(summary.empty() ? setting.summary : summary),
          [&setting, &settings](FlagValue value) { setting.set(settings, value); }};
}

std::vector<std::string> read_command_line(const std::vector<std::string>& arguments,
                                           std::span<const Flag> flags) {
  // An abbreviation would stop working when a later release adds a similar flag.
  constexpr int kStyle =
      options::command_line_style::default_style & ~options::command_line_style::allow_guessing;
  const options::options_description description = describe(flags);
  try {
    const auto parsed =
        options::command_line_parser(arguments).options(description).style(kStyle).run();
    for (const options::option& given : parsed.options) {
      if (given.original_tokens.size() > 1 && looks_like_flag(given.original_tokens.back())) {
        throw UsageError("--" + given.string_key + " needs a value, but " +
                         quote(given.original_tokens.back()) + " looks like a flag");
      }
    }
    options::variables_map values;
    options::store(parsed, values);
    options::notify(values);
    return options::collect_unrecognized(parsed.options, options::include_positional);
  } catch (const options::error& error) {
    throw UsageError(error.what());
  }
}

bool read_config_line(const std::string& line, std::map<std::string, std::string>& keys) {
  std::istringstream text(line);
  try {
    const options::options_description none;
    for (const options::option& entry :
         options::parse_config_file(text, none, /*allow_unregistered=*/true).options) {
      const std::string& value = entry.value.front();
      const bool is_quoted = value.size() > 1 && value.front() == '"' && value.back() == '"';
      keys[entry.string_key] = is_quoted ? value.substr(1, value.size() - 2) : value;
    }
    return true;
  } catch (const options::error&) {
    return false;
  }
}

std::string flags_help(std::span<const Flag> flags) {
  std::ostringstream text;
  text << describe(flags);
  return text.str();
}

void Invocation::complain(const std::string& message) const {
  err << "tobi" << (subcommand.empty() ? "" : " ") << subcommand << ": " << printable(message)
      << '\n';
}

}  // namespace tobi
