#pragma once

#include <string>
#include <vector>

#include "rules/game.h"

namespace tobi {

// The rules written the slow and obvious way, to check the fast board against.
class PlainBoard {
 public:
  PlainBoard(int size, const Rules& rules)
      : size_(size), rules_(rules), cells_(static_cast<std::size_t>(size) * size, '.') {}

  char cell(Vertex vertex) const { return cells_[vertex.index(size_)]; }
  int prisoners(Color captor) const { return prisoners_[index(captor)]; }
  std::vector<Vertex> chain(Vertex stone) const { return reach(cells_, stone, cell(stone)); }
  std::vector<Vertex> liberties(Vertex stone) const { return reach(cells_, stone, '.'); }

  bool is_legal(Move move) const {
    if (cell(move.vertex) != '.') {
      return false;
    }
    const std::string next = after(move);
    if (next == cells_ || (next[move.vertex.index(size_)] == '.' && !rules_.allows_suicide)) {
      return false;
    }
    for (std::size_t i = 0; i < history_.size(); ++i) {
      const bool is_opponents_turn = history_[i].second != move.color;
      const bool is_ko = i + 1 == history_.size() && is_opponents_turn;
      const bool is_barred =
          is_ko || rules_.repetition == Repetition::kPositionalSuperko ||
          (rules_.repetition == Repetition::kSituationalSuperko && is_opponents_turn);
      if (is_barred && history_[i].first == next) {
        return false;
      }
    }
    return true;
  }

  void play(Move move) {
    history_.emplace_back(cells_, move.color);
    if (move.vertex.is_pass()) {
      return;
    }
    const std::string next = after(move);
    cells_[move.vertex.index(size_)] = symbol(move.color);
    for (std::size_t i = 0; i < next.size(); ++i) {
      if (cells_[i] != next[i]) {
        ++prisoners_[cells_[i] == 'X' ? 1 : 0];
      }
    }
    cells_ = next;
  }

  static char symbol(Color color) { return color == Color::kBlack ? 'X' : 'O'; }

 private:
  std::vector<Vertex> neighbors(Vertex v) const {
    std::vector<Vertex> result{{v.x - 1, v.y}, {v.x + 1, v.y}, {v.x, v.y - 1}, {v.x, v.y + 1}};
    std::erase_if(result, [&](Vertex neighbor) { return !neighbor.is_on_board(size_); });
    return result;
  }

  // The points in and beside a stone's chain that hold `wanted`.
  std::vector<Vertex> reach(const std::string& cells, Vertex stone, char wanted) const {
    std::vector<Vertex> found{stone};
    std::string seen(cells.size(), '-');
    seen[stone.index(size_)] = '+';
    for (std::size_t next = 0; next < found.size(); ++next) {
      if (cells[found[next].index(size_)] != cells[stone.index(size_)]) {
        continue;
      }
      for (const Vertex neighbor : neighbors(found[next])) {
        if (std::exchange(seen[neighbor.index(size_)], '+') == '-') {
          found.push_back(neighbor);
        }
      }
    }
    std::erase_if(found, [&](Vertex vertex) { return cells[vertex.index(size_)] != wanted; });
    return found;
  }

  void remove_if_breathless(std::string& cells, Vertex stone) const {
    if (reach(cells, stone, '.').empty()) {
      for (const Vertex vertex : reach(cells, stone, cells[stone.index(size_)])) {
        cells[vertex.index(size_)] = '.';
      }
    }
  }

  std::string after(Move move) const {
    std::string cells = cells_;
    cells[move.vertex.index(size_)] = symbol(move.color);
    for (const Vertex neighbor : neighbors(move.vertex)) {
      if (cells[neighbor.index(size_)] == symbol(opponent(move.color))) {
        remove_if_breathless(cells, neighbor);
      }
    }
    remove_if_breathless(cells, move.vertex);
    return cells;
  }

  int size_;
  Rules rules_;
  std::string cells_;
  std::vector<std::pair<std::string, Color>> history_;
  std::array<int, 2> prisoners_{};
};

}  // namespace tobi
