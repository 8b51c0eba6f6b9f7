import json

import pytest

from tools import command, interrupt, mock, run


@pytest.fixture
def suite(tmp_path):
    return tmp_path / "suite.tst"


def saved(path):
    return {result["test"].partition(":")[2]: result["status"]
            for result in json.loads(path.read_text())["results"]}


def statuses(suite, text, engine, *options):
    suite.write_text(text)
    done = run("regress", engine, suite, "--save", suite.with_suffix(".json"), *options)
    assert done.returncode in (0, 1), done.stderr
    return list(saved(suite.with_suffix(".json")).values())


@pytest.mark.parametrize("reply, line, status", [
    ("B2", "#? [A1|B2]", "passed"),
    ("A12", "#? [A1|B2]", "failed"),
    ("pass", "#? [PASS]", "failed"),
    ("A1", "#? [!A1|B2]", "failed"),
    ("C3", "#? [!A1|B2]*", "passed"),
    ("1 C3", "#? [1 [A-C]3] # a comment", "passed"),
    ("undecided", "#? [undecided", "passed"),
    ("anything", "", "passed"),
    ("?empty vertex", "#? [!A1]", "failed"),
    ("?unknown command", "#? [!A1]", "unsupported"),
])
def test_matching(suite, reply, line, status):
    assert statuses(suite, f"1 ask # why\r\n{line}\n", mock(f"ask={reply}")) == [status]


def test_a_failed_set_up_holds_until_the_next_position(suite):
    text = ("loadsgf gone.sgf\n1 name\nclear_board\n2 name\n"
            "loadsgf a.sgf\nincrease_depths\n3 name\ntrymove b A1\n4 name\nclear_board\n5 name\n")
    assert statuses(suite, text, mock("loadsgf gone.sgf=?cannot load file")) == [
        "blocked", "blocked", "passed", "unsupported", "passed"]


def test_faults_are_counted_apart_and_the_position_is_restored(suite, tmp_path):
    engine = mock("a=crash", "b=hang", "c=raw:noise", f"log={tmp_path / 'log'}")
    assert statuses(suite, "play b A1\n1 a\n2 b\n3 c\n4 name\n", engine, "--timeout", 3) == [
        "crash", "hang", "protocol-error", "passed"]
    assert (tmp_path / "log").read_text().count("play b A1") == 4


def test_filters_keep_the_moves_of_tests_left_out(suite, tmp_path):
    text = "boardsize 9\n1 genmove b\n2 version\n3 name\n4 name\nboardsize 13\n31 name\n"
    statuses(suite, text, mock(f"log={tmp_path / 'log'}"),
             "--commands", "name", "--size", 9, "--tests", "suite:[123]*")
    assert saved(suite.with_suffix(".json")) == {"3": "passed"}
    assert (tmp_path / "log").read_text().endswith("boardsize 9\ngenmove b\nname\nquit\n")


def test_an_interrupted_run_resumes(suite, tmp_path):
    log, results = tmp_path / "log", tmp_path / "run.json"
    suite.write_text("1 version\n2 think\n")
    arguments = [mock("think=hang", f"log={log}"), suite, "--save", results]
    assert interrupt(command("regress", *arguments), log, "think") == 130
    assert saved(results) == {"1": "passed"}
    run("regress", *arguments, "--timeout", 3)
    assert saved(results) == {"1": "passed", "2": "hang"}
    assert log.read_text().count("version") == 1
    assert "another command" in run("regress", mock(), suite, "--save", results).stderr


def test_comparison_and_exit_status(suite, tmp_path):
    suite.write_text("1 ask\n#? [yes]*\n2 ask\n#? [yes]\n")
    before = tmp_path / "before.json"
    assert run("regress", mock("ask=no;yes"), suite, "--save", before).returncode == 0
    after = run("regress", mock("ask=yes;no"), suite, "--compare", before)
    assert after.returncode == 1
    assert "gained suite:1" in after.stdout and "lost   suite:2" in after.stdout


def test_a_failure_is_shown_as_a_board(suite, tmp_path):
    (tmp_path / "game.sgf").write_text("(;SZ[3])")
    engine = mock("reg_genmove=C1", "list_stones B=B2", "list_stones W=a3")
    statuses(suite, "loadsgf game.sgf\n1 reg_genmove b\n#? [A2|B3]\n", engine)
    shown = run("regress", "--report", suite.with_suffix(".json"), "--show").stdout
    assert shown.splitlines()[:5] == ["suite:1 failed: reg_genmove b: expected [A2|B3], got 'C1'",
                                      "    A  B  C",
                                      " 3  O  +  .",
                                      " 2  +  X  .",
                                      " 1  .  . (.)"]


@pytest.mark.parametrize("text, message", [
    ("name\n#? [a]\n", "suite.tst:2: '#?' must follow"),
    ("1 name\n#? [(]\n", "suite.tst:2: missing )"),
    ("1 name\n#? a\n", "suite.tst:2: expected"),
    ("1 name\n1 name\n", "suite.tst:2: the number 1 is used twice"),
    ("name\n", "no test is selected"),
])
def test_bad_suites_name_the_place(suite, text, message):
    suite.write_text(text)
    done = run("regress", mock(), suite)
    assert done.returncode == 2
    assert message in done.stderr
