#pragma once

#include "engine/cli/archive.h"
#include "engine/cli/console.h"
#include "engine/core/practice/attempt.h"
#include "engine/flags/flags.h"

namespace tobi {

std::unique_ptr<Subcommand> make_practice_command();

// One sitting of problems. Each result is stored as soon as it is known.
class TerminalPractice {
 public:
  TerminalPractice(Archive& archive, Console& console, const Settings& settings,
                   practice::Day today, int most_problems);

  const practice::Notebook& notebook() const { return notebook_; }
  practice::Day today() const { return today_; }
  void change(Archive::NotebookChange change) {
    notebook_ = archive_.changed_notebook(std::move(change));
  }

  // Until the pupil leaves, or has had enough problems.
  bool goes_on() const { return !has_left_ && posed_ < most_problems_; }
  // Does nothing unless the sitting goes on.
  void pose(const practice::Exercise& exercise);
  // Those that are due, and then built-in ones.
  void pose_chosen(std::optional<Theme> theme);
  void sum_up();

 private:
  // Returns whether the pupil stays with this problem.
  bool take_turn(practice::Attempt& attempt);
  void help();

  Archive& archive_;
  Console& console_;
  Settings settings_;
  practice::Day today_;
  int most_problems_;
  practice::Notebook notebook_;
  std::set<std::string> posed_identities_;
  int posed_ = 0;
  int tried_ = 0;
  int solved_ = 0;
  bool has_left_ = false;
};

}  // namespace tobi
