"""Adjusting the prior that was read from a slot's text, by its word list, patterns and cues."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from boe_app.runtime.features import Features
from boe_app.runtime.lattice import get_label_indices, split_by_slot
from boe_app.runtime.phrase_matching import iter_matches, mark_matches
from boe_app.runtime.protocols import UniversalNetwork
from boe_app.runtime.text_prior import describe_slot
from boe_app.schema.slots import Slot

NO_MATCH_LOGIT = -6.0
MATCH_LOGIT = 8.0
CUE_WINDOW_WORDS = 2
_RIVAL_MARGIN = 3.0
_ROLE_BIAS = 3.0
_TIE_BREAK_WEIGHT = 0.2  # Where two slots match, their texts decide.


def apply_gazetteers(features: Features, slots: Sequence[Slot], universal: UniversalNetwork) -> None:
    """Change `features.logits` in place."""
    version = universal.manifest.tokenization_version
    roots = [next(reversed(universal.manifest.get_lineage(slot.universal)), slot.universal) for slot in slots]
    text_logits = features.logits.clone()
    slot_logits = split_by_slot(features.logits)
    for index, slot in enumerate(slots):
        if (slot.words or slot.patterns) and not (slot.universal or slot.examples):
            slot_logits[:, index].clamp_max_(NO_MATCH_LOGIT)  # Its matches are its whole definition.
    for index, slot in enumerate(slots):
        phrases = (*slot.examples[describe_slot(slot, universal).example_count :], *slot.words)
        if phrases or slot.patterns:
            # A role with no list of its own shares the match, and the context decides between the two.
            roles = _find_roles(index, roots)
            group = [index, *(role for role in roles if not (slots[role].words or slots[role].patterns))]
            is_match = mark_matches(features, phrases, slot.patterns, version)[:, None]
            match_logits = torch.maximum(slot_logits[:, group], _compute_match_logits(text_logits, group))
            slot_logits[:, group] = torch.where(is_match, match_logits, slot_logits[:, group])
    uncued_logits = slot_logits.clone()
    for index, slot in enumerate(slots):
        if slot.cues:
            best_logits = uncued_logits[:, [index, *_find_roles(index, roots)]].amax(dim=1)
            is_cued = _mark_cued_labels(features, slot.cues, version)
            slot_logits[:, index][is_cued] = (best_logits + torch.tensor([_ROLE_BIAS, 0]))[is_cued]


def add_match_logits(features: Features, slots: Sequence[Slot], tokenization_version: int) -> None:
    """Add `MATCH_LOGIT` to `features.rule_logits` wherever a slot's word list or pattern matches."""
    for index, slot in enumerate(slots):
        if slot.words or slot.patterns:
            is_match = mark_matches(features, slot.words, slot.patterns, tokenization_version)
            split_by_slot(features.rule_logits)[:, index] += MATCH_LOGIT * is_match


def _find_roles(index: int, roots: Sequence[str | None]) -> list[int]:
    """Return the other slots whose links have the same root as that of slot `index`, as `origin` and `city` do."""
    return [other for other, root in enumerate(roots) if other != index and root and root == roots[index]]


def _compute_match_logits(text_logits: Tensor, group: list[int]) -> Tensor:
    """Return logits [N, len(group), 2] with which the best of `group`, favouring its first, outscores the rest."""
    group_logits = split_by_slot(text_logits)[:, group]
    group_logits[:, 0] += _ROLE_BIAS
    best_logits = group_logits.amax(dim=1, keepdim=True)
    rival_labels = get_label_indices([slot for slot in range(text_logits.shape[1] // 2) if slot not in group])
    winning_logits = (text_logits[:, rival_labels].amax(dim=1) + _RIVAL_MARGIN).clamp_min(MATCH_LOGIT)[:, None, None]
    return winning_logits + group_logits - best_logits + functional.softplus(_TIE_BREAK_WEIGHT * best_logits)


def _mark_cued_labels(features: Features, cues: tuple[str, ...], tokenization_version: int) -> Tensor:
    """Return the B- labels just after a cue, and the I- labels that can follow them [N, 2]."""
    is_cued = torch.zeros(len(features.logits), 2, dtype=torch.bool)
    for row, _, last in iter_matches(features, cues, (), tokenization_version):
        offset = int(features.offsets[row])
        row_flags = is_cued[offset + last : offset + len(features.words[row])]
        row_flags[:CUE_WINDOW_WORDS, 0] = row_flags[1:, 1] = True
    return is_cued
