#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/commands/session.h"
#include "engine/flags/flags.h"
#include "gtp/dispatcher.h"

namespace tobi {

// A gtp::Command that still needs its session.
struct SessionCommand {
  std::string_view name;
  std::string_view usage;
  std::string_view summary;
  std::string (*run)(Session&, gtp::Call&);
};

// One file for each topic.
std::span<const SessionCommand> program_commands();
std::span<const SessionCommand> game_commands();
std::span<const SessionCommand> set_up_commands();
std::span<const SessionCommand> rules_commands();
std::span<const SessionCommand> clock_commands();
std::span<const SessionCommand> move_commands();
std::span<const SessionCommand> analysis_commands();
std::span<const SessionCommand> query_commands();
std::span<const SessionCommand> reading_commands();
std::span<const SessionCommand> life_commands();
std::span<const SessionCommand> score_commands();
std::span<const SessionCommand> record_commands();
std::span<const SessionCommand> gogui_commands();
std::span<const SessionCommand> chat_commands();

// Adds them all. The session must outlive the dispatcher's use.
void add_commands(gtp::Dispatcher& dispatcher, Session& session);

// `tobi`, and `tobi gtp`.
std::unique_ptr<Subcommand> make_gtp_command();

}  // namespace tobi
