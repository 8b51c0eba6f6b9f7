# Linked statically where it can be, so that the program needs no Boost to run.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost CONFIG QUIET COMPONENTS program_options)
if(NOT TARGET Boost::program_options)
  set(Boost_USE_STATIC_LIBS OFF)
  find_package(Boost CONFIG REQUIRED COMPONENTS program_options)
endif()
find_package(nlohmann_json 3.9 REQUIRED)
find_package(Iconv REQUIRED)

add_library(tobi_engine STATIC
  analysis_text.cpp
  bench.cpp
  board_diagram.cpp
  command_line.cpp
  commands/analysis.cpp
  commands/analysis_options.cpp
  commands/clock.cpp
  commands/commands.cpp
  commands/game.cpp
  commands/go_arguments.cpp
  commands/gogui.cpp
  commands/move.cpp
  commands/program.cpp
  commands/query.cpp
  commands/reading.cpp
  commands/record.cpp
  commands/rules.cpp
  commands/score.cpp
  commands/set_up.cpp
  commands/thinking.cpp
  current_game.cpp
  file_text.cpp
  flags.cpp
  game_clock.cpp
  gogui_graphics.cpp
  gtp_mode.cpp
  kata_rules.cpp
  move_choice.cpp
  move_limits.cpp
  passing.cpp
  play/archive.cpp
  play/console.cpp
  play/counting_talk.cpp
  play/ladder.cpp
  play/play_command.cpp
  play/play_flags.cpp
  play/player_record.cpp
  play/saved_game.cpp
  play/terminal_game.cpp
  player.cpp
  ranked_player.cpp
  record_overrides.cpp
  resigning.cpp
  review/reasons.cpp
  review/review.cpp
  review/review_command.cpp
  review/review_html.cpp
  review/review_text.cpp
  review/reviewed_game.cpp
  review/svg.cpp
  save_file.cpp
  score_command.cpp
  score_json.cpp
  score_sheet.cpp
  scored_record.cpp
  settings.cpp
  system.cpp
  text.cpp
  values.cpp
)
target_link_libraries(tobi_engine
  PUBLIC tobi_ai tobi_gtp tobi_rules
  PRIVATE Boost::program_options Iconv::Iconv nlohmann_json::nlohmann_json
)
target_compile_definitions(tobi_engine PUBLIC TOBI_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and this compiles faster.
target_compile_options(tobi_engine PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(tobi main.cpp)
target_link_libraries(tobi PRIVATE tobi_engine)
install(TARGETS tobi)
