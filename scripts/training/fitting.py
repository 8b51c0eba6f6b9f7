"""The training loop."""

import itertools
import time
from collections.abc import Iterator
from pathlib import Path

import torch

from harness.program import note
from harness.storage import write_bytes
from training import batches, losses, model, samples, weights_file
from training.model import Weights
from training.run_folder import RunFolder, save_tensors
from training.samples import Sampler, Samples

MUON_RATE = 0.008
MUON_DECAY = 0.025
ADAM_RATE = 0.003
WARM_UP_STEPS = 60
# Of all steps: the rate falls to nothing over these last ones.
COOLING_SHARE = 0.7
# The weights that are written out are a running mean over about this many steps.
AVERAGED_STEPS = 150
STEPS_BETWEEN_CHECKPOINTS = 250
STEPS_BETWEEN_REPORTS = 2000
HELD_OUT = {19: "pro-19x19-test.sgf.xz", 9: "ranked-9x9-test.sgf.xz"}


class Fit:
    """Muon for the convolutions, and Adam for the rest."""

    def __init__(self, weights: Weights) -> None:
        self.step = 0
        self.average = {name: values.clone() for name, values in weights.items()}
        self.weights = {name: values.requires_grad_() for name, values in weights.items()}
        is_convolution = {name: name.endswith(("entry", "first", "second")) for name in weights}
        self.optimisers = [
            torch.optim.Muon([weights[name] for name in weights if is_convolution[name]],
                             weight_decay=MUON_DECAY),
            torch.optim.AdamW([weights[name] for name in weights if not is_convolution[name]],
                              betas=(0.9, 0.99), weight_decay=0.01, fused=True)]

    @classmethod
    def load(cls, file: Path) -> "Fit":
        saved = torch.load(file)
        fit = cls(saved["weights"])
        fit.step, fit.average = saved["step"], saved["average"]
        for optimiser, state in zip(fit.optimisers, saved["optimisers"]):
            optimiser.load_state_dict(state)
        return fit

    def save(self, run: RunFolder, typical: list[Samples]) -> None:
        write_bytes(run.network, weights_file.to_bytes(self.average, typical))
        save_tensors(run.checkpoint, {
            "step": self.step, "average": self.average,
            "weights": {name: values.detach() for name, values in self.weights.items()},
            "optimisers": [optimiser.state_dict() for optimiser in self.optimisers]})

    def learn(self, step_batches: list[Samples], pace: float) -> None:
        positions = sum(map(samples.count, step_batches))
        for batch in step_batches:
            outputs = model.forward(self.weights, batch["planes"], batch["skill"],
                                    model.fastest_type())
            (losses.total_loss(outputs, batch) / positions).backward()
        torch.nn.utils.clip_grad_norm_(self.weights.values(), 4)
        for optimiser, rate in zip(self.optimisers, (MUON_RATE, ADAM_RATE)):
            optimiser.param_groups[0]["lr"] = rate * pace
            optimiser.step()
            optimiser.zero_grad()
        self.step += 1
        for name, values in self.average.items():
            values.lerp_(self.weights[name].detach(), 1 / min(AVERAGED_STEPS, 1 + self.step / 10))


def reports(run: RunFolder, games: Path, sampler: Sampler) -> Iterator[dict[str, Samples]]:
    """What to measure progress on. The newest labels have hardly been trained on yet."""
    played = {f"played {size}": batches.completed(
        sampler.played(samples.read_games(games / file, size)[:1300], size, 4))
        for size, file in HELD_OUT.items()}
    while True:
        newest = {size: run.label_files(size)[-1:] for size in HELD_OUT}
        yield played | {f"labelled {size}": batches.completed(
            samples.take(torch.load(files[0]), slice(None, None, 4)))
            for size, files in newest.items() if files}


def train(fit: Fit, run: RunFolder, games: Path, sampler: Sampler, last_step: int,
          top_pace: float) -> Iterator[None]:
    """Yields at each checkpoint. The pace multiplies the learning rates."""
    steps = batches.steps(run, games, sampler)
    to_report = reports(run, games, sampler)
    start = time.process_time()
    while fit.step < last_step:
        fit.learn(next(steps), top_pace * min(1, (fit.step + 1) / WARM_UP_STEPS,
                                              (1 - fit.step / last_step) / COOLING_SHARE))
        if fit.step % STEPS_BETWEEN_CHECKPOINTS == 0 or fit.step == last_step:
            draws = 2 if fit.step < last_step else 30
            fit.save(run, list(itertools.chain(*itertools.islice(steps, draws))))
            yield
        if fit.step % STEPS_BETWEEN_REPORTS == 0 or fit.step == last_step:
            note(f"step {fit.step}, {time.process_time() - start:.0f} s: " + "; ".join(
                f"{name} {losses.describe(fit.average, batch)}"
                for name, batch in next(to_report).items()))
