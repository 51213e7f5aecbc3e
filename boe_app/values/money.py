"""Parse an amount with a currency before or after it. The currency is an ISO code, or None if it is ambiguous."""

import re
from collections import defaultdict
from fractions import Fraction
from functools import lru_cache

import regex
from babel import Locale
from babel.core import get_global
from babel.numbers import get_currency_name, get_currency_precision, get_territory_currencies

from boe_app.values.lexicon import strip_accents
from boe_app.values.locales import ValueLocale
from boe_app.values.numbers import parse_number, to_json_number

_TOKEN = regex.compile(r"[\d.,'/]*\d|[\pL\pM]+(?:-\pL+)*|[^\s.']")
_MAX_NAME_LENGTH = 5
_SHARED_SYMBOLS = ("$", "¥", "kr", "rs")
_DEFAULT_CODES = {"£": "GBP", "₽": "RUB", "₺": "TRY", "₴": "UAH", "₦": "NGN", "₾": "GEL", "฿": "THB", "zł": "PLN"}
_DEFAULT_CODES |= {"rmb": "CNY", "c$": "CAD", "s$": "SGD", "u$s": "USD", "u$d": "USD"}
_DEFAULT_CODES |= {"yen": "JPY", "yens": "JPY", "yenes": "JPY", "yuan": "CNY", "yuanes": "CNY"}
_ENGLISH_DEFAULT_CODES = {"pound": "GBP", "pounds": "GBP", "quid": "GBP", "sterling": "GBP", "poundssterling": "GBP"}
_ALIASES = {"buck": "dollar", "bucks": "dollar", "euros": "euro"}
# Currency subunits, and ISO codes that are also common words.
_EXCLUDED_NAMES = ("all", "try", "top", "cup", "pen", "mad", "bob", "gel", "mop", "sos", "cent", "cents", "k")
_SCALE_ABBREVIATIONS = {"m": 10**6, "b": 10**9}


def parse_money(text: str, locale: ValueLocale) -> dict[str, int | float | str | None] | None:
    currencies = _build_currency_table(locale)
    tokens = _TOKEN.findall(re.sub(r"(?<=\d)[.,]-+", " ", text))
    keys = [_to_key(token) for token in tokens]
    for length in range(min(len(tokens), _MAX_NAME_LENGTH), 0, -1):
        for start in range(len(tokens) - length + 1):
            name = "".join(keys[start : start + length])
            if keys[start] and name in currencies:
                amount = _parse_amount(tokens[:start], tokens[start + length :], currencies[name], locale)
                if amount is not None:
                    return {"amount": amount, "currency": currencies[name]}
    amount = parse_number(text, locale)
    return None if amount is None else {"amount": amount, "currency": currencies[""]}


def _parse_amount(before: list[str], after: list[str], code: str | None, locale: ValueLocale) -> int | float | None:
    """Parse the tokens on both sides of the currency."""
    lexicon = locale.lexicon
    if before and lexicon.has_word("of", before[-1]):
        before = before[:-1]
    if before in ([], ["-"]) or all(strip_accents(token) in lexicon.scales for token in after):
        tokens = before + after
        if len(tokens) > 1 and (scale := _SCALE_ABBREVIATIONS.get(tokens[-1])):
            count = parse_number(" ".join(tokens[:-1]), locale)
            return None if count is None else to_json_number(Fraction(str(count)) * scale)
        return parse_number(" ".join(tokens), locale)
    has_conjunction, has_subunit = lexicon.has_word("and", after[0]), lexicon.has_word("cent", after[-1])
    minor_text = " ".join(after[has_conjunction : len(after) - has_subunit])
    major, minor = parse_number(" ".join(before), locale), parse_number(minor_text, locale)
    if not (isinstance(major, int) and isinstance(minor, int) and major >= 0 and 0 <= minor < 100):
        return None
    # "2 euros 5" may be 2.05 or 2.50.
    is_clear = has_conjunction or has_subunit or minor >= 10 or minor_text.startswith("0")
    has_hundredths = code is None or get_currency_precision(code) == 2
    return to_json_number(major + Fraction(minor, 100)) if is_clear and has_hundredths else None


def _to_key(name: str) -> str:
    return re.sub(r"[\s.'’-]", "", strip_accents(name.lower()))


@lru_cache
def _build_currency_table(locale: ValueLocale) -> dict[str, str | None]:
    """Map the code, symbols, names and head noun of every currency to its ISO code, or None if ambiguous."""
    english = Locale("en")
    cldr = Locale(locale.language) if locale.cldr else english
    # English and German put the noun last ("Swiss francs"), the Romance languages first ("francs suisses").
    noun_index = 0 if locale.language in ("fr", "es", "it", "pt") else -1
    territories = get_global("territory_currencies")
    codes_by_name, codes_by_noun = defaultdict(set), defaultdict(set)
    for code in {code for territory in territories for code in get_territory_currencies(territory)}:
        names = {get_currency_name(code, count, cldr).lower() for count in (1, 2)}
        symbols = {source.currency_symbols.get(code, code) for source in (cldr, english)}
        for name in {code, *symbols, *names}:
            codes_by_name[_to_key(name)].add(code)
        for name in names:
            codes_by_noun[_to_key(re.split("[ -]", name)[noun_index])].add(code)
        if "dollar" in (english_name := get_currency_name(code, 1, english)) or "peso" in english_name:
            codes_by_noun["$"].add(code)
            for name in (f"{code}$", f"${code}", *([f"{code[:2]}$", f"${code[:2]}"] * ("dollar" in english_name))):
                codes_by_name[_to_key(name)].add(code)
    table: dict[str, str | None] = dict.fromkeys([*codes_by_noun, *codes_by_name])
    table |= {name: min(codes) for name, codes in codes_by_name.items() if len(codes) == 1}
    table |= dict.fromkeys(_SHARED_SYMBOLS) | _DEFAULT_CODES | (_ENGLISH_DEFAULT_CODES if cldr == english else {})
    # A former currency has a code only under its full name, such as "Dutch guilders".
    for code in sorted(cldr.currencies):
        for name in (get_currency_name(code, count, cldr).lower() for count in (1, 2)):
            if "(" not in name and not code.startswith("X"):
                table.setdefault(_to_key(re.split("[ -]", name)[noun_index]), None)
                table.setdefault(_to_key(name), code)
    table[""] = locale.currencies[0] if len(locale.currencies) == 1 else None
    for code in locale.currencies:
        symbol = _to_key((locale.cldr or cldr).currency_symbols.get(code, code))
        table |= dict.fromkeys([symbol, *(noun for noun, codes in codes_by_noun.items() if code in codes)], code)
    table |= {alias: table[name] for alias, name in _ALIASES.items() if name in table and alias not in table}
    return {name: code for name, code in table.items() if name not in _EXCLUDED_NAMES}
