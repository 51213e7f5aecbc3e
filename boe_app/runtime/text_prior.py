"""The prior that the universal tagger gives a slot by reading its name, description and examples."""

from collections.abc import Sequence
from dataclasses import replace

import torch

from boe_app.runtime.features import Features, encode_requested_slots
from boe_app.runtime.protocols import UniversalNetwork
from boe_app.runtime.slot_text import MAX_EXAMPLES, SlotText, build_slot_text
from boe_app.schema.slots import Slot
from boe_app.text.tokenization import split_for_encoder

# The corpora often mark a list as one span.
_CONJUNCTIONS = frozenset({"and", "or"})
_CONJUNCTION_PENALTY = 2.0
_PUBLISHED_WEIGHT = 0.5


def describe_slot(slot: Slot, universal: UniversalNetwork) -> SlotText:
    """Return the slot's text. Its link supplies what it lacks, and with no link its word list supplies examples."""
    link = next((other for other in universal.manifest.slots if other.name == slot.universal), None)
    examples = slot.examples or (link.examples if link else slot.words)
    version = universal.manifest.tokenization_version
    example_words = tuple(split_for_encoder(example, version) for example in examples[:MAX_EXAMPLES])
    return build_slot_text(slot.name, slot.description or (link.description if link else ""), example_words)


def apply_slot_texts(features: Features, slots: Sequence[Slot], universal: UniversalNetwork) -> Features:
    """Return `features` with the prior of every slot. A linked slot's is mixed with the one in `features`."""
    if not slots:
        return features
    texts = tuple(describe_slot(slot, universal) for slot in slots)
    logits = torch.zeros_like(features.logits)
    transitions = features.transitions
    for batch in features.iter_batches():
        requested = encode_requested_slots([slot.name for slot in slots], batch.requested)
        scores = universal.compute_text_scores(batch, texts, None if requested is None else requested.numpy())
        batch.scatter(torch.from_numpy(scores.emissions), logits)
        transitions = torch.from_numpy(scores.transitions)
    is_conjunction = torch.tensor(
        [word in _CONJUNCTIONS for words in features.folded_words for word in words], dtype=torch.bool
    )
    logits[is_conjunction, 2::2] -= _CONJUNCTION_PENALTY
    for index, slot in enumerate(slots):
        is_published = slot.universal not in universal.slots
        if features.has_prior[index] and (is_published or not slot.examples):
            labels = slice(1 + 2 * index, 3 + 2 * index)
            weight = _PUBLISHED_WEIGHT if is_published else universal.manifest.link_weight
            logits[:, labels] = logits[:, labels].lerp(features.logits[:, labels], weight)
    return replace(features, logits=logits, transitions=transitions, has_prior=[True] * len(slots))
