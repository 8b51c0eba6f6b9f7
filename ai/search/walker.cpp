#include "ai/search/walker.h"

#include "ai/network/opinion.h"
#include "ai/playout/priors.h"
#include "ai/search/guidance.h"
#include "ai/tactics/ladder_map.h"
#include "ai/tactics/liberties.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

// A move gets a node of its own on this visit. Nodes cost more on larger boards.
template <int N>
constexpr int kVisitsToExpand = N <= 9 ? 4 : 8;
// With a network, the first visit only evaluates it.
constexpr int kGuidedVisitsToExpand = 2;

// The first move of a simulation counts this much more for RAVE than the last.
constexpr float kEarlyMoveBonus = 1;

template <int N>
void apply(const MoveFilter& filter, const Position<N>& position, Bitboard<N>& moves,
           bool& may_pass) {
  Bitboard<N> listed;
  for (const Vertex vertex : filter.vertices) {
    if (vertex.is_on_board(position.board().size())) {
      listed.set(Grid<N>::point(vertex));
    }
  }
  moves = filter.kind == MoveFilter::Kind::kAllow ? moves & listed : moves - listed;
  may_pass &= filter.allows(kPassVertex);
}

template <int N>
Bitboard<N> legal_moves(const Position<N>& position) {
  Bitboard<N> moves;
  position.board().empty().for_each([&](Point point) {
    if (position.board().is_legal(point, position.to_move())) {
      moves.set(point);
    }
  });
  return moves;
}

// Running in a ladder only loses more stones, unless it is a ko threat.
template <int N>
Bitboard<N> futile_escapes(const Position<N>& position) {
  const Board<N>& board = position.board();
  Bitboard<N> moves;
  if (board.ko_point(position.to_move()) == kNoPoint) {
    map_ladders(board, position.to_move()).escapes.for_each([&](Point move) {
      // With one liberty it is a sacrifice, not a run.
      if (!position.captures(move) &&
          liberties_after(board, move, position.to_move()).count() == 2) {
        moves.set(move);
      }
    });
  }
  return moves;
}

Sample seen_by(Color color, const Sample& for_black) {
  return color == Color::kBlack ? for_black : for_black.reversed();
}

}  // namespace

template <int N>
Walker<N>::Walker(SearchContext<N>& context, std::uint64_t seed)
    : context_(context),
      position_(context.root_position),
      playout_(seed),
      root_moves_(recent_moves<N>(context.game, context.root_position.to_move())) {
  if (const Network* network = context.tree.network()) {
    advisor_.emplace(*network, context.tree.cache(), ~seed);
  }
  const int moves = static_cast<int>(context.game.moves().size());
  for (int number = std::max(0, moves - kRememberedMoves); number < moves; ++number) {
    hashes_.push_back(context.game.hash_before(number));
  }
  hashes_.reserve(kRememberedMoves + kDeepest);
  path_.reserve(kDeepest);
}

template <int N>
void Walker<N>::prepare_root() {
  Tree<N>& tree = context_.tree;
  return_to_root();
  if (tree.root() == nullptr) {
    tree.set_root(expand(0.5F));
  }
  if (tree.root() == nullptr) {
    throw std::bad_alloc();
  }
  Node<N>& root = *tree.root();
  const Bitboard<N> futile = advisor_ && !names_moves() ? futile_escapes(position_) : Bitboard<N>{};
  bool has_move = false;
  position_.board().on_board().for_each([&](Point point) {
    if (futile.test(point) ||
        !context_.game.is_legal_everywhere({position_.to_move(), Grid<N>::vertex(point)})) {
      root.prior_root[point] = Node<N>::kForbidden;
    }
    has_move |= root.allows(point);
  });
  if (!has_move) {
    root.prior_root[Node<N>::kPassSlot] = 1;
  }
}

template <int N>
void Walker<N>::simulate() {
  descend();
  const auto start = leaf();
  const Sample expected = advisor_ ? context_.objective.sample(forecast()) : Sample{};
  playout_.run(position_);
  const auto area = areas(position_.board());
  const Sample played = context_.objective.sample(
      context_.scorer.score(start, playout_.moves(), position_.board(), area));
  const Sample sample = advisor_ ? played.mixed_with(expected, kNetworkShare) : played;
  if (advisor_) {
    back_up(sample);
  } else {
    back_up_with_rave(sample);
  }
  context_.log.add(path_.front().slot, sample.score, path_.size() + playout_.moves().size(), area);
}

template <int N>
Forecast Walker<N>::forecast_root() {
  return_to_root();
  return forecast();
}

template <int N>
typename PlayoutScorer<N>::Leaf Walker<N>::leaf() const {
  typename PlayoutScorer<N>::Leaf result{position_.board().empty(), position_.to_move(), 0};
  int mover_sign = sign(context_.root_position.to_move());
  for (const Step& step : path_) {
    result.extra_black_moves += step.slot == Node<N>::kPassSlot ? 0 : mover_sign;
    mover_sign = -mover_sign;
  }
  return result;
}

template <int N>
const Advice<N>& Walker<N>::advice() {
  return advisor_->advise(position_.board(), position_.to_move(), recent_moves_);
}

template <int N>
Forecast Walker<N>::forecast() {
  const Advice<N>& found = advice();
  return {context_.scorer.score(leaf(), found.area_lead, found.doubt),
          forecast_spread(found.doubt)};
}

template <int N>
void Walker<N>::return_to_root() {
  hashes_.resize(hashes_.size() - path_.size());
  path_.clear();
  position_ = context_.root_position;
  recent_moves_ = root_moves_;
}

template <int N>
void Walker<N>::descend() {
  return_to_root();
  for (Node<N>* node = context_.tree.root(); node != nullptr;) {
    std::unique_lock lock(node->lock);
    const int slot =
        advisor_ ? select_guided(*node, context_.hints.pass_prior) : select(*node, context_.hints);
    Node<N>* child = node->child[slot];
    // Only one thread sees each count. Later multiples try again if the pool was full.
    const bool is_due =
        node->visits[slot] % (advisor_ ? kGuidedVisitsToExpand : kVisitsToExpand<N>) == 0;
    const float value = node->rave_value[slot];
    lock.unlock();

    path_.push_back({node, slot});
    hashes_.push_back(position_.board().hash());
    position_.play(Node<N>::move_of(slot));
    recent_moves_ = followed_by(recent_moves_, Node<N>::move_of(slot));
    const bool is_over = position_.last_move() == kPass && position_.own_last_move() == kPass;
    if (is_over || path_.size() == kDeepest) {
      return;
    }
    if (child == nullptr && is_due) {
      Node<N>* fresh = expand(1 - value);
      lock.lock();
      if (node->child[slot] == nullptr) {
        node->child[slot] = std::exchange(fresh, nullptr);
      }
      child = node->child[slot];
      lock.unlock();
      if (fresh != nullptr) {
        context_.tree.pool().discard(fresh);
      }
    }
    node = child;
  }
}

// Makes a node for the current position, or returns null if the pool is full.
template <int N>
Node<N>* Walker<N>::expand(float expected_value) {
  Node<N>* node = context_.tree.pool().allocate();
  if (node == nullptr) {
    return nullptr;
  }
  bool may_pass = true;
  const Bitboard<N> moves = moves_to_search(may_pass);
  node->prior_root.fill(Node<N>::kForbidden);
  if (advisor_) {
    compute_priors(advice(), position_.board(), moves, node->prior_root);
    reset_statistics(*node,
                     seen_by(position_.to_move(), context_.objective.sample(forecast())).value);
  } else {
    compute_priors(position_, moves, node->prior_root);
    reset_statistics(*node, expected_value);
  }
  moves.for_each([&](Point move) { node->prior_root[move] = std::sqrt(node->prior_root[move]); });
  if (may_pass || moves.none()) {
    node->prior_root[Node<N>::kPassSlot] = 0;
  }
  return node;
}

template <int N>
bool Walker<N>::applies(const MoveFilter& filter) const {
  return filter.applies_to(position_.to_move(), static_cast<int>(path_.size()));
}

// A move that is asked for by name is searched however silly it looks.
template <int N>
bool Walker<N>::names_moves() const {
  return std::any_of(context_.filters.begin(), context_.filters.end(),
                     [&](const MoveFilter& filter) {
                       return applies(filter) && filter.kind == MoveFilter::Kind::kAllow;
                     });
}

template <int N>
Bitboard<N> Walker<N>::moves_to_search(bool& may_pass) const {
  Bitboard<N> moves = names_moves() ? legal_moves(position_) : sensible_moves(position_);
  for (const MoveFilter& filter : context_.filters) {
    if (applies(filter)) {
      apply(filter, position_, moves, may_pass);
    }
  }
  // Every cycle has a capture in it, so checking those is enough to break it.
  (moves & position_.near_atari()).for_each([&](Point move) {
    if (position_.captures(move) && repeats_a_position(move)) {
      moves.reset(move);
    }
  });
  return moves;
}

template <int N>
bool Walker<N>::repeats_a_position(Point move) const {
  const std::uint64_t hash = position_.board().hash_after(move, position_.to_move());
  return std::find(hashes_.begin(), hashes_.end(), hash) != hashes_.end();
}

template <int N>
void Walker<N>::back_up(const Sample& for_black) {
  Color mover = context_.root_position.to_move();
  for (const auto [node, slot] : path_) {
    const std::lock_guard lock(node->lock);
    record_visit(*node, slot, seen_by(mover, for_black), 1);
    mover = opponent(mover);
  }
}

template <int N>
void Walker<N>::back_up_with_rave(const Sample& for_black) {
  // Going backwards leaves each point credited to whoever played there first.
  rave_weights_ = {};
  const int depth = static_cast<int>(path_.size());
  const int length = depth + static_cast<int>(playout_.moves().size());
  const int root_color = index(context_.root_position.to_move());
  const float step = kEarlyMoveBonus / static_cast<float>(length);
  const auto credit = [&](int ply, int slot) {
    const int color = (root_color + ply) & 1;
    rave_weights_[color][slot] = 1 + step * static_cast<float>(length - ply);
    rave_weights_[color ^ 1][slot] = 0;
    return color;
  };
  for (int ply = length - 1; ply >= depth; --ply) {
    credit(ply, Node<N>::slot_of(playout_.moves()[ply - depth]));
  }
  for (int ply = depth - 1; ply >= 0; --ply) {
    const auto [node, slot] = path_[ply];
    const int color = credit(ply, slot);
    rave_weights_[color][Node<N>::kPassSlot] = 0;
    const std::lock_guard lock(node->lock);
    record(*node, slot, seen_by(static_cast<Color>(color), for_black), rave_weights_[color]);
  }
}

#define TOBI_INSTANTIATE(N) template class Walker<N>;
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)

}  // namespace tobi
