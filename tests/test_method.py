"""Scores are cached under `METHOD`, so a change that alters a model's probabilities must increment it."""

import math
import sys
import zipfile
from dataclasses import replace

import pytest
import torch

from boe_app import Slot
from boe_app.nn.universal import UniversalModel
from boe_app.runtime.encoding_cache import ENCODING_CACHE
from boe_app.runtime.featurizer import Featurizer, PublishedExpert
from boe_app.runtime.model import Model
from boe_app.runtime.tagger import Tagger
from boe_app.schema.model_specs import MODEL_SPECS, QUICK_MODELS
from boe_app.training.method import METHOD
from boe_app.training.trainer import train_model
from tests.support import ROOT, parse_markup

# Do not change the values under a key. Increment METHOD and the key, and take the values that the failures print.
EXPECTED_LOSSES = {
    6: {
        "lstm-boe 24": [3.562, 6.134, 0.849, 0.156],
        "lstm 24": [3.326, 6.489, 0.63, 0.163],
        "crf-boe 24": [3.591, 6.262, 3.981, 0.156],
        "crf 24": [3.562, 6.129, 3.981, 0.112],
        "lstm-boe 500": [0.97, 11.229, 4.417, 0.134],
        "prior": [5.501],
        "published": [3.534, 5.917, 0.937, 0.178],
    },
}

SLOTS = [Slot("breed", "breed"), Slot("date", "date"), Slot("ward", patterns=(r"ward \d",)), Slot("room")]
PROBES = [
    parse_markup("my [collie](breed) is in [ward 9](ward) since [today](date)"),
    parse_markup("[poodle](room) is ill since [ward](date)"),
    parse_markup("[7](room)", requested=("room",)),
]


def make_rows(row_count):
    templates = [
        "my [{0}](breed) is ill since [{1}](date)",
        "[{0}](breed) in [ward {2}](ward)",
        "in [{2}](room)",
        "{2}",
    ]
    rows = []
    for index in range(row_count):
        values = (("beagle", "poodle", "collie")[index % 3], ("monday", "friday")[index // 4 % 2], index % 7)
        row = parse_markup(templates[index % 4].format(*values), intent=("report", "locate")[index % 4 > 0])
        if index % 4 == 1:
            row = replace(row, known_slots=frozenset({"breed", "ward"}))
        rows.append(replace(row, requested=("room",)) if index % 8 == 2 else row)
    return rows


@pytest.fixture(autouse=True)
def float32_cpu(monkeypatch):
    """Make the results independent of the hardware's bfloat16 and CUDA support."""
    for name, module in list(sys.modules.items()):
        for attribute, value in {"PRECISION": torch.float32, "DEVICE": torch.device("cpu")}.items():
            if name.startswith("boe_app.") and attribute in vars(module):
                monkeypatch.setattr(module, attribute, value)
    ENCODING_CACHE.clear()
    yield
    ENCODING_CACHE.clear()


def build_featurizer(model_name):
    spec = MODEL_SPECS[model_name]
    if not spec.uses_encoder:
        return Featurizer(None)
    root = zipfile.Path(ROOT / "tests" / "format_1" / "vets.boe")
    return Featurizer(UniversalModel(root / "universal/", is_tuned=spec.uses_experts, base_directory=root / "encoder/"))


def check_losses(case, model, slots=SLOTS):
    tagger = Tagger(model, slots)
    losses = tagger.compute_negative_log_likelihood(PROBES if model.network else PROBES[:1])
    if model.intents:
        losses.append(-math.log(dict(tagger.tag(PROBES)[0].intents)["report"]))
    entry = f'"{case}": {[round(loss, 3) for loss in losses]},'
    message = f"the losses differ from those of METHOD {METHOD}; increment it, and record {entry}"
    assert losses == pytest.approx(EXPECTED_LOSSES.get(METHOD, {}).get(case, []), rel=0.003, abs=0.003), message


@pytest.mark.parametrize(("model_name", "row_count"), [*((name, 24) for name in QUICK_MODELS), ("lstm-boe", 500)])
def test_trained_losses_match_method(model_name, row_count):
    network_type = MODEL_SPECS[model_name].network_type
    model = train_model(build_featurizer(model_name), SLOTS, make_rows(row_count), network_type=network_type)
    check_losses(f"{model_name} {row_count}", model)


def test_prior_losses_match_method():
    check_losses("prior", Model(build_featurizer("lstm-boe")))


def test_published_expert_losses_match_method():
    featurizer = build_featurizer("lstm-boe")
    expert = PublishedExpert("vets", train_model(featurizer, SLOTS, make_rows(24)).network, {"vets.room": "room"})
    slots = [*SLOTS[:3], Slot("room", "vets.room")]
    check_losses(
        "published", train_model(replace(featurizer, published_experts=(expert,)), slots, make_rows(12)), slots
    )
