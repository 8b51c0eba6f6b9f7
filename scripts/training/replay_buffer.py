"""Holds the newest labelled positions, on the device that trains."""

import torch
from torch.nn import functional

from training.model import Batch


class ReplayBuffer:
    """Boards smaller than `size` are padded with zeros. Fields of three dimensions are maps."""

    def __init__(self, size: int, most_positions: int, most_bytes: float) -> None:
        self.size = size
        self.added = 0
        self._capacity, self._most_bytes = most_positions, most_bytes
        self._fields: Batch = {}
        self._filled = torch.tensor(0)  # On the device, where a recorded step finds it.
        points = torch.arange(size * size).view(size, size)
        self._symmetries = torch.stack([grid.rot90(turns).flatten()
                                        for grid in (points, points.T) for turns in range(4)])

    def add(self, batch: Batch) -> None:
        padding = (0, self.size - batch["planes"].shape[1]) * 2
        batch = {name: functional.pad(values, padding) if values.dim() == 3 else values
                 for name, values in batch.items()}
        if not self._fields:
            self._allocate(batch)
        count = min(len(batch["planes"]), self._capacity)
        rows = (self.added + torch.arange(count, device=batch["planes"].device)) % self._capacity
        for name, values in batch.items():
            self._fields[name][rows] = values[:count]
        self.added += count
        self._filled.fill_(min(self.added, self._capacity))

    def draw(self, count: int) -> Batch:
        """At random, each under a random symmetry."""
        device = self._symmetries.device
        rows = torch.randint(2 ** 62, [count], device=device) % self._filled
        points = self._symmetries[torch.randint(8, [count], device=device)]
        batch = {name: values[rows] for name, values in self._fields.items()}
        return {name: values.flatten(1).gather(1, points).view(values.shape)
                if values.dim() == 3 else values for name, values in batch.items()}

    def _allocate(self, example: Batch) -> None:
        bytes_each = sum(values[0].numel() * values.element_size() for values in example.values())
        self._capacity = max(1, min(self._capacity, int(self._most_bytes / bytes_each)))
        self._fields = {name: values.new_empty(self._capacity, *values.shape[1:])
                        for name, values in example.items()}
        self._symmetries = self._symmetries.to(example["planes"].device)
        self._filled = self._filled.to(example["planes"].device)
