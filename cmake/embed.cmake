# tobi_embed(NAME FILE) writes FILE as a string literal, to NAME.inc.
function(tobi_embed name file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
  file(GENERATE OUTPUT ${name}.inc CONTENT "\"${bytes}\"\n")
endfunction()
