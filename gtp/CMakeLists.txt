add_library(tobi_gtp STATIC
  arguments.cpp
  dispatcher.cpp
  input.cpp
  output.cpp
  request.cpp
  server.cpp
)
target_link_libraries(tobi_gtp PUBLIC Threads::Threads)
target_compile_options(tobi_gtp PRIVATE ${TOBI_LIGHT_OPTIMISATION})
