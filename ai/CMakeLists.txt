# In a batch, `vectorised` would inline across files, which changes speed and slows the compiler.
set(CMAKE_UNITY_BUILD OFF)

add_library(tobi_ai STATIC
  benchmark.cpp
  capture_reader.cpp
  count/borders.cpp
  count/dead_stones.cpp
  count/life_reader.cpp
  count/playout_tally.cpp
  final_count.cpp
  network/built_in.cpp
  network/evaluator.cpp
  network/inputs.cpp
  network/network.cpp
  network/opinion.cpp
  ownership.cpp
  playout.cpp
  policy/pattern.cpp
  policy/playout_policy.cpp
  policy/priors.cpp
  policy/replies.cpp
  rank.cpp
  ranked_move.cpp
  search.cpp
  tactics/ladder.cpp
  tactics/ladder_map.cpp
  tree/guidance.cpp
  tree/objective.cpp
  tree/report.cpp
  tree/search_run.cpp
  tree/selection.cpp
  tree/walker.cpp
  vector_path.cpp
)
target_link_libraries(tobi_ai PUBLIC tobi_rules Threads::Threads)

set(TOBI_WEIGHTS ${CMAKE_CURRENT_SOURCE_DIR}/network/weights.bin CACHE FILEPATH "The network to compile in")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${TOBI_WEIGHTS})
file(READ ${TOBI_WEIGHTS} weights HEX)
string(REGEX REPLACE ".." "0x\\0," weights "${weights}")
file(GENERATE OUTPUT network_weights.inc CONTENT "${weights}\n")
set_property(SOURCE network/built_in.cpp PROPERTY INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})

add_subdirectory(training)
