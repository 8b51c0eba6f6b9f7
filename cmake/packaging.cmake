# What is installed, and the packages that `cpack` makes of it.

include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS tobi)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tobi RENAME copyright)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tobi)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tobi)

# These libraries are compiled in, and their licences ask to come along.
foreach(package nlohmann-json3-dev libfmt-dev libuchardet-dev libutfcpp-dev libedit-dev libbsd-dev
                libmd-dev libncurses-dev)
  string(REGEX REPLACE "^lib|3?-dev$" "" library ${package})
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tobi
          RENAME copyright-${library} OPTIONAL)
endforeach()

# The program writes its own man page. That is left until installing, so that the two always agree.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  install(CODE "execute_process(
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} [[$<TARGET_FILE:tobi>]] --man-page
    OUTPUT_FILE [[${PROJECT_BINARY_DIR}/tobi.1]] COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${PROJECT_BINARY_DIR}/tobi.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

# The library is left out, as it is tied to the C++ library that it was built with.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} program /)
set(CPACK_PACKAGE_NAME tobi)
set(CPACK_PACKAGE_CONTACT "The Tobi developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Go opponent that needs no set-up")
set(CPACK_PACKAGE_DESCRIPTION
  "Tobi plays Go from 30 kyu up, in a terminal or in any program that speaks GTP,
such as Sabaki or GoGui. It also reviews and counts games.")
set(CPACK_PACKAGE_FILE_NAME tobi-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
  set(CPACK_GENERATOR TGZ DEB)
else()
  set(CPACK_GENERATOR TGZ)
endif()
include(CPack)
