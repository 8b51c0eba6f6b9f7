# Tests written in other languages. Where a tool is missing, ctest reports its tests as skipped.

function(tobi_add_skipped_test name reason)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "Skipped: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped")
endfunction()

# A Python from pyenv or conda may come first on the path without seeing the system's pytest.
foreach(python python3 /usr/bin/python3)
  execute_process(COMMAND ${python} -c "import pytest, sys, tqdm; assert sys.version_info >= (3, 10)"
                  RESULT_VARIABLE failed ERROR_QUIET)
  if(NOT failed)
    set(TOBI_PYTHON ${python})
    break()
  endif()
endforeach()

# tobi_add_pytest(FILE...) makes a test of each file; TOBI names the engine for it.
function(tobi_add_pytest)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  foreach(file ${ARGN})
    set(name "${folder}: ${file}")
    if(NOT TOBI_PYTHON)
      tobi_add_skipped_test(${name} "needs Python 3.10 with pytest and tqdm")
      continue()
    endif()
    add_test(NAME ${name} COMMAND ${TOBI_PYTHON} -m pytest -q -rs -p no:cacheprovider ${file}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES
      ENVIRONMENT "TOBI=${PROJECT_BINARY_DIR}/tobi;PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts"
      SKIP_REGULAR_EXPRESSION "\n[0-9]+ skipped in")
  endforeach()
endfunction()
