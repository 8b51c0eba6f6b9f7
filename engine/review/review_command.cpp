#include "engine/review/review_command.h"

#include "engine/cli/flags.h"
#include "engine/cli/output.h"
#include "engine/cli/record_overrides.h"
#include "engine/review/last_game.h"
#include "engine/review/review_html.h"
#include "engine/review/review_json.h"
#include "engine/review/review_sgf.h"
#include "engine/review/review_text.h"
#include "engine/review/skill.h"
#include "engine/score/score_json.h"
#include "engine/solve/problem_book.h"
#include "engine/system/system.h"
#include "engine/text/seal.h"
#include "engine/text/values.h"
#include "gtp/failure.h"
#include "rules/record/path_text.h"
#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"

namespace tobi {
namespace {

struct ReviewFlags {
  Settings settings = default_settings();
  ReplayOptions overrides;
  OutputFlags outputs;
  std::optional<int> skill;
  int game_number = 1;
  int mistakes = 5;
  bool wants_json = false;
  bool wants_last = false;
  bool wants_help = false;
};

int read_skill(std::string_view rank) {
  const std::optional<int> skill = parse_skill(rank);
  if (!skill) {
    throw std::invalid_argument("a rank from 30k to 9d");
  }
  return *skill;
}

std::vector<Flag> review_flags(ReviewFlags& chosen) {
  using Text = const std::string&;
  return {{"sgf", "OUT", "Write the game with comments, better moves and a graph for Sabaki",
           [&](Text file) { chosen.outputs.sgf = file; }},
          {"html", "OUT", "Write one page on which to step through the game",
           [&](Text file) { chosen.outputs.html = file; }},
          force_flag(chosen.outputs),
          switch_flag("json", "Print JSON", chosen.wants_json),
          switch_flag("last", "Review the last game of 'tobi play'", chosen.wants_last),
          {"rank", "R", "Choose the lessons for this rank, 30k to 9d (default: the file's)",
           [&](Text rank) { chosen.skill = read_skill(rank); }},
          {"mistakes", "N", "List at most N moves of each side (default: 5)",
           [&](Text count) { chosen.mistakes = read_number(count, 1, 1000); }},
          {"game", "N", "Which game of a collection (default: 1)",
           [&](Text number) { chosen.game_number = read_number(number, 1, 1'000'000'000); }},
          rules_override_flag(chosen.overrides),
          komi_override_flag(chosen.overrides),
          setting_flag("playouts", chosen.settings,
                       "For each move (default: 24, more on small boards)"),
          setting_flag("threads", chosen.settings),
          help_flag(chosen.wants_help)};
}

// A damaged game counts too, as it does in `tobi score`.
bool skip_game(SgfReader& reader) {
  try {
    return reader.next().has_value();
  } catch (const SgfError&) {
    return true;
  }
}

ReviewedGame read_game(const std::string& file, const ReviewFlags& flags, std::ostream& err) {
  SgfReader reader(read_sgf_argument(file));
  for (int number = 1; number < flags.game_number && skip_game(reader); ++number) {
  }
  const std::optional<SgfTree> tree = reader.next();
  if (!tree) {
    throw SgfError("there is no game " + std::to_string(flags.game_number));
  }
  if (looks_like_problem(*tree)) {
    err << "Note: this looks like a problem, which 'tobi solve' answers.\n";
  }
  ReviewedGame game(*tree, flags.overrides);
  if (skip_game(reader)) {
    err << "Note: the file has more games, and only game " << flags.game_number
        << " is reviewed; --game chooses another.\n";
  }
  for (const std::string& note : game.notes()) {
    err << "Note: " << note << ".\n";
  }
  return game;
}

Progress progress_bar(std::ostream& err, bool is_terminal) {
  constexpr int kWidth = 40;
  return [&err, is_terminal, drawn = -1](double share) mutable {
    const int filled = static_cast<int>(share * kWidth);
    if (filled <= drawn) {
      return;
    }
    if (is_terminal) {
      err << "\rReviewing [" << std::string(filled, '#') << std::string(kWidth - filled, ' ')
          << "] " << 100 * filled / kWidth << '%';
    } else {
      err << (drawn < 0 ? "Reviewing [" : "") << std::string(filled - std::max(drawn, 0), '#')
          << (filled == kWidth ? "] 100%" : "");
    }
    err << (filled == kWidth ? "\n" : "") << std::flush;
    drawn = filled;
  };
}

void review_file(const std::string& file, const ReviewFlags& flags, std::ostream& out,
                 std::ostream& err, const Progress& progress) {
  const ReviewedGame game = read_game(file, flags, err);
  const OutputFlags& outputs = flags.outputs;
  std::optional<Output> sgf;
  std::optional<Output> html;
  if (outputs.sgf) {
    const auto adds_nothing = [&](const std::string& old) { return is_review_of(game, old); };
    sgf.emplace(*outputs.sgf, outputs.force, adds_nothing, out);
  }
  if (outputs.html) {
    html.emplace(*outputs.html, outputs.force, has_unbroken_seal, out);
  }
  const Review review = review_game(
      game, {flags.settings.playouts, flags.settings.search.threads, flags.mistakes, flags.skill},
      progress);
  if (!outputs.takes_stdout()) {
    out << (flags.wants_json ? review_json(file, flags.game_number, game, review)
                             : review_text(game, review))
        << std::flush;
  }
  if (sgf) {
    sgf->write(review_sgf(game, review));
  }
  if (html) {
    html->write(review_html(game, review));
  }
}

// A bad file does not stop the others. Returns what is left to complain of, if anything.
std::string review_files(const std::vector<std::string>& files, const ReviewFlags& flags,
                         std::ostream& out, std::ostream& err, bool is_err_a_terminal) {
  std::string complaint;
  int failures = 0;
  for (const std::string& file : files) {
    const bool is_first = &file == &files.front();
    if (flags.wants_json) {
      out << (is_first ? "" : ",\n");
    } else if (files.size() > 1 || (flags.wants_last && !flags.outputs.takes_stdout())) {
      out << (is_first ? "" : "\n") << printable(file) << '\n' << std::flush;
    }
    try {
      review_file(file, flags, out, err, progress_bar(err, is_err_a_terminal));
    } catch (const SgfError& error) {
      out << (flags.wants_json ? error_json(file, flags.game_number, error.what()) : "");
      complaint = gtp::quote(file) + ": " + error.what();
      if (files.size() > 1) {
        err << "tobi: " << printable(complaint) << '\n';
        complaint = counted(++failures, "file") + " of " + std::to_string(files.size()) +
                    " could not be reviewed";
      }
    } catch (const std::runtime_error& error) {
      complaint = error.what();
    }
  }
  return complaint;
}

}  // namespace

Usage review_usage() {
  ReviewFlags unused;
  return {"tobi review [FLAGS] FILE...",
          "Explains each side's mistakes in SGF, GIB or NGF files. The FILE - is standard input.",
          review_flags(unused)};
}

void run_review(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err,
                bool is_err_a_terminal) {
  ReviewFlags flags;
  std::vector<std::string> files =
      read_command_line(arguments, review_flags(flags), arguments.size());
  if (flags.wants_help) {
    out << help_text(review_usage());
    return;
  }
  if (flags.wants_last) {
    files.push_back(path_text(last_saved_game(data_folder())));
  }
  if (files.empty()) {
    throw UsageError("name an SGF file to review, or give --last");
  }
  if (files.size() > 1 && (flags.outputs.sgf || flags.outputs.html)) {
    throw UsageError("--sgf and --html hold one game, so name only one file");
  }
  flags.outputs.check(files, flags.wants_json);
  out << (flags.wants_json ? std::string(kScoreJsonOpening) + '\n' : "");
  const std::string complaint = review_files(files, flags, out, err, is_err_a_terminal);
  out << (flags.wants_json ? '\n' + std::string(kScoreJsonClosing) + '\n' : "") << std::flush;
  if (!complaint.empty()) {
    throw std::runtime_error(complaint);
  }
}

}  // namespace tobi
