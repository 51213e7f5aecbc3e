"""The release gate: its pure functions, `boe_app.evaluate` and `boe evaluate`."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

import boe_app
from boe_app import BoeError, Span, Utterance, reporting
from boe_app.cli.main import app
from boe_app.evaluation.gate import GateOptions, ModelOutput, run_gate
from boe_app.formats.jsonl import to_line
from boe_app.metrics.scores import Score
from boe_app.text.spans import Prediction
from tests.support import parse_markup

TRAIN = [
    parse_markup(f"{verb} [{drug}](drug) please", intent=verb)
    for verb in ("refill", "cancel")
    for drug in ("aspirin", "codeine", "insulin")
]
MORE_TRAIN = [parse_markup(f"refill at [{town}](store) branch", intent="refill") for town in ("elm", "oak", "ash")]
TEST = [
    parse_markup("cancel [statin](drug) please", intent="cancel"),
    parse_markup("refill at [fir](store) branch", intent="refill"),
]


def make_output(rows, **fields):
    predictions = [Prediction(row.spans, intents=((row.intent, 1.0),) if row.intent else ()) for row in rows]
    return ModelOutput("m", predictions, **{"slot_names": ["x", "y"]} | fields)


def run_command(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def train_two_runs(workspace):
    """Run 1 has never seen a `store` span, and run 2 has."""
    workspace.import_utterances("d", TEST, test=True)
    for rows in (TRAIN, MORE_TRAIN):
        workspace.import_utterances("d", rows)
        workspace.domain("d").models.train("crf")
    return workspace.domain("d")


@pytest.fixture
def domain(workspace):
    return train_two_runs(workspace)


@pytest.fixture
def test_file(tmp_path):
    (tmp_path / "test.jsonl").write_text("".join(map(to_line, TEST)))
    return tmp_path / "test.jsonl"


LABELS = st.builds(
    lambda labels, intent: Utterance(
        "a b c",
        tuple(Span(2 * index, 2 * index + 1, label) for index, label in enumerate(labels) if label),
        intent=intent,
    ),
    st.lists(st.sampled_from([None, "x", "y"]), min_size=3, max_size=3),
    st.sampled_from(["p", "q"]),
)


@settings(max_examples=25)
@given(st.lists(st.tuples(LABELS, LABELS, LABELS), min_size=1, max_size=6))
def test_comparison_is_antisymmetric_and_matches_wrong_rows(triples):
    gold, new, old = zip(*triples, strict=True)
    forward = run_gate(gold, make_output(new), make_output(old), GateOptions(max_drop=0))
    backward = run_gate(gold, make_output(old), make_output(new), GateOptions(max_drop=0))
    comparison, scorecard = forward.comparison, forward.scorecard
    assert [row.gold for row in comparison.fixed] == [row.gold for row in backward.comparison.broken]
    wrong_change = len(scorecard.wrong_rows) - len(comparison.baseline.wrong_rows)
    assert wrong_change == len(comparison.broken) - len(comparison.fixed)
    assert forward.passed or backward.passed
    for metric, change in comparison.changes.items():
        assert change.difference == -backward.comparison.changes[metric].difference
        assert change.low <= change.high
    assert sum(scorecard.intents.values(), Score()).f1 == scorecard.intent_accuracy
    json.dumps(reporting.to_gate_record(forward), allow_nan=False)


def test_partial_labels_count_only_for_what_they_cover():
    gold = [
        parse_markup("[a](x) b", known_slots=frozenset({"x"})),
        Utterance("a b", intent="p"),
        parse_markup("a [b](z)", intent="oos"),
    ]
    predicted = [
        parse_markup("[a](x) [b](y)", intent="q"),
        parse_markup("[a](x) b", intent="p"),
        parse_markup("a [b](y)", intent="nlu_fallback"),
    ]
    output = make_output(predicted, intents=["p", "q"])
    scorecard = run_gate(gold, output, None, GateOptions(out_of_scope="oos")).scorecard
    assert (scorecard.f1, scorecard.intent_accuracy, scorecard.fallback_rate) == (50, 100, 50)
    assert (scorecard.missing_slots, scorecard.slot_confusions) == (["z"], [("z", "y", 1)])
    scorecard = run_gate(gold, output, None, GateOptions(slots=frozenset({"x"}))).scorecard
    assert (scorecard.f1, scorecard.missing_intents) == (100, ["oos"])
    assert scorecard.intent_confusions == [("oos", "nlu_fallback", 1)]


@pytest.mark.parametrize(("max_drop", "expected_passed"), [(0.1, True), (0.09, False)])
def test_drop_equal_to_limit_passes_on_intents_alone(max_drop, expected_passed):
    gold = [Utterance("a", (), intent="p")] * 1000
    old, new = ([replace(gold[0], intent="q")] * count + gold[count:] for count in (2, 3))
    result = run_gate(gold, make_output(new), make_output(old), GateOptions(max_drop))
    assert (result.scorecard.f1, result.passed) == (None, expected_passed)


def test_losing_the_intent_classifier_fails_the_intent_limit():
    gold = [parse_markup("[a](x)", intent="p")]
    output = make_output([parse_markup("[a](x)")])
    assert run_gate(gold, output, make_output(gold), GateOptions(0, 5)).failed_metrics == ["intent_accuracy"]
    assert run_gate(gold, output, None, GateOptions()).scorecard.utterance_accuracy == 100


def test_command_scores_files_and_runs_alike_and_sets_exit_status(domain, test_file, tmp_path):
    with (tmp_path / "new.boe").open("wb") as file:
        domain.models.save(file)
    result = run_command("evaluate", tmp_path / "new.boe", test_file, "--against", "d@1", "--max-drop", 0, "--json")
    record = json.loads(result.stdout)
    assert (result.exit_code, record["passed"], record["wrong"]) == (0, True, [])
    assert [record["f1"], record["against"]["f1"]] == [run.evaluation.f1 for run in domain.models.runs()]
    assert [row["row"] for row in record["against"]["fixed"]] == [2]

    result = run_command("evaluate", "d@1", "--against", tmp_path / "new.boe", "--max-drop", 1)
    assert result.exit_code == 3 and "The gate failed." in result.stderr
    assert "Broken\nrow 2\n  labelled  refill at [fir](store) branch  <refill>" in result.stdout
    assert [row.gold for row in domain.evaluation.evaluate_run(1, against=2).comparison.broken] == TEST[1:]

    domain.design.rename("drug", "medicine")
    result = boe_app.evaluate(domain, test_file, against=tmp_path / "new.boe")
    assert (result.scorecard.slots["medicine"].f1, result.comparison.baseline.f1) == (100, 100)


def test_trained_unlabelled_and_invalid_input(domain, test_file, tmp_path):
    rows = [*TRAIN, *TEST, Utterance("waiting")]
    result = boe_app.evaluate(domain, rows)
    assert (len(result.scorecard.rows), result.unlabelled_count) == (8, 1)
    assert "d@2 was trained on 6 of the 8 rows" in " ".join(reporting.describe_gate_coverage(result))
    assert len(boe_app.evaluate(domain, rows, skip_trained=True).scorecard.rows) == 2

    broken_file = tmp_path / "broken.jsonl"
    broken_file.write_text(test_file.read_text() + '{"text": ')
    assert boe_app.evaluate(domain, broken_file, skip_broken=True).broken_row_count == 1
    predictor = domain.models.get_predictor()
    for model, labels, options, expected_message in [
        (domain, broken_file, {}, "row 3"),
        (domain, ["waiting"], {}, "no labelled utterances"),
        (domain, TRAIN, {"skip_trained": True}, "used in training"),
        (domain, TEST, {"max_drop": 1}, "needs `against`"),
        (domain, TEST, {"against": domain, "max_drop": float("nan")}, "finite"),
        (domain, TEST, {"slots": ["durg"]}, "'durg'"),
        (domain, TEST, {"split": "test"}, "split"),
        (predictor, None, {}, "no test set"),
        (predictor, TEST, {"skip_trained": True}, "does not record"),
        (3, TEST, {}, "must be a path"),
    ]:
        with pytest.raises(BoeError, match=expected_message):
            boe_app.evaluate(model, labels, **options)
    assert "no run 9" in str(run_command("evaluate", "d@9").exception)


def test_domain_of_intents_alone_is_given_no_f1(tmp_path, workspace):
    for name, rows in (("train.csv", TRAIN), ("test.csv", TEST)):
        (tmp_path / name).write_text("text,intent\n" + "".join(f"{row.text},{row.intent}\n" for row in rows))
    assert "--intents-only" in run_command("import", "d", tmp_path / "test.csv", "--test").stderr
    run_command("import", "d", tmp_path / "test.csv", "--test", "--intents-only")
    run_command("import", "d", tmp_path / "train.csv", "--intents-only")
    for arguments in (["train", "d", "--model", "crf"], ["runs", "d"], ["evaluate", "d"], ["report", "d"]):
        result = run_command(*arguments)
        output = result.stdout + result.stderr
        assert "ntent accuracy" in output and "F1 is" not in output and "Learning curve" not in output
    assert "only intents" in str(run_command("forecast", "d", "--f1", 90).exception)
    workspace.domain("d").design.add_slots(["drug"])
    assert {row.known_slots for row in workspace.domain("d").utterances()} == {frozenset()}
