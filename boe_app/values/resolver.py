"""Give each span of an utterance its value, from synonyms, the parsers, the sentence and the other spans."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import pairwise

from boe_app.schema.slots import Slot
from boe_app.schema.synonyms import index_synonyms, normalize_value
from boe_app.text.spans import Span
from boe_app.values.dates import parse_date_range
from boe_app.values.locales import get_locale
from boe_app.values.parse import MAX_VALUE_LENGTH, Value, names_day, normalize_text, parse_text, resolve_in_tense
from boe_app.values.periods import Context, InferredTense, list_monthly
from boe_app.values.tense import contains_word, infer_tense
from boe_app.values.times import format_time, parse_time_range
from boe_app.values.translation import DAY_PERIOD, MONTH, WEEKDAY, translate_text

_CONTEXT_LENGTH = 200
_NEIGHBOUR_WORD_COUNT = 5
_START_NAME = re.compile(r"(?<![a-z])(?:start|begin|from|check.?in|pick.?up|outbound|opens?)(?![a-z])")
_END_NAME = re.compile(r"(?<![a-z])(?:end|to|until|check.?out|drop.?off|return|closes?)(?![a-z])")
_DAY_PERIOD_BEFORE = re.compile(rf"\b({DAY_PERIOD})(?: (?:at|from|between))*$")
_DAY_PERIOD_AFTER = re.compile(rf"(?:(?:oclock|at|in|today|tomorrow|yesterday|this|next|{WEEKDAY}) )*({DAY_PERIOD})\b")


@dataclass(frozen=True, slots=True)
class _Mention:
    """A span of a date or time slot."""

    index: int
    span: Span
    kind: str
    text: str
    before: str
    """The lower-case text that precedes it."""
    context: Context


class ValueResolver:
    def __init__(
        self, slots: Sequence[Slot], kinds: Mapping[str, str], synonyms: Mapping[str, Sequence[str]], language: str
    ) -> None:
        """`kinds` has the parser of each slot, and `synonyms` are the domain's. `language` may name a region."""
        self._slots = {slot.name: slot for slot in slots}
        self._kinds = kinds
        self._locale = get_locale(language)
        self._default_synonyms = index_synonyms(synonyms)
        self._slot_synonyms = {slot.name: index_synonyms(slot.synonyms) for slot in slots}

    def resolve_values(self, text: str, spans: Sequence[Span], now: datetime) -> list[Value | None]:
        """Return the value of each of `spans`, which are in the order of `text`, or None if it is unresolved."""
        context = Context(self._locale, now, "future", now.date())
        date_texts = [text[span.start : span.end] for span in spans if self._kinds.get(span.label) == "date"]
        if date_texts:
            context = replace(context, default_day=self._translate(date_texts[0]) if len(date_texts) == 1 else "")
        values: list[Value | None] = []
        mentions = []
        for index, span in enumerate(spans):
            span_text = text[span.start : span.end]
            key = normalize_value(span_text)
            value: Value | None = self._slot_synonyms.get(span.label, {}).get(key, self._default_synonyms.get(key))
            kind = self._kinds.get(span.label) if value is None and len(span_text) <= MAX_VALUE_LENGTH else None
            if kind in ("date", "time"):
                mentions.append(mention := self._build_mention(index, span, kind, text, context))
                value = parse_text(kind, span_text, mention.context)
            elif kind:
                value = parse_text(kind, span_text, context)
            values.append(value)
        for first, second in pairwise(mention for mention in mentions if mention.kind == "date"):
            if day := self._find_listed_day(text, first, second, values[first.index]):
                values[second.index] = day
        for start, end in self._iter_ranges(text, mentions):
            bounds = self._resolve_range(start, end, values[start.index], values[end.index])
            values[start.index], values[end.index] = bounds
        return values

    def _build_mention(self, index: int, span: Span, kind: str, text: str, context: Context) -> _Mention:
        before = text[max(0, span.start - _CONTEXT_LENGTH) : span.start].lower().replace("’", "'")
        after = text[span.end : span.end + _CONTEXT_LENGTH].lower().replace("’", "'")
        slot = self._slots.get(span.label)
        tense: InferredTense = (slot and slot.tense) or infer_tense(before, after, self._locale.lexicon)
        day_period = self._find_day_period(before, after) if kind == "time" else None
        span_text = text[span.start : span.end]
        return _Mention(index, span, kind, span_text, before, replace(context, tense=tense, day_period=day_period))

    def _find_day_period(self, before: str, after: str) -> str | None:
        """Return "evening" for the time in "tomorrow evening at 7:30" and in "7:30 in the evening"."""
        if not self._locale.lexicon.phrases:
            return None
        words_before = re.split(r"[.!?;]\s", before)[-1].split()[-_NEIGHBOUR_WORD_COUNT:]
        words_after = re.split(r"[.,!?;]\s", after)[0].split()[:_NEIGHBOUR_WORD_COUNT]
        match = _DAY_PERIOD_AFTER.match(self._translate(" ".join(words_after)))
        match = match or _DAY_PERIOD_BEFORE.search(self._translate(" ".join(words_before)))
        return match[1] if match else None

    def _find_listed_day(self, text: str, first: _Mention, second: _Mention, first_value: Value | None) -> Value | None:
        """Resolve the second date of "June 3rd or the 5th", as the occurrence that is nearest to the first."""
        match = re.fullmatch(r"(\d\d?)th", self._translate(second.text))
        gap = text[first.span.end : second.span.start]
        is_listed = len(gap) < MAX_VALUE_LENGTH and self._translate(gap) in ("or", "and", "")
        if not (match and is_listed and isinstance(first_value, str) and re.search(MONTH, self._translate(first.text))):
            return None
        anchor = date.fromisoformat(first_value[:10])
        periods = list_monthly(int(match[1]), replace(second.context, anchor=anchor)).periods
        nearest = min(periods, key=lambda period: abs(period.start - anchor), default=None)
        return nearest.to_value() if nearest else None

    def _iter_ranges(self, text: str, mentions: Sequence[_Mention]) -> Iterator[tuple[_Mention, _Mention]]:
        """Pair neighbouring spans of one kind that are a start and an end, by their slots or the word between them."""
        for kind in ("date", "time"):
            paired_index = None
            for first, second in pairwise(mention for mention in mentions if mention.kind == kind):
                if first.index == paired_index:
                    continue
                sides = self._get_side(first.span), self._get_side(second.span)
                if sides == ("end", "start"):
                    yield second, first
                elif sides in (("start", "end"), (None, "end")) or self._are_connected(text, first, second):
                    yield first, second
                else:
                    continue
                paired_index = second.index

    def _get_side(self, span: Span) -> str | None:
        slot = self._slots.get(span.label)
        for name in filter(None, (span.role, span.label, slot.universal if slot else None)):
            words = re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()
            if _END_NAME.search(words):
                return "end"
            if _START_NAME.search(words):
                return "start"
        return None

    def _are_connected(self, text: str, first: _Mention, second: _Mention) -> bool:
        gap = text[first.span.end : second.span.start]
        if first.kind == "date" and contains_word(self._locale.lexicon.range_end_cues, gap.lower()):
            return True
        connector = self._translate(gap)
        if connector == "and":
            return self._translate(" ".join(first.before.split()[-2:])).endswith("between")
        return connector in ("to", "-") or (connector == "at" and "at_joins_ranges" in self._locale.lexicon.flags)

    def _resolve_range(
        self, start: _Mention, end: _Mention, start_value: Value | None, end_value: Value | None
    ) -> tuple[Value | None, Value | None]:
        """`start_value` and `end_value` are what each span means alone."""
        # In "move it from Friday to Thursday", the second date does not follow the first.
        if self._get_side(start.span) is None and contains_word(self._locale.lexicon.rescheduling, start.before):
            lacks_month = end.kind == "date" and re.fullmatch(r"\d+(?:th)?", self._translate(end.text))
            return start_value, None if lacks_month else end_value
        parse_bounds = self._parse_date_bounds if start.kind == "date" else self._parse_time_bounds
        if bounds := resolve_in_tense(lambda context: parse_bounds(start, end, context), start.context):
            return bounds
        # An end that recurs has no value without its start.
        end_value = parse_text(end.kind, end.text, replace(end.context, tense="unknown"))
        return start_value, None if _ends_before_start(start_value, end_value) else end_value

    def _parse_date_bounds(self, start: _Mention, end: _Mention, context: Context) -> tuple[Value, Value] | None:
        period = parse_date_range(self._translate(start.text), self._translate(end.text), context)
        return (period.bounds[0].to_value(), period.bounds[1].to_value()) if period and period.bounds else None

    def _parse_time_bounds(self, start: _Mention, end: _Mention, context: Context) -> tuple[Value, Value] | None:
        start_text, end_text = self._translate(start.text), self._translate(end.text)
        end_with_period = " ".join(filter(None, (end_text, end.context.day_period)))
        if not (times := parse_time_range(start_text, end_with_period, replace(context, default_day="today"))):
            return None
        start_value, end_value = (
            format_time(bound.time() if isinstance(bound, datetime) and not names_day(text) else bound)
            for bound, text in ((times.start, start_text), (times.end, end_text))
        )
        return start_value, end_value

    def _translate(self, text: str) -> str:
        return translate_text(normalize_text(text), self._locale) if len(text) <= MAX_VALUE_LENGTH else ""


def _ends_before_start(start: Value | None, end: Value | None) -> bool:
    """Compare ISO dates and datetimes. Two times of day have no order, since a range may pass midnight."""
    first = start["from"] if isinstance(start, dict) else start
    last = end["to"] if isinstance(end, dict) else end
    if not (isinstance(first, str) and isinstance(last, str) and "-" in first and "-" in last):
        return False
    return last < first[: len(last)]
