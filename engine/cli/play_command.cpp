#include "engine/cli/terminal_game.h"
#include "engine/core/review/review_output.h"
#include "engine/core/text/reading_notes.h"
#include "engine/core/text/values.h"
#include "rules/record/path_text.h"
#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"

namespace tobi {
namespace {

constexpr int kUsualSize = 9;

// Even when every byte is escaped, it fits a file name.
constexpr std::size_t kLongestName = 64;

std::string read_name(const std::string& name) {
  if (name.empty() || name.size() > kLongestName || printable(name) != name ||
      trim_space(name) != name) {
    throw std::invalid_argument("a line of 1 to 64 bytes of text, with no space at its ends");
  }
  return name;
}

// The player's colour, or nothing if they leave.
std::optional<Color> nigiri(Console& console, std::uint64_t seed) {
  console.say("Nigiri: Tobi takes a handful of stones. If you call it right, you take Black.");
  while (const std::optional<Typed> call = console.ask("Odd or even? ")) {
    const bool is_odd = call->word == "odd" || call->word == "o";
    if ((is_odd || call->word == "even" || call->word == "e") && call->rest.empty()) {
      const Nigiri outcome(is_odd, Random(seed).fraction());
      console.say(outcome.text);
      return outcome.color;
    }
    console.say("Type 'odd' or 'even'.");
  }
  return std::nullopt;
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
    return game;
  } catch (const SgfError& error) {
    throw std::runtime_error(quote(file) + ": " + error.what());
  }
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

class PlayCommand : public Subcommand {
 public:
  explicit PlayCommand(std::optional<ConsoleStyle> style) : style_(std::move(style)) {}

  std::vector<Flag> flags() override {
    return {
        switch_flag("resume", "Go on with your last unfinished game, on its own terms", resumes_),
        {"size", "N", "The board's lines (default: 9)",
         [this](FlagValue size) { size_ = read_number(size, kSmallestMatchSize, kMaxBoardSize); }},
        {"rank", "R", "Tobi's rank, from 30k to 6d, or max (default: by your results)",
         [this](FlagValue rank) { rank_ = read_rank(rank); }},
        {"handicap", "N", "Stones for Black; 1 is just the first move (default: by your results)",
         [this](FlagValue stones) {
           handicap_ = read_number(stones, 0, largest_handicap(kMaxBoardSize));
         }},
        {"color", "C", "Yours: black or white (default: by nigiri, or black with a handicap)",
         [this](FlagValue color) { color_ = read_color_name(color); }},
        {"komi", "POINTS", "(default: by the rules, or 0.5 with a handicap)",
         [this](FlagValue komi) { replay_.komi = read_number(komi, -999.0, 999.0); }},
        {"rules", "NAME", std::string(find_setting("rules").summary),
         [this](FlagValue name) { replay_.rules = settings.default_rules = read_rules(name); }},
        switch_flag("coach",
                    "Warn of an atari or a costly move, say why, and offer to take it back",
                    has_coach_),
        {"from", "FILE", "Retry a position of an SGF, GIB or NGF file",
         [this](FlagValue file) { from_file_ = file; }},
        {"move", "N", "With --from, the move that you play again (default: after the last)",
         [this](FlagValue number) { replay_.before_move = read_number(number, 1, kMaxGameMoves); }},
        player_flag(player_),
        {"streak", "N", "The wins or losses in a row that change the terms: 3 or 4 (default)",
         [this](FlagValue games) { games_to_move_ = read_number(games, 3, 4); }},
        setting_flag("seconds", settings),
        setting_flag("playouts", settings),
        setting_flag("threads", settings),
        setting_flag("seed", settings),
        setting_flag("no-resign", settings)};
  }

  int run(const Invocation& invocation) override {
    check_flags();
    Console console(invocation.in, invocation.out, style_ ? *style_ : ConsoleStyle::detect());
    Archive archive(invocation.data_folder, player_,
                    [&](const std::string& warning) { console.say(warning); });
    PlayerRecord record = archive.updated_record();
    if (std::optional<SavedGame> saved =
            resumes_ ? resumed(archive, record, console) : begun(record, console)) {
      saved->had_help |= has_coach_;
      introduce(*saved, console);
      Match match(std::move(*saved), settings);
      const bool is_saved = play_in_terminal(match, has_coach_, archive, console);
      conclude(match.saved(), is_saved, archive, console);
    }
    return 0;
  }

 private:
  void check_flags() {
    if (const int most = largest_handicap(size_.value_or(kUsualSize)); handicap_ > most) {
      throw UsageError("--handicap must be at most " + std::to_string(most) + " on this board");
    }
    if (replay_.before_move && !from_file_) {
      throw UsageError("--move needs --from FILE");
    }
    if (from_file_ && (resumes_ || size_ || handicap_)) {
      throw UsageError(
          "--from sets the position, so it cannot go with --resume, --size or --handicap");
    }
  }

  std::optional<SavedGame> resumed(Archive& archive, const PlayerRecord& record,
                                   Console& console) const {
    std::optional<SavedGame> saved = archive.resume(record);
    if (!saved) {
      throw std::runtime_error("there is no unfinished game to resume");
    }
    if (size_ || rank_ || handicap_ || color_ || replay_.komi || replay_.rules) {
      console.say("Note: a resumed game keeps its own terms, whatever the other flags say.");
    }
    return saved;
  }

  // Nothing if the player leaves before it starts.
  std::optional<SavedGame> begun(PlayerRecord& record, Console& console) const {
    std::optional<SavedGame> saved =
        from_file_ ? retried(*from_file_, record, console) : fresh(record, console);
    if (saved) {
      saved->player = player_;
      saved->games_to_move = games_to_move_;
      saved->date = local_time("%Y-%m-%d");
    }
    return saved;
  }

  std::optional<SavedGame> fresh(PlayerRecord& record, Console& console) const {
    const int size = size_.value_or(kUsualSize);
    const Terms& by_standing = record.standings[size].terms;
    // A rank or a colour that the player asks for sets their standing's stones aside.
    const int stones =
        handicap_.value_or(rank_ || color_ == Color::kWhite ? 0 : by_standing.handicap);
    const bool is_newcomer = record.results.empty() && !rank_ && !color_;
    if (is_newcomer) {
      console.say("New to Go? 'tobi learn' teaches the rules.");
    }
    const std::optional<Color> color = color_ || stones > 0 || is_newcomer
                                           ? color_.value_or(Color::kBlack)
                                           : nigiri(console, settings.search.seed);
    if (!color) {
      return std::nullopt;
    }
    return new_match(size, settings.default_rules, *color,
                     {rank_.value_or(by_standing.rank), sign(*color) * stones}, replay_.komi);
  }

  SavedGame retried(const std::string& file, PlayerRecord& record, Console& console) const {
    const Game game = position_to_retry(file, replay_, console);
    return {.game = game,
            .color = color_.value_or(game.to_move()),
            .terms = {rank_.value_or(record.standings[game.size()].terms.rank)},
            .had_help = true,
            .given_moves = static_cast<int>(game.moves().size())};
  }

  void conclude(const SavedGame& saved, bool is_saved, Archive& archive, Console& console) const {
    if (!saved.result.empty()) {
      constexpr std::array kVerdicts{"Tobi wins.", "It is a draw.", "You win!"};
      console.say("Result: " + saved.result + ". " + kVerdicts[saved.outcome() + 1]);
      PlayerRecord record = archive.updated_record([](PlayerRecord& all) {
        return all.results.empty() ? Archive::Results() : Archive::Results{&all.results.back()};
      });
      if (record.standings.contains(saved.game.size())) {
        console.say(record.standing_after(saved));
      }
    }
    if (is_saved) {
      console.say("The game is saved in " + path_text(archive.game_file()));
      saved.result.empty() ? console.say("'tobi play --resume' goes on with it.")
                           : offer_review(saved, archive, console);
    }
  }

  void offer_review(const SavedGame& saved, Archive& archive, Console& console) const {
    const bool has_played = std::ssize(saved.game.moves()) > saved.given_moves.value_or(0) + 1;
    if (!console.is_interactive() || !has_played ||
        !console.confirm("Review the game now?").value_or(false)) {
      return console.say("'tobi review' on that file shows where points were lost.");
    }
    const ReviewedGame game(parse_sgf(write_saved_game(saved)), {});
    const Review review = review_game(game, {settings.playouts, settings.search.threads},
                                      progress_bar(console.flush(), /*is_terminal=*/true));
    for (const std::string& line : review_lines(game, review)) {
      console.say(line);
    }
    archive.keep_lessons(saved.id, game, review);
    console.say("'tobi practice' makes problems of your mistakes.");
  }

  std::optional<ConsoleStyle> style_;
  std::string player_ = "player";
  // What is not given comes from the player's standing, nigiri and custom.
  std::optional<int> size_;
  std::optional<Rank> rank_;
  std::optional<int> handicap_;
  std::optional<Color> color_;
  int games_to_move_ = 4;
  std::optional<std::string> from_file_;
  ReplayOptions replay_;
  bool has_coach_ = false;
  bool resumes_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_play_command(std::optional<ConsoleStyle> style) {
  return std::make_unique<PlayCommand>(std::move(style));
}

Flag player_flag(std::string& player) {
  return {"player", "NAME", "Whose games and results these are (default: player)",
          [&player](const std::string& name) { player = read_name(name); }};
}

}  // namespace tobi
