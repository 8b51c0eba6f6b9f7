#include "engine/core/practice/built_in.h"

#include "engine/core/text/json.h"
#include "rules/record/server_record.h"

namespace tobi::practice {
namespace {

// CMake writes problems.jsonl as a string literal.
constexpr char kProblemLines[] =
#include "problems.inc"
    ;

}  // namespace

const std::vector<Exercise>& built_in_exercises() {
  static const std::vector<Exercise> exercises = [] {
    std::vector<Exercise> all;
    LineReader lines({kProblemLines, sizeof(kProblemLines) - 1});
    while (const std::optional<std::string_view> line = lines.next()) {
      if (!line->empty()) {
        all.push_back(read_exercise(nlohmann::ordered_json::parse(*line)));
      }
    }
    return all;
  }();
  return exercises;
}

std::set<Theme> built_in_themes() {
  std::set<Theme> themes;
  for (const Exercise& exercise : built_in_exercises()) {
    themes.insert(exercise.theme.value());
  }
  return themes;
}

}  // namespace tobi::practice
