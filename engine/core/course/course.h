#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/text/exhibit.h"

// The rules of Go, in short lessons on the board. course.json holds them.

namespace tobi {

struct CoursePlace {
  int lesson = 0;  // These two count from 0.
  int step = 0;
  // All that the pupil has tried at this step: points, "pass", or the text of a choice.
  std::vector<std::string> answers{};
};

struct CourseView {
  Exhibit exhibit;
  std::vector<std::string> choices{};  // To answer with, in place of a point.
  bool takes_pass = false;
  bool is_done = false;
  bool can_repeat = false;  // A game, which starts again without its answers.
};

std::vector<std::string> lesson_titles();
// Throws Refusal if there is no such place.
CourseView course_view(const CoursePlace& place);
// Nothing after the last step. The course then goes on with a coached game.
std::optional<CoursePlace> next_place(const CoursePlace& place);

// The first capture wins. The pupil is Black, and `moves` are all that they have tried.
CourseView capture_game(Game start, const std::vector<std::string>& moves);

}  // namespace tobi
