"""Positions labelled by the teacher for the strong network, and by people for the human one."""

import random
from typing import NamedTuple, Protocol

import torch
from torch import Tensor

from training.model import LEGAL_PLANE, Batch, has_plane
from training.sampler import Sampler
from training.teacher import PARITY_WAVE_GLOBAL, Teacher

NETWORK_INPUTS = ("planes", "chains", "groups", "mode")
OWNERSHIP_STEPS = 127


class Source(Protocol):
    def label(self, largest_size: int) -> Batch:
        """New positions of one size: from 10 to 19 if `largest_size` is 19, or else up to 9.

        The targets "policy" and "ownership" are [position][row][column]; "pass" ends the policy.
        """


class SizeMix(NamedTuple):
    share: float  # Of the positions.
    games: float  # At once, for each position of a training step. Rare sizes must finish some too.


SIZE_MIXES = {
    19: {19: SizeMix(0.81, 2), 13: SizeMix(0.12, 1),
         **{size: SizeMix(0.009, 0.25) for size in (10, 11, 12, 14, 15, 16, 17, 18)}},
    9: {9: SizeMix(0.88, 2), 7: SizeMix(0.04, 0.5),
        **{size: SizeMix(0.02, 0.5) for size in (4, 5, 6, 8)}}}


def legal_moves(planes: Tensor) -> Tensor:
    """[position][point], with the pass last."""
    points = has_plane(planes, LEGAL_PLANE).flatten(1)
    return torch.cat([points, torch.ones_like(points[:, :1])], 1)


class TeacherGames:
    def __init__(self, sampler: Sampler, teacher: Teacher, batch_size: int,
                 device: torch.device) -> None:
        self._sampler, self._teacher = sampler, teacher
        self._batch_size, self._device = batch_size, device

    def label(self, largest_size: int) -> Batch:
        mixes = SIZE_MIXES[largest_size]
        size, = random.choices(list(mixes), [mix.share / mix.games for mix in mixes.values()])
        return self.label_size(size, max(1, round(mixes[size].games * self._batch_size)))

    def label_size(self, size: int, games: int) -> Batch:
        """Labels one position of each game, and plays a move in it."""
        samples = _on_device(self._sampler.self_play(size, games), self._device)
        found = self._teacher.evaluate(samples["teacher_planes"], samples["teacher_globals"])
        logits = found.policy.masked_fill(~legal_moves(samples["planes"]), -torch.inf)
        margin = found.lead - samples["komi"]
        moves = (logits / samples["temperature"].unsqueeze(1)).softmax(1).multinomial(1)
        self._sampler.advance(size, moves.squeeze(1), margin)
        ownership = (found.ownership * OWNERSHIP_STEPS).round().to(torch.int8)
        return _inputs_and_policy(samples, logits.softmax(1)) | {
            "ownership": ownership.view(-1, size, size), "margin": margin, "win": found.win,
            "error": found.error, "komi": samples["komi"],
            "parity_wave": samples["teacher_globals"][:, PARITY_WAVE_GLOBAL]}


class HumanGames:
    def __init__(self, sampler: Sampler, count: int, device: torch.device) -> None:
        self._sampler, self._count, self._device = sampler, count, device

    def label(self, largest_size: int) -> Batch:
        samples = _on_device(self._sampler.human_moves(largest_size, self._count), self._device)
        policy = torch.nn.functional.one_hot(samples["move"].long(), largest_size ** 2 + 1)
        return _inputs_and_policy(samples, policy)


def _on_device(batch: Batch, device: torch.device) -> Batch:
    return {name: values.to(device) for name, values in batch.items()}


def _inputs_and_policy(samples: Batch, policy: Tensor) -> Batch:
    return {name: samples[name] for name in NETWORK_INPUTS} | {
        "policy": policy[:, :-1].half().reshape(samples["planes"].shape),
        "pass": policy[:, -1].half()}
