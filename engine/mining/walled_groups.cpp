#include <algorithm>

#include "engine/core/review/geometry.h"
#include "engine/mining/mining.h"

namespace tobi::practice {
namespace {

constexpr int kGroupBoard = 9;
// It keeps every answer in practice quick.
constexpr std::int64_t kMostEffort = 12'000;

// The points behind the wall: columns of uneven height, in the corner or on the side.
PointSet random_inside(Random& random) {
  const bool is_corner = random.below(3) != 0;
  const int width = is_corner ? 4 + static_cast<int>(random.below(4)) : 7;
  const int tallest = 2 + static_cast<int>(random.below(width <= 5 ? 3 : 2));
  PointSet inside;
  for (int column = 0, height = tallest; column < width; ++column) {
    const bool is_end = column == width - 1 || (column == 0 && !is_corner);
    height -= column > 1 && height > 2 && random.below(4) == 0 ? 1 : 0;
    for (int y = 0; y < (is_end ? 1 + static_cast<int>(random.below(2)) : height); ++y) {
      inside.set(GameGrid::point({is_corner ? column : column + 1, y}));
    }
  }
  return inside;
}

// The defender lines most of the wall. A few stones of either side lie further in.
std::optional<GameBoard> random_siege(Random& random) {
  const PointSet inside = random_inside(random);
  PointSet wall;
  for (const Vertex point : to_vertices(inside)) {
    wall |= surroundings(point, kGroupBoard, 1) - inside;
  }
  PointSet attacker = wall;
  PointSet defender;
  for (const Vertex vertex : to_vertices(inside)) {
    const Point point = GameGrid::point(vertex);
    const bool is_rim = (surroundings(vertex, kGroupBoard, 1) & wall).any() && vertex.y > 0;
    const float luck = random.fraction();
    if (luck < (is_rim ? 0.78F : 0.14F)) {
      defender.set(point);
    } else if (luck > (is_rim ? 0.94F : 0.89F)) {
      attacker.set(point);
    }
  }
  const GameBoard board(kGroupBoard, attacker, defender);
  bool is_calm = defender.count() >= 4 && (inside & board.empty()).count() <= 12;
  // With stones in atari, it would be a problem of capture.
  (attacker | defender).for_each([&](Point stone) {
    is_calm &= board.liberty_count(stone) > (board.chain_size(stone) > 1 ? 1 : 0);
  });
  return is_calm ? std::optional(board) : std::nullopt;
}

// A seki would be life too, but would puzzle a pupil who is told to live.
bool gets_two_eyes(const Exercise& living) {
  WalledGroup group(living.position().board(), living.target, living.pupil);
  return std::ranges::all_of(living.lines, [&](const Line& line) {
    return group.makes_eyes({line.moves.front()}, 10 * kMostEffort);
  });
}

}  // namespace

std::vector<Exercise> mine_walled_groups(Random& random) {
  const std::optional<GameBoard> board = random_siege(random);
  if (!board) {
    return {};
  }
  const PointSet& defender = board->stones(Color::kWhite);
  const PointSet chain = chains_in(*board, Color::kWhite, defender).front();
  const Vertex stone = GameGrid::vertex(chain.first());
  WalledGroup group(*board, stone, Color::kBlack);
  if (3 * chain.count() < 2 * defender.count() ||
      group.outcome({}, kMostEffort) != LifeOutcome::kDead ||
      group.outcome({kPassVertex}, kMostEffort) != LifeOutcome::kAlive) {
    return {};
  }
  const bool defends = random.below(2) == 0;
  Exercise exercise =
      defends ? exercise_on(*board, Color::kWhite, Aim::kLive, stone).transformed(0, true)
              : exercise_on(*board, Color::kBlack, Aim::kKill, stone);
  exercise.theme = Theme::kLifeAndDeath;
  if (!add_solution(exercise) || (defends && !gets_two_eyes(exercise))) {
    return {};
  }
  return {exercise};
}

}  // namespace tobi::practice
