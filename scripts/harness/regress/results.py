"""The results of a run, and the file that holds them."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness import storage
from harness.gtp import CRASH, HANG, PROTOCOL_ERROR

PASSED, FAILED, UNSUPPORTED, BLOCKED = "passed", "failed", "unsupported", "blocked"
FAULTS = (CRASH, HANG, PROTOCOL_ERROR)
STATUSES = (PASSED, FAILED, UNSUPPORTED, BLOCKED, *FAULTS)
_FORMAT = "tobi-regress"


@dataclass(frozen=True)
class Result:
    test: str
    command: str
    size: int
    expected: str
    starred: bool
    status: str
    answer: str
    seconds: float
    stones: dict[str, list[str]] | None = None
    showboard: str | None = None


@dataclass
class Run:
    engine: str
    results: dict[str, Result] = field(default_factory=dict)
    build: str | None = None

    def save(self, path: Path) -> None:
        results = [vars(result) for result in self.results.values()]
        storage.save(path, _FORMAT, {"engine": self.engine, "build": self.build,
                                     "results": results})

    @staticmethod
    def load(path: Path) -> "Run":
        def read(engine: str, results: list[dict[str, Any]], build: str | None = None) -> Run:
            return Run(engine, {fields["test"]: Result(**fields) for fields in results}, build)
        return storage.load(path, _FORMAT, read)
