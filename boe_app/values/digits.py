"""Parse a sequence of digits that is read out, such as a PIN or a phone number."""

import re

from boe_app.values.locales import ValueLocale
from boe_app.values.numbers import replace_number_words

_REPEAT_COUNTS = {"double": 2, "triple": 3}


def parse_digits(text: str, locale: ValueLocale) -> str | None:
    """Return a string, which keeps leading zeros and a leading plus: "oh double two" is "022"."""
    lexicon = locale.lexicon
    # The zero in "+44 (0)20" is not dialled.
    text = re.sub(r"^(\+\d+) ?\(0\)", r"\1", lexicon.respell(text))
    words = re.findall(r"\d+|[^\W\d]+|[^\s.,()/-]", replace_number_words(text, locale.language))
    has_plus = bool(words) and (words[0] == "+" or lexicon.has_word("plus", words[0]))
    groups = []
    repeat_count = 1
    for word in words[has_plus:]:
        digits = "0" if lexicon.has_word("zero", word) else "1" if lexicon.has_word("one", word) else word
        counts = [count for role, count in _REPEAT_COUNTS.items() if lexicon.has_word(role, word)]
        if counts and repeat_count == 1:
            repeat_count = counts[0]
        elif digits.isdecimal() and word not in ("a", "an"):
            digits = "".join(str(int(digit)) for digit in digits)
            groups.append(digits[0] * repeat_count + digits[1:])
            repeat_count = 1
        else:
            return None
    return "+" * has_plus + "".join(groups) if groups and repeat_count == 1 else None
