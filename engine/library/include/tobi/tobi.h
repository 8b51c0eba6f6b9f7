#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Tobi as a library; docs/library.md describes it. Source code that uses this header keeps working
// with later releases, which may add members at the ends of its structures.
//
// Bad input throws std::invalid_argument with the cause, and changes nothing. Objects share no
// state, so each thread may have its own.
namespace tobi::api {

enum class Color : std::uint8_t { kBlack, kWhite };

// An intersection, counted from 0 at the lower left corner, or a pass.
struct Vertex {
  int x = -1;
  int y = -1;

  friend constexpr bool operator==(const Vertex&, const Vertex&) = default;
};

inline constexpr Vertex kPass{};

// "D4" or "pass", as in GTP. The columns run from A to Z without I.
Vertex parse_vertex(std::string_view text);
std::string to_string(Vertex vertex);

struct Move {
  Color color = Color::kBlack;
  Vertex vertex{};

  friend constexpr bool operator==(const Move&, const Move&) = default;
};

struct GameOptions {
  int size = 19;  // From 1 to 25.
  // Or korean, chinese, aga, new-zealand or tromp-taylor.
  std::string rules = "japanese";
  std::optional<double> komi{};  // By default the rules' own, or 0.5 with a handicap.
  int handicap = 0;              // 1 is just the first move.
};

// A position, its history and its rules. A copy is independent.
class Game {
 public:
  explicit Game(const GameOptions& options = {});
  Game(const Game& other);
  Game& operator=(const Game& other);
  ~Game();

  // The end of the main line of a file's first game. `bytes` are SGF in any encoding, GIB or NGF.
  static Game from_sgf(std::string_view bytes);
  // The position of a file's first problem, before the moves of its solution. `solve` heeds the
  // target that the file marks, and its view.
  static Game from_problem(std::string_view bytes);
  // Every problem of a file. One that does not tell whose turn it is comes twice, Black's first.
  static std::vector<Game> from_problems(std::string_view bytes);
  // What was assumed in reading such a problem, in English.
  std::vector<std::string> notes() const;
  // The set-up, rules and moves. Names, comments and variations are not kept.
  std::string to_sgf() const;

  int size() const;
  double komi() const;
  Color to_move() const;
  std::optional<Color> stone_at(Vertex vertex) const;
  // The stones that `captor` has taken.
  int prisoners(Color captor) const;
  std::vector<Move> moves() const;
  // Whether the last two moves were passes. Play may still go on.
  bool is_over() const;

  // Both are for the side to move.
  bool is_legal(Vertex vertex) const;
  void play(Vertex vertex);
  void set_to_move(Color color);
  // Takes back one move, if there is one.
  bool undo();

 private:
  friend struct GameState;
  std::unique_ptr<struct GameState> state_;
};

// What a move or a problem may take. The defaults and ranges are those of the program's flags.
struct Limits {
  std::optional<double> seconds{};  // With neither of these two: 3 a move, and 5 a problem.
  std::optional<std::int64_t> playouts{};
  std::optional<int> threads{};  // By default the available cores, at most 8.
  int memory_mb = 256;
};

struct PlayerOptions {
  std::string rank = "max";  // Or one such as "10k" or "1d".
  Limits limits{};
  // With playouts as the only limit and one thread, a game repeats. By default it is random.
  std::optional<std::uint64_t> seed{};
  bool may_resign = true;
};

struct Choice {
  Vertex vertex{};  // Legal, and set even when resigning.
  bool resigns = false;
};

// Tobi's side of a game. It keeps its search from one move to the next.
class Player {
 public:
  explicit Player(const PlayerOptions& options = {});
  Player(Player&& other) noexcept;
  Player& operator=(Player&& other) noexcept;
  ~Player();

  // For the side to move; the move is not played. Another thread may set `stop` to hurry it.
  Choice choose_move(const Game& game, const std::atomic<bool>* stop = nullptr);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Lists of points are in reading order, from the top left.
struct Score {
  std::string result{};  // "B+31", "W+2.5" or "0".
  double black = 0;
  double white = 0;  // With komi.
  std::vector<Vertex> dead{};
  std::vector<Vertex> black_territory{};  // With the points under dead stones.
  std::vector<Vertex> white_territory{};
  bool is_finished = false;  // If not, all this is an estimate.
};

// Under the game's rules. Tobi finds the dead stones, unless they are given: one of each chain.
Score count(const Game& game);
Score count(const Game& game, const std::vector<Vertex>& dead);

enum class Fate : std::uint8_t { kAlive, kSeki, kKo, kDead };

struct Solution {
  Vertex target{};  // A stone of the group.
  Fate fate = Fate::kAlive;
  std::vector<Vertex> line{};         // Moves in turn, at least one. After a failure, the best try.
  bool is_proven = false;             // If not, it is an estimate.
  std::string verdict{};              // In English.
  double chance = 1;                  // That the fate is right.
  std::vector<Vertex> other_moves{};  // First moves that do as well.
};

// Life and death, with the side to move first. Tobi finds the group, unless `target` names a stone.
Solution solve(const Game& game, std::optional<Vertex> target = {}, const Limits& limits = {},
               const std::atomic<bool>* stop = nullptr);

}  // namespace tobi::api
