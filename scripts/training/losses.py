"""What training minimises, and the figures that it reports."""

import torch
from torch import Tensor
from torch.nn import functional

from training import model, samples
from training.model import Outputs, Weights
from training.samples import Samples

REPLY_WEIGHT = 0.15
OWNERSHIP_WEIGHT = 6.0
SCORE_WEIGHT = 0.3
ILLEGAL = -1e4


def legal_policy(logits: Tensor, batch: Samples) -> Tensor:
    return logits.masked_fill(~samples.legal_points(batch["planes"]).flatten(1), ILLEGAL)


def cross_entropy(logits: Tensor, target: Tensor) -> Tensor:
    """A target adds up to less than one where the teacher would pass."""
    return -(logits.log_softmax(1) * target.flatten(1)).sum(1)


def total_loss(outputs: Outputs, batch: Samples) -> Tensor:
    ownership = functional.binary_cross_entropy_with_logits(
        outputs.ownership, (1 + batch["ownership"].flatten(1)) / 2, reduction="none").mean(1)
    usual_error = batch["planes"].shape[1] / 5
    score = functional.huber_loss(model.ownership_of(outputs).sum(1) / usual_error,
                                  batch["score"] / usual_error, reduction="none")
    return (cross_entropy(legal_policy(outputs.policy, batch), batch["policy"])
            + REPLY_WEIGHT * cross_entropy(outputs.reply, batch["reply"])
            + batch["is_labelled"] * (OWNERSHIP_WEIGHT * ownership + SCORE_WEIGHT * score)).sum()


def share_predicted(logits: Tensor, batch: Samples) -> float:
    best = legal_policy(logits, batch).argmax(1)
    return float((best == batch["policy"].flatten(1).float().argmax(1)).float().mean())


def run_on(weights: Weights, batch: Samples, kind: torch.dtype) -> Outputs:
    parts = [model.forward(weights, planes, skill, kind)
             for planes, skill in zip(batch["planes"].split(64), batch["skill"].split(64))]
    return Outputs(*map(torch.cat, zip(*parts)))


def describe(weights: Weights, batch: Samples) -> str:
    outputs = run_on(weights, batch, model.fastest_type())
    loss = cross_entropy(legal_policy(outputs.policy, batch), batch["policy"]).mean()
    text = f"{share_predicted(outputs.policy, batch):.1%}, loss {loss:.3f}"
    if batch["is_labelled"].all():
        error = (model.ownership_of(outputs).sum(1) - batch["score"]).abs().median()
        text += f", score off by {error:.2f}"
    return text
