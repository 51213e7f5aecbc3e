"""Holding many rows in bounded memory."""

import pickle
import tempfile
import weakref
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import IO, Any

from boe_app.errors import BoeError

_CHUNK_SIZE = 10_000


class Spool[Item](Sequence[Item]):
    """An append-only list that keeps all but its last `_CHUNK_SIZE` items in an anonymous temporary file."""

    def __init__(self, items: Iterable[Item] = ()) -> None:
        self._buffer: list[Item] = []
        self._file: IO[bytes] | None = None
        self._offsets: list[int] = []
        self.extend(items)

    def __len__(self) -> int:
        return _CHUNK_SIZE * len(self._offsets) + len(self._buffer)

    def __iter__(self) -> Iterator[Item]:
        if self._file:
            for offset in self._offsets:
                self._file.seek(offset)
                yield from pickle.load(self._file)
        yield from self._buffer

    def __getitem__(self, index: Any) -> Any:
        """Take time proportional to the largest index."""
        positions = range(len(self))[index]
        if isinstance(positions, int):
            return next(islice(self, positions, None))
        items = list(islice(self, max(positions, default=-1) + 1))
        return [items[position] for position in positions]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def append(self, item: Item) -> None:
        self._buffer.append(item)
        if len(self._buffer) == _CHUNK_SIZE:
            self._flush_buffer()

    def extend(self, items: Iterable[Item]) -> None:
        iterator = iter(items)
        while True:
            self._buffer.extend(islice(iterator, _CHUNK_SIZE - len(self._buffer)))
            if len(self._buffer) < _CHUNK_SIZE:
                return
            self._flush_buffer()

    def _flush_buffer(self) -> None:
        try:
            if not self._file:
                self._file = tempfile.TemporaryFile()  # noqa: SIM115
                weakref.finalize(self, self._file.close)
            offset = self._file.seek(0, 2)
            pickle.dump(self._buffer, self._file)
            self._file.flush()
        except OSError as error:
            raise BoeError(
                f"the rows cannot be written to a temporary file in {tempfile.gettempdir()}: {error.strerror}"
            ) from None
        self._offsets.append(offset)
        self._buffer = []
