"""Labelled fights, sorted by the shape of their window, so that a batch needs no padding."""

import random
from collections.abc import Iterator

import numpy
import torch

from training.model import Batch
from training.sampler import FightSamples

MAPS = ("planes", "chains", "groups", "policy", "ownership")
OTHER_FIELDS = ("mode", "pass", "policy_weight", "odds", "is_range")


class FightPool:
    """Keeps about the newest `capacity` samples."""

    def __init__(self, capacity: float = float("inf")) -> None:
        self._capacity = capacity
        self._by_shape: dict[tuple[int, int], Batch] = {}

    def __len__(self) -> int:
        return sum(self._counts())

    def add(self, samples: FightSamples) -> None:
        for height, width in set(zip(samples["height"].tolist(), samples["width"].tolist())):
            alike = samples[(samples["height"] == height) & (samples["width"] == width)]
            batch = {name: torch.from_numpy(numpy.array(alike[name])) for name in OTHER_FIELDS}
            for name in MAPS:
                maps = alike[name][:, :height * width].reshape(-1, height, width)
                batch[name] = torch.from_numpy(
                    numpy.array(maps if height <= width else maps.transpose(0, 2, 1), order="C"))
            shape = min(height, width), max(height, width)
            older = self._by_shape.get(shape)
            self._by_shape[shape] = batch if older is None else {
                name: torch.cat([older[name], values]) for name, values in batch.items()}
        surplus = max(0, 1 - self._capacity / max(len(self), 1))
        for batch, count in zip(self._by_shape.values(), self._counts()):
            batch.update({name: values[int(surplus * count):] for name, values in batch.items()})

    def draw(self, points: int) -> Batch:
        """Windows of one shape, with about so many points in all, under a random symmetry.

        Large windows cost more, and so come up less often.
        """
        shape, = random.choices(list(self._by_shape), self._counts())
        stored = self._by_shape[shape]
        count = len(stored["mode"])
        rows = torch.tensor(random.sample(range(count), min(count, points // shape[0] // shape[1])))
        batch = {name: values[rows] for name, values in stored.items()}
        flips = [axis for axis in (1, 2) if random.getrandbits(1)]
        axes = random.choice([(0, 1, 2), (0, 2, 1)])
        return batch | {name: batch[name].flip(flips).permute(axes).contiguous() for name in MAPS}

    def batches(self, most: int) -> Iterator[Batch]:
        """Every sample once."""
        for stored, count in zip(self._by_shape.values(), self._counts()):
            for first in range(0, count, most):
                yield {name: values[first:first + most] for name, values in stored.items()}

    def _counts(self) -> list[int]:
        return [len(batch["mode"]) for batch in self._by_shape.values()]
