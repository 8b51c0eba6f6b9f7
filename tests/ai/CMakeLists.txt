tobi_add_tests(ai
  count/counted_games_test.cpp
  count/final_count_test.cpp
  life/liberty_count_test.cpp
  life/proof_test.cpp
  life/solver_test.cpp
  life/standard_shapes_test.cpp
  network/network_test.cpp
  playout/playout_test.cpp
  search/search_test.cpp
  tactics/capture_reader_test.cpp
  tactics/ladder_test.cpp
  tactics/tactics_test.cpp
)
# The trainers are no part of the program, and slow to compile.
if(NOT TOBI_SANITIZED)
  target_sources(ai_tests PRIVATE training/samples_test.cpp training/training_test.cpp)
  target_link_libraries(ai_tests PRIVATE tobi_training)
endif()

add_test(NAME "ai: The plain path has the same checksum" COMMAND ai_tests "*pinned checksum")
set_tests_properties("ai: The plain path has the same checksum"
  PROPERTIES ENVIRONMENT TOBI_VECTOR_PATH=plain)

add_test(NAME "ai: Public games are counted as recorded" COMMAND ai_tests "[counted-games]")
set_tests_properties("ai: Public games are counted as recorded"
  PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped:")
