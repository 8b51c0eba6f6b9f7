#include <fstream>

#include "engine/cli/manual.h"
#include "tests/engine/conversation.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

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

TEST_CASE("the man page has every setting and command, as text") {
  const std::string page = man_page();
  CHECK(contains(page, ".TP\n\\fB\\&\\-\\-seconds\\fR \\fI\\&S\\fR\n\\&Think for at most S"));
  CHECK(contains(page, "Let \\(aqplay\\(aq retake"));
  const Conversation engine;
  CHECK(split(page, "\n.TP\n").size() >
        all_settings().size() + engine.dispatcher().commands().size());
  for (const std::string word : {"play", "review", "score", "bench"}) {
    CHECK(contains(page, ".SS \\&tobi " + word));
    CHECK(contains(program_help(), "  tobi " + word));
  }
}

}  // namespace
}  // namespace tobi
