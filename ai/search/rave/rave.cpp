#include "ai/search/rave/rave.h"

#include "ai/playout/priors.h"
#include "ai/search/rave/parameters.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

// A move gets a node of its own on this visit. Nodes cost more on larger boards.
template <int N>
constexpr int kVisitsToExpand = N <= 9 ? 4 : 8;

// The allowed slots, most visited first. The caller holds the lock.
template <int N>
std::vector<int> ranked_slots(const RaveNode<N>& node) {
  std::vector<int> slots;
  for (int slot = 0; slot < RaveNode<N>::kSlots; ++slot) {
    if (node.allows(slot)) {
      slots.push_back(slot);
    }
  }
  const auto rank = [&](int slot) {
    return std::tuple(node.outcome[slot].count, node.value[slot], node.sqrt_prior[slot], slot);
  };
  std::sort(slots.begin(), slots.end(), [&](int a, int b) { return rank(a) > rank(b); });
  return slots;
}

template <int N>
void extend_variation(RaveNode<N>* node, int longest, Candidate& candidate) {
  while (node != nullptr && std::ssize(candidate.variation) < longest) {
    const std::lock_guard lock(node->lock);
    const auto most = std::max_element(node->visits.begin(), node->visits.end());
    if (*most < kRave.least_visits_in_variation) {
      return;
    }
    const int slot = static_cast<int>(most - node->visits.begin());
    candidate.variation.push_back(Grid<N>::vertex(RaveNode<N>::move_of(slot)));
    candidate.variation_visits.push_back({*most, *most});
    node = node->child[slot];
  }
}

template <int N>
Candidate candidate_at(const RaveNode<N>& root, int slot, const SearchContext<N>& context) {
  const auto& outcome = root.outcome[slot];
  Candidate candidate;
  candidate.move = Grid<N>::vertex(RaveNode<N>::move_of(slot));
  candidate.visits = outcome.count;
  candidate.win_rate = outcome.count > 0 ? std::clamp(outcome.wins, 0.0F, 1.0F) : 0.5;
  // With the largest variance that a win rate can have.
  const double standard_error = 0.5 / std::sqrt(candidate.visits + 1.0);
  candidate.win_rate_lower_bound =
      std::max(0.0, candidate.win_rate - kReportedStandardErrors * standard_error);
  candidate.score_lead = outcome.score;
  const std::vector<float> scores = context.log.recent_scores(RaveNode<N>::move_of(slot));
  candidate.likeliest_lead =
      scores.empty() ? outcome.score : sign(context.request.color) * double{median(scores)};
  candidate.prior = root.sqrt_prior[slot] * root.sqrt_prior[slot];
  candidate.score_stdev = deviation(
      std::ssize(scores) >= kRave.least_scores_in_stdev ? scores : context.log.recent_scores());
  candidate.variation = {candidate.move};
  candidate.variation_visits = {{candidate.visits, candidate.visits}};
  return candidate;
}

}  // namespace

template <int N>
Point Rave<N>::Thread::select(Node& node) {
  const std::lock_guard lock(node.lock);
  const int slot = select_slot(node, tree_.hints_);
  steps_[path_.depth()] = {&node, slot};
  child_ = node.child[slot];
  // Only one thread sees each count. Later multiples try again if the pool was full.
  is_due_ = node.visits[slot] % kVisitsToExpand<N> == 0;
  value_ = node.rave_value[slot];
  return Node::move_of(slot);
}

template <int N>
RaveNode<N>* Rave<N>::Thread::enter_child() {
  const Position<N>& position = path_.position();
  const bool is_over = position.last_move() == kPass && position.own_last_move() == kPass;
  if (is_over || path_.depth() == Path<N>::kDeepest) {
    return nullptr;
  }
  if (child_ != nullptr || !is_due_) {
    return child_;
  }
  Node* fresh = expand(1 - value_);
  const auto [node, slot] = steps_[path_.depth() - 1];
  const std::lock_guard lock(node->lock);
  if (node->child[slot] == nullptr) {
    node->child[slot] = fresh;
  } else {
    tree_.discard(fresh);
  }
  return node->child[slot];
}

// Makes a node for the current position, or returns null if the pool is full.
template <int N>
RaveNode<N>* Rave<N>::Thread::expand(float expected_value) {
  Node* node = tree_.allocate();
  if (node == nullptr) {
    return nullptr;
  }
  const Position<N>& position = path_.position();
  // A move that is asked for by name is searched however silly it looks.
  MoveSet<N> moves =
      path_.filtered(path_.names_moves() ? path_.legal_moves() : sensible_moves(position));
  // A playout cannot judge a cycle. Each has a capture in it, so checking those breaks it.
  (moves.points & position.near_atari()).for_each([&](Point move) {
    if (path_.depth() > 0 && position.captures(move) &&
        path_.repeats(move, Repetition::kPositionalSuperko)) {
      moves.points.reset(move);
    }
  });
  node->sqrt_prior.fill(Node::kForbidden);
  compute_priors(position, moves.points, node->sqrt_prior);
  reset_statistics(*node, expected_value);
  moves.points.for_each(
      [&](Point move) { node->sqrt_prior[move] = std::sqrt(node->sqrt_prior[move]); });
  if (moves.may_pass || moves.points.none()) {
    node->sqrt_prior[Node::kPassSlot] = 0;
  }
  return node;
}

template <int N>
void Rave<N>::Thread::back_up() {
  const auto leaf = path_.leaf();
  playout_.run(path_.position());
  const auto area = areas(path_.board());
  const auto result =
      ScoreEstimate::exactly(context_.scorer.lead(leaf, playout_.moves(), path_.board(), area));
  const float value = tree_.utility_.of(result);
  const std::array samples{Sample{value, result}, Sample{1 - value, result.reversed()}};

  // Going backwards leaves each point credited to whoever played there first.
  rave_weights_ = {};
  const int depth = path_.depth();
  const int length = depth + static_cast<int>(playout_.moves().size());
  const int root_color = index(context_.request.color);
  const float step = kRave.early_move_bonus / static_cast<float>(length);
  const auto credit = [&](int ply, int slot) {
    const int color = (root_color + ply) & 1;
    rave_weights_[color][slot] = 1 + step * static_cast<float>(length - ply);
    rave_weights_[color ^ 1][slot] = 0;
    return color;
  };
  for (int ply = length - 1; ply >= depth; --ply) {
    credit(ply, Node::slot_of(playout_.moves()[ply - depth]));
  }
  for (int ply = depth - 1; ply >= 0; --ply) {
    const auto [node, slot] = steps_[ply];
    const int color = credit(ply, slot);
    rave_weights_[color][Node::kPassSlot] = 0;
    const std::lock_guard lock(node->lock);
    record(*node, slot, samples[color], rave_weights_[color]);
  }
  context_.log.add_ownership(Node::move_of(steps_[0].slot), area);
  context_.log.add_visit(Node::move_of(steps_[0].slot), result.lead, length);
}

template <int N>
RaveNode<N>* Rave<N>::allocate() {
  const std::lock_guard lock(pool_mutex_);
  Node* fresh = pool_.allocate([&](const Node& node) {
    for (Node* child : node.child) {
      if (child != nullptr) {
        pool_.discard(child);
      }
    }
  });
  is_full_.store(fresh == nullptr, std::memory_order_relaxed);
  return fresh;
}

template <int N>
void Rave<N>::discard(Node* subtree) {
  if (subtree != nullptr) {
    const std::lock_guard lock(pool_mutex_);
    pool_.discard(subtree);
  }
}

template <int N>
void Rave<N>::clear() {
  discard(std::exchange(root_, nullptr));
}

template <int N>
void Rave<N>::keep_subtree(Vertex move) {
  if (root_ != nullptr) {
    Node* subtree = std::exchange(root_->child[Node::slot_of(Grid<N>::point(move))], nullptr);
    discard(std::exchange(root_, subtree));
  }
}

template <int N>
void Rave<N>::start(Thread& thread) {
  if (thread.context_.may_repeat) {
    clear();  // Only a new root has such moves.
  }
  utility_ = {};
  hints_ = {.pass_prior = kRave.early_pass_prior};
  prepare_root(thread);
  was_kept_ = visits() > 0;
}

template <int N>
void Rave<N>::prepare_root(Thread& thread) {
  thread.path_.restart();
  if (root_ == nullptr && (root_ = thread.expand(0.5F)) == nullptr) {
    throw std::bad_alloc();
  }
  const SearchContext<N>& context = thread.context_;
  bool has_move = false;
  thread.path_.board().on_board().for_each([&](Point point) {
    float& sqrt_prior = root_->sqrt_prior[point];
    if (!context.playable.test(point)) {
      sqrt_prior = Node::kForbidden;
    } else if (const float least = context.request.least_prior(Grid<N>::vertex(point)); least > 0) {
      sqrt_prior = std::max(sqrt_prior, std::sqrt(least));
    }
    has_move |= root_->allows(point);
  });
  float& pass = root_->sqrt_prior[Node::kPassSlot];
  pass = !has_move                             ? 1
         : context.request.allows(kPassVertex) ? std::max(pass, 0.0F)
                                               : Node::kForbidden;
}

template <int N>
void Rave<N>::adapt(Thread& thread) {
  fit_utility(thread);
  const Game& game = thread.context_.game;
  const std::vector<float> ownership = thread.context_.log.ownership(game.size(), Color::kBlack);
  if (game.consecutive_passes() > 0 || is_nearly_over(ownership) ||
      thread.context_.request.least_prior(kPassVertex) > 0) {
    hints_.pass_prior = kRave.late_pass_prior;
  }
  if (game.rules().counting == Counting::kTerritory) {
    const float cost = kRave.share_of_hidden_cost * utility_.bonus(utility_.dynamic_komi + 1);
    Bitboard<N>::square(game.size()).for_each([&](Point point) {
      const float owner = ownership[Grid<N>::vertex(point).index(game.size())];
      hints_.hidden_cost[point] = std::abs(owner) > kRave.settled_ownership ? cost : 0;
    });
  }
}

template <int N>
void Rave<N>::fit_utility(Thread& thread) {
  const std::vector<float> scores = thread.context_.log.recent_scores();
  const float middle = median(scores);
  std::vector<float> distances;
  float wins = 0;
  float kept_bonus = 0;
  for (const float score : scores) {
    distances.push_back(std::abs(score - middle));
    wins += ScoreEstimate::exactly(score).win;
    kept_bonus += kept_utility_.bonus(score);
  }
  const auto count = static_cast<float>(scores.size());
  utility_ = Utility::around({wins / count, middle}, median(distances), kRave.least_score_weight);
  if (was_kept_ && std::abs(kept_bonus / count) > kRave.largest_drift) {
    clear();
    prepare_root(thread);
  } else if (was_kept_ && kept_utility_.weight > 0) {
    utility_.dynamic_komi = kept_utility_.dynamic_komi;
  }
  kept_utility_ = utility_;
}

template <int N>
void Rave<N>::describe(const SearchContext<N>& context, SearchResult& result) {
  std::vector<Candidate>& found = result.candidates;
  const std::lock_guard lock(root_->lock);
  for (const int slot : ranked_slots(*root_)) {
    if (found.empty() || root_->outcome[slot].count > 0) {
      found.push_back(candidate_at(*root_, slot, context));
      extend_variation(root_->child[slot], context.request.longest_variation, found.back());
    }
  }
}

template <int N>
TopTwo Rave<N>::top_two() {
  const std::lock_guard lock(root_->lock);
  const std::vector<int> slots = ranked_slots(*root_);
  TopTwo top{.leader_visits = root_->visits[slots[0]], .is_forced = slots.size() == 1};
  if (slots.size() > 1) {
    top.runner_up_visits = root_->visits[slots[1]];
    top.leader_has_best_value = root_->value[slots[0]] >= root_->value[slots[1]];
  }
  return top;
}

#define TOBI_INSTANTIATE(N) template class Rave<N>;
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)
#undef TOBI_INSTANTIATE

}  // namespace tobi
