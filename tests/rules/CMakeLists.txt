tobi_add_tests(rules
  handicap_test.cpp
)
