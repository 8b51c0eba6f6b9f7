#pragma once

#include <string>
#include <vector>

#include "ai/final_count.h"
#include "engine/core/match/advice.h"
#include "engine/core/match/saved_game.h"
#include "engine/core/text/refusal.h"

namespace tobi {

inline constexpr std::string_view kHelpNotice = "A game with help leaves your standing alone.";
inline constexpr std::string_view kPassNotice =
    "Tobi passes. If you pass too, the game is counted.";

// Tobi takes a handful of stones, and the person calls odd or even. `luck` is from 0 up to 1.
struct Nigiri {
  Nigiri(bool calls_odd, double luck);

  Color color;  // The person's.
  std::string text;
};

// A game on these terms that is about to begin. Without a komi, it has the customary one.
SavedGame new_match(int size, const Rules& rules, Color color, Terms terms,
                    std::optional<double> komi = {});

// A game between a person and Tobi, from its first move to its result. A front end shows what it
// returns, and stores `saved` after each change.
class Match {
 public:
  enum class Phase : std::uint8_t { kPersonToMove, kTobiToMove, kCounting, kOver };
  using Sentences = std::vector<std::string>;

  Match(SavedGame saved, Settings settings);

  SavedGame& saved() { return saved_; }
  const Game& game() const { return saved_.game; }
  Phase phase() const;
  // Whether the person has moved, or the game has ended.
  bool has_begun() const { return own_moves() > 0 || phase() == Phase::kOver; }

  // Each of these is for one phase, and throws Refusal in any other.
  Sentences play(Vertex move);
  Sentences let_tobi_move();
  void undo(int own_moves);
  void resign();

  // Help. The first time, its lines end with kHelpNotice.
  Advice hint() { return as_help(hint_advice(tobi_, game())); }
  Advice score() { return as_help(score_advice(tobi_, game())); }
  Advice status(Vertex stone);
  // For help that comes from elsewhere, such as a review. A game that is over needs none.
  Advice as_help(Advice advice);
  // Throws Refusal if the move is illegal.
  std::optional<std::string> coach(Vertex move);

  // Once both have passed: Tobi's count, with the person's corrections.
  const FinalCount& count();
  // Changes the chain at `stone` between dead and alive.
  void correct(Vertex stone);
  void accept_count();
  // Takes back the person's pass, even if it came with a retried position.
  void play_on();

 private:
  void require(Phase phase) const;
  void require_own_move(Vertex move) const;
  int own_moves() const;
  Sentences make_move(Move move, const std::string& capture_opening);
  void forget_count();

  SavedGame saved_;
  Player tobi_;
  std::optional<FinalCount> count_;
};

}  // namespace tobi
