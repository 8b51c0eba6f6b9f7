#pragma once

#include <limits>
#include <optional>

#include "ai/search.h"

namespace tobi {

// Main time, followed by overtime or topped up by an increment. Times are in seconds.
struct TimeControl {
  static constexpr double kEndless = std::numeric_limits<double>::infinity();

  double main = 0;
  // Overtime gives `period` for every `stones` moves; there is none while `stones` is 0.
  double period = 0;
  int stones = 0;
  // Japanese byo-yomi. Tobi never uses a period up, so their number does not matter.
  bool counts_periods = false;
  double increment = 0;
  double most_main = kEndless;
  double most_per_move = kEndless;

  // As in GTP: no period is sudden death, and a period without stones is no limit.
  static TimeControl canadian(double main, double period, int stones);
  static TimeControl byo_yomi(double main, double period, int periods);

  bool is_unlimited() const { return main + period + increment <= 0; }

  friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

// How far a game has come.
struct GameProgress {
  int points = 0;
  int empty_points = 0;
  int moves = 0;  // By both players.

  static GameProgress of(const Game& game);
};

// One player's clock as the engine reckons it, since some controllers never say what is left.
class GameClock {
 public:
  // The same control again leaves the clock running, as servers resend it before every move.
  void set_control(const TimeControl& control);
  // For a new game.
  void restart();
  // The controller's word. `count` is 0 in main time; in overtime it is stones or periods.
  void set_time_left(double seconds, int count);
  // For one move, lag included.
  void charge(double seconds);

  // What the next move may take if `lag` is lost on each. Nothing when time is unlimited.
  std::optional<TimeBudget> budget(const GameProgress& progress, double lag) const;

 private:
  void start_period();
  TimeBudget budget_without_overtime(const GameProgress& progress, double move_cost) const;
  TimeBudget budget_before_overtime(const GameProgress& progress, double move_cost) const;
  TimeBudget budget_in_overtime(double move_cost) const;

  TimeControl control_;
  bool has_control_ = false;  // Otherwise `control_` is guessed from the time left.
  double main_left_ = 0;
  double period_left_ = 0;
  int stones_left_ = 0;
  bool is_reported_ = false;  // The controller has spoken since the last move.
};

}  // namespace tobi
