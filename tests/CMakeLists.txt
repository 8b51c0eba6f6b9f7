include(Catch)

add_library(tobi_test_support STATIC
  support/diagram.cpp
)
target_link_libraries(tobi_test_support PUBLIC tobi_rules)
target_compile_definitions(tobi_test_support PUBLIC TOBI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Test code is not hot, and compiles much faster unoptimised.
if(Catch2_VERSION VERSION_LESS 3)
  add_library(tobi_test_main STATIC support/main.cpp)
  target_link_libraries(tobi_test_main PUBLIC Catch2::Catch2)
  target_compile_options(tobi_test_main PRIVATE -O0 -fno-sanitize=all)
  target_link_libraries(tobi_test_support PUBLIC tobi_test_main)
else()
  target_link_libraries(tobi_test_support PUBLIC Catch2::Catch2WithMain)
endif()

# tobi_add_tests(LAYER SOURCE...) builds LAYER_tests against the library tobi_LAYER.
function(tobi_add_tests layer)
  add_executable(${layer}_tests ${ARGN})
  target_link_libraries(${layer}_tests PRIVATE tobi_test_support tobi_${layer})
  target_compile_options(${layer}_tests PRIVATE -O0)
  catch_discover_tests(${layer}_tests TEST_PREFIX "${layer}: ")
endfunction()

include(interpreters.cmake)

add_subdirectory(rules)
add_subdirectory(ai)
add_subdirectory(gtp)
add_subdirectory(engine)
add_subdirectory(engine/library)
add_subdirectory(scripts)
add_subdirectory(clients)
add_subdirectory(regression)
if(TOBI_FUZZERS)
  add_subdirectory(fuzz)
endif()
