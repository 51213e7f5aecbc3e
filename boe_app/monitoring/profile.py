"""The rates and values of a domain's training data, which a log is compared with."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from boe_app.monitoring.traffic import compute_rate
from boe_app.schema.slots import Slot
from boe_app.schema.synonyms import add_synonyms, find_slot_synonyms
from boe_app.text.identity import fold_text
from boe_app.text.spans import Utterance

_DIGITS = re.compile(r"\d+")
_LETTER = re.compile(r"[^\W\d_]")


class TrainingProfile:
    def __init__(
        self,
        rows: Sequence[Utterance],
        slots: Sequence[Slot],
        synonyms: Mapping[str, Sequence[str]],
        parsed_slots: Collection[str] = (),
    ) -> None:
        """`rows` are the training labels, and `parsed_slots` are the slots of dates, times, numbers and sums."""
        self.label_count = len(rows)
        self._numeric_slots = {*parsed_slots, *(slot.name for slot in slots if slot.patterns)}
        self.slot_rates = {slot.name: _compute_slot_rate(rows, slot.name) for slot in slots}
        """The percentage of the rows labelled for each slot that have it."""
        intent_counts = Counter(row.intent for row in rows if row.intent)
        self.intent_rates = {name: compute_rate(count, intent_counts.total()) for name, count in intent_counts.items()}
        self.value_keys = {
            self.get_value_key(slot.name, value)
            for slot in add_synonyms(slots, find_slot_synonyms(synonyms, slots, rows))
            for value in (*slot.examples, *slot.words)
        }
        self.value_keys.update(
            self.get_value_key(span.label, row.text[span.start : span.end]) for row in rows for span in row.spans or ()
        )

    def get_value_key(self, slot: str, value: str) -> tuple[str, str]:
        """Return a key that ignores case and spacing. It ignores digits too where each number would be a new value."""
        folded = " ".join(value.lower().split()) if value.isascii() else fold_text(value)
        is_numeric = slot in self._numeric_slots or not _LETTER.search(folded)
        return slot, _DIGITS.sub("0", folded) if is_numeric else folded


def _compute_slot_rate(rows: Iterable[Utterance], slot: str) -> float | None:
    has_slot = [any(span.label == slot for span in row.spans or ()) for row in rows if row.covers_slot(slot)]
    return compute_rate(sum(has_slot), len(has_slot))
