// `tobi score`, `tobi solve` and `tobi review`.

#include "engine/cli/archive.h"
#include "engine/cli/console.h"
#include "engine/cli/program.h"
#include "engine/cli/record_loop.h"
#include "engine/core/problem/problem_book.h"
#include "engine/core/problem/solution_text.h"
#include "engine/core/review/habits.h"
#include "engine/core/review/review_output.h"
#include "engine/core/score/score_sheet.h"
#include "engine/core/text/json.h"
#include "engine/core/text/reading_notes.h"
#include "engine/core/text/values.h"
#include "rules/record/path_text.h"

namespace tobi {
namespace {

class ScoreCommand : public RecordCommand {
 public:
  ScoreCommand() : RecordCommand("game") {}

  std::vector<Flag> flags() override {
    return {rules_flag(overrides), komi_flag(overrides), json_flag()};
  }

 private:
  void read(const SgfTree& tree) override {
    answer([&] {
      const ScoredRecord record = score_record(tree, overrides);
      wants_json ? print(score_json(record)) : print(score_sheet(record));
    });
  }
};

class SolveCommand : public RecordCommand {
 public:
  SolveCommand() : RecordCommand("problem") {}

  std::vector<Flag> flags() override {
    const auto take_target = [this](FlagValue text) {
      target_ = parse_vertex(text, kMaxBoardSize);
      if (!target_ || target_->is_pass()) {
        throw std::invalid_argument("a point such as C3");
      }
    };
    return {{"target", "VERTEX", "A stone of the group to kill or save (default: Tobi finds it)",
             take_target},
            {"sgf", "OUT", "Write each solution, and refutations of tempting wrong moves",
             [this](FlagValue file) { sgf_file = file; }},
            force_flag(),
            json_flag(),
            setting_flag("seconds", settings, "At most, for each problem (default: 5)"),
            setting_flag("playouts", settings,
                         "An effort in place of a time; on one thread, the answers then repeat"),
            setting_flag("threads", settings),
            setting_flag("memory", settings)};
  }

 private:
  void prepare() override {
    if (sgf_file) {
      sgf_ = open_output(*sgf_file, has_unbroken_seal);
    }
  }

  void read(const SgfTree& tree) override {
    const ProblemBook book(tree);
    for (std::size_t number = 0; number < book.size(); ++number) {
      answer([&] {
        std::vector<Problem> questions = book.questions(number);
        for (Problem& problem : questions) {
          problem.target = target_ ? target_ : problem.target;
        }
        for (const SolvedProblem& solved :
             solve_together(questions, life_limits(settings, kSecondsForProblem))) {
          show(solved);
        }
      });
    }
  }

  // The file is written after each, so that an interruption loses nothing that is finished.
  void show(const SolvedProblem& solved) {
    if (sgf_file) {
      solutions_ = (sgf_ ? solutions_ : "") + solution_sgf(solved);
      write(sgf_, sealed(solutions_));
    }
    wants_json ? print(solution_json(solved)) : print(solution_text(solved));
  }

  std::optional<Vertex> target_;
  Output sgf_;
  std::string solutions_;
};

class ReviewCommand : public RecordCommand {
 public:
  ReviewCommand() : RecordCommand("game") { only = 1; }

  std::vector<Flag> flags() override {
    return {
        {"sgf", "OUT", "Write the game with comments, better moves and a graph for Sabaki",
         [this](FlagValue file) { sgf_file = file; }},
        {"html", "OUT", "Write one page on which to step through the game",
         [this](FlagValue file) { html_file = file; }},
        force_flag(),
        json_flag(),
        switch_flag("last", "Review the last game of 'tobi play'", wants_last_),
        side_flag(options_.pupils),
        {"player", "NAME", "Review the side that has this name in each file",
         [this](FlagValue name) { player_ = name; }},
        {"rank", "R", "Choose and word the lessons for this rank, 30k to 9d (default: the file's)",
         [this](FlagValue rank) { options_.skill = read_skill(rank); }},
        {"mistakes", "N", "List at most N moves of each side (default: 5)",
         [this](FlagValue count) {
           options_.mistakes_for_each_side = read_number(count, 1, 1000);
         }},
        {"game", "N", "Which game of a collection (default: 1)",
         [this](FlagValue number) { only = read_number(number, 1, 1'000'000'000); }},
        rules_flag(overrides),
        komi_flag(overrides),
        setting_flag("playouts", settings, "For each move (default: 24, more on small boards)"),
        setting_flag("threads", settings)};
  }

  int run(const Invocation& given) override {
    Invocation invocation = given;
    if (wants_last_) {
      invocation.files.push_back(path_text(last_saved_game(given.data_folder)));
    }
    if (invocation.files.empty()) {
      throw UsageError("name an SGF file to review, or give --last");
    }
    if (invocation.files.size() > 1 && (sgf_file || html_file)) {
      throw UsageError("--sgf and --html hold one game, so name only one file");
    }
    shows_titles = invocation.files.size() > 1 || wants_last_;
    options_.playouts = settings.playouts;
    options_.threads = settings.search.threads;
    return RecordCommand::run(invocation);
  }

 private:
  void read(const SgfTree& tree) override {
    answer([&] { review(tree); });
  }

  void review(const SgfTree& tree) {
    std::ostream& err = invocation().err;
    if (looks_like_problem(tree)) {
      err << "Note: this looks like a problem, which 'tobi solve' answers.\n";
    }
    const ReviewedGame game(tree, overrides);
    err << notes_text(game.notes());
    const auto adds_nothing = [&](const std::string& old) { return is_review_of(game, old); };
    Output sgf = sgf_file ? open_output(*sgf_file, adds_nothing) : Output();
    Output html = html_file ? open_output(*html_file, has_unbroken_seal) : Output();
    const Review done = review_game(game, options_for(game),
                                    progress_bar(err, invocation().is_terminal(Stream::kErrors)));
    wants_json ? print(review_json(game, done)) : print(with_line_ends(review_lines(game, done)));
    studies_.add(game, done);
    if (sgf_file) {
      write(sgf, review_sgf(game, done));
    }
    if (html_file) {
      write(html, review_html(game, done));
    }
  }

  ReviewOptions options_for(const ReviewedGame& game) const {
    ReviewOptions options = options_;
    if (player_ && options.pupils.empty()) {
      options.pupils = game.sides_of(*player_);
      if (options.pupils.empty()) {
        throw std::runtime_error("neither side is named " + quote(*player_));
      }
    }
    return options;
  }

  void conclude() override {
    const std::vector<PlayerGames> players = studies_.players();
    if (players.empty() && studies_.size() > 1) {
      invocation().err
          << "Note: no name is in all these games. For a summary of one player's habits, "
             "give --side or --player.\n";
    }
    nlohmann::ordered_json entries;
    for (const auto& [name, games] : players) {
      entries.push_back({{"player", text_or_null(name)},
                         {"games", games.size()},
                         {"themes", habits_json(games)}});
      invocation().out << (wants_json ? ""
                                      : '\n' + (name.empty() ? "" : printable(name) + '\n') +
                                            with_line_ends(habits_lines(games)));
    }
    invocation().out << (wants_json && !players.empty() ? ",\"habits\":" + ascii_json(entries)
                                                        : "");
  }

  ReviewOptions options_;
  std::optional<std::string> player_;
  GameStudies studies_;
  bool wants_last_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_score_command() {
  return std::make_unique<ScoreCommand>();
}

std::unique_ptr<Subcommand> make_solve_command() {
  return std::make_unique<SolveCommand>();
}

std::unique_ptr<Subcommand> make_review_command() {
  return std::make_unique<ReviewCommand>();
}

}  // namespace tobi
