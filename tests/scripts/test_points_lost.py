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


def test_a_band_on_19x19_may_span_kyu_and_dan(tmp_path):
    (tmp_path / "games.sgf").write_text("""
(;SZ[19]PB[person]BR[4d]PW[person]WR[2d];B[pd];W[qf];B[dp];W[sa])
(;SZ[19]PB[person]BR[5k]PW[person]WR[4k];B[pd];W[nc];B[];W[pq])
(;SZ[9]PB[person]BR[1k];B[ee])""")
    leads = ";".join(f"whiteLead {lead}" for lead in (0, 0, -1, -1, -2, 0, 0, -3, -3, -6))
    judge = mock(f"kata-raw-nn={leads}", f"log={tmp_path}/log")
    result = run("points-lost", judge, tmp_path / "games.sgf", "--size", 19, "--ranks", "4k", "3d",
                 "--details")
    assert "moves 1 to 50: 2.00 (4 moves), within 1.96, 50% local" in result.stdout
    assert "play W T19" in (tmp_path / "log").read_text()
