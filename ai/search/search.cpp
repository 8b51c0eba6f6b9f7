#include "ai/search.h"

#include <algorithm>
#include <chrono>
#include <variant>

#include "ai/search/puct/puct.h"
#include "ai/search/rave/rave.h"
#include "ai/search/search_run.h"
#include "rules/board/size_class.h"

namespace tobi {

double steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

bool MoveFilter::allows(Vertex move) const {
  const bool is_listed = std::find(vertices.begin(), vertices.end(), move) != vertices.end();
  return is_listed == (kind == Kind::kAllow);
}

bool SearchRequest::allows(Vertex move) const {
  return (may_pass || !move.is_pass()) &&
         std::all_of(filters.begin(), filters.end(), [&](const MoveFilter& filter) {
           return !filter.applies_to(color, 0) || filter.allows(move);
         });
}

float SearchRequest::least_prior(Vertex move) const {
  constexpr float kForThePass = 0.15F;
  constexpr float kForAllOthers = 0.3F;
  if (std::find(required.begin(), required.end(), move) == required.end()) {
    return 0;
  }
  return move.is_pass() ? kForThePass : kForAllOthers / static_cast<float>(required.size());
}

bool may_play(const Game& game, Move move) {
  // The opponent gets this many chances to give way.
  constexpr int kMostFruitlessRounds = 3;
  return move.vertex.is_pass() ||
         (game.check(move) == Legality::kLegal &&
          game.board().is_legal(GameGrid::point(move.vertex), move.color) &&
          game.fruitless_repetitions(move) < kMostFruitlessRounds);
}

bool is_nearly_over(const std::vector<float>& ownership) {
  const auto in_doubt = std::count_if(ownership.begin(), ownership.end(),
                                      [](float owner) { return std::abs(owner) < 0.7F; });
  return in_doubt <= 3 + std::ssize(ownership) / 10;
}

struct Search::State {
  explicit State(const SearchSettings& chosen)
      : settings(chosen), granted(chosen), random(chosen.seed) {}

  template <template <int> typename Policy, int N>
  SearchResult run(const Game& game, const SearchRequest& request, double start) {
    if (!std::holds_alternative<TreePointer<Policy, N>>(tree)) {
      tree = {};  // There are never two.
      tree = std::make_unique<Tree<Policy<N>>>(std::in_place, granted);
    }
    return std::make_unique<SearchRun<Policy, N>>(*std::get<TreePointer<Policy, N>>(tree), game,
                                                  request, start)
        ->run(granted.threads, random);
  }

  // Drops the tree, and returns whether there is less to try with.
  bool ask_for_less() {
    tree = {};
    const SearchSettings before = granted;
    granted.memory_mb = std::max(1, granted.memory_mb / 4);
    granted.threads = std::max(1, granted.threads / 2);
    return granted != before;
  }

  template <template <int> typename Policy, int N>
  using TreePointer = std::unique_ptr<Tree<Policy<N>>>;
  template <int... N>
  using AnyTree = std::variant<std::monostate, TreePointer<Puct, N>..., TreePointer<Rave, N>...>;

  SearchSettings settings;
  SearchSettings granted;  // Less, once the system has run out of memory.
  Random random;
  AnyTree<9, 13, 19, kMaxBoardSize> tree;
};

Search::Search(const SearchSettings& settings) : state_(std::make_unique<State>(settings)) {}
Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

const SearchSettings& Search::settings() const {
  return state_->settings;
}

SearchResult Search::run(const Game& game, const SearchRequest& request) {
  const double start = request.limits.clock();
  while (true) {
    try {
      return with_size_class(request.fight != nullptr ? kMaxBoardSize : game.size(), [&](auto n) {
        return settings().uses_network ? state_->run<Puct, n()>(game, request, start)
                                       : state_->run<Rave, n()>(game, request, start);
      });
    } catch (const std::bad_alloc&) {
      if (!state_->ask_for_less()) {
        throw;
      }
    }
  }
}

}  // namespace tobi
