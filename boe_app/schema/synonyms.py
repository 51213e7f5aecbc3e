"""Synonyms: looking them up, editing them as text, and adding them to the slots' word lists."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from boe_app.errors import BoeError
from boe_app.schema.slots import Slot
from boe_app.text.spans import Utterance

_MAX_EXAMPLES = 8
_LINE_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[=,]|[^=,\s][^=,]*')

type Synonyms = Mapping[str, Sequence[str]]
"""For each canonical value, its synonyms."""
type SlotSynonyms = dict[str, tuple[str, ...]]
"""By slot name, the synonyms and canonical values that act as entries of its word list."""


def normalize_value(text: str) -> str:
    return " ".join(text.casefold().split())


def index_synonyms(synonyms: Synonyms) -> dict[str, str]:
    """Return the canonical value of each normalized synonym and canonical value."""
    index = {normalize_value(value): value for value in synonyms}
    return index | {normalize_value(entry): value for value, entries in synonyms.items() for entry in entries}


def merge_synonyms(*sources: Synonyms) -> dict[str, list[str]]:
    merged: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for synonyms in sources:
        for value, entries in synonyms.items():
            merged[value] |= dict.fromkeys(entries)
    return {value: list(entries) for value, entries in merged.items()}


def subtract_synonyms(synonyms: Synonyms, excluded: Synonyms) -> dict[str, list[str]]:
    """Return the entries that `excluded` lacks, without the canonical values that this leaves empty."""
    remaining = {
        value: [entry for entry in entries if entry not in excluded.get(value, ())]
        for value, entries in synonyms.items()
    }
    return {value: entries for value, entries in remaining.items() if entries or value not in excluded}


def format_synonyms(synonyms: Synonyms) -> str:
    """Return one line for each canonical value, such as `New York = NYC, the big apple`."""

    def quote_phrase(phrase: str) -> str:
        is_plain = phrase and phrase == phrase.strip() and phrase.isprintable() and not re.search('[=,"]', phrase)
        return phrase if is_plain else json.dumps(phrase, ensure_ascii=not phrase.isprintable())

    return "\n".join(
        f"{quote_phrase(value)} = {', '.join(map(quote_phrase, entries))}".rstrip()
        for value, entries in synonyms.items()
    )


def parse_synonyms(lines: Iterable[str]) -> dict[str, list[str]]:
    """The inverse of `format_synonyms`. A phrase with a comma or an equals sign is in double quotes."""
    groups = []
    for line in filter(str.strip, lines):
        tokens = [token.strip() for token in _LINE_TOKEN.findall(line)]
        if tokens[1:2] != ["="] or tokens.count("=") > 1 or tokens[0] == ",":
            raise BoeError(f"write synonyms as 'New York = NYC, the big apple', got {line.strip()[:100]!r}")
        try:
            phrases = [json.loads(token) if token[0] == '"' else token for token in tokens if token not in ("=", ",")]
        except ValueError:
            raise BoeError(f"the synonyms {line.strip()[:100]!r} have an invalid quotation") from None
        groups.append({phrases[0]: phrases[1:]})
    return merge_synonyms(*groups)


def find_inline_synonyms(utterances: Iterable[Utterance]) -> dict[str, dict[str, list[str]]]:
    """Return, by slot name, the spans' texts by their values. A text with two values in one slot is left out."""
    values: defaultdict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for row in utterances:
        for span in row.spans or ():
            text = row.text[span.start : span.end]
            # The date that "tomorrow" had when it was labelled is no synonym of it.
            if span.value and span.value.strip() and not re.match(r'\d{4}-\d\d-\d\d|\{"', span.value):
                values[span.label, normalize_value(text)].setdefault(span.value, text)
    synonyms: dict[str, dict[str, list[str]]] = {}
    for (label, _), texts in values.items():
        (value, text), *others = texts.items()
        if not others and value != text:
            synonyms.setdefault(label, {}).setdefault(value, []).append(text)
    return synonyms


def find_slot_synonyms(synonyms: Synonyms, slots: Sequence[Slot], utterances: Iterable[Utterance]) -> SlotSynonyms:
    """Give a slot each canonical value with all of its synonyms, if one of them is a known value of that slot.

    The known values are the slot's examples and words, and the texts and values of its spans in `utterances`. Every
    returned string is from `synonyms`, so the result contains no text of an utterance.
    """
    if not synonyms:
        return {}
    known_values = defaultdict(set, {slot.name: {*slot.examples, *slot.words} for slot in slots})
    for row in utterances:
        for span in row.spans or ():
            known_values[span.label].update(filter(None, (row.text[span.start : span.end], span.value)))
    groups = [[*filter(str.strip, (value, *alternatives))] for value, alternatives in sorted(synonyms.items())]
    normalized_groups = [{*map(normalize_value, group)} for group in groups]
    slot_synonyms = {}
    for slot in slots:
        values = {*map(normalize_value, known_values[slot.name])}
        matches = (group for group, keys in zip(groups, normalized_groups, strict=True) if not values.isdisjoint(keys))
        if words := tuple(dict.fromkeys(word for group in matches for word in group)):
            slot_synonyms[slot.name] = words
    return slot_synonyms


def add_synonyms(slots: Iterable[Slot], slot_synonyms: SlotSynonyms) -> list[Slot]:
    """Return `slots` with `slot_synonyms` and their own synonyms moved to their word lists.

    A slot with no link and no gazetteer gets them as examples too, because a word list alone excludes other values.
    """
    extended_slots = []
    for slot in slots:
        own_phrases = (phrase for value, entries in slot.synonyms.items() for phrase in (value, *entries))
        synonyms = tuple(dict.fromkeys((*own_phrases, *slot_synonyms.get(slot.name, ()))))
        examples = slot.examples if slot.universal or slot.has_gazetteer else synonyms[:_MAX_EXAMPLES]
        extended_slots.append(replace(slot, examples=examples, words=slot.words + synonyms, synonyms={}))
    return extended_slots
