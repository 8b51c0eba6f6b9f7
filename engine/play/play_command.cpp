#include "engine/play/play_command.h"

#include "engine/play/terminal_game.h"
#include "engine/text/text.h"
#include "rules/handicap.h"
#include "rules/random.h"
#include "rules/record/path_text.h"

namespace tobi {
namespace {

constexpr double kHandicapKomi = 0.5;

// The player's colour, or nothing if they leave.
std::optional<Color> nigiri(Console& console, std::uint64_t seed) {
  const int handful = 7 + static_cast<int>(Random(seed).below(14));
  console.say("Nigiri: Tobi takes a handful of stones. If you call it right, you take Black.");
  while (const std::optional<Typed> call = console.ask("Odd or even? ")) {
    const bool is_odd = call->word == "odd" || call->word == "o";
    if (is_odd || call->word == "even" || call->word == "e") {
      const Color color = is_odd == (handful % 2 == 1) ? Color::kBlack : Color::kWhite;
      console.say("It holds " + counted(handful, "stone") + ", so you take " + color_name(color) +
                  '.');
      return color;
    }
    console.say("Type 'odd' or 'even'.");
  }
  return std::nullopt;
}

// A rank or a colour that the player asks for sets their standing's stones aside.
Terms terms_for(const PlayFlags& flags, const Terms& by_standing) {
  const bool keeps_stones = !flags.rank && flags.color != Color::kWhite;
  const int stones = flags.handicap.value_or(keeps_stones ? by_standing.handicap : 0);
  return {flags.rank.value_or(by_standing.rank), flags.color == Color::kWhite ? -stones : stones};
}

std::optional<SavedGame> new_game(const PlayFlags& flags, const Terms& terms, Console& console) {
  const int stones = std::abs(terms.handicap);
  const std::optional<Color> color = flags.color || stones > 0
                                         ? flags.color.value_or(Color::kBlack)
                                         : nigiri(console, flags.settings.search.seed);
  if (!color) {
    return std::nullopt;
  }
  const Rules& rules = flags.settings.default_rules;
  Game game(flags.size, rules, flags.komi.value_or(stones > 0 ? kHandicapKomi : rules.usual_komi));
  if (stones >= 2) {
    game.place_handicap(free_handicap(flags.size, stones));
  }
  return SavedGame{game, flags.player, *color, terms, flags.games_to_move, local_time("%Y-%m-%d"),
                   ""};
}

std::string terms_text(const Terms& terms) {
  const int stones = std::abs(terms.handicap);
  const std::string taker = terms.handicap > 0 ? "you" : "Tobi";
  return "Tobi at " + (terms.rank == Rank::max() ? "full strength" : to_string(terms.rank)) +
         (stones == 0   ? ", even"
          : stones == 1 ? ", with the first move for " + taker
                        : ", with " + counted(stones, "stone") + " for " + taker);
}

void introduce(const SavedGame& saved, Console& console) {
  const std::string size = std::to_string(saved.game.size());
  console.say(size + 'x' + size + " against " + terms_text(saved.terms) +
              ". Rules: " + std::string(saved.game.rules().name) + ", komi " +
              number_text(saved.game.komi()) + '.');
  console.say("Type a point such as d4 to play there, or 'help'.");
}

void announce_result(const SavedGame& saved, Console& console) {
  constexpr std::array kVerdicts{"Tobi wins.", "It is a draw.", "You win!"};
  console.say("Result: " + saved.result + ". " + kVerdicts[saved.outcome() + 1]);
}

void announce_standing(const Standing& standing, Console& console) {
  const int streak = standing.streak;
  const std::string run = streak > 0 ? " You have won " : " You have lost ";
  console.say(
      "Next game: " + terms_text(standing.terms) + '.' +
      (streak == 0 ? "" : run + std::to_string(std::abs(streak)) + " in a row on these terms."));
}

}  // namespace

void run_play(const PlayFlags& flags, const std::optional<std::filesystem::path>& folder,
              Console& console) {
  if (flags.wants_help) {
    return console.write(help_text(play_usage()));
  }
  Archive archive(folder, flags.player, [&](const std::string& warning) { console.say(warning); });
  const Terms by_standing = archive.updated_record().standings[flags.size].terms;
  std::optional<SavedGame> saved =
      flags.resumes ? archive.resume() : new_game(flags, terms_for(flags, by_standing), console);
  if (!saved && flags.resumes) {
    throw std::runtime_error("there is no unfinished game to resume");
  }
  if (!saved) {
    return;
  }
  introduce(*saved, console);
  const bool is_saved = play_in_terminal(*saved, flags.settings, archive, console);
  if (!saved->result.empty()) {
    announce_result(*saved, console);
    const PlayerRecord record = archive.updated_record();
    if (const auto standing = record.standings.find(saved->game.size());
        standing != record.standings.end()) {
      announce_standing(standing->second, console);
    }
  }
  if (is_saved) {
    console.say("The game is saved in " + path_text(archive.game_file()));
    console.say(saved->result.empty() ? "'tobi play --resume' goes on with it."
                                      : "'tobi review' on that file shows where points were lost.");
  }
}

}  // namespace tobi
