"""Has a judge such as KataGo estimate what each pass of one player in a match lost."""

import argparse
import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.board import PASS
from harness.gtp import PROTOCOL_ERROR, Engine, EngineFault, split_command
from harness.match.folder import read_folders
from harness.match.game import set_up_board
from harness.match.record import GameRecord
from harness.match.settings import ENGINE, ROLES, Settings
from harness.parallel import in_parallel
from harness.program import Progress, UserError, add_running_options, positive_number


@dataclass(frozen=True)
class JudgedPass:
    game: str
    move_number: int
    best_move: str
    points_lost: float


def _best_move(judge: Engine, colour: str, restriction: str = "") -> tuple[str, float]:
    """The judge's first candidate, and the lead that it expects for the mover after it."""
    # Unlike kata-analyze, this ends by itself, at the effort that the judge's command line sets.
    answer = judge.require(f"kata-genmove_analyze {colour} 1000000 {restriction}".strip())
    updates = [line for line in answer.splitlines() if line.startswith("info ")]
    best = re.match(r"info move (\S+) .*?scoreLead ([-+.e\d]+)", updates[-1]) if updates else None
    if not best:
        raise EngineFault(PROTOCOL_ERROR, "its analysis has no move with a scoreLead")
    if not answer.lower().endswith("resign"):
        judge.require("undo")
    return best[1].upper(), float(best[2])


def _judge_game(judge: Engine, game: GameRecord, colour: str,
                settings: Settings) -> Iterator[JudgedPass]:
    set_up_board(judge, settings)
    for number, (mover, vertex) in enumerate(game.moves, 1):
        if (mover, vertex) == (colour, PASS):
            move, lead = _best_move(judge, colour)
            after_pass = lead if move == PASS else _best_move(
                judge, colour, f"allow {colour} pass 1")[1]
            yield JudgedPass(game.name, number, move, lead - after_pass)
        judge.require(f"play {mover} {vertex}")


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("judge", metavar="JUDGE", help="GTP command of an engine with kata-genmove_analyze")
    add("folders", nargs="+", type=Path, metavar="FOLDER", help="results of scripts/match")
    add("--player", choices=ROLES, default=ENGINE, help="whose passes (default: engine)")
    add("--points", type=positive_number, default=1.0, metavar="P",
        help="list the passes that lost more than this (default: 1)")
    add_running_options(parser, timeout=300)
    return parser.parse_intermixed_args(arguments)


def _judge_games(options: argparse.Namespace, games: Sequence[GameRecord],
                 settings: Settings) -> list[JudgedPass]:
    command = split_command(options.judge)

    def work(share: int, stop: threading.Event) -> Iterator[list[JudgedPass]]:
        with Engine(command, options.timeout, stop) as judge:
            for game in games[share::options.jobs]:
                yield list(_judge_game(judge, game, game.player(options.player).colour, settings))

    passes: list[JudgedPass] = []
    try:
        with (Progress(0, len(games), options.quiet) as progress,
              in_parallel(work, range(options.jobs), options.jobs) as judged):
            for more in judged:
                passes += more
                progress.advance(lambda: f"{len(passes)} passes judged")
    except EngineFault as fault:
        raise UserError(f"the judge failed: {fault}") from fault
    return sorted(passes, key=lambda judged: (judged.game, judged.move_number))


def main(arguments: Sequence[str]) -> int:
    options = _parse(arguments)
    results = read_folders(options.folders)
    games = list(results.games.values())
    passes = _judge_games(options, games, results.settings)
    costly = [judged for judged in passes if judged.points_lost > options.points]
    for judged in costly:
        print(f"{judged.game} move {judged.move_number}: the pass lost "
              f"{judged.points_lost:.1f} against {judged.best_move}")
    print(f"{len(passes)} passes of the {options.player} in "
          f"{len({judged.game for judged in passes})} games were judged")
    print(f"{len(games) - len({judged.game for judged in costly})} of {len(games)} games "
          f"have no pass that lost over {options.points:g}")
    return 0
