"""A JSON array that is parsed one item at a time, because the whole of it would take too much memory."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import count
from typing import Any, TextIO

from boe_app.errors import BoeError

MAX_ITEM_CHARACTERS = 2_000_000
_DELIMITER = re.compile(r"\s*([\[,\]]?)\s*")
_decode_item = json.JSONDecoder().raw_decode


@dataclass(frozen=True)
class StreamedArray:
    open_text: Callable[[], AbstractContextManager[TextIO]]

    def __iter__(self) -> Iterator[Any]:
        with self.open_text() as file:
            buffer, offset = "", 0
            for item_number in count(1):
                if len(buffer) - offset < MAX_ITEM_CHARACTERS and (block := file.read(2 * MAX_ITEM_CHARACTERS)):
                    buffer, offset = buffer[offset:] + block, 0
                delimiter = _DELIMITER.match(buffer, offset)
                assert delimiter
                if delimiter[1] == "]" and delimiter.end() == len(buffer):
                    return
                try:
                    if delimiter[1] != ("[" if item_number == 1 else ","):
                        raise ValueError
                    item, offset = _decode_item(buffer, delimiter.end())
                except ValueError, RecursionError:
                    raise BoeError(
                        f"item {item_number:,} is not valid JSON, or is longer than {MAX_ITEM_CHARACTERS:,} characters"
                    ) from None
                yield item
