"""Talks to ai/training/sample_positions.cpp, which describes positions with the engine's code."""

import contextlib
import lzma
import random
import subprocess
from pathlib import Path
from typing import TypeAlias

import numpy
import torch
from numpy.typing import NDArray
from torch import Tensor

from harness.program import UserError
from training.model import Batch
from training.teacher import GLOBALS

COLLECTIONS = ("pro-19x19", "ranked-19x19", "ranked-9x9")
MOST_FIGHT_POINTS = 224
# FightSample in ai/training/fight_sample.h.
FIGHT_SAMPLE = numpy.dtype([
    ("planes", "i4", MOST_FIGHT_POINTS), ("chains", "u1", MOST_FIGHT_POINTS),
    ("groups", "u1", MOST_FIGHT_POINTS), ("policy", "u1", MOST_FIGHT_POINTS),
    ("ownership", "i1", MOST_FIGHT_POINTS), ("width", "i4"), ("height", "i4"), ("mode", "i4"),
    ("pass", "f4"), ("policy_weight", "f4"), ("odds", "f4", 5), ("is_range", "i4")])
FightSamples: TypeAlias = NDArray[numpy.void]


def game_files(folder: Path, part: str) -> list[Path]:
    """`part` is "train" or "test"."""
    return [folder / f"{name}-{part}.sgf.xz" for name in COLLECTIONS]


class Sampler:
    """Its batches have the fields of TrainingSample in ai/training/samples.h."""

    def __init__(self, program: Path, threads: int = 1) -> None:
        self._program = program
        try:
            self._process = subprocess.Popen([program.absolute(), str(threads)],
                                             stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except OSError as error:
            raise UserError(f"cannot start {program}: {error.strerror}") from error

    def __enter__(self) -> "Sampler":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        with contextlib.suppress(BrokenPipeError):
            self._process.communicate()

    def load_games(self, files: list[Path]) -> None:
        for file in files:
            try:
                self._ask("games", data=lzma.decompress(file.read_bytes()))
            except (lzma.LZMAError, UserError) as error:
                raise UserError(f"cannot use {file}: {error}") from error

    def self_play(self, size: int, games: int) -> Batch:
        """The present position of each game on this size."""
        return self._ask("self-play", size, games, random.getrandbits(63))

    def advance(self, size: int, moves: Tensor, margins: Tensor) -> None:
        """Takes the teacher's answers to `self_play`."""
        answers = numpy.rec.fromarrays([moves.cpu().numpy(), margins.cpu().numpy()],
                                       formats="i4,f4")
        self._ask("advance", size, len(answers), data=answers.tobytes())

    def human_moves(self, size: int, count: int) -> Batch:
        return self._ask("human", size, count, random.getrandbits(63))

    def describe(self, sgf: str) -> Batch:
        """The game's last position."""
        return self._ask("describe", data=sgf.encode())

    def load_problems(self, lines: list[bytes]) -> None:
        self._ask("problems", data=b"\n".join(lines))

    def book(self) -> FightSamples:
        """Every position in the problems' lines."""
        return self._read(FIGHT_SAMPLE, self._send("book")[1])

    def fights(self, network: bytes, rounds: int, seed: int) -> FightSamples:
        """From this network's own play."""
        return self._read(FIGHT_SAMPLE, self._send("fights", 0, rounds, seed, network)[1])

    def _send(self, command: str, size: int = 0, count: int = 0, seed: int = 0,
              data: bytes = b"") -> tuple[int, int]:
        """Returns the size and the number of the samples that follow."""
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        with contextlib.suppress(BrokenPipeError):  # The answer, or its absence, says why.
            requests.write(f"{command} {size} {count} {seed} {len(data)}\n".encode())
            requests.write(data)
            requests.flush()
        status, _, rest = answers.readline().decode(errors="replace").strip().partition(" ")
        if status != "ok":
            raise UserError(rest if status == "error" else f"{self._program} does not answer")
        size, count = map(int, rest.split())
        return size, count

    def _read(self, layout: numpy.dtype[numpy.void], count: int) -> NDArray[numpy.void]:
        assert self._process.stdout
        data = self._process.stdout.read(count * layout.itemsize)
        if len(data) != count * layout.itemsize:
            raise UserError(f"{self._program} stopped in the middle of an answer")
        return numpy.frombuffer(data, layout)

    def _ask(self, command: str, size: int = 0, count: int = 0, seed: int = 0,
             data: bytes = b"") -> Batch:
        size, count = self._send(command, size, count, seed, data)
        layout = numpy.dtype([
            ("planes", "i4", (size, size)), ("chains", "i2", (size, size)),
            ("groups", "i2", (size, size)), ("mode", "i4"), ("move", "i4"),
            ("teacher_planes", "i4", (size, size)), ("teacher_globals", "f4", (GLOBALS,)),
            ("komi", "f4"), ("temperature", "f4")])
        samples = self._read(layout, count)
        return {name: torch.from_numpy(samples[name].copy()) for name in layout.names}
