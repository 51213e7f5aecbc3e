"""The linear-chain CRF lattice: likelihood, constrained Viterbi and span confidence.

Shapes: B utterances, T words, S slots, L = 1 + 2S labels. Label 0 is O; slot s has B- at 1 + 2s and I- at
2 + 2s. A path y scores sum_t emissions[t, y_t] + transitions[y_(t-1), y_t]. A transition to O scores 0, so
padding a row with words that can only be O changes no probability.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

MASKED_LOGIT = -1e9


class DecodedSpan(NamedTuple):
    first: int
    last: int
    """Exclusive."""
    slot: int
    confidence: float


class DecodedPath(NamedTuple):
    spans: list[DecodedSpan]
    probability: float


def get_label_indices(slots: Sequence[int]) -> Tensor:
    """Return the labels of the slot indices `slots`: O, then each slot's B- and I-."""
    return torch.tensor([0, *(label for slot in slots for label in (1 + 2 * slot, 2 + 2 * slot))])


def expand_to_labels(slot_values: Tensor, outside_value: float) -> Tensor:
    """Return [..., L]: `outside_value` for O, then each slot's entry of `slot_values` [..., S] twice."""
    outside_column = slot_values.new_full((*slot_values.shape[:-1], 1), outside_value)
    return torch.cat([outside_column, slot_values.repeat_interleave(2, dim=-1)], dim=-1)


def split_by_slot(values: Tensor) -> Tensor:
    """Return a view [N, S, 2] of `values` [N, L]: each slot's B- and I-."""
    return torch.unflatten(values[:, 1:], 1, (values.shape[1] // 2, 2))


class Lattice:
    def __init__(self, emissions: Tensor, transitions: Tensor, lengths: Tensor) -> None:
        # The dynamic programs are many small operations, which are faster on a CPU than on a GPU.
        self.emissions = emissions.cpu()  # [B, T, L]
        self.transitions = transitions.cpu()  # [L, L]: from, to
        self.lengths = lengths.cpu()  # [B]

    def apply_temperature(self, temperature: float) -> Lattice:
        """Return the lattice with its scores divided by `temperature`, which changes no best path."""
        return Lattice(self.emissions / temperature, self.transitions / temperature, self.lengths)

    def constrain(self, slots: Sequence[int]) -> Lattice:
        """Return Kim et al.'s constrained lattice: only the labels of the slot indices `slots`, in that order."""
        labels = get_label_indices(slots)
        return Lattice(self.emissions[..., labels], self.transitions[labels][:, labels], self.lengths)

    def compute_loss(self, target_mask: Tensor, candidate_mask: Tensor) -> Tensor:
        """Return -log P(a path within `target_mask` | a path within `candidate_mask`) [B], for masks [B, T, L].

        A label that is in neither mask gets no gradient. Several target labels on one word are marginalized.
        """
        emissions, transitions = self._get_legal_scores()
        masks = torch.stack([candidate_mask | target_mask, target_mask]) | self._get_padding_mask()[..., None]
        masked_emissions = emissions.masked_fill(~masks, MASKED_LOGIT).flatten(0, 1)
        log_z: Tensor = _LogPartition.apply(masked_emissions, transitions)
        candidate_log_z, target_log_z = log_z.chunk(2)
        return candidate_log_z - target_log_z

    @torch.no_grad()
    def decode(self, *, ignores_minor_slots: bool = False) -> list[DecodedPath]:
        """Return each row's best path. A span's confidence is the marginal probability of its exact range and slot.

        With `ignores_minor_slots`, its slot competes only with the likeliest other one that could begin there.
        """
        emissions, transitions = self._get_legal_scores()
        path = _run_viterbi(emissions, transitions)
        sums = _run_forward_backward(emissions, transitions)

        def select_labels(values: Tensor, labels: Tensor) -> Tensor:
            return values.gather(2, labels[..., None])[..., 0]

        def compute_next_probabilities(labels: Tensor) -> Tensor:
            """Return P(y_(t+1) = labels | y_t = path) [B, T], which is 0 at the last word."""
            weights = sums.transition_weights[path[:, :-1], labels] * select_labels(sums.weighted_beta[:, 1:], labels)
            return torch.nn.functional.pad(weights / select_labels(sums.beta, path)[:, :-1], (0, 1))

        inside_labels = path + path % 2
        marginals = sums.alpha * sums.beta
        path_marginals = select_labels(marginals, path)
        if ignores_minor_slots and len(transitions) > 1:
            rival_marginals = marginals.scatter(2, path[..., None], 0)[..., 1::2].amax(dim=2)
            path_marginals *= marginals[..., 1::2].sum(dim=2) / (path_marginals + rival_marginals)
        continuation_probabilities = compute_next_probabilities(inside_labels[:, :-1])
        spans = map(
            _extract_spans, path.tolist(), path_marginals.tolist(), continuation_probabilities.tolist(), strict=False
        )
        score = select_labels(emissions, path).sum(dim=1) + transitions[path[:, :-1], path[:, 1:]].sum(dim=1)
        return list(map(DecodedPath, spans, (score - sums.log_z).exp().clamp_max(1).tolist(), strict=False))

    @torch.no_grad()
    def decode_labels(self) -> Tensor:
        """Return each row's best path [B, T]."""
        return _run_viterbi(*self._get_legal_scores())

    @torch.no_grad()
    def compute_marginals(self) -> Tensor:
        """Return each label's probability at each word [B, T, L]."""
        sums = _run_forward_backward(*self._get_legal_scores())
        return sums.alpha * sums.beta

    def _get_padding_mask(self) -> Tensor:
        return torch.arange(self.emissions.shape[1]) >= self.lengths[:, None]

    def _get_legal_scores(self) -> tuple[Tensor, Tensor]:
        """Return emissions and transitions that force padding to O, and allow I- only after B- or I- of its slot."""
        label = torch.arange(len(self.transitions))
        is_inside = (label > 0) & (label % 2 == 0)
        slot = (label + 1) // 2
        is_illegal = is_inside & (slot[:, None] != slot)
        transitions = (self.transitions.double() * (label > 0)).masked_fill(is_illegal, MASKED_LOGIT)
        padding = self._get_padding_mask()[..., None]
        is_first = (torch.arange(padding.shape[1]) == 0)[:, None]
        is_masked = (padding & (label > 0)) | (is_first & is_inside)
        return self.emissions.double().masked_fill(padding, 0).masked_fill(is_masked, MASKED_LOGIT), transitions


def _extract_spans(
    path: list[int], path_marginals: list[float], continuation_probabilities: list[float]
) -> list[DecodedSpan]:
    spans = []
    for first, label in enumerate(path):
        if label % 2:
            last = first + 1
            confidence = path_marginals[first]
            while last < len(path) and path[last] == label + 1:
                confidence *= continuation_probabilities[last - 1]
                last += 1
            confidence *= 1 - continuation_probabilities[last - 1]
            spans.append(DecodedSpan(first, last, label // 2, min(max(confidence, 0.0), 1.0)))
    return spans


def _run_viterbi(emissions: Tensor, transitions: Tensor) -> Tensor:
    """Return each row's best path [B, T]."""
    best_scores = emissions[:, 0]
    backpointers = []
    incoming = transitions.T.contiguous()
    for word_emissions in emissions.unbind(1)[1:]:
        best_scores, previous = (best_scores[:, None] + incoming).max(dim=2)
        best_scores = best_scores + word_emissions
        backpointers.append(previous)
    path = [best_scores.argmax(dim=1, keepdim=True)]
    for previous in reversed(backpointers):
        path.append(previous.gather(1, path[-1]))
    return torch.cat(path[::-1], dim=1)


class _ForwardBackward(NamedTuple):
    """Rabiner's scaled forward and backward sums. alpha * beta is each label's marginal."""

    log_z: Tensor  # [B]
    alpha: Tensor  # [B, T, L]
    beta: Tensor  # [B, T, L]
    weighted_beta: Tensor  # [B, T, L]: beta times the word's scaled emission weight
    transition_weights: Tensor  # [L, L]: exp(transitions)


def _run_forward_backward(emissions: Tensor, transitions: Tensor) -> _ForwardBackward:
    # Probabilities instead of logs make each step one matrix product; float64 keeps them from underflowing.
    max_emissions = emissions.amax(dim=2, keepdim=True)
    weights = (emissions - max_emissions).exp()
    transition_weights = transitions.exp()
    alphas: list[Tensor] = []
    scales = []
    for weight in weights.unbind(1):
        alpha = (alphas[-1] @ transition_weights) * weight if alphas else weight
        scales.append(alpha.sum(dim=1, keepdim=True))
        alphas.append(alpha / scales[-1])
    scale = torch.stack(scales, dim=1)
    weights = weights / scale
    betas = [torch.ones_like(alphas[0])]
    for weight in weights.unbind(1)[:0:-1]:
        betas.append((weight * betas[-1]) @ transition_weights.T)
    beta = torch.stack(betas[::-1], dim=1)
    log_z = (scale.log() + max_emissions).sum(dim=(1, 2))
    return _ForwardBackward(log_z, torch.stack(alphas, dim=1), beta, weights * beta, transition_weights)


class _LogPartition(torch.autograd.Function):
    """log Z. Its gradient is the marginals, so autograd needs no graph of T small steps."""

    @staticmethod
    def forward(ctx: Any, emissions: Tensor, transitions: Tensor) -> Tensor:
        sums = _run_forward_backward(emissions, transitions)
        ctx.save_for_backward(*sums[1:])
        return sums.log_z

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor]:
        alpha, beta, weighted_beta, transition_weights = ctx.saved_tensors
        alpha = alpha * gradient[:, None, None]
        transition_gradient = transition_weights * (alpha[:, :-1].flatten(0, 1).T @ weighted_beta[:, 1:].flatten(0, 1))
        return alpha * beta, transition_gradient
