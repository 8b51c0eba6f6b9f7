"""What is kept of a game."""

import re
from dataclasses import dataclass, field
from typing import Any

from harness.board import BLACK, PASS, WHITE, coordinates, fixed_handicap, other
from harness.gtp import CRASH, HANG, PROTOCOL_ERROR
from harness.match.settings import ENGINE, OPPONENT, Settings

PASSES, RESIGNATION, MOVE_LIMIT = "passes", "resignation", "move-limit"
ILLEGAL_MOVE, TIME_LOSS = "illegal-move", "time-loss"
FORFEITS = (ILLEGAL_MOVE, TIME_LOSS, CRASH, HANG, PROTOCOL_ERROR)
DRAW, NO_RESULT = "0", "?"


def canonical_score(text: str) -> str | None:
    """One spelling for each result of `final_score`, or None if the text is no score."""
    parts = re.fullmatch(r"([BW])\+(\d+(?:\.\d*)?)|0(?:\.0*)?|DRAW|JIGO", text.upper())
    if not parts:
        return None
    return f"{parts[1]}+{float(parts[2]):g}" if parts[1] and float(parts[2]) else DRAW


@dataclass
class PlayerRecord:
    colour: str
    name: str
    moves: int = 0
    seconds: float = 0.0
    cpu_seconds: float | None = None
    final_score: str | None = None


@dataclass
class GameRecord:
    seed: int
    number: int
    engine: PlayerRecord
    opponent: PlayerRecord
    moves: list[tuple[str, str]] = field(default_factory=list)
    ending: str = ""
    result: str = NO_RESULT
    detail: str = ""

    @staticmethod
    def from_json(engine: dict[str, Any], opponent: dict[str, Any], moves: list[list[str]],
                  **rest: Any) -> "GameRecord":
        return GameRecord(engine=PlayerRecord(**engine), opponent=PlayerRecord(**opponent),
                          moves=[(colour, vertex) for colour, vertex in moves], **rest)

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {ENGINE: vars(self.engine), OPPONENT: vars(self.opponent)}

    @property
    def name(self) -> str:
        return game_name(self.seed, self.number)

    def player(self, role: str) -> PlayerRecord:
        return self.engine if role == ENGINE else self.opponent

    def won_by(self, role: str) -> bool:
        return self.result.startswith(self.player(role).colour)

    def stones_after_first_pass(self, role: str) -> int | None:
        """How many stones this player placed once the other had passed; None if it never did."""
        colour = self.player(role).colour
        if (other(colour), PASS) not in self.moves:
            return None
        later = self.moves[self.moves.index((other(colour), PASS)):]
        return sum(mover == colour and vertex != PASS for mover, vertex in later)


def game_name(seed: int, number: int) -> str:
    return f"game-{seed}-{number:04}"


def handicap_stones(settings: Settings) -> list[str]:
    return fixed_handicap(settings.size, settings.handicap) if settings.handicap else []


def to_sgf(game: GameRecord, settings: Settings) -> str:
    def point(vertex: str) -> str:
        if vertex == PASS:
            return "[]"
        column, row = coordinates(vertex, settings.size)
        return f"[{chr(ord('a') + column)}{chr(ord('a') + settings.size - 1 - row)}]"

    names = {player.colour: player.name for player in (game.engine, game.opponent)}
    root = {"FF": 4, "GM": 1, "CA": "UTF-8", "SZ": settings.size, "KM": f"{settings.komi:g}",
            "RU": settings.rules.capitalize(), "HA": settings.handicap, "PB": names[BLACK],
            "PW": names[WHITE], "RE": game.result, "GC": game.detail}
    text = "".join(key + "[" + re.sub(r"[\\\]]", r"\\\g<0>", str(value)) + "]"
                   for key, value in root.items() if value)
    if settings.handicap:
        text += "AB" + "".join(map(point, handicap_stones(settings)))
    moves = "".join(f";{colour}{point(vertex)}" for colour, vertex in game.moves)
    return f"(;{text}\n{moves})\n"
