"""Runs, retraining, audits and publishing, through the Python API."""

import pytest

from boe_app import Filter, Workspace
from boe_app.annotation.retraining import split_held_out
from boe_app.schema.model_specs import QUICK_MODELS
from boe_app.text.identity import compute_shuffle_key, hash_text
from tests.support import format_markup, make_answer, parse_markup

WARD_ROWS = [parse_markup(f"come tomorrow to [ward {index}](place)") for index in range(12)]


def test_run_becomes_current_and_excludes_test_rows_from_training(either_database, workspace):
    workspace.import_utterances(
        "d", [parse_markup(f"[come](verb) to [ward {index}](place)") for index in range(30)], test=True
    )
    workspace.import_utterances("d", [*WARD_ROWS, *(f"ward {index} please" for index in range(9))])
    domain = workspace.domain("d")
    run = domain.models.train()
    assert (run.labels, run.evaluation.utterances, run.evaluation.slots["verb"].predicted_count) == (12, 30, 0)
    assert len(domain.results.errors(run.id)) == 30
    assert (
        format_markup(next(Workspace().domain("d").tag(["come tomorrow to ward 77"])))
        == "come tomorrow to [ward 77](place)"
    )
    assert domain.desk.queue("ann", "tab", 1, Filter(split="train"))[0].suggestion.run_id == run.id
    assert domain.models.train("crf").is_current
    domain.models.make_current(run.id)
    assert [stored_run.is_current for stored_run in domain.models.runs()] == [False, True]


@pytest.mark.parametrize("model", QUICK_MODELS)
def test_only_boe_models_use_experts(workspace, model):
    domain = workspace.create_domain("d", ["place", "time"])
    workspace.import_utterances("d", WARD_ROWS)
    assert bool(domain.models.train(model).experts) == model.endswith("boe")
    labels = [span.label for span in next(Workspace().domain("d").tag(["come at 7pm to ward 3"])).spans]
    assert ("time" in labels, "place" in labels) == (model.endswith("boe"), True)


def test_retrained_model_with_lower_held_out_f1_is_rejected(workspace):
    workspace.import_utterances("d", WARD_ROWS)
    models = workspace.domain("d").models
    assert models.is_retraining_due()
    accepted_run = models.retrain()
    assert (accepted_run.labels, accepted_run.held_out.utterances) == (8, 4)
    assert accepted_run.is_current and not models.is_retraining_due()

    # Only the held-out rows keep their spans, so the new model learns to predict none and fails on them.
    workspace.import_utterances(
        "d", [parse_markup(f"come tomorrow to [ward {index}](place)") for index in range(20, 50)]
    )
    domain = workspace.domain("d")
    first_rows, _ = split_held_out(sorted(WARD_ROWS, key=compute_shuffle_key), ())
    seen_hashes = {hash_text(row.text) for row in first_rows}
    train_rows, held_out_rows = split_held_out(sorted(domain.utterances(), key=compute_shuffle_key), seen_hashes)
    domain.desk.annotate(make_answer(row.id, (), kind="review") for row in train_rows if row.id > len(WARD_ROWS))
    rejected_run = models.retrain()
    assert rejected_run.held_out.utterances == len(held_out_rows)
    assert rejected_run.held_out.f1 < rejected_run.held_out.f1_before
    assert models.current().id == accepted_run.id


def test_audit_ranks_wrong_labels_first_until_reviewed(workspace):
    rows = [
        parse_markup(f"come [{day}](date) to [ward {index}](place)")
        for index in range(16)
        for day in ("today", "tomorrow")
    ]
    mislabelled_rows = [
        parse_markup("come today to [ward 77](place)"),
        parse_markup("come [today](place) to [ward 78](place)"),
    ]
    workspace.import_utterances("d", rows + mislabelled_rows)
    domain = workspace.domain("d")
    domain.review.audit()
    first, second = domain.review.disputes()[:2]
    assert {first.utterance, second.utterance} == set(mislabelled_rows)
    domain.desk.annotate([make_answer(first.utterance.id, first.opinions[0].spans, kind="review")])
    assert domain.review.disputes()[0] == second


def test_published_domain_provides_slots_and_expert(workspace):
    clinic = workspace.add_sample()
    assert {slot.name for slot in clinic.experts.publish()} == {"symptom", "medicine", "treatment"}
    assert len(clinic.experts.switches()) == 5  # A domain does not use its own expert.
    shop = workspace.create_domain("shop", ["medicine", "amount_of_money", "date"])
    expected = "Is [ibuprofen](medicine) still [$4](amount_of_money) [today](date)?"
    assert format_markup(next(shop.tag([parse_markup(expected).text]))) == expected

    workspace.import_utterances("shop", [parse_markup("[$5](amount_of_money)"), parse_markup("hello")])
    shop.set_options(experts_off=["name"])
    assert shop.models.train().experts == ("timex", "location", "number", "reference", "domain Sample clinic")
    assert shop.models.train("crf-boe").is_current
    shop.models.make_current(shop.models.runs()[1].id)
    clinic.experts.withdraw()
    assert format_markup(next(Workspace().domain("shop").tag([parse_markup(expected).text]))) == expected
    assert workspace.catalogue().slots("medicine") == []


def test_universal_slots_are_tagged_in_german(workspace):
    domain = workspace.create_domain("d", ["date", "city"], "de-AT")
    assert format_markup(next(domain.tag(["Wie wird das Wetter am Freitag in Berlin?"]))).endswith(
        "Freitag](date) in [Berlin](city)?"
    )


def test_trained_model_follows_schema_changes(workspace):
    workspace.import_utterances(
        "d", [parse_markup(f"[bed {index}](a) in [ward {index}](b) of [wing {index}](c)") for index in range(12)]
    )
    domain = workspace.domain("d")
    domain.models.train()
    for name, new_name in (("a", "swap"), ("b", "a"), ("swap", "b")):
        domain.design.rename(name, new_name)
    domain.design.merge("c", into="a")
    domain.design.add_slots(["date"])
    expected = "[bed 77](b) in [ward 77](a) of [wing 77](a) [tomorrow](date)"
    assert format_markup(next(domain.tag([parse_markup(expected).text]))) == expected


def test_domain_with_intents_and_no_slots(workspace):
    workspace.import_utterances(
        "d", [parse_markup(f"{word} {index}", intent=word) for word in ("stop", "play") for index in range(4)]
    )
    workspace.domain("d").models.train()
    assert [row.intent for row in workspace.domain("d").tag(["play it", "stop it"])] == ["play", "stop"]
