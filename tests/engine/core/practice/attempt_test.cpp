#include "engine/core/practice/attempt.h"

#include <set>

#include "engine/core/practice/built_in.h"
#include "engine/core/practice/homework.h"
#include "engine/core/practice/local_reader.h"
#include "engine/core/practice/own_mistakes.h"
#include "engine/core/text/refusal.h"
#include "rules/record/sgf_reader.h"
#include "tests/engine/conversation.h"
#include "tests/engine/core/review/made_up.h"
#include "tests/support/catch.h"
#include "tests/support/positions.h"

namespace tobi::practice {
namespace {

Attempt attempt_at(std::string_view diagram, Aim aim, std::string_view target) {
  Exercise exercise =
      exercise_on(game_from_diagram(diagram).board(), Color::kBlack, aim, at(target));
  exercise.theme = Theme::kNet;
  return {exercise, quick_settings(), 10};
}

std::string said(const Exhibit& exhibit) {
  return with_line_ends(exhibit.lines);
}

Exercise homework(const std::string& solution) {
  const ProblemBook book(
      parse_sgf("(;SZ[9]C[Kill it.]AB[ag][bg][cg][dg][eg][eh][ei]AW[ah][bh][ch][dh][di]PL[B]" +
                solution + ')'));
  return homework_from(book, book.questions(0).front());
}

}  // namespace

TEST_CASE("A problem refutes a wrong move, takes it back, and fights on after a right one") {
  Attempt attempt = attempt_at(kBrokenLadder, Aim::kCapture, "F7");
  CHECK(said(attempt.question()) == "Black to play. Capture the marked stone.\n");
  CHECK(attempt.question().marks == BoardMarks{{at("F7"), 'o'}});
  CHECK_THROWS_AS(attempt.play(at("F7")), Refusal);
  CHECK_FALSE(attempt.is_missed());

  const Exhibit refuted = attempt.play(at("E7"));
  CHECK(said(refuted).starts_with("That fails. White gets away with F6, and has two liberties."));
  CHECK(refuted.marks.at(at("F6")) == '1');
  CHECK(attempt.is_missed());
  CHECK(attempt.question().game.moves().empty());

  CHECK(said(attempt.play(at("E6"))).starts_with("Good. White tries "));
  CHECK_FALSE(attempt.is_over());
  CHECK(said(attempt.play(at("A9"))).starts_with("That fails."));
  CHECK(said(attempt.give_up()).starts_with("The solution: "));
  CHECK(attempt.is_over());
}

TEST_CASE("Hints come in steps, and only the first is free") {
  Attempt attempt = attempt_at(kBrokenLadder, Aim::kCapture, "F7");
  CHECK(said(attempt.hint()).starts_with("Hint: it is about nets."));
  CHECK_FALSE(attempt.is_missed());
  const BoardMarks choices = attempt.hint().marks;
  CHECK(choices.size() == 4);
  CHECK(choices.at(at("E6")) == '?');
  CHECK(attempt.is_missed());
  CHECK(said(attempt.hint()) == "Hint: E6.\n");
}

TEST_CASE("Behind a wall every move that kills is accepted, and a ko is not") {
  constexpr std::string_view kSevenOnTheSecondLine = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X X X X X X X
    X O O O O O O O X
    X . . . . . . . X)";
  for (const std::string_view hane : {"B1", "H1"}) {
    Attempt attempt = attempt_at(kSevenOnTheSecondLine, Aim::kKill, "B2");
    CHECK(said(attempt.play(at("A9"))).starts_with("That fails. White lives"));
    CHECK_FALSE(said(attempt.play(at(hane))).starts_with("That fails."));
  }

  constexpr std::string_view kBentFourWithKo = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X . . . . . .
    O O X X X . . . .
    . O O O X . . . .
    . . . O X . . . .)";
  CHECK(said(attempt_at(kBentFourWithKo, Aim::kKill, "B2").play(at("B1")))
            .starts_with("That fails. That only leads to a ko."));
}

TEST_CASE("The built-in problems are many, distinct, and spread over themes and grades") {
  std::set<std::string> identities;
  std::map<Theme, int> themes;
  std::set<int> grades;
  for (const Exercise& exercise : built_in_exercises()) {
    identities.insert(exercise.identity());
    ++themes[exercise.theme.value()];
    grades.insert(exercise.skill.value());
  }
  CHECK(identities.size() == built_in_exercises().size());
  CHECK(identities.size() >= 600);
  for (const Theme theme : {Theme::kCapture, Theme::kLadder, Theme::kNet, Theme::kSnapback,
                            Theme::kConnection, Theme::kLifeAndDeath, Theme::kRace}) {
    CHECK(themes[theme] >= 15);
  }
  CHECK(grades.size() == 31);
}

TEST_CASE("A built-in problem can be played to its end by its hints, however it is turned") {
  Random random(GENERATE(range(0, 12)));
  const std::vector<Exercise>& all = built_in_exercises();
  const Exercise& chosen = all[random.below(static_cast<std::uint32_t>(all.size()))];
  const Exercise exercise =
      chosen.transformed(static_cast<int>(random.below(8)), random.below(2) == 0);
  CAPTURE(board_diagram(exercise.position()));
  CHECK(exercise.identity() == chosen.identity());
  CHECK(LocalReader(exercise).result_after(exercise.position(), kPassVertex, LocalReader::kQuick) !=
        Result::kSuccess);
  Attempt attempt(exercise, quick_settings(), 10);
  for (int turn = 0; !attempt.is_over(); ++turn) {
    REQUIRE(turn < 20);
    BoardMarks marks;
    const auto is_move = [](const auto& mark) { return mark.second == '*'; };
    while (std::ranges::none_of(marks, is_move)) {
      marks = attempt.hint().marks;
    }
    REQUIRE_FALSE(
        said(attempt.play(std::ranges::find_if(marks, is_move)->first)).starts_with("That fails"));
  }
}

TEST_CASE("A file's lines are right or wrong as it marks them") {
  const auto verdicts = [](const std::string& solution) {
    std::string text;
    for (const Line& line : homework(solution).lines) {
      text += vertices_text(line.moves) + (line.is_right ? " right, " : " wrong, ");
    }
    return text;
  };
  CHECK(verdicts("(;B[ai];W[bi])(;B[bi]C[Correct!])") == "A1 B1 wrong, B1 right, ");
  CHECK(verdicts("(;B[ai]BM[1];W[bi])(;B[bi])") == "A1 B1 wrong, B1 right, ");
  CHECK(verdicts("(;B[bi]C[RIGHT])(;B[ai]C[Incorrect: see the upper right.])") ==
        "B1 right, A1 wrong, ");
  CHECK(verdicts("(;B[bi](;W[ai];B[ci])(;W[ci];B[ai]))(;B[ai];W[bi])") ==
        "B1 A1 C1 right, B1 C1 A1 right, ");
  CHECK(verdicts("B[bi];W[ai]") == "B1 A1 right, ");
  CHECK(verdicts("").empty());
  CHECK(homework("").comment == "Kill it.");

  std::string too_many;
  for (std::size_t line = 0; line <= kMostLines; ++line) {
    too_many += "(;B[bi])";
  }
  CHECK_THROWS_WITH(homework(too_many), "a solution may have 2000 lines of 200 moves");
}

TEST_CASE("Homework follows its file, and the solver answers what the file does not list") {
  Attempt listed(homework("(;B[bi];W[ai];B[ci]C[Right])(;B[ai];W[bi]C[Wrong])"), quick_settings(),
                 10);
  CHECK(said(listed.play(at("A1"))).starts_with("That fails. The file marks it as wrong."));
  const std::string unlisted = said(listed.play(at("H8")));
  CHECK(contains(unlisted, "lives."));
  CHECK(contains(unlisted, "White's answer: B1"));
  CHECK(said(listed.play(at("B1"))) == "Good. White tries A1. Go on.\n");
  CHECK(said(listed.play(at("C1"))) == "Right!\n");

  Attempt bare(homework(""), quick_settings(), 10);
  CHECK(said(bare.play(at("C1"))).starts_with("That fails."));
  CHECK_FALSE(said(bare.play(at("B1"))).starts_with("That fails."));
}

TEST_CASE("A mistake becomes a problem only if a few moves are clearly best") {
  const auto problems = [](std::string_view diagram, std::string_view moves) {
    const ReviewedGame game(record_of(diagram, moves), {});
    const ReviewOptions options{.playouts = 8, .pupils = {Color::kBlack}};
    const Review review = review_game(game, options, [](double) {});
    REQUIRE(review.mistakes.size() == 1);
    return exercises_from(game, review, "a game", options);
  };
  const std::vector<Exercise> found = problems(kThreeToKill, "B pass");
  REQUIRE(found.size() == 1);
  CHECK(found[0].origin == "Move 1 of a game");
  Attempt attempt(found[0].transformed(0, true), quick_settings(), 10);
  CHECK(contains(said(attempt.play(at("A1"))), "Black's group at D1 (5 stones)"));
  CHECK(said(attempt.play(at("B1"))) == "Right! It kills Black's group at D1.\n");

  constexpr std::string_view kManyGoodMoves = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .)";
  CHECK(problems(kManyGoodMoves, "B A1").empty());
}

}  // namespace tobi::practice
