"""Parse numbers written in digits or in words, with scale words and fractions."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from text_to_num import alpha2digit

from boe_app.values.lexicon import strip_accents
from boe_app.values.locales import ValueLocale

TEXT_CACHE_SIZE = 10_000
_MAX_MAGNITUDE = 2**53  # Larger integers are not exact in most JSON parsers.
_MAX_WORD_COUNT = 16
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_GROUPED_DIGITS = re.compile(r"([1-9]\d{0,2}([ '.,])(?:\d{3}\2)*\d{3}|[1-9]\d?(?:,\d\d)+,\d{3})(?:(?!\2)[.,](\d+))?")
_DECIMAL = re.compile(r"(\d*)([.,])(\d+)")


def replace_number_words(text: str, language: str) -> str:
    """Replace "twenty-one" with "21" and "fifth" with "5th", if text2num supports `language`."""
    try:
        return str(alpha2digit(text, language, threshold=0))
    except ValueError:
        return text


@lru_cache(TEXT_CACHE_SIZE)
def parse_number(text: str, locale: ValueLocale) -> int | float | None:
    text = _VULGAR_FRACTION.sub(lambda match: f" {unicodedata.normalize('NFKC', match[0])}", text).replace("⁄", "/")
    text = re.sub(
        r"(?<=\d)(?=[^\W\d]+\b)(?!e[-+]\d)|(?<=^[-−+])|(?<=\bdemi)-|(?<=\bhalf)-", " ", locale.lexicon.respell(text)
    )
    words = [word.rstrip(".") if word[0].isalpha() else word for word in text.split()]
    if not words or len(words) > _MAX_WORD_COUNT:
        return None
    # "hundreds" and "millions" are not quantities.
    if words[0] == "k" or (words[0].endswith(("s", "ionen", "arden")) and _is_scale(words[0], locale)):
        return None
    is_negative = words[0] in "-−" or locale.lexicon.has_word("minus", words[0])
    number = _parse_scaled(words[is_negative or words[0] == "+" :], locale)
    if number is None or number >= _MAX_MAGNITUDE:
        return None
    return to_json_number(-number if is_negative else number)


def _is_scale(word: str, locale: ValueLocale) -> bool:
    return not locale.lexicon.scales.keys().isdisjoint((strip_accents(word), word.removesuffix("s")))


def to_json_number(number: Fraction) -> int | float:
    return int(number) if number.is_integer() else float(number)


def _parse_scaled(words: list[str], locale: ValueLocale) -> Fraction | None:
    """Split at the largest scale word: "2.5 million", "two million and a half", "half a dozen"."""
    if (number := _parse_fractional(words, locale)) is not None:
        return number
    lexicon = locale.lexicon
    scales = [int(lexicon.scales.get(strip_accents(word), 0)) for word in words]
    if not (scale := max(scales, default=0)):
        return None
    index = scales.index(scale)
    left, right = words[:index], words[index + 1 :]
    while len(left) > 1 and (lexicon.has_word("one", left[-1]) or lexicon.has_word("of", left[-1])):
        if left[-1] in ("un", "une", "ein") and lexicon.has_word("and", left[-2]):  # "vingt et un millions"
            break
        left = left[:-1]
    count = _parse_scaled(left, locale) if left else Fraction(1)
    if count is None or not right:
        return count and count * scale
    has_conjunction = lexicon.has_word("and", right[0])
    remainder = _parse_scaled(right[has_conjunction:], locale)
    if remainder is None or not 0 < remainder < scale:
        return None
    if remainder < 1:
        return (count + remainder) * scale if has_conjunction else None
    return count * scale + remainder


def _parse_fractional(words: list[str], locale: ValueLocale) -> Fraction | None:
    """Parse a plain number, a fraction, or an integer and a proper fraction."""
    if (number := _parse_plain(words, locale)) is not None:
        return number
    for index in range(len(words) - 1, 0, -1):
        has_conjunction = locale.lexicon.has_word("and", words[index])
        if has_conjunction or "/" in words[index]:
            fraction = _parse_fraction(words[index + has_conjunction :], locale)
            integer = _parse_plain(words[:index], locale)
            if fraction and fraction < 1 and integer is not None and integer.is_integer():
                # The half in "a million and a half" is half a million.
                return None if _is_scale(words[index - 1], locale) else integer + fraction
    return _parse_fraction(words, locale)


def _parse_fraction(words: list[str], locale: ValueLocale) -> Fraction | None:
    if match := re.fullmatch(r"(\d+) ?/ ?([1-9]\d*)", " ".join(words)):
        return Fraction(int(match[1]), int(match[2]))
    if len(words) == 1:
        return Fraction(1, 2) if locale.lexicon.denominators.get(words[0]) == 2 else None
    readings = set()
    for index in range(1, len(words)):
        if locale.lexicon.has_word("over", words[index]):
            denominator = _parse_plain(words[index + 1 :], locale)
        else:
            denominator = _parse_denominator(words[index:], locale)
        if denominator and (numerator := _parse_plain(words[:index], locale)):
            readings.add((numerator, denominator))
    if not readings or (not words[-1].endswith("s") and _parse_ordinal(" ".join(words), locale)):  # "twenty fifth"
        return None
    if len(readings) > 1:  # "one hundred fifths" is not 1/105.
        readings = {reading for reading in readings if (reading[0] > 1) == words[-1].endswith("s")}
    return Fraction(*readings.pop()) if len(readings) == 1 else None


def _parse_denominator(words: list[str], locale: ValueLocale) -> Fraction | None:
    text, lexicon = " ".join(words), locale.lexicon
    if text in lexicon.denominators:
        return Fraction(lexicon.denominators[text])
    match = lexicon.denominator_suffix and re.fullmatch(f"(.+?)(?:{lexicon.denominator_suffix})", text)
    if match and (cardinal := _parse_plain(match[1].split(), locale)):
        return cardinal
    ordinal = _parse_ordinal(text.removesuffix("s"), locale)
    return Fraction(ordinal) if ordinal and ordinal > 2 else None


def _parse_ordinal(text: str, locale: ValueLocale) -> int | None:
    if text[:1].isdigit():
        return None
    digits = strip_accents(replace_number_words(text, locale.language))
    match = re.fullmatch(rf"(\d+)(?:{locale.lexicon.ordinal_suffix})", digits)
    return int(match[1]) if match and locale.lexicon.ordinal_suffix else None


def _parse_plain(words: list[str], locale: ValueLocale) -> Fraction | None:
    text = " ".join(words)
    if re.search(r"\d", text):
        return _parse_digits(text, locale)
    if len(words) == 1 and locale.lexicon.has_word("one", text):
        return Fraction(1)
    if len(words) > 1 and locale.lexicon.has_word("one", words[0]) and words[1] in ("hundred", "thousand"):
        text = " ".join(["one", *words[1:]])
    # text2num writes no group separators, so a space separates two numbers.
    match = re.fullmatch(r"(0|[1-9]\d*)(?:[.,](\d+))?", replace_number_words(text, locale.language))
    return Fraction(f"{match[1]}.{match[2] or 0}") if match else None


def _parse_digits(text: str, locale: ValueLocale) -> Fraction | None:
    """One separator before three digits is ambiguous, and the locale decides. Any other form shows its meaning."""
    if text.isdecimal():
        # "007" is an identifier, and the number 7 would lose its leading zeros.
        return None if len(text) > 2 and int(text[0]) == 0 else Fraction(int(text))
    if match := re.fullmatch(r"([\d.,]+)e([-+]?\d\d?)", text):
        mantissa = _parse_digits(match[1], locale)
        return mantissa and mantissa * Fraction(10) ** int(match[2])
    if locale.decimal_symbol is None:
        return None
    if match := _GROUPED_DIGITS.fullmatch(text):
        has_one_separator = sum(not character.isdigit() for character in text) == 1
        if has_one_separator and match[2] == " " and not locale.accepts_decimal_comma:
            return None
        if not (has_one_separator and match[2] == locale.decimal_symbol):
            return Fraction(f"{re.sub(r'\D', '', match[1])}.{match[3] or 0}")
    if (match := _DECIMAL.fullmatch(text)) and (match[2] == "." or locale.accepts_decimal_comma):
        return Fraction(f"{match[1]}.{match[3]}")
    return None
