target_sources(tobi_engine PRIVATE
  ending.cpp
  last_game.cpp
  lessons.cpp
  reasons.cpp
  review.cpp
  review_command.cpp
  review_html.cpp
  review_json.cpp
  review_sgf.cpp
  review_text.cpp
  reviewed_game.cpp
  skill.cpp
  stake.cpp
  tactical_reasons.cpp
  viewer_data.cpp
)

# tobi_embed_viewer(NAME FILE...) joins the viewer's files, less their imports, comments and indents.
function(tobi_embed_viewer name)
  set(joined "")
  foreach(file ${ARGN})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS viewer/${file})
    file(READ viewer/${file} text)
    string(APPEND joined "\n${text}")
  endforeach()
  string(REGEX REPLACE "/\\*\\*([^*]|\\*[^/])*\\*/" "" joined "${joined}")
  string(REGEX REPLACE "\n(import | *//)[^\n]*" "" joined "${joined}")
  string(REGEX REPLACE "\n[ \r\n]+" "\n" joined "${joined}")
  set(file ${CMAKE_CURRENT_BINARY_DIR}/${name}.txt)
  file(WRITE ${file} "${joined}")
  tobi_embed(${name} ${file})
endfunction()

tobi_embed_viewer(viewer_script dom.js board.js graph.js viewer.js)
tobi_embed_viewer(viewer_style board.css viewer.css)
set_source_files_properties(review_html.cpp TARGET_DIRECTORY tobi_engine PROPERTIES
  INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
