// Feeds any bytes to the GTP reader, and each line that it finds to the engine's commands.

#include <algorithm>
#include <sstream>
#include <tuple>

#include "engine/commands/commands.h"
#include "gtp/input.h"
#include "tests/fuzz/require.h"

namespace tobi {
namespace {

constexpr int kBoardSize = 3;

class InterruptedEngine {
 public:
  InterruptedEngine()
      : session_({.search = {.memory_mb = 1, .uses_network = false}}, graphics_, [] { return 0; }) {
    add_commands(dispatcher_, session_);
    session_.start_game(kBoardSize);
  }

  // Every search is cut short, as if the next line had come already.
  std::string answer(const std::string& text) {
    std::ostringstream out;
    gtp::Output output(out);
    dispatcher_.execute({text, true, true}, output);
    return out.str();
  }

  auto state() const {
    const Game& game = session_.game();
    const Settings& settings = session_.player.settings();
    return std::tuple(game.size(), game.board().hash(), game.moves(), game.to_move(), game.komi(),
                      game.rules(), settings.search, settings.seconds, settings.rank);
  }

  // Searches, counts and reading would leave the readers little of the fuzzer's time.
  bool has_time_for(std::string_view name) {
    constexpr auto kSlow = std::to_array<std::string_view>(
        {"genmove", "-analyze", "final_", "score", "attack", "defend", "unconditional", "tobi-b",
         "tobi-v", "tobi-o", "tobi-t", "tobi-l", "dragon", "semeai", "connect", "raw-nn"});
    const bool is_slow = std::ranges::any_of(
        kSlow, [&](std::string_view part) { return name.find(part) != std::string_view::npos; });
    return !is_slow || (session_.game().size() <= kBoardSize && !std::exchange(has_thought_, true));
  }

 private:
  std::ostringstream graphics_;
  Session session_;
  gtp::Dispatcher dispatcher_;
  bool has_thought_ = false;
};

bool names_a_file(const gtp::Request& command) {
  return (command.name == "loadsgf" || command.name == "printsgf") && !command.arguments.empty();
}

void converse(std::istream& in) {
  InterruptedEngine engine;
  auto state = engine.state();
  gtp::Input input(in);
  while (const auto line = input.next()) {
    const auto command = gtp::parse_request(line->text);
    if (command && (names_a_file(*command) || !engine.has_time_for(command->name))) {
      continue;
    }
    const std::string answer = engine.answer(line->text);
    require_that(answer.empty() == !command, "commands, and only they, are answered");
    if (command) {
      require_that(answer.find("\n\n") == answer.size() - 2, "there is exactly one answer");
      require_that(answer.substr(1).starts_with(command->id), "the answer has the command's id");
      const auto before = std::exchange(state, engine.state());
      require_that(answer.starts_with('=') || state == before, "a failure changes nothing");
    }
  }
}

}  // namespace
}  // namespace tobi

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  std::istringstream in(std::string(data, size));
  tobi::converse(in);
  return 0;
}
