import shutil

import pytest


@pytest.fixture
def gnugo():
    program = shutil.which("gnugo") or shutil.which("gnugo", path="/usr/games")
    if program is None:
        pytest.skip("GNU Go is not installed")
    return program
