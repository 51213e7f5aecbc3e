"""Formatting single figures: scores, runs, durations and money."""

from collections.abc import Sequence

from boe_app.evaluation.cost import AnnotationCost
from boe_app.evaluation.experts import ExpertGain
from boe_app.evaluation.target import round_score
from boe_app.metrics.scores import Evaluation
from boe_app.schema.model_specs import MODEL_SPECS
from boe_app.workspace import Run

_MAX_LISTED_NAMES = 10


def format_score(f1: float, low: float, high: float) -> str:
    """Print both bounds, because the interval is asymmetric near 0 and 100."""
    return "{:g} ({} to {})".format(*round_score(f1, low, high))


def format_f1(evaluation: Evaluation | None) -> str | None:
    """Format a table's F1 cell. With no test span it has the intent accuracy, if there is one."""
    if evaluation and evaluation.has_f1:
        return format_score(evaluation.f1, evaluation.low, evaluation.high)
    if evaluation and evaluation.intent_accuracy is not None:
        return f"intent accuracy {evaluation.intent_accuracy:.1f}"
    return None


def format_run(run: Run) -> str:
    return f"{MODEL_SPECS[run.model].title}, run {run.id}"


def format_run_note(run: Run) -> str:
    notes = {
        "current": run.is_current,
        "automatic": run.is_automatic,
        "worse on held-out rows": run.held_out and run.held_out.f1 < run.held_out.f1_before,
        "learned from erased text": run.has_erased_text,
        "model deleted": not run.has_model,
    }
    return ", ".join(note for note, is_applicable in notes.items() if is_applicable)


def format_effect(gain: ExpertGain) -> str:
    if not gain.is_significant:
        return "cannot tell"
    return "helps" if gain.low > 0 else "hurts"


def format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def format_names(names: Sequence[str]) -> str:
    remaining_count = len(names) - _MAX_LISTED_NAMES
    return ", ".join(names[:_MAX_LISTED_NAMES]) + (f" and {remaining_count:,} more" if remaining_count > 0 else "")


def format_estimate(value: float) -> str:
    """Round `value` to two significant digits, the precision of a forecast."""
    return f"{float(f'{value:.2g}'):,.0f}"


def format_duration(seconds: float) -> str:
    if seconds < 60:
        return format_count(round(seconds), "second")
    return format_count(round(seconds / 60), "minute") if seconds < 7200 else f"{seconds / 3600:,.1f} hours"


def format_exact_money(cost: AnnotationCost, amount: float) -> str:
    """Format an amount that a user entered, such as a rate, with its cents."""
    return cost.options.currency + f"{amount:,.2f}".removesuffix(".00")


def format_money(cost: AnnotationCost, amount: float) -> str:
    return cost.options.currency + (f"{amount:,.0f}" if amount >= 10 or not amount else f"{amount:.2f}")


def format_cost(cost: AnnotationCost, seconds: float) -> str:
    money = format_money(cost, cost.compute_cost(seconds / 3600))
    return f"{format_duration(seconds)}, {money}" if seconds else money
