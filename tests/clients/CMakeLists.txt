tobi_add_pytest(test_against_gnugo.py test_gtp2ogs.py)

find_program(TOBI_NODE node)
if(TOBI_NODE AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/@sabaki)
  add_test(NAME "clients: Sabaki" COMMAND ${TOBI_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/sabaki.test.js)
  set_tests_properties("clients: Sabaki" PROPERTIES ENVIRONMENT TOBI=$<TARGET_FILE:tobi>)
else()
  tobi_add_skipped_test("clients: Sabaki" "needs Node.js, and npm ci in tests/clients")
endif()
