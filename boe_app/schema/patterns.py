"""A slot's patterns. RE2 matches in linear time, so no pattern can hang the app."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache

import re2
import regex

from boe_app.errors import BoeError

_SYNTAX_TOKEN = re.compile(r"\\Q.*?(?:\\E|\Z)|\\.|\[:\^?\w+:\]|\[\^?\]?|.", re.DOTALL)
# RE2's own classes are ASCII, unlike those of the tools that patterns are imported from.
_UNICODE_CLASSES = {
    r"\w": r"_\pL\pN\pM",
    r"\W": r"\p{Pd}\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\pS\pZ\pC",
    r"\d": r"\p{Nd}",
    r"\D": r"\P{Nd}",
    r"\s": r"\s\pZ",
}
_BOUNDARY_GROUP_PREFIX = "boe_boundary_"
_WORD_BOUNDARY = regex.compile(r"\b")
_MAX_PROGRAM_BYTES = 2**25


class Pattern:
    """Matches in any letter case. `\\w`, `\\d`, `\\s` and `\\b` apply to every script."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._ascii_pattern = _compile_re2(source)

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        if text.isascii():
            return self._ascii_pattern.finditer(text)
        pattern = self._unicode_pattern
        groups = [index for name, index in pattern.groupindex.items() if name.startswith(_BOUNDARY_GROUP_PREFIX)]
        return (
            match
            for match in pattern.finditer(text)
            if all(match.start(group) < 0 or _WORD_BOUNDARY.match(text, match.start(group)) for group in groups)
        )

    @cached_property
    def _unicode_pattern(self) -> re.Pattern[str]:
        """RE2 has no Unicode `\\b`, so each becomes an empty group whose position `finditer` checks."""
        parts = []
        is_in_class = has_boundary = False
        for index, token in enumerate(_SYNTAX_TOKEN.findall(self._source)):
            if token in _UNICODE_CLASSES:
                parts.append(_UNICODE_CLASSES[token] if is_in_class else f"[{_UNICODE_CLASSES[token]}]")
            elif token == r"\b":
                parts.append(f"(?P<{_BOUNDARY_GROUP_PREFIX}{index}>)")
                has_boundary = True
            else:
                parts.append(token)
                is_in_class = token not in ("]", "[]", "[^]") if is_in_class else token[0] == "["
        try:
            # A boundary cannot make RE2 try a longer alternative, as in `\b(a|ab)\b`, so the longest is taken.
            return _compile_re2("".join(parts), is_longest=has_boundary and not re.search(r"[*+}]\?", self._source))
        except re2.error:  # The Unicode classes made the program too large.
            return self._ascii_pattern


def compile_pattern(pattern: str) -> Pattern:
    try:
        return Pattern(pattern)
    except re2.error as error:
        cause = error.args[0].decode(errors="replace").partition(": ")[0]
        raise BoeError(f"the pattern {pattern!r} is not in RE2's syntax ({cause})") from None


@lru_cache(maxsize=256)
def compile_supported_patterns(patterns: tuple[str, ...]) -> list[Pattern]:
    """Skip imported patterns that RE2 does not support, such as a lookahead. They are kept only for export."""
    compiled_patterns = []
    for pattern in patterns:
        with suppress(BoeError):
            compiled_patterns.append(compile_pattern(pattern))
    return compiled_patterns


def describe_unsupported_patterns(slot_name: str, patterns: Iterable[str]) -> Iterator[str]:
    for pattern in patterns:
        try:
            compile_pattern(pattern)
        except BoeError as error:
            yield f"In the slot {slot_name!r}, {error}, so it matches nothing. Rewrite it in the slot's definition."


def _compile_re2(pattern: str, *, is_longest: bool = False) -> re.Pattern[str]:
    options = re2.Options()
    options.log_errors, options.case_sensitive = False, False
    options.longest_match, options.max_mem = is_longest, _MAX_PROGRAM_BYTES
    compiled: re.Pattern[str] = re2.compile(pattern, options)
    return compiled
