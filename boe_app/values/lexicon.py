"""What the parsers know about one language, from `lexicons/LANGUAGE.yaml`."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.resources import files

import yaml

from boe_app.utils.serialization import parse_record

_LANGUAGES = ("en", "de", "fr", "es")


@dataclass(frozen=True, eq=False)
class Lexicon:
    """`|` separates alternatives. Words have no accents, except in `spellings` and in the patterns for sentences."""

    flags: frozenset[str] = frozenset()
    """`24_hour_clock`: "11:00" is before noon. `hours_are_times`: "20 heures". `at_joins_ranges`: "de 5 à 7"."""
    spellings: dict[re.Pattern[str], str] = field(default_factory=dict)
    """Substitutions that run first, to produce the spellings that text2num knows."""
    ambiguous: tuple[re.Pattern[str], ...] = ()
    """A date or time that contains one of these has no value."""
    ordinal_suffix: str = ""
    scales: dict[str, float] = field(default_factory=dict)
    denominators: dict[str, int] = field(default_factory=dict)
    """Those that are not ordinals."""
    denominator_suffix: str = ""
    """Turns a cardinal into a denominator, as in "Fünftel"."""
    number_words: dict[str, str] = field(default_factory=lambda: {"minus": "minus|menos|meno"})
    phrases: dict[str, str] = field(default_factory=dict)
    """For each phrase of the canonical vocabulary, this language's phrases. Months and weekdays come from CLDR."""
    rules: dict[re.Pattern[str], str] = field(default_factory=dict)
    """Substitutions on the canonical text."""

    clause_separators: str = ""
    past: str = ""
    future: str = ""
    """Patterns that mark the tense of a clause. White space before `|` is ignored."""
    planning: str = ""
    """Verbs whose past tense can introduce a future date: "I booked it for Friday"."""
    target_prepositions: str = ""
    range_end_cues: str = ""
    """Words between two dates that make the second one the end: "returning on the 2nd"."""
    rescheduling: str = ""
    """Verbs after which "from Friday to Monday" is not a range."""

    def respell(self, text: str) -> str:
        return apply_rules(self.spellings, text)

    def has_word(self, role: str, word: str) -> bool:
        """Return whether `word` is one of `number_words[role]`."""
        return role in self.number_words and strip_accents(word) in self.number_words[role].split("|")


@lru_cache
def load_lexicon(language: str) -> Lexicon:
    """Return an empty lexicon for a language that has no file."""
    if language not in _LANGUAGES:
        return Lexicon()
    text = (files("boe_app.values") / "lexicons" / f"{language}.yaml").read_text("utf-8")
    return parse_record(Lexicon, yaml.load(text, yaml.BaseLoader))


def apply_rules(rules: dict[re.Pattern[str], str], text: str) -> str:
    for pattern, replacement in rules.items():
        text = pattern.sub(replacement, text)
    return text


def strip_accents(text: str) -> str:
    return text if text.isascii() else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
