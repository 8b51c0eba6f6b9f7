# A project that adds Tobi as a subdirectory, for `scripts/release-check subproject`.
cmake_minimum_required(VERSION 3.21)
project(Parent VERSION 1 LANGUAGES CXX)

# Names that another project may well have taken.
foreach(name fmt json utf8cpp uchardet tobi train_policy)
  add_library(${name} INTERFACE)
endforeach()

set(flags "${CMAKE_CXX_FLAGS}")
set(tobi_root ${PROJECT_SOURCE_DIR}/../../../..)
add_subdirectory(${tobi_root} tobi)

if(CMAKE_BUILD_TYPE OR CMAKE_UNITY_BUILD OR CMAKE_CXX_STANDARD OR CMAKE_EXPORT_COMPILE_COMMANDS
   OR NOT CMAKE_CXX_FLAGS STREQUAL flags OR EXISTS ${PROJECT_BINARY_DIR}/CPackConfig.cmake
   OR TARGET rules_tests)
  message(FATAL_ERROR "Tobi has changed its parent's settings")
endif()

add_executable(example ${tobi_root}/engine/library/example/example.cpp)
target_link_libraries(example PRIVATE tobi::tobi)
