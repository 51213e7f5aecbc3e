"""Evaluate: a run's scores on the test set or on a file, and the rows that changed since another run."""

import streamlit as st

import boe_app
from boe_app.evaluation.comparison import Comparison
from boe_app.evaluation.gate import GateResult
from boe_app.formats.dataset import AmbiguousColumnError
from boe_app.formats.files import read_bytes
from boe_app.reporting import gate, markup
from boe_app.reporting.formatting import format_count, format_run
from boe_app.schema.model_specs import MODEL_SPECS
from boe_app.ui import scorecards, state, widgets
from boe_app.workspace import Domain, Run

_MAX_RUNS = 100


def render_page(domain: Domain) -> None:
    runs = {run.id: run for run in domain.models.runs(_MAX_RUNS, rescore_all=False) if run.has_model}
    if not runs:
        widgets.render_alert("info", "Train a model to score it on a file, or to compare it with an earlier run.")
        widgets.render_page_link("Train", "Go to Train")
        return
    run_column, baseline_column, file_column = st.columns(3)
    current_index = next((index for index, run in enumerate(runs.values()) if run.is_current), 0)
    run_id = run_column.selectbox("Run", runs, current_index, lambda key: _format_option(runs[key]))
    other_ids = [key for key in runs if key != run_id]
    baseline_id = baseline_column.selectbox(
        "Against",
        [None, *other_ids],
        next((index for index, key in enumerate(other_ids, start=1) if key < run_id), 0),
        lambda key: "No other run" if key is None else _format_option(runs[key]),
    )
    file = file_column.file_uploader("On a labelled file, instead of the test set", key=f"evaluation_{domain.id}")
    if file:
        if any(MODEL_SPECS[runs[key].model].uses_encoder for key in (run_id, baseline_id) if key):
            state.wait_for_encoder(domain.language)
        result = _evaluate_file(domain, run_id, baseline_id, file.file_id, file.name, file.getvalue())
    elif domain.counts().test:
        for name in ("evaluation_dataset", "evaluation_upload"):
            st.session_state.pop(name, None)
        with st.spinner("Scoring…"):
            result = domain.evaluation.evaluate_run(run_id, baseline_id)
    else:
        widgets.render_alert("info", "The domain has no test labels. Upload a labelled file to score the run on it.")
        return
    if result:
        _render_result(domain, result)


def _format_option(run: Run) -> str:
    return f"{format_run(run)}, {format_count(run.labels, 'label')}{', current' * run.is_current}"


def _evaluate_file(
    domain: Domain, run_id: int, baseline_id: int | None, file_id: str, name: str, content: bytes
) -> GateResult | None:
    try:
        dataset = widgets.compute_cached(
            "evaluation_dataset", file_id, lambda progress: read_bytes(content, name, progress=progress)
        )
    except AmbiguousColumnError as error:
        if not (column := st.selectbox("Which column holds the utterances?", error.columns, None)):
            return None
        dataset = read_bytes(content, name, column=column)
        file_id += column
    if dataset.row_errors:
        first_error = dataset.row_errors[0]
        widgets.render_alert(
            "error",
            f"Broken rows, left out: {len(dataset.row_errors):,}.",
            f"Row {first_error.row}: {first_error.message}",
        )
    return widgets.compute_cached(
        "evaluation_upload",
        (file_id, domain.id, run_id, baseline_id, domain.slots()),
        lambda progress: boe_app.evaluate(
            domain.evaluation.load_model(run_id),
            dataset,
            against=None if baseline_id is None else domain.evaluation.load_model(baseline_id),
            skip_broken=True,
            progress=progress,
        ),
    )


def _render_result(domain: Domain, result: GateResult) -> None:
    scorecard, comparison = result.scorecard, result.comparison
    headline, *details = gate.describe_scorecard(scorecard)
    widgets.render_text(headline, "headline")
    widgets.render_text(" ".join(details))
    widgets.render_text(" ".join(gate.describe_gate_coverage(result)), "note")
    renderers = {}
    if comparison:
        renderers["Changed rows"] = lambda: _render_changes_tab(domain, comparison)
    if scorecard.f1 is not None:
        renderers["Slots"] = lambda: scorecards.render_slot_scores(scorecard, comparison)
    if scorecard.intents:
        renderers["Intents"] = lambda: scorecards.render_intent_scores(scorecard, comparison)
    wrong_rows = [(row.gold, row.predicted) for row in scorecard.wrong_rows]
    renderers["Wrong rows"] = lambda: scorecards.render_labels(("Labelled", "Tagged"), wrong_rows, domain.slots())
    widgets.render_tabs(f"evaluate_{domain.id}_{'_'.join(renderers)}", renderers)


def _render_changes_tab(domain: Domain, comparison: Comparison) -> None:
    st.html(markup.render_table(gate.build_change_rows(comparison)))
    groups = {"Broken": comparison.broken, "Fixed": comparison.fixed, "Wrong in another way": comparison.still_wrong}
    group_name = st.segmented_control(
        "Rows",
        list(groups),
        default=next((name for name, rows in groups.items() if rows), "Broken"),
        format_func=lambda name: f"{name}: {len(groups[name]):,}",
        required=True,
        label_visibility="collapsed",
    )
    rows = [(row.gold, row.before, row.after) for row in groups[group_name]]
    scorecards.render_labels(("Labelled", "Before", "After"), rows, domain.slots())
