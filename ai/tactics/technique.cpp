#include "ai/technique.h"

#include "ai/capture_reader.h"
#include "ai/tactics/liberties.h"

namespace tobi {
namespace {

constexpr int kNodesForLine = 10'000;

// The capture or extension that leaves the chain most liberties, or kPass if none helps.
Point plainest_resistance(const GameBoard& board, Point stone) {
  const Color owner = color_of(board.cell(stone));
  const PointSet captures = liberties_of_attackers(board, stone, 1);
  Point best = kPass;
  int most = 0;
  (captures | board.liberties(stone)).for_each([&](Point move) {
    if (!board.is_legal(move, owner)) {
      return;
    }
    GameBoard after = board;
    after.play(move, owner);
    const int liberties = after.liberty_count(stone);
    if (liberties > most && (liberties > 1 || captures.test(move))) {
      most = liberties;
      best = move;
    }
  });
  return best;
}

// An atari is preferred, so that a ladder is shown as one.
Point next_attack(const GameBoard& board, Point stone) {
  const Color attacker = opponent(color_of(board.cell(stone)));
  const Vertex target = GameGrid::vertex(stone);
  for (const Vertex liberty : board.liberty_count(stone) <= 2 ? to_vertices(board.liberties(stone))
                                                              : std::vector<Vertex>()) {
    const Point move = GameGrid::point(liberty);
    GameBoard after = board;
    if (after.is_legal(move, attacker)) {
      after.play(move, attacker);
      if (after.cell(stone) == Cell::kEmpty ||
          read_defense(after, target, kNodesForLine).result == ReadResult::kFails) {
        return move;
      }
    }
  }
  const Reading attack = read_attack(board, target, kNodesForLine);
  return attack.result == ReadResult::kSucceeds ? GameGrid::point(attack.move) : kPass;
}

bool is_on_edge(Vertex vertex, int size) {
  return vertex.x == 0 || vertex.y == 0 || vertex.x == size - 1 || vertex.y == size - 1;
}

// A chase of one step to the edge, or along it, is no ladder.
bool is_ladder(GameBoard board, Point stone, const std::vector<Vertex>& line) {
  const Color owner = color_of(board.cell(stone));
  int steps = 0;
  for (std::size_t turn = 0; turn + 1 < line.size(); turn += 2) {
    board.play(GameGrid::point(line[turn]), opponent(owner));
    if (board.liberties(stone) != PointSet::of(GameGrid::point(line[turn + 1]))) {
      break;
    }
    board.play(GameGrid::point(line[turn + 1]), owner);
    steps += is_on_edge(line[turn + 1], board.size()) ? 0 : 1;
  }
  return steps >= 2;
}

bool is_snapback(const GameBoard& board, Point stone, Point move) {
  const Color attacker = opponent(color_of(board.cell(stone)));
  if (board.liberty_count(stone) != 2 || liberties_after(board, move, attacker).count() != 1) {
    return false;
  }
  GameBoard after = board;
  after.play(move, attacker);
  if (after.chain_size(move) > 1 || after.liberty_count(move) > 1 ||
      after.liberties(stone) != after.liberties(move)) {
    return false;
  }
  after.play(after.liberties(move).first(), color_of(after.cell(stone)));
  return after.liberties(stone) == PointSet::of(move);
}

// It touches no enemy, and covers two ways out at once.
bool is_net(const GameBoard& board, Point stone, Point move) {
  const PointSet beside = PointSet::of(move).adjacent();
  const PointSet ways_out = beside & board.liberties(stone);
  const PointSet reach = beside.adjacent() & board.liberties(stone);
  return (beside & board.stones(color_of(board.cell(stone)))).none() && ways_out.any() &&
         (ways_out | reach).count() >= 2 && board.liberty_count(stone) <= 3 &&
         !is_on_edge(GameGrid::vertex(move), board.size()) &&
         !is_on_edge(GameGrid::vertex(ways_out.first()), board.size());
}

}  // namespace

std::vector<Vertex> capture_line(const GameBoard& board, Vertex stone, Vertex move) {
  constexpr std::size_t kLongest = 120;
  const Point target = GameGrid::point(stone);
  const Color owner = color_of(board.cell(target));
  GameBoard position = board;
  std::vector<Vertex> line{move};
  position.play(GameGrid::point(move), opponent(owner));
  while (position.cell(target) != Cell::kEmpty && line.size() < kLongest) {
    const Point resistance = plainest_resistance(position, target);
    if (resistance == kPass) {
      break;
    }
    position.play(resistance, owner);
    const Point attack = next_attack(position, target);
    if (attack == kPass || !position.is_legal(attack, opponent(owner))) {
      break;
    }
    position.play(attack, opponent(owner));
    line.insert(line.end(), {GameGrid::vertex(resistance), GameGrid::vertex(attack)});
  }
  return line;
}

Technique shape_of(const GameBoard& board, Vertex stone, Vertex move) {
  const Point target = GameGrid::point(stone);
  const Point point = GameGrid::point(move);
  return is_snapback(board, target, point) ? Technique::kSnapback
         : is_net(board, target, point)    ? Technique::kNet
                                           : Technique::kOther;
}

Technique technique_of(const GameBoard& board, Vertex stone, Vertex move) {
  const Point target = GameGrid::point(stone);
  if (board.liberties(target) == PointSet::of(GameGrid::point(move))) {
    return Technique::kTaking;
  }
  if (const Technique shape = shape_of(board, stone, move); shape != Technique::kOther) {
    return shape;
  }
  return is_ladder(board, target, capture_line(board, stone, move)) ? Technique::kLadder
                                                                    : Technique::kOther;
}

}  // namespace tobi
