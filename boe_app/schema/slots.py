"""The slots of a domain, and of the universal schema."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from boe_app.errors import BoeError
from boe_app.text.validation import check_name, check_text
from boe_app.utils.arguments import require_type, to_tuple
from boe_app.utils.serialization import stored_as

_MAX_EXAMPLES = 200
LIST_FIELDS = ("examples", "words", "patterns", "cues")

type Tense = Literal["past", "future"]
TENSES: tuple[Tense, ...] = ("past", "future")


@stored_as(
    name="name",
    universal="universal",
    description="description",
    examples="examples",
    words="words",
    patterns="patterns",
    cues="cues",
    ids="ids",
    synonyms="synonyms",
    tense="tense",
)
@dataclass(frozen=True, slots=True)
class Slot:
    """A slot of a domain."""

    name: str
    universal: str | None = None
    """The universal slot that supplies its scores before training."""
    description: str = ""
    examples: tuple[str, ...] = ()
    """Some of its values. Similar words are suggested too."""
    words: tuple[str, ...] = ()
    """A list of its values, matched whole in any letter case."""
    patterns: tuple[str, ...] = ()
    """Regular expressions, in RE2's syntax, that its values match."""
    cues: tuple[str, ...] = ()
    """Words that come just before it, which distinguish it from another role of the same universal slot."""
    ids: tuple[int, ...] = field(default=(), compare=False)
    """In a workspace: its own id, then those of the slots merged into it. Models identify it by these."""
    synonyms: dict[str, list[str]] = field(default_factory=dict, hash=False)
    """For each canonical value, its synonyms in this slot. They take precedence over the domain's."""
    tense: Tense | None = None
    """Whether a date such as "Monday" is the last or the next one. With None, the sentence decides."""

    @property
    def has_gazetteer(self) -> bool:
        return bool(self.examples or self.words or self.patterns)


def check_slot(slot: Slot) -> Slot:
    """Validate a caller's slot, and return it with tuples for its lists."""
    check_name(require_type(slot, Slot, "a slot").name, "slot")
    if slot.universal is not None:
        require_type(slot.universal, str, "a slot's universal")
    lists: dict[str, Any] = {name: to_tuple(getattr(slot, name), str, f"a slot's {name}") for name in LIST_FIELDS}
    if len(lists["examples"]) > _MAX_EXAMPLES:
        raise BoeError(f"the slot {slot.name!r} has more than {_MAX_EXAMPLES} examples; put them in its word list")
    values = [value for items in lists.values() for value in items]
    if not all(value.strip() for value in values):
        raise BoeError(f"the slot {slot.name!r} has an empty example, word, pattern or cue")
    synonyms = {
        require_type(value, str, "a canonical value"): list(to_tuple(entries, str, "a value's synonyms"))
        for value, entries in require_type(slot.synonyms, dict, "a slot's synonyms").items()
    }
    phrases = [phrase for value, entries in synonyms.items() for phrase in (value, *entries)]
    if not all(phrase.strip() for phrase in phrases):
        raise BoeError(f"the slot {slot.name!r} has an empty synonym or canonical value")
    if slot.tense is not None and require_type(slot.tense, str, "a slot's tense") not in TENSES:
        raise BoeError(f"a slot's tense must be 'past', 'future' or None, got {slot.tense!r}")
    for text in (slot.description, *values, *phrases):
        check_text(text)
    return replace(slot, synonyms=synonyms, **lists)


@stored_as(
    name="name",
    family="family",
    description="description",
    examples="examples",
    parent="parent",
    free_text="free_text",
    domains="domains",
    f1="f1",
    test_spans="test_spans",
)
@dataclass(frozen=True, slots=True)
class UniversalSlot:
    name: str
    family: str
    description: str
    examples: tuple[str, ...] = ()
    parent: str | None = None
    """The broader slot that receives this one's values in a domain without it."""
    free_text: bool = False
    """Whether values of other slots may occur inside its values, as a date does in a message."""
    domains: tuple[str, ...] = ()
    """The source domains that annotate it, as `corpus/domain`."""
    f1: float | None = None
    """On the test files of those domains; None where they contain no span of it."""
    test_spans: int = 0
