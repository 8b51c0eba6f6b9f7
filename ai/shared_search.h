#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "ai/search.h"

namespace tobi {

// What the searches of many positions have in common: one cache of the network's evaluations, and
// the memory for their trees. Safe to use from several threads.
class SearchPool {
 public:
  // Each search also takes about a megabyte of its own.
  SearchPool(std::size_t cache_bytes, std::size_t tree_bytes, std::uint64_t seed);
  ~SearchPool();

  void clear_cache();

 private:
  friend class SharedSearch;
  struct State;
  std::unique_ptr<State> state_;
};

// The guided search of one position. It has no threads of its own: any number may join it and leave
// again. After std::bad_alloc from any function, it can only be destroyed.
class SharedSearch {
 public:
  // Of the request's limits only the playouts count. `pool` must outlive it.
  SharedSearch(SearchPool& pool, Game game, SearchRequest request);
  ~SharedSearch();

  // Makes visits, and asks after each whether to go on. Returns false once no playouts are left or
  // the tree is full.
  bool join(const std::function<bool()>& goes_on);
  // Others may be searching meanwhile.
  SearchResult result();

 private:
  class Run;
  template <int N>
  class SizedRun;
  std::unique_ptr<Run> run_;
};

}  // namespace tobi
