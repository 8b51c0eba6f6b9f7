"""Turns regression results into text."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from harness.board import BLACK, COLUMNS, WHITE, vertex_at
from harness.program import table
from harness.regress.results import FAILED, FAULTS, PASSED, STATUSES, UNSUPPORTED, Result

_VERTEX = re.compile(f"[{COLUMNS}][0-9]+")


def tally(results: Sequence[Result]) -> str:
    counts = Counter(result.status for result in results)
    return ", ".join(f"{counts[status]} {status}" for status in STATUSES
                     if counts[status] or status in (PASSED, FAILED, UNSUPPORTED))


def totals(results: Sequence[Result]) -> str:
    """A row for each command, split by board size where it was run on several."""
    by_command: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        by_command[result.command.split()[0]].append(result)
    rows: list[Sequence[object]] = [["", "tests", *STATUSES, "passed %", "slowest s"]]
    for name, group in sorted(by_command.items()):
        rows.append(_row(name, group))
        sizes = sorted({result.size for result in group})
        if len(sizes) > 1 and any(result.status != UNSUPPORTED for result in group):
            rows += [_row(f"  {size}x{size}", [result for result in group if result.size == size])
                     for size in sizes]
    return table([*rows, _row("total", results)])


def _row(label: str, results: Sequence[Result]) -> list[object]:
    counts = Counter(result.status for result in results)
    return [label, len(results), *(counts[status] for status in STATUSES),
            f"{100 * counts[PASSED] / len(results):.1f}",
            f"{max(result.seconds for result in results):.2f}"]


def describe(result: Result) -> str:
    line = (f"{result.test} {result.status}: {result.command}: "
            f"expected [{result.expected}], got {result.answer!r}")
    return line.encode(errors="replace").decode()


def problems(results: Sequence[Result], show_failures: bool) -> list[str]:
    """Every fault and, on request, every other test that ran or should have, with its board."""
    return ["\n".join(filter(None, [describe(result), _diagram(result)])) for result in results
            if result.status in FAULTS
            or (show_failures and result.status not in (PASSED, UNSUPPORTED))]


def _diagram(result: Result) -> str | None:
    if result.stones is None:
        return result.showboard
    negated = result.expected.startswith("!")
    symbols = dict.fromkeys(_VERTEX.findall(result.expected), "-" if negated else "+")
    symbols |= dict.fromkeys(result.stones[BLACK], "X") | dict.fromkeys(result.stones[WHITE], "O")
    played = _VERTEX.findall(result.answer.upper())
    lines = ["   " + "".join(f" {letter} " for letter in COLUMNS[:result.size])]
    for row in reversed(range(result.size)):
        vertices = [vertex_at(column, row) for column in range(result.size)]
        lines.append(f"{row + 1:2} " + "".join(
            ("({})" if vertex in played else " {} ").format(symbols.get(vertex, "."))
            for vertex in vertices))
    lines.append(f"   X black  O white  {'- forbidden' if negated else '+ expected'}  ( ) played")
    return "\n".join(line.rstrip() for line in lines)


def changes(results: Sequence[Result],
            before: Mapping[str, Result]) -> tuple[list[Result], list[Result]]:
    """The tests that pass now and did not before, and those that passed only before."""
    changed = [result for result in results if result.test in before
               and (result.status == PASSED) != (before[result.test].status == PASSED)]
    return ([result for result in changed if result.status == PASSED],
            [result for result in changed if result.status != PASSED])


def comparison(results: Sequence[Result], before: Mapping[str, Result]) -> str:
    gained, lost = changes(results, before)
    shared = [before[result.test] for result in results if result.test in before]
    return "\n".join([
        *(f"gained {describe(result)}" for result in gained),
        *(f"lost   {describe(result)}" for result in lost),
        f"The saved run has {len(shared)} of these tests: {tally(shared)}",
        f"Against it: {len(gained)} gained, {len(lost)} lost"])
