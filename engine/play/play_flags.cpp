#include "engine/play/play_flags.h"

#include "engine/cli/flags.h"
#include "engine/play/handicap_progression.h"
#include "engine/text/text.h"
#include "engine/text/values.h"
#include "rules/record/sgf_tree.h"

namespace tobi {
namespace {

// Even when every byte is escaped, it fits a file name.
constexpr std::size_t kLongestName = 64;

std::string read_name(const std::string& name) {
  if (name.empty() || name.size() > kLongestName || printable(name) != name ||
      trim_space(name) != name) {
    throw std::invalid_argument("a line of 1 to 64 bytes of text, with no space at its ends");
  }
  return name;
}

std::vector<Flag> play_flags(PlayFlags& chosen) {
  using Text = const std::string&;
  Settings& settings = chosen.settings;
  return {
      switch_flag("resume", "Go on with your last unfinished game, on its own terms",
                  chosen.resumes),
      {"size", "N", "The board's lines (default: 9)",
       [&](Text size) { chosen.size = read_number(size, 5, kMaxBoardSize); }},
      {"rank", "R", "Tobi's rank, from 30k to 6d, or max (default: by your results)",
       [&](Text rank) { chosen.rank = read_rank(rank); }},
      {"handicap", "N", "Stones for Black; 1 is just the first move (default: by your results)",
       [&](Text stones) {
         chosen.handicap = read_number(stones, 0, largest_handicap(kMaxBoardSize));
       }},
      {"color", "C", "Yours: black or white (default: by nigiri, or black with a handicap)",
       [&](Text color) { chosen.color = read_color_name(color); }},
      {"komi", "POINTS", "(default: by the rules, or 0.5 with a handicap)",
       [&](Text komi) { chosen.komi = read_number(komi, -999.0, 999.0); }},
      {"rules", "NAME", std::string(find_setting("rules").summary),
       [&](Text name) { chosen.replay.rules = settings.default_rules = read_rules(name); }},
      switch_flag("coach", "Warn of a costly move, and offer to take it back", chosen.has_coach),
      {"from", "FILE", "Retry a position of an SGF, GIB or NGF file",
       [&](Text file) { chosen.from_file = file; }},
      {"move", "N", "With --from, the move that you play again (default: after the last)",
       [&](Text number) { chosen.replay.before_move = read_number(number, 1, kMaxGameMoves); }},
      player_flag(chosen.player),
      {"streak", "N", "The wins or losses in a row that change the terms: 3 or 4 (default)",
       [&](Text games) { chosen.games_to_move = read_number(games, 3, 4); }},
      setting_flag("seconds", settings),
      setting_flag("playouts", settings),
      setting_flag("threads", settings),
      setting_flag("seed", settings),
      setting_flag("no-resign", settings),
      help_flag(chosen.wants_help)};
}

}  // namespace

PlayFlags parse_play_flags(const std::vector<std::string>& arguments) {
  PlayFlags flags;
  flags.settings = default_settings();
  // Tobi is the arbiter here, so nobody can be playing by other rules.
  flags.settings.default_rules.is_assumed = false;
  read_command_line(arguments, play_flags(flags));
  if (const int most = largest_handicap(flags.size.value_or(kUsualPlaySize));
      flags.handicap > most) {
    throw UsageError("--handicap must be at most " + std::to_string(most) + " on this board");
  }
  if (flags.replay.before_move && !flags.from_file) {
    throw UsageError("--move needs --from FILE");
  }
  if (flags.from_file && (flags.resumes || flags.size || flags.handicap)) {
    throw UsageError(
        "--from sets the position, so it cannot go with --resume, --size or --handicap");
  }
  flags.replay.komi = flags.komi;
  return flags;
}

Flag player_flag(std::string& player) {
  return {"player", "NAME", "Whose games and results these are (default: player)",
          [&player](const std::string& name) { player = read_name(name); }};
}

Usage play_usage() {
  PlayFlags unused;
  return {"tobi play [FLAGS]",
          "Plays a game against you in this terminal. Tobi's strength follows your results.",
          play_flags(unused)};
}

}  // namespace tobi
