"""Plays a match between two GTP engines; a third counts the games."""

import argparse
import json
import os
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from harness.board import MAX_SIZE, fixed_handicap
from harness.match import report
from harness.match.clock import Clock
from harness.match.folder import (Results, open_folder, read_folders, require_same_builds,
                                  save_game)
from harness.match.game import Match
from harness.match.record import game_name
from harness.match.settings import CHINESE, JAPANESE, Settings
from harness.match.statistics import Score, Sprt
from harness.parallel import in_parallel
from harness.program import (Progress, UserError, add_running_options, finite_number, note,
                             whole_number)

_EPILOG = """In a command, {gnugo} stands for GNU Go with the flags that fit the rules, and {seed}
for a number that differs for each game and player.
Example: scripts/match 'build/tobi --seconds 0.3 --threads 1' --games 100 --out matches/first"""


def _add_conditions(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("conditions").add_argument
    add("--referee", default="{gnugo}", metavar="COMMAND",
        help="counts the games with final_score (default: {gnugo}, which stops at 19x19)")
    add("--size", type=whole_number(1, MAX_SIZE), default=9, metavar="N", help="(default: 9)")
    add("--rules", choices=(CHINESE, JAPANESE), default=CHINESE,
        help="area with positional superko (default), or territory with simple ko")
    add("--komi", type=finite_number, metavar="K",
        help="(default: 7.5 chinese, 6.5 japanese, 0.5 with a handicap)")
    add("--handicap", type=whole_number(0, 9), default=0, metavar="N", help="stones for Black")
    add("--colour", choices=("alternate", "black", "white"), default="alternate",
        help="the first engine's colour (default: alternate)")
    add("--opening-moves", type=whole_number(0), default=2, metavar="N",
        help="random moves, from the third line up, that start each pair of games (default: 2)")
    add("--move-limit", type=whole_number(1), metavar="N",
        help="the referee counts the game after this many moves (default: 3 for each point)")
    add("--time", metavar="MAIN[+PERIOD/STONES]", help="a clock in seconds; overstepping it loses")
    add("--no-time-left", action="store_true", help="leave the engines to keep their own clocks")


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, epilog=_EPILOG)
    add = parser.add_argument
    add("engine", nargs="?", metavar="ENGINE", help="GTP command; results are from its view")
    add("opponent", nargs="?", default="{gnugo} --level 10", metavar="OPPONENT",
        help="GTP command (default: '{gnugo} --level 10')")
    add("-n", "--games", type=whole_number(1), metavar="N",
        help="(default: 100, or at most 10000 with --sprt)")
    add("--sprt", nargs=2, type=finite_number, metavar=("LOW", "HIGH"),
        help="stop once the Elo difference is shown to be nearer to one of these")
    add("--seed", type=whole_number(0), default=1, metavar="N",
        help="chooses the openings; give each shard its own (default: 1)")
    add("--out", type=Path, metavar="FOLDER",
        help="where games go; if it holds some, resume (default: a new folder under matches/)")
    add("--merge", nargs="+", type=Path, metavar="FOLDER",
        help="play nothing: report these folders as one match, and copy them to --out if given")
    add("--no-own-scores", action="store_true", help="save time: do not ask the players to count")
    add("--json", action="store_true", help="print the report as JSON")
    add_running_options(parser, timeout=300)
    _add_conditions(parser)
    options = parser.parse_intermixed_args(arguments)
    if (options.engine is None) == (options.merge is None):
        parser.error("give either an engine command or --merge")
    if options.sprt and not -2000 <= options.sprt[0] < options.sprt[1] <= 2000:
        parser.error("--sprt needs LOW below HIGH, both within 2000 of zero")
    return options


def _settings(options: argparse.Namespace) -> Settings:
    try:
        if options.handicap:
            fixed_handicap(options.size, options.handicap)
        if options.time is not None:
            Clock(options.time)
    except ValueError as error:
        raise UserError(error) from error
    usual_komi = 0.5 if options.handicap else 7.5 if options.rules == CHINESE else 6.5
    settings = Settings(
        engine=options.engine, opponent=options.opponent, referee=options.referee,
        size=options.size, rules=options.rules,
        komi=usual_komi if options.komi is None else options.komi, handicap=options.handicap,
        colour=options.colour, opening_moves=options.opening_moves,
        move_limit=options.move_limit or 3 * options.size**2, time=options.time,
        time_left=not options.no_time_left)
    for command in (settings.engine, settings.opponent):
        settings.expand(command, options.seed)
    return settings


def _new_folder() -> Path:
    os.makedirs("matches", exist_ok=True)
    folder = os.path.relpath(tempfile.mkdtemp(prefix=time.strftime("%Y%m%d-%H%M-"), dir="matches"))
    note(f"Games go to {folder}; to resume, add --out {folder}")
    return Path(folder)


def _play(options: argparse.Namespace, sprt: Sprt | None) -> Results:
    match = Match(_settings(options), options.seed, options.timeout, not options.no_own_scores)
    match.check_referee()
    folder = options.out or _new_folder()
    total = options.games or (10000 if sprt else 100)
    with open_folder(folder, match.settings) as results:
        games = results.games
        require_same_builds(folder, match.settings, records=False)
        missing = [number for number in range(1, total + 1)
                   if game_name(match.seed, number) not in games]

        def is_decided() -> bool:
            return bool(sprt and sprt.verdict(Score.of(games.values())))

        with (Progress(total - len(missing), total, options.quiet) as progress,
              in_parallel(lambda number, stop: [match.play(number, stop)],
                          [] if is_decided() else missing, options.jobs) as finished):
            for game in finished:
                require_same_builds(folder, match.settings, records=True)
                save_game(folder, game, match.settings)
                games[game.name] = game
                progress.advance(lambda: report.standing(Score.of(games.values()), sprt))
                if is_decided():
                    break
    return results


def _merge(options: argparse.Namespace) -> Results:
    results = read_folders(options.merge)
    if options.out:
        with open_folder(options.out, results.settings) as present:
            results.include(present, options.out)
            for name in results.games.keys() - present.games.keys():
                save_game(options.out, results.games[name], results.settings)
    return results


def main(arguments: Sequence[str]) -> int:
    options = _parse(arguments)
    sprt = Sprt(*options.sprt) if options.sprt else None
    results = _merge(options) if options.merge else _play(options, sprt)
    print(json.dumps(report.summary(results, sprt), indent=2) if options.json
          else report.as_text(results, sprt))
    return 0
