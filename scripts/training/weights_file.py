"""Rounds the network to the engine's integers, and back. docs/network.md gives the format."""

import struct
from pathlib import Path

import torch
from torch import Tensor

from harness.program import UserError
from training import model
from training.model import Weights
from training.samples import PLANES, SKILLS, Samples

SIGNATURE = b"TOBINET1"
LARGEST_ACTIVATION = 127
LARGEST_WEIGHT = 63
LARGEST_ENTRY_WEIGHT = 127
LARGEST_HEAD_WEIGHT = 32767
# The engine's heads, and what the trainer multiplies each by.
HEAD_SCALES = (1, model.HEAD_SCALE)
# The share of activations that may be cut off, to leave finer steps for the others.
CLIPPED_SHARE = 1e-5


def activation_scales(weights: Weights, batches: list[Samples]) -> dict[str, Tensor]:
    """For each layer, what to multiply each input channel by to fill the integers' range."""
    peaks: dict[str, Tensor] = {}

    def observe(name: str, values: Tensor) -> None:
        by_channel = values.flatten(0, 2).T
        peak = by_channel.topk(1 + int(CLIPPED_SHARE * by_channel.shape[1])).values[:, -1]
        peaks[name] = torch.maximum(peaks.get(name, peak), peak)

    for batch in batches:
        model.forward(weights, batch["planes"], batch["skill"], observe=observe)
    # A channel that is all but silent here may not be so in a game.
    return {name: LARGEST_ACTIVATION / peak.clamp(min=peak.median().item() / 4 + 1e-6)
            for name, peak in peaks.items()}


def rounded(matrix: Tensor, largest: int, kind: torch.dtype) -> list[Tensor]:
    """The integers, and the size of a step in each row."""
    steps = matrix.abs().amax(-1).clamp(min=1e-12) / largest
    return [(matrix / steps[..., None]).round().to(kind), steps]


def to_bytes(weights: Weights, batches: list[Samples]) -> bytes:
    scales = activation_scales(weights, batches)
    channels, blocks = len(weights["entry"]), model.block_count(weights)

    def convolution(name: str, output_scale: Tensor) -> list[Tensor]:
        matrix = weights[name] / scales[name].repeat(9) * output_scale[:, None]
        return [*rounded(matrix, LARGEST_WEIGHT, torch.int8),
                weights[f"{name}.bias"] * output_scale]

    parts = [*rounded(weights["entry"], LARGEST_ENTRY_WEIGHT, torch.int8), weights["entry.bias"],
             model.skill_biases(weights)]
    for block in range(blocks):
        input_scale, hidden_scale = scales[f"{block}.first"], scales[f"{block}.second"]
        pooling = weights.get(f"{block}.pooling")
        parts += [input_scale, *convolution(f"{block}.first", hidden_scale),
                  *convolution(f"{block}.second", torch.ones(channels)),
                  torch.tensor(pooling is not None, dtype=torch.int32)]
        if pooling is not None:
            parts.append((pooling / input_scale * hidden_scale[:, None]).T)
    parts.append(scales["head"])
    for head, scale in enumerate(HEAD_SCALES):
        parts += [*rounded(scale * weights["head"][head] / scales["head"], LARGEST_HEAD_WEIGHT,
                           torch.int16), scale * weights["head.bias"][head]]
    return SIGNATURE + struct.pack("<2i", channels, blocks) + b"".join(
        part.contiguous().numpy().tobytes() for part in parts)


def read(file: Path) -> Weights:
    """Weights to go on training from. The reply head starts afresh."""
    data = bytearray(file.read_bytes())
    if not data.startswith(SIGNATURE):
        raise UserError(f"{file} is not a network file")
    del data[:len(SIGNATURE)]

    def take(*shape: int, kind: torch.dtype = torch.float32) -> Tensor:
        length = torch.Size(shape).numel() * kind.itemsize
        if len(data) < length:
            raise UserError(f"{file} ends early")
        values = torch.frombuffer(data[:length], dtype=kind).view(shape)
        del data[:length]
        return values

    channels, blocks = take(2, kind=torch.int32).tolist()
    weights = model.new_weights(channels, blocks)

    def take_convolution(name: str, input_scale: Tensor) -> None:
        integers = take(channels, 9 * len(input_scale), kind=torch.int8)
        weights[name] = integers * take(channels, 1) * input_scale.repeat(9)
        weights[f"{name}.bias"] = take(channels)

    take_convolution("entry", torch.ones(PLANES))
    weights["skill"] = take(SKILLS, channels)[list(model.LEARNT_SKILLS)]
    for block in range(blocks):
        input_scale = take(channels)
        take_convolution(f"{block}.first", input_scale)
        take_convolution(f"{block}.second", torch.ones(channels))
        if take(1, kind=torch.int32).item():
            weights[f"{block}.pooling"] = take(channels, channels).T * input_scale
        balance(weights, block)
    head_scale = take(channels)
    for head, scale in enumerate(HEAD_SCALES):
        weights["head"][head] = take(channels, kind=torch.int16) * take(1) * head_scale / scale
        weights["head.bias"][head] = take(1) / scale
    return {name: values.contiguous() for name, values in weights.items()}


def balance(weights: Weights, block: int) -> None:
    """Rescales each hidden channel so that its weights in and out are alike, as training likes."""
    first, second = weights[f"{block}.first"], weights[f"{block}.second"]
    outgoing = second.view(-1, len(first)).norm(dim=0)
    factors = (outgoing / first.norm(dim=1).clamp(min=1e-12)).sqrt().clamp(min=1e-6)
    second /= factors.repeat(9)
    first *= factors[:, None]
    weights[f"{block}.first.bias"] *= factors
    if f"{block}.pooling" in weights:
        weights[f"{block}.pooling"] *= factors[:, None]
