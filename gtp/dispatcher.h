#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "gtp/arguments.h"
#include "gtp/line.h"
#include "gtp/output.h"
#include "gtp/request.h"

namespace tobi::gtp {

// What a running command has to work with.
struct Call {
  Arguments arguments;
  const Line& line;
  Answer& answer;
};

// The three texts point at literals.
struct Command {
  std::string_view name;
  // One word for each argument, as in "FILE [MOVE]" or "COLOR VERTEX...". The number of arguments
  // is checked against it: brackets mark an optional word, and dots allow any number more.
  std::string_view usage;
  std::string_view summary;
  // Returns the answer's text, or throws.
  std::function<std::string(Call&)> run;
  bool is_listed = true;  // By `list_commands` and `known_command`. It can be used either way.
};

// The table of commands. It starts with those that concern only the protocol.
class Dispatcher {
 public:
  Dispatcher();
  Dispatcher(const Dispatcher&) = delete;
  Dispatcher& operator=(const Dispatcher&) = delete;

  void add(Command command);
  const std::vector<Command>& commands() const { return commands_; }

  // Gives exactly one answer to a command, and none to a blank line or a comment.
  void execute(const Line& line, Output& output) const;

 private:
  const Command* find(std::string_view name) const;
  const Command& get(std::string_view name) const;
  std::string run(const Request& request, const Line& line, Answer& answer) const;
  std::string list_commands() const;
  std::string help(Arguments& arguments) const;

  std::vector<Command> commands_;
};

}  // namespace tobi::gtp
