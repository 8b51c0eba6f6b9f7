"""Has the teacher label the positions that the network in training reaches."""

import itertools
from pathlib import Path
from typing import NamedTuple

import torch

from training import samples
from training.run_folder import RunFolder, save_tensors
from training.samples import Exploration, Sampler, Samples
from training.teacher import Teacher


class Source(NamedTuple):
    file: str | None  # None for an empty board.
    games: int
    exploration: Exploration


PRO = "pro-19x19-train.sgf.xz"
PRO_SMALL = "pro-9x9-13x13.sgf.xz"
RANKED = "ranked-9x9-train.sgf.xz"
# What goes into one file of labels. Professionals resign, so the network plays some games out.
SOURCES = {
    19: [Source(PRO, 1500, Exploration(4, 3)),
         Source(PRO, 120, Exploration(10, 16, earliest=0.8)),
         Source(None, 50, Exploration(24, 8))],
    13: [Source(PRO_SMALL, 80, Exploration(10, 8)), Source(None, 60, Exploration(20, 12))],
    9: [Source(RANKED, 1100, Exploration(4, 5)),
        Source(PRO_SMALL, 500, Exploration(8, 5, latest=0.7)),
        Source(None, 400, Exploration(12, 8))],
}
POINTS_IN_A_BATCH = 6000
# The teacher was trained with little beyond this.
LARGEST_KOMI = 40
OWNERSHIP_STEPS = 127


def label(teacher: Teacher, batch: Samples) -> Samples:
    """Komi is set to make the game close, since the teacher plays slackly once it is decided."""
    komi = (-batch["score"]).clamp(-LARGEST_KOMI, LARGEST_KOMI).floor() + 0.5
    verdict = teacher.judge(batch["teacher_planes"], komi)
    planes = batch["planes"]
    verdict.policy_logits[:, :-1].masked_fill_(~samples.legal_points(planes).flatten(1), -torch.inf)
    return {"planes": planes,
            "policy": verdict.policy_logits.softmax(1)[:, :-1].half().reshape(planes.shape),
            "ownership": (verdict.ownership * OWNERSHIP_STEPS).round().char().view(planes.shape),
            "score": verdict.lead - komi}


def label_all(teacher: Teacher, positions: Samples) -> Samples:
    step = POINTS_IN_A_BATCH // positions["planes"][0].numel()
    starts = range(0, samples.count(positions), step)
    # The teacher is not quite symmetric, and its quirks should not all lean one way.
    return samples.join([
        label(teacher, samples.turned(samples.take(positions, slice(start, start + step)), turn))
        for start, turn in zip(starts, itertools.cycle(range(8)))])


class Labeller:
    def __init__(self, run: RunFolder, games: Path, teacher: Teacher, sampler: Sampler) -> None:
        self.run, self.teacher, self.sampler = run, teacher, sampler
        self.records = {
            (size, source.file):
            samples.read_games(games / source.file, size) if source.file else [b"(;SZ[%d])" % size]
            for size, sources in SOURCES.items() for source in sources}

    def make_files(self, number: int) -> None:
        """One for each board size, unless it is there already."""
        for size, sources in SOURCES.items():
            if not (file := self.run.labels(size, number)).exists():
                positions = samples.join([self._explore(size, source) for source in sources])
                save_tensors(file, label_all(self.teacher, positions))

    def _explore(self, size: int, source: Source) -> Samples:
        games = self.sampler.chance.choices(self.records[size, source.file], k=source.games)
        return self.sampler.explored(games, size, source.exploration, self.run.network)
