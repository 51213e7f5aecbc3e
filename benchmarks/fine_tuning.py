"""F1 and time of `boe train --fine-tune`, with and without unlabelled rows: `python -m benchmarks.fine_tuning`."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from benchmarks import described_slots, domains
from benchmarks.caching import cache_result
from benchmarks.corpora import (
    SEEDS,
    TARGET_CORPORA,
    TRAIN_SIZES,
    initialize_benchmark,
    load_split,
    load_test_rows,
    load_train_rows,
)
from benchmarks.metrics import compute_calibration_error, compute_micro_f1, get_outcomes
from benchmarks.tables import print_table
from benchmarks.timing import Timing, measure_time
from boe_app import Utterance
from boe_app.runtime.encoding_cache import ENCODING_CACHE
from boe_app.text.identity import hash_text

POOL_SIZE = 2000
_EXAMPLE_COUNT = 3


@dataclass(frozen=True)
class Result:
    f1: float
    calibration_error: float
    timing: Timing
    rows_per_second: float
    """Of tagging the test rows in bulk."""


def load_pool(corpus: str, size: int, pool_size: int) -> list[Utterance]:
    """Return the training rows after the first `size`, without their labels and without any text of the test file."""
    test_hashes = {hash_text(row.text) for row in load_split(corpus, "test")}
    rows = load_train_rows(corpus)[size : size + pool_size]
    return [Utterance(row.text) for row in rows if row.text.strip() and hash_text(row.text) not in test_hashes]


@cache_result
def evaluate_fine_tuning(corpus: str, size: int, pool_size: int, seed: int) -> Result:
    """With a `size` of 0, each slot has a name and three examples."""
    domains.warm_up_training()
    if size:
        domain = domains.create_domain(load_train_rows(corpus, size))
    else:
        domain = described_slots.load_domain(corpus, _EXAMPLE_COUNT)
    if pool_size:
        domains.get_workspace().import_utterances(domain.name, load_pool(corpus, size, pool_size))
    ENCODING_CACHE.clear()
    timing = domains.train_domain(domain, seed, "--fine-tune")
    test_rows = load_test_rows(corpus)
    domains.predict_spans(domain, test_rows[:1])  # Loads the model.
    with measure_time() as tagging:
        predictions = domains.predict_spans(domain, test_rows)
    return Result(
        compute_micro_f1(test_rows, predictions),
        compute_calibration_error(get_outcomes(test_rows, predictions)),
        timing,
        len(test_rows) / tagging.cpu_seconds,
    )


def build_row(size: int, pool_size: int, seeds: Sequence[int]) -> list[object]:
    by_corpus = [[evaluate_fine_tuning(corpus, size, pool_size, seed) for seed in seeds] for corpus in TARGET_CORPORA]
    results = [result for corpus_results in by_corpus for result in corpus_results]
    return [
        size,
        *(fmean(result.f1 for result in corpus_results) for corpus_results in by_corpus),
        fmean(result.f1 for result in results),
        fmean(result.calibration_error for result in results),
        fmean(result.timing.cpu_seconds for result in results),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=SEEDS)
    seeds = parser.parse_args().seeds
    initialize_benchmark()
    columns = ["Labels", *TARGET_CORPORA, "Mean", "Calibration error", "CPU seconds"]
    print_table("F1 with unlabelled rows", columns, (build_row(size, POOL_SIZE, seeds) for size in (0, *TRAIN_SIZES)))
    print_table("F1 with an empty pool", columns, (build_row(size, 0, seeds) for size in TRAIN_SIZES))
    speeds = [evaluate_fine_tuning(corpus, 256, POOL_SIZE, seeds[0]).rows_per_second for corpus in TARGET_CORPORA]
    print_table("Utterances tagged a second, at 256 labels", TARGET_CORPORA, [list(map(round, speeds))])


if __name__ == "__main__":
    main()
