"""Writing the log of `boe serve --log`."""

import os
import threading
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from boe_app.errors import BoeError
from boe_app.formats.jsonl import to_json, to_record
from boe_app.runtime.predictor import TaggedUtterance
from boe_app.text.spans import Span, Utterance


class PredictionLog:
    """Served utterances as native JSONL, for `boe monitor` and `boe import --suggestions`."""

    def __init__(self, path: Path) -> None:
        try:
            self._file = open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600))  # noqa: SIM115
        except OSError as error:
            raise BoeError(f"{path}: {error.strerror}") from None
        if _has_truncated_line(path):  # It would otherwise corrupt the first new line too.
            self._file.write(b"\n")
        self._lock = threading.Lock()

    def write_predictions(self, utterances: Sequence[Utterance], predictions: Sequence[TaggedUtterance]) -> None:
        time = datetime.now().astimezone().isoformat(timespec="seconds")
        lines = [_format_line(*pair, time) for pair in zip(utterances, predictions, strict=True)]
        with self._lock:
            # One write for the batch, so that servers that share the file do not split each other's lines.
            self._file.write("".join(lines).encode())
            self._file.flush()


def _format_line(utterance: Utterance, tagged: TaggedUtterance, time: str) -> str:
    spans = tuple(
        Span(span.start, span.end, span.label, confidence=span.confidence, role=span.role) for span in tagged.spans
    )
    record = to_record(Utterance(utterance.text, spans, utterance.requested, tagged.intent))
    if tagged.intents:
        record["intent_confidence"] = round(tagged.intents[0][1], 4)
    return to_json(record | {"time": time}) + "\n"


def _has_truncated_line(path: Path) -> bool:
    if not path.is_file():  # Reading a pipe would consume it.
        return False
    try:
        with path.open("rb") as file:
            file.seek(-1, os.SEEK_END)
            return file.read() != b"\n"
    except OSError:  # The file is empty, or write-only.
        return False
