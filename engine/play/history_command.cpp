#include "engine/play/history_command.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "engine/play/archive.h"
#include "engine/play/game_identities.h"
#include "engine/play/play_flags.h"
#include "engine/play/terms_text.h"
#include "engine/text/values.h"

namespace tobi {
namespace {

using PastGame = PlayerRecord::Result;

struct HistoryFlags {
  std::string player = "player";
  std::optional<int> size;
  int games = 20;
  bool wants_help = false;
};

std::vector<Flag> history_flags(HistoryFlags& chosen) {
  using Text = const std::string&;
  return {player_flag(chosen.player),
          {"size", "N", "Only this board (default: each that you have played on)",
           [&](Text size) { chosen.size = read_number(size, 1, kMaxBoardSize); }},
          {"games", "N", "List the last N games on a board (default: 20)",
           [&](Text games) { chosen.games = read_number(games, 1, 1'000'000); }},
          help_flag(chosen.wants_help)};
}

std::string history_row(const PastGame& game) {
  constexpr std::array kOutcomes{"lost", "drew", "won"};
  constexpr double kPointsInBar = 12;
  const double lost = game.points_lost.value_or(0);
  std::string row =
      fmt::format("{:10}  {:>4}  {:>6}  {:15} {:>5} {}", date_in_name(game.file),
                  to_string(game.terms.rank), game.terms.handicap,
                  kOutcomes[game.outcome + 1] + std::string(game.had_help ? ", with help" : ""),
                  game.points_lost ? fixed_text(lost, 1) : "",
                  std::string(std::lround(2 * std::min(lost, kPointsInBar)), '#'));
  return row.erase(row.find_last_not_of(' ') + 1);
}

// The earlier half of the games against the later. Those with help would flatter.
std::string trend_text(std::span<const PastGame> games) {
  std::vector<double> losses;
  for (const PastGame& game : games) {
    if (game.points_lost && !game.had_help) {
      losses.push_back(*game.points_lost);
    }
  }
  const int half = static_cast<int>(losses.size()) / 2;
  if (half < 2) {
    return "";
  }
  double earlier = 0;
  double later = 0;
  for (int i = 0; i < half; ++i) {
    earlier += losses[i] / half;
    later += losses[losses.size() - 1 - i] / half;
  }
  return "Points lost a move, without help: " + fixed_text(earlier, 1) + " in the first " +
         counted(half, "game") + ", " + fixed_text(later, 1) + " in the last " +
         std::to_string(half) + ".\n";
}

void print_board_history(std::span<PastGame> games, int most_listed, std::ostream& out) {
  const int size = games.front().size;
  out << size << 'x' << size << ": won " << std::ranges::count(games, 1, &PastGame::outcome)
      << " of " << counted(static_cast<int>(games.size()), "game")
      << "\nDate        Tobi  Stones  You             Points lost a move\n";
  games = games.last(std::min<std::size_t>(games.size(), most_listed));
  for (const PastGame& game : games) {
    out << history_row(game) << '\n' << std::flush;
  }
  out << trend_text(games);
}

}  // namespace

void run_history(const std::vector<std::string>& arguments,
                 const std::optional<std::filesystem::path>& folder, std::ostream& out,
                 std::ostream& err) {
  HistoryFlags flags;
  read_command_line(arguments, history_flags(flags));
  if (flags.wants_help) {
    out << help_text(history_usage());
    return;
  }
  Archive archive(folder, flags.player,
                  [&](const std::string& warning) { err << printable(warning) << '\n'; });
  const PlayerRecord record = archive.updated_record([&](PlayerRecord& all) {
    Archive::Results listed;
    std::map<int, int> counts;
    for (auto game = all.results.rbegin(); game != all.results.rend(); ++game) {
      if (flags.size.value_or(game->size) == game->size && ++counts[game->size] <= flags.games) {
        listed.push_back(&*game);
      }
    }
    return listed;
  });
  std::map<int, std::vector<PastGame>> by_size;
  for (const PastGame& game : record.results) {
    if (flags.size.value_or(game.size) == game.size) {
      by_size[game.size].push_back(game);
    }
  }
  if (by_size.empty()) {
    out << "There is no finished game to show. 'tobi play' starts one.\n";
  }
  for (auto& [size, games] : by_size) {
    out << (size == by_size.begin()->first ? "" : "\n");
    print_board_history(games, flags.games, out);
    if (const auto standing = record.standings.find(size); standing != record.standings.end()) {
      out << standing_text(standing->second) << '\n';
    }
  }
}

Usage history_usage() {
  HistoryFlags unused;
  return {"tobi history [FLAGS]",
          "Shows your results, Tobi's rank and the points that you lost, game by game.",
          history_flags(unused)};
}

}  // namespace tobi
