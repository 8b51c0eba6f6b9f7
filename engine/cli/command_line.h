#pragma once

#include <functional>
#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace tobi {

// A mistake on the command line. The message is one line.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Flag {
  std::string name;             // "help,h" adds a short form.
  std::string_view value_name;  // Empty for a switch, whose value is "1".
  std::string summary;
  // May throw std::invalid_argument, saying what it expects.
  std::function<void(const std::string&)> take;
};

// A switch that sets `is_given`.
Flag switch_flag(std::string name, std::string summary, bool& is_given);
Flag help_flag(bool& is_given);

// Hands each flag its values in order, so that the last of two wins, and returns the other words,
// of which there may be `most_words`. Throws UsageError.
std::vector<std::string> read_command_line(const std::vector<std::string>& arguments,
                                           std::span<const Flag> flags, std::size_t most_words = 0);

// Takes one line of a configuration file, which may be "KEY = VALUE", a comment or empty. Returns
// false for any other.
bool read_config_line(const std::string& line, std::map<std::string, std::string>& keys);

// One way to run the program, as its help and the man page describe it.
struct Usage {
  // Keeps only the flags' words, so what they would set need not outlive this.
  Usage(std::string_view whole_command, std::string_view what_it_does, std::vector<Flag> its_flags);

  std::string_view synopsis;
  std::string_view description;
  std::vector<Flag> flags;
};

std::string help_text(const Usage& usage);

}  // namespace tobi
