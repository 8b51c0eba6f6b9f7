add_library(tobi_ai STATIC
  capture_reader.cpp
)
target_link_libraries(tobi_ai PUBLIC tobi_rules Threads::Threads)
