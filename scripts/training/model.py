"""The network in floating point. ai/network runs the same layers in integers."""

import math
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from training.samples import PLANES, SKILLS, unpack

# By name. A convolution's weights are a matrix: [output][row][column][input], flattened.
Weights = dict[str, Tensor]
# Sees each layer's input activations, under the layer's name.
Observer = Callable[[str, Tensor], None]

# Few games have any one rank, so only these skills are learnt, and the others lie between them.
LEARNT_SKILLS = (0, 5, 10, 15, 20, 25, 30, 31, 32)
HEADS = ("policy", "ownership", "reply")
# Keeps the first ownership near zero, as hundreds of points add up to the score.
HEAD_SCALE = 0.25


class Outputs(NamedTuple):
    """Logits, for each position and point. Guessing the reply only speeds up learning."""
    policy: Tensor
    ownership: Tensor
    reply: Tensor


def fastest_type() -> torch.dtype:
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def new_weights(channels: int, blocks: int) -> Weights:
    weights = {"skill": torch.zeros(len(LEARNT_SKILLS), channels)}

    def add(name: str, outputs: int, inputs: int, gain: float) -> None:
        weights[name] = torch.randn(outputs, inputs) * gain / math.sqrt(inputs)
        weights[f"{name}.bias"] = torch.zeros(outputs)

    add("entry", channels, 9 * PLANES, 2)
    for block in range(blocks):
        add(f"{block}.first", channels, 9 * channels, 1.4)
        add(f"{block}.second", channels, 9 * channels, 0.2)
        if block % 2 == 1:
            weights[f"{block}.pooling"] = torch.zeros(channels, channels)
    add("head", len(HEADS), channels, 0)
    return weights


def block_count(weights: Weights) -> int:
    return sum(name.endswith(".first") for name in weights)


def skill_biases(weights: Weights) -> Tensor:
    shares = torch.zeros(SKILLS, len(LEARNT_SKILLS))
    for i, (low, high) in enumerate(zip(LEARNT_SKILLS, LEARNT_SKILLS[1:])):
        shares[low:high + 1, i + 1] = torch.linspace(0, 1, high - low + 1)
        shares[low:high + 1, i] = torch.linspace(1, 0, high - low + 1)
    return shares @ weights["skill"]


def forward(weights: Weights, planes: Tensor, skill: Tensor, kind: torch.dtype = torch.float32,
            observe: Observer = lambda name, values: None) -> Outputs:
    # Values are [position][row][column][channel] throughout, which needs no copies.
    def convolve(name: str, values: Tensor) -> Tensor:
        observe(name, values)
        kernel = weights[name].to(kind).unflatten(1, (3, 3, -1))
        return functional.conv2d(values.permute(0, 3, 1, 2), kernel.permute(0, 3, 1, 2),
                                 weights[f"{name}.bias"].to(kind), padding=1).permute(0, 2, 3, 1)

    def shift(values: Tensor, by_channel: Tensor) -> Tensor:
        return values + by_channel.to(kind)[:, None, None]

    trunk = shift(convolve("entry", unpack(planes, kind)), skill_biases(weights)[skill])
    for block in range(block_count(weights)):
        block_input = trunk.relu()
        hidden = convolve(f"{block}.first", block_input)
        if (pooling := weights.get(f"{block}.pooling")) is not None:
            means = block_input.flatten(1, 2).sum(1).float() / planes[0].numel()
            hidden = shift(hidden, means @ pooling.T)
        trunk = trunk + convolve(f"{block}.second", hidden.relu())
    last = trunk.relu()
    observe("head", last)
    heads = functional.linear(last.float(), weights["head"], weights["head.bias"])
    policy, ownership, reply = heads.flatten(1, 2).unbind(2)
    return Outputs(policy, HEAD_SCALE * ownership, reply)


def ownership_of(outputs: Outputs) -> Tensor:
    return 2 * outputs.ownership.sigmoid() - 1
