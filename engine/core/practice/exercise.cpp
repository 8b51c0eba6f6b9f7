#include "engine/core/practice/exercise.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/review/geometry.h"
#include "engine/core/study/study.h"
#include "engine/core/text/refusal.h"
#include "rules/board/symmetry.h"
#include "rules/random.h"
#include "rules/record/sgf_writer.h"

namespace tobi::practice {

Game Exercise::position() const {
  Game game(size, counting == Counting::kArea ? kChineseRules : kJapaneseRules, komi);
  std::vector<Move> placed;
  for (const Color color : kColors) {
    for (const Vertex stone : to_vertices(stones[index(color)])) {
      placed.push_back({color, stone});
    }
  }
  game.set_up(placed);
  if (!last_move.is_pass()) {
    game.play({opponent(pupil), last_move});
  }
  game.set_to_move(pupil);
  return game;
}

Exercise Exercise::transformed(int symmetry, bool swaps_colors) const {
  const auto turn = [&](Vertex& vertex) {
    vertex = vertex.is_pass() ? vertex : turned(vertex, symmetry, size);
  };
  Exercise result = *this;
  for (PointSet* points : {&result.stones[0], &result.stones[1], &result.view}) {
    for (Vertex vertex : to_vertices(std::exchange(*points, {}))) {
      turn(vertex);
      points->set(GameGrid::point(vertex));
    }
  }
  turn(result.target);
  turn(result.last_move);
  for (Line& line : result.lines) {
    std::ranges::for_each(line.moves, turn);
  }
  if (swaps_colors) {
    std::swap(result.stones[0], result.stones[1]);
    result.pupil = opponent(pupil);
    result.komi = -komi;
  }
  if (swaps_colors || symmetry != 0) {
    result.comment.clear();
  }
  return result;
}

std::string Exercise::identity() const {
  std::uint64_t least = ~std::uint64_t{0};
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const auto key = [&](Vertex vertex, int role) {
      return vertex.is_pass() ? 0 : mixed(size, turned(vertex, symmetry, size).index(size), role);
    };
    std::uint64_t hash = key(last_move, 2) ^ mixed(0, static_cast<int>(aim));
    for (const Color color : kColors) {
      for (const Vertex stone : to_vertices(stones[index(color)])) {
        hash ^= key(stone, color == pupil ? 0 : 1);
      }
    }
    least = std::min(least, hash);
  }
  return fmt::format("{:016x}", least);
}

Exercise exercise_on(const GameBoard& board, Color pupil, Aim aim, Vertex target) {
  return {
      board.size(), {board.stones(Color::kBlack), board.stones(Color::kWhite)}, pupil, aim, target};
}

std::string task_text(const Exercise& exercise) {
  constexpr auto kTasks = std::to_array<std::string_view>(
      {" Capture the marked {}.", " Save the marked {}.", " Kill the marked {}.",
       " Make the marked {} live.", "", " Find the best move."});
  const bool is_one_stone =
      !exercise.target.is_pass() &&
      exercise.position().board().chain_size(GameGrid::point(exercise.target)) == 1;
  return color_name(exercise.pupil) + " to play." +
         fmt::format(fmt::runtime(kTasks[static_cast<int>(exercise.aim)]),
                     is_one_stone ? "stone" : "stones");
}

BoardPart part_in_play(const Exercise& exercise) {
  // A ladder, or the best move of a game, may be anywhere.
  if (exercise.aim == Aim::kCapture || exercise.aim == Aim::kRescue ||
      exercise.aim == Aim::kBestMove) {
    return part_around({}, exercise.size);
  }
  PointSet points = exercise.view.any() ? exercise.view : exercise.stones[0] | exercise.stones[1];
  for (const Line& line : exercise.lines) {
    for (const Vertex move : line.moves) {
      points |= point_set(move);
    }
  }
  return part_around(points, exercise.size);
}

SgfTree exercise_tree(const Exercise& exercise) {
  Study study(to_sgf_tree(exercise.position()), {0});
  study.set_turn(exercise.pupil);
  study.set_comment(exercise.comment);
  const NodePath start = study.path();
  for (const Line& line : exercise.lines) {
    try {
      for (Color color = exercise.pupil; const Vertex move : line.moves) {
        study.play({std::exchange(color, opponent(color)), move});
      }
      study.set_comment(line.is_right ? "Right." : "Wrong.");
    } catch (const Refusal&) {
      study.set_comment("The line goes on with a move that the rules forbid here.");
    }
    study.step(static_cast<int>(start.size()) - static_cast<int>(study.path().size()));
  }
  return study.tree();
}

}  // namespace tobi::practice
