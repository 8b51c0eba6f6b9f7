cmake_minimum_required(VERSION 3.21)
project(Tobi VERSION 0.23.0 LANGUAGES CXX)

# Inside another project, only the library is built, and that project's settings are left alone.
if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  option(TOBI_TESTS "Build the tests when Catch2 is installed" ON)
  option(TOBI_WERROR "Treat compiler warnings as errors" OFF)
  option(TOBI_SANITIZED "Tune the build for a sanitizer, which the flags must name" OFF)
  set(TOBI_TEST_TAG "" CACHE STRING "Build only the test files that have this tag")
  option(TOBI_FUZZERS "Link the fuzzers with libFuzzer, which needs Clang" OFF)
  # Most of a small file's compile time goes on its headers.
  option(CMAKE_UNITY_BUILD "Compile each target's files together" ON)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
else()
  set(CMAKE_UNITY_BUILD ON)
  # A project with no build type would get an engine that is far too slow.
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    string(PREPEND CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS_RELEASE} ")
  endif()
endif()

set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# One library need not wait for another before it compiles.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Fused multiply-adds round differently, and a seeded game must be the same on every CPU.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow)
if(TOBI_WERROR)
  add_compile_options(-Werror)
endif()
if(TOBI_SANITIZED)
  add_compile_definitions(TOBI_SANITIZED)
endif()
if(EMSCRIPTEN)
  add_compile_options(-msimd128)
elseif(MINGW)
  # GCC spills AVX registers to a stack that Windows aligns to 16 bytes only.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
  add_link_options(-static)
endif()
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)

# For code that reads, writes and arranges, where more optimisation would only slow the compiler.
# GCC 12 warns wrongly about joined strings at -O3, and about std::optional at -O1.
set(TOBI_LIGHT_OPTIMISATION $<IF:$<AND:$<CONFIG:Debug>,$<NOT:$<BOOL:${TOBI_FUZZERS}>>>,-O0,-O1>
                            $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

# Other projects may put the library into a shared object. Hidden functions cannot be replaced at
# run time, so they are inlined as in any program.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

find_package(Threads REQUIRED)
include(cmake/embed.cmake)
include(cmake/libraries.cmake)

add_subdirectory(rules)
add_subdirectory(ai)
add_subdirectory(engine)
if(EMSCRIPTEN OR NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

add_subdirectory(gtp)
include(cmake/packaging.cmake)

if(TOBI_TESTS)
  find_package(Catch2 QUIET)
  if(Catch2_FOUND)
    enable_testing()
    add_subdirectory(tests)
  else()
    message(STATUS "Catch2 is not installed: the tests will not be built")
  endif()
endif()
