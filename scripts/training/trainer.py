"""The training loop, which labels new positions as it goes."""

import dataclasses
import math
import random
import time
from dataclasses import dataclass

import torch
from tqdm import tqdm

from training import gpu, losses, model
from training.labelling import Source
from training.losses import Averages
from training.optimiser import COOLING_SHARE, Optimiser, rate_share
from training.replay_buffer import ReplayBuffer
from training.run_folder import Checkpoint, RunFolder


@dataclass(frozen=True)
class Recipe:
    network: str
    rate: float
    decay: float
    reuse: float  # How often a position is learnt from, on average.


STRONG = Recipe("strong", rate=0.006, decay=0.015, reuse=3.3)
HUMAN = Recipe("human", rate=0.003, decay=0.01, reuse=1)


@dataclass(frozen=True)
class SizeClass:
    """Each has a buffer and a part of each step, so that small boards do not pay for large ones."""
    size: int
    share_of_batch: float
    share_of_loss: float
    share_of_memory: float


SIZE_CLASSES = (SizeClass(19, 4 / 7, 0.72, 0.83), SizeClass(9, 3 / 7, 0.28, 0.17))


@dataclass(frozen=True)
class Settings:
    device: torch.device
    batch_size: int
    buffer_bytes: float
    pace: float
    value_weight: float
    save_every: int
    seed: int


@dataclass(frozen=True)
class Length:
    """A run ends at the first of these, and its rate has fallen to nothing by then."""
    steps: int
    seconds: float = math.inf

    def is_over(self, step: int, seconds: float) -> bool:
        return step >= self.steps or seconds >= self.seconds

    def rate_share(self, step: int, seconds: float) -> float:
        return max(0, min(rate_share(step, self.steps),
                          (1 - seconds / self.seconds) / COOLING_SHARE))


def train(recipe: Recipe, start: Checkpoint, length: Length, source: Source, settings: Settings,
          folder: RunFolder) -> Checkpoint:
    """The `length` includes what `start` has had."""
    if length.is_over(start.step, start.seconds):
        return start
    begun = time.monotonic() - start.seconds
    # A resumed run must not meet the same positions again.
    random.seed(f"{settings.seed} {recipe.network} {start.step}")
    torch.manual_seed(random.getrandbits(63))
    weights = {name: values.to(settings.device, copy=True).requires_grad_()
               for name, values in start.weights.items()}
    optimiser = Optimiser(weights, recipe.decay)
    if start.optimiser:
        optimiser.restore(start.optimiser)
    feeds = [_Feed(size_class, source, recipe.reuse, length.steps - start.step, settings)
             for size_class in SIZE_CLASSES]
    rate = torch.zeros((), device=settings.device)

    def learn() -> None:
        rounded = model.rounded(weights)
        torch.stack([feed.next_loss(rounded) for feed in feeds]).sum().backward()
        optimiser.step(rate)

    take_step = gpu.Replayed(learn, settings.device)
    saved = start
    for step in tqdm(range(start.step, length.steps), recipe.network, length.steps,
                     initial=start.step, unit="step", disable=None):
        for feed in feeds:
            feed.refill()
        rate.fill_(settings.pace * recipe.rate * length.rate_share(step, time.monotonic() - begun))
        take_step()
        seconds = time.monotonic() - begun
        if (step + 1) % settings.save_every == 0 or length.is_over(step + 1, seconds):
            saved = dataclasses.replace(
                start, step=step + 1, seconds=math.ceil(seconds), optimiser=optimiser.state(),
                weights={name: values.detach().cpu() for name, values in weights.items()})
            folder.save(recipe.network, saved)
            line = "; ".join([f"{recipe.network} {step + 1}", *(feed.report() for feed in feeds)])
            folder.log(line)
            tqdm.write(line)
        if length.is_over(step + 1, seconds):
            break
    return saved


class _Feed:
    """One size class's positions, labelled a little ahead of need."""

    def __init__(self, size_class: SizeClass, source: Source, reuse: float, steps: int,
                 settings: Settings) -> None:
        self._size_class, self._source, self._settings = size_class, source, settings
        self._count = max(1, round(size_class.share_of_batch * settings.batch_size))
        self._new_each_step = self._count / reuse
        # Without a head start, the first positions would be learnt by heart.
        self._wanted = self._new_each_step * min(steps, 2 * settings.batch_size)
        self._buffer = ReplayBuffer(size_class.size,
                                    math.ceil(self._wanted + self._new_each_step * steps),
                                    size_class.share_of_memory * settings.buffer_bytes)
        self._averages = Averages()

    def refill(self) -> None:
        self._wanted += self._new_each_step
        while self._buffer.added < self._wanted:
            self._buffer.add(self._source.label(self._buffer.size))

    def next_loss(self, weights: model.Weights) -> torch.Tensor:
        batch = self._buffer.draw(self._count)
        with gpu.mixed_precision(self._settings.device, torch.bfloat16):
            outputs = model.forward(weights, batch)
        loss = losses.loss(outputs, batch, self._settings.value_weight)
        self._averages.add(loss.figures)
        return self._size_class.share_of_loss * loss.total

    def report(self) -> str:
        """The means since the last report."""
        text = f"up to {self._buffer.size}: {self._averages}"
        self._averages.clear()
        return text
