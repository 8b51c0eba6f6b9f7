add_library(tobi_gtp STATIC
  arguments.cpp
  dispatcher.cpp
  input.cpp
  number.cpp
  output.cpp
  request.cpp
  server.cpp
)
target_link_libraries(tobi_gtp PUBLIC Threads::Threads)
# Nothing here is hot. At -O3, GCC 12 also warns wrongly about joined strings (-Wrestrict).
target_compile_options(tobi_gtp PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
