target_sources(engine_tests PRIVATE
  review_test.cpp
)
