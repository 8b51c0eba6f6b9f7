#include "engine/core/practice/notebook.h"

#include "engine/core/practice/built_in.h"
#include "engine/core/text/json.h"
#include "tests/support/catch.h"

namespace tobi::practice {
namespace {

Day january(int day) {
  return read_day("2027-01-01") + std::chrono::days(day - 1);
}

}  // namespace

TEST_CASE("A missed problem returns at growing intervals, turned and with the colours swapped") {
  Notebook notebook;
  Random random(1);
  const Exercise missed = built_in_exercises().back();
  notebook.record(missed, false, january(1));
  const auto is_back = [&](int day) {
    return notebook.choose(january(day), std::nullopt, {}, random)->identity() == missed.identity();
  };
  notebook.record(missed, true, january(1));
  CHECK_FALSE(is_back(1));
  Color last_color = missed.pupil;
  for (const int day : {2, 5, 12, 33}) {
    CHECK_FALSE(is_back(day - 1));
    REQUIRE(is_back(day));
    const Exercise shown = notebook.cards.at(0).as_shown();
    CHECK(shown.pupil != std::exchange(last_color, shown.pupil));
    CHECK((shown.stones[0] | shown.stones[1]) != (missed.stones[0] | missed.stones[1]));
    notebook.record(shown, true, january(day));
  }
  CHECK(notebook.cards.empty());
}

TEST_CASE("The level finds a pupil's strength, and no problem comes twice") {
  const int strength = GENERATE(6, 15, 24);
  Notebook notebook;
  Random random(2);
  for (int number = 0; number < 50; ++number) {
    const Exercise exercise = notebook.choose(january(1), std::nullopt, {}, random).value();
    REQUIRE_FALSE(notebook.seen.contains(exercise.identity()));
    notebook.record(exercise, exercise.skill <= strength, january(1));
  }
  CHECK(std::abs(notebook.skill() - strength) <= 4);
  CHECK(notebook.choose(january(1), Theme::kLadder, {}, random)->theme == Theme::kLadder);
  CHECK_FALSE(notebook.choose(january(1), Theme::kSente, {}, random));
}

TEST_CASE("A notebook is read as it was written, and keeps fields that it does not know") {
  Notebook notebook;
  Exercise own{.size = 5,
               .pupil = Color::kWhite,
               .aim = Aim::kBestMove,
               .last_move = {2, 2},
               .lines = {{{{1, 1}}, true}, {{{0, 0}}, false}},
               .counting = Counting::kArea,
               .komi = -3.5,
               .origin = "Move 2 of \"é\""};
  notebook.add(own, january(3));
  notebook.record(built_in_exercises().front(), false, january(3));
  notebook.games.insert("a game");
  auto json = nlohmann::ordered_json::parse(write_notebook(notebook));
  json["teacher"] = "Ann";
  const Notebook again = read_notebook(json.dump());
  CHECK(nlohmann::ordered_json::parse(write_notebook(again)) == json);
  CHECK(again.cards.at(0).exercise.lines == own.lines);
  CHECK(again.cards.at(0).exercise.position().moves().size() == 1);

  const auto refusal = [&](const char* pointer, const nlohmann::ordered_json& value) {
    auto damaged = json;
    damaged[nlohmann::ordered_json::json_pointer(pointer)] = value;
    try {
      read_notebook(damaged.dump());
    } catch (const std::runtime_error& error) {
      return std::string(error.what());
    }
    return std::string();
  };
  CHECK(refusal("/version", 2) == "it has a format version that this Tobi does not read");
  CHECK(refusal("/format", "tobi-player") == "it is not a store of practice");
  CHECK(refusal("/level", 99) == "a value is not a number from 0 to 39");
  CHECK(refusal("/cards/0/due", "2027-02-30") == "a value is not a date such as 2026-12-30");
  CHECK(refusal("/cards/0/problem/board", "../.") == "a value is not a square board");
  CHECK(refusal("/cards/0/problem/board", "XO.../O..../...../...../.....") ==
        "a value is not a position that the rules allow");
  CHECK(refusal("/cards/0/problem/right", nlohmann::ordered_json::array()) ==
        "a value is not a whole problem");
  CHECK(refusal("/cards/1/problem/target", "Z1") == "a value is not a point of the board");
  CHECK(refusal("/seen", 3) == "a field is missing, or of the wrong type");
}

}  // namespace tobi::practice
