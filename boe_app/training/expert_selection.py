"""Choosing the published experts that a domain's LSTM reads.

An unrelated expert's states are noise, which moves F1 by several points in either direction.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from boe_app.runtime.featurizer import Featurizer
from boe_app.runtime.model import Model
from boe_app.runtime.tagger import Tagger
from boe_app.schema.slots import Slot
from boe_app.text.spans import Utterance

_MAX_SAMPLE_SIZE = 256
_MIN_FIT = 0.6


def select_published_experts(featurizer: Featurizer, slots: Sequence[Slot], rows: Sequence[Utterance]) -> Featurizer:
    """Keep an expert in the bag only if it tags `rows` well, and better than the universal tagger does."""
    if not any(expert.in_bag for expert in featurizer.published_experts):
        return featurizer
    sample, base_featurizer = rows[:_MAX_SAMPLE_SIZE], Featurizer(featurizer.universal)
    min_fit = max(_MIN_FIT, _compute_fit(Tagger(Model(base_featurizer), slots), sample))
    links = {slot.universal for slot in slots}
    experts = []
    for expert in featurizer.published_experts:
        tagger = Tagger(Model(base_featurizer, expert.network), expert.network_slots)
        in_bag = expert.in_bag and _compute_fit(tagger, sample) > min_fit
        if in_bag or not links.isdisjoint(expert.slots):
            experts.append(replace(expert, in_bag=in_bag))
    return replace(featurizer, published_experts=tuple(experts))


def _compute_fit(tagger: Tagger, rows: Sequence[Utterance]) -> float:
    """Return the F1 of `tagger` from 0 to 1, with each slot mapped to the gold slot that it matches most often."""
    matches: defaultdict[str, Counter[str]] = defaultdict(Counter)
    span_count = 0
    for row, prediction in zip(rows, tagger.tag(rows), strict=True):
        span_count += len(row.spans or ()) + len(prediction.spans)
        gold_labels = {(span.start, span.end): span.label for span in row.spans or ()}
        for span in prediction.spans:
            if gold_label := gold_labels.get((span.start, span.end)):
                matches[span.label][gold_label] += 1
    return 2 * sum(max(counts.values()) for counts in matches.values()) / max(span_count, 1)
