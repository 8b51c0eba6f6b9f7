"""Runs the tests of one file, in one engine process for as long as that survives."""

import time
from collections.abc import Callable, Iterator, Set
from contextlib import closing
from dataclasses import dataclass, replace

from harness.board import BLACK, WHITE
from harness.gtp import Answer, Engine, EngineFault
from harness.regress.results import BLOCKED, FAILED, PASSED, UNSUPPORTED, Result
from harness.regress.suite import Step, SuiteFile

_STARTS_AFRESH = {"loadsgf", "boardsize", "clear_board"}
_CHANGES_POSITION = _STARTS_AFRESH | {
    "play", "black", "white", "genmove", "genmove_black", "genmove_white", "kgs-genmove_cleanup",
    "undo", "gg-undo", "trymove", "tryko", "popgo", "komi", "fixed_handicap", "set_free_handicap",
    "place_free_handicap", "gogui-setup", "gogui-play_sequence"}


@dataclass(frozen=True)
class _Obstacle:
    """A set-up command that failed, so that the tests after it would see the wrong position."""

    step: Step
    status: str
    message: str

    def is_cleared_by(self, step: Step) -> bool:
        keeps_wrong_size = step.name == "clear_board" and self.step.name in ("boardsize", "loadsgf")
        return step.name in _STARTS_AFRESH and not keeps_wrong_size


def _is_unknown(answer: Answer) -> bool:
    return not answer.ok and answer.text.lower().startswith("unknown command")


class _Session:
    """After a fault, starts a new engine and brings it back to the same position."""

    def __init__(self, start_engine: Callable[[], Engine]) -> None:
        self._start_engine = start_engine
        self._engine: Engine | None = None
        self._history: list[str] = []
        self._obstacle: _Obstacle | None = None

    def close(self) -> None:
        if self._engine:
            self._engine.close()
        self._engine = None

    def set_up(self, step: Step) -> None:
        try:
            self._send(step)
        except EngineFault:
            pass  # `_send` has noted it as an obstacle, which the next test reports.

    def test(self, step: Step, key: str) -> Result:
        assert step.expectation
        start = time.monotonic()
        status, answer = self._judge(step)
        seconds = round(time.monotonic() - start, 3)
        result = Result(key, step.command, step.size, step.expectation.pattern,
                        step.expectation.starred, status, answer, seconds)
        return self._with_position(result) if status == FAILED else result

    def _judge(self, step: Step) -> tuple[str, str]:
        assert step.expectation
        if self._obstacle and not self._obstacle.is_cleared_by(step):
            return self._obstacle.status, self._obstacle.message
        try:
            answer = self._send(step)
        except EngineFault as fault:
            return fault.kind, str(fault)
        if not answer.ok:
            return UNSUPPORTED if _is_unknown(answer) else FAILED, f"? {answer.text}"
        return PASSED if step.expectation.accepts(answer.text) else FAILED, answer.text

    def _send(self, step: Step) -> Answer:
        if self._obstacle and self._obstacle.is_cleared_by(step):
            self._obstacle = None
        is_set_up = step.name in _CHANGES_POSITION or not step.expectation
        try:
            answer = self._ask(f"{step.number} {step.command}".lstrip())
        except EngineFault as fault:
            if is_set_up:
                self._obstacle = _Obstacle(step, fault.kind, str(fault))
            raise
        if answer.ok and is_set_up:
            self._history.append(step.command)
        elif step.name in _CHANGES_POSITION and not self._obstacle:
            status = UNSUPPORTED if _is_unknown(answer) else BLOCKED
            self._obstacle = _Obstacle(step, status, f"'{step.command}' failed: {answer.text}")
        return answer

    def _ask(self, command: str) -> Answer:
        try:
            if not self._engine:
                self._engine = self._start_engine()
                for earlier in self._history:
                    self._engine.require(earlier)
            return self._engine.ask(command)
        except EngineFault:
            self.close()
            raise

    def _with_position(self, result: Result) -> Result:
        try:
            stones = {colour: self._ask(f"list_stones {colour}") for colour in (BLACK, WHITE)}
            if all(answer.ok for answer in stones.values()):
                return replace(result, stones={colour: answer.text.upper().split()
                                               for colour, answer in stones.items()})
            board = self._ask("showboard")
            return replace(result, showboard=board.text if board.ok else None)
        except EngineFault as fault:
            return replace(result, status=fault.kind, answer=str(fault))


def run_file(file: SuiteFile, wanted: Set[str],
             start_engine: Callable[[], Engine]) -> Iterator[Result]:
    """Gives a result for each test of the file whose key is wanted."""
    waiting: list[Step] = []
    with closing(_Session(start_engine)) as session:
        for step in file.steps:
            if step.expectation and file.key(step) in wanted:
                for earlier in waiting:
                    session.set_up(earlier)
                waiting.clear()
                yield session.test(step, file.key(step))
            elif not step.expectation or step.name in _CHANGES_POSITION:
                waiting.append(step)
