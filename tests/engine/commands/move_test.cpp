#include <set>

#include "tests/engine/conversation.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

std::string self_play(Conversation& engine, int moves) {
  std::string record;
  for (int move = 0; move < moves; ++move) {
    record += engine.ask(move % 2 == 0 ? "genmove b" : "genmove w") + " ";
  }
  return record;
}

// The word after each `key`.
std::vector<std::string> values_of(std::string_view key, std::string_view line) {
  const std::vector<std::string> words = split(line, " ");
  std::vector<std::string> values;
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    if (words[i] == key) {
      values.push_back(words[i + 1]);
    }
  }
  return values;
}

std::string last_analysis(Conversation& engine, const std::string& options) {
  const std::vector<std::string> lines = split(engine.ask("kata-genmove_analyze " + options), "\n");
  REQUIRE(lines.size() >= 2);
  return lines[lines.size() - 2];
}

TEST_CASE("a seeded game repeats, and another seed gives another") {
  Conversation first;
  Conversation second;
  const std::string record = self_play(first, 8);
  CHECK(self_play(second, 8) == record);
  CHECK(first.session().game().moves().size() == 8);
  second.tell("clear_board; tobi-settings seed 2");
  CHECK(self_play(second, 8) != record);
}

TEST_CASE("genmove answers on the smallest and largest boards") {
  Conversation engine;
  engine.tell("tobi-settings no-resign 1; tobi-settings playouts 1; boardsize 1");
  CHECK(engine.ask("genmove b") == "pass");
  CHECK(engine.ask("reg_genmove w") == "PASS");
  engine.tell("boardsize 25");
  const std::string move = engine.ask("genmove w");
  CHECK(engine.ask("list_stones w") == move);
}

TEST_CASE("reg_genmove repeats whatever came before, and plays nothing") {
  Conversation engine;
  const std::string before = engine.state();
  const std::string move = engine.ask("reg_genmove b");
  CHECK(engine.state() == before);
  engine.tell("tobi-settings seed 7; tobi-settings threads 2; genmove b; undo");
  CHECK(engine.ask("reg_genmove b") == move);
}

TEST_CASE("restricted_genmove keeps to its list") {
  Conversation engine;
  engine.tell("play w A1");
  CHECK(engine.ask("restricted_genmove b A1 J9") == "J9");
  CHECK(engine.ask("restricted_genmove b pass") == "PASS");
  CHECK(engine.ask("restricted_genmove b A1") == "? none of these moves is legal");
}

TEST_CASE("an interrupt ends a search that has no end in sight") {
  Conversation engine;
  engine.tell("tobi-settings playouts 1000000000");
  for (const char* command :
       {"genmove b", "reg_genmove w", "lz-genmove_analyze", "estimate_score"}) {
    CHECK_FALSE(engine.ask(command, true, true).starts_with('?'));
  }
}

TEST_CASE("a move is charged to its own colour's clock") {
  Settings settings = quick_settings();
  settings.playouts.reset();
  double now = 0;
  Conversation engine(settings, [&] { return now += 0.01; });
  engine.tell("kata-time_settings absolute 60");
  const auto most = [&](Color color) {
    return engine.session().player.clock(color).budget({81, 81, 0}, 0.05).value().most_seconds;
  };
  const double allowed = most(Color::kWhite);
  engine.tell("genmove w");
  CHECK(now < allowed + 0.1);
  CHECK(most(Color::kWhite) < allowed);
  CHECK(most(Color::kBlack) == allowed);
  engine.tell("boardsize 9");
  CHECK(most(Color::kWhite) == allowed);
}

TEST_CASE("reg_genmove keeps to the time limit on a slow machine") {
  Settings settings = quick_settings();
  settings.playouts = 1'000'000'000;
  settings.seconds = 1;
  double now = 0;
  Conversation engine(settings, [&] { return now += 0.005; });
  engine.tell("reg_genmove b");
  CHECK(now == Approx(1).margin(0.1));
}

TEST_CASE("time systems are read as servers send them") {
  Conversation engine;
  const auto most_after = [&](const std::string& commands) {
    engine.tell(commands);
    const auto budget = engine.session().player.clock(Color::kBlack).budget({81, 81, 0}, 0);
    return budget ? budget->most_seconds : -1;
  };
  CHECK(most_after("time_settings 0 10 1") == Approx(9).margin(0.1));
  CHECK(most_after("time_settings 0 1 0") == -1);
  CHECK(most_after("kgs-time_settings byoyomi 0 20 5") == Approx(19).margin(0.1));
  CHECK(most_after("kgs-time_settings canadian 0 20 5") == Approx(3.6).margin(0.1));
  CHECK(most_after("kgs-time_settings none") == -1);
  CHECK(most_after("kata-time_settings fischer-capped 60.5 30 90 -1") > 30);
  CHECK(most_after("time_left w 2 0") > 30);
  CHECK(most_after("time_left b 2.5 0") < 2.5);
  CHECK(most_after("kata-time_settings fischer-capped 60 30 90 10") == Approx(9).margin(0.1));
  CHECK(contains(engine.ask("kata-list_time_settings"), "fischer-capped"));
  CHECK(engine.ask("time_settings -1 0 0") == "? a time cannot be negative");
  CHECK(engine.ask("kgs-time_settings absolute 1 2").starts_with("? syntax error"));
  CHECK(engine.ask("kgs-time_settings hourglass 1").starts_with("? syntax error"));
}

TEST_CASE("genmove_analyze runs in full whatever is waiting, and plays its move") {
  Conversation engine;
  const std::vector<std::string> lines =
      split(engine.ask("lz-genmove_analyze w 100000 rootInfo true"), "\n");
  REQUIRE(lines.size() == 2);
  CHECK(lines[0].starts_with("info move "));
  CHECK(std::stoi(values_of("visits", lines[0]).back()) >= 200);
  CHECK(lines[1] == "play " + engine.ask("list_stones w"));
}

TEST_CASE("analysis is seen by the colour analysed, by default the side to move") {
  Conversation engine;
  engine.tell("tobi-settings no-resign 1; komi 60; play b pass");
  CHECK(std::stod(values_of("scoreLead", last_analysis(engine, "50")).at(0)) > 20);
  CHECK(std::stod(values_of("winrate", last_analysis(engine, "b")).at(0)) < 0.3);
}

TEST_CASE("analysis keeps to allow, avoid and maxmoves") {
  Conversation engine;
  const auto moves = [&](const std::string& options) {
    const std::vector<std::string> list = values_of("move", last_analysis(engine, options));
    engine.tell("undo");
    return std::set<std::string>(list.begin(), list.end());
  };
  CHECK(moves("b allow b d5,E4, 1 allow b F5 1") == std::set<std::string>{"D5", "E4", "F5"});
  CHECK(moves("b avoid b A1:J8,B9:J9,pass,resign 1") == std::set<std::string>{"A9"});
  CHECK(moves("b interval 10 maxmoves 2 pvVisits true").size() == 2);
}

TEST_CASE("a rank plays as it would, but shows a full search") {
  Settings settings = quick_settings();
  settings.rank = Rank::kyu(20);
  Conversation plain(settings);
  Conversation watched(settings);
  CHECK(values_of("visits", last_analysis(watched, "b rootInfo true")).back() == "200");
  CHECK(plain.ask("genmove b") == watched.ask("list_stones b"));
}

TEST_CASE("kata-raw-nn is seen by White, from the top left") {
  Conversation engine;
  engine.tell("komi 40; play b C8; play w G2");
  for (const std::string arguments : {"0", "w 5 0.5"}) {
    const std::vector<std::string> lines = split(engine.ask("kata-raw-nn " + arguments), "\n");
    const auto word = [&](const std::string& heading, int row, int column) {
      return split(lines.at(std::ranges::find(lines, heading) - lines.begin() + row), " ")
          .at(column);
    };
    CHECK(std::stod(values_of("whiteWin", lines.at(1)).at(0)) > 0.9);
    CHECK(std::stod(values_of("whiteLead", lines.at(4)).at(0)) > 20);
    CHECK(word("policy", 2, 2) == "NAN");
    CHECK(std::stod(word("policy", 5, 4)) > 0.001);
    CHECK(std::stod(word("whiteOwnership", 2, 2)) < 0);
    CHECK(std::stod(word("whiteOwnership", 8, 6)) > 0);
  }
  CHECK(split(engine.ask("kata-raw-nn all"), "symmetry ").size() == 9);
  for (const std::string arguments : {"", " 8", " b", " 0 x", " 0 1 1"}) {
    CHECK(engine.ask("kata-raw-nn" + arguments).starts_with("? syntax error"));
  }
}

TEST_CASE("bad analysis options fail before the answer opens") {
  Conversation engine;
  for (const std::string options :
       {"b -5", "x", "b 10 allow b Z9 1", "avoid b A1", "avoid b A1:pass 1", "ownership yes"}) {
    CHECK(engine.ask("kata-analyze " + options).starts_with("? "));
  }
}

TEST_CASE("live graphics appear only when asked for, and are wiped") {
  double now = 0;
  Conversation engine(quick_settings(), [&] { return now += 0.5; });
  engine.tell("genmove b");
  CHECK(engine.graphics().empty());
  engine.tell("tobi-settings live-graphics 1; genmove w");
  CHECK(engine.graphics().starts_with("gogui-gfx:\nINFLUENCE A9 "));
  CHECK(engine.graphics().ends_with("\n\ngogui-gfx: CLEAR\n"));
}

TEST_CASE("pondering searches only while the opponent is to answer") {
  const std::atomic<bool> stop = true;
  int readings = 0;
  Conversation engine(quick_settings(), [&] {
    ++readings;
    return 0.0;
  });
  const auto ponders = [&] {
    readings = 0;
    engine.session().player.ponder(engine.session().game(), stop);
    return readings > 0;
  };
  engine.tell("genmove b");
  CHECK_FALSE(ponders());
  engine.tell("tobi-settings ponder 1; genmove b; time_left w 100 0");
  CHECK(ponders());
  engine.tell("play w A1");
  CHECK_FALSE(ponders());
  engine.tell("genmove b; kgs-game_over");
  CHECK_FALSE(ponders());
}

}  // namespace
}  // namespace tobi
