"""Printing the release gate's result as text."""

from collections.abc import Sequence

from boe_app.cli.output import print_lines, print_section, print_section_title
from boe_app.evaluation.gate import GateResult
from boe_app.reporting import gate, tables
from boe_app.text.spans import Utterance


def print_gate_result(result: GateResult, limit: int) -> None:
    scorecard, comparison = result.scorecard, result.comparison
    print_lines(scorecard.model, *gate.describe_scorecard(scorecard))
    if scorecard.span_evaluation:
        print_section("Slots", gate.add_baseline_f1(tables.build_slot_rows(scorecard.span_evaluation), comparison))
    print_section("Slot confusions", tables.build_slot_confusion_rows(scorecard.slot_confusions), limit)
    print_section("Intents", gate.add_baseline_f1(tables.build_intent_rows(scorecard.intents), comparison), limit)
    print_section("Intent confusions", tables.build_intent_confusion_rows(scorecard.intent_confusions), limit)
    if not comparison:
        wrong_rows = [{"labelled": row.gold, "tagged": row.predicted} for row in scorecard.wrong_rows]
        _print_labels("Wrong rows", wrong_rows, limit)
        return
    for title, rows in (
        ("Fixed", comparison.fixed),
        ("Wrong in another way", comparison.still_wrong),
        ("Broken", comparison.broken),
    ):
        _print_labels(title, [{"labelled": row.gold, "before": row.before, "after": row.after} for row in rows], limit)
    print_section(gate.describe_comparison(comparison), gate.build_change_rows(comparison))


def _print_labels(title: str, rows: Sequence[dict[str, Utterance]], limit: int) -> None:
    if rows and limit:
        print_section_title(title, len(rows), limit)
    for labels in rows[:limit]:
        print_lines(
            f"row {labels['labelled'].id}",
            *(f"  {name:<8}  {gate.format_label(label)}" for name, label in labels.items()),
        )
