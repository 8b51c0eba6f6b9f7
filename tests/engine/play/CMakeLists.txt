target_sources(engine_tests PRIVATE
  handicap_progression_test.cpp
  play_test.cpp
)
