"""Translate a date, time or duration to a small canonical English vocabulary, which one grammar then parses.

The result has lower-case words in the singular, separated by spaces, and numbers in digits. Every ordinal ends in
"th". An unknown word is kept, so that no pattern of the grammar matches.
"""

import re
from functools import lru_cache

from babel import Locale

from boe_app.values.fallback_translation import translate_with_dateparser
from boe_app.values.lexicon import apply_rules, strip_accents
from boe_app.values.locales import ValueLocale
from boe_app.values.numbers import TEXT_CACHE_SIZE, replace_number_words

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
MONTH = f"(?:{'|'.join(MONTHS)})"
DAY_PERIOD = "(?:morning|afternoon|evening|night|lunchtime)"
_UNIT = "(?:second|minute|hour|day|week|fortnight|month|quarter|year|decade|weekend|workweek)"
_MODIFIER = "(?:next next|last last|this|next|last|coming)"
_TOKEN = re.compile(r"\d+(?:[:.]\d+)*(?:th\b)?|[^\W\d]+|[^\s.,'()]")
_MAX_PHRASE_LENGTH = 5
# text2num would convert the unit to an ordinal.
_SECOND_UNIT = re.compile(
    r"\b(?:seconde?s|segundos)\b|(?:(?<=\ba )|(?<=\bone )|(?<=\bun )|(?<=\bune ))se[cg][ou]nd[eo]?$"
)
_FINAL_SECOND = re.compile(r"\b(?:seconde?|segundo)$")
_RULES = {
    re.compile(pattern): replacement
    for pattern, replacement in {
        r"\bthe (\d\d?)(?= (?:to|and|at|from|between|the (?:\w+ )?month)\b|$)": r"\1th",
        r"^the (week|month|year)$": r"this \1",
        r"\bthe | the$": "",
        rf"(?<=\d) - (?={_UNIT}\b)": " ",
        rf"\b(?:this|in this) ({DAY_PERIOD})": r"today \1",
        r"\boclock noon\b": "oclock afternoon",
        r"(?<=\d\d) [tq] (?=\d\d:)": " at ",
        r"\b(?:at )+(?=at\b)": "",
    }.items()
}
# "la semaine prochaine", but not "friday next week".
_TRAILING_MODIFIER = re.compile(
    rf"\b((?:\d+ )?{_UNIT}|{WEEKDAY}|{MONTH}) ({_MODIFIER})\b(?! (?:\d+ )?(?:{_UNIT}|{WEEKDAY})\b)"
)


@lru_cache(TEXT_CACHE_SIZE)
def translate_text(text: str, locale: ValueLocale, *, is_duration: bool = False) -> str:
    lexicon = locale.lexicon
    if not lexicon.phrases:
        return " ".join(_TOKEN.findall(translate_with_dateparser(text, locale.language)))
    text = _SECOND_UNIT.sub("sec", lexicon.respell(re.sub("[–—~]", "-", text)))
    if any(pattern.search(text) for pattern in lexicon.ambiguous):
        return ""
    text = strip_accents(replace_number_words(_FINAL_SECOND.sub("sec", text) if is_duration else text, locale.language))
    text = re.sub(rf"(?<![\d.:])(\d\d?)(?:{lexicon.ordinal_suffix})(?:(?<=\.)(?!\d)|(?!\w)(?<!\.))", r"\1th ", text)
    if locale.accepts_decimal_comma:
        text = re.sub(r"(?<=\d),(?=\d\d?(?!\d))", ".", text)
    canonical = apply_rules(_RULES, _replace_phrases(_TOKEN.findall(text), _build_phrase_table(locale)))
    return apply_rules(lexicon.rules, _TRAILING_MODIFIER.sub(r"\2 \1", canonical))


def _replace_phrases(tokens: list[str], table: dict[tuple[str, ...], str]) -> str:
    """Replace the longest phrase at each index, from left to right."""
    phrases = []
    index = 0
    while index < len(tokens):
        ends = range(min(len(tokens), index + _MAX_PHRASE_LENGTH), index, -1)
        end = next((end for end in ends if tuple(tokens[index:end]) in table), index + 1)
        phrases.append(table.get(tuple(tokens[index:end]), tokens[index]))
        index = end
    return " ".join(filter(None, phrases))


@lru_cache
def _build_phrase_table(locale: ValueLocale) -> dict[tuple[str, ...], str]:
    cldr = Locale(locale.language)
    pairs = [(month[:3], month) for month in MONTHS]
    for context, width in (("format", "abbreviated"), ("stand-alone", "abbreviated"), ("format", "wide")):
        pairs += [(name, WEEKDAYS[index]) for index, name in cldr.days[context][width].items()]
        pairs += [(name, MONTHS[number - 1]) for number, name in cldr.months[context][width].items()]
    pairs += [(phrase, key) for key, phrases in locale.lexicon.phrases.items() for phrase in phrases.split("|")]
    return {tuple(_TOKEN.findall(strip_accents(phrase.lower()))): canonical for phrase, canonical in pairs}
