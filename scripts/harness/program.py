"""What the command-line tools share: errors, argument types and progress."""

import argparse
import math
import os
import signal
import sys
import time
from collections.abc import Callable, Sequence
from typing import NoReturn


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


class Every:
    """Says yes at most once in an interval."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._last = time.monotonic()

    def due(self) -> bool:
        if time.monotonic() - self._last < self._seconds:
            return False
        self._last = time.monotonic()
        return True


class Progress:
    """One line on stderr: rewritten on a terminal, repeated now and then in a log."""

    def __init__(self, done: int, total: int, quiet: bool) -> None:
        self._done_before = self._done = done
        self._total = total
        self._quiet = quiet
        self._on_terminal = sys.stderr.isatty()
        self._pace = Every(0.1 if self._on_terminal else 10)
        self._start = time.monotonic()

    def __enter__(self) -> "Progress":
        if self._done and not self._quiet:
            note(f"Resuming: {self._done} of {self._total} are already saved")
        return self

    def __exit__(self, *_: object) -> None:
        if self._on_terminal and not self._quiet:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    def advance(self, describe: Callable[[], str]) -> None:
        self._done += 1
        if self._quiet or not (self._pace.due() or self._done == self._total):
            return
        seconds_each = (time.monotonic() - self._start) / (self._done - self._done_before)
        minutes, seconds = divmod(round(seconds_each * (self._total - self._done)), 60)
        line = f"{self._done}/{self._total}  {describe()}  {minutes}:{seconds:02} left"
        print(f"\r{line}\x1b[K" if self._on_terminal else f"{line}\n",
              end="", file=sys.stderr, flush=True)


def table(rows: Sequence[Sequence[object]]) -> str:
    """Aligns the first column to the left and the others to the right."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows)]
    return "\n".join(
        "  ".join([str(row[0]).ljust(widths[0]),
                   *(str(cell).rjust(width) for cell, width in zip(row[1:], widths[1:]))]).rstrip()
        for row in rows)
