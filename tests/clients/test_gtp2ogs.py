"""The manual's set-up for OGS, against a stand-in for the bridge."""

import json
import os
import re
from pathlib import Path

import pytest

from harness.gtp import Engine

ROOT = Path(__file__).resolve().parents[2]
TOBI = os.environ.get("TOBI", str(ROOT / "build/tobi"))
QUICK = ["--playouts", "20", "--threads", "1", "--seed", "1", "--no-resign"]
# White's A1 takes its own two stones off the board, as New Zealand's and Ing's rules allow.
SUICIDE = ["B1", "A2", "B2", "G7", "A3", "A1"]


def manual_flags():
    manual = (ROOT / "docs/clients.md").read_text(encoding="utf-8")
    return json.loads(re.search(r"command: (\[.*\])", manual).group(1))[1:]


class Bridge:
    """Sends what gtp2ogs does: CRLF, no rules, the clock before every move, and a fixed handicap
    as Black's moves. Any refusal is a failure, of which a few lose the game."""

    def __init__(self, engine):
        self.engine = engine
        self.failures = []
        assert "fischer-capped" in self.send("kata-list_time_settings")

    def send(self, command):
        answer = self.engine.ask(command + "\r")
        if not answer.ok:
            self.failures.append(command)
        return answer.text

    def load(self, moves, handicap=()):
        for command in ("boardsize 9", "clear_board", "komi 0.5"):
            self.send(command)
        for stone in handicap:
            self.send(f"play black {stone}")
        for number, move in enumerate(moves, start=1 if handicap else 0):
            self.send(f"play {('black', 'white')[number % 2]} {move}")

    def move(self, colour):
        self.send("kata-time_settings fischer-capped 600 30 900 -1")
        self.send("time_left black 600 0")
        self.send("time_left white 600 0")
        return self.send(f"genmove {colour}")


@pytest.fixture
def bridge():
    with Engine([TOBI, *manual_flags(), *QUICK], timeout=60) as engine:
        yield Bridge(engine)


def test_without_the_set_up_a_suicide_is_refused():
    with Engine([TOBI, *QUICK], timeout=60) as engine:
        plain = Bridge(engine)
        plain.load(SUICIDE)
    assert plain.failures == ["play white A1"]


def test_the_game_goes_on_after_a_suicide(bridge):
    bridge.load(SUICIDE)
    assert bridge.send("list_stones white") == "G7"
    assert bridge.move("black") in bridge.send("list_stones black").split()
    assert bridge.failures == []


def test_a_repetition_that_japanese_rules_allow_is_accepted_but_not_played(bridge):
    # Black sends two stones, White takes them, and Black's return brings the position back.
    bridge.load(["A2", "B2", "B1", "C2", "pass", "D1", "C1", "A1"])
    assert bridge.send("is_legal black B1") == "0"
    bridge.send("play black B1")
    assert bridge.send("list_stones black") == "A2 B1"
    assert bridge.failures == []


def test_a_fixed_handicap_counts_as_one(bridge):
    bridge.load([], handicap=["C3", "G7", "C7"])
    bridge.move("white")
    assert "HA[3]" in bridge.send("printsgf")
    assert bridge.failures == []
