tobi_add_tests(ai
  playout_test.cpp
  search_test.cpp
  tactics_test.cpp
)
