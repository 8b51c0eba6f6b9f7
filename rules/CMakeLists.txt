add_library(tobi_rules STATIC
  counting.cpp
  game.cpp
  handicap.cpp
  rules.cpp
  sgf_encoding.cpp
  sgf_file.cpp
  sgf_reader.cpp
  sgf_replay.cpp
  sgf_scanner.cpp
  sgf_tree.cpp
  sgf_values.cpp
  sgf_writer.cpp
  utf8.cpp
  vertex.cpp
)
