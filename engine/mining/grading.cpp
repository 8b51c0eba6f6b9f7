#include <algorithm>
#include <cmath>

#include "engine/core/review/geometry.h"
#include "engine/mining/mining.h"

namespace tobi::practice {
namespace {

constexpr std::array kSkills{0, 10, 20, 35};
// A pupil knows roughly where to look.
constexpr int kLinesInSight = 3;
// Even an obvious move is one more to find, and none is out of the question.
constexpr double kLikeliest = 0.97;
constexpr double kUnlikeliest = 0.001;

bool is_right_after(const Exercise& exercise, const Line& line, std::size_t played, Vertex move) {
  return std::ranges::any_of(exercise.lines, [&](const Line& other) {
    return other.is_right && other.moves.size() > played && other.moves[played] == move &&
           std::equal(other.moves.begin(), other.moves.begin() + static_cast<int>(played),
                      line.moves.begin());
  });
}

// The root of the surprise, since two odd moves are harder than one that is very odd.
double surprise_at(const Exercise& exercise, const Line& line, const Game& game) {
  const std::size_t played = game.moves().size();
  const PointSet in_sight = surroundings(line.moves[played], game.size(), kLinesInSight);
  double total = 0;
  for (const int skill : kSkills) {
    double chance = 0;
    for (const LikelyMove& likely : likely_moves(game, in_sight, skill)) {
      chance += is_right_after(exercise, line, played, likely.move) ? likely.chance : 0;
    }
    total += std::sqrt(-std::log(std::max(kLikeliest * chance, kUnlikeliest)));
  }
  return total / kSkills.size();
}

bool runs_in_vain(const GameBoard& board, Move move) {
  const GameBoard after = board_after(board, move);
  return std::ranges::any_of(
      chains_beside(board, move.color, move.vertex), [&](const PointSet& chain) {
        return board.liberty_count(chain.first()) <= 2 && after.liberty_count(chain.first()) <= 2;
      });
}

double difficulty_of(const Exercise& exercise, const Line& line) {
  double total = 0;
  int runs = 0;
  Game game = exercise.position();
  for (const Vertex move : line.moves) {
    const Color mover = game.to_move();
    if (game.check({mover, move}) != Legality::kLegal) {
      break;
    }
    if (mover != exercise.pupil) {
      runs = runs_in_vain(game.board(), {mover, move}) ? runs + 1 : 0;
    } else if (runs < 2) {  // From there on, a ladder or a net is the same move again and again.
      total += surprise_at(exercise, line, game);
    }
    game.play({mover, move});
  }
  return total;
}

}  // namespace

double difficulty(const Exercise& exercise) {
  constexpr int kMostLinesToGrade = 2;
  double hardest = 0;
  for (int graded = 0; const Line& line : exercise.lines) {
    if (line.is_right && graded++ < kMostLinesToGrade) {
      hardest = std::max(hardest, difficulty_of(exercise, line));
    }
  }
  return hardest;
}

int grade_for(double difficulty) {
  // From 10 kyu up, these are where the grades of books lie. Books have next to none below.
  constexpr auto kAnchors = std::to_array<std::pair<double, double>>(
      {{0.18, 0}, {0.6, 10}, {1.0, 16}, {1.5, 20}, {2.3, 24}, {3.3, 27}, {4.5, 30}, {8.5, 35}});
  const auto* const above =
      std::find_if(kAnchors.begin() + 1, kAnchors.end() - 1,
                   [&](const auto& anchor) { return anchor.first > difficulty; });
  const auto* const below = above - 1;
  const double share = (difficulty - below->first) / (above->first - below->first);
  return static_cast<int>(
      std::lround(std::lerp(below->second, above->second, std::clamp(share, 0.0, 1.0))));
}

}  // namespace tobi::practice
