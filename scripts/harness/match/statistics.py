"""Elo estimates and the sequential test. A draw counts as half a win and half a loss."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from harness.match.record import DRAW, GameRecord
from harness.match.settings import ENGINE, OPPONENT

_Z_95 = 1.959964
_ERROR_RATE = 0.05
SPRT_BOUND = math.log((1 - _ERROR_RATE) / _ERROR_RATE)


def _elo(share: float) -> float:
    if not 1e-9 < share < 1 - 1e-9:
        return math.copysign(math.inf, share - 0.5)
    return 400 * math.log10(share / (1 - share))


def _share(elo: float) -> float:
    return 1 / (1 + math.pow(10, -elo / 400))


@dataclass(frozen=True)
class Score:
    """From the view of the first engine."""

    wins: int
    losses: int
    draws: int

    @staticmethod
    def of(games: Iterable[GameRecord]) -> "Score":
        wins = losses = draws = 0
        for game in games:
            wins += game.won_by(ENGINE)
            losses += game.won_by(OPPONENT)
            draws += game.result == DRAW
        return Score(wins, losses, draws)

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2) / self.games

    def elo(self) -> tuple[float, float, float]:
        """The estimate and its 95% Wilson interval, which stays sound for lopsided scores."""
        weight = _Z_95**2 / self.games
        centre = (self.share + weight / 2) / (1 + weight)
        radius = math.sqrt(weight * self.share * (1 - self.share) + weight**2 / 4) / (1 + weight)
        return _elo(self.share), _elo(centre - radius), _elo(centre + radius)


@dataclass(frozen=True)
class Sprt:
    """Wald's test of whether the difference is `high` Elo rather than `low`."""

    low: float
    high: float

    def log_likelihood_ratio(self, score: Score) -> float:
        low, high = _share(self.low), _share(self.high)
        return ((score.wins + score.draws / 2) * math.log(high / low)
                + (score.losses + score.draws / 2) * math.log((1 - high) / (1 - low)))

    def verdict(self, score: Score) -> str | None:
        ratio = self.log_likelihood_ratio(score)
        if abs(ratio) < SPRT_BOUND:
            return None
        return "passed" if ratio > 0 else "failed"
