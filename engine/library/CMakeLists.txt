# libtobi.a, which holds all of Tobi that tobi/tobi.h needs.

# It has its own copy of the few parts of the program that it uses, and so needs no Boost.
file(GLOB shared_sources CONFIGURE_DEPENDS ../player/*.cpp ../text/*.cpp)
list(FILTER shared_sources EXCLUDE REGEX json)
if(WIN32)
  set(system_source ../system/windows.cpp)
else()
  set(system_source ../system/posix.cpp)
endif()
add_library(tobi_library STATIC
  conversions.cpp
  count.cpp
  game.cpp
  player.cpp
  solve.cpp
  ../solve/problem.cpp
  ../solve/problem_book.cpp
  ../solve/verdict.cpp
  ${shared_sources}
  ${system_source}
)
add_library(tobi::tobi ALIAS tobi_library)
set_target_properties(tobi_library PROPERTIES OUTPUT_NAME tobi EXPORT_NAME tobi UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(${system_source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(tobi_library PRIVATE $<IF:$<CONFIG:Debug>,-O0,-Os>)
target_compile_features(tobi_library PUBLIC cxx_std_20)
target_include_directories(tobi_library INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(tobi_library PRIVATE $<BUILD_INTERFACE:tobi_fmt> $<BUILD_INTERFACE:tobi_utf8cpp> Threads::Threads)
if(NOT WIN32)
  find_package(Iconv REQUIRED)
  target_link_libraries(tobi_library PRIVATE Iconv::Iconv)
endif()

get_target_property(kernels tobi_ai TOBI_KERNELS)
set(parts tobi_rules tobi_record tobi_ai ${kernels} tobi_gtp)
if(TOBI_UCHARDET_SOURCE)
  set(needs_uchardet NO)
  list(APPEND parts tobi_uchardet)
else()
  set(needs_uchardet YES)
  # Debian's static one cannot go into a shared object.
  find_library(TOBI_UCHARDET_SHARED uchardet REQUIRED)
  target_link_libraries(tobi_library PRIVATE
    $<BUILD_INTERFACE:${TOBI_UCHARDET_SHARED}> $<INSTALL_INTERFACE:tobi::uchardet>)
endif()
foreach(part ${parts})
  target_sources(tobi_library PRIVATE $<TARGET_OBJECTS:${part}>)
endforeach()
# Hidden functions cannot be replaced at run time, so they are inlined as in any program.
set_target_properties(tobi_library ${parts} PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

if(PROJECT_IS_TOP_LEVEL)
  include(CMakePackageConfigHelpers)
  include(GNUInstallDirs)
  set(package ${CMAKE_INSTALL_LIBDIR}/cmake/tobi)
  configure_file(tobi-config.cmake.in tobi-config.cmake @ONLY)
  write_basic_package_version_file(tobi-config-version.cmake COMPATIBILITY AnyNewerVersion)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
  install(TARGETS tobi_library EXPORT tobi-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY include/tobi TYPE INCLUDE)
  install(EXPORT tobi-targets NAMESPACE tobi:: DESTINATION ${package})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tobi-config.cmake
                ${CMAKE_CURRENT_BINARY_DIR}/tobi-config-version.cmake DESTINATION ${package})
endif()
