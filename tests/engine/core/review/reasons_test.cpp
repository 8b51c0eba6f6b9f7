#include "engine/core/review/reasons.h"

#include "tests/engine/conversation.h"
#include "tests/engine/core/review/made_up.h"
#include "tests/support/catch.h"
#include "tests/support/positions.h"

namespace tobi {
namespace {

struct Finding {
  std::string_view better;
  std::string_view reply = "pass";
  std::string_view spoiled{};  // The mover's after the better move, and else the opponent's.
  double loss = 10;
  float certainty = 1;
  std::string_view reply_to_better = "pass";
};

// For the first move, as if the search had found this.
std::string reason_for(std::string_view diagram, std::string_view moves, const Finding& found) {
  const ReviewedGame game(record_of(diagram, moves), {});
  const int size = game.end().size();
  const Color mover = game.move(0).color;
  return explain_mistake(
             game, 0,
             {assessment_of(size, found.better),
              assessment_of(size, found.reply, opponent(mover), found.spoiled, found.certainty),
              assessment_of(size, found.reply_to_better, mover, found.spoiled, found.certainty),
              found.loss})
      .text;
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

}  // namespace

TEST_CASE("A reason names the stones that reading shows to be lost") {
  CHECK(reason_for(kFiveInAtari, "B A1", {"H5", "H5", kFiveStones}) ==
        "It leaves the 5 stones at C5 in atari. In all, about 10 points are at stake there.");
  CHECK(reason_for(kFiveInAtari, "W A1", {"H5", "H5", kFiveStones})
            .starts_with("It misses the capture of the 5 stones at C5."));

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
  CHECK(reason_for(kLadder, "W F6", {"C3"}) == "It runs in a ladder that cannot be escaped.");

  constexpr std::string_view kBrokenLadder = R"(
    . . . . . . . . .
    . . . . . X . . .
    . . . . . O X . .
    . . . . . . X . .
    . . . . . . . . .
    . . . . . . . . .
    . . O . . . . . .
    . . . . . . . . .
    . . . . . . . . .)";
  CHECK(reason_for(kBrokenLadder, "B E7", {"C7", "F6"}) ==
        "It chases the stone at F7 in a ladder that fails.");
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
  CHECK(contains(
      reason_for(kStraightThree, "B H8", {"D1", "D1", kGroup}),
      "Black's group at A1 (9 stones) can probably now be killed; D1 would have saved it."));
  CHECK(contains(reason_for(kStraightThree, "W H8", {"D1", "D1", kGroup}),
                 "Black's group at A1 (9 stones) can now live; D1 would have killed it."));
  // The search is wrong here: C1 would not have saved it.
  const std::string refuted = reason_for(kStraightThree, "B H8", {"C1", "D1", kGroup});
  CHECK_FALSE(contains(refuted, "saved"));
  CHECK_FALSE(contains(refuted, "chance to live"));
}

TEST_CASE("A group in doubt gets its chances, and a cut its two stones") {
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
  CHECK(reason_for(kPeeped, "B A1", {"E5", "E5", "E6 E7 E8", 3, 0.28F})
            .starts_with("White can cut at E5, between E4 and E6. It endangers Black's group at "
                         "E6 (3 stones): its chance to live is about 35%, against 65% after E5."));
}

TEST_CASE("An area is a reason only if it lies by the moves and accounts for the loss") {
  constexpr std::string_view kSide = "D1 E1 F1 D2 E2 F2";
  CHECK(reason_for(kOpenBoard, "B E9", {"E3", "E3", kSide, 12}) ==
        "White gains about 12 points on the lower side, around E1.");
  CHECK(reason_for(kOpenBoard, "B E9", {"E3", "E3", kSide, 5}).ends_with("made up elsewhere."));
  CHECK(reason_for(kOpenBoard, "B E4", {"E3", "E3", kSide, 30}).empty());
  CHECK(reason_for(kOpenBoard, "B E9", {"E3", "E3", kSide, 30}) ==
        "It gains next to nothing and needs no answer, so White plays elsewhere, at E3.");
  CHECK(reason_for(kOpenBoard, "B E9", {"E7", "E7", kSide, 12}).empty());
  CHECK(reason_for(kOpenBoard, "B A5", {"E3", "E7", "E1 E2 E9", 11}) ==
        "White gains about 4 points on the lower side, around E1, and White gains about 2 points "
        "on the upper side, around E9.");
  CHECK(contains(reason_for(kOpenBoard, "B E9", {"E7", "E3", kSide, 12}), "lower side"));
  CHECK_FALSE(
      contains(reason_for(kOpenBoard, "B E9", {"E7", "E3", kSide, 12, 1, "E3"}), "lower side"));
  // Stones in atari that matter to nobody are no reason.
  CHECK_FALSE(contains(reason_for(kFiveInAtari, "B A1", {"H5", "H5"}), "atari"));
}

}  // namespace tobi
