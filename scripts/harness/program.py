"""What the command-line tools share: errors, argument types and progress."""

import argparse
import math
import os
import signal
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from tqdm import tqdm


class UserError(Exception):
    """A problem that the user can mend; the message names the cause."""


def run_program(main: Callable[[Sequence[str]], int]) -> NoReturn:
    """Runs `main` so that a signal unwinds the stack, which saves results and ends engines."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # Respects nohup.
            signal.signal(number, signal.default_int_handler)
    name = os.path.basename(sys.argv[0])
    try:
        sys.exit(main(sys.argv[1:]))
    except (UserError, OSError) as error:
        note(f"{name}: {error}")
        sys.exit(2)
    except KeyboardInterrupt:
        note(f"{name}: interrupted")
        sys.exit(130)


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def whole_number(least: int, most: float = math.inf) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            limit = "up" if most == math.inf else f"to {most}"
            raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {least} {limit}")
        return int(text)
    return parse


def finite_number(text: str) -> float:
    try:
        if math.isfinite(float(text)):
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"'{text}' is not a number")


def positive_number(text: str) -> float:
    if finite_number(text) <= 0:
        raise argparse.ArgumentTypeError(f"'{text}' is not above zero")
    return float(text)


def add_running_options(parser: argparse.ArgumentParser, timeout: float) -> None:
    parser.add_argument("-j", "--jobs", type=whole_number(1), default=1, metavar="N",
                        help="how many to run at once (default: 1)")
    parser.add_argument("--timeout", type=positive_number, default=timeout, metavar="S",
                        help=f"seconds without an answer that count as a hang (default: {timeout})")
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress")


class Progress:
    """tqdm's bar on stderr."""

    def __init__(self, done: int, total: int, quiet: bool) -> None:
        if done and not quiet:
            note(f"Resuming: {done} of {total} are already saved")
        self._bar = tqdm(initial=done, total=total, leave=False, smoothing=0, miniters=1,
                         mininterval=0.1 if sys.stderr.isatty() else 10, disable=quiet)

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()

    def advance(self, describe: Callable[[], str]) -> None:
        # Describing may be slow, so it waits until the bar is drawn.
        if self._bar.update():
            self._bar.set_postfix_str(describe())


def table(rows: Sequence[Sequence[object]]) -> str:
    """Aligns the first column to the left and the others to the right."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows)]
    return "\n".join(
        "  ".join([str(row[0]).ljust(widths[0]),
                   *(str(cell).rjust(width) for cell, width in zip(row[1:], widths[1:]))]).rstrip()
        for row in rows)
