#include "engine/core/practice/notebook.h"

#include <algorithm>
#include <cmath>

#include "ai/prediction.h"
#include "engine/core/practice/built_in.h"
#include "engine/core/text/values.h"
#include "rules/board/symmetry.h"

namespace tobi::practice {
namespace {

// The days until a problem returns, by how often in a row it has been solved since it was missed.
constexpr std::array kIntervals{1, 3, 7, 21};

// It settles where the pupil solves three problems in four. The first answers move it furthest.
double level_after(const Notebook& notebook, int grade, bool is_solved) {
  constexpr double kRanksForOdds = 4;
  constexpr double kOddsAtOwnGrade = 3;
  const double odds = kOddsAtOwnGrade * std::exp((notebook.level - grade) / kRanksForOdds);
  // A strong newcomer climbs fast, but one miss must not undo a level that they have named.
  const double step =
      std::clamp(16 / (1 + notebook.graded_answers / 6.0), 2.0, is_solved ? 16.0 : 3.0);
  return std::clamp(notebook.level + step * ((is_solved ? 1 : 0) - odds / (1 + odds)), 0.0,
                    kFirstDanSkill + 2.0);
}

auto find_card(auto& cards, const std::string& identity) {
  return std::ranges::find(cards, identity,
                           [](const Card& card) { return card.exercise.identity(); });
}

}  // namespace

Exercise Card::as_shown() const {
  // Three shares no factor with seven, so the seven turnings all come up.
  return showings == 0
             ? exercise
             : exercise.transformed(1 + 3 * showings % (kSymmetries - 1), showings % 2 == 1);
}

int Notebook::skill() const {
  return static_cast<int>(std::lround(level));
}

void Notebook::add(const Exercise& exercise, Day today) {
  if (seen.insert(exercise.identity()).second) {
    cards.push_back({exercise, today});
  }
}

const Card* Notebook::card_for(const Exercise& exercise) const {
  const auto card = find_card(cards, exercise.identity());
  return card == cards.end() ? nullptr : &*card;
}

void Notebook::record(const Exercise& exercise, bool is_solved, Day today) {
  const std::string identity = exercise.identity();
  if (seen.insert(identity).second && exercise.skill) {
    level = level_after(*this, *exercise.skill, is_solved);
    ++graded_answers;
  }
  auto card = find_card(cards, identity);
  // Solving it again before its day shows nothing.
  if (is_solved && (card == cards.end() || card->due > today)) {
    return;
  }
  if (card == cards.end()) {
    card = cards.insert(card, {exercise, today});
  }
  ++card->showings;
  card->streak = is_solved ? card->streak + 1 : 0;
  if (card->streak < std::ssize(kIntervals)) {
    card->due = today + std::chrono::days(kIntervals[card->streak]);
  } else {
    cards.erase(card);
  }
}

void Notebook::merge(const Notebook& other) {
  if (other.graded_answers > graded_answers) {
    level = other.level;
    graded_answers = other.graded_answers;
  }
  for (const Card& card : other.cards) {
    const auto own = find_card(cards, card.exercise.identity());
    if (own == cards.end()) {
      cards.push_back(card);
    } else if (card.showings > own->showings) {
      *own = card;
    }
  }
  seen.insert(other.seen.begin(), other.seen.end());
  games.insert(other.games.begin(), other.games.end());
}

std::string Notebook::title_of(const Exercise& exercise, const std::string& name) const {
  const Card* card = card_for(exercise);
  return (exercise.origin.empty() ? name : exercise.origin) +
         (exercise.skill ? ", " + skill_text(*exercise.skill) : "") +
         (card != nullptr && card->showings > 0 ? ", once more" : "");
}

std::string Notebook::return_text(const Exercise& exercise, Day today) const {
  const Card* card = card_for(exercise);
  const int days = card == nullptr ? 0 : static_cast<int>((card->due - today).count());
  return days <= 0 ? ""
                   : "This problem comes back " +
                         (days == 1 ? "tomorrow" : "in " + counted(days, "day")) + '.';
}

std::optional<Exercise> Notebook::choose(Day today, std::optional<Theme> theme,
                                         const std::set<std::string>& passed_over,
                                         Random& random) const {
  const auto fits = [&](const Exercise& exercise) { return !theme || exercise.theme == theme; };
  const Card* oldest = nullptr;
  for (const Card& card : cards) {
    if (card.due <= today && (oldest == nullptr || card.due < oldest->due) && fits(card.exercise) &&
        !passed_over.contains(card.exercise.identity())) {
      oldest = &card;
    }
  }
  if (oldest != nullptr) {
    return oldest->as_shown();
  }
  constexpr double kRanksOfChance = 3;
  constexpr double kRanksForKnown = 8;
  const Exercise* nearest = nullptr;
  double least = 0;
  for (const Exercise& exercise : built_in_exercises()) {
    double distance = std::abs(exercise.skill.value() - level) + kRanksOfChance * random.fraction();
    if (!fits(exercise) || (nearest != nullptr && distance >= least)) {
      continue;
    }
    const std::string identity = exercise.identity();
    distance += seen.contains(identity) ? kRanksForKnown : 0;
    if (!passed_over.contains(identity) && (nearest == nullptr || distance < least)) {
      nearest = &exercise;
      least = distance;
    }
  }
  return nearest == nullptr ? std::nullopt : std::optional(*nearest);
}

}  // namespace tobi::practice
