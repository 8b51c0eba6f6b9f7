# Each front end is a target on tobi_core, and links no other front end.

add_compile_options(${TOBI_LIGHT_OPTIMISATION})
add_compile_definitions(TOBI_VERSION="${PROJECT_VERSION}")

add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

add_subdirectory(system)
add_subdirectory(library)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

add_subdirectory(flags)
add_subdirectory(commands)
add_subdirectory(analysis)
add_subdirectory(cli)
add_subdirectory(mining)

add_library(tobi_engine INTERFACE)
target_link_libraries(tobi_engine INTERFACE tobi_analysis tobi_cli tobi_commands)
add_executable(tobi main.cpp)
target_link_libraries(tobi PRIVATE tobi_engine)

# The program carries its C++ library wherever the toolchain has a static one.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" TOBI_HAS_STATIC_RUNTIME)
if(TOBI_HAS_STATIC_RUNTIME)
  target_link_options(tobi PRIVATE "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc>")
endif()
