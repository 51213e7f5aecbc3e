"""The public prediction API: spans with normalized values, and intents."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from boe_app import runtime, values
from boe_app.metrics.scores import Evaluation
from boe_app.schema.manifest import Manifest
from boe_app.schema.slots import Slot
from boe_app.text.spans import Span, Utterance
from boe_app.text.validation import validate_utterances
from boe_app.utils.arguments import require_type, to_tuple
from boe_app.utils.serialization import stored_as

VALUE_KINDS = {
    "date": "date",
    "time": "time",
    "duration": "duration",
    "number": "number",
    "amount_of_money": "money",
    "spoken_digits": "digits",
    "phone_number": "digits",
}
"""The value parser for each of these universal slots and their descendants."""


def get_value_kinds(slots: Iterable[Slot], manifest: Manifest) -> dict[str, str]:
    """Return the value kind of each slot whose values can be parsed."""
    return {
        slot.name: VALUE_KINDS[ancestor]
        for slot in slots
        for ancestor in reversed(manifest.get_lineage(slot.universal))
        if ancestor in VALUE_KINDS
    }


@stored_as(
    domain="domain",
    language="language",
    model="model",
    labels="labels",
    slots="slots",
    value_kinds="value_kinds",
    synonyms="synonyms",
    evaluation="evaluation",
    region="region",
)
@dataclass(frozen=True)
class ModelCard:
    domain: str
    language: str
    model: str | None
    """The name of its `ModelSpec`; None for a virtual domain."""
    labels: int
    slots: tuple[Slot, ...]
    value_kinds: dict[str, str]
    synonyms: dict[str, list[str]]
    evaluation: Evaluation | None
    region: str = ""


@dataclass(frozen=True, slots=True)
class TaggedSpan:
    start: int
    end: int
    label: str
    text: str
    value: str | int | float | dict[str, Any]
    """The canonical form, or else the parsed value, or else the text."""
    confidence: float
    role: str | None = None
    """One of the roles that its slot's training spans have, such as "from" or "to" for a city."""
    resolved: bool = False
    """False if `value` is only the text."""


@dataclass(frozen=True, slots=True)
class TaggedUtterance:
    text: str
    spans: tuple[TaggedSpan, ...]
    intent: str | None
    intents: tuple[tuple[str, float], ...]
    """The most probable intents, with their probabilities."""


class Predictor:
    """Returned by `boe_app.load` or `Domain.models.predictor`."""

    def __init__(self, tagger: runtime.Tagger, card: ModelCard) -> None:
        self.tagger = tagger
        self.card = card
        self._resolver = values.ValueResolver(
            card.slots, card.value_kinds, card.synonyms, f"{card.language}-{card.region}"
        )

    def tag(
        self, texts: Iterable[str | Utterance], requested: Sequence[str] | None = (), now: datetime | None = None
    ) -> list[TaggedUtterance]:
        """Tag `texts`. `requested` names the slots that the assistant just requested; an `Utterance` has its own.

        Dates and times are resolved relative to `now`, which defaults to the local time.
        """
        requested_slots = () if requested is None else to_tuple(requested, str, "requested")
        now = datetime.now() if now is None else require_type(now, datetime, "now")
        rows = list(validate_utterances(texts, requested_slots))
        return [
            TaggedUtterance(
                row.text,
                resolve_spans(self._resolver, row.text, prediction.spans, now),
                prediction.intent,
                prediction.intents,
            )
            for row, prediction in zip(rows, self.tagger.tag(rows), strict=True)
        ]


def resolve_spans(
    resolver: values.ValueResolver, text: str, spans: Sequence[Span], now: datetime
) -> tuple[TaggedSpan, ...]:
    tagged_spans = []
    for span, value in zip(spans, resolver.resolve_values(text, spans, now), strict=True):
        span_text, is_resolved = text[span.start : span.end], value is not None
        value = span_text if value is None else value
        tagged_spans.append(TaggedSpan(*span.key, span_text, value, span.confidence or 0.0, span.role, is_resolved))
    return tuple(tagged_spans)
