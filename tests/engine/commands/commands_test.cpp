#include <fstream>

#include "rules/random.h"
#include "tests/engine/conversation.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

template <typename List>
const auto& pick(const List& list, Random& random) {
  return list[random.below(static_cast<std::uint32_t>(list.size()))];
}

// Mostly of the kinds that the usage names, so that commands get past their first check.
std::string random_arguments(std::string_view usage, Random& random) {
  const auto anything = split("b w pass A1 C3 Z25 0 1 2 5 -1 1e308 nan dead true allow {", " ");
  const auto vertices = split("A1 A2 B1 B2 B3 C2 C3 D4 E5 pass", " ");
  const auto colors = split("b w", " ");
  std::string text;
  for (const std::string& word : split(usage, " ")) {
    for (std::uint32_t count = contains(word, "...") ? random.below(4) : 1; count > 0; --count) {
      const bool is_fitting = random.below(8) > 0;
      text += " " + pick(is_fitting && contains(word, "COLOR")    ? colors
                         : is_fitting && contains(word, "VERTEX") ? vertices
                                                                  : anything,
                         random);
    }
    if (word.starts_with('[') && random.below(3) == 0) {
      break;
    }
  }
  return text;
}

TEST_CASE("in a random walk, each command gets one answer and a failed one changes nothing") {
  Settings settings = quick_settings();
  settings.playouts = 5;
  Conversation engine(settings);
  engine.tell("boardsize 5");
  Random random(1);
  int failures = 0;
  for (int step = 0; step < 2000; ++step) {
    const gtp::Command& command = pick(engine.dispatcher().commands(), random);
    if (contains(command.usage, "FILE")) {
      continue;
    }
    const std::string line = std::string(command.name) + random_arguments(command.usage, random);
    CAPTURE(step, line);
    const std::string before = engine.state();
    const std::string answer = engine.ask(line);
    if (answer.starts_with('?')) {
      REQUIRE(engine.state() == before);
      ++failures;
    }
  }
  CHECK(failures > 200);
  CHECK(failures < 1500);
}

TEST_CASE("commands that would mislead a client are not listed") {
  Conversation engine;
  for (const std::string name : {"kgs-chat", "analyze", "genmove_analyze", "gogui-rules_board_size",
                                 "gogui-rules_game_id", "rectangular_boardsize"}) {
    CHECK(engine.ask("known_command " + name) == "false");
  }
}

TEST_CASE("Lizzie can read the version") {
  CHECK(std::stoi(split(Conversation().ask("version"), ".").at(1)) >= 15);
}

TEST_CASE("every entry of GoGui's menu runs") {
  Conversation engine;
  engine.tell("play b E5");
  for (const std::string& entry : split(engine.ask("gogui-analyze_commands"), "\n")) {
    const std::vector<std::string> fields = split(entry, "/");
    REQUIRE(fields.size() == 3);
    const std::string& command = fields[2];
    engine.tell(command.ends_with("%p") ? command.substr(0, command.size() - 2) + "E5" : command);
  }
}

TEST_CASE("every listed setting can be sent back, and a bad value is explained") {
  Conversation engine;
  const std::string listed = engine.ask("tobi-settings");
  for (const std::string& line : split(listed, "\n")) {
    engine.tell("tobi-settings" + line.substr(line.find(']') + 1));
  }
  CHECK(engine.ask("tobi-settings") == listed);
  CHECK(engine.ask("tobi-settings threads 0") ==
        "? threads must be an integer from 1 to 256, not '0'");
  CHECK(engine.ask("tobi-settings speed 1") == "? 'speed' is not a setting");
  engine.tell("tobi-settings rules aga; tobi-settings playouts none");
  CHECK(engine.session().game().rules() == kAgaRules);
  CHECK_FALSE(engine.session().player.settings().playouts);
}

TEST_CASE("the manual names every command and setting") {
  std::ostringstream text;
  text << std::ifstream(TOBI_SOURCE_DIR "/docs/commands.md").rdbuf();
  const auto is_named = [manual = text.str()](const std::string& name) {
    return contains(manual, "`" + name + "`") || contains(manual, "`" + name + " ");
  };
  const Conversation engine;
  for (const gtp::Command& command : engine.dispatcher().commands()) {
    CAPTURE(command.name);
    CHECK(is_named(std::string(command.name)));
  }
  for (const Setting& setting : all_settings()) {
    CAPTURE(setting.name);
    CHECK(is_named("--" + std::string(setting.name)));
  }
}

}  // namespace
}  // namespace tobi
