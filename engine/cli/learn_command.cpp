#include "engine/cli/program.h"
#include "engine/cli/terminal_game.h"
#include "engine/core/course/course.h"
#include "engine/core/text/values.h"

namespace tobi {
namespace {

std::string prompt_for(const CourseView& view) {
  std::string prompt;
  for (const std::string& choice : view.choices) {
    prompt += (prompt.empty() ? "" : &choice == &view.choices.back() ? " or " : ", ") + choice;
  }
  return !prompt.empty() ? prompt : view.takes_pass ? "A point, or 'pass'" : "A point, such as c3";
}

class LearnCommand : public Subcommand {
 public:
  std::vector<Flag> flags() override {
    const int lessons = static_cast<int>(lesson_titles().size());
    return {{"lesson", "N", "Start at this lesson, 1 to " + std::to_string(lessons),
             [this, lessons](FlagValue number) { first_ = read_number(number, 1, lessons) - 1; }},
            switch_flag("list", "List the lessons", wants_list_),
            player_flag(player_)};
  }

  int run(const Invocation& invocation) override {
    const ConsoleStyle style = ConsoleStyle::detect();
    if (!teach(Console(invocation.in, invocation.out, style))) {
      return 0;
    }
    const std::unique_ptr<Subcommand> game = make_play_command(style);
    read_command_line({"--coach", "--color=black", "--rank=30k", "--player=" + player_},
                      game->flags());
    return game->run(invocation);
  }

 private:
  // Returns whether the pupil has come to the end.
  bool teach(Console&& console) const {
    const std::vector<std::string> titles = lesson_titles();
    if (wants_list_) {
      for (std::size_t lesson = 0; lesson < titles.size(); ++lesson) {
        console.say(std::to_string(lesson + 1) + ". " + titles[lesson]);
      }
      return false;
    }
    console.say(
        "A point is named by its column and row, as in c3. 'skip' leaves a task out, and 'quit' "
        "ends.");
    for (std::optional<CoursePlace> place = CoursePlace{first_}; place;
         place = next_place(*place)) {
      if (place->step == 0) {
        console.say("");
        console.say("Lesson " + std::to_string(place->lesson + 1) + " of " +
                    std::to_string(titles.size()) + ": " + titles[place->lesson]);
      }
      if (!work_through(*place, console)) {
        console.say("'tobi learn --lesson " + std::to_string(place->lesson + 1) +
                    "' goes on from here.");
        return false;
      }
    }
    console.say("");
    console.say("That is all the rules. Now play a real game, with a coach at your side.");
    return true;
  }

  // Returns whether the pupil stays.
  static bool work_through(CoursePlace place, Console& console) {
    while (true) {
      const CourseView view = course_view(place);
      console.draw(view.exhibit);
      if (view.is_done && !console.is_interactive()) {
        return true;
      }
      const std::optional<Typed> typed =
          console.ask(!view.is_done     ? prompt_for(view)
                      : view.can_repeat ? "Enter to go on, or 'again'"
                                        : "Enter to go on");
      if (!typed || typed->word == "skip" || (view.is_done && typed->word != "again")) {
        return typed.has_value();
      }
      if (view.is_done) {
        place.answers.clear();
      } else if (!typed->word.empty()) {
        place.answers.push_back(typed->point() ? to_string(*typed->point())
                                               : joined(typed->word, typed->rest));
      }
    }
  }

  std::string player_ = "player";
  int first_ = 0;
  bool wants_list_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_learn_command() {
  return std::make_unique<LearnCommand>();
}

}  // namespace tobi
