add_library(tobi_analysis STATIC
  analysis_command.cpp
  analysis_server.cpp
  json_field.cpp
  position_analysis.cpp
  query.cpp
  query_reader.cpp
  responses.cpp
  scheduler.cpp
)
target_link_libraries(tobi_analysis PUBLIC tobi_flags tobi_gtp)
