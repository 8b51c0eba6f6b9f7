#pragma once

#include <optional>
#include <ostream>
#include <string>

#include "ai/final_count.h"
#include "engine/commands/current_game.h"
#include "engine/commands/kata_parameters.h"
#include "engine/core/player/player.h"
#include "engine/core/text/text.h"
#include "gtp/dispatcher.h"

namespace tobi {

// Remembers the latest count, since clients ask about one position point by point.
class CountCache {
 public:
  // A count that `stop` cuts short is given, but not kept.
  const FinalCount& of(const Game& game, const std::atomic<bool>* stop) {
    const Position position{game.size(),
                            game.board().hash(),
                            {game.prisoners(Color::kBlack), game.prisoners(Color::kWhite)},
                            game.rules(),
                            game.komi(),
                            game.handicap(),
                            game.to_move(),
                            game.consecutive_passes() >= 2};
    if (position != position_) {
      count_ = count_or_forecast(game, {stop});
      position_ = stop != nullptr && *stop ? std::nullopt : std::optional(position);
    }
    return count_;
  }

 private:
  // All that a count depends on.
  struct Position {
    int size;
    std::uint64_t hash;
    std::array<int, 2> prisoners;
    Rules rules;
    double komi;
    int handicap;
    Color to_move;
    bool has_ended;

    friend bool operator==(const Position&, const Position&) = default;
  };

  std::optional<Position> position_;
  FinalCount count_;
};

// A finished game that Tobi has played in.
struct LastGame {
  Game game;
  Color pupil;
  std::string lesson{};  // Once it has been asked for.
};

// All that GTP commands act on.
struct Session {
  Session(const Settings& settings, std::ostream& graphics_out, Clock now = steady_seconds)
      : current(settings.default_rules), player(settings, std::move(now)), graphics(graphics_out) {}

  const Game& game() const { return current.get(); }
  const FinalCount& count(const std::atomic<bool>* stop = nullptr) {
    return counts.of(game(), stop);
  }

  void end_game() {
    if (own_color && !game().moves().empty()) {
      last_game = {game(), opponent(*own_color)};
    }
    own_color.reset();
  }

  void start_game(int size) {
    end_game();
    current.start(size);
    player.start_game();
  }

  // For this game, and from now on for files that name none.
  void choose_rules(const Rules& rules) {
    Settings settings = player.settings();
    settings.default_rules = rules;
    player.configure(settings);
    current.set_rules(rules);
  }

  // The opening keeps Lizzie, which reads stderr too, from taking the line for an answer.
  void note(std::string_view text) {
    graphics << "tobi: " << printable(text) << '\n' << std::flush;
  }

  std::string name = "Tobi";
  bool lists_chat = false;
  CurrentGame current;
  std::optional<Color> own_color;  // From Tobi's first move in a game to its end.
  std::optional<LastGame> last_game;
  Player player;
  CountCache counts;
  KataParameters kata_parameters;
  std::ostream& graphics;  // Stderr, for GoGui's live graphics and for notes.
};

// A request that GoGui can interrupt and, if live graphics are on, watch. They are wiped when this
// object goes.
class WatchedRequest {
 public:
  WatchedRequest(Session& session, const gtp::Call& call, Color color);
  WatchedRequest(const WatchedRequest&) = delete;
  WatchedRequest& operator=(const WatchedRequest&) = delete;
  ~WatchedRequest();

  const SearchRequest& get() const { return request_; }

 private:
  Session& session_;
  SearchRequest request_;
};

// Searches for the side to move, as long as for a move without a clock.
SearchResult evaluate_position(Session& session, const gtp::Call& call);

// Plays the choice unless it is to resign. Returns a vertex, "pass" or "resign".
std::string play_choice(Session& session, Color color, const MoveChoice& choice);

// GNU Go's regression files expect "PASS" in capitals.
std::string regression_text(Vertex vertex);

}  // namespace tobi
