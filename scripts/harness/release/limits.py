"""Checks that time and memory grow in proportion to the size of an input."""

import argparse
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from harness.gtp import Engine, split_command
from harness.program import run_program, table

TIMEOUT = 120
SCALE = 10
# Twice what proportion gives, and a fifth of what a square would.
MOST_GROWTH = 2 * SCALE
# Less than this is lost in the noise.
LEAST_SECONDS = 0.005
LEAST_MEGABYTES = 0.5


class Case(NamedTuple):
    name: str
    amount: int
    commands: Callable[[int], list[str]]
    record: Callable[[int], str] = lambda count: ""


def _load(_: int) -> list[str]:
    return ["loadsgf record.sgf"]


def _moves(count: int) -> list[str]:
    """A ko, taken back and forth."""
    return (["b A2", "w B2", "b pass", "w C1"] + ["b B1", "w A1"] * count)[:count]


def _game(count: int) -> list[str]:
    return ([f"play {move}" for move in _moves(count)]
            + ["printsgf copy.sgf", "loadsgf copy.sgf", "reg_genmove b", f"gg-undo {count}"])


CASES = (
    Case("Moves on one GTP line", 10_000,
         lambda count: ["gogui-play_sequence " + " ".join(_moves(count))]),
    Case("Moves played, saved, loaded and undone", 10_000, _game),
    Case("Bytes of an SGF comment", 10_000_000, _load, lambda count: f"(;C[{'a' * count}])"),
    Case("SGF variations side by side", 100_000, _load,
         lambda count: "(;" + "(;B[aa])" * count + ")"),
    Case("SGF variations nested", 100_000, _load, lambda count: "(;C[a]" * count + ")" * count),
    Case("SGF properties in one node", 100_000, _load, lambda count: "(;" + "N[a]" * count + ")"),
)


def _cost(program: list[str], case: Case, count: int) -> tuple[float, float]:
    """CPU seconds and megabytes, beyond those of an engine that has made one move."""
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "record.sgf").write_text(case.record(count))
        with Engine([*program, "--lenient", "--playouts=1"], TIMEOUT,
                    directory=Path(folder)) as engine:
            engine.require("reg_genmove b")
            seconds, megabytes = float(engine.require("cputime")), engine.peak_megabytes()
            for command in case.commands(count):
                engine.require(command)
            return (float(engine.require("cputime")) - seconds,
                    engine.peak_megabytes() - megabytes)


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    program = split_command(parser.parse_args(arguments).program)
    rows = [["", "Count", "Seconds", "MB", f"Seconds at {SCALE}x", f"MB at {SCALE}x", ""]]
    for case in CASES:
        seconds, megabytes = _cost(program, case, case.amount)
        more_seconds, more_megabytes = _cost(program, case, SCALE * case.amount)
        growth = max(more_seconds / max(seconds, LEAST_SECONDS),
                     more_megabytes / max(megabytes, LEAST_MEGABYTES))
        rows.append([case.name, f"{case.amount:,}", f"{seconds:.3f}", f"{megabytes:.1f}",
                     f"{more_seconds:.3f}", f"{more_megabytes:.1f}",
                     "grows too fast" if growth > MOST_GROWTH else ""])
    print(table(rows))
    return int(any(row[-1] for row in rows))


if __name__ == "__main__":
    run_program(main)
