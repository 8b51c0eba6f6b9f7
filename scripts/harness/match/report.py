"""Sums up a match, as data and as text."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from harness.board import BLACK, WHITE
from harness.match.folder import Results
from harness.match.record import FORFEITS, MOVE_LIMIT, NO_RESULT, PASSES, RESIGNATION, GameRecord
from harness.match.settings import ENGINE, OPPONENT, ROLES
from harness.match.statistics import SPRT_BOUND, Score, Sprt
from harness.program import table

_PLAYER_ROWS = {
    "wins": "wins",
    "wins_as_black": "  as Black",
    "wins_as_white": "  as White",
    "cpu_seconds_per_move": "CPU seconds a move",
    "seconds_per_move": "wall seconds a move",
    "scores_like_referee": "own score is the referee's",
    "stones_after_first_pass": "moves after the other's first pass",
}


def _ratio(amounts: Sequence[float], count: int) -> float | None:
    return round(sum(amounts) / count, 4) if count else None


def _player_summary(games: Collection[GameRecord], role: str) -> dict[str, Any]:
    seats = [game.player(role) for game in games]
    wins = Counter(game.player(role).colour for game in games if game.won_by(role))
    timed = [seat for seat in seats if seat.cpu_seconds is not None]
    late = [stones for game in games if (stones := game.stones_after_first_pass(role)) is not None]
    lost_by = Counter(game.ending for game in games if not game.won_by(role))
    return {
        "wins": wins.total(),
        "wins_as_black": wins[BLACK],
        "wins_as_white": wins[WHITE],
        "cpu_seconds_per_move": _ratio([seat.cpu_seconds or 0 for seat in timed],
                                       sum(seat.moves for seat in timed)),
        "seconds_per_move": _ratio([seat.seconds for seat in seats],
                                   sum(seat.moves for seat in seats)),
        "scores_like_referee": sum(game.player(role).final_score == game.result for game in games),
        "stones_after_first_pass": _ratio(late, len(late)),
        "forfeits": {ending: lost_by[ending] for ending in FORFEITS},
    }


def summary(results: Results, sprt: Sprt | None) -> dict[str, Any]:
    games = results.games.values()
    score = Score.of(games)
    elo = score.elo() if score.games else (math.inf,) * 3
    scored = [(game.engine.final_score, game.opponent.final_score) for game in games
              if game.engine.final_score and game.opponent.final_score]
    return {
        "version": 1,
        "settings": vars(results.settings),
        "games": len(games),
        "draws": score.draws,
        "no_result": len(games) - score.games,
        "endings": {ending: sum(game.ending == ending for game in games)
                    for ending in (PASSES, RESIGNATION, MOVE_LIMIT)},
        "elo": {key: round(value, 1) if math.isfinite(value) else None
                for key, value in zip(("estimate", "low", "high"), elo)},
        "sprt": sprt and vars(sprt) | {"llr": round(sprt.log_likelihood_ratio(score), 3),
                                       "verdict": sprt.verdict(score)},
        "scored_by_both": len(scored),
        "scores_agree": sum(ours == theirs for ours, theirs in scored),
        **{role: _player_summary(games, role) for role in ROLES},
    }


def standing(score: Score, sprt: Sprt | None) -> str:
    line = f"+{score.wins} -{score.losses} ={score.draws}"
    if score.games:
        line += " ({:.1%})  Elo {:+.0f} [{:+.0f}, {:+.0f}]".format(score.share, *score.elo())
    if sprt:
        line += (f"  SPRT({sprt.low:g}, {sprt.high:g}) {sprt.verdict(score) or 'open'}, "
                 f"LLR {sprt.log_likelihood_ratio(score):+.2f} of {SPRT_BOUND:.2f}")
    return line


def _player_table(data: dict[str, Any]) -> str:
    sides = [data[role] for role in ROLES]
    return table([
        ["", *ROLES],
        *([label, *("-" if side[key] is None else side[key] for side in sides)]
          for key, label in _PLAYER_ROWS.items()),
        *([f"lost by {ending}", *(side["forfeits"][ending] for side in sides)]
          for ending in FORFEITS)])


def _incident(game: GameRecord) -> str:
    if game.result == NO_RESULT:
        return f"{game.name}: {game.detail}"
    culprit = OPPONENT if game.won_by(ENGINE) else ENGINE
    return f"{game.name}: {game.ending} by the {culprit}: {game.detail}"


def as_text(results: Results, sprt: Sprt | None) -> str:
    settings, data, games = results.settings, summary(results, sprt), results.games.values()
    conditions = [f"{settings.size}x{settings.size}", f"{settings.rules} rules",
                  f"komi {settings.komi:g}", settings.handicap and f"handicap {settings.handicap}",
                  settings.time and f"time {settings.time}"]
    endings = ", ".join(f"{count} by {ending}" for ending, count in data["endings"].items())
    return "\n".join([
        *(_incident(game) for game in games if game.detail),
        f"engine    {settings.engine}",
        f"opponent  {settings.opponent}",
        f"referee   {settings.referee}",
        ", ".join(str(condition) for condition in conditions if condition),
        "", _player_table(data), "",
        f"{data['games']} games: {endings}; {data['no_result']} without a result",
        f"The players agree on the score in {data['scores_agree']} of the "
        f"{data['scored_by_both']} games that both counted",
        standing(Score.of(games), sprt)])
