#include "engine/commands/commands.h"

namespace tobi {

void add_commands(gtp::Dispatcher& dispatcher, Session& session) {
  for (const std::span<const SessionCommand> topic :
       {program_commands(), game_commands(), set_up_commands(), rules_commands(), clock_commands(),
        move_commands(), analysis_commands(), query_commands(), reading_commands(), life_commands(),
        score_commands(), record_commands(), gogui_commands()}) {
    for (const SessionCommand& command : topic) {
      dispatcher.add(
          {command.name, command.usage, command.summary,
           [&session, run = command.run](gtp::Call& call) { return run(session, call); }});
    }
  }
}

}  // namespace tobi
