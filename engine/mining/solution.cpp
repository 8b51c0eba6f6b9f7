#include <algorithm>

#include "ai/capture_reader.h"
#include "ai/prediction.h"
#include "engine/mining/mining.h"

namespace tobi::practice {
namespace {

std::vector<Vertex> working_moves(const Game& game, LocalReader& reader) {
  std::vector<Vertex> moves;
  for (const LikelyMove& likely : likely_moves(game, reader.area(game), kFirstDanSkill)) {
    if (reader.result_after(game, likely.move, LocalReader::kQuick) == Result::kSuccess) {
      moves.push_back(likely.move);
    }
  }
  return moves;
}

}  // namespace

bool add_solution(Exercise& exercise, Vertex preferred) {
  constexpr std::size_t kMostFirstMoves = 3;
  LocalReader reader(exercise);
  Game game = exercise.position();
  std::vector<Vertex> main_line;
  exercise.lines.resize(1);
  while (true) {
    std::vector<Vertex> moves = working_moves(game, reader);
    if (moves.empty() || (main_line.empty() && moves.size() > kMostFirstMoves)) {
      return false;
    }
    if (const auto first = std::ranges::find(moves, preferred);
        main_line.empty() && first != moves.end()) {
      std::iter_swap(moves.begin(), first);
    }
    for (std::size_t other = 1; other < moves.size(); ++other) {
      exercise.lines.push_back({main_line});
      exercise.lines.back().moves.push_back(moves[other]);
    }
    main_line.push_back(moves.front());
    game.play({game.to_move(), moves.front()});
    const std::optional<Vertex> threat = reader.resistance(game);
    if (!threat) {
      exercise.lines.front().moves = main_line;
      return true;
    }
    main_line.push_back(*threat);
    game.play({game.to_move(), *threat});
  }
}

bool holds_when_read_deeper(const Exercise& exercise) {
  constexpr int kTemptingMoves = 3;
  LocalReader reader(exercise);
  const Game game = exercise.position();
  for (int tried = 0; const LikelyMove& likely : likely_moves(game, game.board().empty(), 20)) {
    const bool is_listed = std::ranges::any_of(
        exercise.lines, [&](const Line& line) { return line.moves.front() == likely.move; });
    const bool is_near = reader.area(game).test(GameGrid::point(likely.move));
    // Only a capture is ever proven, so it is the other verdict that needs the deeper look.
    const int positions = is_listed || (is_near && tried++ < kTemptingMoves) ? kFullReadNodes / 2
                                                                             : LocalReader::kQuick;
    if ((reader.result_after(game, likely.move, positions) == Result::kSuccess) != is_listed) {
      return false;
    }
  }
  return true;
}

}  // namespace tobi::practice
