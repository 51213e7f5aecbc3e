"""Giving precedence to what a designer added after training, which the network has had no chance to learn."""

from collections.abc import Sequence

import torch
from torch import Tensor

from boe_app.runtime.features import Features
from boe_app.runtime.lattice import split_by_slot
from boe_app.runtime.phrase_matching import mark_matches
from boe_app.runtime.protocols import UniversalNetwork
from boe_app.schema.slots import Slot

_MIN_PRIOR_PROBABILITY = 0.7


class Additions:
    """The new slots, and the new examples, words and patterns of `trained_slots`, which are the first of `slots`."""

    def __init__(self, trained_slots: Sequence[Slot], slots: Sequence[Slot], universal: UniversalNetwork) -> None:
        self._tokenization_version = universal.manifest.tokenization_version
        self._new_slot_indices = []
        self._new_matchers = {}
        for index, slot in enumerate(slots):
            trained_slot = trained_slots[index] if index < len(trained_slots) else None
            # Similarity to a slot's examples alone is too weak a prior to overrule the network.
            if not trained_slot and (universal.reads_slot_text or slot.universal):
                self._new_slot_indices.append(index)
                continue
            old = trained_slot or Slot(slot.name)
            phrases = tuple(sorted({*slot.examples, *slot.words}.difference(old.examples, old.words)))
            patterns = tuple(pattern for pattern in slot.patterns if pattern not in old.patterns)
            if phrases or patterns:
                self._new_matchers[index] = phrases, patterns

    @property
    def is_empty(self) -> bool:
        return not (self._new_slot_indices or self._new_matchers)

    def find_labels(self, features: Features) -> Tensor | None:
        """Return the labels [N, L] that the prior predicts because of an addition, or None if there is none."""
        if self.is_empty:
            return None
        is_added = torch.zeros_like(features.logits, dtype=torch.bool)
        slot_flags = split_by_slot(is_added)
        slot_flags[:, self._new_slot_indices] = True
        for index, (phrases, patterns) in self._new_matchers.items():
            slot_flags[:, index] = mark_matches(features, phrases, patterns, self._tokenization_version)
        marginals = torch.zeros_like(features.logits)
        for batch in features.iter_batches():
            batch.scatter(batch.get_prior().compute_marginals(), marginals)
        return is_added & (marginals > _MIN_PRIOR_PROBABILITY)
