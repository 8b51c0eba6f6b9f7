"""Reads the layers of a KataGo network file, as functions of [position][row][column][channel].

The file is a stream of words, in which "@BIN@" is followed by little-endian floats. Each layer
starts with its name. Errors are ValueError.
"""

import math
import re
from collections.abc import Callable

import numpy
import torch
from torch import Tensor
from torch.nn import functional

from training.gpu import fused

Layer = Callable[[Tensor], Tensor]

WORD = re.compile(rb"\s*(@BIN@|\S+)")
ACTIVATIONS: dict[str, Layer] = {
    "ACTIVATION_IDENTITY": lambda values: values, "ACTIVATION_RELU": functional.relu,
    "ACTIVATION_MISH": functional.mish, "ACTIVATION_SILU": functional.silu}


def chain(*layers: Layer) -> Layer:
    def run(values: Tensor) -> Tensor:
        for layer in layers:
            values = layer(values)
        return values
    return run


def global_pool(features: Tensor, for_value: bool = False) -> Tensor:
    points = features.flatten(1, 2).float()
    mean, width = points.mean(1), (features.shape[1] - 14) / 10
    third = mean * (width ** 2 - 0.1) if for_value else points.amax(1)
    return torch.cat([mean, mean * width, third], 1)


def _rotate(heads: Tensor, size: int, theta: float) -> Tensor:
    """Rotary positions: the first half of the pairs turn with the row, the rest with the column."""
    pairs = heads.shape[-1] // 4
    frequencies = theta ** -(torch.arange(pairs, device=heads.device) / pairs)
    line = torch.arange(size, device=heads.device)
    places = torch.stack([line.repeat_interleave(size), line.repeat(size)], 1)
    angles = (places.unsqueeze(-1) * frequencies).flatten(1)
    cosine, sine = angles.cos(), angles.sin()
    # Not as complex numbers, which cannot be compiled.
    first, second = heads.float().unflatten(-1, (-1, 2)).unbind(-1)
    turned = torch.stack([first * cosine - second * sine, first * sine + second * cosine], -1)
    return turned.flatten(-2).to(heads.dtype)


def _attend(query: Tensor, key: Tensor, value: Tensor) -> Tensor:
    if hasattr(functional, "scaled_dot_product_attention"):  # From PyTorch 2.
        return functional.scaled_dot_product_attention(query, key, value)
    return (query / math.sqrt(query.shape[-1]) @ key.transpose(-1, -2)).softmax(-1) @ value


class LayerReader:
    def __init__(self, data: bytes, device: torch.device) -> None:
        self._data, self._offset, self._device = data, 0, device
        self.word()
        self.version = int(self.word())

    def word(self) -> str:
        found = WORD.match(self._data, self._offset)
        if not found:
            raise ValueError("it is cut short")
        self._offset = found.end()
        return found[1].decode()

    def numbers(self, count: int) -> list[float]:
        return [float(self.word()) for _ in range(count)]

    def heading(self, count: int) -> list[int]:
        """Passes over a name, and reads whole numbers."""
        self.word()
        return [int(self.word()) for _ in range(count)]

    def floats(self, *size: int) -> Tensor:
        if self.word() != "@BIN@":
            raise ValueError("a layer's weights are missing, or not binary")
        values = numpy.frombuffer(self._data, "<f4", math.prod(size), self._offset)
        self._offset += values.nbytes
        return torch.from_numpy(values.astype(numpy.float32)).view(size).to(self._device)

    def linear(self) -> Layer:
        matrix = self.floats(*self.heading(2))
        return lambda values: values @ matrix

    def bias(self) -> Layer:
        bias = self.floats(*self.heading(1))
        return lambda values: values + bias

    def convolution(self) -> Layer:
        height, width, inputs, outputs, _, _ = self.heading(6)
        kernel = self.floats(height, width, inputs, outputs).permute(3, 2, 0, 1).contiguous()
        return lambda values: functional.conv2d(values.permute(0, 3, 1, 2), kernel,
                                                padding=height // 2).permute(0, 2, 3, 1)

    def activation(self) -> Layer:
        self.word()
        kind = self.word() if self.version >= 11 else "ACTIVATION_RELU"
        if kind not in ACTIVATIONS:
            raise ValueError(f"{kind} is not supported")
        return ACTIVATIONS[kind]

    def batch_norm_and_activation(self) -> Layer:
        channels, = self.heading(1)
        epsilon, has_scale, has_bias = self.numbers(3)
        mean, variance = self.floats(channels), self.floats(channels)
        scale = (self.floats(channels) if has_scale else 1) / (variance + epsilon).sqrt()
        bias = (self.floats(channels) if has_bias else 0) - mean * scale
        return chain(lambda values: values * scale + bias, self.activation())

    def rms_norm_and_activation(self) -> Layer:
        channels, = self.heading(1)
        epsilon, is_spatial, group_size = self.numbers(3)
        if group_size:
            raise ValueError("normalising by groups of channels is not supported")
        norm = self._rms_norm(channels, epsilon, (1, 2, 3) if is_spatial else (3,))
        bias = self.floats(channels)
        return chain(norm, lambda values: values + bias, self.activation())

    def block(self) -> Layer:
        branches = {"ordinary_block": self._ordinary, "gpool_block": self._pooling,
                    "transformer_attention_block": self._attention,
                    "transformer_ffn_block": self._feed_forward}
        kind = self.word()
        if kind not in branches:
            raise ValueError(f"{kind} is not supported")
        self.word()
        branch = branches[kind]()
        return fused(lambda trunk: trunk + branch(trunk))

    def _rms_norm(self, channels: int, epsilon: float, over: tuple[int, ...]) -> Layer:
        scale = self.floats(channels)
        return lambda values: values * scale * (
            values.float().square().mean(over, keepdim=True) + epsilon).rsqrt()

    def _transformer_norm(self) -> Layer:
        channels, = self.heading(1)
        return self._rms_norm(channels, float(self.word()), (3,))

    def _ordinary(self) -> Layer:
        return chain(self.batch_norm_and_activation(), self.convolution(),
                     self.batch_norm_and_activation(), self.convolution())

    def _pooling(self) -> Layer:
        before, local = self.batch_norm_and_activation(), self.convolution()
        pooled = chain(self.convolution(), self.batch_norm_and_activation(), global_pool,
                       self.linear())
        return chain(before, lambda values: local(values) + pooled(values)[:, None, None],
                     self.batch_norm_and_activation(), self.convolution())

    def _attention(self) -> Layer:
        heads, key_heads, _, _, is_rotary, is_rotation_learnt = map(int, self.numbers(6))
        if heads != key_heads or not is_rotary or is_rotation_learnt:
            raise ValueError("attention must have a key for each head, and fixed rotary positions")
        norm = self._transformer_norm()
        projections, output = [self.linear() for _ in range(3)], self.linear()
        self.word()
        theta = float(self.word())

        def attention(values: Tensor) -> Tensor:
            size = values.shape[1]
            query, key, value = (project(values.flatten(1, 2)).unflatten(-1, (heads, -1))
                                 .transpose(1, 2) for project in projections)
            mixed = _attend(_rotate(query, size, theta), _rotate(key, size, theta), value)
            return mixed.transpose(1, 2).reshape(len(values), size, size, -1)

        return chain(norm, attention, output)

    def _feed_forward(self) -> Layer:
        _, _, is_gated = self.numbers(3)
        if not is_gated:
            raise ValueError("feed-forward blocks must be SwiGLU")
        norm, gate, hidden = self._transformer_norm(), self.linear(), self.linear()
        return chain(norm, lambda values: functional.silu(gate(values)) * hidden(values),
                     self.linear())
