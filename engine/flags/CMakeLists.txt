add_library(tobi_flags STATIC
  flags.cpp
  kata_config.cpp
)
target_link_libraries(tobi_flags PUBLIC tobi_core tobi_system PRIVATE Boost::program_options)
