if(TOBI_SANITIZED)
  # These checks keep bitboards out of registers, and make playouts several times slower again.
  add_compile_options(-O2 -fno-sanitize-address-use-after-scope
                      -fno-sanitize=null,alignment,pointer-overflow,object-size,vptr)
endif()

# Playouts and ladders get the build type's full optimisation.
add_library(tobi_inner_loops OBJECT
  benchmark.cpp
  network/evaluator.cpp
  network/inputs.cpp
  playout/ownership.cpp
  playout/playout.cpp
  playout/priors.cpp
  playout/replies.cpp
  search/rave/selection.cpp
  tactics/ladder.cpp
  tactics/ladder_map.cpp
)

# The rest spends its time in those or in the network, and compiles much faster at -O2.
add_library(tobi_ai STATIC
  count/borders.cpp
  count/dead_stones.cpp
  count/final_count.cpp
  count/life_reader.cpp
  count/passing.cpp
  count/weaknesses.cpp
  cpu/vector_path.cpp
  life/estimator.cpp
  life/eye_space.cpp
  life/fight.cpp
  life/fight_search.cpp
  life/groups.cpp
  life/liberty_count.cpp
  life/local_board.cpp
  life/local_goal.cpp
  life/local_region.cpp
  life/proof_search.cpp
  life/prover.cpp
  life/question_prover.cpp
  life/scopes.cpp
  life/solver.cpp
  life/stake.cpp
  life/survey.cpp
  life/walled_group.cpp
  network/built_in.cpp
  network/network.cpp
  playout/pattern.cpp
  playout/playout_policy.cpp
  prediction.cpp
  rank/rank.cpp
  rank/ranked_move.cpp
  search/puct/node_graph.cpp
  search/puct/puct.cpp
  search/puct/statistics.cpp
  search/puct/thread.cpp
  search/rave/rave.cpp
  search/search.cpp
  search/shared_search.cpp
  search/symmetric_candidates.cpp
  search/utility.cpp
  tactics/capture_reader.cpp
  tactics/technique.cpp
  $<TARGET_OBJECTS:tobi_inner_loops>
)
target_compile_options(tobi_ai PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2>)
target_link_libraries(tobi_ai PUBLIC tobi_rules Threads::Threads)
if(TOBI_SANITIZED AND NOT APPLE)
  # The linker keeps the first copy of an inline function, which must not be an unoptimised test's.
  target_link_options(tobi_ai INTERFACE
    LINKER:--whole-archive,$<TARGET_FILE:tobi_ai>,--no-whole-archive)
endif()

add_subdirectory(network)
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(training)
endif()
