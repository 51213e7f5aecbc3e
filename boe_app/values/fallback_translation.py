"""Translate a date, time or duration with dateparser's dictionaries, for a language that has no lexicon."""

import re
from functools import lru_cache
from typing import Any

import lazy_loader

from boe_app.values.numbers import replace_number_words

dateparser = lazy_loader.load("dateparser")  # It is slow to import.

_STOP_WORDS = {"om", "uur", "a", "de", "del", "e", "às", "alle", "di", "в"}


def translate_with_dateparser(text: str, language: str) -> str:
    """Return dateparser's translation, or "" if it is unreliable: "dopodomani" is "in 2 day".

    dateparser's parser is not used, because it never abstains: it parses "the 5th" as May and "7" as July.
    """
    if match := re.fullmatch(r"(\d{4})年(\d\d?)月(\d\d?)日?", text):
        return "-".join(match.groups())
    if re.fullmatch(r"[\d:./ -]+", text):
        return text
    if (translator := _load_translator(language)) is None:
        return ""
    # text2num would convert the unit "second" to an ordinal.
    prefix, *suffixes = re.split(r"\b(seconden?|segundos?|second[oi])$", re.sub(r"^(?:il|op) ", "", text))
    text = replace_number_words(prefix, language) + "".join(suffixes)
    text = re.sub(r"(?<=\d),(?=\d\d?(?!\d))", ".", text)
    # dateparser drops commas and signs, which would change the value of "1,500 ore" and "-5 min".
    if re.search(r"\d,\d|(?<!\w)[-+]\s*\d", text):
        return ""

    def translate_words(words: list[str]) -> str:
        return " ".join(translator.translate(" ".join(words), settings=dateparser.conf.settings).split())

    words = text.split()
    english = translate_words(words)
    # It also drops significant words, as in "after Friday". Deleting such a word does not change the translation.
    for index, word in enumerate(words):
        if (
            word.isalpha()
            and word not in _STOP_WORDS
            and translate_words(words[:index] + words[index + 1 :]) == english
        ):
            return ""
    if re.search(r"\d", text):
        return english
    # "Next week" has the same translation as "in a week".
    if re.search(r"in \d+ (?!day)|(?<!day) ago", english):
        return ""
    return {"12:00": "noon", "00:00": "midnight"}.get(english, english)


@lru_cache
def _load_translator(language: str) -> Any:
    try:
        return dateparser.languages.loader.default_loader.get_locale(language)
    except ValueError, StopIteration:
        return None
