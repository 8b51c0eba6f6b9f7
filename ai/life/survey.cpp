#include "ai/life/survey.h"

#include <algorithm>
#include <cmath>

#include "ai/life/groups.h"
#include "ai/network/evaluator.h"

namespace tobi {
namespace {

constexpr float kTrustedOwnership = 0.6F;
constexpr float kSureOwnership = 0.8F;
// Linked stones share a fate unless their ownership differs by more than this.
constexpr float kSameFate = 0.7F;

}  // namespace

Ownership expected_ownership(const GameBoard& board, Color mover, int symmetry) {
  NetworkInputs inputs;
  describe_position(board, mover, kNoRecentMoves, inputs);
  NetworkOutput output{};
  Evaluator().evaluate(NetworkMode::strong(Counting::kArea), inputs, symmetry, output);
  Ownership ownership;
  board.on_board().for_each([&](Point point) {
    ownership[point] = static_cast<float>(sign(mover)) *
                       output.ownership[GameGrid::vertex(point).index(board.size())];
  });
  return ownership;
}

float held_by(Color color, const Ownership& ownership, const PointSet& points) {
  float sum = 0;
  points.for_each([&](Point point) { sum += ownership[point]; });
  return static_cast<float>(sign(color)) * sum / static_cast<float>(points.count());
}

Survey::Survey(const GameBoard& board, int symmetries, Budget* budget) : board_(board) {
  for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
    for (const Color first : kColors) {
      const Ownership seen = expected_ownership(board, first, symmetry);
      Ownership& mean = ownership_[index(first)];
      board.on_board().for_each([&](Point point) {
        mean[point] += (seen[point] - mean[point]) / static_cast<float>(symmetry + 1);
      });
    }
    if (budget != nullptr) {
      budget->spend(std::int64_t{2} * board.on_board().count());
      symmetries = budget->is_spent() ? 0 : symmetries;
    }
  }
  for (const Color color : kColors) {
    board.stones(color).for_each_region([&](const PointSet& chain) {
      if (held_by(color, ownership(opponent(color)), chain) > kTrustedOwnership) {
        trusted_ |= chain;
      }
    });
  }
}

float Survey::share(Color color, const PointSet& points) const {
  return (2 + held_by(color, ownership_[0], points) + held_by(color, ownership_[1], points)) / 4;
}

PointSet Survey::held(Color color, float least_share) const {
  PointSet points;
  board_.on_board().for_each([&](Point point) {
    if (share(color, PointSet::of(point)) >= least_share) {
      points.set(point);
    }
  });
  return points;
}

PointSet Survey::sure_area(Color color) const {
  PointSet area;
  board_.on_board().for_each([&](Point point) {
    if (static_cast<float>(sign(color)) * ownership(opponent(color))[point] > kSureOwnership) {
      area.set(point);
    }
  });
  return area;
}

bool Survey::has_room(const PointSet& group) const {
  constexpr int kAmpleRoom = 12;
  const Color color = color_of(board_.cell(group.first()));
  PointSet room;
  room_of(board_, color).for_each([&](Point point) {
    if (static_cast<float>(sign(color)) * ownership(color)[point] > 0) {
      room.set(point);
    }
  });
  return (group.flood(room | board_.stones(color)) & room).count() >= kAmpleRoom;
}

PointSet Survey::group_at(Point stone) const {
  const Color color = color_of(board_.cell(stone));
  const PointSet own = board_.chain_stones(stone);
  PointSet alike;
  board_.stones(color).for_each_region([&](const PointSet& chain) {
    if (std::ranges::all_of(ownership_, [&](const Ownership& ownership) {
          return std::abs(held_by(color, ownership, chain) - held_by(color, ownership, own)) <
                 kSameFate;
        })) {
      alike |= chain;
    }
  });
  return firmly_linked_stones(board_, stone, linked_stones(board_, stone, alike));
}

}  // namespace tobi
