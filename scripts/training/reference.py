"""The trainer's outputs for a few positions, against which the engine's kernels are tested."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import torch
from torch import Tensor

from training import model
from training.model import Batch, Weights


class Case(NamedTuple):
    network: str
    size: int
    mode: int
    moves: int  # That the network plays against itself to reach the position.


CASES = (Case("strong", 9, model.AREA, 27), Case("strong", 19, model.TERRITORY, 120),
         Case("strong", 13, model.AREA, 61), Case("strong", 7, model.TERRITORY, 16),
         Case("human", 9, 5, 30), Case("human", 19, 32, 101))


def reference_outputs(networks: dict[str, Weights], describe: Callable[[str], Batch]) -> str:
    """Takes rounded weights by name, and what describes the end of an SGF game."""
    with torch.no_grad():
        return "".join(f"{line}\n" for case in CASES
                       for line in _lines(case, networks[case.network], describe))


def _lines(case: Case, weights: Weights, describe: Callable[[str], Batch]) -> Iterator[str]:
    def position(moves: str) -> Batch:
        return describe(f"(;SZ[{case.size}]{moves})") | {"mode": torch.tensor([case.mode])}

    moves = ""
    for number in range(case.moves):
        moves += f";{'BW'[number % 2]}[{_first_choice(weights, position(moves), case.size)}]"
    batch = position(moves)
    outputs = model.forward(weights, batch)
    yield f"{case.network} {case.size} {case.mode}"
    for name in ("planes", "chains", "groups"):
        yield " ".join(str(word % 2 ** 32) for word in batch[name].flatten().tolist())
    yield _decimals(outputs.policy[0, :-1])
    yield _decimals(outputs.ownership[0].tanh())
    yield _decimals(torch.cat([outputs.policy[:, -1], outputs.margin, outputs.shift,
                               outputs.spread, outputs.parity, outputs.error]))


def _first_choice(weights: Weights, batch: Batch, size: int) -> str:
    legal = model.has_plane(batch["planes"], model.LEGAL_PLANE).flatten()
    if not legal.any():
        return ""
    logits = model.forward(weights, batch).policy[0, :-1].masked_fill(~legal, -torch.inf)
    row, column = divmod(int(logits.argmax()), size)
    return chr(ord("a") + column) + chr(ord("a") + size - 1 - row)


def _decimals(values: Tensor) -> str:
    return " ".join(f"{value:.3f}" for value in values.tolist())
