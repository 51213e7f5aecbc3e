"""Fine-tuning and self-training with the shipped tagger, on a shortened schedule."""

import random
from dataclasses import replace
from itertools import product

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from boe_app import Slot, Utterance
from boe_app.nn.serialization import deserialize_model, serialize_model
from boe_app.runtime.encoding_cache import ENCODING_CACHE
from boe_app.runtime.featurizer import Featurizer
from boe_app.runtime.model import Model
from boe_app.runtime.tagger import Tagger
from boe_app.synthesis.augmentation import crop_utterance, swap_values
from boe_app.text.tokenization import split_words
from boe_app.training import fine_tuning
from boe_app.training.batches import sample_batches
from boe_app.training.trainer import train_model
from tests.support import format_markup, parse_markup
from tests.test_tagger import tag_text

SLOTS = [
    Slot("date", "date"),
    Slot("plant", examples=("rose",), words=("zorblat", "quuxweed")),
    Slot("pots"),
    Slot("bed"),
    Slot("email", "email"),  # It occurs in no row.
]
SHORT_SCHEDULE = {
    "_TEACHER_STEPS_AT_64_ROWS": 6,
    "_MIN_STUDENT_POOL_SIZE": 60,
    "_STUDENT_BATCH_SIZE": 16,
    "_STUDENT_EPOCHS": 8,
}
TEMPLATES = [
    ("water the [{plant}](plant) [{date}](date)", (), "water"),
    ("order a [{plant}](plant)", (), "order"),
    ("[{number}](pots)", ("pots",), "order"),
    ("[{number}](bed)", ("bed",), "water"),
    ("thanks, that is all for me", (), "stop"),
]


def make_rows(plants, dates, numbers):
    return [
        parse_markup(template.format(plant=plant, date=date, number=number), requested=requested, intent=intent)
        for (plant, date), number in zip(product(plants, dates), numbers, strict=False)
        for template, requested, intent in TEMPLATES
    ]


def make_pool():
    rows = make_rows(["lily", "daisy", "cactus", "orchid"], ["today", "tomorrow", "friday"], range(10, 22))
    return [Utterance(row.text, requested=row.requested) for row in rows]


@pytest.fixture(scope="module")
def student(universal):
    rows = make_rows(["rose", "tulip", "fern"], ["today", "monday"], range(2, 8))
    # These rows' dates are unmarked, because they were labelled before that slot existed.
    rows += [parse_markup("water the [ivy](plant) tomorrow", known_slots=frozenset({"plant"}))] * 10
    quick_model = train_model(Featurizer(universal), SLOTS, rows)
    with pytest.MonkeyPatch.context() as patch:
        for name, value in SHORT_SCHEDULE.items():
            patch.setattr(fine_tuning, name, value)
        return fine_tuning.fine_tune_model(quick_model, SLOTS, rows, make_pool())


@pytest.mark.parametrize(
    ("expected", "requested"),
    [
        ("water the [lily](plant) [tomorrow](date)", ()),
        ("thanks, that is all for the [quuxweed](plant)", ()),
        ("[9](pots)", ("pots",)),
        ("[9](bed)", ("bed",)),
        ("write to [ana@example.org](email)", ()),
        ("thanks, that is all", ()),
    ],
)
def test_student_tags_each_kind_of_slot(student, expected, requested):
    assert tag_text(Tagger(student, SLOTS), parse_markup(expected).text, requested) == expected


def test_student_follows_later_slot_changes(student):
    slots = [replace(SLOTS[1], words=("order",)), Slot("city", "city")]
    assert tag_text(Tagger(student, slots), "water the fern today in Lisbon") == (
        "water the [fern](plant) today in [Lisbon](city)"
    )


def test_student_is_small_and_saved_exactly(student, universal):
    data = serialize_model(student)
    restored = deserialize_model(data, lambda *_: universal)
    rows = [Utterance("water the rose today " * 30), Utterance(" "), *make_pool()]
    predictions = Tagger(student, SLOTS).tag(rows)
    assert Tagger(restored, SLOTS).tag(rows) == predictions
    assert predictions[2].intent == "water"
    assert serialize_model(restored) == data
    assert len(data) < 13e6


def test_student_alone_does_not_run_universal_encoder(student, universal):
    ENCODING_CACHE.clear()
    tagger = Tagger(replace(student, intents=None), student.network.slots)
    assert tag_text(tagger, "order a daisy") == "order a [daisy](plant)"
    namespace = (universal.manifest.version, True, universal.families)
    assert ENCODING_CACHE.get_many(namespace, [("order", "a", "daisy")]) == {}
    Tagger(student, SLOTS).tag([Utterance("order a daisy")])
    assert ENCODING_CACHE.get_many(namespace, [("order", "a", "daisy")])


def test_described_slots_are_fine_tuned_without_labels(universal, monkeypatch):
    monkeypatch.setattr(fine_tuning, "_MAX_STEPS", 3)
    model = fine_tuning.fine_tune_model(Model(Featurizer(universal)), SLOTS[:2], [], make_pool())
    assert model.featurizer.domain_encoder
    assert tag_text(Tagger(model, SLOTS[:2]), "water the tulip today") == "water the [tulip](plant) [today](date)"


@given(st.lists(st.sampled_from([1, 9, 40, 2000, 5000]), min_size=1, max_size=60), st.integers(0, 99))
def test_batches_cover_each_row_and_bound_padding(lengths, seed):
    batches = [rows for rows, _ in sample_batches(torch.tensor(lengths), 16, 2, 0.3, random.Random(seed))]
    assert sorted(row for rows in batches for row in rows) == sorted([*range(len(lengths))] * 2)
    assert all(len(rows) == 1 or len(rows) * max(lengths[row] for row in rows) <= 4096 for rows in batches)


MARKUP = st.lists(st.sampled_from(["go", "[new york](a)", "[7](b)pm", "[北京](a)的", ","]), min_size=1, max_size=30)


@given(MARKUP, st.integers(0, 99))
def test_swapping_changes_only_detached_values(parts, seed):
    markup = " ".join(parts)
    swapped = swap_values(parse_markup(markup), {"a": ["Oslo"], "b": ["six"]}, 1, random.Random(seed))
    assert format_markup(swapped) == markup.replace("new york", "Oslo").replace("北京", "Oslo")


@given(MARKUP, st.integers(1, 12), st.integers(0, 99))
def test_cropping_bounds_length_and_keeps_labels(parts, max_words, seed):
    row = parse_markup(" ".join(parts))
    cropped = crop_utterance(row, max_words, random.Random(seed))
    words = split_words(cropped.text)
    assert cropped.text in row.text
    assert len(words) == min(max_words, len(split_words(row.text)))
    for word in words:
        labels = [span.label for span in cropped.spans if span.start <= word.start and word.end <= span.end]
        assert labels == {"new": ["a"], "york": ["a"], "北": ["a"], "京": ["a"], "7": ["b"]}.get(word.text, [])
