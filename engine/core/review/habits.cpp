#include "engine/core/review/habits.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/core/review/review.h"
#include "engine/core/text/json.h"
#include "engine/core/text/values.h"

namespace tobi {
namespace {

constexpr std::array kTrendNames{"", "falling", "steady", "rising"};

// A single mistake makes no trend.
Trend trend_of(const Habit& habit, const std::vector<Lessons>& games) {
  constexpr double kClearRatio = 1.5;
  const std::size_t half = games.size() / 2;
  if (half < 2 || habit.mistakes < 2) {
    return Trend::kUnknown;
  }
  const auto cost_from = [&](std::size_t first) {
    double points = 0;
    for (std::size_t number = first; number < first + half; ++number) {
      for (const Lesson& lesson : games[number]) {
        points += lesson.theme == habit.theme ? lesson.points : 0;
      }
    }
    return points;
  };
  const double earlier = cost_from(0);
  const double later = cost_from(games.size() - half);
  return earlier > kClearRatio * later   ? Trend::kFalling
         : later > kClearRatio * earlier ? Trend::kRising
                                         : Trend::kSteady;
}

}  // namespace

Lessons lessons_of(const ReviewedGame& game, const Review& review, Color pupil) {
  Lessons lessons;
  for (const Mistake& mistake : review.mistakes) {
    if (game.move(mistake.number).color == pupil) {
      lessons.push_back({mistake.reason.theme, std::round(review.moves[mistake.number].loss)});
    }
  }
  return lessons;
}

nlohmann::ordered_json lessons_json(const Lessons& lessons) {
  nlohmann::ordered_json json = nlohmann::ordered_json::array();
  for (const Lesson& lesson : lessons) {
    json.push_back({{"theme", words_for(lesson.theme).name}, {"points", lesson.points}});
  }
  return json;
}

Lessons read_lessons(const nlohmann::ordered_json& entries) {
  Lessons lessons;
  for (const auto& entry : entries.get_ref<const nlohmann::ordered_json::array_t&>()) {
    lessons.push_back({find_theme(entry.at("theme").get<std::string>()).value_or(Theme::kArea),
                       read_number(entry.at("points").dump(), 0.0, 1e4)});
  }
  return lessons;
}

void GameStudies::add(const ReviewedGame& game, const Review& review) {
  Study& study = games_.emplace_back(Study{game.info("DT"), {}});
  for (const Color pupil : review.pupils) {
    study.pupils.push_back({game.name(pupil), lessons_of(game, review, pupil)});
  }
}

std::vector<PlayerGames> GameStudies::players() const {
  if (games_.size() < 2) {
    return {};
  }
  std::vector<Study> games = games_;
  if (std::ranges::find(games, "", &Study::date) == games.end()) {
    std::ranges::stable_sort(games, {}, &Study::date);
  }
  const bool has_one_pupil =
      std::ranges::all_of(games, [](const Study& game) { return game.pupils.size() == 1; });
  std::vector<PlayerGames> players;
  for (const Seat& first : games.front().pupils) {
    PlayerGames player{first.name, {}};
    for (const Study& game : games) {
      const bool is_named =
          !first.name.empty() && std::ranges::count(game.pupils, first.name, &Seat::name) == 1;
      if (is_named || has_one_pupil) {
        player.games.push_back(
            is_named ? std::ranges::find(game.pupils, first.name, &Seat::name)->lessons
                     : game.pupils.front().lessons);
        player.name = is_named ? player.name : "";
      }
    }
    if (player.games.size() == games.size()) {
      players.push_back(std::move(player));
    }
  }
  return players;
}

std::vector<Habit> habits_in(const std::vector<Lessons>& games) {
  std::map<Theme, Habit> by_theme;
  for (const Lessons& lessons : games) {
    for (auto lesson = lessons.begin(); lesson != lessons.end(); ++lesson) {
      Habit& habit = by_theme.try_emplace(lesson->theme, Habit{lesson->theme}).first->second;
      ++habit.mistakes;
      habit.games += std::ranges::find(lessons, lesson->theme, &Lesson::theme) == lesson ? 1 : 0;
      habit.points += lesson->points;
    }
  }
  std::vector<Habit> habits;
  for (auto& [theme, habit] : by_theme) {
    habit.trend = trend_of(habit, games);
    habits.push_back(habit);
  }
  std::ranges::stable_sort(habits, std::greater{}, &Habit::points);
  return habits;
}

std::string habit_advice(const std::vector<Habit>& habits) {
  // Any other theme is easier to act on.
  const bool skips_first = habits.size() > 1 && habits.front().theme == Theme::kArea;
  const ThemeWords& words = words_for(habits.at(skips_first ? 1 : 0).theme);
  return fmt::format("Work on {}: {}{}", words.topic, lower_case(words.advice.substr(0, 1)),
                     words.advice.substr(1));
}

std::vector<std::string> habits_lines(const std::vector<Lessons>& games) {
  constexpr std::size_t kMostRows = 8;
  const std::vector<Habit> habits = habits_in(games);
  const std::string all = counted(static_cast<int>(games.size()), "game");
  if (habits.empty()) {
    return {"No costly move was found in " + all + '.'};
  }
  std::vector lines{fmt::format("{:36}Mistakes  Games  Points  Trend", "Habits in " + all)};
  for (const Habit& habit : std::span(habits).first(std::min(habits.size(), kMostRows))) {
    std::string& row = lines.emplace_back(fmt::format(
        "  {:34}{:8}  {:5}  {:6.0f}  {}", capitalised(words_for(habit.theme).topic), habit.mistakes,
        habit.games, habit.points, kTrendNames[static_cast<int>(habit.trend)]));
    row.erase(row.find_last_not_of(' ') + 1);
  }
  add_paragraph(lines, habit_advice(habits), 0);
  return lines;
}

nlohmann::ordered_json habits_json(const std::vector<Lessons>& games) {
  nlohmann::ordered_json json = nlohmann::ordered_json::array();
  for (const Habit& habit : habits_in(games)) {
    json.push_back({{"theme", words_for(habit.theme).name},
                    {"mistakes", habit.mistakes},
                    {"games", habit.games},
                    {"points_lost", habit.points},
                    {"trend", text_or_null(kTrendNames[static_cast<int>(habit.trend)])}});
  }
  return json;
}

}  // namespace tobi
