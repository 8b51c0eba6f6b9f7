add_library(tobi_engine STATIC
  analysis/analysis_command.cpp
  analysis/analysis_server.cpp
  analysis/json_field.cpp
  analysis/position_analysis.cpp
  analysis/query.cpp
  analysis/query_reader.cpp
  analysis/responses.cpp
  analysis/scheduler.cpp
  cli/bench.cpp
  cli/command_line.cpp
  cli/flags.cpp
  cli/kata_config.cpp
  cli/manual.cpp
  cli/output.cpp
  cli/record_overrides.cpp
  commands/analysis.cpp
  commands/analysis_options.cpp
  commands/analysis_raw.cpp
  commands/analysis_text.cpp
  commands/clock.cpp
  commands/commands.cpp
  commands/current_game.cpp
  commands/game.cpp
  commands/go_arguments.cpp
  commands/gogui.cpp
  commands/gogui_graphics.cpp
  commands/gtp_mode.cpp
  commands/kata_parameters.cpp
  commands/life.cpp
  commands/move.cpp
  commands/program.cpp
  commands/query.cpp
  commands/reading.cpp
  commands/record.cpp
  commands/rules.cpp
  commands/score.cpp
  commands/searching.cpp
  commands/set_up.cpp
  player/game_clock.cpp
  player/move_choice.cpp
  player/move_limits.cpp
  player/human_profile.cpp
  player/mover.cpp
  player/player.cpp
  player/resigning.cpp
  player/settings.cpp
  score/score_command.cpp
  score/score_json.cpp
  score/score_sheet.cpp
  score/scored_record.cpp
  solve/problem.cpp
  solve/problem_book.cpp
  solve/solution_text.cpp
  solve/solve_command.cpp
  solve/verdict.cpp
  system/common.cpp
  system/output_file.cpp
  system/save_file.cpp
  text/board_diagram.cpp
  text/json.cpp
  text/seal.cpp
  text/text.cpp
  text/values.cpp
)
add_subdirectory(play)
add_subdirectory(review)
target_link_libraries(tobi_engine
  PUBLIC tobi_ai tobi_gtp tobi_rules
  PRIVATE Boost::program_options fmt json utf8cpp
)
target_compile_definitions(tobi_engine PUBLIC TOBI_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and the program must stay small.
target_compile_options(tobi_engine PRIVATE $<IF:$<AND:$<CONFIG:Debug>,$<NOT:$<BOOL:${TOBI_FUZZERS}>>>,-O0,-Os>)

if(EMSCRIPTEN)
  # The page has no command line, and none of the front ends that it starts.
  get_target_property(sources tobi_engine SOURCES)
  foreach(unused "^analysis/" "^cli/(bench|command_line|flags|kata_config|manual|output)" "_(command|flags)\\.cpp" "/gtp_mode"
                 "/play/(advice|archive|console|count_agreement|points_lost|terminal_game|wrapping)"
                 "/review/(last_game|review_html)")
    list(FILTER sources EXCLUDE REGEX ${unused})
  endforeach()
  set_property(TARGET tobi_engine PROPERTY SOURCES ${sources})
endif()

# Each batch pays seconds for the JSON library or {fmt}, so their users are batched together.
get_target_property(sources tobi_engine SOURCES)
foreach(source ${sources})
  file(STRINGS ${source} heavy REGEX "^#include <(nlohmann|fmt)/" LIMIT_COUNT 1)
  string(REGEX MATCH "nlohmann|fmt|^commands" group "${heavy}${source}")
  set_property(SOURCE ${source} PROPERTY UNITY_GROUP batch_${group})
endforeach()
set_property(TARGET tobi_engine PROPERTY UNITY_BUILD_MODE GROUP)

if(WIN32)
  target_sources(tobi_engine PRIVATE system/windows.cpp)
else()
  target_sources(tobi_engine PRIVATE system/posix.cpp)
endif()
# The systems' headers define many short names.
set_source_files_properties(system/posix.cpp system/windows.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

add_executable(tobi main.cpp)
target_link_libraries(tobi PRIVATE tobi_engine)

# The program carries its C++ library wherever the toolchain has a static one.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" TOBI_HAS_STATIC_RUNTIME)
if(TOBI_HAS_STATIC_RUNTIME)
  target_link_options(tobi PRIVATE "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc>")
endif()
# It leaves behind what it does not use of the static libraries.
check_linker_flag(CXX LINKER:--gc-sections TOBI_HAS_GC_SECTIONS)
if(TOBI_HAS_GC_SECTIONS)
  target_link_options(tobi PRIVATE LINKER:--gc-sections)
endif()
