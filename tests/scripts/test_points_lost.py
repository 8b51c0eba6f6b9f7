from tools import mock, run

GAMES = """(;SZ[9]PB[person]BR[22k]PW[program]WR[22k];B[ee];W[ai];B[ia];W[])
(;SZ[9]PB[person]BR[9k];B[ee])
(;SZ[9]PB[person]BR[22k]AB[cc][gg];W[ee];B[aa])
"""


def test_losses_are_those_of_the_people_in_the_band(tmp_path):
    (tmp_path / "games.sgf").write_text(GAMES)
    leads = ";".join(f"whiteLead {lead}" for lead in (1, 4, -20, -22, 0))
    judge = mock(f"kata-raw-nn={leads}", f"log={tmp_path / 'log'}")
    assert run("points-lost", judge, tmp_path / "games.sgf", "--kyu", 25, 21).stdout.splitlines() \
        == ["Points lost a move, in 1 games", "moves 1 to 15: 1.50 (2 moves)",
            "all moves: 1.50 (2 moves)"]
    assert "play W A1\nkata-raw-nn 0\nplay B J9" in (tmp_path / "log").read_text()


def test_an_empty_band_is_an_error(tmp_path):
    (tmp_path / "games.sgf").write_text(GAMES)
    result = run("points-lost", mock(), tmp_path / "games.sgf", "--kyu", 3, 1)
    assert "no such game" in result.stderr
