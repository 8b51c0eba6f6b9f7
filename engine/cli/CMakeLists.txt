add_library(tobi_cli STATIC
  archive.cpp
  backup_commands.cpp
  bench_command.cpp
  console.cpp
  history_command.cpp
  learn_command.cpp
  play_command.cpp
  practice_command.cpp
  program.cpp
  record_commands.cpp
  record_loop.cpp
  terminal_game.cpp
  terminal_practice.cpp
  wrapping.cpp
)
target_link_libraries(tobi_cli PUBLIC tobi_flags PRIVATE tobi_line_editor)
