tobi_add_pytest(test_board.py test_gtp.py test_match.py test_match_arithmetic.py test_regress.py
                test_run.py)
