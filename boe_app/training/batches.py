"""The batches and the loss that the domain's networks share."""

import random
from collections.abc import Iterator

import torch
from torch import Tensor

from boe_app.runtime.batching import batch_by_length
from boe_app.runtime.lattice import Lattice

_MAX_BATCH_WORDS = 4096  # With padding. Otherwise one long row would multiply a step's time and memory.


def sample_batches(
    lengths: Tensor, batch_size: int, epoch_count: int, length_jitter: float, rng: random.Random
) -> Iterator[tuple[list[int], float]]:
    """Yield row indices in batches of similar length, each with the fraction of training complete at its midpoint.

    `length_jitter` is the relative noise on `lengths` before sorting, so that batches differ between epochs.
    """
    row_lengths = lengths.tolist()
    starts = range(0, len(lengths), batch_size)
    for epoch in range(epoch_count):
        keys = [length * rng.uniform(1 - length_jitter, 1 + length_jitter) for length in row_lengths]
        order = sorted(range(len(keys)), key=keys.__getitem__)
        for step, start in enumerate(rng.sample(starts, len(starts))):
            rows = order[start : start + batch_size]
            for indices in batch_by_length([row_lengths[row] for row in rows], _MAX_BATCH_WORDS):
                yield [rows[index] for index in sorted(indices)], (epoch + (step + 0.5) / len(starts)) / epoch_count


def compute_margin_loss(lattice: Lattice, gold_labels: Tensor, candidate_mask: Tensor, margin: float) -> Tensor:
    """Return each row's softmax-margin loss [B]: `margin` is added to the emission of every incorrect label."""
    target_mask = gold_labels[..., None] == torch.arange(len(lattice.transitions))
    lattice = Lattice(lattice.emissions + margin * ~target_mask, lattice.transitions, lattice.lengths)
    return lattice.compute_loss(target_mask, candidate_mask)
