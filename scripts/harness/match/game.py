"""Plays one game. Every program is started afresh for it, so nothing carries over."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass

from harness.board import BLACK, PASS, WHITE, Board, IllegalMove, other
from harness.gtp import HANG, PROTOCOL_ERROR, Engine, EngineFault
from harness.match.clock import Clock
from harness.match.openings import derived_seed, opening_points
from harness.match.record import (ILLEGAL_MOVE, MOVE_LIMIT, PASSES, RESIGNATION, TIME_LOSS,
                                  GameRecord, PlayerRecord, canonical_score, handicap_stones)
from harness.match.settings import ENGINE, OPPONENT, Settings
from harness.program import UserError


def set_up_board(engine: Engine, settings: Settings, moves: Sequence[tuple[str, str]] = ()) -> None:
    engine.require(f"boardsize {settings.size}")
    engine.require("clear_board")
    if "kgs-rules" in engine.commands:
        engine.require(f"kgs-rules {settings.rules}")
    engine.require(f"komi {settings.komi:g}")
    if stones := handicap_stones(settings):
        engine.require(f"set_free_handicap {' '.join(stones)}")
    for colour, vertex in moves:
        engine.require(f"play {colour} {vertex}")


def _final_score(engine: Engine) -> str:
    answer = engine.require("final_score")
    if score := canonical_score(answer):
        return score
    raise EngineFault(PROTOCOL_ERROR, f"'final_score' got the answer {answer[:80]!r}")


class _Loss(Exception):
    """Ends a game that needs no count."""

    def __init__(self, colour: str, ending: str, detail: str = "") -> None:
        super().__init__(detail)
        self.colour, self.ending = colour, ending


class _Player:
    def __init__(self, engine: Engine, colour: str, settings: Settings) -> None:
        self._engine = engine
        self._colour = colour
        self._clock = Clock(settings.time) if settings.time else None
        set_up_board(engine, settings)
        if self._clock:
            engine.require(self._clock.time_settings())
        self._sends_time_left = settings.time_left and "time_left" in engine.commands
        name = f"{engine.require('name')} {engine.ask('version').text}"
        self.record = PlayerRecord(colour, name.strip().splitlines()[0] if name.strip() else "")
        self._cpu_at_start = engine.cpu_seconds()

    def tell(self, colour: str, vertex: str) -> None:
        with self._forfeiting():
            self._engine.require(f"play {colour} {vertex}")

    def choose(self) -> str:
        with self._forfeiting():
            if self._clock and self._sends_time_left:
                self._engine.require(self._clock.time_left(self._colour))
            self.record.moves += 1
            start = time.monotonic()
            try:
                return self._genmove().upper()
            finally:
                seconds = time.monotonic() - start
                self.record.seconds = round(self.record.seconds + seconds, 4)
                if self._clock:
                    self._clock.spend(seconds)

    def note_cpu_time(self) -> None:
        with suppress(EngineFault):
            now = self._engine.cpu_seconds()
            if now is not None and self._cpu_at_start is not None:
                self.record.cpu_seconds = round(now - self._cpu_at_start, 4)

    def note_own_score(self) -> None:
        """A player need not be able to count, but it forfeits if it breaks down in the attempt."""
        with self._forfeiting():
            answer = self._engine.ask("final_score")
            self.record.final_score = canonical_score(answer.text) if answer.ok else None

    def _genmove(self) -> str:
        try:
            return self._engine.require(f"genmove {self._colour}",
                                        self._clock.allowance() if self._clock else None)
        except EngineFault as fault:
            if self._clock and fault.kind == HANG:
                raise _Loss(self._colour, TIME_LOSS, str(fault)) from fault
            raise

    @contextmanager
    def _forfeiting(self) -> Iterator[None]:
        try:
            yield
        except EngineFault as fault:
            raise _Loss(self._colour, fault.kind, str(fault)) from fault


class _Game:
    def __init__(self, settings: Settings, record: GameRecord, players: Sequence[_Player]) -> None:
        self._settings = settings
        self._record = record
        self._players = {player.record.colour: player for player in players}
        self._board = Board(settings.size, settings.superko)
        for stone in handicap_stones(settings):
            self._board.play(BLACK, stone)
        self._turn = WHITE if settings.handicap else BLACK

    def play(self, own_scores: bool) -> None:
        """Leaves the result open if the game has to be counted."""
        try:
            self._play_opening()
            self._record.ending = self._play_to_the_end()
            self._note_cpu_times()
            if own_scores:
                for player in self._players.values():
                    player.note_own_score()
        except _Loss as loss:
            letter = {RESIGNATION: "R", TIME_LOSS: "T"}.get(loss.ending, "F")
            self._record.result = f"{other(loss.colour)}+{letter}"
            self._record.ending, self._record.detail = loss.ending, str(loss)
            if loss.ending == RESIGNATION:
                self._note_cpu_times()

    def _note_cpu_times(self) -> None:
        for player in self._players.values():
            player.note_cpu_time()

    def _play_opening(self) -> None:
        for vertex in opening_points(self._settings, self._record.seed, self._record.number):
            if len(self._record.moves) == self._settings.opening_moves:
                return
            with suppress(IllegalMove):
                self._board.play(self._turn, vertex)
                self._players[self._turn].tell(self._turn, vertex)
                self._finish_turn(vertex)

    def _play_to_the_end(self) -> str:
        while [vertex for _, vertex in self._record.moves[-2:]] != [PASS, PASS]:
            if len(self._record.moves) >= self._settings.move_limit:
                return MOVE_LIMIT
            vertex = self._players[self._turn].choose()
            if vertex == "RESIGN":
                raise _Loss(self._turn, RESIGNATION)
            try:
                self._board.play(self._turn, vertex)
            except IllegalMove as error:
                raise _Loss(self._turn, ILLEGAL_MOVE, f"{vertex[:80]!r}: {error}") from error
            self._finish_turn(vertex)
        return PASSES

    def _finish_turn(self, vertex: str) -> None:
        mover, self._turn = self._turn, other(self._turn)
        self._record.moves.append((mover, vertex))
        self._players[self._turn].tell(mover, vertex)


@dataclass(frozen=True)
class Match:
    settings: Settings
    seed: int
    timeout: float
    own_scores: bool

    def check_referee(self) -> None:
        """Fails now rather than after the first game."""
        try:
            with self._start(self.settings.referee, 1, None) as referee:
                set_up_board(referee, self.settings)
                if "final_score" not in referee.commands:
                    raise EngineFault(PROTOCOL_ERROR, "it has no 'final_score'")
        except EngineFault as fault:
            raise UserError(f"the referee cannot judge this match: {fault}") from fault

    def play(self, number: int, stop: threading.Event) -> GameRecord:
        colour = self._engine_colour(number)
        seats = ((ENGINE, self.settings.engine, colour),
                 (OPPONENT, self.settings.opponent, other(colour)))
        with ExitStack() as running:
            players = []
            for role, command, colour in seats:
                seed = derived_seed(self.seed, number, role)
                engine = running.enter_context(self._start(command, seed, stop))
                try:
                    players.append(_Player(engine, colour, self.settings))
                except EngineFault as fault:
                    raise UserError(f"the {role} cannot start a game: {fault}") from fault
            record = GameRecord(self.seed, number, players[0].record, players[1].record)
            _Game(self.settings, record, players).play(self.own_scores)
        if record.ending in (PASSES, MOVE_LIMIT):
            self._count(record, stop)
        return record

    def _engine_colour(self, number: int) -> str:
        if self.settings.colour == "alternate":
            return BLACK if number % 2 else WHITE
        return BLACK if self.settings.colour == "black" else WHITE

    def _count(self, record: GameRecord, stop: threading.Event) -> None:
        try:
            with self._start(self.settings.referee, 1, stop) as referee:
                set_up_board(referee, self.settings, record.moves)
                record.result = _final_score(referee)
        except EngineFault as fault:
            record.detail = f"the referee failed: {fault}"

    def _start(self, command: str, seed: int, stop: threading.Event | None) -> Engine:
        return Engine(self.settings.expand(command, seed), self.timeout, stop)
