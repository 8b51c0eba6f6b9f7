if(TOBI_PYTHON)
  add_test(NAME "regression suite"
           COMMAND ${TOBI_PYTHON} ${PROJECT_SOURCE_DIR}/scripts/regress --show
                   "'$<TARGET_FILE:tobi>' --playouts 3000 --threads 1 --seed 1"
                   ${CMAKE_CURRENT_SOURCE_DIR})
else()
  tobi_add_skipped_test("regression suite" "needs Python 3.10 with pytest")
endif()
