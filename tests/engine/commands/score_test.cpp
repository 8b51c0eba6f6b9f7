#include "tests/engine/conversation.h"
#include "tests/support/catch.h"
#include "tests/support/positions.h"

namespace tobi {
namespace {

Settings careful_settings() {
  Settings settings = quick_settings();
  settings.playouts = 2000;
  return settings;
}

TEST_CASE("a half-point Japanese game ends with a pass, and is counted") {
  Conversation engine(careful_settings());
  engine.draw(kTwoTerritories);
  engine.tell("komi 9.5; play w pass");
  CHECK(engine.ask("reg_genmove b") == "PASS");
  CHECK(engine.ask("genmove b") == "pass");
  CHECK(engine.ask("final_status_list dead") == "A5");
  CHECK(engine.ask("final_score") == "B+0.5");
  CHECK(engine.ask("estimate_score") == "B+0.5");
  engine.tell("undo; komi -20");
  CHECK(engine.ask("genmove b") == "pass");
  CHECK(engine.ask("final_score") == "B+30");
}

TEST_CASE("the loser passes too") {
  Conversation engine(careful_settings());
  engine.draw(kTwoTerritories);
  engine.tell("komi 0.5; tobi-settings no-resign 1; play b pass");
  CHECK(engine.ask("genmove w") == "pass");
}

TEST_CASE("the count follows komi and rules, and not the passes") {
  Conversation engine;
  engine.draw(kTwoTerritories);
  engine.tell("komi 7.5");
  CHECK(engine.ask("final_score") == "B+2.5");
  engine.tell("kgs-rules chinese");
  CHECK(engine.ask("final_score") == "B+1.5");
  engine.tell("play b pass; play w pass");
  CHECK(engine.ask("final_score") == "B+1.5");
  engine.tell("komi 9");
  CHECK(engine.ask("final_score") == "0");
}

TEST_CASE("every point has one status, and the lists agree with it") {
  Conversation engine;
  engine.draw(kTwoTerritories);
  int points = 0;
  for (const std::string status :
       {"alive", "dead", "seki", "dame", "black_territory", "white_territory"}) {
    for (const std::string& line : split(engine.ask("final_status_list " + status), "\n")) {
      for (const std::string& vertex : split(line, " ")) {
        CHECK(engine.ask("final_status " + vertex) == status);
        ++points;
      }
    }
  }
  CHECK(points == 81);
  CHECK(split(engine.ask("final_status_list alive"), "\n").size() == 2);
  CHECK(split(engine.ask("tobi-territory"), "\n").at(4) == "b b . . . . . . w");
  CHECK(engine.ask("final_status_list sick").starts_with("? syntax error"));
}

TEST_CASE("clean-up captures the dead stone before it passes") {
  Conversation engine(careful_settings());
  engine.draw(kTwoTerritories);
  const bool is_tromp_taylor = GENERATE(false, true);
  engine.tell(is_tromp_taylor ? "kgs-rules tromp-taylor" : "kgs-rules chinese");
  const std::string command = is_tromp_taylor ? "genmove b" : "kgs-genmove_cleanup b";
  engine.tell("komi 0.5; play w pass");
  for (int moves = 0; engine.ask(command) != "pass"; ++moves) {
    REQUIRE(moves < 20);
    engine.tell("play w pass");
  }
  CHECK(engine.ask("captures black") == "1");
}

TEST_CASE("a seki is left alone, and counts for nobody") {
  Conversation engine(careful_settings());
  engine.draw(kSekiWithEyes);
  engine.tell("komi 6.5; tobi-settings no-resign 1");
  CHECK(engine.ask("final_status_list dead").empty());
  CHECK(engine.ask("final_status_list seki") == "A2 B2 C2 B1\nD2 E2 F2 D1 F1");
  CHECK(engine.ask("final_score") == "B+13.5");
  CHECK(engine.ask("reg_genmove b") != "C1");
  CHECK(engine.ask("reg_genmove w") != "C1");
}

TEST_CASE("the estimate and the ownership are Black's, whoever is to move") {
  Conversation engine(careful_settings());
  engine.draw(kTwoTerritories);
  engine.tell("komi -20");
  for (const std::string color : {"b", "w"}) {
    engine.tell("gogui-setup_player " + color);
    const std::string estimate = engine.ask("estimate_score");
    REQUIRE(estimate.starts_with("B+"));
    CHECK(std::stod(estimate.substr(2)) == Approx(30).margin(5));
    const std::vector<std::string> row =
        split(split(engine.ask("tobi-ownership"), "\n").at(4), " ");
    CHECK(std::stod(row.at(2)) > 0.8);
    CHECK(std::stod(row.at(6)) < -0.8);
  }
}

TEST_CASE("reading answers as GNU Go's regression files expect") {
  Conversation engine;
  engine.draw(R"(
    . X . X O . .
    X X X X . . .
    . . . . . . .
    . . . . . . .
    . . . X . . .
    . . X O X . .
    . . . . . . .)");
  CHECK(engine.ask("attack D2").starts_with("1 "));
  CHECK(engine.ask("defend D2") == "0");
  CHECK(engine.ask("attack B7") == "0");
  CHECK(engine.ask("defend B7") == "1 PASS");
  CHECK(engine.ask("attack A1") == "? A1 is empty");
  CHECK(engine.ask("unconditional_status B7") == "alive");
  CHECK(engine.ask("unconditional_status A7") == "black_territory");
  CHECK(engine.ask("unconditional_status D2") == "undecided");
}

}  // namespace
}  // namespace tobi
