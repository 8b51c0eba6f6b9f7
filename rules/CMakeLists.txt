add_library(tobi_rules STATIC
  board/vertex.cpp
  counting.cpp
  game.cpp
  handicap.cpp
  record/encoding.cpp
  record/sgf_file.cpp
  record/sgf_reader.cpp
  record/sgf_replay.cpp
  record/sgf_scanner.cpp
  record/sgf_tree.cpp
  record/sgf_values.cpp
  record/sgf_writer.cpp
  record/utf8.cpp
  rules.cpp
)
