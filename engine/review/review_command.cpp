#include "engine/review/review_command.h"

#include <filesystem>

#include "engine/cli/flags.h"
#include "engine/cli/record_overrides.h"
#include "engine/review/review_html.h"
#include "engine/review/review_sgf.h"
#include "engine/review/review_text.h"
#include "engine/solve/problem.h"
#include "engine/system/save_file.h"
#include "engine/text/values.h"
#include "gtp/failure.h"
#include "rules/record/path_text.h"
#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"

namespace tobi {
namespace {

namespace fs = std::filesystem;

struct ReviewFlags {
  Settings settings = default_settings();
  ReplayOptions overrides;
  std::optional<std::string> sgf_file;
  std::optional<std::string> html_file;
  int game_number = 1;
  int mistakes = 5;
  bool wants_help = false;
};

std::vector<Flag> review_flags(ReviewFlags& chosen) {
  using Text = const std::string&;
  return {{"sgf", "OUT", "Write the game with comments, better moves and a graph for Sabaki",
           [&](Text file) { chosen.sgf_file = file; }},
          {"html", "OUT", "Write a page with the score graph and a board for each mistake",
           [&](Text file) { chosen.html_file = file; }},
          {"mistakes", "N", "List at most N moves of each side (default: 5)",
           [&](Text count) { chosen.mistakes = read_number(count, 1, 1000); }},
          {"game", "N", "Which game of a collection (default: 1)",
           [&](Text number) { chosen.game_number = read_number(number, 1, 1'000'000'000); }},
          rules_override_flag(chosen.overrides),
          komi_override_flag(chosen.overrides),
          setting_flag("playouts", chosen.settings,
                       "For each move (default: 120, more on small boards)"),
          setting_flag("threads", chosen.settings),
          help_flag(chosen.wants_help)};
}

// Found out before the work is done.
void check_outputs(const std::string& input, const ReviewFlags& flags) {
  std::vector<fs::path> taken{fs::weakly_canonical(fs::absolute(to_path(input)))};
  for (const std::optional<std::string>& file : {flags.sgf_file, flags.html_file}) {
    if (!file) {
      continue;
    }
    const fs::path path = fs::weakly_canonical(fs::absolute(to_path(file->empty() ? "." : *file)));
    if (fs::is_directory(path) || !fs::is_directory(path.parent_path())) {
      throw UsageError("cannot write " + gtp::quote(*file) + ": it is a folder, or in none");
    }
    if (std::find(taken.begin(), taken.end(), path) != taken.end()) {
      throw UsageError(gtp::quote(*file) + " is named twice, and would be overwritten");
    }
    taken.push_back(path);
  }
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
  try {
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
  } catch (const SgfError& error) {
    throw std::runtime_error(gtp::quote(file) + ": " + error.what());
  }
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

void write_output(const std::string& file, const std::string& content) {
  try {
    save_file(to_path(file), content);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error("cannot write " + gtp::quote(file) + ": " + error.what());
  }
}

}  // namespace

Usage review_usage() {
  ReviewFlags unused;
  return {
      "tobi review [FLAGS] FILE",
      "Lists each side's costliest moves in an SGF, GIB or NGF file. The FILE - is standard input.",
      review_flags(unused)};
}

void run_review(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err,
                bool is_err_a_terminal) {
  ReviewFlags flags;
  const std::vector<std::string> files = read_command_line(arguments, review_flags(flags), 1);
  if (flags.wants_help) {
    out << help_text(review_usage());
    return;
  }
  if (files.empty()) {
    throw UsageError("name an SGF file to review");
  }
  check_outputs(files.front(), flags);
  const ReviewedGame game = read_game(files.front(), flags, err);
  const Review review =
      review_game(game, flags.settings, flags.mistakes, progress_bar(err, is_err_a_terminal));
  out << review_text(game, review) << std::flush;
  if (flags.sgf_file) {
    write_output(*flags.sgf_file, review_sgf(game, review));
  }
  if (flags.html_file) {
    write_output(*flags.html_file, review_html(game, review));
  }
}

}  // namespace tobi
