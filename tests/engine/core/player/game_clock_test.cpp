#include "engine/core/player/game_clock.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/player/move_limits.h"
#include "engine/system/system.h"
#include "rules/random.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

constexpr double kLag = 0.05;
constexpr double kOverrun = 0.003;
constexpr GameProgress kOpening{361, 361, 0};

// The controller's clock, which forgives nothing: a byo-yomi has a single period.
struct Referee {
  TimeControl control;
  double main = control.main;
  double period = control.period;
  int stones = control.stones;

  bool survives(double seconds) {
    if (seconds > control.most_per_move) {
      return false;
    }
    if (seconds <= main) {
      main = std::min(main - seconds + control.increment, control.most_main);
      return true;
    }
    period -= seconds - std::exchange(main, 0);
    const bool is_in_time = period >= 0;
    if (--stones == 0) {
      period = control.period;
      stones = control.stones;
    }
    return is_in_time;
  }

  void report_to(GameClock& clock) const {
    clock.set_time_left(std::floor(main > 0 ? main : period), main > 0 ? 0 : stones);
  }
};

struct Conditions {
  int size = 19;
  bool board_fills = false;
  bool reports_time = false;
  bool resends_control = false;
  bool is_erratic = false;  // Otherwise every move takes all that it may, with the full lag.
};

// How many of its 300 moves in a game of 600 the player makes in time.
int moves_in_time(const TimeControl& control, const Conditions& conditions) {
  GameClock clock;
  clock.set_control(control);
  Referee referee{control};
  Random random(1);
  const int points = conditions.size * conditions.size;
  for (int move = 0; move < 300; ++move) {
    if (conditions.resends_control) {
      clock.set_control(control);
    }
    if (conditions.reports_time) {
      referee.report_to(clock);
    }
    const int empty = conditions.board_fills ? std::max(points - 2 * move, points / 8) : points;
    double seconds = clock.budget({points, empty, 2 * move}, kLag).value().most_seconds + kOverrun;
    double lag = kLag;
    if (conditions.is_erratic && random.below(3) == 0) {
      seconds *= random.fraction();
      lag = 0;
    }
    clock.charge(seconds + kLag);
    if (!referee.survives(seconds + lag)) {
      return move;
    }
  }
  return 300;
}

TimeBudget budget_of(const GameClock& clock, const GameProgress& progress = kOpening) {
  return clock.budget(progress, kLag).value();
}

GameClock clock_with(const TimeControl& control) {
  GameClock clock;
  clock.set_control(control);
  return clock;
}

TEST_CASE("a game of 600 moves is never lost on time") {
  const std::vector<TimeControl> controls{
      {.main = 60},
      {.main = 300},
      {.main = 7200},
      TimeControl::canadian(60, 5, 25),
      TimeControl::canadian(60, 30, 10),
      TimeControl::canadian(0, 60, 25),
      TimeControl::canadian(0, 1, 1),
      TimeControl::canadian(600, 300, 2),
      TimeControl::byo_yomi(60, 1, 3),
      TimeControl::byo_yomi(0, 30, 5),
      {.main = 60, .increment = 0.01},
      {.main = 60, .increment = 0.07},
      {.main = 60, .increment = 1},
      {.main = 5, .increment = 30},
      {.main = 60, .increment = 10, .most_main = 60},
      {.main = 600, .increment = 10, .most_main = 900, .most_per_move = 4},
  };
  for (const TimeControl& control : controls) {
    for (const int size : {5, 9, 19, 25}) {
      for (unsigned bits = 0; bits < 16; ++bits) {
        CAPTURE(control.main, control.period, control.stones, control.increment, size, bits);
        const Conditions conditions{size, (bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0,
                                    (bits & 8U) != 0};
        REQUIRE(moves_in_time(control, conditions) == 300);
      }
    }
  }
}

TEST_CASE("the referee does catch a player who has too little time") {
  CHECK(moves_in_time({.main = 10}, {}) < 300);
}

TEST_CASE("an ordinary game uses most of its time") {
  GameClock clock = clock_with({.main = 600});
  double used = 0;
  for (int move = 0; move < 250; move += 2) {
    const TimeBudget budget = budget_of(clock, {361, 361 - move * 9 / 10, move});
    CHECK(budget.usual_seconds > 0.5);
    CHECK(budget.most_seconds > 2 * budget.usual_seconds);
    used += budget.usual_seconds;
    clock.charge(budget.usual_seconds + kLag);
  }
  CHECK(used > 450);
}

TEST_CASE("overtime and increments are spent, not hoarded") {
  CHECK(budget_of(clock_with(TimeControl::byo_yomi(0, 10, 3))).usual_seconds > 8);
  CHECK(budget_of(clock_with(TimeControl::byo_yomi(1, 10, 3))).usual_seconds > 8);
  CHECK(budget_of(clock_with(TimeControl::canadian(0, 100, 10))).usual_seconds > 8);
  CHECK(budget_of(clock_with({.main = 30, .increment = 10})).usual_seconds > 8);
}

TEST_CASE("a game of a few seconds still gets more than hurried moves") {
  CHECK(budget_of(clock_with({.main = 10}), {81, 81, 0}).usual_seconds > 0.2);
}

TEST_CASE("GTP's ways to say that time is unlimited") {
  CHECK_FALSE(GameClock().budget(kOpening, kLag));
  CHECK_FALSE(clock_with(TimeControl::canadian(0, 0, 0)).budget(kOpening, kLag));
  GameClock clock = clock_with(TimeControl::canadian(300, 1, 0));
  clock.set_time_left(0, 0);
  CHECK_FALSE(clock.budget(kOpening, kLag));
}

TEST_CASE("time_left counts periods in byo-yomi, and stones otherwise") {
  GameClock japanese = clock_with(TimeControl::byo_yomi(600, 30, 5));
  GameClock canadian = clock_with(TimeControl::canadian(600, 30, 5));
  japanese.set_time_left(30, 5);
  canadian.set_time_left(30, 5);
  CHECK(budget_of(japanese).usual_seconds == Approx(29).margin(0.5));
  CHECK(budget_of(canadian).usual_seconds == Approx(5.7).margin(0.3));
}

TEST_CASE("time_left 0 0 starts the overtime") {
  GameClock clock = clock_with(TimeControl::canadian(600, 50, 5));
  clock.set_time_left(0, 0);
  CHECK(budget_of(clock).usual_seconds == Approx(9.5).margin(0.5));
}

TEST_CASE("time_left alone sets a clock, for that game") {
  GameClock clock;
  clock.set_time_left(2, 1);
  CHECK(budget_of(clock).most_seconds == Approx(1.7).margin(0.2));
  clock.set_time_left(-1, 0);
  CHECK(budget_of(clock).most_seconds < 0.02);
  clock.restart();
  CHECK_FALSE(clock.budget(kOpening, kLag));
}

TEST_CASE("a new game or a new control winds the clock up") {
  GameClock clock = clock_with({.main = 300});
  const double at_start = budget_of(clock).usual_seconds;
  clock.charge(200);
  CHECK(budget_of(clock).usual_seconds < at_start / 2);
  clock.restart();
  CHECK(budget_of(clock).usual_seconds == at_start);
  clock.charge(200);
  clock.set_control({.main = 301});
  CHECK(budget_of(clock).usual_seconds > at_start);
}

TEST_CASE("flags and the clock combine to the tighter limit") {
  Settings settings;
  CHECK(time_for_move(settings).value().most_seconds < 3);
  CHECK(time_for_move(settings, TimeBudget{10, 20}).value().most_seconds == 20);
  settings.playouts = 100;
  CHECK_FALSE(time_for_move(settings));
  CHECK(time_for_move(settings, TimeBudget{10, 20}).value().most_seconds == 20);
  settings.seconds = 5;
  const TimeBudget alone = time_for_move(settings).value();
  CHECK(alone.usual_seconds == alone.most_seconds);
  CHECK(alone.most_seconds == Approx(4.9));
  const TimeBudget both = time_for_move(settings, TimeBudget{2, 20}).value();
  CHECK(both.usual_seconds == 2);
  CHECK(both.most_seconds == alone.most_seconds);
  CHECK(both.saves_time);
  CHECK_FALSE(alone.saves_time);
}

TEST_CASE("only --seconds gives a move more than half a minute") {
  Settings settings;
  const TimeBudget days{86'400, 200'000};
  CHECK(time_for_move(settings, days).value().usual_seconds == Approx(29.9));
  CHECK(time_for_move(settings, days).value().most_seconds == Approx(29.9));
  settings.seconds = 600;
  CHECK(time_for_move(settings, days).value().most_seconds == Approx(599.9));
}

TEST_CASE("a search gets no more threads than there are cores") {
  CHECK(within_cores({.seconds = {}, .playouts = {}, .search = {.threads = 100'000}, .cores = 4})
            .threads == 4);
  CHECK(
      within_cores({.seconds = {}, .playouts = {}, .search = {.threads = 1}, .cores = 4}).threads ==
      1);
}

}  // namespace
}  // namespace tobi
