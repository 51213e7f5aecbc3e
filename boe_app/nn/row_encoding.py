"""Running an encoder on rows of any length, so that a row's result does not depend on the other rows."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate

import numpy as np

from boe_app.nn.encoder import Encoder
from boe_app.progress import Progress
from boe_app.runtime.batching import batch_by_equal_length
from boe_app.runtime.protocols import FloatArray
from boe_app.runtime.threads import use_one_thread
from boe_app.runtime.windows import split_into_windows
from boe_app.text.tokenization import Words

_MAX_BATCH_TOKENS = 1024


def encode_rows(
    rows: Sequence[Words],
    encoder: Encoder,
    encode_batch: Callable[[Sequence[Words]], FloatArray],
    width: int,
    progress: Progress,
    *,
    by_sentence: bool = True,
) -> dict[Words, FloatArray]:
    """Return [T, `width`] for each distinct row. `encode_batch` gets windows with equal token counts in `encoder`."""
    encodings: dict[Words, FloatArray] = {row: np.empty((len(row), width), np.float16) for row in rows}
    windows = [(row, *window) for row in encodings for window in split_into_windows(row, by_sentence=by_sentence)]
    window_words = [row[input_range] for row, input_range, _ in windows]

    def encode_windows(indices: list[int]) -> int:
        outputs = encode_batch([window_words[index] for index in indices])
        for index, output in zip(indices, outputs, strict=True):
            row, input_range, output_range = windows[index]
            offset = input_range.start
            encodings[row][output_range] = output[output_range.start - offset : output_range.stop - offset]
        return len(indices)

    # Padding would make the rounding depend on the batch.
    batches = list(batch_by_equal_length([encoder.count_tokens(words) for words in window_words], _MAX_BATCH_TOKENS))
    with use_one_thread() as thread_count, ThreadPoolExecutor(thread_count) as pool:
        map_batches = pool.map if len(batches) > 1 and thread_count > 1 else map
        try:
            for encoded_count in accumulate(map_batches(encode_windows, batches)):
                progress("Reading the utterances", encoded_count / len(windows))
        finally:
            pool.shutdown(cancel_futures=True)
    return encodings
