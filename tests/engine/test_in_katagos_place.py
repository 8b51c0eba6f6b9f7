"""The program as KataGo's clients start it."""

import json
import os
import subprocess

import pytest

WHITE_AHEAD = json.dumps({"id": "a", "rules": "japanese", "komi": 6.5, "boardXSize": 9,
                          "boardYSize": 9, "moves": [["B", "A1"]]})
CONFIG = "# Mine\r\nreportAnalysisWinratesAs = SIDETOMOVE  # Not BLACK\r\nmaxVisits=60\r\n"


def run(*arguments, text):
    return subprocess.run([os.environ["TOBI"], *map(str, arguments)], input=text, text=True,
                          capture_output=True, timeout=60)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_analysis_honours_its_configuration_and_names_what_it_ignores(tmp_path, encoding):
    (tmp_path / "inner.cfg").write_bytes(CONFIG.encode(encoding))
    (tmp_path / "a.cfg").write_text("logDir = x\ncpuctExploration = 2\n@include inner.cfg\n")
    done = run("analysis", "-config", tmp_path / "a.cfg", "-model", "m.bin.gz", text=WHITE_AHEAD)
    root = json.loads(done.stdout)["rootInfo"]
    assert root["winrate"] > 0.9 and root["visits"] == 60
    assert "no effect here: cpuctExploration\n" in done.stderr


def test_an_override_beats_the_file_and_a_flag_beats_both(tmp_path):
    (tmp_path / "a.cfg").write_text(CONFIG)
    start = ["analysis", "-config", tmp_path / "a.cfg",
             "-override-config", "maxVisits=7,reportAnalysisWinratesAs=BLACK"]
    root = json.loads(run(*start, text=WHITE_AHEAD).stdout)["rootInfo"]
    assert root["winrate"] < 0.1 and root["visits"] == 7
    flagged = run(*start, "--playouts", 5, text=WHITE_AHEAD)
    assert json.loads(flagged.stdout)["rootInfo"]["visits"] == 5


def test_any_file_will_do_as_a_configuration_but_a_bad_value_is_refused(tmp_path):
    (tmp_path / "junk").write_bytes(bytes(range(256)))
    for name in ("junk", "missing"):
        done = run("analysis", "-config", tmp_path / name, "--playouts", 2, text=WHITE_AHEAD)
        assert "rootInfo" in done.stdout and "ignored" in done.stderr
    done = run("analysis", "-override-config", "maxVisits=many", text="")
    assert done.returncode == 2 and "maxVisits must be" in done.stderr


def test_lizzie_and_lizgoban_can_start_it(tmp_path):
    (tmp_path / "gtp.cfg").write_text("rules = aga\nmaxVisits = 9\nhumanSLProfile = rank_5k\n")
    done = run("gtp", "-model", "m.bin.gz", "-config", tmp_path / "gtp.cfg",
               text="name\nkata-get-param maxVisits\ntobi-settings\n"
                    "kata-set-param humanSLProfile preaz_2d\ntobi-settings\n"
                    "kata-set-param humanSLProfile\ntobi-settings\n")
    name, visits, first, _, second, _, third, _ = done.stdout.split("\n\n")
    assert "GTP ready" in done.stderr
    assert name.startswith("= KataGo") and visits == "= 9"
    assert " rank 5k\n" in first and " rules aga\n" in first
    assert " rank 2d\n" in second and " rank max\n" in third
