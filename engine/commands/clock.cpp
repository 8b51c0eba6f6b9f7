#include <algorithm>
#include <array>

#include "engine/commands/commands.h"
#include "engine/commands/go_arguments.h"
#include "rules/text.h"

namespace tobi {
namespace {

// Thirty years: as good as endless, and harmless in arithmetic.
constexpr double kLongestSeconds = 1e9;

double read_seconds(gtp::Arguments& arguments) {
  const double seconds = read_decimal(arguments);
  if (seconds < 0) {
    throw gtp::Failure("a time cannot be negative");
  }
  return std::min(seconds, kLongestSeconds);
}

int read_stones_or_periods(gtp::Arguments& arguments) {
  const int count = read_integer(arguments);
  if (count < 0) {
    throw gtp::Failure("a number of stones or periods cannot be negative");
  }
  return count;
}

// KataGo writes a negative number for no limit.
double read_time_limit(gtp::Arguments& arguments) {
  const double seconds = read_decimal(arguments);
  if (seconds <= 0) {
    return TimeControl::kEndless;
  }
  return seconds;
}

template <TimeControl (*Make)(double, double, int)>
TimeControl read_overtime(gtp::Arguments& arguments) {
  const double main = read_seconds(arguments);
  const double period = read_seconds(arguments);
  return Make(main, period, read_stones_or_periods(arguments));
}

TimeControl read_fischer(gtp::Arguments& arguments) {
  return {.main = read_seconds(arguments), .increment = read_seconds(arguments)};
}

TimeControl read_capped_fischer(gtp::Arguments& arguments) {
  TimeControl control = read_fischer(arguments);
  control.most_main = read_time_limit(arguments);
  control.most_per_move = read_time_limit(arguments);
  return control;
}

struct TimeSystem {
  std::string_view name;
  TimeControl (*read)(gtp::Arguments&);
};

constexpr auto kTimeSystems = std::to_array<TimeSystem>({
    {"none", [](gtp::Arguments&) { return TimeControl{}; }},
    {"absolute",
     [](gtp::Arguments& arguments) { return TimeControl{.main = read_seconds(arguments)}; }},
    {"byoyomi", read_overtime<TimeControl::byo_yomi>},
    {"canadian", read_overtime<TimeControl::canadian>},
    {"fischer", read_fischer},
    {"fischer-capped", read_capped_fischer},
});

std::string time_system_names() {
  std::string text;
  for (const TimeSystem& system : kTimeSystems) {
    text.append(text.empty() ? "" : " ").append(system.name);
  }
  return text;
}

std::string set_control(Session& session, const TimeControl& control) {
  session.player.clock(Color::kBlack).set_control(control);
  session.player.clock(Color::kWhite).set_control(control);
  return "";
}

std::string time_settings(Session& session, gtp::Call& call) {
  return set_control(session, read_overtime<TimeControl::canadian>(call.arguments));
}

std::string named_time_settings(Session& session, gtp::Call& call) {
  const std::string name = lower_case(call.arguments.word());
  for (const TimeSystem& system : kTimeSystems) {
    if (system.name == name) {
      const TimeControl control = system.read(call.arguments);
      if (!call.arguments.empty()) {
        throw gtp::Failure("syntax error: too many arguments for " + name);
      }
      return set_control(session, control);
    }
  }
  throw SyntaxError(name, "one of: " + time_system_names());
}

// A negative time is no error: servers send one after a late move, and give up on a refusal.
std::string time_left(Session& session, gtp::Call& call) {
  const Color color = read_color(call.arguments);
  const double seconds = std::min(read_decimal(call.arguments), kLongestSeconds);
  session.player.clock(color).set_time_left(seconds, read_stones_or_periods(call.arguments));
  return "";
}

}  // namespace

std::span<const SessionCommand> clock_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"time_settings", "MAIN PERIOD STONES", "Set main time and Canadian overtime", time_settings},
      {"kgs-time_settings", "SYSTEM [NUMBER...]", "Set a time system", named_time_settings},
      {"kata-time_settings", "SYSTEM [NUMBER...]", "Set a time system", named_time_settings},
      {"kata-list_time_settings", "", "The time systems",
       [](Session&, gtp::Call&) { return time_system_names(); }},
      {"time_left", "COLOR SECONDS STONES", "Correct a player's clock", time_left},
  });
  return kCommands;
}

}  // namespace tobi
