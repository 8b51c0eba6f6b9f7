#pragma once

#include "ai/playout/position.h"
#include "ai/training/records.h"
#include "rules/board/size_class.h"

namespace tobi {

// Calls `visit(position, number)` before each move, and once more at the end. It stops early at an
// illegal move, or when `visit` returns false.
template <typename Visit>
void replay(const Record& record, const PlayoutPolicy& policy, Visit visit) {
  with_size_class(record.size, [&](auto n) {
    constexpr int kClass = decltype(n)::value;
    std::array<Bitboard<kClass>, 2> stones;
    for (const Move& stone : record.set_up) {
      stones[index(stone.color)].set(Grid<kClass>::point(stone.vertex));
    }
    Position<kClass> position({record.size, stones[0], stones[1]}, record.moves.front().color,
                              policy);
    for (std::size_t number = 0;
         visit(std::as_const(position), number) && number < record.moves.size(); ++number) {
      const Point point = Grid<kClass>::point(record.moves[number].vertex);
      if (point != kPass && !position.board().is_legal(point, position.to_move())) {
        return;
      }
      position.play(point);
    }
  });
}

// Calls `visit(position, point)` before each stone of a strong player.
template <typename Visit>
void for_each_strong_move(const Record& record, Visit visit) {
  replay(record, PlayoutPolicy::built_in(),
         [&]<int N>(const Position<N>& position, std::size_t number) {
           if (number < record.moves.size()) {
             const Move move = record.moves[number];
             if (!move.vertex.is_pass() && record.is_strong[index(move.color)]) {
               visit(position, Grid<N>::point(move.vertex));
             }
           }
           return true;
         });
}

}  // namespace tobi
