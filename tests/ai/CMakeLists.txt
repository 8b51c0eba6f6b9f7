tobi_add_tests(ai
  capture_reader_test.cpp
  counted_games_test.cpp
  final_count_test.cpp
  ladder_test.cpp
  network_test.cpp
  playout_test.cpp
  samples_test.cpp
  search_test.cpp
  tactics_test.cpp
  training_test.cpp
)
target_link_libraries(ai_tests PRIVATE tobi_training)

add_test(NAME "ai: The plain path has the same checksum" COMMAND ai_tests "*pinned checksum")
set_tests_properties("ai: The plain path has the same checksum"
  PROPERTIES ENVIRONMENT TOBI_VECTOR_PATH=plain)

add_test(NAME "ai: Public games are counted as recorded" COMMAND ai_tests "[counted-games]")
set_tests_properties("ai: Public games are counted as recorded"
  PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped:")
