add_library(tobi_commands STATIC
  analysis.cpp
  analysis_options.cpp
  analysis_text.cpp
  chat.cpp
  clock.cpp
  current_game.cpp
  game.cpp
  go_arguments.cpp
  gogui.cpp
  gtp_command.cpp
  kata_parameters.cpp
  life.cpp
  move.cpp
  program.cpp
  query.cpp
  reading.cpp
  record.cpp
  rules.cpp
  score.cpp
  session.cpp
  set_up.cpp
)
target_link_libraries(tobi_commands PUBLIC tobi_flags tobi_gtp)
