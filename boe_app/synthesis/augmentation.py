"""Variants of labelled utterances, which keep a network from memorizing them."""

import random
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from boe_app.schema.slots import Slot
from boe_app.text.spans import Span, Utterance
from boe_app.text.tokenization import split_words

_MAX_VALUE_LENGTH = 100
_MAX_LISTED_VALUES = 50  # A long word list must not outnumber the values that users really say.


def collect_values(rows: Iterable[Utterance], slots: Iterable[Slot]) -> dict[str, list[str]]:
    """Return each slot's distinct values: its spans in `rows`, its examples and a sample of its word list."""
    values: defaultdict[str, list[str]] = defaultdict(list)
    for slot in slots:
        values[slot.name] += (*slot.examples, *slot.words[:: len(slot.words) // _MAX_LISTED_VALUES + 1])
    for row in rows:
        for span in row.spans or ():
            values[span.label].append(row.text[span.start : span.end])
    return {
        slot: [value for value in dict.fromkeys(texts) if len(value) <= _MAX_VALUE_LENGTH and value.strip()]
        for slot, texts in values.items()
    }


def swap_values(
    row: Utterance, values: Mapping[str, Sequence[str]], probability: float, rng: random.Random
) -> Utterance:
    """Replace each span's text, with `probability`, by another value of its slot."""
    text, spans, offset = "", [], 0
    for span in row.spans or ():
        value = row.text[span.start : span.end]
        neighbours = row.text[max(span.start - 1, 0) : span.start] + row.text[span.end : span.end + 1]
        # A replacement would merge with the "pm" of "7pm" into one word.
        is_attached = any(character.isascii() and character.isalnum() for character in neighbours)
        if rng.random() < probability and values.get(span.label) and not is_attached:
            value = rng.choice(values[span.label])
        text += row.text[offset : span.start]
        spans.append(Span(len(text), len(text) + len(value), span.label))
        text, offset = text + value, span.end
    return replace(row, text=text + row.text[offset:], spans=tuple(spans))


def crop_utterance(row: Utterance, max_words: int, rng: random.Random) -> Utterance:
    """Return a random range of at most `max_words` words, with the spans clipped to it."""
    if len(row.text) <= max_words or len(words := split_words(row.text)) <= max_words:
        return row
    # Ranges that overhang an end are moved inside, so that the first and last words are sampled often enough.
    first = min(max(rng.randrange(len(words)) - max_words // 2, 0), len(words) - max_words)
    start, end = words[first].start, words[first + max_words - 1].end
    spans = row.spans and tuple(
        Span(max(span.start, start) - start, min(span.end, end) - start, span.label)
        for span in row.spans
        if span.start < end and start < span.end
    )
    return replace(row, text=row.text[start:end], spans=spans)
