include(Catch)

# Several batches of tests keep all cores busy.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 20)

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

# Two types of one name break the one-definition rule, and the linker says nothing. The compiler
# does, if it sees both. So one file includes every header of the program and its trainers.
if(NOT TOBI_SANITIZED)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
       ../rules/*.h ../ai/*.h ../gtp/*.h ../engine/*.h)
  list(FILTER headers EXCLUDE REGEX "node_modules|old_libcxx|/kernel/")
  list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
  list(JOIN headers "" includes)
  file(GENERATE OUTPUT all_headers.cpp CONTENT "${includes}")
  add_library(tobi_one_definition OBJECT ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)
  target_link_libraries(tobi_one_definition PRIVATE tobi_core)
  target_compile_definitions(tobi_one_definition PRIVATE TOBI_VERSION="${PROJECT_VERSION}")
endif()

include(interpreters.cmake)

add_subdirectory(rules)
add_subdirectory(ai)
add_subdirectory(gtp)
add_subdirectory(engine)
add_subdirectory(engine/library)
if(NOT TOBI_SANITIZED)
  add_subdirectory(scripts)
  add_subdirectory(clients)
endif()
add_subdirectory(regression)
if(TOBI_FUZZERS)
  add_subdirectory(fuzz)
endif()

if(TOBI_TEST_TAG)
  foreach(layer rules ai gtp engine library)
    get_target_property(folder ${layer}_tests SOURCE_DIR)
    get_target_property(sources ${layer}_tests SOURCES)
    foreach(source ${sources})
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder} OUTPUT_VARIABLE file)
      file(STRINGS ${file} tagged REGEX "\\[${TOBI_TEST_TAG}\\]")
      if(source MATCHES "_test\\.cpp$" AND NOT tagged)
        set_source_files_properties(${file} TARGET_DIRECTORY ${layer}_tests PROPERTIES HEADER_FILE_ONLY ON)
      endif()
    endforeach()
  endforeach()
endif()
