#include "ai/playout/ownership.h"

#include "ai/playout/playout.h"
#include "rules/board/area.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

template <int N>
std::vector<PlayoutEnd> play_out_in_class(const GameBoard& board, Color first, int playouts,
                                          std::uint64_t seed) {
  const Position<N> start(Board<N>(board), first, PlayoutPolicy::built_in());
  Playout<N> playout(seed);
  std::vector<PlayoutEnd> ends(playouts);
  for (PlayoutEnd& end : ends) {
    Position<N> position = start;
    playout.run(position);
    const auto area = areas(position.board());
    for (const Color color : {Color::kBlack, Color::kWhite}) {
      end.area[index(color)] = convert<kMaxBoardSize>(area[index(color)]);
      end.stones[index(color)] = convert<kMaxBoardSize>(position.board().stones(color));
    }
  }
  return ends;
}

}  // namespace

std::vector<PlayoutEnd> play_out(const GameBoard& board, Color first, int playouts,
                                 std::uint64_t seed) {
  return with_size_class(
      board.size(), [&](auto n) { return play_out_in_class<n()>(board, first, playouts, seed); });
}

}  // namespace tobi
