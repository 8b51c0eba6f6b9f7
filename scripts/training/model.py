"""The network, as a function of its weights. Every output is from the side to move's view.

Feature maps are [position][row][column][channel]. Activations and matrices are quantised as in the
engine, and gradients pass straight through the rounding.
"""

import functools
import math
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from training.gpu import fused

Weights = dict[str, Tensor]
# Tensors whose first index is the position. The network reads "planes", "chains" and "groups", each
# [position][row][column], and "mode".
Batch = dict[str, Tensor]

PLANES = 32
ON_BOARD_PLANE = 0
LEGAL_PLANE = 11
HEAD_CHANNELS = 64
POOLED_CHANNELS = 16  # For each of chain, group and board.
ACTIVATION_UNIT = 1 / 32
LARGEST_ACTIVATION = 127 * ACTIVATION_UNIT
LARGEST_WEIGHT = 63

# The strong network's mode is the counting rule.
AREA, TERRITORY = 0, 1
STRONG_MODES = 2
# The human network's is a skill: 0 is 30k, 30 is 1d, 39 is a professional. Few games have any one
# skill, so only these have a row of biases, and the others are interpolated.
SKILL_KNOTS = (0, 8, 14, 20, 25, 30, 35, 38, 39)
HUMAN_MODES = len(SKILL_KNOTS)
# The mode of the network for fights has a bit for each of the roles in ai/life/fight.cpp.
FIGHT_MODES = 8
FINDING_STAKE = 1 << 5
AT_STAKE_PLANE = 24  # The first of four that a fight has in place of the last moves.


class Shape(NamedTuple):
    trunk: int = 96
    bottleneck: int = 48
    blocks: int = 6
    modes: int = STRONG_MODES


class Outputs(NamedTuple):
    policy: Tensor  # Logits, [position][point], with the pass last.
    ownership: Tensor  # Before tanh, [position][point].
    margin: Tensor  # The lead before komi.
    shift: Tensor
    spread: Tensor
    parity: Tensor
    error: Tensor  # How far off `margin` is likely to be.

    def win_logit(self, komi: Tensor, parity_wave: Tensor) -> Tensor:
        return (self.margin + komi + self.shift + self.parity * parity_wave) / self.spread


class FightOutputs(NamedTuple):
    policy: Tensor
    ownership: Tensor
    odds: Tensor  # Logits of a win, a good ko, a seki, a bad ko and a loss.


def tensor_sizes(shape: Shape) -> dict[str, tuple[int, ...]]:
    """In the order of the weights file. A matrix is [output][input]."""
    trunk, inner, head = shape.trunk, shape.bottleneck, HEAD_CHANNELS
    block: dict[str, tuple[int, ...]] = {
        "b0": (trunk,), "w0": (inner, trunk), "b1": (inner,), "w1": (inner, 9 * inner),
        "b2": (inner,), "w2": (inner, 9 * inner), "b3": (inner,), "w3": (trunk, inner),
        "wp": (inner, 3 * POOLED_CHANNELS)}
    return {
        "entry.w": (trunk, 9 * PLANES), "modes": (shape.modes, trunk),
        **{f"{n}.{name}": size for n in range(shape.blocks) for name, size in block.items()},
        "head.b0": (trunk,), "head.w": (head, trunk), "head.b1": (head,),
        "points": (2, head), "points.b": (2,),
        "hidden": (head, 3 * head + 2), "hidden.b": (head,),
        "summary": (6, head), "summary.b": (6,)}


def shape_of(weights: Weights) -> Shape:
    return Shape(trunk=len(weights["entry.w"]), bottleneck=len(weights["0.w0"]),
                 blocks=sum(name.endswith(".wp") for name in weights), modes=len(weights["modes"]))


def random_weights(shape: Shape) -> Weights:
    # Residual branches, pooling and outputs start small, so that the first steps are stable.
    gains = {"w3": 0.6 / math.sqrt(shape.blocks), "wp": 0.1, "modes": 0.0, "hidden": 0.7,
             "points": 0.02, "summary": 0.02}

    def initial(name: str, size: tuple[int, ...]) -> Tensor:
        if len(size) == 1:
            return torch.zeros(size)
        return torch.randn(size) * gains.get(name.split(".")[-1], 1.4) / math.sqrt(size[1])

    return {name: initial(name, size) for name, size in tensor_sizes(shape).items()}


def human_from_strong(strong: Weights) -> Weights:
    """Every skill starts as territory counting, which most of the recorded games use."""
    return strong | {"modes": strong["modes"][TERRITORY].repeat(HUMAN_MODES, 1)}


def fight_from_strong(strong: Weights) -> Weights:
    """It keeps all that it knows of shape, and starts with no idea of roles and results."""
    entry = strong["entry.w"].view(-1, 9, PLANES).clone()
    entry[..., AT_STAKE_PLANE:AT_STAKE_PLANE + 4] = 0
    modes = strong["modes"][AREA].repeat(FIGHT_MODES, 1)
    modes[-2:] = 0  # The ko master's rows are added to another.
    fresh = random_weights(shape_of(strong))
    return strong | {"entry.w": entry.flatten(1), "modes": modes} | {
        name: fresh[name] for name in ("hidden", "hidden.b", "summary", "summary.b")}


def is_quantised(name: str) -> bool:
    return ".w" in name


def quantise(matrix: Tensor) -> tuple[Tensor, Tensor]:
    """Whole numbers, and for each row the step that they count."""
    steps = matrix.abs().amax(1, keepdim=True).clamp(min=1e-9) / LARGEST_WEIGHT
    return (matrix / steps).round(), steps


def rounded(weights: Weights) -> Weights:
    """The weights as the engine will hold them."""
    return {name: _straight_through(values, torch.mul(*quantise(values.detach())))
            if is_quantised(name) else values for name, values in weights.items()}


def unpack_planes(words: Tensor, count: int) -> Tensor:
    bits = torch.arange(count, dtype=words.dtype, device=words.device)
    return (words.unsqueeze(-1) >> bits & 1).float()


def has_plane(words: Tensor, plane: int) -> Tensor:
    return words >> plane & 1 == 1


def mode_shares(mode: Tensor, rows: int) -> Tensor:
    """Each position's share of each row of the mode biases."""
    if rows == STRONG_MODES:
        return torch.stack([mode == AREA, mode == TERRITORY], 1).float()
    if rows == FIGHT_MODES:
        return unpack_planes(mode, rows)
    knots = _skill_knots(mode.device)
    progress = ((mode.unsqueeze(1) - knots[:-1]) / knots.diff()).clamp(0, 1)
    return functional.pad(progress, (1, 0), value=1) - functional.pad(progress, (0, 1))


def forward(weights: Weights, batch: Batch) -> Outputs:
    """Takes `rounded` weights. Smaller boards may be padded with zeros."""
    mask = has_plane(batch["planes"], ON_BOARD_PLANE).unsqueeze(-1).float()
    features = _features(weights, batch, mask)
    # The margin is a sum over hundreds of points, too fine for 16 bits.
    with torch.autocast(mask.device.type, enabled=False):
        return _head(weights, features, mask.flatten(1))


def forward_fights(weights: Weights, batch: Batch) -> FightOutputs:
    """Takes `rounded` weights, and windows of one shape."""
    features = _features(weights, batch, None)
    policy, ownership = _affine(weights, "points", features).unbind(-1)
    ownership = ownership / 4
    marks = unpack_planes(batch["planes"].flatten(1) >> AT_STAKE_PLANE, 2).transpose(1, 2)
    stones = marks.sum(2)
    on_stones = (marks @ features).sum(1) / stones.sum(1, keepdim=True).clamp(min=1)
    held = (marks * ownership.tanh().unsqueeze(1)).sum(2) / stones.clamp(min=1)
    summary = _summary(weights, [features.mean(1), on_stones, features.amax(1) / 4, held])
    return FightOutputs(4 * torch.cat([policy, summary[:, :1]], 1), ownership, 2 * summary[:, 1:])


@functools.cache  # A recorded step cannot copy to the device.
def _skill_knots(device: torch.device) -> Tensor:
    return torch.tensor(SKILL_KNOTS, device=device)


def _features(weights: Weights, batch: Batch, mask: Tensor | None) -> Tensor:
    """The head's activations, [position][point][channel]."""
    chains, groups = _number_across_batch(batch["chains"]), _number_across_batch(batch["groups"])
    shape = shape_of(weights)
    mode_bias = mode_shares(batch["mode"], shape.modes) @ weights["modes"]
    trunk = _enter(batch["planes"], weights["entry.w"], mode_bias)
    for block in range(shape.blocks):
        trunk = _add_block(trunk, _part(weights, f"{block}."), mask, chains, groups)
    return _leave(trunk, _part(weights, "head."), mask)


def _part(weights: Weights, prefix: str) -> Weights:
    return {name.removeprefix(prefix): values for name, values in weights.items()
            if name.startswith(prefix)}


@fused
def _enter(planes: Tensor, matrix: Tensor, mode_bias: Tensor) -> Tensor:
    return _convolve(unpack_planes(planes, PLANES), matrix).float() + mode_bias[:, None, None]


@fused
def _leave(trunk: Tensor, head: Weights, mask: Tensor | None) -> Tensor:
    features = functional.linear(_activate(trunk + head["b0"], mask), head["w"], head["b1"])
    return _activate(features, mask).flatten(1, 2)


def _straight_through(exact: Tensor, quantised: Tensor) -> Tensor:
    return quantised.detach() + (exact - exact.detach())


def _activate(values: Tensor, mask: Tensor | None = None) -> Tensor:
    activations = functional.hardtanh(values.float(), 0, LARGEST_ACTIVATION)
    if activations.device.type == "cpu":
        # In place and unseen by the gradient, which is much the fastest way if nothing is fused.
        activations.detach().div_(ACTIVATION_UNIT).round_().mul_(ACTIVATION_UNIT)
    else:
        activations = _straight_through(activations,
                                        (activations / ACTIVATION_UNIT).round() * ACTIVATION_UNIT)
    return activations if mask is None else activations * mask


def _convolve(features: Tensor, matrix: Tensor, bias: Tensor | None = None) -> Tensor:
    kernel = matrix.view(len(matrix), 3, 3, -1).permute(0, 3, 1, 2)
    return functional.conv2d(features.permute(0, 3, 1, 2), kernel, bias,
                             padding=1).permute(0, 2, 3, 1)


def _number_across_batch(parts: Tensor) -> Tensor:
    offsets = torch.arange(len(parts), device=parts.device) * parts[0].numel()
    return (parts.flatten(1) + offsets.unsqueeze(1)).flatten()


def _pool_parts(features: Tensor, parts: Tensor) -> Tensor:
    by_point = features.flatten(0, 2)
    sums = torch.zeros_like(by_point).index_add(0, parts, by_point).index_select(0, parts)
    return (4 * sums / (4 + sums)).view(features.shape)


def _pool(features: Tensor, mask: Tensor | None, chains: Tensor, groups: Tensor) -> Tensor:
    for_chain, for_group, for_board = features.split(POOLED_CHANNELS, -1)[:3]
    points = features[0, ..., 0].numel() if mask is None else mask.sum((1, 2), keepdim=True)
    board_mean = for_board.sum((1, 2), keepdim=True) / points
    return _activate(torch.cat([_pool_parts(for_chain, chains), _pool_parts(for_group, groups),
                                board_mean.expand_as(for_board)], -1))


@fused
def _add_block(trunk: Tensor, own: Weights, mask: Tensor | None, chains: Tensor,
               groups: Tensor) -> Tensor:
    narrowed = functional.linear(_activate(trunk + own["b0"], mask), own["w0"], own["b1"])
    first = _activate(_convolve(_activate(narrowed, mask), own["w1"], own["b2"]), mask)
    pooled = functional.linear(_pool(first, mask, chains, groups), own["wp"], own["b3"])
    second = _activate(_convolve(first, own["w2"]) + pooled, mask)
    return trunk + functional.linear(second, own["w3"])


def _affine(weights: Weights, name: str, values: Tensor) -> Tensor:
    return functional.linear(values, weights[name], weights[f"{name}.b"])


def _summary(weights: Weights, pooled: list[Tensor]) -> Tensor:
    return _affine(weights, "summary", _affine(weights, "hidden", torch.cat(pooled, 1)).relu())


def _head(weights: Weights, features: Tensor, mask: Tensor) -> Outputs:
    def positive(logarithm: Tensor, floor: float) -> Tensor:
        return floor + 2 * logarithm.clamp(-6, 4).exp()

    policy, ownership = _affine(weights, "points", features).unbind(-1)
    ownership = ownership / 4
    owned = ownership.tanh() * mask
    area = mask.sum(1, keepdim=True)
    width = (area.sqrt().clamp(max=19) - 14) / 10
    mean = features.sum(1) / area
    variance = (mask - owned.detach().square()).sum(1, keepdim=True)
    pooled = [mean, mean * width, features.amax(1) / 4, width, (variance + 1).sqrt() / 10]
    pass_logit, correction, shift, spread, parity, error = _summary(weights, pooled).unbind(1)
    return Outputs(policy=4 * torch.cat([policy, pass_logit.unsqueeze(1)], 1), ownership=ownership,
                   margin=owned.sum(1) + 2 * correction, shift=shift, spread=positive(spread, 0.1),
                   parity=parity, error=positive(error, 0.05))
