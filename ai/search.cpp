#include "ai/search.h"

#include <algorithm>
#include <chrono>
#include <variant>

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
  return std::all_of(filters.begin(), filters.end(), [&](const MoveFilter& filter) {
    return !filter.applies_to(color, 0) || filter.allows(move);
  });
}

bool is_nearly_over(const std::vector<float>& ownership) {
  const auto in_doubt = std::count_if(ownership.begin(), ownership.end(),
                                      [](float owner) { return std::abs(owner) < 0.7F; });
  return in_doubt <= 3 + std::ssize(ownership) / 10;
}

struct Search::State {
  explicit State(const SearchSettings& chosen) : settings(chosen), random(chosen.seed) {}

  SearchSettings settings;
  Random random;
  std::variant<std::monostate, Tree<9>, Tree<13>, Tree<19>, Tree<kMaxBoardSize>> tree;
};

Search::Search(const SearchSettings& settings) : state_(std::make_unique<State>(settings)) {}
Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

const SearchSettings& Search::settings() const {
  return state_->settings;
}

SearchResult Search::run(const Game& game, const SearchRequest& request) {
  return with_size_class(game.size(), [&](auto n) {
    using SizedTree = Tree<decltype(n)::value>;
    if (!std::holds_alternative<SizedTree>(state_->tree)) {
      state_->tree.emplace<SizedTree>(static_cast<std::size_t>(settings().memory_mb) << 20,
                                      settings().uses_network ? &Network::built_in() : nullptr);
    }
    return run_search(std::get<SizedTree>(state_->tree), game, request, settings().threads,
                      state_->random);
  });
}

}  // namespace tobi
