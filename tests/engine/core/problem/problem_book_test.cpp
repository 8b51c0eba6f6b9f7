#include "engine/core/problem/problem_book.h"

#include "engine/core/problem/problem.h"
#include "rules/record/sgf_reader.h"
#include "tests/engine/conversation.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

// Two straight threes: White's with its vital point at B19, and Black's at S1.
std::string with_stones(std::string sgf) {
  for (const auto& [name, stones] :
       {std::pair{"UPPER", "AB[ac][bc][cc][dc][ec][eb][ea]AW[ab][bb][cb][db][da]"},
        {"LOWER", "AB[sr][rr][qr][pr][ps]AW[sq][rq][qq][pq][oq][or][os]"}}) {
    for (std::size_t at = 0; (at = sgf.find(name)) != std::string::npos;) {
      sgf.replace(at, 5, stones);
    }
  }
  return sgf;
}

// Each question's side and first move.
std::string answers_to(const std::string& sgf) {
  Settings settings = quick_settings();
  settings.playouts = 100;
  std::string answers;
  const ProblemBook book(parse_sgf(with_stones(sgf)));
  for (std::size_t number = 0; number < book.size(); ++number) {
    for (const Problem& problem : book.questions(number)) {
      answers += to_string(problem.game.to_move()) + ' ' +
                 to_string(solve(problem, life_limits(settings, 0)).move()) + ';';
    }
  }
  return answers;
}

TEST_CASE("Every problem of a book is found, however it is kept") {
  const auto [sgf, answers] = GENERATE(table<std::string, std::string>({
      {"(;C[Two](;PL[B]UPPER)(;PL[B]LOWER))", "black B19;black S1;"},
      {"(;PL[W](;N[One](;UPPER)(;LOWER)))", "white B19;white S1;"},
      {"(;PL[B]UPPER;PL[B]AE[aa:ec]LOWER)", "black B19;black S1;"},
      {"(;PL[B]UPPER;B[ba];PL[W]LOWER)", "black B19;white S1;"},
      {"(;AB[ac:ec][eb][ea];AW[ab:db][da];PL[W])", "white B19;"},
      {"(;UPPER(;B[ba];AW[aa]C[not even so])(;B[aa]))", "black B19;"},
      {"(;C[My problems])", ""},
  }));
  CAPTURE(sgf);
  CHECK(answers_to(sgf) == answers);
}

TEST_CASE("A problem's target and view say which group is meant") {
  const auto [marks, answer] = GENERATE(table<std::string, std::string>({
      {"MA[rr]", "S1"},
      {"MA[bb]", "B19"},
      {"VW[mm:ss]", "S1"},
      {"VW[aa][gg]", "B19"},
      {"TR[rr]C[Save the marked stones]", "S1"},
  }));
  CAPTURE(marks);
  CHECK(answers_to("(;PL[B]UPPERLOWER" + marks + ")") == "black " + answer + ';');
}

TEST_CASE("A problem's turn is read as its author meant it, or both sides are answered") {
  const auto [sgf, answers] = GENERATE(table<std::string, std::string>({
      {"(;UPPER;B[];W[ba]C[Correct])", "white B19;"},
      {"(;UPPER;B[jj]C[White to play](;W[ba])(;W[aa]))", "white B19;"},
      {"(;PL[W]UPPER;B[jj];W[ba])", "white B19;"},
      {"(;UPPER;B[ba]C[Correct. White to play cannot live.])", "black B19;"},
      {"(;B[pd];AE[pd]UPPERPL[W])", "white B19;"},
      {"(;UPPERC[White to play and live.])", "white B19;"},
      {"(;UPPERC[白先活])", "white B19;"},
      {"(;UPPER)", "black B19;white B19;"},
      {"(;UPPER(;B[ba])(;W[ba]))", "black B19;white B19;"},
      {"(;PL[B]UPPERC[White to play])", "black B19;white B19;"},
  }));
  CAPTURE(sgf);
  CHECK(answers_to(sgf) == answers);
}

}  // namespace
}  // namespace tobi
