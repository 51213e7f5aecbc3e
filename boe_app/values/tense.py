"""Infer from its sentence whether a date is in the past or the future."""

import re
from functools import lru_cache

from boe_app.values.lexicon import Lexicon
from boe_app.values.periods import InferredTense

_MAX_FRAGMENT_WORDS = 2


def infer_tense(before: str, after: str, lexicon: Lexicon) -> InferredTense:
    """`before` and `after` are the lower-case texts around the date. The nearest marker in its clause decides."""
    if not lexicon.past:
        return "future"
    separator = _compile_separator(lexicon)
    before, after = re.split(r"[.!?;](?:\s|$)", before)[-1], re.split(r"[.!?;](?:\s|$)", after)[0]
    clauses_before, clauses_after = separator.split(before), separator.split(after)
    left, right = clauses_before[-1], clauses_after[0]
    markers = _compile_markers(lexicon)
    # A clause such as "and on Tuesday" has the tense of its neighbour.
    if not markers.search(f"{left} {right}") and len(f"{left} {right}".split()) <= _MAX_FRAGMENT_WORDS:
        if len(clauses_before) > 1 and clauses_before[-2].strip():
            left = clauses_before[-2] + left
        elif len(clauses_after) > 1:
            right += clauses_after[1]
    marker = next(reversed([*markers.finditer(left)]), None) or markers.search(right)
    if not marker or marker["future"]:
        return "future"
    is_planned = contains_word(lexicon.planning, f"{left} {right}")
    is_target = contains_word(lexicon.target_prepositions, " ".join(left.split()[-2:]))
    if is_planned and is_target:
        return "future"
    return "unknown" if is_planned or is_target else "past"


def contains_word(alternatives: str, text: str) -> bool:
    return bool(alternatives and re.search(rf"\b(?:{alternatives})\b", text))


@lru_cache
def _compile_separator(lexicon: Lexicon) -> re.Pattern[str]:
    return re.compile(rf",\s|\b(?:{lexicon.clause_separators})\b")


@lru_cache
def _compile_markers(lexicon: Lexicon) -> re.Pattern[str]:
    return re.compile(re.sub(r"\s\|", "|", rf"\b(?:(?P<future>{lexicon.future})|{lexicon.past})\b"))
