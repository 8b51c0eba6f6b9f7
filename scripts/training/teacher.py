"""Runs a KataGo network of model version 8 on whole batches, several times as fast as KataGo."""

import gzip
import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from harness.program import UserError
from training.model import fastest_type
from training.samples import unpack

Layer = Callable[[Tensor], Tensor]
VERSION = 8
POINT_INPUTS = 22
GLOBAL_INPUTS = 19
POINTS_IN_A_UNIT = 20
WORD = re.compile(rb"\s*(@BIN@|\S+)")


class Verdict(NamedTuple):
    """For the side to move. The policy's last column is the pass; the lead includes komi."""
    policy_logits: Tensor
    ownership: Tensor
    lead: Tensor


class LayerReader:
    """Each layer in the file is a name, some numbers as text, and blocks of floats."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.place = 0
        self.kind = fastest_type()

    def words(self, count: int) -> list[bytes]:
        found = []
        for _ in range(count):
            if (match := WORD.match(self.data, self.place)) is None:
                raise ValueError("it ends early")
            self.place = match.end()
            found.append(match[1])
        return found

    def floats(self, *shape: int) -> Tensor:
        self.words(1)
        start, self.place = self.place, self.place + 4 * math.prod(shape)
        return torch.frombuffer(bytearray(self.data[start:self.place]),
                                dtype=torch.float32).view(shape)

    def convolution(self) -> Layer:
        height, width, inputs, outputs = map(int, self.words(7)[1:5])
        kernel = self.floats(height, width, inputs, outputs).permute(3, 2, 0, 1)
        kernel = kernel.to(self.kind).contiguous(memory_format=torch.channels_last)
        return lambda values: functional.conv2d(values, kernel, padding=height // 2)

    def matrix(self) -> Layer:
        weights = self.floats(*map(int, self.words(3)[1:]))
        return lambda values: values @ weights

    def affine(self) -> Layer:
        multiply = self.matrix()
        bias = self.floats(int(self.words(2)[1]))
        return lambda values: multiply(values) + bias

    def activation(self) -> Layer:
        """A batch norm, then a ReLU."""
        _, count, epsilon, has_scale, has_bias = self.words(5)
        mean, variance = self.floats(int(count)), self.floats(int(count))
        scale = self.floats(int(count)) if int(has_scale) else 1
        bias = self.floats(int(count)) if int(has_bias) else 0
        self.words(1)
        zero = torch.zeros_like(mean)
        return lambda values: functional.batch_norm(
            values, mean, variance, zero + scale, zero + bias, eps=float(epsilon)).relu_()

    def block(self) -> Layer:
        is_pooled = self.words(2)[0] == b"gpool_block"
        activate, first = self.activation(), self.convolution()
        pool = (self.convolution(), self.activation(), self.matrix()) if is_pooled else None
        activate_hidden, second = self.activation(), self.convolution()

        def run(trunk: Tensor) -> Tensor:
            values = activate(trunk)
            hidden = first(values)
            if pool is not None:
                shift(hidden, pool[2](pooled(pool[1](pool[0](values)))))
            return second(activate_hidden(hidden)).add_(trunk)
        return run


def shift(values: Tensor, by_channel: Tensor) -> Tensor:
    return values.add_(by_channel.to(values.dtype)[:, :, None, None])


def pooled(values: Tensor, for_value: bool = False) -> Tensor:
    points = values.permute(0, 2, 3, 1).flatten(1, 2).float()
    mean = points.mean(1)
    width = (values.shape[2] - 14) / 10
    third = mean * (width * width - 0.1) if for_value else points.amax(1)
    return torch.cat([mean, mean * width, third], 1)


def global_inputs(komi: Tensor) -> Tensor:
    """Area counting with positional superko, on a board of odd size."""
    inputs = torch.zeros(len(komi), GLOBAL_INPUTS)
    inputs[:, 5] = komi / POINTS_IN_A_UNIT
    inputs[:, 6] = 1
    inputs[:, 7] = 0.5
    # A triangle wave that is zero where komi allows a draw.
    inputs[:, 18] = 0.5 - ((komi - 0.5) % 2 - 1).abs()
    return inputs


class Teacher:
    def __init__(self, file: Path) -> None:
        try:
            self._read(LayerReader(gzip.decompress(file.read_bytes())))
        except (OSError, ValueError, RuntimeError, EOFError) as error:
            raise UserError(f"cannot use {file} as the teacher: {error}") from error

    def _read(self, reader: LayerReader) -> None:
        header = reader.words(11)
        if int(header[1]) != VERSION:
            raise ValueError(f"its model version is not {VERSION}")
        self.kind = reader.kind
        self.entry, self.global_entry = reader.convolution(), reader.matrix()
        self.blocks = [reader.block() for _ in range(int(header[5]))]
        self.tip = reader.activation()
        reader.words(1)
        self.policy_entry, self.policy_pool_entry = reader.convolution(), reader.convolution()
        self.policy_pool_tip, self.policy_shift = reader.activation(), reader.matrix()
        self.policy_tip, self.moves = reader.activation(), reader.convolution()
        self.passing = reader.matrix()
        reader.words(1)
        self.value_entry, self.value_tip = reader.convolution(), reader.activation()
        self.value_hidden = reader.affine()
        reader.words(1)
        reader.affine()  # The chances to win.
        self.scores, self.owners = reader.affine(), reader.convolution()

    def judge(self, planes: Tensor, komi: Tensor) -> Verdict:
        """`komi` is what the side to move receives."""
        points = unpack(planes, self.kind)[..., :POINT_INPUTS].permute(0, 3, 1, 2)
        trunk = self.entry(points.contiguous(memory_format=torch.channels_last))
        shift(trunk, self.global_entry(global_inputs(komi)))
        for block in self.blocks:
            trunk = block(trunk)
        trunk = self.tip(trunk)
        whole_board = pooled(self.policy_pool_tip(self.policy_pool_entry(trunk)))
        policy = shift(self.policy_entry(trunk), self.policy_shift(whole_board))
        moves = self.moves(self.policy_tip(policy)).float().flatten(1)
        value = self.value_tip(self.value_entry(trunk))
        scores = self.scores(self.value_hidden(pooled(value, for_value=True)).relu())
        return Verdict(torch.cat([moves, self.passing(whole_board)], 1),
                       self.owners(value).float().tanh().flatten(1),
                       POINTS_IN_A_UNIT * scores[:, 2])
