#include <algorithm>

#include "ai/capture_reader.h"
#include "ai/prediction.h"
#include "engine/core/review/geometry.h"
#include "engine/mining/mining.h"

namespace tobi::practice {
namespace {

constexpr int kCaptureBoard = 9;
constexpr int kMostStonesOnBoard = 48;

Vertex drawn_move(const Game& game, int skill, Random& random) {
  float left = random.fraction();
  for (const LikelyMove& likely : likely_moves(game, game.board().empty(), skill)) {
    if ((left -= likely.chance) < 0) {
      return likely.move;
    }
  }
  return kPassVertex;
}

// Whoever starts has their way, without a ko.
bool hangs_on_next_move(const GameBoard& board, Vertex stone) {
  return read_attack(board, stone, LocalReader::kQuick / 2).result == ReadResult::kSucceeds &&
         read_defense(board, stone, LocalReader::kQuick / 4).result == ReadResult::kSucceeds;
}

// A neighbour that is as short of liberties, and is caught if the chain's owner starts.
bool is_in_race(const GameBoard& board, const PointSet& chain) {
  const Color rival = opponent(color_of(board.cell(chain.first())));
  return board.liberty_count(chain.first()) >= 2 && chain.count() >= 2 &&
         std::ranges::any_of(chains_in(board, rival, chain.adjacent()), [&](const PointSet& other) {
           return other.count() >= 2 && board.liberty_count(other.first()) >= 2 &&
                  hangs_on_next_move(board, GameGrid::vertex(other.first()));
         });
}

// Whether the line joins the chain to stones that had liberties to spare.
bool joins_friends(GameBoard board, Vertex stone, const std::vector<Vertex>& line) {
  const Point target = GameGrid::point(stone);
  Color color = color_of(board.cell(target));
  PointSet strong;
  for (const PointSet& chain :
       chains_in(board, color, board.on_board() - board.chain_stones(target))) {
    strong |= board.liberty_count(chain.first()) >= 3 ? chain : PointSet{};
  }
  const int enemies = board.stones(opponent(color)).count();
  const Color owner = color;
  for (const Vertex move : line) {
    board = board_after(board, {color, move});
    color = opponent(color);
  }
  return (board.chain_stones(target) & strong).any() &&
         board.stones(opponent(owner)).count() >= enemies;
}

Theme theme_for(const GameBoard& board, const Exercise& exercise, Vertex move) {
  const Point stone = GameGrid::point(exercise.target);
  if (exercise.aim == Aim::kRescue) {
    return joins_friends(board, exercise.target, {move}) || board.liberty_count(stone) > 1
               ? Theme::kConnection
               : Theme::kAtari;
  }
  return theme_of(technique_of(board, exercise.target, move),
                  is_in_race(board, board.chain_stones(stone)) ? Theme::kRace : Theme::kCapture);
}

// The stones must matter in the game too: the strong network has them change hands with the move.
bool decides_their_fate(const Exercise& exercise, Vertex right) {
  return hold_after(exercise, right) > kClearlyHeld &&
         hold_after(exercise, kPassVertex) < -kClearlyHeld / 2;
}

// `first` is a move that works, or a pass to have one found.
std::optional<Exercise> problem_about(const GameBoard& board, Color pupil, Vertex stone,
                                      Vertex first) {
  const bool defends = board.cell(GameGrid::point(stone)) == stone_of(pupil);
  Exercise exercise = exercise_on(board, pupil, defends ? Aim::kRescue : Aim::kCapture, stone)
                          .transformed(0, pupil == Color::kWhite);
  const Game start = exercise.position();
  if (first.is_pass()) {
    first = (defends ? read_defense : read_attack)(start.board(), stone, LocalReader::kQuick).move;
  }
  if (first.is_pass() || !decides_their_fate(exercise, first)) {
    return std::nullopt;
  }
  if (!add_solution(exercise, first)) {
    return std::nullopt;
  }
  const std::vector<Vertex>& line = exercise.lines.front().moves;
  exercise.theme = theme_for(start.board(), exercise, line.front());
  const bool fits =
      exercise.theme != Theme::kConnection || joins_friends(start.board(), stone, line);
  return fits ? std::optional(exercise) : std::nullopt;
}

std::optional<Exercise> any_problem(const GameBoard& board, Vertex stone, Random& random) {
  const Color owner = color_of(board.cell(GameGrid::point(stone)));
  return hangs_on_next_move(board, stone)
             ? problem_about(board, random.below(2) == 0 ? owner : opponent(owner), stone,
                             kPassVertex)
             : std::nullopt;
}

// Neither extension gives it more than three liberties.
bool is_hemmed_in(const GameBoard& board, Point stone) {
  return std::ranges::all_of(to_vertices(board.liberties(stone)), [&](Vertex way_out) {
    return board_after(board, {color_of(board.cell(stone)), way_out}).liberty_count(stone) <= 3;
  });
}

bool catches(const GameBoard& board, Vertex stone, Vertex move,
             int positions = LocalReader::kQuick / 2) {
  const Color attacker = opponent(color_of(board.cell(GameGrid::point(stone))));
  return board.is_legal(GameGrid::point(move), attacker) &&
         read_defense(board_after(board, {attacker, move}), stone, positions).result ==
             ReadResult::kFails;
}

// Puts a stone in the way of each long ladder, as a teacher does who wants to see the net.
GameBoard with_ladder_breakers(GameBoard board, Vertex stone) {
  constexpr std::size_t kThirdExtension = 5;
  const Point target = GameGrid::point(stone);
  const Color owner = color_of(board.cell(target));
  for (const Vertex atari : to_vertices(board.liberties(target))) {
    const std::vector<Vertex> line =
        catches(board, stone, atari) ? capture_line(board, stone, atari) : std::vector<Vertex>();
    if (line.size() > kThirdExtension) {
      const Move breaker{owner, line[std::min(line.size() - 2, kThirdExtension + 2)]};
      if (board.is_legal(GameGrid::point(breaker.vertex), owner) &&
          captured_by(board, breaker).none()) {
        board = board_after(board, breaker);
      }
    }
  }
  return board;
}

// A ladder of some length that works from one side only.
std::optional<Exercise> ladder_problem(const GameBoard& board, Vertex stone, Random&) {
  const Point target = GameGrid::point(stone);
  if (board.liberty_count(target) != 2) {
    return std::nullopt;
  }
  std::vector<Vertex> ataris = to_vertices(board.liberties(target));
  std::erase_if(ataris, [&](Vertex atari) {
    return !catches(board, stone, atari, LocalReader::kQuick / 20);
  });
  return ataris.size() == 1 && technique_of(board, stone, ataris[0]) == Technique::kLadder
             ? problem_about(board, opponent(color_of(board.cell(target))), stone, ataris[0])
             : std::nullopt;
}

// A net or a snapback, where no plain atari works. The shape is tested first, since they are rare.
std::optional<Exercise> tesuji_problem(const GameBoard& played, Vertex stone, Random&) {
  const Point target = GameGrid::point(stone);
  if (played.liberty_count(target) != 2) {
    return std::nullopt;
  }
  const PointSet liberties = played.liberties(target);
  for (const Vertex move : to_vertices((liberties | liberties.adjacent()) & played.empty())) {
    const Technique shape = shape_of(played, stone, move);
    const bool is_net = shape == Technique::kNet && is_hemmed_in(played, target) &&
                        (point_set(move).adjacent() & liberties) == liberties;
    if ((!is_net && shape != Technique::kSnapback) || !catches(played, stone, move)) {
      continue;
    }
    const GameBoard board = is_net ? with_ladder_breakers(played, stone) : played;
    if (catches(board, stone, move) &&
        std::ranges::none_of(
            to_vertices(liberties),
            [&](Vertex atari) { return atari != move && catches(board, stone, atari); }) &&
        hangs_on_next_move(board, stone)) {
      return problem_about(board, opponent(color_of(board.cell(target))), stone, move);
    }
  }
  return std::nullopt;
}

using Finder = std::optional<Exercise> (*)(const GameBoard&, Vertex, Random&);

std::vector<Exercise> mine_game(Random& random, Finder find) {
  const int skill = static_cast<int>(random.below(kProfessionalSkill));
  std::vector<Exercise> found;
  Game game(kCaptureBoard, kJapaneseRules, kJapaneseRules.usual_komi);
  // Problems about the same stones would be too much alike.
  PointSet used;
  while (game.consecutive_passes() == 0 && game.moves().size() < kMostStonesOnBoard) {
    const Vertex move = drawn_move(game, skill, random);
    game.play({game.to_move(), move});
    const GameBoard& board = game.board();
    const PointSet near = board.ko_point(game.to_move()) == kNoPoint
                              ? surroundings(move, kCaptureBoard, 1)
                              : PointSet{};
    for (const Color owner : kColors) {
      for (const PointSet& chain : chains_in(board, owner, near)) {
        if (std::optional<Exercise> exercise =
                (chain & used).any() ? std::nullopt
                                     : find(board, GameGrid::vertex(chain.first()), random)) {
          found.push_back(std::move(*exercise));
          used |= chain;
        }
      }
    }
  }
  return found;
}

}  // namespace

std::vector<Exercise> mine_captures(Random& random) {
  return mine_game(random, any_problem);
}

std::vector<Exercise> mine_ladders(Random& random) {
  return mine_game(random, ladder_problem);
}

std::vector<Exercise> mine_tesuji(Random& random) {
  return mine_game(random, tesuji_problem);
}

}  // namespace tobi::practice
