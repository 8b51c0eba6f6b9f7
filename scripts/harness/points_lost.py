"""Has KataGo's network say how many points the moves of some 9x9 games lost, by phase."""

import argparse
import itertools
import re
import statistics
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from harness.board import BLACK, PASS, WHITE
from harness.gtp import PROTOCOL_ERROR, Engine, EngineFault, split_command
from harness.program import UserError, whole_number

SIZE = 9
COLUMNS = "ABCDEFGHJ"
TIMEOUT = 300
PHASES = {"moves 1 to 15": range(1, 16), "moves 16 to 35": range(16, 36),
          "later moves": range(36, 10_000), "all moves": range(1, 10_000)}


class Record(NamedTuple):
    moves: list[tuple[str, str]]
    colours: list[str]  # Whose moves to judge.


def _records(text: str, band: Sequence[int] | None) -> Iterator[Record]:
    """Reads only what the match folders and the shared games hold: a main line, no comments."""
    def is_in_band(game: str, colour: str) -> bool:
        rank = re.search(colour + r"R\[(\d+)k\]", game)
        return band is None or (f"P{colour}[person]" in game and rank is not None
                                and min(band) <= int(rank[1]) <= max(band))

    for game in text.split("(;")[1:]:
        colours = [colour for colour in (BLACK, WHITE) if is_in_band(game, colour)]
        if colours and f"SZ[{SIZE}]" in game and "AB[" not in game:
            yield Record([(colour, f"{COLUMNS[ord(x) - 97]}{SIZE + 97 - ord(y)}" if x else PASS)
                          for colour, x, y in re.findall(r";([BW])\[([a-i]?)([a-i]?)\]", game)],
                         colours)


def _white_lead(judge: Engine) -> float:
    if not (lead := re.search(r"whiteLead (\S+)", judge.require("kata-raw-nn 0"))):
        raise EngineFault(PROTOCOL_ERROR, "kata-raw-nn gave no whiteLead")
    return float(lead[1])


def _losses(judge: Engine, record: Record) -> Iterator[tuple[int, float]]:
    """Each judged stone's number, and by how much it lowered its player's lead."""
    for command in (f"boardsize {SIZE}", "clear_board", "komi 7.5"):
        judge.require(command)
    before = _white_lead(judge)
    for number, (colour, vertex) in enumerate(record.moves, 1):
        judge.require(f"play {colour} {vertex}")
        after = _white_lead(judge)
        if colour in record.colours and vertex != PASS:
            yield number, max(0, before - after if colour == WHITE else after - before)
        before = after


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("judge", metavar="JUDGE", help="GTP command of an engine with kata-raw-nn")
    add("files", nargs="+", type=Path, metavar="FILE", help="SGF files; handicap games are skipped")
    add("--kyu", nargs=2, type=whole_number(1), metavar="K",
        help="judge only people whose BR or WR is in this range (default: every player)")
    add("-n", "--games", type=whole_number(1), default=100, metavar="N",
        help="at most so many (default: 100)")
    options = parser.parse_intermixed_args(arguments)
    text = "".join(file.read_text(errors="replace") for file in options.files)
    records = list(itertools.islice(_records(text, options.kyu), options.games))
    if not records:
        raise UserError("there is no such game in these files")
    try:
        with Engine(split_command(options.judge), TIMEOUT, threading.Event()) as judge:
            losses = [loss for record in records for loss in _losses(judge, record)]
    except EngineFault as fault:
        raise UserError(f"the judge failed: {fault}") from fault
    print(f"Points lost a move, in {len(records)} games")
    for phase, numbers in PHASES.items():
        if chosen := [loss for number, loss in losses if number in numbers]:
            print(f"{phase}: {statistics.mean(chosen):.2f} ({len(chosen)} moves)")
    return 0
