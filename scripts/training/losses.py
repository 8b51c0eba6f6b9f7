"""What training minimises, and the figures that it reports."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from training.labelling import OWNERSHIP_STEPS, legal_moves
from training.model import FINDING_STAKE, ON_BOARD_PLANE, Batch, FightOutputs, Outputs, has_plane

# Each against the policy's divergence.
OWNERSHIP_WEIGHT = 8
BIAS_WEIGHT = 0.02
DEFAULT_VALUE_WEIGHT = 0.6
# Each multiplied by the value's weight.
WIN_WEIGHT = 2.5
MARGIN_WEIGHT = 0.05
ERROR_WEIGHT = 0.1
SHIFT_WEIGHT = 0.002
# In a fight, each against the policy's loss.
ODDS_WEIGHT = 1.5
FIGHT_OWNERSHIP_WEIGHT = 0.7
STAKE_WEIGHT = 3


class Loss(NamedTuple):
    total: Tensor
    figures: dict[str, Tensor]  # Means over the batch.


def loss(outputs: Outputs, batch: Batch, value_weight: float) -> Loss:
    """People's moves label only the policy."""
    policy = _policy_loss(outputs, batch)
    if "ownership" not in batch:
        return policy
    value, ownership = _value_loss(outputs, batch, value_weight), _ownership_loss(outputs, batch)
    return Loss(policy.total + value.total + OWNERSHIP_WEIGHT * ownership,
                policy.figures | value.figures | {"ownership": ownership})


def _policy_loss(outputs: Outputs, batch: Batch) -> Loss:
    target = torch.cat([batch["policy"].flatten(1), batch["pass"].unsqueeze(1)], 1).float()
    # An infinite logit would make 0 * log(0) not a number.
    logits = outputs.policy.masked_fill(~legal_moves(batch["planes"]), -1e4)
    divergence = functional.kl_div(logits.log_softmax(1), target, reduction="batchmean")
    agreement = (logits.argmax(1) == target.argmax(1)).float().mean()
    return Loss(divergence, {"policy": divergence, "agreement": agreement})


def _binary_divergence(logit: Tensor, chance: Tensor) -> Tensor:
    entropy = torch.special.entr(chance) + torch.special.entr(1 - chance)
    return functional.binary_cross_entropy_with_logits(logit, chance, reduction="none") - entropy


def _ownership_loss(outputs: Outputs, batch: Batch) -> Tensor:
    on_board = has_plane(batch["planes"], ON_BOARD_PLANE).flatten(1)
    chance = (batch["ownership"].flatten(1) / OWNERSHIP_STEPS + 1) / 2
    by_point = _binary_divergence(2 * outputs.ownership, chance) * on_board
    return (by_point.sum(1) / on_board.sum(1)).mean()


def _huber(difference: Tensor, beta: float = 1) -> Tensor:
    return functional.smooth_l1_loss(difference, torch.zeros_like(difference), beta=beta)


def _value_loss(outputs: Outputs, batch: Batch, weight: float) -> Loss:
    # Each step moves all margins alike. That bias gets a small loss of its own, and is kept out of
    # the others, which it would drown.
    bias = (outputs.margin - batch["margin"]).clamp(-30, 30).mean()
    outputs = outputs._replace(margin=outputs.margin - bias.detach())
    miss = outputs.margin - batch["margin"]

    win = _binary_divergence(outputs.win_logit(batch["komi"], batch["parity_wave"]),
                             batch["win"]).mean()
    size = has_plane(batch["planes"], ON_BOARD_PLANE).sum((1, 2)).sqrt()
    margin = _huber(miss / (size / 19).clamp(min=0.5), beta=1.5)
    true_error = (miss.detach().square() + batch["error"].square() + 0.01).sqrt()
    error = _huber((outputs.error / true_error).log())
    total = (WIN_WEIGHT * win + MARGIN_WEIGHT * margin + ERROR_WEIGHT * error
             + SHIFT_WEIGHT * outputs.shift.square().mean())
    return Loss(weight * total + BIAS_WEIGHT * _huber(bias),
                {"value": win, "margin": miss.abs().mean(), "error": error})


def fight_loss(outputs: FightOutputs, batch: Batch) -> Loss:
    """The figures are sums over the batch. "moves" and "results" count the labels."""
    legal = legal_moves(batch["planes"])
    shares = torch.cat([batch["policy"].flatten(1), batch["pass"].unsqueeze(1)], 1)
    # To take a ko back is no legal move, and the search gives it a prior of its own.
    shares = shares * legal
    logits = outputs.policy.masked_fill(~legal, -1e4)
    target = shares / shares.sum(1, keepdim=True).clamp(min=1)
    weight = batch["policy_weight"] * (shares.sum(1) > 0)
    policy = (weight * functional.kl_div(logits.log_softmax(1), target, reduction="none").sum(1))
    is_first_choice = shares.gather(1, logits.argmax(1, keepdim=True))[:, 0] == shares.amax(1)

    chances, label = outputs.odds.log_softmax(1), batch["odds"]
    has_odds = label.sum(1) > 0
    within_range = -(chances - 1e4 * (label == 0)).logsumexp(1)
    odds = has_odds * torch.where(batch["is_range"] != 0, within_range,
                                  functional.kl_div(chances, label, reduction="none").sum(1))
    is_right = label.gather(1, chances.argmax(1, keepdim=True))[:, 0] == label.amax(1)

    owners = batch["ownership"].flatten(1)
    by_point = _binary_divergence(2 * outputs.ownership, (owners / OWNERSHIP_STEPS + 1) / 2)
    ownership = (by_point * (owners != 0)).sum(1) / (owners != 0).sum(1).clamp(min=1)
    is_stake = batch["mode"] == FINDING_STAKE
    total = policy + ODDS_WEIGHT * odds + ownership * torch.where(is_stake, STAKE_WEIGHT,
                                                                  FIGHT_OWNERSHIP_WEIGHT)
    return Loss(total.sum(), {
        "policy": policy.sum(), "first choice": (weight * is_first_choice).sum(),
        "moves": weight.sum(), "odds": odds.sum(), "result": (has_odds & is_right).sum(),
        "results": has_odds.sum()})


class Averages:
    """Of figures, summed in place, without waiting for the device."""

    def __init__(self) -> None:
        self._sums: dict[str, Tensor] = {}

    def add(self, figures: dict[str, Tensor]) -> None:
        one = torch.ones_like(next(iter(figures.values())))
        for name, value in (figures | {"": one}).items():
            if name not in self._sums:
                self._sums[name] = torch.zeros_like(one)
            self._sums[name] += value.detach()

    def clear(self) -> None:
        for total in self._sums.values():
            total.zero_()

    def means(self) -> dict[str, float]:
        return {name: float(total / self._sums[""]) for name, total in self._sums.items() if name}

    def __str__(self) -> str:
        return " ".join(f"{name} {mean:.4f}" for name, mean in self.means().items())
