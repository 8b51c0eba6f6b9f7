#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "engine/core/review/theme.h"
#include "rules/board/vertex.h"

namespace tobi {

class ReviewedGame;
struct Review;

// What is remembered of a listed mistake.
struct Lesson {
  Theme theme;
  double points;
};
using Lessons = std::vector<Lesson>;  // Of one player in one game.

Lessons lessons_of(const ReviewedGame& game, const Review& review, Color pupil);

nlohmann::ordered_json lessons_json(const Lessons& lessons);
// A theme of a later Tobi counts as the most general one. Throws std::invalid_argument, and the
// JSON library's errors.
Lessons read_lessons(const nlohmann::ordered_json& entries);

struct PlayerGames {
  std::string name;  // Empty if it differs from game to game.
  std::vector<Lessons> games;
};

// Collects the reviews of several games, to find whose they are.
class GameStudies {
 public:
  void add(const ReviewedGame& game, const Review& review);
  std::size_t size() const { return games_.size(); }
  // The one pupil of each review, or else whoever has played in all. None for a single game. The
  // games are in the order of their dates, if all have one.
  std::vector<PlayerGames> players() const;

 private:
  struct Seat {
    std::string name;
    Lessons lessons;
  };
  struct Study {
    std::string date;
    std::vector<Seat> pupils;
  };

  std::vector<Study> games_;
};

enum class Trend : std::uint8_t { kUnknown, kFalling, kSteady, kRising };

struct Habit {
  Theme theme;
  int mistakes = 0;
  int games = 0;
  double points = 0;
  // Of its cost, from the earlier half of the games to the later. It takes four games to tell.
  Trend trend = Trend::kUnknown;
};

// From one player's games, oldest first. The costliest habit comes first.
std::vector<Habit> habits_in(const std::vector<Lessons>& games);

// "Work on ladders: ...". There must be a habit.
std::string habit_advice(const std::vector<Habit>& habits);
// A table, and the advice.
std::vector<std::string> habits_lines(const std::vector<Lessons>& games);
nlohmann::ordered_json habits_json(const std::vector<Lessons>& games);

}  // namespace tobi
