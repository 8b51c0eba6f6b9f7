tobi_add_tests(rules
  board_test.cpp
  counting_test.cpp
  game_test.cpp
  handicap_test.cpp
  sgf_encoding_test.cpp
  sgf_reader_test.cpp
  sgf_replay_test.cpp
  sgf_writer_test.cpp
  unconditional_test.cpp
)
# Counts 24 million positions.
set_source_files_properties(board_test.cpp PROPERTIES COMPILE_OPTIONS -O2)
