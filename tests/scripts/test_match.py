import json

import pytest

from tools import command, interrupt, mock, run

BLACK_WINS = mock("final_score=B+3.5")


def match(folder, engine, *options, opponent=mock(), referee=BLACK_WINS):
    done = run("match", engine, opponent, "--referee", referee, "--out", folder, "--json",
               "--opening-moves", 0, "--games", 1, *options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def game(folder, number=1):
    return json.loads((folder / f"game-1-{number:04}.json").read_text())


def test_colours_alternate_and_only_the_referee_counts(tmp_path):
    report = match(tmp_path, mock("final_score=W+9"), "--games", 3, "--jobs", 2,
                   opponent=mock("final_score=B+3.50"))
    assert (report["engine"]["wins_as_black"], report["engine"]["wins_as_white"]) == (2, 0)
    assert report["opponent"]["wins"] == 1
    assert (report["scored_by_both"], report["scores_agree"]) == (3, 0)
    assert [report[role]["scores_like_referee"] for role in ("engine", "opponent")] == [0, 3]


def test_openings_come_in_seeded_pairs(tmp_path):
    for name in "ab":
        match(tmp_path / name, mock(), "--games", 3, "--opening-moves", 3)
    first, second, third = (game(tmp_path / "a", number)["moves"] for number in (1, 2, 3))
    assert first == second != third == game(tmp_path / "b", 3)["moves"]
    assert len(first) == 5


@pytest.mark.parametrize("replies, options, ending, result", [
    ("C3;c3", [], "illegal-move", "W+F"),
    ("Z99", [], "illegal-move", "W+F"),
    ("crash", [], "crash", "W+F"),
    ("?no", [], "protocol-error", "W+F"),
    ("hang", ["--timeout", 3], "hang", "W+F"),
    ("hang", ["--time", 1], "time-loss", "W+T"),
    ("Resign", [], "resignation", "W+R"),
    ("A1;A2;A3", ["--move-limit", 5], "move-limit", "B+3.5"),
])
def test_endings(tmp_path, replies, options, ending, result):
    report = match(tmp_path, mock(f"genmove={replies}"), *options)
    assert (game(tmp_path)["ending"], game(tmp_path)["result"]) == (ending, result)
    assert (report["engine"]["forfeits"] | report["endings"])[ending] == 1
    assert not any(report["opponent"]["forfeits"].values())


def test_draws_and_games_that_the_referee_cannot_count(tmp_path):
    drawn = match(tmp_path / "a", mock(), referee=mock("final_score=0"))
    assert (drawn["draws"], drawn["no_result"], drawn["elo"]["estimate"]) == (1, 0, 0)
    void = match(tmp_path / "b", mock(), referee=mock("final_score=?cannot score"))
    assert (void["draws"], void["no_result"], void["elo"]["estimate"]) == (0, 1, None)


def test_handicap_rules_and_clock_reach_the_engine_and_the_record(tmp_path):
    engine = mock("genmove=B1;pass", r"name=a]b\c", "cputime=1;4", f"log={tmp_path / 'log'}")
    report = match(tmp_path, engine, "--handicap", 2, "--rules", "japanese", "--colour", "white",
                   "--time", "600+30/5")
    sent = (tmp_path / "log").read_text().splitlines()
    assert {"kgs-rules japanese", "komi 0.5", "set_free_handicap C3 G7", "time_settings 600 30 5",
            "time_left W 600 0"} <= set(sent)
    assert report["engine"]["cpu_seconds_per_move"] == 1.5
    assert (tmp_path / "game-1-0001.sgf").read_text() == (
        r"(;FF[4]GM[1]CA[UTF-8]SZ[9]KM[0.5]RU[Japanese]HA[2]PB[Mock 1]PW[a\]b\\c 1]RE[B+3.5]"
        "AB[cg][gc]\n;W[bi];B[];W[])\n")


def test_moves_after_the_opponents_first_pass(tmp_path):
    report = match(tmp_path, mock("genmove=A1;A2;A3;pass"))
    assert report["engine"]["stones_after_first_pass"] == 2
    assert report["opponent"]["stones_after_first_pass"] == 0


def test_sprt_stops_the_match(tmp_path):
    options = ("--games", 50, "--sprt", 0, 400)
    for _ in ("played", "resumed"):
        report = match(tmp_path, mock("genmove=resign"), *options)
        assert (report["games"], report["sprt"]["verdict"]) == (2, "failed")


def test_an_interrupted_match_resumes(tmp_path):
    log = tmp_path / "log"
    engine = mock("genmove W=hang", f"log={log}")
    arguments = [engine, mock(), "--referee", BLACK_WINS, "--out", tmp_path, "--opening-moves", 0]
    assert interrupt(command("match", *arguments), log, "genmove W") == 130
    assert [file.name for file in tmp_path.glob("game-*.json")] == ["game-1-0001.json"]
    assert match(tmp_path, engine, "--games", 2, "--timeout", 3)["games"] == 2
    assert log.read_text().count("genmove B") == 1


def test_shards_merge_and_other_matches_do_not(tmp_path):
    for name, options in (("a", []), ("b", ["--seed", 2]), ("c", ["--komi", 1])):
        match(tmp_path / name, mock(), *options)
    merged = run("match", "--merge", *(tmp_path / name for name in "aba"), "--out", tmp_path / "m")
    assert "+2 -0 =0" in merged.stdout
    assert len(list((tmp_path / "m").glob("*.sgf"))) == 2
    assert "komi is 1.0, not 7.5" in run("match", "--merge", tmp_path / "a", tmp_path / "c").stderr

    (tmp_path / "b/game-1-0001.json").write_text(json.dumps(game(tmp_path / "a") | {"result": "0"}))
    assert "own --seed" in run("match", "--merge", tmp_path / "a", tmp_path / "b").stderr
    (tmp_path / "b/game-1-0001.json").write_text("{")
    assert "game-1-0001.json is damaged" in run("match", "--merge", tmp_path / "b").stderr


@pytest.mark.parametrize("engine, options, message", [
    ("no-such-go-program", [], "cannot find the program"),
    (mock("boardsize=?unacceptable size"), [], "the engine cannot start a game"),
    (mock(), ["--referee", mock("boardsize=crash")], "the referee cannot judge"),
    (mock(), ["--handicap", 5, "--size", 8], "no fixed handicap of 5"),
    (mock(), ["--time", "0"], "not a time"),
    (mock(), ["--komi", "nan"], "not a number"),
])
def test_bad_input_names_the_cause_and_writes_nothing(tmp_path, engine, options, message):
    done = run("match", engine, mock(), "--referee", mock(), "--out", tmp_path, *options)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert message in done.stderr


@pytest.mark.parametrize("rules, result", [("chinese", "B+17.5"), ("japanese", "B+15.5")])
def test_gnu_go_referees_by_the_rules_in_force(tmp_path, gnugo, rules, result):
    # Black owns the whole 5x5 board with three stones.
    match(tmp_path, mock("genmove=C3;C2;C4;pass"), "--size", 5, "--rules", rules, referee="{gnugo}")
    assert game(tmp_path)["result"] == result


def test_check_passes_lists_the_passes_that_lost_points(tmp_path):
    match(tmp_path, mock(), "--games", 3)

    def analysis(move, lead):
        return f"\ninfo move {move} visits 9 scoreLead {lead} pv {move}\nplay {move}"

    searches = [analysis("D4", 2.5), analysis("pass", -1), analysis("E5", 0.2)]
    judge = mock("kata-genmove_analyze=" + ";".join(searches),
                 f"kata-genmove_analyze B 1000000 allow B pass 1={analysis('pass', -0.5)}")
    assert run("check-passes", judge, tmp_path).stdout.splitlines() == [
        "game-1-0001 move 1: the pass lost 3.0 against D4",
        "3 passes of the engine in 3 games were judged",
        "2 of 3 games have no pass that lost over 1"]


def test_a_rebuilt_engine_is_noticed_when_a_match_or_a_suite_is_resumed(tmp_path):
    engine = tmp_path / "engine"
    engine.write_text(f"#!/bin/sh\nexec {mock()}\n")
    engine.chmod(0o755)
    (tmp_path / "suite.tst").write_text("1 name\n")
    suite = ["regress", engine, tmp_path / "suite.tst", "--save", tmp_path / "run.json"]
    match(tmp_path / "m", engine)
    assert match(tmp_path / "m", engine, "--games", 2)["games"] == 2
    assert run(*suite).returncode == 0
    engine.write_text(engine.read_text() + "# A new build\n")
    for done in (run(*suite), run("match", engine, mock(), "--referee", BLACK_WINS,
                                  "--opening-moves", 0, "--out", tmp_path / "m")):
        assert done.returncode != 0 and "has been rebuilt" in done.stderr
