tobi_add_tests(library library_test.cpp)

# Another project would lack the sanitizers' flags and the toolchain.
if(NOT TOBI_SANITIZED AND NOT CMAKE_CROSSCOMPILING)
  tobi_add_pytest(test_package.py)
  set_property(TEST "library: test_package.py" APPEND PROPERTY ENVIRONMENT
    "CXX=${CMAKE_CXX_COMPILER}" "CXXFLAGS=${CMAKE_CXX_FLAGS}" "CMAKE=${CMAKE_COMMAND}")
endif()
