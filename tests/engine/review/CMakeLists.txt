target_sources(engine_tests PRIVATE
  ending_test.cpp
  lessons_test.cpp
  reasons_test.cpp
  review_test.cpp
  skill_test.cpp
  viewer_data_test.cpp
)
