#include <algorithm>
#include <map>

#include "ai/prediction.h"
#include "engine/core/review/affected_area.h"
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

double hold_in(const Exercise& exercise, const Game& game) {
  const PointSet chain = exercise.position().board().chain_stones(GameGrid::point(exercise.target));
  // The ownership is seen by the side to move.
  const double hold =
      mean_ownership(Color::kBlack, predict(game, game.to_move()).ownership, chain, game.size());
  return game.to_move() == exercise.pupil ? hold : -hold;
}

// A quiet move may catch stones in a line that is too long for the reader. The network then has
// them in danger, at once or when they have run.
bool is_plain_escape(const Exercise& exercise, Vertex move, double hold, LocalReader& reader) {
  constexpr double kSafe = -0.4;
  constexpr double kMostAtOnce = 0.3;
  constexpr double kMostAfterRunning = -0.15;
  if (hold < kSafe) {
    return true;
  }
  if (hold > kMostAtOnce) {
    return false;
  }
  Game game = exercise.position();
  game.play({exercise.pupil, move});
  game.play({game.to_move(), reader.best_move(game, Result::kFailure, LocalReader::kQuick)});
  return hold_in(exercise, game) < kMostAfterRunning;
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

double hold_after(const Exercise& exercise, Vertex move) {
  Game game = exercise.position();
  game.play({exercise.pupil, move});
  return hold_in(exercise, game);
}

bool is_beyond_doubt(const Exercise& exercise) {
  constexpr std::size_t kMostDeepReadings = 8;
  const bool is_walled = exercise.aim == Aim::kKill || exercise.aim == Aim::kLive;
  LocalReader reader(exercise);
  const Game game = exercise.position();
  const auto is_listed = [&](Vertex move) {
    return std::ranges::any_of(exercise.lines,
                               [&](const Line& line) { return line.moves.front() == move; });
  };
  const auto reads_as_listed = [&](Vertex move, int positions) {
    // In the open, a ko is often only a capture that was not read to its end.
    const Result result = reader.result_after(game, move, positions);
    return (result == Result::kSuccess) == is_listed(move) && (is_walled || result != Result::kKo);
  };
  std::vector<Vertex> moves = to_vertices(game.board().empty());
  std::erase_if(moves, [&](Vertex move) {
    return game.check({exercise.pupil, move}) != Legality::kLegal;
  });
  // The capture reader proves captures, and takes all else for an escape. So the network must not
  // contradict a verdict, and the escapes that it doubts most are read more deeply.
  std::multimap<double, Vertex> escapes;
  if (!is_walled) {
    for (const Vertex move : moves) {
      const double hold = hold_after(exercise, move);
      if (is_listed(move) != (hold > kClearlyHeld)) {
        return false;
      }
      if (is_listed(move) == (exercise.aim == Aim::kRescue)) {
        escapes.emplace(-hold, move);
      }
    }
  }
  if (!std::ranges::all_of(
          moves, [&](Vertex move) { return reads_as_listed(move, LocalReader::kQuick); })) {
    return false;
  }
  if (exercise.aim == Aim::kCapture && !std::ranges::all_of(escapes, [&](const auto& escape) {
        return is_plain_escape(exercise, escape.second, -escape.first, reader);
      })) {
    return false;
  }
  const auto deepest =
      std::next(escapes.begin(), static_cast<int>(std::min(escapes.size(), kMostDeepReadings)));
  return std::all_of(escapes.begin(), deepest, [&](const auto& escape) {
    return reads_as_listed(escape.second, 4 * LocalReader::kCareful);
  });
}

}  // namespace tobi::practice
