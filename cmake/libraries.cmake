# Other people's libraries. Each is compiled in, so that the program needs only the C library to run.

set(TOBI_UCHARDET_SOURCE "" CACHE PATH "uchardet's source tree, for a target that has no package")

# tobi_header_library(NAME FOLDER HEADER) defines tobi_NAME for a library that is only headers.
function(tobi_header_library name folder header)
  find_path(TOBI_${name}_HEADERS ${folder}/${header} PATHS /usr/include REQUIRED)
  set(headers ${TOBI_${name}_HEADERS})
  if(CMAKE_CROSSCOMPILING)
    # The host's copy will do, but the other headers beside it must stay out.
    file(COPY ${headers}/${folder} DESTINATION include)
    set(headers ${PROJECT_BINARY_DIR}/include)
  endif()
  add_library(tobi_${name} INTERFACE)
  target_include_directories(tobi_${name} SYSTEM INTERFACE ${headers})
endfunction()

# tobi_source_library(NAME SOURCE...) defines NAME for a library that we must compile.
function(tobi_source_library name)
  add_library(${name} STATIC ${ARGN})
  target_compile_options(${name} PRIVATE -w -O1)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

tobi_header_library(utf8cpp utf8cpp utf8.h)
# Debian has no static {fmt}.
tobi_header_library(fmt fmt format.h)
target_compile_definitions(tobi_fmt INTERFACE FMT_HEADER_ONLY)

if(TOBI_UCHARDET_SOURCE)
  file(GLOB sources ${TOBI_UCHARDET_SOURCE}/src/*.cpp ${TOBI_UCHARDET_SOURCE}/src/LangModels/*.cpp)
  tobi_source_library(tobi_uchardet ${sources})
  target_include_directories(tobi_uchardet SYSTEM PUBLIC ${TOBI_UCHARDET_SOURCE}/src)
else()
  find_path(TOBI_UCHARDET_HEADERS uchardet.h PATH_SUFFIXES uchardet REQUIRED)
  find_library(TOBI_UCHARDET_LIBRARY NAMES libuchardet.a uchardet REQUIRED)
  add_library(tobi_uchardet INTERFACE)
  target_include_directories(tobi_uchardet SYSTEM INTERFACE ${TOBI_UCHARDET_HEADERS})
  target_link_libraries(tobi_uchardet INTERFACE ${TOBI_UCHARDET_LIBRARY})
endif()

# Only the program needs the rest.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

tobi_header_library(json nlohmann json.hpp)

# A page has no command line.
if(EMSCRIPTEN)
  return()
endif()

set(TOBI_BOOST_SOURCE "" CACHE PATH "Boost's source tree, for a target that has no package")
if(TOBI_BOOST_SOURCE)
  file(GLOB sources ${TOBI_BOOST_SOURCE}/libs/program_options/src/*.cpp)
  # A release keeps the headers at the top, and a checkout with each library.
  file(GLOB headers ${TOBI_BOOST_SOURCE}/libs/*/include ${TOBI_BOOST_SOURCE}/libs/numeric/*/include)
  tobi_source_library(boost_program_options ${sources})
  target_include_directories(boost_program_options SYSTEM PUBLIC ${TOBI_BOOST_SOURCE} ${headers})
  target_compile_definitions(boost_program_options PRIVATE BOOST_BIND_GLOBAL_PLACEHOLDERS)
  # Boost 1.74 does not know that libc++ has dropped std::unary_function.
  target_compile_definitions(boost_program_options PUBLIC BOOST_NO_CXX98_FUNCTION_BASE)
  add_library(Boost::program_options ALIAS boost_program_options)
else()
  set(Boost_USE_STATIC_LIBS ON)
  find_package(Boost CONFIG QUIET COMPONENTS program_options)
  if(NOT TARGET Boost::program_options)
    set(Boost_USE_STATIC_LIBS OFF)
    find_package(Boost CONFIG REQUIRED COMPONENTS program_options)
  endif()
endif()
