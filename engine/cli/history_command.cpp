#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "engine/cli/archive.h"
#include "engine/cli/program.h"
#include "engine/cli/terminal_game.h"
#include "engine/core/match/player_record.h"
#include "engine/core/match/terms.h"
#include "engine/core/text/values.h"

namespace tobi {
namespace {

using PastGame = PlayerRecord::Result;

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

class HistoryCommand : public Subcommand {
 public:
  std::vector<Flag> flags() override {
    return {player_flag(player_),
            {"size", "N", "Only this board (default: each that you have played on)",
             [this](FlagValue size) { size_ = read_number(size, 1, kMaxBoardSize); }},
            {"games", "N", "List the last N games on a board (default: 20)",
             [this](FlagValue games) { games_ = read_number(games, 1, 1'000'000); }},
            setting_flag("playouts", settings, "For each move of a game that is not reviewed yet"),
            setting_flag("threads", settings)};
  }

  int run(const Invocation& invocation) override {
    std::ostream& out = invocation.out;
    Archive archive(invocation.data_folder, player_, [&](const std::string& warning) {
      invocation.err << printable(warning) << '\n';
    });
    const PlayerRecord record =
        archive.updated_record([this](PlayerRecord& all) { return listed(all); });
    std::map<int, std::vector<PastGame>> by_size;
    for (const PastGame& game : record.results) {
      if (size_.value_or(game.size) == game.size) {
        by_size[game.size].push_back(game);
      }
    }
    if (by_size.empty()) {
      out << "There is no finished game to show. 'tobi play' starts one.\n";
    }
    for (auto& [size, games] : by_size) {
      out << (size == by_size.begin()->first ? "" : "\n");
      print_board_history(games, games_, out);
      if (const auto standing = record.standings.find(size); standing != record.standings.end()) {
        out << standing_text(standing->second) << '\n';
      }
    }
    if (const std::vector<Lessons> lessons = lessons_in(record, archive, invocation);
        !lessons.empty()) {
      out << '\n' << with_line_ends(habits_lines(lessons));
    }
    return 0;
  }

 private:
  // Of the listed games, oldest first. Each is reviewed once, and its lessons are kept at once.
  std::vector<Lessons> lessons_in(PlayerRecord record, Archive& archive,
                                  const Invocation& invocation) const {
    const Archive::Results games = listed(record);
    const auto unreviewed = static_cast<double>(
        std::ranges::count_if(games, [](const PastGame* game) { return !game->lessons; }));
    const Progress progress = progress_bar(invocation.err, invocation.is_terminal(Stream::kErrors));
    invocation.out << std::flush;
    std::vector<Lessons> lessons;
    int done = 0;
    bool has_started = false;
    for (PastGame* past : games) {
      const int before = std::exchange(done, done + (past->lessons ? 0 : 1));
      if (const std::optional<ReviewedGame> game =
              past->lessons ? std::nullopt : archive.game_to_review(past->file)) {
        const Review review =
            review_game(*game, {settings.playouts, settings.search.threads},
                        [&](double share) { progress((before + share) / unreviewed); });
        past->lessons = archive.keep_lessons(past->file, *game, review);
        has_started = true;
      }
      if (past->lessons) {
        lessons.insert(lessons.begin(), *past->lessons);
      }
    }
    if (has_started) {
      progress(1);
    }
    return lessons;
  }

  Archive::Results listed(PlayerRecord& record) const {
    Archive::Results games;
    std::map<int, int> counts;
    std::for_each(record.results.rbegin(), record.results.rend(), [&](PlayerRecord::Result& game) {
      if (size_.value_or(game.size) == game.size && ++counts[game.size] <= games_) {
        games.push_back(&game);
      }
    });
    return games;
  }

  std::string player_ = "player";
  std::optional<int> size_;
  int games_ = 20;
};

}  // namespace

std::unique_ptr<Subcommand> make_history_command() {
  return std::make_unique<HistoryCommand>();
}

}  // namespace tobi
