tobi_add_pytest(test_board.py test_gtp.py test_match.py test_match_arithmetic.py test_regress.py
                test_check_problems.py test_layers.py test_novice.py test_points_lost.py test_run.py)

# The trainer's tests run the sampler, with whichever Python has PyTorch.
set_target_properties(sample_positions PROPERTIES EXCLUDE_FROM_ALL FALSE)
foreach(python python3 /usr/bin/python3)
  execute_process(
    COMMAND ${python} -c "import importlib.util as u; assert u.find_spec('torch') and u.find_spec('pytest')"
    RESULT_VARIABLE failed ERROR_QUIET)
  if(NOT failed)
    set(TOBI_PYTHON ${python})
    break()
  endif()
endforeach()
tobi_add_pytest(test_training.py)
