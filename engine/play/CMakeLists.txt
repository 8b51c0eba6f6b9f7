target_sources(tobi_engine PRIVATE
  archive.cpp
  console.cpp
  count_agreement.cpp
  handicap_progression.cpp
  play_command.cpp
  play_flags.cpp
  player_record.cpp
  saved_game.cpp
  terminal_game.cpp
)
