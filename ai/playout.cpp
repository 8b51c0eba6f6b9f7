#include "ai/playout.h"

#include "ai/vector_path.h"
#include "rules/size_class.h"

namespace tobi {
namespace {

// Running totals of a weight over the eight points round a move.
template <int N>
class Neighborhood {
 public:
  template <typename WeightOf>
  Neighborhood(Point center, WeightOf weight_of) : center_(center) {
    if (center >= 0) {
      std::uint32_t sum = 0;
      for (int direction = 0; direction < 8; ++direction) {
        sum += weight_of(center + kAround<N>[direction]);
        sums_[direction] = sum;
      }
    }
  }

  std::uint32_t total() const { return sums_.back(); }

  Point draw(std::uint32_t ticket) const {
    int direction = 0;
    for (const std::uint32_t sum : sums_) {
      direction += sum <= ticket ? 1 : 0;
    }
    return center_ + kAround<N>[direction];
  }

 private:
  Point center_;
  std::array<std::uint32_t, 8> sums_{};
};

// A false-looking eye is real when one chain holds all its sides.
template <int N>
bool is_eye_of_one_chain(const Position<N>& position, Point point) {
  const Pattern pattern = position.patterns()[point];
  const Color mover = position.to_move();
  if ((sides_with(pattern, Cell::kEmpty) | sides_with(pattern, stone_of(opponent(mover)))) != 0) {
    return false;
  }
  int chains = 0;
  for_each_chain_beside(position.board(), point, mover, Board<N>::kManyLiberties,
                        [&](Point) { ++chains; });
  return chains == 1;
}

}  // namespace

template <int N>
void Playout<N>::run(Position<N>& position) {
  vectorised([&] {
    put_off_ = {};
    std::size_t length = 0;
    for (int passes = 0; passes < 2 && length < moves_.size(); ++length) {
      const Point ko = position.board().ko_point(position.to_move());
      const Point move = choose(position);
      position.play(move);
      if (ko != kNoPoint) {
        position.show(ko);
      }
      moves_[length] = static_cast<std::int16_t>(move);
      passes = move == kPass ? passes + 1 : 0;
    }
    length_ = length;
  });
}

template <int N>
Point Playout<N>::choose(Position<N>& position) {
  position.find_replies(replies_);
  while (true) {
    const Point point = draw(position);
    if (point == kPass) {
      return last_resort(position);
    }
    if (keeps(position, point)) {
      return point;
    }
    position.hide(point);
    replies_.remove(point);
    put_off_[index(position.to_move())].set(point);
  }
}

template <int N>
Point Playout<N>::draw(const Position<N>& position) {
  const PlayoutPolicy& policy = position.policy();
  const PointSampler<N>& sampler = position.sampler();
  const Color mover = position.to_move();
  const Neighborhood<N> beside_last(
      position.last_move(), [&](Point point) { return sampler.beside_last_move(point, mover); });
  const Neighborhood<N> beside_own(position.own_last_move(), [&](Point point) {
    return policy.beside_own_move(sampler.anywhere(point, mover));
  });
  std::uint32_t total = beside_last.total() + sampler.total(mover) + beside_own.total();
  for (const Reply& reply : replies_) {
    total += policy.reply_weight(reply.kind);
  }

  std::uint32_t ticket = random_.below(total);
  if (ticket < beside_last.total()) {
    return beside_last.draw(ticket);
  }
  ticket -= beside_last.total();
  if (ticket < sampler.total(mover)) {
    return sampler.draw(ticket, mover);
  }
  ticket -= sampler.total(mover);
  if (ticket < beside_own.total()) {
    return beside_own.draw(ticket);
  }
  ticket -= beside_own.total();
  for (const Reply& reply : replies_) {
    if (ticket < policy.reply_weight(reply.kind)) {
      return reply.point;
    }
    ticket -= policy.reply_weight(reply.kind);
  }
  return kPass;
}

template <int N>
bool Playout<N>::keeps(const Position<N>& position, Point point) {
  const Pattern pattern = position.patterns()[point];
  if (sides_with(pattern, Cell::kEmpty) == 0 &&
      (!position.board().is_legal(point, position.to_move()) ||
       is_eye_of_one_chain(position, point))) {
    return false;
  }
  const SelfAtari kind = position.self_atari(point);
  return kind == SelfAtari::kNone || (kind != SelfAtari::kBlunder &&
                                      random_.fraction() < position.policy().chance_to_keep(kind));
}

// Before passing, a move that was put off may have become sound, or be the sacrifice that kills.
template <int N>
Point Playout<N>::last_resort(const Position<N>& position) {
  const Color mover = position.to_move();
  Bitboard<N>& put_off = put_off_[index(mover)];
  put_off &= position.board().empty();
  Point chosen = kPass;
  std::uint32_t choices = 0;
  put_off.for_each([&](Point point) {
    if (!position.board().is_legal(point, mover) || is_eye_of_one_chain(position, point) ||
        spoils_own_eye(seen_by(position.patterns()[point], mover))) {
      return;
    }
    const SelfAtari kind = position.self_atari(point);
    if (kind != SelfAtari::kBlunder && kind != SelfAtari::kTwoStones &&
        random_.below(++choices) == 0) {
      chosen = point;
    }
  });
  return chosen;
}

#define TOBI_INSTANTIATE(N) template void Playout<N>::run(Position<N>&);
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)

}  // namespace tobi
