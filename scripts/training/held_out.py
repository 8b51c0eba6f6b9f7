"""Measures finished networks on games that they were not trained on."""

import random
from collections.abc import Iterator

import torch

from training import losses, model
from training.labelling import HumanGames
from training.model import Weights
from training.sampler import Sampler

MOVES_AT_ONCE = 32


def prediction_rates(networks: dict[str, Weights], sampler: Sampler, moves: int,
                     device: torch.device) -> Iterator[str]:
    """Takes rounded weights by name, and a sampler that has the test games."""
    random.seed(0)  # Every run is asked the same moves.
    for size in (19, 9):
        batches = [HumanGames(sampler, min(MOVES_AT_ONCE, moves - done), device).label(size)
                   for done in range(0, moves, MOVES_AT_ONCE)]
        for name, weights in networks.items():
            weights = {key: values.to(device) for key, values in weights.items()}
            right = sum(_predicted(weights, batch) for batch in batches)
            yield f"{name} predicts {right / moves:.1%} of {moves} held-out {size}x{size} moves"


def _predicted(weights: Weights, batch: model.Batch) -> float:
    if model.shape_of(weights).modes == model.STRONG_MODES:
        batch = batch | {"mode": torch.full_like(batch["mode"], model.TERRITORY)}
    agreement = losses.loss(model.forward(weights, batch), batch, 0).figures["agreement"]
    return float(agreement) * len(batch["mode"])
