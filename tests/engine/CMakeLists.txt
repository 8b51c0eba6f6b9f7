tobi_add_tests(engine
  analysis/protocol_test.cpp
  analysis/scheduler_test.cpp
  cli/program_test.cpp
  commands/analysis_text_test.cpp
  commands/commands_test.cpp
  commands/game_test.cpp
  commands/gtp_mode_test.cpp
  commands/move_test.cpp
  commands/random_walk_test.cpp
  commands/score_test.cpp
  conversation.cpp
  player/game_clock_test.cpp
  player/move_choice_test.cpp
  player/mover_test.cpp
  score/score_command_test.cpp
  solve/problem_book_test.cpp
  solve/solve_test.cpp
  text/board_diagram_test.cpp
)
add_subdirectory(play)
add_subdirectory(review)
add_dependencies(engine_tests tobi)
target_compile_definitions(engine_tests PRIVATE TOBI_PROGRAM="$<TARGET_FILE:tobi>")
target_link_libraries(engine_tests PRIVATE json)

tobi_add_pytest(test_in_katagos_place.py test_process.py)
