tobi_add_pytest(test_board.py test_gtp.py test_match.py test_match_arithmetic.py test_regress.py
                test_points_lost.py test_run.py test_training.py)
