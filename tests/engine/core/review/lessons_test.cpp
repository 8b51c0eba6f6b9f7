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
    review.skills = {20, 20};
  }

  void miss(std::size_t move_number, std::string_view better, double loss, double findability = 0) {
    MoveReview& move = review.moves[move_number - 1];
    move.before.best_line = vertices(better);
    move.loss = loss;
    move.findability = findability;
  }

  std::vector<std::size_t> choose(std::size_t most) {
    review.mistakes.clear();
    for (const Color color : kColors) {
      std::ranges::move(
          choose_lessons(game, review.moves, costly_moves(game, review.moves, color), most),
          std::back_inserter(review.mistakes));
    }
    std::ranges::sort(review.mistakes, {}, &Mistake::number);
    std::vector<std::size_t> move_numbers;
    for (Mistake& mistake : review.mistakes) {
      mistake.reason.better_line = review.moves[mistake.number].before.best_line;
      move_numbers.push_back(mistake.number + 1);
    }
    return move_numbers;
  }

  ReviewedGame game{record(), {}};
  Review review;
};

using MoveNumbers = std::vector<std::size_t>;

}  // namespace

TEST_CASE("A point that stays urgent is one lesson for each side, and names its repeats") {
  Syllabus syllabus;
  for (const std::size_t number : {25, 26, 27, 35}) {
    syllabus.miss(number, "C11", number == 27 ? 12 : 10);
  }
  syllabus.miss(31, "L11", 3);
  syllabus.miss(33, "G11", 1.5);
  REQUIRE(syllabus.choose(5) == MoveNumbers{26, 27, 31});
  const Review& review = syllabus.review;
  const auto text = [&](int lesson) {
    return mistake_text(syllabus.game, review, review.mistakes[lesson]);
  };
  CHECK(text(0) == "Loses 10 points. C11 was better. Black missed this place too.");
  CHECK(text(1) == "Loses 12 points. C11 was better. You missed the same at moves 25 and 35.");
  CHECK(text(2) == "Loses 3 points. L11 was better.");

  syllabus.miss(37, "D11", 9);
  REQUIRE(syllabus.choose(5) == MoveNumbers{26, 27, 31});
  CHECK(text(1).ends_with("at moves 25, 35 and 37."));
  CHECK(review.mistakes[1].urgency->last == 36);

  // Much later, a neighbouring point is another matter.
  syllabus.miss(71, "C12", 9);
  CHECK(syllabus.choose(5) == MoveNumbers{26, 27, 31, 71});

  // A beginner is told what a theme means, but only once.
  syllabus.review.skills = {5, 20};
  CHECK(text(1).ends_with(words_for(Theme::kArea).advice));
  CHECK(text(2) == "Loses 3 points. L11 was better.");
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

TEST_CASE("After the costliest move come lessons within reach, and those with a simple cause") {
  Syllabus syllabus;
  syllabus.miss(29, "A13", 50, 0);
  syllabus.miss(31, "D13", 10, 0.001);
  syllabus.miss(33, "K13", 6, 0.5);
  CHECK(syllabus.choose(2) == MoveNumbers{29, 33});
  syllabus.miss(31, "D13", 30, 0.001);
  CHECK(syllabus.choose(2) == MoveNumbers{29, 31});
  syllabus.review.moves[30].reason = Reason{.theme = Theme::kArea};
  CHECK(syllabus.choose(2) == MoveNumbers{29, 33});
  syllabus.miss(33, "K13", 45, 1);
  CHECK(syllabus.choose(1) == MoveNumbers{29});
}

}  // namespace tobi
