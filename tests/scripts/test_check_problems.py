import json
import subprocess

from tools import command

# F8 captures. So does E7, but only with the quiet H7 after it.
TWO_WAYS = """
    . . . . . . . . .
    . . . . . . . . .
    . X X X . O X . .
    . . O O X O O X .
    . . . . X X X O .
    . . O X X O O . O
    . . . O O . . O .
    . . . . . . . . .
    . . . . . . . . ."""

SNAPBACK = """
    . . X O O . O . .
    . X . X O O X O O
    . . . X . O X X O
    . . . X . O X X X
    . X . . . O O X .
    X . X . . O X X .
    . X O O . O O X .
    X O X O . O X . .
    . . . . . . . X ."""


def problem(diagram, target, *right):
    board = "/".join(row.replace(" ", "") for row in diagram.strip().splitlines())
    return json.dumps({"aim": "capture", "pupil": "black", "board": board, "target": target,
                       "right": [[move] for move in right]}) + "\n"


def check(text):
    return subprocess.run(command("check-problems"), input=text, text=True, capture_output=True,
                          timeout=60)


def test_a_problem_stays_only_if_all_right_moves_are_listed_and_no_others(gnugo):
    kept = problem(TWO_WAYS, "F6", "F8", "E7") + problem(SNAPBACK, "J7", "H9")
    result = check(problem(TWO_WAYS, "F6", "F8") + kept + problem(SNAPBACK, "J7", "H9", "A1"))
    assert result.stdout == kept
    assert result.stderr.splitlines() == ["Line 1 is left out: E7 is in dispute",
                                          "Line 4 is left out: A1 is in dispute"]


def test_a_damaged_line_is_named(gnugo):
    result = check("{}\n")
    assert result.returncode == 2
    assert "line 1 cannot be checked" in result.stderr
