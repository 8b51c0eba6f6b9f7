#pragma once

#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/player/settings.h"
#include "engine/system/system.h"

// What a front end needs in order to be started from the command line.

namespace tobi {

// A mistake on the command line. The message is one line.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

using FlagValue = const std::string&;

struct Flag {
  std::string name;             // "help,h" adds a short form.
  std::string_view value_name;  // Empty for a switch, whose value is "1".
  std::string summary;
  // May throw std::invalid_argument, saying what it expects.
  std::function<void(FlagValue)> take;
};

// A switch that sets `is_given`.
Flag switch_flag(std::string name, std::string summary, bool& is_given);
// Without a summary, it takes the setting's own.
Flag setting_flag(std::string_view name, Settings& settings, std::string_view summary = "");

// Hands each flag its values in order, so that the last of two wins, and returns the other words.
// Throws UsageError.
std::vector<std::string> read_command_line(const std::vector<std::string>& arguments,
                                           std::span<const Flag> flags);
std::string flags_help(std::span<const Flag> flags);

// Takes one line of a configuration file, which may be "KEY = VALUE", a comment or empty. Returns
// false for any other.
bool read_config_line(const std::string& line, std::map<std::string, std::string>& keys);

// How the program was started. Tests replace the streams and the folder.
struct Invocation {
  std::istream& in = std::cin;
  std::ostream& out = std::cout;
  std::ostream& err = std::cerr;
  std::optional<std::filesystem::path> data_folder{};
  bool has_standard_streams = false;  // Only then may they be a terminal.

  // Filled in once the command line is read.
  std::string_view subcommand{};  // As typed, so empty for plain `tobi`.
  std::vector<std::string> files{};
  std::function<void()> take_flags_again{};  // So that they prevail over a configuration file.

  // The one form of an error: "tobi score: `message`".
  void complain(const std::string& message) const;
  bool is_terminal(Stream stream) const {
    return has_standard_streams && tobi::is_terminal(stream);
  }
};

// One way to run the program. Its flags write into it, and then it runs once.
class Subcommand {
 public:
  virtual ~Subcommand() = default;

  virtual std::vector<Flag> flags() = 0;
  // Returns the exit status. Throws UsageError and std::runtime_error.
  virtual int run(const Invocation& invocation) = 0;
  // For the man page: the commands of a protocol, each described as a flag is.
  virtual std::vector<Flag> protocol_commands() const { return {}; }

 protected:
  Settings settings = default_settings(available_cores());
};

}  // namespace tobi
