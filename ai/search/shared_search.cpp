#include "ai/shared_search.h"

#include <variant>

#include "ai/search/puct/puct.h"
#include "ai/search/search_run.h"
#include "rules/board/size_class.h"

namespace tobi {

struct SearchPool::State {
  template <int N>
  using Cache = std::shared_ptr<EvaluationCache<N>>;

  // The cache holds one size class at a time. While it is in use, other classes get a small one.
  template <int N>
  Cache<N> cache_for() {
    constexpr std::size_t kSmallCacheBytes = 256 << 10;
    const std::lock_guard lock(mutex);
    const auto users = std::visit([](const auto& held) { return held.use_count(); }, cache);
    if (users > 0 && std::holds_alternative<Cache<N>>(cache)) {
      return std::get<Cache<N>>(cache);
    }
    if (users > 1) {
      return std::make_shared<EvaluationCache<N>>(kSmallCacheBytes);
    }
    return cache.emplace<Cache<N>>(std::make_shared<EvaluationCache<N>>(cache_bytes));
  }

  std::size_t cache_bytes;
  MemoryBudget trees;
  std::uint64_t seed;
  std::mutex mutex{};
  std::variant<Cache<9>, Cache<13>, Cache<19>, Cache<kMaxBoardSize>> cache{};
};

SearchPool::SearchPool(std::size_t cache_bytes, std::size_t tree_bytes, std::uint64_t seed)
    : state_(new State{cache_bytes, MemoryBudget(NodeGraph::bytes_for_nodes(tree_bytes)), seed}) {}

SearchPool::~SearchPool() = default;

void SearchPool::clear_cache() {
  const std::lock_guard lock(state_->mutex);
  std::visit(
      [](const auto& held) {
        if (held) {
          held->clear();
        }
      },
      state_->cache);
}

class SharedSearch::Run {
 public:
  virtual ~Run() = default;
  virtual bool join(const std::function<bool()>& goes_on) = 0;
  virtual SearchResult result() = 0;
};

template <int N>
class SharedSearch::SizedRun : public SharedSearch::Run {
 public:
  SizedRun(SearchPool::State& pool, Game&& game, SearchRequest&& request)
      : game_(std::move(game)),
        request_(std::move(request)),
        seed_(pool.seed),
        // Only the pool limits it.
        tree_(std::in_place,
              SearchSettings{.memory_mb = std::numeric_limits<int>::max(), .seed = pool.seed},
              pool.cache_for<N>(), &pool.trees),
        run_(tree_, game_, request_, 0) {
    run_.prepare(seed_++);
  }

  bool join(const std::function<bool()>& goes_on) override {
    const Puct<N>& policy = tree_.policy();
    return run_.join(seed_++, [&] { return goes_on() && !policy.is_full(); }) && !policy.is_full();
  }

  SearchResult result() override { return run_.report(); }

 private:
  Game game_;
  SearchRequest request_;
  std::atomic<std::uint64_t> seed_;
  Tree<Puct<N>> tree_;
  SearchRun<Puct, N> run_;
};

SharedSearch::SharedSearch(SearchPool& pool, Game game, SearchRequest request)
    : run_(with_size_class(game.size(), [&](auto n) -> std::unique_ptr<Run> {
        return std::make_unique<SizedRun<n()>>(*pool.state_, std::move(game), std::move(request));
      })) {}

SharedSearch::~SharedSearch() = default;

bool SharedSearch::join(const std::function<bool()>& goes_on) {
  return run_->join(goes_on);
}

SearchResult SharedSearch::result() {
  return run_->result();
}

}  // namespace tobi
