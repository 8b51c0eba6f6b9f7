"""Trains the network for fights, in rounds: on a book's lines, and on its own search's results."""

import io
import lzma
import math
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy
import torch
from tqdm import tqdm

from harness.program import UserError
from harness.storage import write_bytes
from training import losses, model, weights_file
from training.fight_pool import FightPool
from training.losses import Averages
from training.model import Weights
from training.optimiser import Optimiser, rate_share
from training.run_folder import Checkpoint, RunFolder
from training.sampler import FightSamples, Sampler
from training.trainer import Settings

RATE = 0.003
DECAY = 0.02
# One problem in so many is never trained on, and shows how training goes.
HELD_OUT_EVERY = 20
# A step has this many batches, each of one shape of window and of about so many points.
BATCHES_IN_STEP = 5
POINTS_IN_BATCH = 1400
USUAL_SAMPLES_IN_STEP = 70
BOOK_SHARE = 0.3
# The network plays and is saved as a running mean of its weights, which is less noisy.
MEAN_OVER_STEPS = 100
# Each gives about 200 samples.
PLAYS_FOR_STEP = 0.09
SAMPLES_KEPT = 400_000


def read_problems(file: Path) -> list[bytes]:
    try:
        return lzma.decompress(file.read_bytes()).splitlines()
    except lzma.LZMAError as error:
        raise UserError(f"cannot use {file}: {error}") from error


def train(start: Checkpoint, steps: int, problems: list[bytes], sampler: Sampler,
          held_out_sampler: Sampler, settings: Settings, folder: RunFolder) -> Weights:
    """Goes on until `steps` are done in all. `sampler` must have the games."""
    random.seed(f"{settings.seed} fight {start.step}")
    sampler.load_problems([line for i, line in enumerate(problems) if i % HELD_OUT_EVERY != 0])
    held_out_sampler.load_problems(problems[::HELD_OUT_EVERY])
    book, held_out, played = FightPool(), FightPool(), FightPool(SAMPLES_KEPT)
    held_out.add(held_out_sampler.book())
    if not (folder.path / "book.npz").exists():
        _save(folder.path / "book.npz", sampler.book())
    book.add(_load(folder.path / "book.npz"))
    if not book or not held_out:
        raise UserError("too few of the problems have lines that end in C[Right] or C[Wrong]")
    played_files = sorted(folder.path.glob("played-*.npz"))
    if played_files:
        played.add(numpy.concatenate([_load(file) for file in played_files]))

    learner = _Learner(start, settings.pace)
    # The sampler plays with the weights of the last round while this one is learnt.
    with ThreadPoolExecutor(1) as player, tqdm(desc="fight", total=steps, initial=start.step,
                                               unit="step", disable=None) as progress:
        while learner.step < steps:
            end = min(learner.step + settings.save_every, steps)
            playing = None
            if 0 < learner.step and end < steps:
                playing = player.submit(sampler.fights, weights_file.to_bytes(learner.mean),
                                        math.ceil(PLAYS_FOR_STEP * (end - learner.step)),
                                        random.getrandbits(63))
            sums = {"book": Averages(), "played": Averages()}
            while learner.step < end:
                learner.learn({"book": book, "played": played}, sums, steps)
                progress.update()
            line = "; ".join([f"fight {end}",
                              *(f"{name}: {_figures(of)}" for name, of in sums.items()),
                              f"held out: {_figures(_measure(learner.mean, held_out))}"])
            if playing is not None:
                _save(folder.path / f"played-{end:08}.npz", playing.result())
                played.add(playing.result())
            folder.save("fight", Checkpoint(learner.mean, end, learner.optimiser.state()))
            folder.log(f"{line}; {len(played)} played")
            tqdm.write(f"{line}; {len(played)} played")
    return learner.mean


class _Learner:
    def __init__(self, start: Checkpoint, pace: float) -> None:
        self.step, self._pace = start.step, pace
        self.mean = {name: values.clone() for name, values in start.weights.items()}
        self._weights = {name: values.clone().requires_grad_()
                         for name, values in self.mean.items()}
        self.optimiser = Optimiser(self._weights, DECAY)
        if start.optimiser:
            self.optimiser.restore(start.optimiser)

    def learn(self, pools: dict[str, FightPool], sums: dict[str, Averages], steps: int) -> None:
        rounded = model.rounded(self._weights)
        # The first fights that were played must not be learnt by heart.
        played_share = (1 - BOOK_SHARE) * min(1, len(pools["played"]) / 25_000)
        for batch_number in range(BATCHES_IN_STEP):
            is_played = batch_number + random.random() < played_share * BATCHES_IN_STEP
            name = "played" if is_played else "book"
            batch = pools[name].draw(POINTS_IN_BATCH)
            loss = losses.fight_loss(model.forward_fights(rounded, batch), batch)
            (loss.total / USUAL_SAMPLES_IN_STEP).backward()
            sums[name].add(loss.figures)
        self.optimiser.step(self._pace * RATE * rate_share(self.step, steps, warm_up_steps=40))
        self.step += 1
        for name, values in self._weights.items():
            self.mean[name].lerp_(values.detach(), max(1 / MEAN_OVER_STEPS, 4 / (self.step + 4)))


def _measure(weights: Weights, pool: FightPool) -> Averages:
    """On a quarter of the positions, since neighbours in a line say much the same."""
    sums, rounded = Averages(), model.rounded(weights)
    with torch.no_grad():
        for batch in pool.batches(128):
            batch = {name: values[::4] for name, values in batch.items()}
            sums.add(losses.fight_loss(model.forward_fights(rounded, batch), batch).figures)
    return sums


def _figures(sums: Averages) -> str:
    means = sums.means()
    counts = {"policy": "moves", "first choice": "moves", "odds": "results", "result": "results"}
    return " ".join(f"{name} {means[name] / means[count]:.3f}" for name, count in counts.items()
                    if means.get(count))


def _save(file: Path, samples: FightSamples) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    buffer = io.BytesIO()
    numpy.savez(buffer, samples=samples)
    write_bytes(file, buffer.getvalue())


def _load(file: Path) -> FightSamples:
    samples: FightSamples = numpy.load(file)["samples"]
    return samples
