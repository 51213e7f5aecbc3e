"""Utterances and their spans. Offsets are code points, end exclusive."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

Split = Literal["train", "test"]


@dataclass(frozen=True, slots=True)
class Span:
    start: int
    end: int
    label: str
    value: str | None = None
    """The canonical form, where it differs from the text."""
    confidence: float | None = field(default=None, compare=False)
    """A suggestion's probability of being exactly right. Annotations have none."""
    role: str | None = None
    """Its function in the utterance, such as "from" or "to" for a city. Models learn and predict it."""
    group: str | None = None
    """Another tool's group, which is kept for export only."""

    @property
    def key(self) -> tuple[int, int, str]:
        return self.start, self.end, self.label

    def overlaps(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end

    def relabel(self, label: str) -> Span:
        """Equal to `dataclasses.replace`, which is several times as slow in a large import."""
        return Span(self.start, self.end, label, self.value, self.confidence, self.role, self.group)

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """Large files are spooled as pickles, and the default method of a dataclass is four times as slow."""
        return Span, (self.start, self.end, self.label, self.value, self.confidence, self.role, self.group)


@dataclass(frozen=True, slots=True)
class Utterance:
    text: str
    spans: tuple[Span, ...] | None = None
    """None while it waits for an annotation; empty if it contains no slot."""
    requested: tuple[str, ...] = ()
    """The slots that the assistant had just asked for."""
    intent: str | None = None
    known_slots: frozenset[str] | None = None
    """The slots that `spans` covers (None: all). Unmarked words may still belong to any other slot."""
    id: int | None = field(default=None, compare=False)
    """Its id in the workspace, if it came from one."""
    split: Split | None = field(default=None, compare=False)
    """The set that it belongs to, if its workspace or its file says so."""
    annotator: str | None = field(default=None, compare=False)
    """The person whom its file names as the author of `spans`."""
    is_partial: bool = field(default=False, compare=False)
    """Whether its file leaves some words undecided. An import stores such `spans` as a suggestion."""

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Utterance, (
            self.text,
            self.spans,
            self.requested,
            self.intent,
            self.known_slots,
            self.id,
            self.split,
            self.annotator,
            self.is_partial,
        )

    def covers_slot(self, slot: str) -> bool:
        return self.known_slots is None or slot in self.known_slots

    def disagrees_with(self, spans: Iterable[Span]) -> bool:
        return {span.key for span in spans if self.covers_slot(span.label)} != {span.key for span in self.spans or ()}


@dataclass(frozen=True, slots=True)
class Prediction:
    """A tagger's output for one utterance."""

    spans: tuple[Span, ...] = ()
    confidence: float = 1.0
    """The probability that no span is wrong or missing."""
    intents: tuple[tuple[str, float], ...] = ()
    """The likeliest intents with their probabilities, best first."""

    @property
    def intent(self) -> str | None:
        return self.intents[0][0] if self.intents else None
