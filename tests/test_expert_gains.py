"""Measuring what each expert adds to F1."""

import random
import re
from itertools import batched

import pytest

from boe_app import BoeError, Slot
from boe_app.annotation.label_errors import iter_folds
from boe_app.resources import ASSETS_DIRECTORY
from tests.support import import_markup, parse_markup

ROW_COUNT = 40
WORDS_PER_ROW = 6
EXPERT_NAME = "domain source"


def make_rows(words, slot_name, seed):
    """Mark the words at odd indices, which neither their spelling nor their context distinguishes."""
    parts = [f"[{word}]({slot_name})" if index % 2 else word for index, word in enumerate(words)]
    random.Random(seed).shuffle(parts)
    return [parse_markup(" and ".join(batch)) for batch in batched(parts, WORDS_PER_ROW, strict=True)]


def test_gain_equals_f1_difference_of_independent_runs(workspace, monkeypatch):
    monkeypatch.setattr("boe_app.workspace.experts._SUFFICIENT_SPAN_COUNT", 1)  # One fold, to save time.
    monkeypatch.setattr("boe_app.workspace.experts._MIN_SPAN_COUNT", 1)
    monkeypatch.setattr("boe_app.workspace.experts.get_expert_names", lambda *_: [EXPERT_NAME])
    sample_text = (ASSETS_DIRECTORY / "sample" / "train.jsonl").read_text()
    words = sorted(set(re.findall(r"\b[a-z]{4,}\b", sample_text)))[: ROW_COUNT * WORDS_PER_ROW]
    # Each word occurs once in `rows`, so only the published expert knows the labels of the held-out words.
    workspace.import_utterances("source", [row for seed in range(1, 5) for row in make_rows(words, "x", seed)])
    workspace.domain("source").experts.publish()
    rows = make_rows(words, "a", 0)
    domain, reference = (workspace.create_domain(name, [Slot("a")]) for name in ("d", "reference"))
    workspace.import_utterances("d", rows)

    gains = domain.experts.weigh()

    train_rows, held_out_rows = next(iter_folds(rows))
    workspace.import_utterances("reference", train_rows)
    workspace.import_utterances("reference", held_out_rows, test=True)
    f1_with_expert = reference.models.train().evaluation.f1
    reference.set_options(experts_off=[EXPERT_NAME])
    f1_without_expert = reference.models.train().evaluation.f1
    assert list(gains) == list(domain.experts.switches())
    assert gains[EXPERT_NAME] == pytest.approx(f1_with_expert - f1_without_expert)
    assert gains[EXPERT_NAME] > 5
    stored_gain = domain.experts.get_gains()[EXPERT_NAME]
    assert stored_gain.low < stored_gain.gain == gains[EXPERT_NAME] < stored_gain.high
    assert stored_gain.span_count == sum(len(row.spans) for row in held_out_rows)

    # The gains are withdrawn while any of their inputs differs.
    domain.set_options(experts_off=list(gains))
    assert domain.experts.get_gains() == {}
    domain.set_options(experts_off=[])
    domain.design.retire("a")
    assert domain.experts.get_gains() == {}
    domain.design.restore("a")
    assert domain.experts.get_gains()[EXPERT_NAME] == stored_gain
    import_markup(workspace, "[zebra](a)")
    assert domain.experts.get_gains() == {}


def test_unrelated_expert_changes_no_prediction(workspace):
    workspace.import_utterances("d", [parse_markup(f"room [{index}](room) please") for index in range(12)])
    domain = workspace.domain("d")
    domain.models.train()
    (expected,) = domain.tag(["room 40 for my collie"])
    workspace.import_utterances("source", [parse_markup(f"my [collie](breed) is {age}") for age in range(12)])
    workspace.domain("source").experts.publish()
    assert EXPERT_NAME in domain.models.train().experts
    (actual,) = domain.tag([expected.text])
    assert [span.confidence for span in actual.spans] == [span.confidence for span in expected.spans] != []


@pytest.mark.parametrize(
    ("row_count", "span_count", "message"), [(39, 39, "at least 40 training labels"), (40, 24, "the domain has 24")]
)
def test_weigh_rejects_too_little_data(workspace, row_count, span_count, message):
    import_markup(workspace, *(f"[{index}](room)" if index < span_count else f"{index}" for index in range(row_count)))
    with pytest.raises(BoeError, match=message):
        workspace.domain("d").experts.weigh()
