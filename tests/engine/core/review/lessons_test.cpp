#include "engine/core/review/lessons.h"

#include "engine/core/review/review_output.h"
#include "tests/engine/core/review/made_up.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

// A game on the six lowest lines of 13x13, in which no move has cost anything yet.
struct Syllabus {
  static SgfTree record() {
    Game game(13, kChineseRules, 7.5);
    for (int i = 0; i < 78; ++i) {
      game.play({game.to_move(), {i / 2 % 13, i / 26 + 3 * (i % 2)}});
    }
    return to_sgf_tree(game);
  }

  Syllabus() {
    Assessment settled = assessment_of(13, "pass");
    std::fill(settled.ownership.begin(), settled.ownership.end(), 1.0F);
    review.moves.resize(game.length(), {settled, settled, std::nullopt});
  }

  void miss(std::size_t move_number, std::string_view better, double loss, double findability = 0) {
    MoveReview& move = review.moves[move_number - 1];
    move.before.best_line = vertices(better);
    move.loss = loss;
    move.findability = findability;
  }

  std::vector<std::size_t> choose(std::size_t most) {
    review.mistakes = choose_lessons(game, review.moves, costly_moves(review.moves), most);
    std::vector<std::size_t> move_numbers;
    for (const Mistake& mistake : review.mistakes) {
      move_numbers.push_back(mistake.number + 1);
    }
    return move_numbers;
  }

  ReviewedGame game{record(), {}};
  Review review;
};

using MoveNumbers = std::vector<std::size_t>;

}  // namespace

TEST_CASE("A point that stays urgent is one lesson") {
  Syllabus syllabus;
  for (const std::size_t number : {25, 26, 27, 28, 35, 38}) {
    syllabus.miss(number, "C11", number == 27 ? 12 : 10);
  }
  syllabus.miss(31, "L11", 3);
  syllabus.miss(33, "G11", 1.5);
  REQUIRE(syllabus.choose(5) == MoveNumbers{27, 31});
  const Review& review = syllabus.review;
  CHECK(mistake_text(review, review.mistakes[0]) ==
        "Loses 12 points; C11 was better. C11 was urgent from move 25 to 38, for both sides.");
  CHECK(mistake_text(review, review.mistakes[1]) == "Loses 3 points; L11 was better.");

  syllabus.miss(40, "D11", 9);
  syllabus.miss(70, "C11", 9);
  REQUIRE(syllabus.choose(5) == MoveNumbers{27, 31});
  CHECK(mistake_text(review, review.mistakes[0])
            .ends_with("Play around C11 was urgent from move 25 to 40, for both sides."));

  // Much later, a neighbouring point is another matter.
  syllabus.miss(70, "C12", 9);
  CHECK(syllabus.choose(5) == MoveNumbers{27, 31, 70});
}

TEST_CASE("Lessons come in move order, and cover each phase before any has two") {
  Syllabus syllabus;
  syllabus.miss(5, "A13", 3);
  syllabus.miss(31, "D13", 20);
  syllabus.miss(33, "G13", 30);
  syllabus.miss(35, "K13", 25);
  syllabus.miss(36, "N13", 2);
  syllabus.miss(71, "A10", 4);
  REQUIRE(syllabus.choose(3) == MoveNumbers{5, 33, 36, 71});
  const std::vector<Mistake>& mistakes = syllabus.review.mistakes;
  CHECK(mistakes[0].phase == Phase::kOpening);
  CHECK(mistakes[1].phase == Phase::kMiddleGame);
  CHECK(mistakes[3].phase == Phase::kEndgame);
  CHECK(syllabus.choose(4) == MoveNumbers{5, 33, 35, 36, 71});
  CHECK(syllabus.choose(1) == MoveNumbers{33, 36});
}

TEST_CASE("A lesson within the player's reach comes before a somewhat costlier one beyond it") {
  Syllabus syllabus;
  syllabus.miss(31, "D13", 10, 0.001);
  syllabus.miss(33, "K13", 6, 0.5);
  CHECK(syllabus.choose(1) == MoveNumbers{33});
  syllabus.miss(31, "D13", 40, 0.001);
  CHECK(syllabus.choose(1) == MoveNumbers{31});
}

}  // namespace tobi
