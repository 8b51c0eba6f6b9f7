tobi_add_tests(rules
  handicap_test.cpp
  sgf_encoding_test.cpp
  sgf_reader_test.cpp
  sgf_replay_test.cpp
  sgf_writer_test.cpp
)
