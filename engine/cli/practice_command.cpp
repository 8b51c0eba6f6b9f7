#include "engine/cli/program.h"
#include "engine/cli/record_loop.h"
#include "engine/cli/terminal_game.h"
#include "engine/cli/terminal_practice.h"
#include "engine/core/practice/built_in.h"
#include "engine/core/practice/homework.h"
#include "engine/core/practice/own_mistakes.h"
#include "engine/core/text/values.h"
#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"

namespace tobi {
namespace {

using practice::Exercise;
using practice::Notebook;

constexpr int kUsualProblems = 10;
// Each takes some seconds, and the pupil has come to solve.
constexpr int kMostGamesAtOnce = 2;

std::string theme_names() {
  std::string names;
  for (const Theme theme : practice::built_in_themes()) {
    names.append(names.empty() ? "" : ", ").append(words_for(theme).name);
  }
  return names;
}

// The same for a game wherever its file lies.
std::string identity_of(const ReviewedGame& game, const std::vector<Color>& pupils) {
  std::uint64_t hash = mixed(game.end().board().hash(), game.length());
  for (const Color pupil : pupils) {
    hash = mixed(hash, index(pupil));
  }
  return std::to_string(hash);
}

class PracticeCommand : public Subcommand {
 public:
  std::vector<Flag> flags() override {
    const auto take_theme = [this](FlagValue name) {
      if (theme_ = find_theme(name); !theme_) {
        throw std::invalid_argument("a theme of the review, or one of " + theme_names());
      }
    };
    return {{"theme", "NAME", "Only problems about this: " + theme_names(), take_theme},
            {"rank", "R", "Set your level, 30k to 9d (default: by your results)",
             [this](FlagValue rank) { level_ = read_skill(rank); }},
            {"problems", "N", "Stop after so many (default: 10, or all of a FILE)",
             [this](FlagValue count) { most_ = read_number(count, 1, 1'000'000); }},
            {"start", "N", "Start at this problem of each FILE",
             [this](FlagValue number) { start_ = read_number(number, 1, 1'000'000); }},
            side_flag(pupils_),
            rules_flag(overrides_),
            komi_flag(overrides_),
            player_flag(player_),
            setting_flag("playouts", settings, "An effort in place of every time limit"),
            setting_flag("threads", settings),
            setting_flag("seed", settings)};
  }

  int run(const Invocation& invocation) override {
    Console console(invocation.in, invocation.out, ConsoleStyle::detect());
    Archive archive(invocation.data_folder, player_,
                    [&](const std::string& warning) { console.say(warning); });
    TerminalPractice session(archive, console, settings, practice::read_day(local_time("%Y-%m-%d")),
                             most_.value_or(invocation.files.empty() ? kUsualProblems : 1'000'000));
    invocation_ = &invocation;
    if (level_ || (session.notebook().graded_answers == 0 && session.notebook().level == 0)) {
      const int level = level_.value_or(archive.updated_record().practice_level());
      session.change([level](Notebook& notebook) { notebook.level = level; });
    }
    bool is_all_read = true;
    for (const std::string& file : invocation.files) {
      is_all_read &= work_through(file, session, console);
    }
    if (invocation.files.empty()) {
      take_up_played_games(archive, session, console);
      session.pose_chosen(theme_);
    }
    session.sum_up();
    return is_all_read ? 0 : 1;
  }

 private:
  ReviewOptions review_options() const { return {settings.playouts, settings.search.threads}; }

  Progress progress(Console& console) const {
    console.flush();
    return progress_bar(invocation_->err, invocation_->is_terminal(Stream::kErrors));
  }

  std::vector<Exercise> take_up(const ReviewedGame& game, const Review& review,
                                const std::string& name, const std::string& identity,
                                TerminalPractice& session) const {
    std::vector<Exercise> found = practice::exercises_from(game, review, name, review_options());
    session.change([found, identity, today = session.today()](Notebook& notebook) {
      notebook.games.insert(identity);
      for (const Exercise& exercise : found) {
        notebook.add(exercise, today);
      }
    });
    return found;
  }

  void take_up_played_games(Archive& archive, TerminalPractice& session, Console& console) const {
    const PlayerRecord record = archive.updated_record();
    int taken = 0;
    for (auto result = record.results.rbegin();
         result != record.results.rend() && taken < kMostGamesAtOnce; ++result) {
      const std::optional<ReviewedGame> game = session.notebook().games.contains(result->file)
                                                   ? std::nullopt
                                                   : archive.game_to_review(result->file);
      if (game) {
        ++taken;
        const std::string date = date_in_name(result->file);
        const std::string name = date.empty() ? "a game of yours" : "your game of " + date;
        console.say("Looking for problems in " + name + '.');
        const Review review = review_game(*game, review_options(), progress(console));
        archive.keep_lessons(result->file, *game, review);
        take_up(*game, review, name, result->file, session);
      }
    }
  }

  void pose_mistakes(const SgfTree& tree, const std::string& name, TerminalPractice& session,
                     Console& console) const {
    const ReviewedGame game(tree, overrides_);
    for (const std::string& note : game.notes()) {
      console.say("Note: " + note + '.');
    }
    ReviewOptions options = review_options();
    options.pupils = pupils_.empty() ? game.sides_of(player_) : pupils_;
    if (options.pupils.empty() && !game.person()) {
      console.say("Note: the mistakes of both sides are taken. --side black or white names yours.");
    }
    console.say("Looking for problems in " + name + '.');
    const Review review = review_game(game, options, progress(console));
    const std::vector<Exercise> found =
        take_up(game, review, name, identity_of(game, review.pupils), session);
    if (found.empty()) {
      console.say("None of its mistakes has one clear answer, so it gives no problem.");
    }
    for (const Exercise& exercise : found) {
      if (!theme_ || exercise.theme == theme_) {
        session.pose(exercise);
      }
    }
  }

  // Returns how many problems it has.
  int pose_book(const SgfTree& tree, const std::string& file, int before, TerminalPractice& session,
                Console& console, bool& is_all_read) const {
    const ProblemBook book(tree);
    for (int number = std::max(start_ - before, 1);
         number <= static_cast<int>(book.size()) && session.goes_on(); ++number) {
      const std::string title = "Problem " + std::to_string(before + number) + " of " + file;
      try {
        for (const Problem& question : book.questions(number - 1)) {
          Exercise exercise = practice::homework_from(book, question);
          exercise.origin = title;
          for (const std::string& note : question.notes) {
            console.say("Note: " + note + '.');
          }
          session.pose(exercise);
        }
      } catch (const SgfError& error) {
        is_all_read = complain(title + ": " + error.what(), console);
      }
    }
    return static_cast<int>(book.size());
  }

  // A damaged record or file does not stop the others. Returns whether there was none.
  bool work_through(const std::string& file, TerminalPractice& session, Console& console) const {
    bool is_all_read = true;
    std::optional<SgfReader> reader;
    int problems = 0;
    for (int records = 1; session.goes_on(); ++records) {
      try {
        const std::optional<SgfTree> tree =
            (reader ? *reader : reader.emplace(read_sgf_file(file))).next();
        if (!tree) {
          const bool is_past_end = start_ > 1 && start_ > problems;
          return is_past_end ? complain(file + " has only " + counted(problems, "problem"), console)
                             : is_all_read;
        }
        if (ProblemBook(*tree).is_game()) {
          pose_mistakes(*tree,
                        records == 1 ? file : "game " + std::to_string(records) + " in " + file,
                        session, console);
        } else {
          problems += pose_book(*tree, file, problems, session, console, is_all_read);
        }
      } catch (const SgfError& error) {
        if (!reader) {
          return complain(file + ": " + error.what(), console);
        }
        ++problems;  // A damaged one takes its place in the count too.
        is_all_read = complain(file + ": " + error.what(), console);
      }
    }
    return is_all_read;
  }

  bool complain(const std::string& message, Console& console) const {
    console.flush();
    invocation_->complain(message);
    return false;
  }

  const Invocation* invocation_ = nullptr;
  std::string player_ = "player";
  std::vector<Color> pupils_;
  ReplayOptions overrides_;
  std::optional<Theme> theme_;
  std::optional<int> level_;
  std::optional<int> most_;
  int start_ = 1;
};

}  // namespace

std::unique_ptr<Subcommand> make_practice_command() {
  return std::make_unique<PracticeCommand>();
}

}  // namespace tobi
