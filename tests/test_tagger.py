"""The shipped universal tagger, and models trained on it."""

from dataclasses import replace

import pytest
import torch

from boe_app import Slot, Utterance
from boe_app.annotation.active_learning import rank_utterances
from boe_app.formats.files import read_file
from boe_app.metrics.scores import score_slots, sum_scores
from boe_app.nn import serialization
from boe_app.nn.lstm_boe import LstmBoe
from boe_app.resources import ASSETS_DIRECTORY
from boe_app.runtime.encoding_cache import ENCODING_CACHE
from boe_app.runtime.featurizer import Featurizer
from boe_app.runtime.model import Model
from boe_app.runtime.tagger import Tagger
from boe_app.text.spans import Prediction
from boe_app.training.optimizer import Optimizer
from boe_app.training.trainer import train_model
from boe_app.training.whitening import Whitening
from tests.support import format_markup, parse_markup

TRAIN = [row for row in read_file(ASSETS_DIRECTORY / "sample" / "train.jsonl").rows if row.spans is not None]
TEST = read_file(ASSETS_DIRECTORY / "sample" / "test.jsonl").rows


def make_slots(*names, unlinked=()):
    return [*(Slot(name, name) for name in names), *map(Slot, unlinked)]


CLINIC_SLOTS = make_slots(
    "date", "time", "duration", "doctor_name", "person_name", unlinked=["symptom", "medicine", "treatment"]
)


@pytest.fixture(scope="module")
def featurizer(universal):
    return Featurizer(universal)


@pytest.fixture(scope="module")
def clinic_model(featurizer):
    return train_model(featurizer, CLINIC_SLOTS, TRAIN)


def train_tagger(featurizer, slots, rows, **options):
    return Tagger(train_model(featurizer, slots, rows, **options), slots)


def tag_text(tagger, text, requested=()):
    utterance = Utterance(text, requested=requested)
    return format_markup(replace(utterance, spans=tagger.tag([utterance])[0].spans))


def filter_spans(rows, slots):
    names = {slot.name for slot in slots}
    return [replace(row, spans=tuple(span for span in row.spans if span.label in names)) for row in rows]


def score_tagger(tagger, rows):
    return score_slots(rows, [prediction.spans for prediction in tagger.tag(rows)])


def compute_f1(tagger, rows):
    return sum_scores(score_tagger(tagger, rows)).f1


@pytest.mark.parametrize(
    ("slots", "expected"),
    [
        (["date", "time", "party_size"], "A table for [four](party_size) at [7pm](time) [tomorrow](date)"),
        (["time"], "A table for four at [7pm](time) tomorrow"),
        (["origin", "destination"], "Fly from [Oslo](origin) to [Lisbon](destination)"),
        (["city"], "Fly from [Oslo](city) to [Lisbon](city)"),
        (["location"], "Fly from [Oslo](location) to [Lisbon](location)"),
        (["amount_of_money", "person_name"], "Send [£40](amount_of_money) to [Maria](person_name)"),
        (["date", "time"], "Thanks, that is all"),
    ],
)
def test_virtual_domain_tags_any_slot_subset(featurizer, slots, expected):
    assert tag_text(Tagger(Model(featurizer), make_slots(*slots)), parse_markup(expected).text) == expected


def test_requested_slot_disambiguates_short_answer(featurizer):
    tagger = Tagger(Model(featurizer), [Slot("hour", "time"), Slot("people", "party_size")])
    assert [tag_text(tagger, "8", (slot,)) for slot in ("hour", "people")] == ["[8](hour)", "[8](people)"]


def test_new_slot_with_a_trained_slots_former_name_is_distinct(featurizer):
    rows = [parse_markup(f"[{n}]({slot})", requested=(slot,)) for n in range(1, 25) for slot in ("floor", "ward")]
    model = train_model(featurizer, [Slot("floor", ids=(1,)), Slot("ward", ids=(2,))], rows)
    renamed = [Slot("level", ids=(1,)), Slot("ward", ids=(2,))]

    def tag_answer(slots, requested):
        (prediction,) = Tagger(model, slots).tag([Utterance("8", requested=(requested,))])
        return prediction

    reused = [*renamed, Slot("floor", ids=(3,))]
    assert tag_answer(reused, "level").spans[0].label == "level"
    # The new slot starts from its own text, as one with an unused spelling of that name does.
    (span,), (expected,) = (tag_answer([*renamed, Slot(name, ids=(3,))], name).spans for name in ("floor", "Floor"))
    assert (span.label, span.confidence) == ("floor", expected.confidence)


def test_text_longer_than_window_is_fully_tagged(featurizer):
    text = "I would like to come on Friday please . " * 100
    spans = Tagger(Model(featurizer), make_slots("date")).tag([Utterance(text)])[0].spans
    assert [text[span.start : span.end] for span in spans] == ["Friday"] * 100


def test_degenerate_texts_and_empty_schema(featurizer, clinic_model):
    rows = [Utterance(text) for text in ("", " \n", "\x07", "x" * 10_000, "🍕" * 200, "today")]
    for model in (Model(featurizer), clinic_model):
        assert [len(prediction.spans) for prediction in Tagger(model, make_slots("date")).tag(rows)] == [
            0,
            0,
            0,
            0,
            0,
            1,
        ]
        assert [prediction.spans for prediction in Tagger(model, make_slots(unlinked=["colour"])).tag(rows)] == [()] * 6
        assert Tagger(model, []).tag(rows[:2]) == [Prediction()] * 2


def test_training_learns_unlinked_slots(featurizer, clinic_model):
    by_slot = score_tagger(Tagger(clinic_model, CLINIC_SLOTS), TEST)
    assert min(by_slot[name].f1 for name in ("symptom", "medicine", "treatment")) > 60
    assert sum_scores(by_slot).f1 > compute_f1(Tagger(Model(featurizer), CLINIC_SLOTS), TEST) + 5


def test_crf_boe_outperforms_crf(featurizer):
    assert (
        compute_f1(train_tagger(featurizer, CLINIC_SLOTS, TRAIN, network_type="crf"), TEST)
        > compute_f1(train_tagger(Featurizer(None), CLINIC_SLOTS, TRAIN, network_type="crf"), TEST) + 10
    )


@pytest.mark.parametrize("network_type", ["lstm", "crf"])
def test_serialization_preserves_spans_and_intents(featurizer, network_type):
    rows = [replace(row, intent="ill" if "symptom" in format_markup(row) else "other") for row in TRAIN[:48]]
    model = train_model(featurizer, CLINIC_SLOTS, rows, network_type=network_type)
    loaded = serialization.deserialize_model(serialization.serialize_model(model), lambda *_: featurizer.universal)
    before, after = (Tagger(version, CLINIC_SLOTS).tag(TEST) for version in (model, loaded))
    assert repr(before) == repr(after)  # With the confidences.
    assert (
        sum(
            (prediction.intent == "ill") == ("symptom" in format_markup(row))
            for row, prediction in zip(TEST, after, strict=True)
        )
        > 68
    )


def test_training_is_independent_of_cache_contents(featurizer):
    def train_weights(seed):
        network = train_model(featurizer, CLINIC_SLOTS, TRAIN[:20], seed=seed).network
        return torch.nn.utils.parameters_to_vector(network.parameters())

    ENCODING_CACHE.clear()
    featurizer.featurize(TRAIN[10:], CLINIC_SLOTS)
    first = train_weights(1)
    ENCODING_CACHE.clear()
    # In float32, the last bit of an expert's state can depend on the size of its batch.
    assert (first - train_weights(1)).abs().mean() < 1e-5
    assert (first - train_weights(2)).abs().mean() > 1e-2


def test_lstm_moves_inputs_to_its_device(featurizer, clinic_model):
    features = featurizer.featurize([replace(row, requested=("date",)) for row in TRAIN[:4]], CLINIC_SLOTS)
    (batch,) = features.iter_batches()
    # Like CUDA, the meta device refuses to mix its tensors with the CPU's.
    network = LstmBoe(clinic_model.network.config.lstm).to("meta")
    assert network.compute_residual(batch, batch.get_prior().emissions)[1].device == torch.device("meta")


@pytest.mark.parametrize("start", [0, 10, 20])
def test_ten_rows_do_not_lower_f1(featurizer, start):
    slots = CLINIC_SLOTS[:5]
    test, tagger = (
        filter_spans(TEST, slots),
        train_tagger(featurizer, slots, filter_spans(TRAIN[start : start + 10], slots)),
    )
    assert compute_f1(tagger, test) >= compute_f1(Tagger(Model(featurizer), slots), test) - 1


@pytest.mark.parametrize("network_type", ["lstm", "crf"])
@pytest.mark.parametrize("rows", [["no thanks", "hello"], ["I have a [rash](symptom)", "a bad [cough](symptom)"]])
def test_slot_without_spans_keeps_its_prior(featurizer, rows, network_type):
    tagger = train_tagger(
        featurizer,
        make_slots("date", "time", unlinked=["symptom"]),
        [parse_markup(row) for row in rows],
        network_type=network_type,
    )
    assert tag_text(tagger, "Friday at 7pm") == "[Friday](date) at [7pm](time)"


@pytest.mark.parametrize("network_type", ["lstm", "crf"])
def test_uncovered_rows_are_not_negative_examples(featurizer, network_type):
    slots = make_slots("date", "time")
    earlier = [replace(row, known_slots=frozenset({"time"})) for row in filter_spans(TRAIN[:100], slots[1:])]
    later, test = filter_spans(TRAIN[100:], slots), filter_spans(TEST, slots)
    assumed_complete = [replace(row, known_slots=None) for row in earlier]
    partial_score, complete_score = (
        score_tagger(train_tagger(featurizer, slots, [*rows, *later], network_type=network_type), test)["date"]
        for rows in (earlier, assumed_complete)
    )
    assert partial_score.recall > max(complete_score.recall + 20, 70)


def test_training_learns_requested_slot_feature(featurizer):
    rows = [
        parse_markup(f"[{number}]({slot})", requested=(f"ask {slot}",))
        for number in range(1, 7)
        for slot in ("floor", "ward")
    ]
    tagger = train_tagger(featurizer, make_slots(unlinked=["floor", "ward"]), rows)
    assert [tag_text(tagger, "8", (f"ask {slot}",)) for slot in ("floor", "ward")] == ["[8](floor)", "[8](ward)"]


def test_rank_utterances_prefers_uncertain_and_diverse():
    pool = {"a sure thing": 0.9, "book the odd room": 0.1, "Book the  odd room": 0.2, "cancel it all": 0.5}
    assert rank_utterances(
        [*map(Utterance, pool)], [Prediction(confidence=confidence) for confidence in pool.values()], 4
    ) == [
        1,
        3,
        0,
    ]


def test_folded_whitening_preserves_layer_output():
    generator = torch.Generator().manual_seed(0)
    embeddings = (torch.randn(5000, 8, generator=generator) * torch.logspace(0, 1.5, 8) + 3).half()
    whitening, layer = Whitening(embeddings), torch.nn.Linear(8, 3)
    deviations = whitening(embeddings).float().std(dim=0)
    assert deviations.max() < 2.5 * deviations.min()
    before = layer(whitening(embeddings).float())
    whitening.fold_into(layer)
    assert torch.allclose(layer(embeddings.float()), before, atol=0.01)


@pytest.mark.parametrize("shape", [(8, 9), (18, 4)])
def test_muon_matches_torch(shape):
    torch.manual_seed(0)
    actual = torch.zeros(shape, requires_grad=True)
    blocks = [block.clone().requires_grad_() for block in torch.zeros(shape).chunk(2)]
    optimizer = Optimizer([{"params": [actual], "lr": 1.0, "muon_blocks": 2}], warm_up=0.5, clip=1e9)
    reference = torch.optim.Muon(blocks, 1.0, weight_decay=0, momentum=0.9, ns_steps=3, adjust_lr_fn="match_rms_adamw")
    for gradient in (torch.zeros(shape), *torch.randn(3, *shape)):
        optimizer.step((actual * gradient).sum(), 0.5)
        for block, block_gradient in zip(blocks, gradient.chunk(2), strict=True):
            block.grad = block_gradient
        reference.step()
    # torch's bfloat16 iteration limits the precision. The entries have a magnitude of about 0.5.
    torch.testing.assert_close(actual, torch.cat(blocks), atol=0.05, rtol=0)


def test_large_dataset_model_trains_and_round_trips(universal):
    rows = [parse_markup(f"bed [{number}](bed) of ward [{number % 7}](ward)") for number in range(500)]
    slots, new = [Slot("bed"), Slot("ward")], parse_markup("bed [777](bed) of ward [9](ward)")
    model = train_model(Featurizer(universal), slots, rows)
    (prediction,) = Tagger(model, slots).tag([new])
    assert prediction.spans == new.spans
    assert Tagger(
        serialization.deserialize_model(serialization.serialize_model(model), lambda *_: universal), slots
    ).tag([new]) == [prediction]
