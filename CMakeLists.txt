cmake_minimum_required(VERSION 3.21)
project(Tobi VERSION 0.22.0 LANGUAGES CXX)

# Inside another project, only the library is built, and that project's settings are left alone.
if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  option(TOBI_TESTS "Build the tests when Catch2 is installed" ON)
  option(TOBI_WERROR "Treat compiler warnings as errors" OFF)
  option(TOBI_SANITIZED "Tune the build for a sanitizer, which the flags must name" OFF)
  option(TOBI_FUZZERS "Link the fuzzers with libFuzzer, which needs Clang" OFF)
  # Most of a small file's compile time goes on its headers.
  option(CMAKE_UNITY_BUILD "Compile small files in batches" ON)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
else()
  set(CMAKE_UNITY_BUILD ON)
  # A project with no build type would get an engine that is far too slow.
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    string(PREPEND CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS_RELEASE} ")
  endif()
endif()

set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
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
if(EMSCRIPTEN)
  add_compile_options(-msimd128)
elseif(MINGW)
  # GCC spills AVX registers to a stack that Windows aligns to 16 bytes only.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
  add_link_options(-static)
endif()
include_directories(${PROJECT_SOURCE_DIR})

find_package(Threads REQUIRED)
include(cmake/embed.cmake)
include(cmake/libraries.cmake)

add_subdirectory(rules)
add_subdirectory(ai)
add_subdirectory(gtp)
if(NOT EMSCRIPTEN)
  add_subdirectory(engine/library)
endif()
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

add_subdirectory(engine)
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
