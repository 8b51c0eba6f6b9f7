#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "rules/board/board.h"
#include "rules/rules.h"

namespace tobi {

// Outside the hot path, the largest size class serves every board.
using GameGrid = Grid<kMaxBoardSize>;
using GameBoard = Board<kMaxBoardSize>;
using PointSet = Bitboard<kMaxBoardSize>;

// Input beyond these is refused. Such a komi is still exact in the search's arithmetic.
inline constexpr int kMaxGameMoves = 100'000;
inline constexpr double kLargestKomi = 1e6;

std::vector<Vertex> to_vertices(const PointSet& points);

enum class Legality : std::uint8_t { kLegal, kOffBoard, kOccupied, kSuicide, kKo, kSuperko };

// A set-up position and the moves since, with rules, komi and prisoners. Either colour may move at
// any time.
class Game {
 public:
  // `size` is from 1 to kMaxBoardSize.
  Game(int size, const Rules& rules, double komi);

  int size() const { return board_.size(); }
  const GameBoard& board() const { return board_; }
  std::optional<Color> stone_at(Vertex vertex) const;
  bool is_board_empty() const { return board_.empty() == board_.on_board(); }

  const Rules& rules() const { return rules_; }
  void set_rules(const Rules& rules) { rules_ = rules; }
  double komi() const { return komi_; }
  void set_komi(double komi) { komi_ = komi; }
  int handicap() const { return handicap_; }
  void set_handicap(int stones) { handicap_ = stones; }
  // Komi, plus what the rules give White for the handicap.
  double white_bonus() const { return komi_ + rules_.handicap_points(handicap_); }

  Color to_move() const { return to_move_; }
  void set_to_move(Color color) { to_move_ = color; }
  // The stones that `captor` has taken.
  int prisoners(Color captor) const { return prisoners_[index(captor)]; }

  // Before any move.
  void set_prisoners(Color captor, int stones) { prisoners_[index(captor)] = stones; }
  int prisoners_at_set_up(Color captor) const {
    return (before_.empty() ? prisoners_ : before_.front().prisoners)[index(captor)];
  }

  std::vector<Move> set_up_stones() const;
  const std::vector<Move>& moves() const { return moves_; }
  int consecutive_passes() const;
  // The board's hash before each of `moves()`.
  std::uint64_t hash_before(int move_number) const { return before_[move_number].hash; }

  // What the rules in force say of a move.
  Legality check(Move move) const;
  // Whether every rule set allows it: no suicide, and no position seen before.
  bool is_legal_everywhere(Move move) const;
  // How often `color` has moved to the position that this stone leads to, without having gained
  // prisoners on balance since: the rounds of a cycle that has brought it nothing.
  int fruitless_repetitions(Move move) const;

  // Takes a pass or a move on an empty point. It does not ask `check`, since records hold
  // illegal kos and suicides.
  void play(Move move);
  // Takes back one move, if there is one.
  bool undo();

  // Empties and fills points without capturing. The result is the new starting position: earlier
  // moves are forgotten, and their prisoners kept.
  void set_up(std::span<const Move> stones, std::span<const Vertex> emptied = {});
  // On an empty board. White moves next.
  void place_handicap(std::span<const Vertex> stones);
  // Forbids the side to move to play here, as if a ko had just been taken.
  void set_ko(Vertex vertex);

 private:
  struct Snapshot {
    std::array<PointSet, 2> stones;
    std::array<Point, 2> ko;
    std::array<int, 2> prisoners;
    std::uint64_t hash;
    Color to_move;
  };

  Snapshot snapshot() const;
  bool repeats(Point point, Color color, Repetition rule) const;

  GameBoard board_;
  Rules rules_;
  double komi_;
  int handicap_ = 0;
  Color to_move_ = Color::kBlack;
  std::array<int, 2> prisoners_{};
  std::vector<Move> moves_;
  std::vector<Snapshot> before_;
  // For each earlier position, how often each colour has moved from it.
  std::unordered_map<std::uint64_t, std::array<int, 2>> turns_;
};

}  // namespace tobi
