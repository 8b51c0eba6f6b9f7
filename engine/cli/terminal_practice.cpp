#include "engine/cli/terminal_practice.h"

#include "engine/core/text/refusal.h"
#include "engine/core/text/values.h"

namespace tobi {

using practice::Attempt;
using practice::Exercise;
using practice::Notebook;

TerminalPractice::TerminalPractice(Archive& archive, Console& console, const Settings& settings,
                                   practice::Day today, int most_problems)
    : archive_(archive),
      console_(console),
      settings_(settings),
      today_(today),
      most_problems_(most_problems) {
  change([](Notebook&) {});
}

void TerminalPractice::pose(const Exercise& exercise) {
  if (!goes_on()) {
    return;
  }
  posed_identities_.insert(exercise.identity());
  std::optional<Attempt> attempt;
  try {
    attempt.emplace(exercise, settings_, notebook_.skill());
  } catch (const std::runtime_error& error) {
    return console_.say(exercise.origin + " is left out. " + capitalised(error.what()));
  }
  console_.say(
      posed_++ == 0 ? "Type a point such as d4 to play there, or 'hint', 'answer' or 'help'." : "");
  console_.say(notebook_.title_of(exercise, "Problem " + std::to_string(posed_)));
  if (!exercise.comment.empty()) {
    console_.say(exercise.comment);
  }
  console_.draw(attempt->question());
  // A miss is stored at once, or leaving would undo it.
  for (bool stays = true, is_stored = false; stays;) {
    stays = take_turn(*attempt) && !attempt->is_over();
    if (!is_stored && (attempt->is_missed() || attempt->is_over())) {
      is_stored = true;
      ++tried_;
      solved_ += attempt->is_missed() ? 0 : 1;
      change([exercise, is_solved = !attempt->is_missed(), today = today_](Notebook& notebook) {
        notebook.record(exercise, is_solved, today);
      });
    }
  }
  if (const std::string comes_back = notebook_.return_text(exercise, today_); !comes_back.empty()) {
    console_.say(comes_back);
  }
  // Or the next board would push this one out of sight.
  if (attempt->is_over() && goes_on() && console_.is_interactive()) {
    has_left_ = !console_.ask("Enter for the next problem, or 'quit'");
  }
}

bool TerminalPractice::take_turn(Attempt& attempt) {
  const std::optional<Typed> typed = console_.ask(color_name(attempt.exercise().pupil));
  has_left_ = !typed;
  if (!typed) {
    return false;
  }
  const std::string& word = typed->word;
  const std::optional<Vertex> move = typed->point();
  if (move) {
    try {
      const std::size_t before = attempt.question().game.moves().size();
      Exhibit shown = attempt.play(*move);
      if (attempt.question().game.moves().size() == before) {
        shown.lines.emplace_back("Your move is taken back: try again. Enter shows the board.");
      }
      console_.draw(shown);
    } catch (const Refusal& refusal) {
      console_.say(refusal.what());
    }
  } else if (!typed->rest.empty()) {
    console_.refuse_rest(*typed);
  } else if (word.empty() || word == "hint" || word == "answer") {
    console_.draw(word.empty()     ? attempt.question()
                  : word == "hint" ? attempt.hint()
                                   : attempt.give_up());
  } else if (word == "help") {
    help();
  } else if (word != "skip") {
    console_.refuse_unknown(*typed);
  }
  return word != "skip" || !typed->rest.empty();
}

void TerminalPractice::help() {
  for (const char* line :
       {"  d4      Play a stone there. Tobi answers, until the result is plain",
        "  hint    The theme; then up to three points to choose from; then the move",
        "  answer  Give up, and see the solution", "  skip    Go on to the next problem",
        "  quit    Leave. Your results are kept"}) {
    console_.say(line);
  }
}

void TerminalPractice::pose_chosen(std::optional<Theme> theme) {
  Random random(settings_.search.seed);
  while (goes_on()) {
    const std::optional<Exercise> exercise =
        notebook_.choose(today_, theme, posed_identities_, random);
    if (!exercise) {
      return console_.say(
          posed_ == 0 ? "There is no problem about that today: only your own games give those."
                      : "That is all about this theme for today.");
    }
    pose(*exercise);
  }
}

void TerminalPractice::sum_up() {
  if (tried_ > 0) {
    console_.say("You solved " + std::to_string(solved_) + " of " + std::to_string(tried_) +
                 " at the first try." +
                 (notebook_.graded_answers > 0
                      ? " Your level is " + skill_text(notebook_.skill()) + '.'
                      : ""));
  }
}

}  // namespace tobi
