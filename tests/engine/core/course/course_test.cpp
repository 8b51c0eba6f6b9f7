#include "engine/core/course/course.h"

#include "engine/core/text/refusal.h"
#include "tests/engine/conversation.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

std::string said_in(const CourseView& view) {
  std::string said;
  for (const std::string& line : view.exhibit.lines) {
    said += line + ' ';
  }
  return said;
}

std::vector<std::string> possible_answers(const CourseView& view) {
  std::vector<std::string> answers = view.choices;
  if (answers.empty()) {
    answers.emplace_back("pass");
    for (const Vertex point : to_vertices(view.exhibit.game.board().on_board())) {
      answers.push_back(to_string(point));
    }
  }
  return answers;
}

}  // namespace

TEST_CASE("Every task of the course can be done, can be got wrong, and answers every try") {
  for (std::optional place = CoursePlace{}; next_place(*place); place = next_place(*place)) {
    CAPTURE(place->lesson, place->step);
    const CourseView start = course_view(*place);
    REQUIRE_FALSE(start.is_done);
    const GameBoard& board = start.exhibit.game.board();
    for (const Vertex stone : to_vertices(board.on_board() - board.empty())) {
      CHECK(board.liberty_count(GameGrid::point(stone)) > 0);
    }
    const std::vector<std::string> answers = possible_answers(start);
    CHECK(course_view({place->lesson, place->step, answers}).is_done);
    int wrong = 0;
    for (const std::string& answer : answers) {
      const CourseView view = course_view({place->lesson, place->step, {answer}});
      CHECK(said_in(view) != said_in(start));
      wrong += view.is_done ? 0 : 1;
    }
    CHECK(wrong > 0);
  }
}

TEST_CASE("A wrong move is punished on the board, and the next try starts afresh") {
  const CourseView wrong = course_view({2, 0, {"A1"}});
  CHECK(wrong.exhibit.game.prisoners(Color::kWhite) == 1);
  CHECK(contains(said_in(wrong), "takes your stone"));
  const CourseView right = course_view({2, 0, {"A1", "C2"}});
  CHECK(right.is_done);
  CHECK_FALSE(right.exhibit.game.stone_at(at("A1")));
  CHECK(right.exhibit.game.board().liberty_count(GameGrid::point(at("C3"))) == 3);
}

TEST_CASE("A liberty that is picked twice counts once") {
  CHECK(contains(said_in(course_view({1, 0, {"B3", "B3", "A1", "C2"}})), "Two more."));
  CHECK_THROWS_AS(course_view({1, 99}), Refusal);
  CHECK_THROWS_AS(course_view({-1}), Refusal);
}

TEST_CASE("The first capture ends the capture game") {
  const Game start = game_from_diagram(R"(
      . . . . .
      . . X . .
      . X O . .
      . . X O .
      O X O . .)");
  const CourseView won = capture_game(start, {"pass", "C3", "D3", "E5"});
  CHECK(won.is_done);
  CHECK(contains(said_in(won), "You have captured first"));
  CHECK_FALSE(won.exhibit.game.stone_at(at("E5")));
  const CourseView lost = capture_game(start, {"E5"});
  CHECK(lost.is_done);
  CHECK(contains(said_in(lost), "White captures with B2"));
}

TEST_CASE("The terminal gives the course, says where to go on, and ends with a coached game") {
  const ScratchFolder folder;
  const auto learn = [&](const std::vector<std::string>& flags, const std::string& typed) {
    std::istringstream in(typed);
    std::ostringstream out;
    CHECK(run_command("learn", flags, out, out, in, folder.path()) == 0);
    return out.str();
  };
  const std::string start = learn({}, "z9\nc3\nb2\nquit\n");
  CHECK(contains(start, "Lesson 1 of 13: Placing stones"));
  CHECK(contains(start, "is no point of this board"));
  CHECK(contains(start, "'tobi learn --lesson 2' goes on from here."));
  CHECK(contains(learn({"--list"}, ""), "5. Ko\n"));
  const std::string end = learn({"--lesson", "13"}, "skip\nquit\n");
  CHECK(contains(end, "with a coach at your side"));
  CHECK(contains(end, "30k"));
  CHECK_FALSE(contains(end, "or even"));
}

}  // namespace tobi
