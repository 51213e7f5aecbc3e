"""Sentences about a run's score, the experts and the links to published slots."""

from collections.abc import Iterable, Mapping

from boe_app.evaluation.experts import ExpertGain
from boe_app.evaluation.target import get_target_status
from boe_app.metrics.scores import Evaluation
from boe_app.reporting.formatting import format_count, format_f1, format_run
from boe_app.workspace import Domain, Run


def describe_status(run: Run | None, target_f1: float) -> list[str]:
    """Describe the score of `run`, the current run, and whether it meets `target_f1`."""
    if run is None:
        return [f"No trained model is current, so there is none to compare with the target of {target_f1:g}."]
    sentences = [describe_score(run)]
    if run.evaluation and run.evaluation.has_f1 and run.evaluation.intent_accuracy is not None:
        sentences.append(f"Intent accuracy is {run.evaluation.intent_accuracy:.1f}.")
    match status := get_target_status(run.evaluation, target_f1):
        case "no score":
            return sentences
        case "too few test spans":
            assert run.evaluation is not None
            verdict = (
                f"With {format_count(run.evaluation.overall.gold_count, 'test span')}, "
                f"there are too few to tell whether the target of {target_f1:g} is met."
            )
        case _:
            verdict = f"The target of {target_f1:g} is {status}."
    return [*sentences, verdict]


def describe_score(run: Run) -> str:
    evaluation = run.evaluation
    suffix = f"with {format_count(run.labels, 'label')}, for the current model ({format_run(run)})."
    if evaluation and evaluation.has_f1:
        return f"F1 is {format_f1(evaluation)} {suffix}"
    if evaluation and evaluation.intent_accuracy is not None:
        return f"Intent accuracy is {evaluation.intent_accuracy:.1f} {suffix} With no test span, it has no F1."
    return f"The current model ({format_run(run)}) has no F1: it could not be scored on any labelled test span."


def describe_coverage(run: Run | None) -> list[str]:
    return describe_evaluation_coverage(run.evaluation) if run and run.evaluation else []


def describe_evaluation_coverage(evaluation: Evaluation) -> list[str]:
    """Describe the slots and the test utterances that a score leaves out."""
    sentences = []
    partial_slots = evaluation.partial_slots if evaluation.has_f1 else {}
    if unscored_names := [name for name, count in partial_slots.items() if not count]:
        sentences.append(f"F1 does not cover {', '.join(unscored_names)}, which no test utterance was labelled for.")
    if clauses := [f"{name} on only {count:,}" for name, count in partial_slots.items() if count]:
        sentences.append(f"F1 covers {', '.join(clauses)} of the {evaluation.utterances:,} test utterances.")
    if evaluation.excluded_count:
        sentences.append(
            f"The score leaves out {format_count(evaluation.excluded_count, 'test utterance')} "
            "that the model or one of its experts was trained on."
        )
    return sentences


def describe_weakest_slot(evaluation: Evaluation) -> str | None:
    name, score = max(evaluation.slots.items(), key=lambda pair: pair[1].error_count, default=("", evaluation.overall))
    if not score.error_count:
        return None
    return (
        f"The slot that most needs labels is {name}: "
        f"it makes {score.error_count:,} of the {format_count(evaluation.overall.error_count, 'error')}."
    )


def describe_gains(gains: Mapping[str, ExpertGain]) -> str:
    span_count = min(gain.span_count for gain in gains.values())
    return (
        f"LSTM-BoE's F1 with each expert minus its F1 without, on {span_count:,} held-out training spans. "
        "Where the interval includes 0, the difference may be chance."
    )


def describe_broken_links(domains: Iterable[Domain]) -> list[str]:
    """Return a sentence for each domain with slots whose universal slot no longer exists."""
    return [
        f"In {domain.name}, these slots have lost their link to a published slot: "
        f"{', '.join(slot.name for slot in slots)}."
        for domain in domains
        if (slots := domain.design.get_broken_links())
    ]
