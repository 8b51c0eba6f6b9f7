#pragma once

#include "ai/policy/position.h"
#include "ai/training/records.h"
#include "rules/size_class.h"

namespace tobi {

// Calls `visit(position, point)` before each stone of a strong player, up to the first illegal
// move.
template <typename Visit>
void for_each_strong_move(const Record& record, Visit visit) {
  with_size_class(record.size, [&](auto n) {
    constexpr int kClass = decltype(n)::value;
    std::array<Bitboard<kClass>, 2> stones;
    for (const Move& stone : record.set_up) {
      stones[index(stone.color)].set(Grid<kClass>::point(stone.vertex));
    }
    Position<kClass> position({record.size, stones[0], stones[1]}, record.moves.front().color,
                              PlayoutPolicy::built_in());
    for (const Move& move : record.moves) {
      const Point point = Grid<kClass>::point(move.vertex);
      if (point != kPass && !position.board().is_legal(point, move.color)) {
        return;
      }
      if (point != kPass && record.is_strong[index(move.color)]) {
        visit(std::as_const(position), point);
      }
      position.play(point);
    }
  });
}

}  // namespace tobi
