#include "ai/training/teacher_inputs.h"

#include <cmath>

#include "ai/tactics/ladder_map.h"
#include "rules/board/area.h"
#include "rules/life/benson.h"

namespace tobi {
namespace {

// A colour's area with every stone alive, but for those inside the other's pass-alive groups.
std::array<TrainingPoints, 2> teacher_areas(const TrainingBoard& board) {
  auto area = areas(board);
  for (const Color color : kColors) {
    const TrainingPoints alive = pass_alive_stones(board, color);
    (board.on_board() - board.stones(color)).for_each_region([&](const TrainingPoints& region) {
      const TrainingPoints wall = region.adjacent() & board.stones(color);
      if (wall.any() && (wall - alive).none() && (region - wall.adjacent()).count() <= 1) {
        area[index(color)] |= region;
        area[index(opponent(color))] -= region;
      }
    });
  }
  return area;
}

class TeacherDescription {
 public:
  explicit TeacherDescription(const TrainingPosition& position)
      : position_(position), board_(position.board()), to_move_(position.to_move()) {}

  TeacherInputs describe(bool counts_territory, float komi) && {
    add_stones();
    add_history();
    add_rules(counts_territory, komi);
    return inputs_;
  }

 private:
  void mark(Point point, int plane) {
    if (point >= 0) {
      inputs_.planes[TrainingGrid::vertex(point).index(board_.size())] |= 1U << plane;
    }
  }

  void mark(const TrainingPoints& points, int plane) {
    points.for_each([&](Point point) { mark(point, plane); });
  }

  void add_stones() {
    mark(board_.on_board(), TeacherPlane::kOnBoard);
    mark(board_.stones(to_move_), TeacherPlane::kOwnStone);
    mark(board_.stones(opponent(to_move_)), TeacherPlane::kOwnStone + 1);
    (board_.on_board() - board_.empty()).for_each([&](Point stone) {
      if (board_.liberty_count(stone) <= 3) {
        mark(stone, TeacherPlane::kLiberties + board_.liberty_count(stone) - 1);
      }
    });
    mark(board_.ko_point(to_move_), TeacherPlane::kKo);
  }

  void add_history() {
    const TrainingPosition::History& moves = position_.history();
    // A teacher that saw the last pass would pass too whenever it led with every stone alive.
    const auto known = moves[0] == kPass ? 0 : std::ranges::find(moves, kNoPoint) - moves.begin();
    for (int age = 0; age < known; ++age) {
      mark(moves[age], TeacherPlane::kRecentMove + age);
      inputs_.globals[TeacherGlobal::kRecentPass + age] = moves[age] == kPass ? 1 : 0;
    }
    auto ladders = map_ladders(board_, to_move_);
    mark(ladders.ataris, TeacherPlane::kStartsLadder);
    mark(ladders.stones, TeacherPlane::kInLadder);
    for (const int age : {1, 2}) {
      if (age <= known) {
        ladders = map_ladders(position_.earlier_board(age), to_move_);
      }
      mark(ladders.stones, TeacherPlane::kInLadder + age);
    }
  }

  void add_rules(bool counts_territory, float komi) {
    auto& globals = inputs_.globals;
    globals[TeacherGlobal::kKomi] = komi / 20;
    if (counts_territory) {
      globals[TeacherGlobal::kTerritory] = 1;
      globals[TeacherGlobal::kNoPointsInSeki] = 1;
      return;
    }
    globals[TeacherGlobal::kSuperko] = 1;
    globals[TeacherGlobal::kSuperkoKind] = 0.5F;
    const bool is_even = (static_cast<int>(std::floor(komi)) + board_.size()) % 2 == 0;
    globals[TeacherGlobal::kParityWave] = is_even ? 0.5F : -0.5F;
    const auto area = teacher_areas(board_);
    mark(area[index(to_move_)], TeacherPlane::kOwnArea);
    mark(area[index(opponent(to_move_))], TeacherPlane::kOwnArea + 1);
  }

  const TrainingPosition& position_;
  const TrainingBoard& board_;
  Color to_move_;
  TeacherInputs inputs_;
};

}  // namespace

TeacherInputs describe_for_teacher(const TrainingPosition& position, bool counts_territory,
                                   float komi) {
  return TeacherDescription(position).describe(counts_territory, komi);
}

}  // namespace tobi
