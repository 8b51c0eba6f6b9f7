#include "tests/engine/conversation.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

// Black takes the ko at C2. White's A4 would be the suicide of two stones.
constexpr std::string_view kKo = R"(
  O X . . .
  . X . . .
  X X O . .
  X O . O .
  . X O . .)";

TEST_CASE("boards run from 1 to 25 lines, and are square") {
  Conversation engine;
  engine.tell("boardsize 1; boardsize 25; play b Z25; boardsize 13 13");
  for (const std::string size : {"0", "26", "-9", "99999999999", "9 13"}) {
    CHECK(engine.ask("boardsize " + size) == "? unacceptable size");
  }
  CHECK(engine.ask("boardsize nine") == "? syntax error: 'nine' is not an integer");
  CHECK(engine.ask("query_boardsize") == "13");
}

TEST_CASE("komi follows the rules until it is set, and outlives the game") {
  Conversation engine;
  CHECK(engine.ask("get_komi") == "6.5");
  engine.tell("kgs-rules new_zealand");
  CHECK(engine.ask("get_komi") == "7");
  engine.tell("komi -3.25; boardsize 7; clear_board; kgs-rules chinese");
  CHECK(engine.ask("get_komi") == "-3.25");
  CHECK(engine.ask("komi nan") == "? syntax error: 'nan' is not a number");
  CHECK(engine.ask("komi 1e308") == "? the komi is beyond a million points");
  CHECK(engine.ask("get_komi") == "-3.25");
}

TEST_CASE("either colour plays at any time, in any letter case") {
  Conversation engine;
  engine.tell("play WHITE j9; play w A1; play B PASS; black e5; white Pass");
  CHECK(engine.ask("list_stones white") == "J9 A1");
  CHECK(engine.ask("list_stones b") == "E5");
  CHECK(engine.ask("play b A1") == "? illegal move");
  CHECK(engine.ask("play b K1") == "? illegal move");
  CHECK(engine.ask("play b I1") == "? syntax error: 'I1' is not a vertex");
  CHECK(engine.ask("play red A2") == "? syntax error: 'red' is not a color");
}

TEST_CASE("play refuses a ko and a suicide, unless the rules or the settings allow it") {
  Conversation engine;
  engine.draw(kKo);
  engine.tell("play b C2");
  CHECK(engine.ask("is_legal w B2") == "0");
  CHECK(engine.ask("play w B2") == "? illegal move");
  CHECK(engine.ask("play w A4") == "? illegal move");
  engine.tell("kgs-rules new_zealand");
  CHECK(engine.ask("is_legal w A4") == "1");
  engine.tell("kgs-rules japanese; tobi-settings lenient 1; play w B2; play w A4");
  CHECK(engine.ask("captures black") == "3");
  CHECK(engine.ask("play w B2") == "? illegal move");
}

TEST_CASE("undo restores stones and captures, and never takes the handicap") {
  Conversation engine;
  engine.tell("set_free_handicap A2 E5");
  const std::string start = engine.state();
  engine.tell("play w A1; play b B1");
  CHECK(engine.ask("captures black") == "1");
  CHECK(engine.ask("gg-undo 3") == "? cannot undo");
  engine.tell("undo; gg-undo 0; gg-undo 1");
  CHECK(engine.state() == start);
  CHECK(engine.ask("undo") == "? cannot undo");
}

TEST_CASE("popgo takes back only what began with a trial move") {
  Conversation engine;
  engine.tell("play b A1");
  const std::string start = engine.state();
  engine.tell("trymove w B1; trymove w A2; play b E5; popgo");
  CHECK(engine.ask("list_stones b") == "A1");
  engine.tell("popgo; trymove w B1; undo");
  CHECK(engine.ask("popgo") == "? no trial move to take back");
  CHECK(engine.state() == start);
}

TEST_CASE("a sequence is played whole or not at all") {
  Conversation engine;
  CHECK(engine.ask("gogui-play_sequence b A1 w B1 b A1") == "? illegal move");
  CHECK(engine.ask("gogui-play_sequence b A1 w").starts_with("? syntax error"));
  engine.tell("gogui-play_sequence b A1 w PASS b B1");
  CHECK(engine.ask("list_stones b") == "A1 B1");
}

TEST_CASE("a game that has reached its limit takes no further move, and the engine goes on") {
  Conversation engine;
  std::string passes = "gogui-play_sequence";
  for (int move = 0; move < kMaxGameMoves / 2; ++move) {
    passes += " b pass w pass";
  }
  const std::string refusal = "? game too long: the limit is 100000 moves";
  CHECK(engine.ask(passes + " b A1") == refusal);
  CHECK(engine.session().game().moves().empty());
  CHECK(engine.ask(passes).empty());
  for (const char* command : {"play b A1", "trymove b A1", "genmove b", "lz-genmove_analyze b"}) {
    CHECK(engine.ask(command) == refusal);
  }
  CHECK(engine.ask("popgo") == "? no trial move to take back");
  engine.tell("undo; play b A1");
}

TEST_CASE("board queries list points from the top left") {
  Conversation engine;
  engine.draw(kKo);
  CHECK(engine.ask("countlib B4") == "4");
  CHECK(engine.ask("findlib B4") == "C5 A4 C4 A1");
  CHECK(engine.ask("findlib E5") == "? E5 is empty");
  CHECK(engine.ask("countlib F1") == "? F1 is off the board");
  CHECK_FALSE(contains(engine.ask("all_legal w"), "A4"));
  CHECK(contains(engine.ask("all_legal b"), "A4"));
  CHECK(contains(engine.ask("showboard"), "To move: black. Captures: black 0, white 0. Komi: 6.5"));
}

TEST_CASE("handicaps need an empty board and a possible number of stones") {
  Conversation engine;
  CHECK(engine.ask("fixed_handicap 1") == "? invalid number of stones");
  CHECK(engine.ask("fixed_handicap 10") == "? invalid number of stones");
  CHECK(engine.ask("place_free_handicap 81") == "? invalid number of stones");
  for (const std::string list : {"A1", "A1 A1", "A1 pass", "A1 K1"}) {
    CHECK(engine.ask("set_free_handicap " + list).starts_with("? bad vertex list"));
  }
  CHECK(split(engine.ask("place_free_handicap 80"), " ").size() == 80);
  CHECK(engine.ask("fixed_handicap 2") == "? board not empty");
  engine.tell("boardsize 19");
  CHECK(engine.ask("fixed_handicap 3") == "D4 Q16 D16");
  CHECK(engine.session().game().to_move() == Color::kWhite);
}

TEST_CASE("a diagram that Sabaki sends as a handicap earns White nothing") {
  Conversation engine;
  engine.tell("kgs-rules chinese; komi 0; set_free_handicap A1 B1 C1; play W E5");
  CHECK(engine.session().game().white_bonus() == 3);
  engine.tell("play W F5");
  CHECK(engine.session().game().white_bonus() == 0);
  engine.tell("undo; play B F5; play W G5");
  CHECK(engine.session().game().white_bonus() == 3);
}

TEST_CASE("Black's opening run is a handicap while a single White stone follows it") {
  const auto handicap_after = [](int black_moves, const std::string& commands) {
    Conversation engine;
    for (int move = 0; move < black_moves; ++move) {
      engine.tell("play b " + to_string(Vertex{move % 9, move / 9}));
    }
    engine.tell(commands);
    return engine.session().game().handicap();
  };
  CHECK(handicap_after(2, "play w E5") == 2);
  CHECK(handicap_after(9, "play w E5; play b F5; play w G5; play w H5") == 9);
  CHECK(handicap_after(3, "play w E5; play w F5; undo") == 3);
  CHECK(handicap_after(1, "play w E5") == 0);
  CHECK(handicap_after(10, "play w E5") == 0);
  CHECK(handicap_after(3, "play w E5; play w F5") == 0);
  CHECK(handicap_after(3, "play w E5; undo") == 0);
  CHECK(handicap_after(3, "play w pass; play b pass") == 0);
  CHECK(handicap_after(3, "play w E5; clear_board") == 0);
  CHECK(handicap_after(0, "gogui-setup w A1; play b C3; play b G7; play w E5") == 0);
  CHECK(handicap_after(0, "fixed_handicap 4; play b A1; play b A2; play w E5") == 4);

  Conversation engine;
  engine.tell("kgs-rules aga; komi 0.5; play b C3; play b G7; play b C7; play w E5");
  CHECK(engine.session().game().white_bonus() == 2.5);
  CHECK(contains(engine.ask("printsgf"), "HA[3]AB[cg][gc][cc];W[ee])"));
}

TEST_CASE("GoGui sets up a position outside the history") {
  Conversation engine;
  CHECK(engine.ask("gogui-setup b A1 w A2 w B1") == "? the chain at A1 has no liberty");
  engine.tell("gogui-setup b A1 w A2; gogui-setup_player W");
  CHECK(contains(engine.ask("showboard"), "To move: white"));
  CHECK(engine.ask("undo") == "? cannot undo");
  CHECK(engine.ask("gogui-setup b E5") == "? board not empty");
}

TEST_CASE("the end of a game on KGS leaves the board") {
  Conversation engine;
  engine.tell("play b E5; kgs-game_over");
  CHECK(engine.ask("list_stones b") == "E5");
}

TEST_CASE("rules come by KataGo's names and JSON") {
  Conversation engine;
  const Rules& rules = engine.session().game().rules();
  engine.tell("kata-set-rules chinese-ogs");
  CHECK(rules == kChineseRules);
  engine.tell("kata-set-rules chinese");
  CHECK(rules.repetition == Repetition::kSimpleKo);
  engine.tell(R"(kata-set-rules {"scoring": "AREA", "ko": "SITUATIONAL", "suicide": true,)"
              R"( "whiteHandicapBonus": "N-1", "tax": "NONE", "hasButton": false})");
  CHECK(rules.counting == Counting::kArea);
  CHECK(rules.repetition == Repetition::kSituationalSuperko);
  CHECK(rules.allows_suicide);
  CHECK(rules.handicap_points(4) == 3);
  CHECK(engine.ask(R"(kata-set-rules {"tax":"ALL"})") == "? unsupported rules: tax is 'ALL'");
  CHECK(engine.ask("kata-set-rules {").starts_with("? syntax error"));
  CHECK(engine.ask("kgs-rules chess").starts_with("? rules must be one of japanese, korean"));
}

TEST_CASE("KataGo's JSON has KataGo's defaults, and an unknown key is named") {
  Conversation engine;
  engine.tell(R"(kata-set-rules {"score": "TERRITORY", "sucide": false})");
  CHECK(engine.ask("kata-get-rules") ==
        R"({"ko":"POSITIONAL","scoring":"TERRITORY","tax":"SEKI","suicide":true,)"
        R"("hasButton":false,"whiteHandicapBonus":"0","friendlyPassOk":true})");
  CHECK(engine.graphics() == "tobi: the rules have no key 'sucide', so it is ignored\n");
  engine.tell("kata-set-rules {}");
  CHECK(engine.session().game().rules() == kTrompTaylorRules);
  engine.tell("kata-set-rules koSIMPLEscoreTERRITORYsui0");
  CHECK(engine.session().game().rules() == kJapaneseRules);
  CHECK(
      contains(engine.ask("kata-set-rules {\"a\":" + std::string(2000, '[')), "up to 1000 bytes"));
}

TEST_CASE("the rules can be read, sent back, and changed a field at a time") {
  Conversation engine;
  const Rules& rules = engine.session().game().rules();
  for (const Rules& named : {kChineseRules, kAgaRules, kTrompTaylorRules, kJapaneseRules}) {
    engine.tell("kgs-rules " + std::string(named.name));
    engine.tell("kata-set-rules " + engine.ask("kata-get-rules"));
    CHECK(rules == named);
  }
  engine.tell(
      "kata-set-rule scoring AREA; kata-set-rule ko situational; kata-set-rule suicide true");
  CHECK(rules == kNewZealandRules);
  CHECK(engine.ask("kata-set-rule tax SEKI") == "? unsupported rules: tax is 'SEKI'");
  CHECK(engine.ask("kata-set-rule komi 7") == "? the rules have no key 'komi'");
  CHECK(rules == kNewZealandRules);
}

TEST_CASE("loadsgf tells on stderr what it assumed") {
  const ScratchFolder folder;
  Conversation engine;
  engine.tell("kgs-rules aga; loadsgf " + folder.write("a.sgf", "(;SZ[5]KM[7])"));
  CHECK(engine.graphics().empty());
  CHECK(engine.ask("loadsgf " + folder.write("a.sgf", "(;SZ[5]KM[?]RU[Pair go]PL[X])")) == "black");
  const std::vector<std::string> notes = split(engine.graphics(), "\n");
  REQUIRE(notes.size() == 3);
  CHECK(notes[0].starts_with("tobi: '"));
  CHECK(contains(notes[0], "RU[Pair go] is not a known rule set, so aga rules are used"));
  CHECK(
      contains(notes[1], "KM[?] is not a number of points, so none is counted; the command komi"));
  CHECK(contains(notes[2], "PL[X] is not a colour"));
  engine.tell("loadsgf " + folder.write("a.gib", "\\HS\n\\GS\nSTO 0 2 1 16 3\n\\GE\n"));
  CHECK(engine.ask("list_stones b") == "R16");
}

TEST_CASE("loadsgf stops before a move, and brings size, komi and rules") {
  const ScratchFolder folder;
  const std::string file = folder.write("a.sgf", "(;SZ[5]KM[3]RU[AGA]AB[aa];W[bb];B[cc];W[dd])");
  Conversation engine;
  CHECK(engine.ask("loadsgf " + file + " 2") == "black");
  CHECK(engine.ask("list_stones w") == "B4");
  CHECK(engine.ask("loadsgf " + file + " d2") == "white");
  CHECK(engine.ask("loadsgf " + file + " 99999999999") == "black");
  CHECK(engine.ask("loadsgf " + file + " 0").starts_with("? syntax error"));
  engine.tell("gg-undo 3");
  CHECK(engine.ask("list_stones b") == "A5");
  CHECK(contains(engine.ask("showboard"), "Komi: 3. Rules: aga"));
  CHECK(contains(engine.ask("tobi-settings"), "] rules aga\n"));

  // One file's rules do not pass to the next.
  engine.tell("tobi-settings ponder 0; loadsgf " + folder.write("b.sgf", "(;SZ[5])"));
  CHECK(contains(engine.ask("showboard"), "Rules: japanese"));
}

TEST_CASE("rules are assumed until a command or a file names them") {
  const ScratchFolder folder;
  const std::string load_plain = "loadsgf " + folder.write("plain.sgf", "(;SZ[5])");
  const std::string load_named = "loadsgf " + folder.write("named.sgf", "(;SZ[5]RU[Japanese])");
  const auto is_assumed_after = [](const std::string& commands) {
    Conversation engine;
    engine.tell(commands);
    return engine.session().game().rules().is_assumed;
  };
  CHECK(is_assumed_after("komi 5.5; tobi-settings ponder 0; clear_board; " + load_plain));
  CHECK(is_assumed_after(load_named + "; " + load_plain));
  CHECK_FALSE(is_assumed_after(load_named + "; clear_board"));
  CHECK_FALSE(is_assumed_after("kgs-rules japanese; " + load_plain));
  CHECK_FALSE(is_assumed_after("tobi-settings rules japanese"));
  CHECK_FALSE(is_assumed_after(R"(kata-set-rules {"scoring":"TERRITORY"})"));
}

TEST_CASE("a file that cannot be loaded or saved is named, and changes nothing") {
  const ScratchFolder folder;
  Conversation engine;
  engine.tell("play b E5");
  const std::string before = engine.state();
  CHECK(engine.ask("loadsgf " + folder.quoted("none.sgf")).starts_with("? cannot load file '"));
  CHECK(contains(engine.ask("loadsgf " + folder.write("a.sgf", "(;SZ[5];B[aa];W[aa])")), "line 1"));
  CHECK(engine.ask("printsgf " + folder.quoted("no/a.sgf")).starts_with("? cannot write '"));
  CHECK(contains(engine.ask("printsgf " + folder.quoted("")), "it is a folder"));
  CHECK(engine.state() == before);
}

TEST_CASE("a saved game loads as it was") {
  const ScratchFolder folder;
  Conversation engine;
  engine.tell("kgs-rules chinese; komi 0.5; fixed_handicap 2; play w E5; play b pass");
  const std::string before = engine.state();
  const std::string file = folder.write("a.sgf", "old content");
  engine.tell("printsgf " + file + " --force; boardsize 5; komi 9; kgs-rules aga; loadsgf " + file);
  CHECK(engine.state() == before);
}

TEST_CASE("printsgf replaces its own bare record, and anything else only by force") {
  const ScratchFolder folder;
  Conversation engine;
  engine.tell("printsgf " + folder.quoted("own.sgf") + "; play b E5; printsgf " +
              folder.quoted("own.sgf"));
  const std::string annotated = folder.write("mine.sgf", "(;SZ[9];B[ee]C[my note])");
  CHECK(contains(engine.ask("printsgf " + annotated), "would be overwritten and lost"));
  CHECK(contains(folder.read("mine.sgf"), "my note"));
  engine.tell("printsgf " + annotated + " --force");
  CHECK(folder.read("mine.sgf") == folder.read("own.sgf"));
}

TEST_CASE("A barely started game is about even") {
  Conversation engine;
  engine.tell("boardsize 19; komi 6.5; play b Q16; play w D4");
  const std::string result = engine.ask("final_score");
  CHECK((result == "0" || std::stod(result.substr(2)) < 3));
}

}  // namespace
TEST_CASE("After a game, and never during one, kgs-chat gives the opponent's main lesson") {
  Conversation tobi;
  CHECK(tobi.ask("kgs-chat private ann hello there").starts_with("Play a game with me"));
  tobi.tell("boardsize 5; komi 0.5; play b a1; genmove w");
  CHECK(tobi.ask("kgs-chat game ann help me").starts_with("Write to me after the game"));
  tobi.tell("kgs-game_over; clear_board");
  CHECK(tobi.ask("kgs-chat private ann")
            .starts_with("The main lesson of the last game is move 1, Black A1. Loses "));
  CHECK_FALSE(contains(tobi.ask("list_commands"), "kgs-chat"));

  std::istringstream in("list_commands\n");
  std::ostringstream out;
  run_command("gtp", {"--kgs-chat"}, out, out, in);
  CHECK(contains(out.str(), "\nkgs-chat\n"));
}

}  // namespace tobi
