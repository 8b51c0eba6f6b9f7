"""Reads .tst files: GTP commands, with the right answer on a `#?` line after each test."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.program import UserError

_SGF_SIZE = re.compile(rb"(?<![A-Z])S[a-z]*Z[a-z]*\s*\[\s*(\d+)")


@dataclass(frozen=True)
class Expectation:
    pattern: str = ".*"
    starred: bool = False

    def accepts(self, answer: str) -> bool:
        matches = re.fullmatch(self.pattern.removeprefix("!"), answer, re.DOTALL) is not None
        return matches != self.pattern.startswith("!")


@dataclass
class Step:
    """A test, or a set-up command if it has no expectation."""

    command: str
    number: str
    size: int
    expectation: Expectation | None

    @property
    def name(self) -> str:
        return self.command.split()[0]


@dataclass(frozen=True)
class SuiteFile:
    path: Path
    steps: list[Step]

    def key(self, step: Step) -> str:
        return f"{self.path.stem}:{step.number}"


def read_suite(paths: Sequence[Path]) -> list[SuiteFile]:
    """Reads the given files, and the .tst files in the given folders."""
    files: dict[str, Path] = {}
    for path in paths:
        found = sorted(path.glob("*.tst")) if path.is_dir() else [path]
        if not found:
            raise UserError(f"{path} holds no .tst file")
        for file in found:
            if files.setdefault(file.stem, file).resolve() != file.resolve():
                raise UserError(f"{file} and {files[file.stem]} would give tests the same names")
    return [_read_file(file) for file in files.values()]


def _read_file(path: Path) -> SuiteFile:
    try:
        text = path.read_text(encoding="utf-8-sig", errors="surrogateescape")
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    steps: list[Step] = []
    for line_number, line in enumerate(text.split("\n"), 1):
        try:
            if line.lstrip().startswith("#?"):
                if not steps or not steps[-1].number:
                    raise ValueError("'#?' must follow a numbered command")
                steps[-1].expectation = _read_expectation(line.strip())
            elif words := line.partition("#")[0].split():
                steps.append(_read_step(words, steps, path.parent))
        except (ValueError, re.error) as error:
            raise UserError(f"{path}:{line_number}: {error}") from error
    return SuiteFile(path, steps)


def _read_step(words: list[str], earlier: list[Step], folder: Path) -> Step:
    number = str(int(words.pop(0))) if words[0].isdecimal() else ""
    if not words:
        raise ValueError("a number without a command")
    if number and any(step.number == number for step in earlier):
        raise ValueError(f"the number {number} is used twice")
    size = _size_set_by(words, folder) or (earlier[-1].size if earlier else 19)
    return Step(" ".join(words), number, size, Expectation() if number else None)


def _read_expectation(line: str) -> Expectation | None:
    # GNU Go's own suite leaves out the closing bracket in places.
    parts = (re.fullmatch(r"#\?\s*\[(.*)\]\s*([*&]?)\s*(?:#.*)?", line)
             or re.fullmatch(r"#\?\s*\[([^]]*)()", line))
    if not parts:
        raise ValueError("expected '#? [pattern]'")
    re.compile(parts[1].removeprefix("!"))
    return None if parts[2] == "&" else Expectation(parts[1], starred=parts[2] == "*")


def _size_set_by(words: list[str], folder: Path) -> int | None:
    match words:
        case ["boardsize", size] if size.isdecimal():
            return int(size)
        case ["loadsgf", file, *_] if (folder / file).is_file():
            found = _SGF_SIZE.search((folder / file).read_bytes())
            return int(found[1]) if found else 19
    return None
