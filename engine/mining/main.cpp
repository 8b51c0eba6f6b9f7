// Prints the built-in problems, or the grades of a book's. `scripts/make-problems` runs it.

#include <algorithm>
#include <iostream>
#include <map>
#include <set>

#include "ai/prediction.h"
#include "ai/threads.h"
#include "engine/core/practice/homework.h"
#include "engine/core/text/json.h"
#include "engine/core/text/values.h"
#include "engine/mining/mining.h"
#include "rules/board/symmetry.h"
#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"

namespace tobi::practice {
namespace {

// Keeps a spread of themes and grades.
class Collection {
 public:
  void offer(Exercise exercise, Random& random) {
    const Theme theme = exercise.theme.value();
    const int skill = grade_for(difficulty(exercise));
    if (skill > kFirstDanSkill || count_in_band(theme, skill) >= room_in_band(theme) ||
        !identities_.insert(exercise.identity()).second || !is_beyond_doubt(exercise)) {
      return;
    }
    exercise.skill = skill;
    std::erase_if(exercise.lines, [&](const Line& line) {
      return line.moves.size() > 1 && &line != &exercise.lines.front();
    });
    exercise.lines.front().moves.resize(1);
    exercises_.push_back(exercise.transformed(static_cast<int>(random.below(kSymmetries)), false));
  }

  const std::vector<Exercise>& exercises() const { return exercises_; }

 private:
  static int band_of(int skill) { return skill / 4; }
  static int room_in_band(Theme theme) {
    return theme == Theme::kLifeAndDeath ? 36 : theme == Theme::kCapture ? 18 : 14;
  }

  int count_in_band(Theme theme, int skill) const {
    return static_cast<int>(std::ranges::count_if(exercises_, [&](const Exercise& other) {
      return other.theme == theme && band_of(other.skill.value()) == band_of(skill);
    }));
  }

  std::vector<Exercise> exercises_;
  std::set<std::string> identities_;
};

struct Seam {
  std::vector<Exercise> (*mine)(Random&);
  int tries_in_round;
};

void print_problems(int rounds) {
  constexpr std::array kSeams{Seam{mine_ladders, 3}, Seam{mine_tesuji, 240},
                              Seam{mine_walled_groups, 30}, Seam{mine_captures, 2}};
  std::array<Collection, kSeams.size()> collections;
  run_tasks(kSeams.size(), 2, [&](std::size_t seam) {
    for (int number = 0; number < rounds * kSeams[seam].tries_in_round; ++number) {
      Random random(mixed(seam, number));
      for (Exercise& found : kSeams[seam].mine(random)) {
        collections[seam].offer(std::move(found), random);
      }
    }
  });
  std::multimap<int, std::string> lines;
  for (const Collection& collection : collections) {
    for (const Exercise& exercise : collection.exercises()) {
      lines.emplace(exercise.skill.value(), ascii_json(exercise_json(exercise)));
    }
  }
  for (const auto& [skill, line] : lines) {
    std::cout << line << '\n';
  }
}

void print_grades(const std::string& file) {
  SgfReader reader(read_sgf_file(file));
  while (const std::optional<SgfTree> tree = reader.next()) {
    const ProblemBook book(*tree);
    for (std::size_t number = 0; number < book.size(); ++number) {
      const Exercise exercise = homework_from(book, book.questions(number).front());
      std::cout << skill_text(grade_for(difficulty(exercise))) << '\t'
                << printable(tree->info("GN")) << '\n';
    }
  }
}

}  // namespace
}  // namespace tobi::practice

int main(int argc, char** argv) {
  try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 2 && words[0] == "--grade") {
      tobi::practice::print_grades(words[1]);
    } else if (const std::optional<int> rounds =
                   tobi::parse_number<int>(argc == 2 ? words[0] : "")) {
      tobi::practice::print_problems(*rounds);
    } else {
      std::cerr << "usage: make_problems ROUNDS | --grade FILE\n";
      return 2;
    }
  } catch (const std::exception& error) {
    std::cerr << "make_problems: " << error.what() << '\n';
    return 1;
  }
}
