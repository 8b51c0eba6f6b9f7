#include "engine/core/player/game_clock.h"

#include <algorithm>

namespace tobi {
namespace {

struct ClockParameters {
  // The time that a move takes in a hurry, and the time by which any move may overrun its budget.
  double hurried_seconds = 0.01;
  double overrun_seconds = 0.01;
  // Before a deadline this share of the time, up to so many seconds, is left for a busy machine.
  double safety_share = 0.1;
  double most_safety_seconds = 1;

  // Without overtime, time is kept back for hurried moves until the game is this long, and for some
  // more. A minute is just enough for that; a shorter game keeps back the same share of its time.
  int longest_game_own_moves = 300;
  int spare_moves = 30;
  double largest_reserved_share = 0.4;
  // With an increment, up to so many seconds stay on the clock for good.
  double most_increment_kept = 2;

  // A game ends with about this share of the board empty. Until then each side plays one move for
  // so many empty points; it is more than two, because the last moves need little time.
  double empty_share_at_end = 0.25;
  double points_for_each_move = 2.5;
  // However full the board is, time is planned for one move in so many points, or for so many
  // moves.
  double points_for_each_late_move = 20;
  double least_moves_to_come = 8;

  // An unsettled search may take this many times the usual, but only this share of the free time.
  double extension = 2.5;
  double largest_share = 0.25;
};
constexpr ClockParameters kClock;

double own_moves_to_come(const GameProgress& progress) {
  return std::max({(progress.empty_points - kClock.empty_share_at_end * progress.points) /
                       kClock.points_for_each_move,
                   progress.points / kClock.points_for_each_late_move, kClock.least_moves_to_come});
}

double safely(double seconds) {
  return seconds - std::min(kClock.safety_share * seconds, kClock.most_safety_seconds);
}

}  // namespace

TimeControl TimeControl::canadian(double main, double period, int stones) {
  if (period <= 0) {
    return {.main = main};
  }
  return stones > 0 ? TimeControl{.main = main, .period = period, .stones = stones} : TimeControl{};
}

TimeControl TimeControl::byo_yomi(double main, double period, int periods) {
  if (period <= 0 || periods <= 0) {
    return {.main = main};
  }
  return {.main = main, .period = period, .stones = 1, .counts_periods = true};
}

GameProgress GameProgress::of(const Game& game) {
  return {game.size() * game.size(), game.board().empty().count(),
          static_cast<int>(game.moves().size())};
}

void GameClock::set_control(const TimeControl& control) {
  if (!has_control_ || control != control_) {
    control_ = control;
    has_control_ = true;
    restart();
  }
}

void GameClock::restart() {
  if (!has_control_) {
    control_ = {};
  }
  main_left_ = control_.main;
  is_reported_ = false;
  start_period();
}

void GameClock::set_time_left(double seconds, int count) {
  seconds = std::max(seconds, 0.0);
  if (!has_control_) {
    control_ =
        count > 0 && seconds > 0
            ? TimeControl::canadian(0, seconds, count)
            : TimeControl{.main = std::max({control_.main, seconds, kClock.hurried_seconds})};
  }
  is_reported_ = true;
  if (count <= 0 || control_.stones == 0) {
    main_left_ = seconds;
    start_period();
    return;
  }
  main_left_ = 0;
  period_left_ = control_.counts_periods ? std::min(seconds, control_.period) : seconds;
  stones_left_ = control_.counts_periods ? 1 : count;
}

void GameClock::charge(double seconds) {
  is_reported_ = false;
  const double overtime = seconds - main_left_;
  main_left_ = std::min(std::max(-overtime, 0.0) + control_.increment, control_.most_main);
  if (overtime > 0 && control_.stones > 0) {
    period_left_ -= overtime;
    if (--stones_left_ == 0) {
      start_period();
    }
  }
}

std::optional<TimeBudget> GameClock::budget(const GameProgress& progress, double lag) const {
  if (control_.is_unlimited()) {
    return std::nullopt;
  }
  const double move_cost = lag + kClock.overrun_seconds;
  TimeBudget budget = control_.stones == 0 ? budget_without_overtime(progress, move_cost)
                      : main_left_ > 0     ? budget_before_overtime(progress, move_cost)
                                           : budget_in_overtime(move_cost);
  budget.most_seconds =
      std::max(kClock.hurried_seconds,
               std::min(budget.most_seconds, safely(control_.most_per_move) - move_cost));
  budget.usual_seconds =
      std::clamp(budget.usual_seconds, kClock.hurried_seconds, budget.most_seconds);
  return budget;
}

void GameClock::start_period() {
  period_left_ = control_.period;
  stones_left_ = control_.stones;
}

TimeBudget GameClock::budget_without_overtime(const GameProgress& progress,
                                              double move_cost) const {
  const double gain = control_.increment - move_cost - kClock.hurried_seconds;
  const double kept_for_each = std::clamp(-gain, 0.0,
                                          kClock.largest_reserved_share * control_.main /
                                              (kClock.longest_game_own_moves + kClock.spare_moves));
  const int moves_kept_for =
      std::max(kClock.longest_game_own_moves - progress.moves / 2, 0) + kClock.spare_moves;
  const double reserve =
      kept_for_each * moves_kept_for + std::min(control_.increment, kClock.most_increment_kept);
  const double free_time = std::max(main_left_ - reserve, 0.0);
  const double income = std::clamp(gain, 0.0, free_time);
  const double usual = free_time / own_moves_to_come(progress) + income;
  return {usual, std::min({kClock.extension * usual, kClock.largest_share * free_time + income,
                           safely(main_left_) - move_cost})};
}

TimeBudget GameClock::budget_before_overtime(const GameProgress& progress, double move_cost) const {
  const double overtime_move = safely(control_.period / control_.stones) - move_cost;
  const double usual = main_left_ / own_moves_to_come(progress) + std::max(overtime_move, 0.0);
  return {usual, std::min(kClock.extension * usual, main_left_ + overtime_move)};
}

TimeBudget GameClock::budget_in_overtime(double move_cost) const {
  const double share = safely(period_left_) / stones_left_ - move_cost;
  if (is_reported_) {
    return {share, share * std::min(kClock.extension, (stones_left_ + 1) / 2.0)};
  }
  // Our period may have begun on another move than the controller's. Only an even pace fits both.
  const double even_share = std::min(share, safely(control_.period / control_.stones) - move_cost);
  return {even_share, even_share};
}

}  // namespace tobi
