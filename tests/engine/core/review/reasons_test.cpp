#include "engine/core/review/reasons.h"

#include "tests/engine/conversation.h"
#include "tests/engine/core/review/made_up.h"
#include "tests/support/catch.h"
#include "tests/support/positions.h"

namespace tobi {
namespace {

struct SearchFinding {
  std::string_view better;  // With the line that follows it.
  std::string_view reply = "pass";
  std::string_view spoiled{};  // The mover's after the better move, and else the opponent's.
  double loss = 10;
  float certainty = 1;
  std::string_view own{};      // The mover's either way.
  std::string_view lost{};     // The opponent's either way.
  std::string_view as_good{};  // As the better move.
};

// For the last of the moves, as if the search had found this.
Reason reason_for(std::string_view diagram, std::string_view moves, const SearchFinding& found) {
  Game game = game_from_diagram(diagram);
  play(game, moves);
  const Move move = game.moves().back();
  game.undo();
  const int size = game.size();
  const auto assessed = [&](std::string_view line, Color owner) {
    Assessment assessment = assessment_of(size, line, owner, found.spoiled, found.certainty);
    for (const auto& [points, holder] :
         {std::pair(found.own, move.color), {found.lost, opponent(move.color)}}) {
      for (const Vertex point : vertices(points)) {
        assessment.ownership[point.index(size)] = static_cast<float>(sign(holder));
      }
    }
    return assessment;
  };
  const std::size_t space = found.better.find(' ');
  Assessment before = assessment_of(size, found.better);
  std::ranges::copy(vertices(found.as_good), std::back_inserter(before.good_moves));
  return explain_mistake(
      game, move,
      {before, assessed(found.reply, opponent(move.color)),
       assessed(space == std::string_view::npos ? "pass" : found.better.substr(space + 1),
                move.color),
       found.loss});
}

// The theme's name, and all that a strong player is told.
std::string lesson_for(std::string_view diagram, std::string_view moves,
                       const SearchFinding& found) {
  const Reason reason = reason_for(diagram, moves, found);
  return std::string(words_for(reason.theme).name) + ": " + fault_text(reason, 30) + ' ' +
         remedy_text(reason);
}

constexpr std::string_view kFiveStones = "C5 D5 E5 F5 G5";

constexpr std::string_view kOpenBoard = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . O . . . X . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . O . . . X . .
    . . . . . . . . .
    . . . . . . . . .)";

constexpr std::string_view kSnapback = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . X X X O . . .
    . X O O X O . . .
    . X . . O O . . .)";

}  // namespace

TEST_CASE("Stones in atari are named, whoever overlooks them") {
  CHECK(lesson_for(kFiveInAtari, "B A1", {"H5", "H5", kFiveStones}) ==
        "atari: Your five stones at C5 had one liberty left, and White can take them. H5 was "
        "better: it saves them.");
  CHECK(lesson_for(kFiveInAtari, "W A1", {"H5", "H5", kFiveStones}) ==
        "capture: Black's five stones at C5 had one liberty left, and you could have taken them. "
        "H5 was better.");
  // A capture is named even where the search sees nothing hang on it.
  CHECK(reason_for(kFiveInAtari, "W A1", {"H5"}).theme == Theme::kCapture);
  CHECK(contains(lesson_for(kFiveInAtari, "B A1", {"J1", "H5"}),
                 "White's answer, H5, takes your five stones at C5."));
  CHECK(reason_for(kFiveInAtari, "B pass", {"H5", "H5", kFiveStones}).purpose.alone ==
        "saves your five stones at C5");
}

TEST_CASE("A ladder is told from a net, and from an atari on the wrong side") {
  constexpr std::string_view kLadder = R"(
    . . . . . . . . .
    . . . . . X . . .
    . . . . X O X . .
    . . . . . . X . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .)";
  const Reason running = reason_for(kLadder, "W F6", {"C3"});
  CHECK(running.theme == Theme::kLadder);
  CHECK(running.text.starts_with("You ran in a ladder that cannot be escaped"));
  CHECK(running.refutation.size() > 8);

  CHECK(lesson_for(kBrokenLadder, "B E7", {.better = "C7", .reply = "F6", .lost = "F7"}) ==
        "ladder: The ladder does not work: White's stone at F7 will get away. C7 was better.");
  CHECK(lesson_for(kBrokenLadder, "B A1", {"E6", "F6", "F7", 4}) ==
        "net: White's stone at F7 had two liberties, and you could have caught it in a net. E6 was "
        "better.");

  constexpr std::string_view kSecondLine = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . X X O X X . .
    . . . . . . . . .)";
  CHECK(lesson_for(kSecondLine, "B E1", {"E3", "E3", "E2", 4}) ==
        "wrong-atari: The atari comes from the wrong side, and lets White's stone at E2 out. E3 "
        "was better: it catches the stone.");
}

TEST_CASE("A snapback is named from either side, and other self-atari as that") {
  CHECK(lesson_for(kSnapback, "B H8", {"D1", "D1", "C2 D2"}) ==
        "snapback: White's two stones at C2 had two liberties, and you could have caught them with "
        "a snapback. D1 was better.");
  CHECK(reason_for(kSnapback, "W H8", {"D1", "D1", "C2 D2"}).theme == Theme::kSnapback);
  CHECK(lesson_for(kSnapback, "W C1", {"D1", "D1", "C2 D2"}) ==
        "self-atari: Your own move leaves your three stones at C1 with one liberty, and Black can "
        "take them. D1 was better.");
}

TEST_CASE("A race has its liberties counted") {
  constexpr std::string_view kTwoAgainstTwo = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . O O O X X X . .
    . O . X O . X . .
    . O . X O . X . .)";
  CHECK(lesson_for(kTwoAgainstTwo, "B H8", {"F2", "C2", "D1 D2 E1 E2"}) ==
        "race: It was a capturing race: your two stones at D1 had two liberties, and White's two "
        "stones at E1 had two. Now White wins it. F2 was better: it wins the race.");
}

TEST_CASE("A group is said to live or die only if the solver agrees") {
  constexpr std::string_view kStraightThree = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    O O O O O O O . .
    . O . O . O O . .
    X X X X X X O . .
    X X . . . X O . .)";
  constexpr std::string_view kGroup = "A1 B1 F1 A2 B2 C2 D2 E2 F2";
  const Reason dying = reason_for(kStraightThree, "B H8", {"D1", "D1", kGroup});
  CHECK(dying.theme == Theme::kLifeAndDeath);
  CHECK(fault_text(dying, 10) ==
        "Your group at A1 (9 stones) needed a move to live. Now it probably cannot make two eyes.");
  CHECK(fault_text(dying, 28).ends_with("eyes. The vital point is the same for both sides."));
  CHECK(contains(lesson_for(kStraightThree, "W H8", {"D1", "D1", kGroup}),
                 "Black's group at A1 (9 stones) had no two eyes yet. Now it can live."));
  // The search is wrong here: C1 would not have saved it.
  CHECK(reason_for(kStraightThree, "B H8", {"C1", "D1", kGroup}).theme != Theme::kLifeAndDeath);
}

TEST_CASE("A cut names its two stones, and the group that hangs on it") {
  constexpr std::string_view kPeeped = R"(
    . . . . . . . . .
    . . . . X . . . .
    . . . . X . . . .
    . . O . X . O . .
    . . O O . O O . .
    . . O . X . O . .
    . . . . X . . . .
    . . . . X . . . .
    . . . . . . . . .)";
  CHECK(lesson_for(kPeeped, "B A1", {"E5", "E5", "E2 E3 E4 E6 E7 E8", 3, 0.28F}) ==
        "connection: White can now cut at E5, between your stones at E4 and E6. The safety of your "
        "group at E2 (6 stones) hangs on it. E5 was better: it keeps them connected.");
}

TEST_CASE("A ko that matters is taken, and a small one left") {
  constexpr std::string_view kKo = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . X O . . . .
    . . X O . O . . .
    . . . X O . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .)";
  CHECK(lesson_for(kKo, "B A9", {"E5", "E5", "D5 E5 E4 E6", 6, 0.3F})
            .starts_with("ko: The ko at E5 is big, and it was your turn to take it."));
  CHECK(lesson_for(kKo, "B E5", {"H8", "H8"}) ==
        "ko: The ko at E5 is worth less than a move elsewhere. H8 was better.");
  CHECK(lesson_for(kKo, "B E5, W A9", {"H8", "D5", "D5 E5 E4 E6", 6, 0.3F})
            .starts_with("ko: Your move is not a big enough ko threat"));
  const auto theme_if = [&](std::string_view better) {
    return reason_for(kKo, "W A9", {better, "E5", "D5 E5 E4 E6", 6, 0.3F}).theme;
  };
  CHECK(theme_if("E5") == Theme::kKo);
  CHECK(theme_if("H8") != Theme::kKo);
}

TEST_CASE("A move that achieves nothing is told why") {
  constexpr std::string_view kSettled = R"(
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . X . .
    . . . X O . . . .
    . . . X . O . . .
    . . . X O . . . .
    . . . X O . . . .
    . . . . . . . . .
    . . . . . . . . .)";
  const SearchFinding found{.better = "E2",
                            .reply = "D2",
                            .own = "D3 D4 D5 D6 D7 D8 D9 B6 B7 B8 A7 C7",
                            .lost = "E3 E4 F5 E6 E7 E8 E9 G7 G8"};
  CHECK(lesson_for(kSettled, "B B7", found) ==
        "own-territory: The move is inside territory that was yours already. E2 was better.");
  CHECK(reason_for(kSettled, "B E5", found).theme == Theme::kNeutralPoint);
  CHECK(lesson_for(kSettled, "B G8", found)
            .starts_with("dead-stones: Your stone at G7 could not be saved"));
  CHECK(lesson_for(kOpenBoard, "B E9", {"E3", "E3"})
            .starts_with("early-endgame: A move on the first line is small"));
  CHECK(reason_for(kOpenBoard, "B pass", {"E3", "E3"}).theme == Theme::kEarlyPass);

  constexpr std::string_view kOneStone = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . O . . . . . .
    . O X O . . . . .
    . . . . . . . . .
    . . X . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .)";
  CHECK(lesson_for(kOneStone, "B C5", {"G3", "G3", "C6", 4, -1})
            .starts_with("small-stones: Saving your stone at C6 is small"));
}

TEST_CASE("The right move at the wrong time has a theme") {
  CHECK(lesson_for(kOpenBoard, "W F3, B F4", {"D8", "D8"})
            .starts_with("needless-answer: White's move at F3 needed no answer yet"));
  CHECK(reason_for(kOpenBoard, "W F3, B F4", {"B2 D2", "D8"}).theme != Theme::kNeedlessAnswer);
  CHECK(lesson_for(kOpenBoard, "W F3, B D8", {"F4", "G4"}) ==
        "urgent-place: White's move at F3 needed an answer, and White can now follow it up at G4. "
        "F4 was better.");
  const Reason sente = reason_for(kOpenBoard, "B G5", {"D2 C2 G8", "E2"});
  CHECK(sente.theme == Theme::kSente);
  CHECK(remedy_text(sente) ==
        "D2 was better: it is sente, since White must answer at C2, and then you get G8.");
  CHECK(reason_for(kOpenBoard, "B G4, W C5, B F3", {"E4", "E4", "", 3}).theme ==
        Theme::kEmptyTriangle);
}

TEST_CASE("A bad answer is not called a needless one") {
  CHECK(reason_for(kOpenBoard, "W F3, B F4", {.better = "D8", .reply = "D8", .as_good = "G3"})
            .theme != Theme::kNeedlessAnswer);
  CHECK(lesson_for(kOpenBoard, "W F3, B F4", {"D8", "G4", "G3 G4 H3 H4", 8}).starts_with("area: "));
}

TEST_CASE("An area is a reason only if it lies by the moves and accounts for the loss") {
  constexpr std::string_view kSide = "D1 E1 F1 D2 E2 F2";
  CHECK(lesson_for(kOpenBoard, "B E4", {"E3", "E3", kSide, 12}) ==
        "area: White's area grows on the lower side, around E1. E3 was better.");
  CHECK(reason_for(kOpenBoard, "B E4", {"E3", "E3", kSide, 30}).text.empty());
  CHECK(reason_for(kOpenBoard, "B E8", {"E7", "E7", kSide, 12}).text.empty());
  CHECK(reason_for(kOpenBoard, "B E8", {"E3", "E3", kSide, 30}).theme == Theme::kSlowMove);
}

TEST_CASE("A line stops where play leaves the place") {
  const Reason reason = reason_for(kOpenBoard, "B E4", {"E3 D3 D4 C8 C9", "E3 F3 E2 H8 H7"});
  CHECK(reason.better_line == vertices("E3 D3 D4"));
  CHECK(reason.refutation == vertices("E4 E3 F3 E2"));
}

}  // namespace tobi
