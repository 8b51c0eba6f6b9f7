"""Muon for the quantised matrices, and AdamW for the rest."""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor

from training.model import Weights, is_quantised

MOMENTUM = 0.95
NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)
ADAM_SHARE_OF_RATE = 0.25
WARM_UP_STEPS = 400
COOLING_SHARE = 0.8


def rate_share(step: int, steps: int, warm_up_steps: int = WARM_UP_STEPS) -> float:
    """Rises at first, stays, and falls to nothing at the end."""
    warm_up = min(warm_up_steps, (1 - COOLING_SHARE) * steps)
    return min(1, (step + 1) / warm_up, (steps - step) / (COOLING_SHARE * steps))


def orthogonalise(matrices: Tensor) -> Tensor:
    """Brings the singular values of each of a stack of matrices near 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalise(matrices.transpose(1, 2)).transpose(1, 2)
    linear, cubic, quintic = NEWTON_SCHULZ
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        gram = matrices @ matrices.transpose(1, 2)
        matrices = linear * matrices + (cubic * gram + quintic * gram @ gram) @ matrices
    return matrices


class Optimiser:
    """torch.optim has Muon only from PyTorch 2.9, and takes the matrices one at a time."""

    def __init__(self, weights: Weights, decay: float) -> None:
        self._weights, self._decay = weights, decay
        by_size = defaultdict(list)
        for name in filter(is_quantised, weights):
            by_size[weights[name].shape].append(weights[name])
        self._stacks = list(by_size.values())
        self._momenta = [torch.zeros_like(torch.stack(stack)) for stack in self._stacks]
        self._adam = torch.optim.AdamW(
            [values for name, values in weights.items() if not is_quantised(name)],
            betas=(0.9, 0.99), eps=1e-9, weight_decay=0.01,
            capturable=self._momenta[0].is_cuda)

    def step(self, rate: Tensor | float) -> None:
        """Uses up the weights' gradients."""
        with torch.no_grad():
            for values in self._weights.values():
                values.grad.nan_to_num_(0, 0, 0)  # One overflow must not end a run.
            for stack, momentum in zip(self._stacks, self._momenta):
                self._muon_step(stack, momentum, rate)
        self._adam.param_groups[0]["lr"] = ADAM_SHARE_OF_RATE * rate
        self._adam.step()
        for values in self._weights.values():
            values.grad = None

    def state(self) -> dict[str, Any]:
        return {"muon": self._momenta, "adam": self._adam.state_dict()["state"]}

    def restore(self, state: dict[str, Any]) -> None:
        for momentum, saved in zip(self._momenta, state["muon"], strict=True):
            momentum.copy_(saved)
        self._adam.load_state_dict(self._adam.state_dict() | {"state": state["adam"]})

    def _muon_step(self, stack: list[Tensor], momentum: Tensor, rate: Tensor | float) -> None:
        gradient = torch.stack([matrix.grad for matrix in stack])
        momentum.lerp_(gradient, 1 - MOMENTUM)
        updates = orthogonalise(gradient.lerp(momentum, MOMENTUM))  # Nesterov's.
        outputs, inputs = stack[0].shape
        changes = rate * (self._decay * torch.stack(stack)
                          + max(1, outputs / inputs) ** 0.5 * updates)
        for matrix, change in zip(stack, changes):
            matrix.sub_(change)
