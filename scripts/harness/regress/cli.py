"""Runs .tst regression suites against any GTP engine."""

import argparse
import threading
import time
from collections.abc import Iterator, Sequence, Set
from fnmatch import fnmatchcase
from pathlib import Path

from harness.gtp import Engine, EngineFault, build_checksum, split_command
from harness.parallel import in_parallel
from harness.program import Progress, UserError, add_running_options
from harness.regress import report
from harness.regress.results import FAULTS, PASSED, Result, Run
from harness.regress.runner import run_file
from harness.regress.suite import SuiteFile, read_suite

_CHECKPOINT_SECONDS = 5


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="example: scripts/regress 'build/tobi --seconds 1' suite --commands attack,defend")
    parser.add_argument("engine", nargs="?", metavar="ENGINE",
                        help="GTP command, started in the folder of each .tst file")
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH",
                        help=".tst files, or folders of them")
    parser.add_argument("--commands", metavar="A,B", help="only the tests of these GTP commands")
    parser.add_argument("--tests", metavar="A,B",
                        help="only these files or tests, such as 'trevor*,reading:12'")
    parser.add_argument("--size", type=int, metavar="N", help="only the tests on this board size")
    parser.add_argument("--save", type=Path, metavar="FILE",
                        help="keep the results in this JSON file; if it exists, resume it")
    parser.add_argument("--report", type=Path, metavar="FILE",
                        help="report a saved run and start no engine")
    parser.add_argument("--compare", type=Path, metavar="FILE",
                        help="list the tests gained and lost against a saved run")
    parser.add_argument("--show", action="store_true", help="show each failure as a board")
    add_running_options(parser, timeout=120)
    options = parser.parse_intermixed_args(arguments)
    if options.report and (options.engine or options.save):
        parser.error("--report takes no engine and no --save")
    if not options.report and not options.paths:
        parser.error("give an engine command and at least one .tst file or folder")
    return options


def _is_selected(options: argparse.Namespace, test: str, command: str, size: int) -> bool:
    names = (test, test.rpartition(":")[0])
    return (options.size in (None, size)
            and (not options.commands or command.split()[0] in options.commands.split(","))
            and (not options.tests or any(fnmatchcase(name, pattern.removesuffix(".tst"))
                                          for pattern in options.tests.split(",")
                                          for name in names)))


def _open_run(options: argparse.Namespace) -> Run:
    build = build_checksum(split_command(options.engine))
    if not options.save or not options.save.exists():
        return Run(options.engine, build=build)
    run = Run.load(options.save)
    if run.engine != options.engine:
        raise UserError(f"{options.save} holds a run of another command: {run.engine}")
    if run.build not in (None, build):
        raise UserError(f"the engine has been rebuilt since {options.save} was saved")
    return run


def _checked_command(options: argparse.Namespace, folder: Path) -> list[str]:
    command = split_command(options.engine)
    try:
        with Engine(command, options.timeout, directory=folder) as engine:
            engine.require("name")
    except EngineFault as fault:
        raise UserError(f"the engine does not start: {fault}") from fault
    return command


def _run_tests(options: argparse.Namespace, files: Sequence[SuiteFile], wanted: Set[str],
               run: Run, progress: Progress) -> None:
    command = _checked_command(options, files[0].path.parent)

    def work(file: SuiteFile, stop: threading.Event) -> Iterator[Result]:
        return run_file(file, wanted,
                        lambda: Engine(command, options.timeout, stop, file.path.parent))

    def save() -> None:
        if options.save:
            run.save(options.save)

    save()  # A path that cannot be written should fail before the work is done.
    saved_at = time.monotonic()
    try:
        with in_parallel(work, files, options.jobs) as results:
            for result in results:
                run.results[result.test] = result
                progress.advance(lambda: report.tally(list(run.results.values())))
                if time.monotonic() - saved_at >= _CHECKPOINT_SECONDS:
                    save()
                    saved_at = time.monotonic()
    finally:
        save()


def _run_suite(options: argparse.Namespace) -> list[Result]:
    files = read_suite(options.paths)
    run = _open_run(options)
    selected = [file.key(step) for file in files for step in file.steps if step.expectation
                and _is_selected(options, file.key(step), step.command, step.size)]
    if wanted := set(selected) - run.results.keys():
        with Progress(len(selected) - len(wanted), len(selected), options.quiet) as progress:
            _run_tests(options, files, wanted, run, progress)
    return [run.results[test] for test in selected]


def _saved_results(options: argparse.Namespace) -> list[Result]:
    return [result for result in Run.load(options.report).results.values()
            if _is_selected(options, result.test, result.command, result.size)]


def main(arguments: Sequence[str]) -> int:
    options = _parse(arguments)
    before = Run.load(options.compare).results if options.compare else None
    results = _saved_results(options) if options.report else _run_suite(options)
    if not results:
        raise UserError("no test is selected")
    print(*report.problems(results, options.show), report.totals(results), sep="\n\n")
    if any(result.status in FAULTS for result in results):
        bad = True
    elif before is None:
        bad = any(result.status != PASSED and not result.starred for result in results)
    else:
        bad = bool(report.changes(results, before)[1])
    if before is not None:
        print("\n" + report.comparison(results, before))
    return int(bad)
