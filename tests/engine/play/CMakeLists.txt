target_sources(engine_tests PRIVATE
  advice_test.cpp
  archive_test.cpp
  console_test.cpp
  handicap_progression_test.cpp
  history_test.cpp
  play_test.cpp
)
