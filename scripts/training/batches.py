"""Mixes played moves and the teacher's labels into training batches."""

import re
from collections.abc import Iterator
from pathlib import Path

import torch

from training import samples
from training.labelling import OWNERSHIP_STEPS, PRO, RANKED
from training.run_folder import RunFolder
from training.samples import TOP_SKILL, Sampler, Samples

# Positions in each step, by board size.
PLAYED = {19: (PRO, 28), 9: (RANKED, 24)}
LABELLED = {19: 28, 13: 8, 9: 48}
# Few ranked games have a player of 15 kyu or weaker, whom the file calls "15k" or less.
BEGINNER = re.compile(rb"[BW]R\[(\d|1[0-5])k\]")
BEGINNER_REPEATS = 5
GAMES_AT_A_TIME = 4000
# The newest labels come from the best play, and older ones have been seen often.
NEWNESS = 1.5


def played_moves(sampler: Sampler, file: Path, size: int, count: int) -> Iterator[Samples]:
    games = samples.read_games(file, size)
    games += [game for game in games if BEGINNER.search(game)] * BEGINNER_REPEATS
    while True:
        moves = sampler.played(sampler.chance.choices(games, k=GAMES_AT_A_TIME), size, 4)
        for rows in torch.randperm(samples.count(moves)).split(count):
            yield completed(samples.take(moves, rows))


def labelled_positions(run: RunFolder, size: int, count: int) -> Iterator[Samples]:
    """Takes up new files as they appear."""
    files: dict[Path, Samples] = {}
    while True:
        for file in run.label_files(size):
            if file not in files:
                files[file] = torch.load(file, mmap=True)
        known = list(files.values())
        chosen = (torch.rand(16) ** (1 / NEWNESS) * len(known)).long().clamp(max=len(known) - 1)
        pool = samples.join([
            samples.take(known[i], torch.randint(samples.count(known[i]), [count * 4]))
            for i in chosen])
        for rows in torch.randperm(samples.count(pool)).split(count):
            yield completed(samples.take(pool, rows))


def completed(batch: Samples) -> Samples:
    """Gives both kinds of sample the same fields, in floats."""
    count, nothing = samples.count(batch), torch.zeros(batch["planes"].shape)
    return {"planes": batch["planes"],
            "skill": batch.get("skill", torch.full([count], TOP_SKILL, dtype=torch.int32)),
            "policy": batch["policy"].float(),
            "reply": batch.get("reply", nothing).float(),
            "ownership": batch.get("ownership", nothing) / OWNERSHIP_STEPS,
            "score": batch["score"],
            "is_labelled": torch.full([count], float("ownership" in batch))}


def steps(run: RunFolder, games: Path, sampler: Sampler) -> Iterator[list[Samples]]:
    """For each step, a batch of each board size."""
    played = {size: played_moves(sampler, games / file, size, count)
              for size, (file, count) in PLAYED.items()}
    labelled = {size: labelled_positions(run, size, count) for size, count in LABELLED.items()}
    has_labels = False
    while True:
        has_labels = has_labels or all(run.label_files(size) for size in LABELLED)
        streams = [played, labelled] if has_labels else [played]
        parts = [[next(stream[size]) for stream in streams if size in stream] for size in LABELLED]
        yield [samples.turned(samples.join(part), sampler.chance.randrange(8))
               for part in parts if part]
