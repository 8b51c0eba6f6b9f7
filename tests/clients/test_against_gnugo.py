"""The engine beside GNU Go, over GTP."""

import json
import os
import random
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from harness.board import vertex_at
from harness.gtp import Engine

ROOT = Path(__file__).resolve().parents[2]
TOBI = os.environ.get("TOBI", str(ROOT / "build/tobi"))
GNUGO_FLAGS = {
    "japanese": [],
    "chinese": ["--positional-superko"],
    "aga": ["--situational-superko"],
    "tromp-taylor": ["--positional-superko", "--allow-suicide"],
}


def agreed(engines, command):
    ours, theirs = (sorted(engine.require(command).split()) for engine in engines)
    assert ours == theirs, f"{command}\n{engines[1].require('showboard')}"
    return ours


def agreed_stones(engines):
    return {vertex for colour in "bw" for vertex in agreed(engines, f"list_stones {colour}")}


def play_random_game(engines, size, seed):
    """Fills eyes too, so that big captures and repetitions happen. Counts what was seen."""
    generator = random.Random(seed)
    seen = Counter()
    agreed(engines, f"boardsize {size}")
    agreed(engines, "clear_board")
    points = [vertex_at(column, row) for column in range(size) for row in range(size)]
    for turn in range(2 * size * size + 20):
        colour = "bw"[turn % 2]
        stones = agreed_stones(engines)
        empty = [vertex for vertex in points if vertex not in stones]
        legal = [vertex for vertex in empty
                 if agreed(engines, f"is_legal {colour} {vertex}") == ["1"]]
        seen["illegal"] += len(empty) - len(legal)
        agreed(engines, f"play {colour} {generator.choice(legal or ['pass'])}")
        seen["captured"] = sum(int(agreed(engines, f"captures {side}")[0]) for side in "bw")
    return seen


@pytest.mark.parametrize("rules", GNUGO_FLAGS)
def test_legal_moves_and_captures_agree(gnugo, rules):
    with (Engine([TOBI, "--rules", rules], timeout=60) as ours,
          Engine([gnugo, "--mode", "gtp", *GNUGO_FLAGS[rules]], timeout=60) as theirs):
        games = [play_random_game((ours, theirs), size, seed)
                 for seed, size in enumerate([2, 2, 3, 3, 3, 4, 4, 5, 5, 7, 9])]
    seen = sum(games, Counter())
    assert seen["illegal"] > 20 and seen["captured"] > 200


def test_gnu_go_reads_our_sgf(gnugo, tmp_path):
    with (Engine([TOBI, "--playouts", "50", "--threads", "1", "--no-resign"], timeout=60) as ours,
          Engine([gnugo, "--mode", "gtp"], timeout=60, directory=tmp_path) as theirs):
        for command in ("boardsize 9", "komi -2.5", "fixed_handicap 3", "play w pass",
                        *("genmove b", "genmove w") * 15):
            ours.require(command)
        (tmp_path / "game.sgf").write_text(ours.require("printsgf"))
        theirs.require("loadsgf game.sgf")
        assert len(agreed_stones((ours, theirs))) > 15
        assert float(theirs.require("get_komi")) == -2.5


@pytest.mark.parametrize("options", ["--rules chinese", "--rules japanese --handicap 2"])
def test_whole_games_end_in_two_passes_and_a_count(gnugo, tmp_path, options):
    engine = shlex.join([TOBI, "--playouts", "500", "--threads", "1", "--no-resign", "--seed", "1"])
    report = json.loads(subprocess.check_output([
        sys.executable, ROOT / "scripts/match", engine, "{gnugo} --level 1 --never-resign",
        "--games", "2", "--out", tmp_path, "--json", *options.split()]))
    assert (report["endings"]["passes"], report["no_result"], report["scored_by_both"]) == (2, 0, 2)
