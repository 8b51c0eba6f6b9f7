#include "gtp/dispatcher.h"

#include <algorithm>
#include <new>

#include "gtp/failure.h"

namespace tobi::gtp {
namespace {

std::string synopsis(const Command& command) {
  return std::string(command.name) + (command.usage.empty() ? "" : " ") +
         std::string(command.usage);
}

std::string description(const Command& command) {
  return synopsis(command) + ": " + std::string(command.summary) + "\n";
}

std::string without_optional_words(std::string_view usage) {
  std::string required;
  int brackets = 0;
  for (const char c : usage) {
    brackets += c == '[' ? 1 : 0;
    required += brackets > 0 || c == '.' ? ' ' : c;
    brackets -= c == ']' ? 1 : 0;
  }
  return required;
}

void check_argument_count(const Command& command, std::size_t count) {
  const std::string_view usage = command.usage;
  const std::size_t fewest = Arguments(without_optional_words(usage)).remaining();
  const bool is_open_ended = usage.find("...") != std::string_view::npos;
  if (count < fewest || (!is_open_ended && count > Arguments(usage).remaining())) {
    throw Failure(std::string("syntax error: too ") + (count < fewest ? "few" : "many") +
                  " arguments; usage: " + synopsis(command));
  }
}

}  // namespace

Dispatcher::Dispatcher() {
  const auto nothing = [](Call&) { return ""; };
  add({"protocol_version", "", "The version of GTP", [](Call&) { return "2"; }});
  add({"known_command", "NAME", "Whether a command exists", [this](Call& call) {
         const Command* command = find(call.arguments.word());
         return command != nullptr && command->is_listed ? "true" : "false";
       }});
  add({"list_commands", "", "Every command's name", [this](Call&) { return list_commands(); }});
  add({"help", "[NAME]", "What one command or every command does",
       [this](Call& call) { return help(call.arguments); }});
  // Input stops reading at this command, whatever its arguments.
  add({"quit", "[...]", "End the program", nothing});
  add({"gogui-interrupt", "", "Announce that the line '# interrupt' cuts thinking short", nothing});
}

void Dispatcher::add(Command command) {
  if (find(command.name) != nullptr) {
    throw std::logic_error("two commands are called " + std::string(command.name));
  }
  commands_.push_back(std::move(command));
}

void Dispatcher::execute(const Line& line, Output& output) const {
  output.log_received(line.text);
  const std::optional<Request> request = parse_request(line.text);
  if (!request) {
    return;
  }
  Answer answer(output, request->id);
  try {
    answer.succeed(run(*request, line, answer));
  } catch (const std::bad_alloc&) {
    answer.fail("out of memory");
  } catch (const std::exception& error) {
    answer.fail(error.what());
  }
}

const Command* Dispatcher::find(std::string_view name) const {
  const auto found = std::find_if(commands_.begin(), commands_.end(),
                                  [&](const Command& command) { return command.name == name; });
  return found == commands_.end() ? nullptr : &*found;
}

const Command& Dispatcher::get(std::string_view name) const {
  const Command* command = find(name);
  if (command == nullptr) {
    throw Failure("unknown command");
  }
  return *command;
}

std::string Dispatcher::run(const Request& request, const Line& line, Answer& answer) const {
  if (request.is_too_long) {
    throw Failure("line too long: the limit is " + std::to_string(kMaxLineBytes) + " bytes");
  }
  const Command& command = get(request.name);
  Call call{Arguments(request.arguments), line, answer};
  check_argument_count(command, call.arguments.remaining());
  return command.run(call);
}

std::string Dispatcher::list_commands() const {
  std::string text;
  for (const Command& command : commands_) {
    if (command.is_listed) {
      text.append(command.name).push_back('\n');
    }
  }
  return text;
}

std::string Dispatcher::help(Arguments& arguments) const {
  if (!arguments.empty()) {
    return description(get(arguments.word()));
  }
  std::string text;
  for (const Command& command : commands_) {
    text += description(command);
  }
  return text;
}

}  // namespace tobi::gtp
