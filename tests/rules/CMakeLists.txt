tobi_add_tests(rules
  board/board_test.cpp
  counting_test.cpp
  game_test.cpp
  handicap_test.cpp
  kata_rules_test.cpp
  life/unconditional_test.cpp
  record/encoding_test.cpp
  record/server_record_test.cpp
  record/sgf_reader_test.cpp
  record/sgf_repair_test.cpp
  record/sgf_replay_test.cpp
  record/sgf_writer_test.cpp
  text_test.cpp
)
# Counts 24 million positions.
set_source_files_properties(board/board_test.cpp PROPERTIES COMPILE_OPTIONS -O2)
