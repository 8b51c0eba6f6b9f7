add_library(tobi_ai STATIC
  benchmark.cpp
  capture_reader.cpp
  count/borders.cpp
  count/dead_stones.cpp
  count/life_reader.cpp
  count/playout_tally.cpp
  final_count.cpp
  ownership.cpp
  playout.cpp
  policy/pattern.cpp
  policy/playout_policy.cpp
  policy/priors.cpp
  policy/replies.cpp
  search.cpp
  tactics/ladder.cpp
  tree/objective.cpp
  tree/report.cpp
  tree/search_run.cpp
  tree/selection.cpp
  tree/walker.cpp
  vector_path.cpp
)
target_link_libraries(tobi_ai PUBLIC tobi_rules Threads::Threads)

add_subdirectory(training)
