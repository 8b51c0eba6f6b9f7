"""Training positions, as the engine's own code describes them."""

import lzma
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from harness.program import UserError

# As in ai/network.
PLANES = 32
LEGAL_PLANE = 11
SKILLS = 33
TOP_SKILL = 32

# Fields by name, each with one row for each position. Those in MAPS have a value for each point.
Samples = dict[str, Tensor]
MAPS = ("planes", "teacher_planes", "policy", "ownership", "reply")


def count(samples: Samples) -> int:
    return len(samples["planes"])


def take(samples: Samples, rows: Tensor | slice) -> Samples:
    return {name: values[rows] for name, values in samples.items()}


def join(parts: list[Samples]) -> Samples:
    return {name: torch.cat([part[name] for part in parts]) for name in parts[0]}


def turned(samples: Samples, symmetry: int) -> Samples:
    """The same positions under one of the board's eight symmetries."""
    def turn(values: Tensor) -> Tensor:
        values = values.transpose(1, 2) if symmetry & 4 else values
        return values.flip([axis for axis in (1, 2) if symmetry & axis])
    return {name: turn(values) if name in MAPS else values for name, values in samples.items()}


def unpack(planes: Tensor, kind: torch.dtype) -> Tensor:
    """From a word for each point to a last axis with a place for each bit."""
    octets = planes.contiguous().numpy().view(np.uint8)
    bits = np.unpackbits(octets, bitorder="little").reshape(*planes.shape, PLANES)
    return torch.from_numpy(bits).to(kind)


def legal_points(planes: Tensor) -> Tensor:
    return (planes >> LEGAL_PLANE & 1).bool()


def read_games(file: Path, size: int) -> list[bytes]:
    """From a collection that has one game a line."""
    try:
        with lzma.open(file) as lines:
            return [line for line in lines if b"SZ[%d]" % size in line]
    except (OSError, lzma.LZMAError) as error:
        raise UserError(f"cannot read {file}: {error}") from error


@dataclass(frozen=True)
class Exploration:
    """As in ai/training/samples.h."""
    samples: int
    longest_gap: int
    earliest: float = 0
    latest: float = 1


@dataclass(frozen=True)
class Sampler:
    """Runs sample_positions."""
    program: Path
    chance: random.Random

    def played(self, games: list[bytes], size: int, each: int) -> Samples:
        return self._run("played", games, size, [each], {})

    def judged(self, games: list[bytes], size: int, each: int, network: Path) -> Samples:
        """Played moves, with what the engine's kernels make of a network there."""
        return self._run("judged", games, size, [each, network],
                         {"engine_policy": torch.float32, "engine_ownership": torch.float32})

    def explored(self, games: list[bytes], size: int, how: Exploration, network: Path) -> Samples:
        words = [how.samples, network, how.longest_gap, how.earliest, how.latest]
        return self._run("explored", games, size, words, {"teacher_planes": torch.int32})

    def _run(self, mode: str, games: list[bytes], size: int, words: list[object],
             extra_maps: dict[str, torch.dtype]) -> Samples:
        command = [self.program, mode, self.chance.getrandbits(63), *words]
        done = subprocess.run([str(word) for word in command], input=b"".join(games),
                              capture_output=True, check=False)
        if done.returncode != 0 or not done.stdout:
            raise UserError(done.stderr.decode(errors="replace").strip() or "no usable games")
        maps = {"planes": torch.int32, **extra_maps}
        points = size * size
        rows = torch.frombuffer(bytearray(done.stdout), dtype=torch.int32)
        rows = rows.view(-1, 4 + len(maps) * points)
        samples = {name: values.view(kind).reshape(-1, size, size)
                   for (name, kind), values in zip(maps.items(), rows[:, 4:].split(points, 1))}
        places = torch.arange(points).view(size, size)
        return samples | {"policy": places == rows[:, 0, None, None],
                          "reply": places == rows[:, 1, None, None],
                          "skill": rows[:, 2], "score": rows[:, 3].view(torch.float32)}
