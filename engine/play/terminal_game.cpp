#include "engine/play/terminal_game.h"

#include <algorithm>

#include "engine/play/advice.h"
#include "engine/play/count_agreement.h"
#include "engine/player/player.h"
#include "engine/score/score_sheet.h"
#include "engine/system/output_file.h"
#include "engine/text/text.h"
#include "gtp/failure.h"
#include "gtp/number.h"
#include "rules/record/path_text.h"

namespace tobi {
namespace {

Settings at_rank(Settings settings, Rank rank) {
  settings.rank = rank;
  return settings;
}

class TerminalGame {
 public:
  TerminalGame(SavedGame& saved, const PlayFlags& flags, Archive& archive, Console& console)
      : saved_(saved),
        game_(saved.game),
        tobi_(at_rank(flags.settings, saved.terms.rank)),
        has_coach_(flags.has_coach),
        archive_(archive),
        console_(console) {}

  bool play() {
    save();
    while (saved_.result.empty() && !has_left_) {
      if (game_.consecutive_passes() >= 2) {
        count();
      } else if (game_.to_move() == saved_.color) {
        ask_player();
      } else {
        move_for_tobi();
      }
      if (!is_saved_ && (has_left_ || !saved_.result.empty())) {
        warn_of_loss();
      }
    }
    return is_saved_;
  }

 private:
  struct Command {
    std::string_view name;
    std::string_view summary;
    void (TerminalGame::*run)(const std::string& argument);
    bool takes_argument = false;
  };

  static std::span<const Command> commands() {
    static constexpr std::array kCommands{
        Command{"undo", "Take back your last move; 'undo 2' takes back two", &TerminalGame::undo,
                true},
        Command{"hint", "See the best moves, and how play would go on", &TerminalGame::hint},
        Command{"score", "See the territories, and who is ahead", &TerminalGame::score},
        Command{"status", "'status d4' tells whether the group there lives", &TerminalGame::status,
                true},
        Command{"save", "Show where the game is kept; 'save FILE' writes a copy",
                &TerminalGame::save_as, true},
        Command{"resign", "Give up the game", &TerminalGame::resign},
        Command{"help", "Show this list", &TerminalGame::help}};
    return kCommands;
  }

  void ask_player() {
    if (!std::exchange(is_drawn_, true)) {
      draw({});
    }
    const std::optional<Typed> typed = console_.ask(color_name(saved_.color));
    has_left_ = !typed;
    if (!typed) {
      return;
    }
    const auto command = std::ranges::find(commands(), typed->word, &Command::name);
    const bool is_command = command != commands().end();
    const bool is_split_point = typed->word.size() == 1;  // As in "d 4".
    const std::optional<Vertex> vertex =
        parse_vertex(typed->word + (is_split_point ? typed->rest : ""), kMaxBoardSize);
    if (typed->word.empty()) {
      is_drawn_ = false;
    } else if (!is_command && !vertex) {
      console_.say(gtp::quote(typed->word) + " is no move or command. Type a point such as c3 " +
                   "(there is no column I), or 'help'.");
    } else if (!typed->rest.empty() && !(is_command ? command->takes_argument : is_split_point)) {
      console_.refuse_rest(*typed);
    } else if (is_command) {
      (this->*command->run)(typed->rest);
    } else {
      try_move(*vertex);
    }
  }

  void try_move(Vertex vertex) {
    if (const Legality legality = game_.check({saved_.color, vertex});
        legality != Legality::kLegal) {
      console_.say(why_illegal(legality, vertex));
    } else if (!has_coach_ || stands_after_coaching(vertex)) {
      play({saved_.color, vertex}, "You capture ");
    }
  }

  bool stands_after_coaching(Vertex move) {
    const std::optional<std::string> warning = coach_warning(tobi_, game_, move);
    if (!warning) {
      return true;
    }
    console_.say(*warning);
    if (!console_.is_interactive()) {
      console_.say("'undo' takes it back.");
      return true;
    }
    const std::optional<bool> takes_back = console_.confirm("Take it back?");
    has_left_ = !takes_back;
    is_drawn_ = false;
    return !takes_back.value_or(true);
  }

  void move_for_tobi() {
    SearchRequest request;
    request.color = opponent(saved_.color);
    if (game_.moves().empty() && saved_.terms.rank == Rank::max()) {
      console_.flush();  // Or the screen would stay empty while Tobi thinks.
    }
    const MoveChoice choice = tobi_.move(game_, request, /*captures_dead_stones=*/false);
    if (choice.resigns) {
      console_.say("Tobi resigns.");
      return end_by_resignation(saved_.color);
    }
    if (!choice.move.is_pass()) {
      console_.say("Tobi plays " + to_string(choice.move) + '.');
    } else if (game_.consecutive_passes() == 0) {
      console_.say("Tobi passes. If you pass too, the game is counted.");
    } else {
      console_.say("Tobi passes.");
    }
    play({request.color, choice.move}, "It captures ");
  }

  void play(Move move, const std::string& capture_opening) {
    const int before = game_.prisoners(move.color);
    game_.play(move);
    save();
    if (const int captured = game_.prisoners(move.color) - before; captured > 0) {
      console_.say(capture_opening + counted(captured, "stone") + '.');
    }
  }

  void count() {
    const CountingOutcome outcome = agree_on_count(game_, console_);
    has_left_ = outcome.kind == CountingOutcome::Kind::kLeft;
    if (outcome.kind == CountingOutcome::Kind::kAgreed) {
      console_.write(count_text(game_, outcome.count) + '\n');
      saved_.result = score_text(outcome.count.black_lead());
      save();
    } else if (outcome.kind == CountingOutcome::Kind::kPlayOn) {
      play_on();
    }
  }

  // Takes back the player's pass, even if it came with a retried position.
  void play_on() {
    if (game_.moves().back().color != saved_.color) {
      game_.undo();
    }
    game_.undo();
    if (saved_.given_moves > std::ssize(game_.moves())) {
      saved_.given_moves = static_cast<int>(game_.moves().size());
    }
    save();
  }

  void undo(const std::string& argument) {
    const std::optional<int> wanted = argument.empty() ? 1 : gtp::parse_number<int>(argument);
    if (!wanted || *wanted < 1) {
      return console_.say("'undo' takes a number of your moves, not " + gtp::quote(argument) + '.');
    }
    const std::vector<Move>& moves = game_.moves();
    const auto given = std::min<std::ptrdiff_t>(saved_.given_moves.value_or(0), std::ssize(moves));
    const auto own = static_cast<int>(
        std::ranges::count(moves.begin() + given, moves.end(), saved_.color, &Move::color));
    if (own < *wanted) {
      return console_.say("You have " + (own == 0 ? "no move" : "only " + counted(own, "move")) +
                          " to take back.");
    }
    for (int left = *wanted; left > 0; game_.undo()) {
      left -= moves.back().color == saved_.color ? 1 : 0;
    }
    save();
  }

  void hint(const std::string&) { advise(hint_advice(tobi_, game_)); }

  void score(const std::string&) {
    Advice advice = score_advice(tobi_, game_);
    if (!advice.marks.empty()) {
      advice.lines.insert(advice.lines.begin(), count_legend(console_));
    }
    advise(advice);
  }

  void status(const std::string& argument) {
    const std::optional<Vertex> stone = parse_vertex(argument, game_.size());
    if (!stone || stone->is_pass()) {
      console_.say("Name one stone on the board, as in 'status d4'.");
    } else if (!game_.stone_at(*stone)) {
      console_.say("There is no stone at " + to_string(*stone) + '.');
    } else {
      advise(status_advice(tobi_.settings(), game_, *stone));
    }
  }

  void advise(Advice advice) {
    if (!std::exchange(saved_.had_help, true)) {
      is_saved_ = archive_.save(saved_);
      advice.lines.emplace_back(kHelpNotice);
    }
    if (!advice.marks.empty()) {
      return draw(advice);
    }
    for (const std::string& line : advice.lines) {
      console_.say(line);
    }
  }

  void save_as(const std::string& file) {
    if (file.empty()) {
      is_saved_ = archive_.save(saved_);
      return console_.say(is_saved_ ? "Saved in " + path_text(archive_.game_file())
                                    : "The game is not saved. Try 'save FILE'.");
    }
    try {
      if (!copy_ || copy_->name() != file) {
        copy_ = OutputFile(
            file, [](const std::string&) { return false; }, "choose another name");
      }
      copy_->write(write_saved_game(saved_));
      is_copy_current_ = true;
      console_.say("Saved in " + file);
    } catch (const std::runtime_error& error) {
      console_.say(std::string("Tobi ") + error.what() + '.');
    }
  }

  // The player gets a last chance to keep the game elsewhere.
  void warn_of_loss() {
    if (is_copy_current_) {
      return console_.say("Tobi could not keep this game. Your only copy is " + copy_->name());
    }
    console_.say("This game could not be saved, and you will not be able to go back to it.");
    while (console_.is_interactive() && !is_copy_current_) {
      const std::optional<Typed> typed =
          console_.ask("Type 'save FILE' to keep a copy, or 'quit' to leave");
      if (!typed) {
        return;
      }
      if (typed->word == "save" && !typed->rest.empty()) {
        save_as(typed->rest);
      }
    }
  }

  void resign(const std::string&) {
    const std::optional<bool> is_sure =
        console_.is_interactive() ? console_.confirm("Resign this game?") : true;
    has_left_ = !is_sure;
    if (is_sure.value_or(false)) {
      end_by_resignation(opponent(saved_.color));
    }
  }

  void help(const std::string&) {
    const auto line = [&](std::string_view name, std::string_view summary) {
      console_.say("  " + std::string(name) + std::string(8 - name.size(), ' ') +
                   std::string(summary));
    };
    console_.say(
        "Surround more of the board than Tobi does. Stones with no empty point beside them "
        "are captured.");
    line("d4", "Play a stone there");
    line("pass", "Play nothing. When both pass, the game is counted");
    for (const Command& command : commands()) {
      line(command.name, command.summary);
    }
    line("quit", "Leave; 'tobi play --resume' goes on later");
  }

  void end_by_resignation(Color winner) {
    saved_.result = winner == Color::kBlack ? "B+R" : "W+R";
    save();
  }

  void draw(Advice advice) {
    const auto side = [&](Color color, const std::string& name) {
      return console_.legend(color == Color::kBlack ? 'X' : 'O') + ' ' + name + ", " +
             counted(game_.prisoners(color), "prisoner");
    };
    const std::string own = side(saved_.color, "You");
    const std::string tobis = side(opponent(saved_.color), "Tobi");
    advice.lines.insert(advice.lines.begin(), own + "   " + tobis);
    console_.draw(game_, advice.marks, advice.lines);
  }

  // After every change.
  void save() {
    is_saved_ = archive_.save(saved_);
    is_copy_current_ = false;
    is_drawn_ = false;
  }

  SavedGame& saved_;
  Game& game_;
  Player tobi_;
  bool has_coach_;
  Archive& archive_;
  Console& console_;
  std::optional<OutputFile> copy_;
  bool is_copy_current_ = false;
  bool is_saved_ = false;
  bool is_drawn_ = false;
  bool has_left_ = false;
};

}  // namespace

bool play_in_terminal(SavedGame& saved, const PlayFlags& flags, Archive& archive,
                      Console& console) {
  return TerminalGame(saved, flags, archive, console).play();
}

}  // namespace tobi
