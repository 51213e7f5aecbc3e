"""The optimizer of training and pretraining: AdamW, and Jordan et al.'s Muon for selected matrices.

It avoids torch's optimizer classes, which import torch's compiler and so take longer to create than a small domain
takes to train. It also avoids torch's functional Muon, which always iterates in bfloat16: on a CPU without that
type, a step takes 16 times as long.
"""

from collections.abc import Iterable
from itertools import chain
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.optim.adamw import adamw

from boe_app.errors import BoeError
from boe_app.nn.device import PRECISION

_MOMENTUM = 0.9
_NEWTON_SCHULZ_COEFFICIENTS = (3.4445, -4.775, 2.0315)
_NEWTON_SCHULZ_STEPS = 3

type ParameterGroup = dict[str, Any]
"""`params` and the peak `lr`, then optionally `weight_decay` for AdamW or `muon_blocks` for Muon.

`muon_blocks` is the number of matrices stacked in each parameter: 4 for an LSTM's gates.
"""


class _State(NamedTuple):
    first_moment: Tensor
    second_moment: Tensor
    step_count: Tensor


class Optimizer:
    """Clips the gradient norm to `clip`. The learning rate rises for the fraction `warm_up` of training, then falls."""

    def __init__(self, groups: Iterable[ParameterGroup], warm_up: float, clip: float) -> None:
        self._groups: list[ParameterGroup] = [group | {"params": list(group["params"])} for group in groups]
        self._states = {
            parameter: _State(torch.zeros_like(parameter), torch.zeros_like(parameter), parameter.new_zeros(()))
            for group in self._groups
            for parameter in group["params"]
        }
        self._warm_up = warm_up
        self._clip = clip

    def step(self, loss: Tensor, fraction: float) -> None:
        """Update the parameters. `fraction` is how much of the training is complete at this step's midpoint."""
        loss.backward()
        gradient_norm = torch.nn.utils.clip_grad_norm_(list(self._states), self._clip, foreach=True)
        if not (loss.isfinite() and gradient_norm.isfinite()):
            raise BoeError("the training loss or its gradient is not finite, so nothing was saved; try another seed")
        schedule = min(fraction / self._warm_up, (1 - fraction) / (1 - self._warm_up))
        for group in self._groups:
            gradients = {parameter: parameter.grad for parameter in group["params"] if parameter.grad is not None}
            if "muon_blocks" in group:
                self._apply_muon(gradients, group["lr"] * schedule, group["muon_blocks"])
            else:
                self._apply_adamw(gradients, group["lr"] * schedule, group.get("weight_decay", 0.01))
            for parameter in gradients:
                parameter.grad = None

    def dump_state(self) -> list[list[Tensor]]:
        return list(map(list, self._states.values()))

    def load_state(self, state: list[list[Tensor]]) -> None:
        for tensor, saved_tensor in zip(chain(*self._states.values()), chain(*state), strict=True):
            tensor.copy_(saved_tensor)

    def _apply_adamw(self, gradients: dict[Tensor, Tensor], learning_rate: float, weight_decay: float) -> None:
        states = [self._states[parameter] for parameter in gradients]
        adamw(
            params=list(gradients),
            grads=list(gradients.values()),
            exp_avgs=[state.first_moment for state in states],
            exp_avg_sqs=[state.second_moment for state in states],
            max_exp_avg_sqs=[],
            state_steps=[state.step_count for state in states],
            lr=learning_rate,
            weight_decay=weight_decay,
            beta1=_MOMENTUM,
            beta2=0.999,
            eps=1e-8,
            amsgrad=False,
            maximize=False,
            fused=True,
        )

    @torch.no_grad()
    def _apply_muon(self, gradients: dict[Tensor, Tensor], learning_rate: float, block_count: int) -> None:
        for parameter, gradient in gradients.items():
            momentum = self._states[parameter].first_moment.lerp_(gradient, 1 - _MOMENTUM)
            update = _orthogonalize(gradient.lerp(momentum, _MOMENTUM).unflatten(0, (block_count, -1)))
            # Liu et al.'s scale matches the update's RMS to AdamW's.
            parameter.sub_(update.flatten(0, 1), alpha=learning_rate * 0.2 * max(update.shape) ** 0.5)


def _orthogonalize(matrices: Tensor) -> Tensor:
    """Return `matrices` [K, M, N] with their singular values moved towards 1 by Newton-Schulz iteration."""
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonalize(matrices.mT).mT
    a, b, c = _NEWTON_SCHULZ_COEFFICIENTS
    estimate: Tensor = (matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)).to(PRECISION)
    for _ in range(_NEWTON_SCHULZ_STEPS):
        gram = estimate @ estimate.mT
        estimate = torch.baddbmm(estimate, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), estimate, beta=a)
    return estimate
