#include "engine/cli/terminal_game.h"

#include <algorithm>

#include "engine/core/score/score_sheet.h"
#include "engine/core/text/text.h"
#include "engine/system/files.h"
#include "rules/record/path_text.h"
#include "rules/text.h"

namespace tobi {
namespace {

class TerminalGame {
 public:
  TerminalGame(Match& match, bool has_coach, Archive& archive, Console& console)
      : match_(match),
        saved_(match.saved()),
        has_coach_(has_coach),
        archive_(archive),
        console_(console) {}

  bool play() {
    save();
    while (match_.phase() != Match::Phase::kOver && !has_left_) {
      try {
        match_.phase() == Match::Phase::kCounting     ? ask_about_count()
        : match_.phase() == Match::Phase::kTobiToMove ? move_for_tobi()
                                                      : ask_player();
      } catch (const Refusal& refusal) {
        console_.say(refusal.what());
      }
    }
    if (!is_saved_) {
      warn_of_loss();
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
    const std::optional<Vertex> vertex = typed->point();
    if (typed->word.empty()) {
      is_drawn_ = false;
    } else if (!is_command && !vertex && !parse_vertex(typed->word, kMaxBoardSize)) {
      console_.refuse_unknown(*typed);
    } else if (!typed->rest.empty() &&
               !(is_command ? command->takes_argument : vertex.has_value())) {
      console_.refuse_rest(*typed);
    } else if (is_command) {
      (this->*command->run)(typed->rest);
    } else if (!has_coach_ || stands_after_coaching(*vertex)) {
      tell(match_.play(*vertex));
    }
  }

  bool stands_after_coaching(Vertex move) {
    const std::optional<std::string> warning = match_.coach(move);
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
    if (saved_.game.moves().empty() && saved_.terms.rank == Rank::max()) {
      console_.flush();  // Or the screen would stay empty while Tobi thinks.
    }
    tell(match_.let_tobi_move());
    if (const auto atari =
            has_coach_ ? atari_warning(saved_.terms.rank, saved_.game) : std::nullopt) {
      console_.say(*atari);
    }
  }

  void tell(const Match::Sentences& said) {
    save();
    for (const std::string& sentence : said) {
      console_.say(sentence);
    }
    if (match_.phase() == Match::Phase::kCounting) {
      console_.say("Both have passed, so the game is counted.");
    }
  }

  void ask_about_count() {
    if (!std::exchange(is_drawn_, true)) {
      draw_count(match_.count());
      for (const Exhibit& step :
           has_coach_ ? count_steps(saved_.game, match_.count()) : std::vector<Exhibit>()) {
        console_.say(joined(step.lines.front(),
                            step.lines.size() > 1 ? joined(step.lines[1], step.lines.back()) : ""));
      }
    }
    const std::optional<Typed> typed = console_.ask(
        "Type 'done' to agree, a stone to mark it dead or alive, or 'play' to play on");
    has_left_ = !typed;
    if (!typed || typed->word.empty()) {
      is_drawn_ = false;
      return;
    }
    const std::optional<Vertex> vertex = parse_vertex(typed->word, saved_.game.size());
    const bool agrees = typed->word == "done" || typed->word == "yes" || typed->word == "pass";
    const bool plays_on = typed->word == "play" || typed->word == "undo";
    if (!agrees && !plays_on && !vertex) {
      console_.say(quote(typed->word) + " is not 'done', 'play' or a point of the board.");
    } else if (!typed->rest.empty()) {
      console_.refuse_rest(*typed);
    } else {
      agrees ? match_.accept_count() : plays_on ? match_.play_on() : match_.correct(*vertex);
      console_.write(agrees ? count_text(saved_.game, match_.count()) + '\n' : "");
      save();
    }
  }

  void draw_count(const FinalCount& count) {
    const std::vector<Vertex> dead = in_reading_order(count.with_status(PointStatus::kDead));
    console_.draw(
        saved_.game, count_marks(saved_.game, count),
        {count_legend() + (count.is_finished() ? "" : "   " + console_.legend('?') + " unsettled"),
         "Dead stones: " + (dead.empty() ? "none" : vertices_text(dead)) +
             ". The count: " + lead_text(count.black_lead()) + '.'});
  }

  std::string count_legend() const {
    return console_.legend('x') + ' ' + console_.legend('o') + " dead stones   " +
           console_.legend('b') + ' ' + console_.legend('w') + " territory";
  }

  void undo(const std::string& argument) {
    const int moves = argument.empty() ? 1 : parse_number<int>(argument).value_or(0);
    if (moves < 1) {
      throw Refusal("'undo' takes a number of your moves, not " + quote(argument) + '.');
    }
    match_.undo(moves);
    save();
  }

  void hint(const std::string&) { advise(match_.hint()); }

  void score(const std::string&) {
    Advice advice = match_.score();
    if (!advice.marks.empty()) {
      advice.lines.insert(advice.lines.begin(), count_legend());
    }
    advise(advice);
  }

  void status(const std::string& argument) {
    const std::optional<Vertex> stone = parse_vertex(argument, saved_.game.size());
    if (!stone || stone->is_pass()) {
      throw Refusal("Name one stone on the board, as in 'status d4'.");
    }
    advise(match_.status(*stone));
  }

  void advise(const Advice& advice) {
    is_saved_ = archive_.save(saved_);  // It is now a game with help.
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
      match_.resign();
      save();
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

  void draw(Advice advice) {
    const auto side = [&](Color color, const std::string& name) {
      return console_.legend(color == Color::kBlack ? 'X' : 'O') + ' ' + name + ", " +
             counted(saved_.game.prisoners(color), "prisoner");
    };
    const std::string own = side(saved_.color, "You");
    const std::string tobis = side(opponent(saved_.color), "Tobi");
    advice.lines.insert(advice.lines.begin(), own + "   " + tobis);
    console_.draw(saved_.game, advice.marks, advice.lines);
  }

  // After every change.
  void save() {
    is_saved_ = archive_.save(saved_);
    is_copy_current_ = false;
    is_drawn_ = false;
  }

  Match& match_;
  SavedGame& saved_;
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

bool play_in_terminal(Match& match, bool has_coach, Archive& archive, Console& console) {
  return TerminalGame(match, has_coach, archive, console).play();
}

}  // namespace tobi
