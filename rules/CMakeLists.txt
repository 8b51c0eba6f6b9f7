add_library(tobi_rules STATIC
  board/vertex.cpp
  counting.cpp
  game.cpp
  handicap.cpp
  rules.cpp
)

# Reading and writing files is not hot, and compiles faster this way.
add_library(tobi_record OBJECT
  kata_rules.cpp
  record/encoding.cpp
  record/gib_reader.cpp
  record/ngf_reader.cpp
  record/server_record.cpp
  record/sgf_editing.cpp
  record/sgf_file.cpp
  record/sgf_reader.cpp
  record/sgf_repair.cpp
  record/sgf_replay.cpp
  record/sgf_scanner.cpp
  record/sgf_tree.cpp
  record/sgf_values.cpp
  record/sgf_writer.cpp
  text.cpp
)
target_compile_options(tobi_record PRIVATE -O1)
target_link_libraries(tobi_record PRIVATE tobi_fmt tobi_uchardet tobi_utf8cpp)
# Linking alone would not make the archive wait for these objects: see OPTIMIZE_DEPENDENCIES.
target_sources(tobi_rules PRIVATE $<TARGET_OBJECTS:tobi_record>)
target_link_libraries(tobi_rules PRIVATE $<TARGET_PROPERTY:tobi_record,LINK_LIBRARIES>)

if(WIN32)
  target_sources(tobi_record PRIVATE record/converter_windows.cpp)
  set_source_files_properties(record/converter_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
  find_package(Iconv REQUIRED)
  target_sources(tobi_record PRIVATE record/converter_iconv.cpp)
  target_link_libraries(tobi_record PRIVATE Iconv::Iconv)
endif()
