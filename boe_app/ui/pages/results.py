"""Results: F1 against labels, hours and money, and when to stop."""

from functools import cache
from html import escape

import streamlit as st

from boe_app import reporting
from boe_app.errors import BoeError
from boe_app.evaluation.cost import AnnotationCost
from boe_app.jobs.queue import Job, is_stopped
from boe_app.reporting import costs, forecasts, markup, sentences, tables
from boe_app.reporting.domain_results import DomainResults
from boe_app.reporting.formatting import format_run
from boe_app.schema.model_specs import QUICK_MODELS
from boe_app.schema.options import Options
from boe_app.ui import intent_results, state, widgets
from boe_app.ui.downloads import render_download_link
from boe_app.ui.job_status import has_active_job, render_job_status
from boe_app.workspace import Counts, Domain, Run

_AXES: dict[str, tables.Axis] = {"Labels": "labels", "Hours": "hours", "Money": "cost"}
_MAX_EXAMPLES = 30


def render_page(domain: Domain) -> None:
    counts = domain.counts()
    if not counts.test:
        _render_missing_test_set(domain, counts)
        return
    if domain.has_only_intents():
        intent_results.render_slotless_page(domain, lambda: _render_cost_tab(domain.results.spend()))
        return
    headline = st.container()
    # The jobs are read before the results, so that a curve that finishes in between causes a rerun.
    is_training = has_active_job(render_job_status(domain, "train", "Training"))
    point_jobs = _render_curve_jobs(domain, counts)
    results = DomainResults.load(domain)
    with headline:
        _render_headline(results)
    with st.container(), widgets.display_errors():
        if not (is_training or has_active_job(point_jobs)):
            if results.is_curve_outdated and not any(map(is_stopped, point_jobs)):
                state.get_job_service().measure_curves(domain, [results.model.name])
                st.rerun()
            _render_measure_button(domain, results, counts)
    renderers = {
        "Curve": lambda: _render_curve_tab(domain, results),
        "Slots and errors": lambda: _render_errors_tab(domain, results.run),
        **intent_results.get_tab_renderers(domain, results.run),
        "Spend": lambda: _render_cost_tab(results.cost),
    }
    widgets.render_tabs(f"results_{domain.id}", renderers)


def _render_headline(results: DomainResults) -> None:
    lines = sentences.describe_status(results.run, results.target_f1)
    st.html(f'<p class="boe-headline">{" <br>".join(map(escape, lines))}</p>')
    details = [
        *sentences.describe_coverage(results.run),
        *forecasts.describe_target(results, results.target_f1),
        *forecasts.describe_missing_curves(results),
    ]
    widgets.render_text(" ".join(details))


def _render_curve_jobs(domain: Domain, counts: Counts) -> list[Job]:
    @cache
    def has_complete_curve(model: str | None) -> bool:
        return any(point.labels == counts.train for point in domain.results.curve(model))

    return render_job_status(
        domain,
        "point",
        "Measuring the curve",
        lambda job: is_stopped(job) and has_complete_curve(job.options.get("model")),
    )


def _render_measure_button(domain: Domain, results: DomainResults, counts: Counts) -> None:
    def start_jobs() -> None:
        if counts.train and not results.run:  # Training gives the verdict and the slots' scores, and then the curve.
            state.get_job_service().start_training(domain, results.model.name)
        else:
            state.get_job_service().measure_curves(domain, [results.model.name])

    is_complete = bool(results.curve) and results.curve[-1].labels == counts.train
    if is_complete and (results.run or not counts.train):
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        label = "Train a model" if is_complete else "Measure the curve"
        st.button(label, type="primary", on_click=widgets.make_callback(start_jobs))
        st.caption(f"There are now {counts.train:,} training labels and {counts.test:,} test labels.")


def _render_missing_test_set(domain: Domain, counts: Counts) -> None:
    def draw_test_set() -> None:
        if not domain.results.draw_test_set():
            raise BoeError("there are too few imported labels to draw a test set from; annotate more")
        state.get_job_service().start_training(domain)

    widgets.render_alert("info", "The curve is scored on the test set, which has no labels yet.")
    if counts.train:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.button(
                "Draw a test set",
                type="secondary" if counts.waiting else "primary",
                on_click=widgets.make_callback(draw_test_set),
            )
            st.caption("A random fifth of the imported labels becomes the test set, for good. Exports still hold them.")
    if counts.waiting:
        with st.container(horizontal=True, vertical_alignment="center"):
            widgets.render_page_link("Annotate", "Annotate some utterances", primary=True)
            st.caption("About one in five in the queue is a test utterance, and comes without suggestions.")
    elif not counts.train:
        widgets.render_page_link("Design", "Add utterances", primary=True)


def _render_curve_tab(domain: Domain, results: DomainResults) -> None:
    options = results.cost.options
    chart_column, options_column = st.columns([3, 1], gap="large")
    with options_column:
        _render_option_input(domain, "Target F1", "target_f1", options, 1.0, 100.0)
        _render_option_input(domain, "Hourly rate", "hourly_rate", options, 0.0, 1e6, "%.2f")
        budget = st.number_input("What if we spend another", 1.0, 1e9, 100.0, 50.0, format="%g")
        widgets.render_text(forecasts.describe_budget(results, budget))
    with chart_column:
        if results.points:
            axis = st.segmented_control(
                "Against", list(_AXES), default="Labels", required=True, label_visibility="collapsed"
            )
            st.vega_lite_chart(spec=reporting.build_curve_chart(results, _AXES[axis]), width="stretch")
        else:
            st.caption("The curve appears here when all of its points are measured.")
    if savings := forecasts.describe_savings(results):
        widgets.render_alert("info", savings)
    with st.container(horizontal=True):
        on_compare = widgets.make_callback(lambda: state.get_job_service().measure_curves(domain, QUICK_MODELS))
        st.button("Compare the four models", help="It also shows what reuse saved.", on_click=on_compare)
        if results.run or results.points:
            render_download_link("Save the report", domain, "report.html")
        if results.points:
            render_download_link("Figures as CSV", domain, "curves.csv")
        with st.popover("Assumptions"):
            _render_option_input(domain, "Seconds for a label with no time", "assumed_seconds", options, 0.1, 3600.0)
            key = f"currency_{domain.id}"
            st.session_state[key] = options.currency
            on_change = widgets.make_callback(lambda: domain.set_options(options, currency=st.session_state[key]))
            st.text_input("Currency", max_chars=5, key=key, on_change=on_change)
    widgets.render_text(
        " ".join([*forecasts.describe_chart(results), costs.describe_assumptions(results.cost)]), "note"
    )


def _render_option_input(
    domain: Domain,
    label: str,
    name: str,
    options: Options,
    min_value: float,
    max_value: float,
    number_format: str = "%g",
) -> None:
    key = f"{name}_{domain.id}"
    st.session_state[key] = min(max(getattr(options, name), min_value), max_value)
    on_change = widgets.make_callback(lambda: domain.set_options(options, **{name: st.session_state[key]}))
    st.number_input(label, min_value, max_value, step=1.0, format=number_format, key=key, on_change=on_change)


def _render_errors_tab(domain: Domain, run: Run | None) -> None:
    if not run:
        widgets.render_alert("info", "Train a model to see its scores by slot, and what it gets wrong.")
        widgets.render_page_link("Train", "Go to Train")
        return
    if not (run.evaluation and run.evaluation.has_f1):
        widgets.render_alert("info", "Scores by slot need a test utterance with a labelled span.")
        return
    errors = domain.results.errors(run.id)
    widgets.render_text(f"Slots of {format_run(run)}. {sentences.describe_weakest_slot(run.evaluation) or ''}")
    score_column, confusion_column = st.columns([3, 2])
    with score_column:
        widgets.render_table(tables.build_slot_rows(run.evaluation), F1="bar", Precision="%.0f", Recall="%.0f")
    if not errors:
        return
    with confusion_column:
        widgets.render_table(tables.build_confusion_rows(errors))
    slot = st.selectbox("Wrong examples of", list(run.evaluation.slots), None, placeholder="Any slot")
    examples = [
        (utterance, predicted_spans)
        for utterance, predicted_spans in errors
        if slot is None
        or any(
            label == slot
            for *_, label in {span.key for span in utterance.spans or ()} ^ {span.key for span in predicted_spans}
        )
    ]
    st.html(markup.render_comparison(("Labelled", "Tagged"), examples[:_MAX_EXAMPLES], domain.slots()))


def _render_cost_tab(cost: AnnotationCost) -> None:
    widgets.render_text(costs.describe_total(cost))
    widgets.render_table(tables.build_cost_rows(cost))
    widgets.render_text(costs.describe_assumptions(cost), "note")
