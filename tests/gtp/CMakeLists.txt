tobi_add_tests(gtp
  dispatcher_test.cpp
  server_test.cpp
)
