#include <fstream>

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

TEST_CASE("KataGo's parameters can be sent back, and change the settings") {
  Conversation engine;
  const Settings& settings = engine.session().player.settings();
  const std::string before = engine.state();
  for (const std::string& name : split(engine.ask("kata-list-params"), " ")) {
    engine.tell("kata-set-param " + name + ' ' + engine.ask("kata-get-param " + name));
  }
  CHECK(engine.state() == before);
  CHECK(engine.graphics().empty());

  engine.tell("kata-set-param maxVisits 500; kata-set-param maxPlayouts 1125899906842624");
  CHECK(settings.playouts == 500);
  engine.tell("kata-set-param maxPlayouts 30");
  CHECK(settings.playouts == 30);
  CHECK(engine.ask("kata-get-param maxVisits") == "500");
  engine.tell("tobi-settings playouts 70");
  CHECK(engine.ask("kata-get-param maxVisits") == "70");
  engine.tell("kata-set-param maxTime 1.5; kata-set-param allowResignation false");
  CHECK(settings.seconds == 1.5);
  CHECK(settings.never_resigns);
  engine.tell("kata-set-param maxTime 1e20; kata-set-param analysisWideRootNoise 0.04");
  CHECK_FALSE(settings.seconds);
  CHECK(engine.graphics() == "tobi: analysisWideRootNoise has no effect on Tobi's search\n");
  CHECK(engine.ask("kata-set-param numSearchThreads 0") ==
        "? numSearchThreads must be an integer from 1 to 256, not '0'");
  CHECK(engine.ask("kata-get-param cpuct") == "? 'cpuct' is not a parameter");
}

TEST_CASE("clear_cache forgets the search, and nothing else") {
  Conversation engine;
  engine.tell("boardsize 5; play b C3");
  const std::string before = engine.state();
  const auto best_moves_visits = [&] {
    SearchRequest request;
    request.color = Color::kWhite;
    request.limits.playouts = 40;
    return engine.session().player.analyze(engine.session().game(), request).candidates[0].visits;
  };
  const std::int64_t fresh = best_moves_visits();
  CHECK(best_moves_visits() > fresh);
  engine.tell("clear_cache");
  CHECK(best_moves_visits() == fresh);
  CHECK(engine.state() == before);
}

TEST_CASE("stop ends the pondering for this turn") {
  const auto ponders_after = [](const std::string& commands) {
    Settings settings = quick_settings();
    settings.playouts = 5;
    settings.ponders = true;
    // Even a search that is stopped at once looks at the clock.
    bool has_looked = false;
    Conversation engine(settings, [&] {
      has_looked = true;
      return 0.0;
    });
    engine.tell(commands);
    has_looked = false;
    engine.session().player.ponder(engine.session().game(), std::atomic<bool>(true));
    return has_looked;
  };
  CHECK(ponders_after("genmove b; name"));
  CHECK_FALSE(ponders_after("genmove b; stop"));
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
  const auto printed_for = [](const std::string& flag) {
    std::ostringstream out;
    run_command("", {flag}, out, out);
    return out.str();
  };
  const std::string page = printed_for("--man-page");
  CHECK(contains(page, ".TP\n\\fB\\&\\-\\-seconds\\fR \\fI\\&S\\fR\n\\&Think for at most S"));
  CHECK(contains(page, "Let \\(aqplay\\(aq retake"));
  const Conversation engine;
  CHECK(split(page, "\n.TP\n").size() >
        all_settings().size() + engine.dispatcher().commands().size());
  for (const std::string word : {"play", "review", "score", "bench"}) {
    CHECK(contains(page, ".SS \\&tobi " + word));
    CHECK(contains(printed_for("--help"), "  tobi " + word));
  }
}

}  // namespace
}  // namespace tobi
