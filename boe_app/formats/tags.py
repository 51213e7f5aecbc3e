"""Tokens with BIO, IOB1, BIOES, BMES, BILOU or IO tags, as CoNLL files, tables and JSON records store them."""

import ast
import re
from collections.abc import Sequence
from contextlib import suppress

from boe_app.errors import BoeError
from boe_app.text.spans import Span

TAG = re.compile(r"[Oo]|(?:[BIMESLUbimeslu]-|[BI]_).+")
_UNSUPPORTED_TAG = re.compile(r"[BI]|.+-[BI]|-?\d*|[-_]")
_STRING_LITERAL = re.compile(r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\"""")
_WHITESPACE = re.compile(r"\s*")


def is_tag_sequence(items: Sequence[object]) -> bool:
    return bool(items) and all(isinstance(item, str) and TAG.fullmatch(item) for item in items) and items != ["o"]


def split_sequence(cell: str) -> list[str]:
    """Split space-separated items, or a list as JSON, Python or NumPy prints it."""
    cell = cell.strip()
    if cell.startswith(("['", '["')) and cell.endswith("]"):
        with suppress(ValueError, SyntaxError):
            literals = _STRING_LITERAL.findall(cell)
            return [ast.literal_eval(literal) if "\\" in literal else literal[1:-1] for literal in literals]
    return cell.split()


def align_tokens(tokens: Sequence[str], text: str = "") -> tuple[str, list[tuple[int, int]]]:
    """Return the text and the token offsets. The text is `text` if that consists of `tokens`, else they are joined."""
    if text and (offsets := _find_offsets(tokens, text)) is not None:
        return text, offsets
    offsets = []
    start = 0
    for token in tokens:
        offsets.append((start, start + len(token)))
        start += len(token) + 1
    return " ".join(tokens), offsets


def decode_tags(tags: Sequence[str], offsets: Sequence[tuple[int, int]]) -> tuple[Span, ...]:
    """A tag without a prefix is an IO tag: a run of equal ones is one span."""
    if len(tags) != len(offsets):
        raise BoeError(f"it has {len(offsets)} tokens and {len(tags)} tags")
    spans: list[Span] = []
    open_label = None
    for tag, (start, end) in zip(tags, offsets, strict=True):
        if tag == "O":
            open_label = None
            continue
        if TAG.fullmatch(tag):
            prefix, label = tag[0].upper(), tag[2:]
        elif _UNSUPPORTED_TAG.fullmatch(tag):
            raise BoeError(f"{tag[:40]!r} is not a tag such as O or B-city")
        else:
            prefix, label = "I", tag
        if prefix in "IMEL" and label == open_label:
            start = spans.pop().start
        if label:
            spans.append(Span(start, end, label))
        open_label = label if prefix in "BIM" else None
    return tuple(spans)


def _find_offsets(tokens: Sequence[str], text: str) -> list[tuple[int, int]] | None:
    offsets = []
    end = 0
    for token in tokens:
        start = text.find(token, end)
        if start < 0 or not _WHITESPACE.fullmatch(text, end, start):
            return None
        end = start + len(token)
        offsets.append((start, end))
    return None if text[end:].strip() else offsets
