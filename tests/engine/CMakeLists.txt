tobi_add_tests(engine
  analysis/protocol_test.cpp
  analysis/scheduler_test.cpp
  cli/advice_test.cpp
  cli/archive_test.cpp
  cli/backup_test.cpp
  cli/console_test.cpp
  cli/history_test.cpp
  cli/play_test.cpp
  cli/practice_test.cpp
  cli/program_test.cpp
  cli/score_test.cpp
  cli/solve_test.cpp
  commands/analysis_text_test.cpp
  commands/commands_test.cpp
  commands/game_test.cpp
  commands/gtp_command_test.cpp
  commands/move_test.cpp
  commands/random_walk_test.cpp
  commands/score_test.cpp
  conversation.cpp
  core/course/course_test.cpp
  core/match/match_test.cpp
  core/match/terms_test.cpp
  core/player/game_clock_test.cpp
  core/player/mirror_go_test.cpp
  core/player/move_choice_test.cpp
  core/player/player_test.cpp
  core/practice/attempt_test.cpp
  core/practice/notebook_test.cpp
  core/problem/problem_book_test.cpp
  core/review/ending_test.cpp
  core/review/habits_test.cpp
  core/review/lessons_test.cpp
  core/review/reasons_test.cpp
  core/review/review_test.cpp
  core/review/skill_test.cpp
  core/review/viewer_data_test.cpp
  core/score/agreed_count_test.cpp
  core/study/study_test.cpp
  core/text/board_diagram_test.cpp
)
add_dependencies(engine_tests tobi)
target_compile_definitions(engine_tests PRIVATE TOBI_PROGRAM="$<TARGET_FILE:tobi>"
                                                TOBI_VERSION="${PROJECT_VERSION}")

tobi_add_pytest(test_in_katagos_place.py test_process.py)
