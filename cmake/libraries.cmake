# Defines Boost::program_options, statically where it can, so that the program needs no Boost to run.

set(TOBI_BOOST_SOURCE "" CACHE PATH "Boost's source tree, for a target that has no Boost package")

if(TOBI_BOOST_SOURCE)
  file(GLOB sources ${TOBI_BOOST_SOURCE}/libs/program_options/src/*.cpp)
  # A release keeps the headers at the top, and a checkout with each library.
  file(GLOB headers ${TOBI_BOOST_SOURCE}/libs/*/include ${TOBI_BOOST_SOURCE}/libs/numeric/*/include)
  add_library(boost_program_options STATIC ${sources})
  target_include_directories(boost_program_options SYSTEM PUBLIC ${TOBI_BOOST_SOURCE} ${headers})
  target_compile_options(boost_program_options PRIVATE -w -O1 -DBOOST_BIND_GLOBAL_PLACEHOLDERS)
  set_target_properties(boost_program_options PROPERTIES UNITY_BUILD OFF)
  add_library(Boost::program_options ALIAS boost_program_options)
else()
  set(Boost_USE_STATIC_LIBS ON)
  find_package(Boost CONFIG QUIET COMPONENTS program_options)
  if(NOT TARGET Boost::program_options)
    set(Boost_USE_STATIC_LIBS OFF)
    find_package(Boost CONFIG REQUIRED COMPONENTS program_options)
  endif()
endif()
