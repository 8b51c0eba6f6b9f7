"""Weights on disk, for the engine (docs/contributing/training.md) and unrounded for PyTorch."""

import io
import math
import struct
from pathlib import Path
from typing import Any

import numpy
import torch

from harness.program import UserError
from harness.storage import write_bytes
from training import model
from training.model import Shape, Weights

MAGIC = b"TOBINET2"
HEADER = struct.Struct("<8s4i")
MOST_BLOCKS = 40


def to_bytes(weights: Weights) -> bytes:
    shape = model.shape_of(weights)
    parts = [HEADER.pack(MAGIC, *shape)]
    for name in model.tensor_sizes(shape):
        floats = weights[name].detach().cpu()
        if model.is_quantised(name):
            whole, floats = model.quantise(floats)
            parts.append(whole.numpy().astype("i1").tobytes())
        parts.append(floats.numpy().astype("<f4").tobytes())
    return b"".join(parts)


def from_bytes(data: bytes) -> Weights:
    """Raises ValueError for a damaged file."""
    stream = io.BytesIO(data)

    def take(length: int) -> bytes:
        if length > len(data) - stream.tell():
            raise ValueError("it is cut short")
        return stream.read(length)

    def tensor(kind: str, *size: int) -> torch.Tensor:
        values = numpy.frombuffer(take(math.prod(size) * numpy.dtype(kind).itemsize), kind)
        return torch.from_numpy(values.astype(numpy.float32)).view(size)

    shape = Shape(*HEADER.unpack(take(HEADER.size))[1:])
    _check_shape(shape)
    weights = {name: tensor("i1", *size) * tensor("<f4", size[0], 1) if model.is_quantised(name)
               else tensor("<f4", *size) for name, size in model.tensor_sizes(shape).items()}
    if stream.read():
        raise ValueError("it goes on after the last tensor")
    return weights


def read(path: Path) -> Weights:
    """Either format, whatever the file's name."""
    data = path.read_bytes()
    if data.startswith(MAGIC[:-1]) and not data.startswith(MAGIC):
        raise UserError(f"{path} is in another version's format; this one reads {MAGIC.decode()}")
    try:
        return checked(from_bytes(data) if data.startswith(MAGIC) else load_tensors(data))
    except ValueError as error:
        raise UserError(f"{path} holds no usable weights: {error}") from error


def checked(weights: Any) -> Weights:
    """Raises ValueError unless these are the tensors of a network."""
    try:
        shape = model.shape_of(weights)
        sizes = {name: tuple(values.shape) for name, values in weights.items()}
    except (KeyError, TypeError, AttributeError, IndexError) as error:
        raise ValueError("its contents are not a network's tensors") from error
    _check_shape(shape)
    expected = model.tensor_sizes(shape)
    for name in [*expected, *sizes]:
        if sizes.get(name) != expected.get(name):
            raise ValueError(f"tensor {name} has size {sizes.get(name)}, not {expected.get(name)}")
        if not weights[name].isfinite().all():
            raise ValueError(f"tensor {name} is not finite")
    return {name: weights[name].float() for name in expected}


def load_tensors(data: bytes) -> Any:
    """Runs none of the file's code. Raises ValueError."""
    try:
        return torch.load(io.BytesIO(data), map_location="cpu", weights_only=True)
    except Exception as error:  # PyTorch raises whatever its unpickler meets.
        raise ValueError("it is damaged, or of an unknown format") from error


def save_tensors(path: Path, contents: object) -> None:
    buffer = io.BytesIO()
    torch.save(contents, buffer)
    write_bytes(path, buffer.getvalue())


def _check_shape(shape: Shape) -> None:
    if (shape.trunk < 1 or shape.bottleneck < 3 * model.POOLED_CHANNELS
            or not 1 <= shape.blocks <= MOST_BLOCKS
            or shape.modes not in (model.STRONG_MODES, model.HUMAN_MODES, model.FIGHT_MODES)):
        raise ValueError(f"no network has {shape}")
