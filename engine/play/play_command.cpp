#include "engine/play/play_command.h"

#include <sstream>

#include "engine/cli/record_overrides.h"
#include "engine/play/terminal_game.h"
#include "engine/play/terms_text.h"
#include "engine/review/review_command.h"
#include "engine/text/text.h"
#include "gtp/failure.h"
#include "rules/handicap.h"
#include "rules/random.h"
#include "rules/record/path_text.h"
#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"

namespace tobi {
namespace {

constexpr double kHandicapKomi = 0.5;

// The player's colour, or nothing if they leave.
std::optional<Color> nigiri(Console& console, std::uint64_t seed) {
  const int handful = 7 + static_cast<int>(Random(seed).below(14));
  console.say("Nigiri: Tobi takes a handful of stones. If you call it right, you take Black.");
  while (const std::optional<Typed> call = console.ask("Odd or even? ")) {
    const bool is_odd = call->word == "odd" || call->word == "o";
    if ((is_odd || call->word == "even" || call->word == "e") && call->rest.empty()) {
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

std::optional<SavedGame> new_game(const PlayFlags& flags, PlayerRecord record, Console& console) {
  const int size = flags.size.value_or(kUsualPlaySize);
  const Terms terms = terms_for(flags, record.standings[size].terms);
  const int stones = std::abs(terms.handicap);
  const std::optional<Color> color = flags.color || stones > 0
                                         ? flags.color.value_or(Color::kBlack)
                                         : nigiri(console, flags.settings.search.seed);
  if (!color) {
    return std::nullopt;
  }
  const Rules& rules = flags.settings.default_rules;
  Game game(size, rules, flags.komi.value_or(stones > 0 ? kHandicapKomi : rules.usual_komi));
  if (stones >= 2) {
    game.place_handicap(free_handicap(size, stones));
  }
  return SavedGame{game, flags.player, *color, terms, flags.games_to_move, local_time("%Y-%m-%d"),
                   ""};
}

Game position_to_retry(const std::string& file, const ReplayOptions& options, Console& console) {
  try {
    const SgfTree tree = parse_sgf(read_sgf_file(file));
    SgfReplay replay(tree, options);
    int moves = 0;
    for (; !replay.is_at_end() && moves + 1 != options.before_move; replay.advance()) {
      ++moves;
    }
    if (options.before_move > moves + 1) {
      throw SgfError("there is no move " + std::to_string(*options.before_move) +
                     ", since the game has " + counted(moves, "move"));
    }
    Game game = replay.game();
    game.set_to_move(replay.is_at_end() ? game.to_move() : replay.move().color);
    for (const std::string& note : reading_notes(tree, options, game)) {
      console.say("Note: " + note + '.');
    }
    Rules rules = game.rules();
    rules.is_assumed = false;  // Tobi is the arbiter here.
    game.set_rules(rules);
    return game;
  } catch (const SgfError& error) {
    throw std::runtime_error(gtp::quote(file) + ": " + error.what());
  }
}

SavedGame retried_game(const PlayFlags& flags, PlayerRecord record, Console& console) {
  const Game game = position_to_retry(flags.from_file.value(), flags.replay, console);
  return {.game = game,
          .player = flags.player,
          .color = flags.color.value_or(game.to_move()),
          .terms = {flags.rank.value_or(record.standings[game.size()].terms.rank)},
          .games_to_move = flags.games_to_move,
          .date = local_time("%Y-%m-%d"),
          .result = "",
          .had_help = true,
          .given_moves = static_cast<int>(game.moves().size())};
}

void introduce(const SavedGame& saved, Console& console) {
  const std::string size = std::to_string(saved.game.size());
  console.say(size + 'x' + size + " against " +
              (saved.given_moves ? opponent_text(saved.terms.rank) + ", from move " +
                                       std::to_string(*saved.given_moves + 1)
                                 : terms_text(saved.terms)) +
              ". Rules: " + std::string(saved.game.rules().name) + ", komi " +
              number_text(saved.game.komi()) + '.');
  if (saved.had_help) {
    console.say(kHelpNotice);
  }
  console.say("Type a point such as d4 to play there, or 'help'.");
}

void announce_result(const SavedGame& saved, Console& console) {
  constexpr std::array kVerdicts{"Tobi wins.", "It is a draw.", "You win!"};
  console.say("Result: " + saved.result + ". " + kVerdicts[saved.outcome() + 1]);
}

void offer_review(const SavedGame& saved, const std::string& file, const Settings& settings,
                  Console& console) {
  const bool has_played = std::ssize(saved.game.moves()) > saved.given_moves.value_or(0) + 1;
  if (!console.is_interactive() || !has_played ||
      !console.confirm("Review the game now?").value_or(false)) {
    return console.say("'tobi review' on that file shows where points were lost.");
  }
  std::vector<std::string> arguments{file, "--threads", std::to_string(settings.search.threads)};
  if (settings.playouts) {
    arguments.insert(arguments.end(), {"--playouts", std::to_string(*settings.playouts)});
  }
  std::ostringstream review;
  run_review(arguments, review, console.flush(), /*is_err_a_terminal=*/true);
  std::istringstream lines(review.str());
  for (std::string line; std::getline(lines, line);) {
    console.say(line);
  }
}

}  // namespace

void run_play(const PlayFlags& flags, const std::optional<std::filesystem::path>& folder,
              Console& console) {
  if (flags.wants_help) {
    return console.write(help_text(play_usage()));
  }
  Archive archive(folder, flags.player, [&](const std::string& warning) { console.say(warning); });
  const PlayerRecord so_far = archive.updated_record();
  std::optional<SavedGame> saved = flags.resumes     ? archive.resume(so_far)
                                   : flags.from_file ? retried_game(flags, so_far, console)
                                                     : new_game(flags, so_far, console);
  if (!saved && flags.resumes) {
    throw std::runtime_error("there is no unfinished game to resume");
  }
  if (!saved) {
    return;
  }
  if (flags.resumes && (flags.size || flags.rank || flags.handicap || flags.color || flags.komi ||
                        flags.replay.rules)) {
    console.say("Note: a resumed game keeps its own terms, whatever the other flags say.");
  }
  saved->had_help |= flags.has_coach;
  introduce(*saved, console);
  const bool is_saved = play_in_terminal(*saved, flags, archive, console);
  if (!saved->result.empty()) {
    announce_result(*saved, console);
    const PlayerRecord record = archive.updated_record([](PlayerRecord& all) {
      return all.results.empty() ? Archive::Results() : Archive::Results{&all.results.back()};
    });
    if (const auto standing = record.standings.find(saved->game.size());
        standing != record.standings.end()) {
      console.say(standing_text(standing->second));
    }
  }
  if (is_saved) {
    console.say("The game is saved in " + path_text(archive.game_file()));
    if (saved->result.empty()) {
      console.say("'tobi play --resume' goes on with it.");
    } else {
      offer_review(*saved, path_text(archive.game_file()), flags.settings, console);
    }
  }
  console.flush();
}

}  // namespace tobi
