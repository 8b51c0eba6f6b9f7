"""Has KataGo's network say how many points the moves of some games lost, by phase."""

import argparse
import itertools
import math
import re
import statistics
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from harness.board import BLACK, MAX_SIZE, PASS, WHITE, coordinates, vertex_at
from harness.gtp import PROTOCOL_ERROR, Engine, EngineFault, split_command
from harness.program import UserError, note, whole_number

TIMEOUT = 300
LOCAL_LINES = 2


class Record(NamedTuple):
    moves: list[tuple[str, str]]
    colours: list[str]  # Whose moves to judge.


class Stone(NamedTuple):
    number: int
    loss: float  # By how much it lowered its player's lead.
    is_local: bool


def _phases(size: int) -> dict[str, range]:
    opening, middle = (15, 35) if size < 13 else (25, 70) if size < 19 else (50, 150)
    return {f"moves 1 to {opening}": range(1, opening + 1),
            f"moves {opening + 1} to {middle}": range(opening + 1, middle + 1),
            "later moves": range(middle + 1, 10_000), "all moves": range(1, 10_000)}


def _rank(text: str) -> int:
    """1 kyu is 0, and 1 dan is 1."""
    if not (parts := re.fullmatch(r"([1-9]\d?)([kd])", text)):
        raise argparse.ArgumentTypeError(f"'{text}' is not a rank such as 12k or 3d")
    return int(parts[1]) if parts[2] == "d" else 1 - int(parts[1])


def _records(text: str, size: int, band: Sequence[int] | None) -> Iterator[Record]:
    """Reads only what the match folders and the shared games hold: a main line, no comments."""
    def is_in_band(game: str, colour: str) -> bool:
        rank = re.search(colour + r"R\[([1-9]\d?[kd])\]", game)
        return band is None or (f"P{colour}[person]" in game and rank is not None
                                and min(band) <= _rank(rank[1]) <= max(band))

    move = re.compile(r";([BW])\[([a-{0}]?)([a-{0}]?)\]".format(chr(96 + size)))
    for game in text.split("(;")[1:]:
        colours = [colour for colour in (BLACK, WHITE) if is_in_band(game, colour)]
        if colours and f"SZ[{size}]" in game and "AB[" not in game:
            yield Record([(colour, vertex_at(ord(x) - 97, size + 96 - ord(y)) if y else PASS)
                          for colour, x, y in move.findall(game)], colours)


def _white_lead(judge: Engine) -> float:
    if not (lead := re.search(r"whiteLead (\S+)", judge.require("kata-raw-nn 0"))):
        raise EngineFault(PROTOCOL_ERROR, "kata-raw-nn gave no whiteLead")
    return float(lead[1])


def _is_local(vertex: str, previous: str, size: int) -> bool:
    return previous != PASS and all(abs(a - b) <= LOCAL_LINES for a, b in zip(
        coordinates(vertex, size), coordinates(previous, size)))


def _judged_stones(judge: Engine, record: Record, size: int) -> Iterator[Stone]:
    for command in (f"boardsize {size}", "clear_board", "komi 7.5"):
        judge.require(command)
    before, previous = _white_lead(judge), PASS
    for number, (colour, vertex) in enumerate(record.moves, 1):
        if not judge.ask(f"play {colour} {vertex}").ok:
            note(f"A game is cut short at move {number}, which the judge refuses")
            return
        after = _white_lead(judge)
        if colour in record.colours and vertex != PASS:
            yield Stone(number, max(0, before - after if colour == WHITE else after - before),
                        _is_local(vertex, previous, size))
        before, previous = after, vertex


def _details(games: Sequence[Sequence[Stone]], mean: float) -> str:
    """The moves of one game are alike, so the interval counts games."""
    stones = [stone for game in games for stone in game]
    local = f"{statistics.mean(stone.is_local for stone in stones):.0%} local"
    if len(games) < 2:
        return f", {local}"
    squares = sum(sum(stone.loss - mean for stone in game) ** 2 for game in games)
    error = math.sqrt(squares * len(games) / (len(games) - 1)) / len(stones)
    return f", within {1.96 * error:.2f}, {local}"


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("judge", metavar="JUDGE", help="GTP command of an engine with kata-raw-nn")
    add("files", nargs="+", type=Path, metavar="FILE", help="SGF files; handicap games are skipped")
    add("--size", type=whole_number(2, MAX_SIZE), default=9, metavar="N",
        help="other boards are skipped (default: 9)")
    band = parser.add_mutually_exclusive_group().add_argument
    band("--ranks", nargs=2, type=_rank, metavar="R",
         help="judge only people whose BR or WR is in this range, such as 4k 3d")
    band("--kyu", nargs=2, type=whole_number(1), metavar="K", help="the same by kyu numbers")
    add("--details", action="store_true",
        help="add each mean's 95%% interval, and the share of local answers")
    add("-n", "--games", type=whole_number(1), default=100, metavar="N",
        help="at most so many (default: 100)")
    options = parser.parse_intermixed_args(arguments)
    text = "".join(file.read_text(errors="replace") for file in options.files)
    ranks = [1 - kyu for kyu in options.kyu] if options.kyu else options.ranks
    records = list(itertools.islice(_records(text, options.size, ranks), options.games))
    if not records:
        raise UserError("there is no such game in these files")
    try:
        with Engine(split_command(options.judge), TIMEOUT, threading.Event()) as judge:
            games = [list(_judged_stones(judge, record, options.size)) for record in records]
    except EngineFault as fault:
        raise UserError(f"the judge failed: {fault}") from fault
    print(f"Points lost a move, in {len(records)} games")
    for phase, numbers in _phases(options.size).items():
        chosen = [part for game in games
                  if (part := [stone for stone in game if stone.number in numbers])]
        if losses := [stone.loss for game in chosen for stone in game]:
            mean = statistics.mean(losses)
            details = _details(chosen, mean) if options.details else ""
            print(f"{phase}: {mean:.2f} ({len(losses)} moves){details}")
    return 0
