add_executable(make_problems EXCLUDE_FROM_ALL
  captures.cpp
  grading.cpp
  main.cpp
  solution.cpp
  walled_groups.cpp
)
target_link_libraries(make_problems PRIVATE tobi_core)
