#include <iostream>

#include "engine/commands/commands.h"
#include "engine/web/page_commands.h"

namespace tobi {
namespace {

Settings page_settings() {
  Settings settings = default_settings();
  settings.search.threads = 1;
  settings.search.memory_mb = 64;
  return settings;
}

class PageEngine {
 public:
  PageEngine() {
    add_commands(dispatcher_, session_);
    for (const std::span<const PageCommand> topic :
         {match_commands(), count_commands(), study_commands()}) {
      for (const PageCommand& command : topic) {
        dispatcher_.add(
            {command.name, command.usage, command.summary,
             [this, run = command.run](gtp::Call& call) { return run(session_, call); }});
      }
    }
  }

  void execute(const char* line) { dispatcher_.execute({line}, output_); }

 private:
  PageSession session_{page_settings(), std::cerr};
  gtp::Output output_{std::cout};
  gtp::Dispatcher dispatcher_;
};

}  // namespace

std::vector<std::string> point_names(const PointSet& points) {
  std::vector<std::string> result;
  for (const Vertex vertex : to_vertices(points)) {
    result.push_back(to_string(vertex));
  }
  return result;
}

}  // namespace tobi

// Answers one line of GTP on stdout. A worker cannot wait for input, so it calls this for each.
extern "C" void tobi_execute(const char* line) {
  static tobi::PageEngine engine;
  engine.execute(line);
}
