"""The intents' part of Results: each intent's score, the confusions and the wrong examples."""

from collections.abc import Callable

import streamlit as st

from boe_app.reporting import gate, sentences
from boe_app.ui import scorecards, widgets
from boe_app.ui.job_status import render_job_status
from boe_app.workspace import Domain, Run


def get_tab_renderers(domain: Domain, run: Run | None) -> dict[str, Callable[[], None]]:
    """Return the Intents tab, if the current run has an intent accuracy."""
    if run and run.evaluation and run.evaluation.intent_accuracy is not None:
        return {"Intents": lambda: _render_intents_tab(domain, run)}
    return {}


def render_slotless_page(domain: Domain, render_cost_tab: Callable[[], None]) -> None:
    """Render Results for a domain of intents alone. It has no F1, and therefore no curve and no target."""
    headline = st.container()
    render_job_status(domain, "train", "Training")
    run = domain.models.current()
    with headline:
        if run:
            widgets.render_text(sentences.describe_score(run), "headline")
            widgets.render_text(" ".join(sentences.describe_coverage(run)))
        else:
            widgets.render_alert("info", "Train a model to see its scores by intent, and what it gets wrong.")
            widgets.render_page_link("Train", "Go to Train")
    widgets.render_tabs(f"intent_results_{domain.id}", get_tab_renderers(domain, run) | {"Spend": render_cost_tab})


def _render_intents_tab(domain: Domain, run: Run) -> None:
    scorecard = domain.evaluation.evaluate_run(run.id).scorecard
    widgets.render_text(
        " ".join([gate.describe_metric(scorecard, "intent_accuracy"), *gate.describe_fallbacks(scorecard)])
    )
    scorecards.render_intent_scores(scorecard)
    if wrong_rows := [row for row in scorecard.wrong_rows if row.has_wrong_intent]:
        intent = st.selectbox("Wrong examples of", list(scorecard.intents), None, placeholder="Any intent")
        examples = [
            (row.gold, row.predicted) for row in wrong_rows if intent in (None, row.gold.intent, row.predicted.intent)
        ]
        scorecards.render_labels(("Labelled", "Tagged"), examples, domain.slots())
