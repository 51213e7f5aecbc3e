"""Training on rows that were annotated for only some of the domain's slots."""

from dataclasses import replace

import pytest

from boe_app import Slot
from boe_app.runtime.featurizer import Featurizer
from boe_app.runtime.model import Model
from boe_app.runtime.tagger import Tagger
from boe_app.schema.model_specs import QUICK_MODELS
from boe_app.training.trainer import train_model
from tests.support import format_markup, parse_markup


def make_rows(template, values, known_slots=None):
    return [
        parse_markup(template.format(value), known_slots=known_slots and frozenset(known_slots)) for value in values
    ]


def tag_rows(tagger, rows):
    predictions = tagger.tag(rows)
    return [format_markup(replace(row, spans=item.spans)) for row, item in zip(rows, predictions, strict=True)]


def test_candidate_mask_includes_uncovered_slots_only_on_marked_words():
    rows = make_rows("to [{}](city)", ["Oslo"], {"city"}) + make_rows("{}", ["hello"])
    features = Featurizer(None).featurize(rows, [Slot("city"), Slot("pet")])
    assert features.get_candidate_mask(["city", "pet"]).int().tolist() == [[1, 1, 1, 0, 0], [1] * 5, [1] * 5]


def test_likelihood_penalizes_uncovered_slot_only_on_marked_words(universal):
    city = Slot("city", "city")
    rows = [parse_markup(markup, known_slots=frozenset({"city"})) for markup in ("to [Oslo](city)", "to Oslo")]
    before, after = (
        Tagger(Model(Featurizer(universal)), slots).compute_negative_log_likelihood(rows)
        for slots in ([city], [city, Slot("team", words=("Oslo",))])
    )
    assert after[0] > before[0] + 0.1
    assert after[1] == pytest.approx(before[1])


@pytest.mark.parametrize("model_name", QUICK_MODELS)
def test_new_slot_with_similar_values_does_not_replace_old_slot(workspace, model_name):
    old_template = "charge it to account [{}](account)"
    new_template = "where is order [{}](order)"
    workspace.import_utterances("shop", make_rows(old_template, range(4100, 4900, 20)))
    workspace.import_utterances("shop", make_rows(new_template, range(4105, 4900, 50)))
    domain = workspace.domain("shop")
    domain.models.train(model_name)
    rows = [*make_rows(old_template, range(4111, 4900, 80)), *make_rows(new_template, range(4117, 4900, 200))]
    assert list(map(format_markup, domain.tag([row.text for row in rows]))) == list(map(format_markup, rows))


@pytest.mark.parametrize("network_type", ["crf", "lstm"])
def test_slots_are_learned_when_no_row_covers_all(universal, network_type):
    slots = [Slot("bed"), Slot("ward"), Slot("never_covered")]
    pairs = [(number, chr(ord("a") + number % 7)) for number in range(30)]
    rows = [parse_markup(f"bed [{bed}](bed) of ward {ward}", known_slots=frozenset({"bed"})) for bed, ward in pairs]
    rows += [parse_markup(f"bed {bed} of ward [{ward}](ward)", known_slots=frozenset({"ward"})) for bed, ward in pairs]
    model = train_model(Featurizer(universal), slots, rows, network_type=network_type)
    expected = "bed [77](bed) of ward [k](ward)"
    assert tag_rows(Tagger(model, slots), [parse_markup(expected)]) == [expected]
