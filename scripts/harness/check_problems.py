"""Copies problems from stdin to stdout, but for those on which a second reader disagrees."""

import argparse
import json
import sys
from collections.abc import Sequence
from typing import Any

from harness.board import vertex_at
from harness.gtp import Engine, EngineFault, split_command
from harness.program import UserError, note

OPPONENT = {"black": "white", "white": "black"}
# After the pupil's move, the opponent's attempt to spoil it.
REFUTATIONS = {"capture": "defend", "rescue": "attack"}


def set_up(reader: Engine, board: str) -> list[str]:
    """Returns the empty points."""
    rows = board.split("/")
    reader.require(f"boardsize {len(rows)}")
    reader.require("clear_board")
    points = {vertex_at(x, len(rows) - 1 - y): symbol
              for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    for point, symbol in points.items():
        if symbol != ".":
            reader.require(f"play {'black' if symbol == 'X' else 'white'} {point}")
    return [point for point, symbol in points.items() if symbol == "."]


def has_worked(reader: Engine, problem: dict[str, Any], move: str) -> bool:
    target = problem["target"]
    if reader.require(f"color {target}") != "empty":
        return reader.require(f"{REFUTATIONS[problem['aim']]} {target}") == "0"
    if not reader.ask(f"play {OPPONENT[problem['pupil']]} {target}").ok:
        return True
    is_snapback = reader.require(f"color {move}") == "empty"
    reader.require("undo")
    return not is_snapback


def disputed_moves(reader: Engine, problem: dict[str, Any]) -> set[str]:
    working = set()
    for move in set_up(reader, problem["board"]):
        if reader.ask(f"play {problem['pupil']} {move}").ok:
            if has_worked(reader, problem, move):
                working.add(move)
            reader.require("undo")
    return working ^ {line[0] for line in problem["right"]}


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", nargs="?", default="gnugo --mode gtp",
                        help="a GTP engine with 'attack' and 'defend' (default: %(default)s)")
    with Engine(split_command(parser.parse_args(arguments).reader), timeout=60) as reader:
        for number, line in enumerate(sys.stdin, 1):
            try:
                problem = json.loads(line)
                disputed = problem["aim"] in REFUTATIONS and disputed_moves(reader, problem)
            except (ValueError, LookupError, TypeError, EngineFault) as error:
                raise UserError(f"line {number} cannot be checked: {error}") from error
            if disputed:
                note(f"Line {number} is left out: {' '.join(sorted(disputed))} is in dispute")
            else:
                sys.stdout.write(line)
    return 0
