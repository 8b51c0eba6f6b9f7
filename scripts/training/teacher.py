"""Runs a KataGo network, residual or transformer, in batches. It does no search."""

import gzip
import math
import zlib
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from harness.program import UserError
from training.gpu import mixed_precision
from training.katago_layers import Layer, LayerReader, chain, global_pool
from training.model import unpack_planes

PLANES = 22
GLOBALS = 19
PARITY_WAVE_GLOBAL = 18
VERSIONS = range(8, 18)
# Newer networks have a second policy, for lines that turn out better than expected. Mixing it in
# suits a search.
OPTIMISM = 0.6


class Evaluation(NamedTuple):
    """For the side to move."""
    policy: Tensor  # Logits, [position][point], with the pass last.
    ownership: Tensor  # From -1 to 1, [position][point].
    win: Tensor  # A chance.
    lead: Tensor  # With komi.
    error: Tensor  # How far a short search would move the score; 0 from older networks.


class Teacher:
    def __init__(self, file: Path, device: torch.device) -> None:
        try:
            data = file.read_bytes()
            reader = LayerReader(gzip.decompress(data) if file.suffix == ".gz" else data, device)
            self._read_heading(reader)
            self._read_trunk(reader)
            self._read_policy_head(reader)
            self._read_value_head(reader)
        except (ValueError, EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise UserError(f"{file} is not a usable KataGo network: {error}") from error

    def evaluate(self, planes: Tensor, global_inputs: Tensor) -> Evaluation:
        """Takes TeacherInputs (ai/training/teacher_inputs.h) of boards of one size."""
        with mixed_precision(planes.device, torch.float16):
            trunk = self._trunk(self._entry(unpack_planes(planes, PLANES)).float()
                                + self._global_entry(global_inputs)[:, None, None]).float()
        pooled = self._policy_pool(trunk)
        points = self._policy_end(self._policy_start(trunk)
                                  + self._policy_bias(pooled)[:, None, None])
        policy = torch.cat([points.flatten(1, 2), self._pass(pooled).unsqueeze(1)], 1)
        features = self._value_start(trunk)
        hidden = self._value_hidden(global_pool(features, for_value=True))
        outcome, scores = self._outcome(hidden), self._scores(hidden)
        has_optimism, has_error = policy.shape[-1] > 1, self._version >= 14
        return Evaluation(
            policy=policy[..., 0].lerp(policy[..., 1], OPTIMISM) if has_optimism
            else policy[..., 0],
            ownership=self._ownership(features).flatten(1).tanh(),
            win=(outcome[:, 0] - outcome[:, 1]).sigmoid(), lead=self._lead_scale * scores[:, 2],
            error=math.sqrt(self._variance_scale) * functional.softplus(scores[:, 5] / 2)
            if has_error else torch.zeros_like(scores[:, 0]))

    def _read_heading(self, reader: LayerReader) -> None:
        self._version = reader.version
        if self._version not in VERSIONS or reader.numbers(2) != [PLANES, GLOBALS]:
            raise ValueError(f"its version is {self._version}, and 8 to 17 are supported")
        self._lead_scale, self._variance_scale = 20.0, 0.0
        if self._version >= 13:
            _, _, _, self._lead_scale, _, _, self._variance_scale = reader.numbers(7)
        if self._version >= 15 and reader.numbers(8)[0]:
            raise ValueError("it needs inputs about the players")

    def _read_trunk(self, reader: LayerReader) -> None:
        blocks = reader.heading(6)[0]
        ends_with_rms_norm = self._version >= 15 and reader.numbers(6)[0]
        self._entry, self._global_entry = reader.convolution(), reader.linear()
        self._trunk = chain(*[reader.block() for _ in range(blocks)],
                            reader.rms_norm_and_activation() if ends_with_rms_norm
                            else reader.batch_norm_and_activation())

    def _read_policy_head(self, reader: LayerReader) -> None:
        reader.heading(4 if self._version >= 17 else 0)
        self._policy_start = reader.convolution()
        self._policy_pool = chain(reader.convolution(), reader.batch_norm_and_activation(),
                                  global_pool)
        self._policy_bias = reader.linear()
        self._policy_end = chain(reader.batch_norm_and_activation(), reader.convolution())
        self._pass: Layer = reader.linear()
        if self._version >= 15:
            self._pass = chain(self._pass, reader.bias(), reader.activation(), reader.linear())

    def _read_value_head(self, reader: LayerReader) -> None:
        reader.heading(3 if self._version >= 17 else 0)
        self._value_start = chain(reader.convolution(), reader.batch_norm_and_activation())
        self._value_hidden = chain(reader.linear(), reader.bias(), reader.activation())
        self._outcome = chain(reader.linear(), reader.bias())
        self._scores = chain(reader.linear(), reader.bias())
        self._ownership = reader.convolution()
