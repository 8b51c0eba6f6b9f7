# In a batch, `vectorised` would inline across files, which changes speed and slows the compiler.
set(CMAKE_UNITY_BUILD OFF)

if(TOBI_SANITIZED)
  # These checks keep bitboards out of registers, and make playouts several times slower again.
  add_compile_options(-O2 -fno-sanitize-address-use-after-scope
                      -fno-sanitize=null,alignment,pointer-overflow,object-size,vptr)
  add_compile_definitions(TOBI_SANITIZED)
  # The network's loops would be 27 times slower, so only the fuzzers' build checks them.
  if(NOT TOBI_FUZZERS)
    set_property(SOURCE network/evaluator.cpp
      PROPERTY COMPILE_OPTIONS -O3 -fno-sanitize=all -UTOBI_SANITIZED -U_GLIBCXX_ASSERTIONS)
  endif()
endif()

add_library(tobi_ai STATIC
  benchmark.cpp
  capture_reader.cpp
  count/borders.cpp
  count/dead_stones.cpp
  count/life_reader.cpp
  count/playout_tally.cpp
  cpu/vector_path.cpp
  final_count.cpp
  network/built_in.cpp
  network/evaluator.cpp
  network/inputs.cpp
  network/network.cpp
  network/opinion.cpp
  playout/ownership.cpp
  playout/pattern.cpp
  playout/playout.cpp
  playout/playout_policy.cpp
  playout/priors.cpp
  playout/replies.cpp
  rank.cpp
  rank/ranked_move.cpp
  search.cpp
  search/guidance.cpp
  search/objective.cpp
  search/report.cpp
  search/search_run.cpp
  search/selection.cpp
  search/walker.cpp
  tactics/ladder.cpp
  tactics/ladder_map.cpp
)
target_link_libraries(tobi_ai PUBLIC tobi_rules Threads::Threads)
if(TOBI_SANITIZED)
  # The linker keeps the first copy of an inline function, which must not be an unoptimised test's.
  target_link_options(tobi_ai INTERFACE
    LINKER:--whole-archive,$<TARGET_FILE:tobi_ai>,--no-whole-archive)
endif()

set(TOBI_WEIGHTS ${CMAKE_CURRENT_SOURCE_DIR}/network/weights.bin CACHE FILEPATH "The network to compile in")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${TOBI_WEIGHTS})
file(READ ${TOBI_WEIGHTS} weights HEX)
string(REGEX REPLACE ".." "0x\\0," weights "${weights}")
file(GENERATE OUTPUT network_weights.inc CONTENT "${weights}\n")
set_property(SOURCE network/built_in.cpp PROPERTY INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})

add_subdirectory(training)
