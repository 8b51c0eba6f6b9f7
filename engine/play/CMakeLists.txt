target_sources(tobi_engine PRIVATE
  advice.cpp
  archive.cpp
  console.cpp
  count_agreement.cpp
  game_identities.cpp
  handicap_progression.cpp
  history_command.cpp
  play_command.cpp
  play_flags.cpp
  player_record.cpp
  points_lost.cpp
  saved_game.cpp
  terminal_game.cpp
  terms_text.cpp
  wrapping.cpp
)

# Without a static libedit, lines are read as the terminal hands them over.
add_library(tobi_line_editor STATIC ../system/line_editor.cpp)
target_compile_options(tobi_line_editor PRIVATE -Os)
target_link_libraries(tobi_engine PRIVATE tobi_line_editor)
option(TOBI_LINE_EDITING "Compile libedit in, if it is installed" ON)
if(TOBI_LINE_EDITING AND CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
  find_path(TOBI_LIBEDIT_HEADERS histedit.h)
  find_library(TOBI_LIBEDIT_LIBRARY libedit.a)
  find_library(TOBI_LIBBSD_LIBRARY libbsd.a)
  if(TOBI_LIBEDIT_HEADERS AND TOBI_LIBEDIT_LIBRARY AND TOBI_LIBBSD_LIBRARY)
    target_compile_definitions(tobi_line_editor PRIVATE TOBI_HAS_LIBEDIT)
    target_include_directories(tobi_line_editor SYSTEM PRIVATE ${TOBI_LIBEDIT_HEADERS})
    target_link_libraries(tobi_line_editor
      PRIVATE ${TOBI_LIBEDIT_LIBRARY} ${TOBI_LIBBSD_LIBRARY} utf8cpp)
  endif()
endif()
