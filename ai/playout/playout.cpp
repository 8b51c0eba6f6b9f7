#include "ai/playout/playout.h"

#include "ai/cpu/vector_path.h"
#include "ai/playout/move_chooser.h"
#include "rules/board/size_class.h"

namespace tobi {

template <int N>
void Playout<N>::run(Position<N>& position) {
  vectorised([&] {
    MoveChooser<N> chooser;
    Random random = random_;
    std::size_t length = 0;
    for (int passes = 0; passes < 2 && length < moves_.size(); ++length) {
      const Point move = chooser.choose(position, random).point;
      position.play(move);
      moves_[length] = static_cast<std::int16_t>(move);
      passes = move == kPass ? passes + 1 : 0;
    }
    random_ = random;
    length_ = length;
  });
}

#define TOBI_INSTANTIATE(N) template void Playout<N>::run(Position<N>&);
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)
#undef TOBI_INSTANTIATE

}  // namespace tobi
