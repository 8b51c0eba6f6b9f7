#include "ai/capture_reader.h"

#include <array>

#include "ai/tactics/capture/search.h"
#include "ai/tactics/ladder_map.h"
#include "ai/tactics/liberties.h"
#include "rules/board/size_class.h"
#include "rules/life/benson.h"

namespace tobi {
namespace {

// A capture is proved in three steps: with ko threats for the attacker, for nobody, and for the
// defender. The number of steps proved gives the result.
constexpr std::array kThreatsAtStep{3, 0, -3};
constexpr int kSteps = kThreatsAtStep.size();
constexpr std::array kResults{ReadResult::kFails, ReadResult::kBadKo, ReadResult::kGoodKo,
                              ReadResult::kSucceeds};

template <int N>
Reading read_in_steps(CaptureSearch<N>& search, bool attacker_first) {
  int proved = 0;
  Point move = kPass;
  for (const int threats : kThreatsAtStep) {
    const auto outcome = search.run(attacker_first, threats);
    if (outcome.captured == attacker_first) {
      move = outcome.move;
    }
    if (!outcome.captured) {
      break;
    }
    ++proved;
  }
  return {kResults[attacker_first ? proved : kSteps - proved], Grid<N>::vertex(move),
          proved == 0 && search.nodes_left() <= 0};
}

Reading read(const GameBoard& board, Vertex stone, int max_nodes, bool attacker_first) {
  const Point point = GameGrid::point(stone);
  if (board.liberty_count(point) >= kSafeLiberties ||
      pass_alive_stones(board, color_of(board.cell(point))).test(point)) {
    return {attacker_first ? ReadResult::kFails : ReadResult::kSucceeds, kPassVertex};
  }
  return with_size_class(board.size(), [&](auto n) {
    CaptureSearch<n()> search(Board<n()>(board), Grid<n()>::point(stone), max_nodes);
    return read_in_steps(search, attacker_first);
  });
}

}  // namespace

Reading read_attack(const GameBoard& board, Vertex stone, int max_nodes) {
  return read(board, stone, max_nodes, true);
}

Reading read_defense(const GameBoard& board, Vertex stone, int max_nodes) {
  return read(board, stone, max_nodes, false);
}

bool runs_into_ladder(const GameBoard& board, Move move) {
  const Point point = GameGrid::point(move.vertex);
  if (point == kPass || !map_ladders(board, move.color).escapes.test(point)) {
    return false;
  }
  GameBoard after = board;
  after.play(point, move.color);
  return after.liberty_count(point) == 2;
}

bool outruns_ladder(const GameBoard& board, Vertex stone) {
  const Point point = GameGrid::point(stone);
  const Color runner = color_of(board.cell(point));
  return !map_ladders(board, runner).stones.test(point) &&
         liberties_after(board, board.liberties(point).first(), runner).count() == 2;
}

}  // namespace tobi
