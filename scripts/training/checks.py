"""What is measured and kept of a finished network."""

from collections.abc import Iterator
from pathlib import Path

import torch

from training import losses, model, samples
from training.fitting import HELD_OUT
from training.model import Weights
from training.samples import TOP_SKILL, Exploration, Sampler

MOVES_OF_EACH_GAME = 30
# Board size, skill, and how far into a game of the network against itself.
REFERENCE_CASES = ((9, TOP_SKILL, 12), (9, 7, 30), (13, TOP_SKILL, 60), (19, TOP_SKILL, 150))


def held_out_figures(games: Path, sampler: Sampler, network: Path) -> Iterator[str]:
    """By the engine's own kernels."""
    for size, file in HELD_OUT.items():
        moves = sampler.judged(samples.read_games(games / file, size), size, MOVES_OF_EACH_GAME,
                               network)
        share = losses.share_predicted(moves["engine_policy"].flatten(1), moves)
        yield f"{file}: predicts {share:.1%} of {samples.count(moves)} moves"


def reference_outputs(weights: Weights, sampler: Sampler, network: Path) -> str:
    """For tests/ai/network/network_test.cpp: size and skill, then planes, policy and ownership."""
    lines = []
    for size, skill, moves in REFERENCE_CASES:
        game = sampler.explored([b"(;SZ[%d])" % size], size, Exploration(moves, 1), network)
        planes = game["planes"][-1:]
        outputs = model.forward(weights, planes, torch.tensor([skill]))
        lines += [f"{size} {skill}",
                  " ".join(str(word % 2 ** 32) for word in planes.flatten().tolist())]
        lines += [" ".join(f"{value:.3f}" for value in values[0].tolist())
                  for values in (outputs.policy, model.ownership_of(outputs))]
    return "\n".join(lines) + "\n"
