#include "engine/play/terminal_game.h"

#include <algorithm>
#include <cmath>

#include "engine/play/count_agreement.h"
#include "engine/player/player.h"
#include "engine/score/score_sheet.h"
#include "engine/system/save_file.h"
#include "engine/text/text.h"
#include "gtp/failure.h"
#include "rules/record/path_text.h"

namespace tobi {
namespace {

constexpr double kSecondsForAdvice = 1;

std::string why_illegal(Legality legality, Vertex vertex) {
  const std::string name = to_string(vertex);
  switch (legality) {
    case Legality::kOffBoard:
      return name + " is off the board.";
    case Legality::kOccupied:
      return name + " is occupied: there is a stone on it already.";
    case Legality::kSuicide:
      return name + " would be suicide: your stone would have no liberty, and it captures nothing.";
    case Legality::kKo:
      return name + " would take the ko back at once. Play elsewhere first.";
    default:
      return name + " would repeat an earlier position, which the ko rule forbids.";
  }
}

Settings at_rank(Settings settings, Rank rank) {
  settings.rank = rank;
  return settings;
}

class TerminalGame {
 public:
  TerminalGame(SavedGame& saved, const Settings& settings, Archive& archive, Console& console)
      : saved_(saved),
        game_(saved.game),
        tobi_(at_rank(settings, saved.terms.rank)),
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
    }
    return is_saved_;
  }

 private:
  struct Command {
    std::string_view name;
    std::string_view summary;
    void (TerminalGame::*run)(const std::string& argument);
  };

  static std::span<const Command> commands() {
    static constexpr std::array kCommands{
        Command{"undo", "Take back your last move", &TerminalGame::undo},
        Command{"hint", "See what Tobi would play at full strength", &TerminalGame::hint},
        Command{"score", "Estimate who is ahead", &TerminalGame::score},
        Command{"save", "Show where the game is kept; 'save FILE' writes a copy",
                &TerminalGame::save_as},
        Command{"resign", "Give up the game", &TerminalGame::resign},
        Command{"help", "Show this list", &TerminalGame::help}};
    return kCommands;
  }

  void ask_player() {
    if (!std::exchange(is_drawn_, true)) {
      draw();
    }
    const std::optional<Typed> typed = console_.ask(color_name(saved_.color));
    has_left_ = !typed;
    if (!typed) {
      return;
    }
    const auto command = std::ranges::find(commands(), typed->word, &Command::name);
    const std::optional<Vertex> vertex = parse_vertex(typed->word + typed->rest, kMaxBoardSize);
    if (command != commands().end()) {
      (this->*command->run)(typed->rest);
    } else if (vertex) {
      try_move(*vertex);
    } else if (typed->word.empty()) {
      is_drawn_ = false;
    } else {
      console_.say(gtp::quote(typed->word) + " is no move or command. Type a point such as c3 " +
                   "(there is no column I), or 'help'.");
    }
  }

  void try_move(Vertex vertex) {
    if (const Legality legality = game_.check({saved_.color, vertex});
        legality != Legality::kLegal) {
      console_.say(why_illegal(legality, vertex));
    } else {
      play({saved_.color, vertex}, "You capture ");
    }
  }

  void move_for_tobi() {
    const Color color = opponent(saved_.color);
    const MoveChoice choice = tobi_.move(game_, request_for(color), /*captures_dead_stones=*/false);
    if (choice.resigns) {
      console_.say("Tobi resigns.");
      return end_by_resignation(saved_.color);
    }
    console_.say(choice.move.is_pass() ? "Tobi passes. If you pass too, the game is counted."
                                       : "Tobi plays " + to_string(choice.move) + '.');
    play({color, choice.move}, "It captures ");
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
      undo("");
    }
  }

  void undo(const std::string&) {
    if (std::ranges::count(game_.moves(), saved_.color, &Move::color) == 0) {
      return console_.say("You have no move to take back.");
    }
    for (bool was_own = false; !was_own; game_.undo()) {
      was_own = game_.moves().back().color == saved_.color;
    }
    save();
  }

  void hint(const std::string&) {
    const Vertex move = tobi_.advice(game_, request_for(saved_.color), kSecondsForAdvice).move;
    if (move.is_pass()) {
      return console_.say("Hint: pass. There is nothing left to gain.");
    }
    draw({{move, '*'}});
    console_.say("Hint: " + to_string(move));
  }

  void score(const std::string&) {
    const SearchResult result =
        tobi_.advice(game_, request_for(saved_.color), kSecondsForAdvice).search;
    const double lead = std::round(sign(saved_.color) * result.score_lead);
    console_.say("With best play from here, Tobi expects " +
                 (lead == 0 ? "a very close game." : lead_text(lead) + " or so."));
  }

  void save_as(const std::string& file) {
    if (file.empty()) {
      save();
      return console_.say(is_saved_ ? "Saved in " + path_text(archive_.game_file())
                                    : "The game is not saved. Try 'save FILE'.");
    }
    try {
      if (std::filesystem::exists(to_path(file)) && file != last_copy_) {
        throw std::runtime_error("there is a file of that name already");
      }
      save_file(to_path(file), write_saved_game(saved_));
      last_copy_ = file;
      console_.say("Saved in " + file);
    } catch (const std::runtime_error& error) {
      console_.say("Cannot save " + gtp::quote(file) + ": " + error.what() + '.');
    }
  }

  void resign(const std::string&) { end_by_resignation(opponent(saved_.color)); }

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

  void draw(const BoardMarks& marks = {}) {
    const auto side = [&](Color color, const std::string& name) {
      return console_.legend(color == Color::kBlack ? 'X' : 'O') + ' ' + name + ", " +
             counted(game_.prisoners(color), "prisoner");
    };
    console_.draw(game_, marks);
    console_.write(side(saved_.color, "You") + "   " + side(opponent(saved_.color), "Tobi") + '\n');
  }

  // After every change.
  void save() {
    is_saved_ = archive_.save(saved_);
    is_drawn_ = false;
  }

  static SearchRequest request_for(Color color) {
    SearchRequest request;
    request.color = color;
    return request;
  }

  SavedGame& saved_;
  Game& game_;
  Player tobi_;
  Archive& archive_;
  Console& console_;
  std::string last_copy_;
  bool is_saved_ = false;
  bool is_drawn_ = false;
  bool has_left_ = false;
};

}  // namespace

bool play_in_terminal(SavedGame& saved, const Settings& settings, Archive& archive,
                      Console& console) {
  return TerminalGame(saved, settings, archive, console).play();
}

}  // namespace tobi
