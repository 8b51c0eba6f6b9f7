import pytest

from harness.board import Board, IllegalMove, fixed_handicap

# Black has just taken the ko at B1.
#   2  X O .
#   1  . X O
KO = "B A2, W B2, W C1, W A1, B B1"


def board_after(moves, superko):
    board = Board(5, superko)
    for move in moves.split(","):
        board.play(*move.split())
    return board


@pytest.mark.parametrize("moves, cause", [
    ("B C3, W C3", "occupied"),
    ("B F1", "not a point"),
    ("B A6", "not a point"),
    ("B A0", "not a point"),
    ("B A2, B B2, B C1, W A1, W B1", "suicide"),
    (f"{KO}, W A1", "repeats"),
])
@pytest.mark.parametrize("superko", [False, True])
def test_illegal_moves(moves, cause, superko):
    with pytest.raises(IllegalMove, match=cause):
        board_after(moves, superko)


def test_only_superko_remembers_a_position_past_two_passes():
    moves = f"{KO}, W PASS, B PASS, W A1"
    board_after(moves, superko=False)
    with pytest.raises(IllegalMove, match="repeats"):
        board_after(moves, superko=True)


def test_fixed_handicap():
    assert fixed_handicap(19, 7) == "D4 Q16 D16 Q4 D10 Q10 K10".split()
    assert fixed_handicap(19, 8) == "D4 Q16 D16 Q4 D10 Q10 K4 K16".split()
    assert fixed_handicap(9, 5) == "C3 G7 C7 G3 E5".split()
    for size, stones in ((9, 1), (7, 5), (10, 5), (6, 2)):
        with pytest.raises(ValueError):
            fixed_handicap(size, stones)
