"""Has one process play many games against itself, and then analyse for a long time."""

import argparse
import random
import time
from collections.abc import Sequence
from typing import NamedTuple

from harness.board import BLACK, PASS, WHITE, Board, IllegalMove, other
from harness.gtp import Engine, EngineFault, split_command
from harness.match.clock import Clock
from harness.program import Progress, UserError, run_program, whole_number

TIMEOUT = 60
MEMORY = 64
MEMORY_BEYOND = 50
# In the second half of the games or of the analysis, the peak may rise by no more than this.
MEGABYTES_OF_DRIFT = 10
ANALYSIS_PARTS = 10

# With how often each comes up.
SIZES = {2: 10, 3: 10, 5: 120, 6: 40, 7: 130, 8: 20, 9: 150, 11: 8, 13: 8, 19: 3, 25: 1}
RULES = ("japanese", "korean", "chinese", "aga", "new-zealand", "tromp-taylor")
RANKS = ("30k", "20k", "12k", "4k", "6d", "max", "max", "max")
TIGHT_CLOCKS = ("2", "0+1/20", "1+1/25")
EASY_CLOCKS = (None, "300", "0+60/10")


class Terms(NamedTuple):
    size: int
    handicap: int
    clock: str | None
    settings: dict[str, object]


def _choose_terms(chance: random.Random) -> Terms:
    size = chance.choices(list(SIZES), list(SIZES.values()))[0]
    # On a tight clock, nothing else limits the search.
    is_tight = size <= 9 and chance.random() < 0.15
    clock = chance.choice(TIGHT_CLOCKS if is_tight else EASY_CLOCKS)
    return Terms(size, chance.choice([0, 0, 0, 2, 4]) if size >= 7 else 0, clock, {
        "rules": chance.choice(RULES), "rank": chance.choice(RANKS),
        "playouts": "none" if is_tight else chance.choice([2, 10, 30]),
        "no-resign": chance.randrange(2), "ponder": chance.randrange(2)})


def _set_up(engine: Engine, terms: Terms) -> Board:
    for name, value in terms.settings.items():
        engine.require(f"tobi-settings {name} {value}")
    engine.require(f"boardsize {terms.size}")
    engine.require(Clock(terms.clock).time_settings() if terms.clock else "time_settings 0 0 0")
    board = Board(terms.size, superko=True)
    if terms.handicap:
        for stone in engine.require(f"fixed_handicap {terms.handicap}").split():
            board.play(BLACK, stone)
    return board


def _timed_move(engine: Engine, colour: str, clock: Clock | None) -> str:
    start = time.monotonic()
    move = engine.require(f"genmove {colour}").upper()
    seconds = time.monotonic() - start
    if clock:
        if seconds > clock.allowance():
            raise UserError(f"{colour} lost on time")
        clock.spend(seconds)
    return move


def _play(engine: Engine, terms: Terms) -> int:
    """Returns the number of moves."""
    board = _set_up(engine, terms)
    clocks = {colour: Clock(terms.clock) if terms.clock else None for colour in (BLACK, WHITE)}
    colour = WHITE if terms.handicap else BLACK
    moves: list[str] = []
    while moves[-2:] != [PASS, PASS]:
        if len(moves) > 100 + 4 * terms.size ** 2:
            raise UserError("the game does not end")
        moves.append(_timed_move(engine, colour, clocks[colour]))
        if moves[-1] == "RESIGN":
            break
        board.play(colour, moves[-1])
        colour = other(colour)
    engine.require("final_score")
    return len(moves)


def _play_games(engine: Engine, games: int, chance: random.Random) -> list[float]:
    """Returns the peak of resident memory after each."""
    peaks, moves = [], 0
    with Progress(0, games, quiet=False) as progress:
        for number in range(1, games + 1):
            terms = _choose_terms(chance)
            try:
                moves += _play(engine, terms)
            except (EngineFault, IllegalMove, UserError) as fault:
                raise UserError(f"game {number}, {terms}: {fault}") from fault
            peaks.append(engine.peak_megabytes())
            progress.advance(lambda: f"{peaks[-1]:.0f} MB")
    print(f"{games} games, {moves} moves: no crash, illegal move or loss on time")
    return peaks


def _analyse(engine: Engine, seconds: int) -> list[float]:
    for command in ("boardsize 19", "play b Q16", "play w D4"):
        engine.require(command)
    # Few and short reports, since they wait in the pipe until the end.
    engine.send(f"kata-analyze {100 * seconds // ANALYSIS_PARTS} maxmoves 3")
    peaks = []
    for _ in range(ANALYSIS_PARTS):
        time.sleep(seconds / ANALYSIS_PARTS)
        peaks.append(engine.peak_megabytes())
    if "info move" not in engine.require("# interrupt"):
        raise UserError("the analysis has no move")
    return peaks


def _levels_off(name: str, peaks: list[float]) -> bool:
    halfway = peaks[len(peaks) // 2]
    print(f"Peak of resident memory in {name}: {halfway:.0f} MB halfway, {peaks[-1]:.0f} MB in all")
    return peaks[-1] <= min(MEMORY + MEMORY_BEYOND, halfway + MEGABYTES_OF_DRIFT)


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("program")
    add("--games", type=whole_number(1), default=500, metavar="N", help="(default: 500)")
    add("--seconds", type=whole_number(1), default=600, metavar="S",
        help="of analysis (default: 600)")
    add("--threads", type=whole_number(1), default=2, metavar="N", help="(default: 2)")
    add("--seed", type=whole_number(0), default=1, metavar="N", help="(default: 1)")
    options = parser.parse_args(arguments)
    flags = [f"--memory={MEMORY}", f"--threads={options.threads}", f"--seed={options.seed}",
             "--lag=0.005"]
    with Engine([*split_command(options.program), *flags], TIMEOUT) as engine:
        games = _play_games(engine, options.games, random.Random(options.seed))
        results = [_levels_off("the games", games),
                   _levels_off("the analysis", _analyse(engine, options.seconds))]
    if not all(results):
        raise UserError(f"memory does not level off under {MEMORY + MEMORY_BEYOND} MB")
    return 0


if __name__ == "__main__":
    run_program(main)
