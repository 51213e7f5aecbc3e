"""The retraining policy: when to retrain, and whether the new model replaces the current one."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from boe_app.schema.model_specs import FINE_TUNED
from boe_app.text.identity import hash_text
from boe_app.text.spans import Utterance
from boe_app.utils.serialization import stored_as

_MIN_NEW_LABELS = 12
_MIN_GROWTH = 0.12
_HELD_OUT_PERIOD = 3
MIN_FINE_TUNING_LABELS = 48
"""With fewer, too few can be held out to show that an automatic fine-tuning is better."""
_MIN_COMPARISON_ROWS = 16
_MAX_COMPARISON_ROWS = 200
_COMPARISON_FRACTION = 1 / 8
_MIN_GROWTH_OVER_FINE_TUNED = 1.5
_DECISIVE_GAIN = 10.0


@stored_as(utterances="utterances", f1="f1", f1_before="f1_before")
@dataclass(frozen=True, slots=True)
class HeldOut:
    """The F1 of an automatic run on held-out training rows, and that of the model which was current before it."""

    utterances: int
    f1: float
    f1_before: float


class Candidate(NamedTuple):
    model: str
    label_count: int


def should_replace(incumbent: Candidate | None, challenger: Candidate, held_out: HeldOut | None) -> bool:
    """Return whether an automatic run becomes current. `incumbent` is None if there is no run worth keeping."""
    gain = held_out.f1 - held_out.f1_before if held_out else 0
    if challenger.model == FINE_TUNED.name:
        return gain > 0
    if not (incumbent and incumbent.model == FINE_TUNED.name):
        return gain >= 0
    # A quick model on about the same labels is nearly always worse, and wins on a few rows only by chance.
    if challenger.label_count >= _MIN_GROWTH_OVER_FINE_TUNED * incumbent.label_count:
        return gain > 0
    return held_out is not None and held_out.utterances >= _MIN_NEW_LABELS and gain >= _DECISIVE_GAIN


def has_enough_new_labels(label_count: int, previous_count: int) -> bool:
    return label_count >= previous_count + max(_MIN_NEW_LABELS, _MIN_GROWTH * previous_count)


def split_held_out(rows: Sequence[Utterance], seen_hashes: Container[int]) -> tuple[list[Utterance], list[Utterance]]:
    """Return the training rows and the held-out rows, a third of those that the current model has not seen."""
    hashes = dict.fromkeys(hash_text(row.text) for row in rows)
    unseen_hashes = [text_hash for text_hash in hashes if text_hash not in seen_hashes]
    # With no model yet there may be thousands of unseen rows, and a comparison needs only a few.
    max_count = max(_MIN_NEW_LABELS, len(rows) // 10)
    held_out_hashes = set(unseen_hashes[_HELD_OUT_PERIOD - 1 :: _HELD_OUT_PERIOD][:max_count])
    return _split_rows(rows, held_out_hashes)


def split_for_fine_tuning(
    rows: Sequence[Utterance], seen_hashes: Container[int]
) -> tuple[list[Utterance], list[Utterance]]:
    """Return the training rows and the held-out rows. These are unseen by the current model, if enough are."""
    hashes = list(dict.fromkeys(hash_text(row.text) for row in rows))
    unseen_hashes = [text_hash for text_hash in hashes if text_hash not in seen_hashes]
    count = min(max(round(_COMPARISON_FRACTION * len(rows)), _MIN_COMPARISON_ROWS), _MAX_COMPARISON_ROWS)
    return _split_rows(rows, set((unseen_hashes if len(unseen_hashes) >= count else hashes)[:count]))


def _split_rows(rows: Sequence[Utterance], held_out_hashes: Container[int]) -> tuple[list[Utterance], list[Utterance]]:
    labelled, held_out = list[Utterance](), list[Utterance]()
    for row in rows:
        (held_out if hash_text(row.text) in held_out_hashes else labelled).append(row)
    return labelled, held_out
