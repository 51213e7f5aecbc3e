"""Jha et al.'s comparison of models with and without experts: `python -m benchmarks.bag_of_experts`."""

import re
from dataclasses import replace
from functools import cache
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from scipy.stats import ttest_rel

from benchmarks.caching import cache_result
from benchmarks.corpora import (
    TARGET_CORPORA,
    initialize_benchmark,
    load_split,
    load_test_rows,
    load_train_rows,
    sample_by_intent,
)
from benchmarks.metrics import compute_micro_f1
from benchmarks.tables import print_table
from benchmarks.tagging import get_slot_names
from boe_app.nn.experts import FAMILIES
from boe_app.nn.universal import UniversalModel
from boe_app.resources import ENGLISH_UNIVERSAL
from boe_app.runtime.featurizer import Featurizer
from boe_app.runtime.tagger import Tagger
from boe_app.schema.manifest import Manifest
from boe_app.training.trainer import train_model

CRF = "crf"
CRF_BOE = "crf-boe"
LSTM = "lstm"
TUNED_ONLY = "tuned-only"
LSTM_BOE = "lstm-boe"
MODELS = (CRF, CRF_BOE, LSTM, TUNED_ONLY, LSTM_BOE)
PAPER_MODELS = (CRF, CRF_BOE, LSTM, LSTM_BOE)
COMPARISONS = ((LSTM_BOE, LSTM), (CRF_BOE, CRF), (TUNED_ONLY, LSTM), (LSTM_BOE, TUNED_ONLY))
"""Pairs of a model and its baseline."""
EXPERT_SLOT_PATTERNS = {
    "timex": r"(\w+_)?(date|time)\..*|(date|time)(_.*)?|hours|(day|month)_n.*|today_relative|period_of_day",
    "location": r"\w+loc\..*|(city|state|airport)_.*|location|restaurant_name|company_name|amenity",
    "name": r"(first|last|person)_name",
    "number": r"people|number|amount_of_money|fare_amount|flight_number|rating",
}
"""For each expert, the target corpora's slots that are equivalent to one of its slots."""


class GridRow(NamedTuple):
    sample_count: int
    models: tuple[str, ...]


GRID = {
    256: GridRow(3, MODELS),
    500: GridRow(3, PAPER_MODELS),
    1000: GridRow(3, PAPER_MODELS),
    2000: GridRow(3, PAPER_MODELS),
    4000: GridRow(1, (LSTM, LSTM_BOE)),
}
"""By training size."""


@cache
def _load_universal(is_tuned: bool) -> UniversalModel:
    return UniversalModel(ENGLISH_UNIVERSAL, is_tuned=is_tuned)


def build_featurizer(model: str) -> Featurizer:
    if model == CRF:
        return Featurizer(None)
    return Featurizer(_load_universal(model != LSTM), frozenset(FAMILIES if model == TUNED_ONLY else ()))


@cache_result
def measure_f1(corpus: str, model: str, size: int, seed: int) -> float:
    sample = sample_by_intent(load_split(corpus, "train", with_intents=True), size, seed)
    train_rows = [replace(row, intent=None) for row in sample]
    slots = Manifest.read(ENGLISH_UNIVERSAL).resolve_slots(get_slot_names(train_rows))
    trained_model = train_model(
        build_featurizer(model),
        slots,
        train_rows,
        network_type="crf" if model in (CRF, CRF_BOE) else "ensemble",
        seed=seed,
    )
    test_rows = load_test_rows(corpus)
    return compute_micro_f1(test_rows, [prediction.spans for prediction in Tagger(trained_model, slots).tag(test_rows)])


def select_corpora(size: int) -> list[str]:
    """Return the corpora with at least `size` training rows."""
    return [corpus for corpus in TARGET_CORPORA if len(load_train_rows(corpus)) >= size]


def measure_samples(corpus: str, model: str, size: int) -> list[float]:
    return [measure_f1(corpus, model, size, seed) for seed in range(GRID[size].sample_count)]


def format_gain(model: str, baseline: str, size: int) -> str | None:
    """Return the mean gain in F1, with the p-values of paired t-tests over runs and over corpus means."""
    if not {model, baseline} <= set(GRID[size].models):
        return None
    model_scores = [measure_samples(corpus, model, size) for corpus in select_corpora(size)]
    baseline_scores = [measure_samples(corpus, baseline, size) for corpus in select_corpora(size)]
    model_means = list(map(fmean, model_scores))
    baseline_means = list(map(fmean, baseline_scores))
    p_values = (
        ttest_rel(list(chain(*model_scores)), list(chain(*baseline_scores))).pvalue,
        ttest_rel(model_means, baseline_means).pvalue,
    )
    p_value_text = " / ".join("<0.001" if p_value < 0.001 else f"{p_value:.3f}" for p_value in p_values)
    return f"{fmean(model_means) - fmean(baseline_means):+.1f} ({p_value_text})"


def compute_coverage(corpus: str, slot_pattern: str) -> float:
    """Return the percentage of training rows with a slot that matches `slot_pattern`."""
    return 100 * fmean(
        any(re.fullmatch(slot_pattern, slot) for slot in get_slot_names([row])) for row in load_train_rows(corpus)
    )


def main() -> None:
    initialize_benchmark()
    # This order reuses the encoding cache: each sample contains the smaller ones, and the last models share an encoder.
    for corpus in TARGET_CORPORA:
        for model in (CRF, LSTM, TUNED_ONLY, LSTM_BOE, CRF_BOE):
            for size, (_, models) in GRID.items():
                if corpus in select_corpora(size) and model in models:
                    measure_samples(corpus, model, size)

    rows = []
    for size, (_, models) in GRID.items():
        scores = {
            corpus: {model: fmean(measure_samples(corpus, model, size)) for model in models}
            for corpus in select_corpora(size)
        }
        scores["**Mean**"] = {model: fmean(f1_by_model[model] for f1_by_model in scores.values()) for model in models}
        rows += [[size, corpus, *map(f1_by_model.get, MODELS)] for corpus, f1_by_model in scores.items()]
    print_table("F1", ["Labels", "Corpus", *(f"`{model}`" for model in MODELS)], rows)
    print_table(
        "Gain in F1 (p over runs / p over corpora)",
        ["Labels", *(f"`{model}` over `{baseline}`" for model, baseline in COMPARISONS)],
        ([size, *(format_gain(model, baseline, size) for model, baseline in COMPARISONS)] for size in GRID),
    )
    patterns = EXPERT_SLOT_PATTERNS | {"Any": "|".join(EXPERT_SLOT_PATTERNS.values())}
    print_table(
        "Training utterances with an expert's slot, in percent",
        ["Corpus", *patterns],
        ([corpus, *(compute_coverage(corpus, pattern) for pattern in patterns.values())] for corpus in TARGET_CORPORA),
    )


if __name__ == "__main__":
    main()
