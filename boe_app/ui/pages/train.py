"""Train: training controls, runs, experts, export and publishing."""

from datetime import UTC

import streamlit as st

from boe_app.reporting import sentences, tables
from boe_app.reporting.formatting import format_f1, format_run_note
from boe_app.schema.model_specs import FINE_TUNED, MODEL_SPECS
from boe_app.ui import state, widgets
from boe_app.ui.downloads import render_download_link
from boe_app.ui.export import render_export_button
from boe_app.ui.job_status import has_active_job, render_job_button, render_job_status
from boe_app.workspace import Counts, Domain, Run

_MAX_RUNS = 100
_SERVE_EXAMPLE = """boe serve {}
curl 127.0.0.1:5005/model/parse -d '{{"text": "tomorrow at 7"}}'"""


def render_page(domain: Domain) -> None:
    counts = domain.counts()
    metrics = {"Training labels": counts.train, "Test labels": counts.test, "Waiting": counts.waiting}
    for column, (label, count) in zip(st.columns(len(metrics)), metrics.items(), strict=True):
        column.metric(label, f"{count:,}", border=True)
    if counts.train:
        _render_training_controls(domain)
    else:
        _render_missing_labels(domain, counts)
    with st.container():
        if run := domain.models.current():
            _render_current_run(domain, run, counts)
    renderers = {
        "Runs": lambda: _render_runs_tab(domain, counts),
        "Experts": lambda: _render_experts_tab(domain),
        "Take it out": lambda: _render_export_tab(domain),
    }
    widgets.render_tabs(f"train_{domain.id}", renderers)


def _render_missing_labels(domain: Domain, counts: Counts) -> None:
    widgets.render_alert("info", "There are no training labels yet. The slots' descriptions guide the suggestions.")
    is_disabled = has_active_job(render_job_status(domain, "train", "Training"))
    with st.container(horizontal=True, vertical_alignment="center"):
        widgets.render_page_link("Annotate", "Annotate some utterances", primary=True)
        if counts.waiting:
            on_click = widgets.make_callback(lambda: state.get_job_service().start_training(domain, FINE_TUNED.name))
            st.button("Fine-tune on the waiting utterances", disabled=is_disabled, on_click=on_click)


def _render_training_controls(domain: Domain) -> None:
    controls = st.container(horizontal=True, vertical_alignment="center")
    is_disabled = has_active_job(render_job_status(domain, "train", "Training"))
    with controls:
        on_train = widgets.make_callback(lambda: state.get_job_service().start_training(domain, st.session_state.model))
        st.button("Train", type="primary", icon=":material/model_training:", disabled=is_disabled, on_click=on_train)
        st.selectbox(
            "Model",
            MODEL_SPECS,
            format_func=lambda name: MODEL_SPECS[name].title,
            key="model",
            label_visibility="collapsed",
            width=150,
        )
        duration = "a few minutes" if st.session_state.model == FINE_TUNED.name else "seconds"
        st.caption(f"It trains in the background, in {duration}. You can go on annotating meanwhile.")
    render_job_status(domain, "retrain", "Retraining")
    render_job_status(domain, "fine_tune", "Automatic fine-tuning")


def _render_current_run(domain: Domain, run: Run, counts: Counts) -> None:
    verb = "fine-tuned" if run.model == FINE_TUNED.name else "trained"
    summary = f"Suggestions come from a model {verb} on {run.labels:,} labels in {run.seconds:.1f} seconds."
    if counts.train > run.labels:
        summary += f" Labels that it has not seen: {counts.train - run.labels:,}."
    status = " ".join(sentences.describe_status(run, domain.options().target_f1))
    widgets.render_alert("info", status, *sentences.describe_coverage(run), summary)
    if run.has_erased_text:
        remedy = "Train again to replace it" if counts.train else "Delete its run below"
        widgets.render_alert("error", f"The current model learned from text that was erased since. {remedy}.")
    with st.container(horizontal=True):
        widgets.render_page_link("Results", "See the curve")
        if counts.waiting:
            widgets.render_page_link("Annotate", "Go on annotating")


def _render_runs_tab(domain: Domain, counts: Counts) -> None:
    runs = domain.models.runs(_MAX_RUNS, rescore_all=False)
    if not runs:
        st.caption("Each training will show here.")
        return
    rows = [
        {
            "Run": run.id,
            "Finished": run.created_at.replace(tzinfo=UTC).astimezone().strftime("%d %b, %H:%M"),
            "Model": MODEL_SPECS[run.model].title,
            "Labels": run.labels,
            "F1": format_f1(run.evaluation),
            "Test utterances": run.evaluation.utterances if run.evaluation else None,
            "Seconds": run.seconds,
            "Note": format_run_note(run),
        }
        for run in runs
    ]
    # A selection is a row index, so the key resets it whenever a run is added or deleted.
    key = f"runs_{runs[0].id}_{runs[-1].id}_{len(runs)}"
    column_config = widgets.build_column_config(Seconds="%.1f")
    table = st.dataframe(rows, key=key, on_select="rerun", column_config=column_config, placeholder="–")
    selected_runs = [runs[index] for index in table["selection"]["rows"]]
    _render_run_actions(domain, selected_runs[0] if len(selected_runs) == 1 else None)
    can_score = counts.test and not any(run.is_current and not run.evaluation for run in runs)
    if can_score and any(run.has_model and not run.evaluation for run in runs):
        with st.container(horizontal=True, vertical_alignment="center"):
            if st.button("Score the older runs"):
                with st.spinner("Scoring…"):
                    domain.models.runs(_MAX_RUNS)
                st.rerun()
            st.caption("The slots or the test labels have changed since some runs were scored.")
    if slot_rows := tables.build_comparison_rows(selected_runs):
        widgets.render_table(slot_rows, **dict.fromkeys(list(slot_rows[0])[1:], "bar"))


def _render_run_actions(domain: Domain, run: Run | None) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        if run is None:
            st.button("Make it current", disabled=True)
            st.button("Delete", disabled=True)
        else:
            on_select = widgets.make_callback(lambda: domain.models.make_current(run.id))
            st.button("Make it current", disabled=run.is_current or not run.has_model, on_click=on_select)
            with st.popover("Delete"):
                consequence = " The universal tagger will then make the suggestions." if run.is_current else ""
                st.write(f"This deletes run {run.id} and its model permanently.{consequence}")
                on_delete = widgets.make_callback(lambda: domain.models.delete_run(run.id), f"Deleted run {run.id}.")
                st.button(f"Delete run {run.id}", type="primary", on_click=on_delete)
        st.caption("Tick runs to compare their F1 by slot, or one to go back to its model or delete it.")


def _render_experts_tab(domain: Domain) -> None:
    enabled_by_expert = domain.experts.switches()
    key = f"experts_{domain.id}"
    can_design = state.get_workspace().access.has_permission("design")
    options = domain.options()
    on_change = widgets.make_callback(
        lambda: domain.set_options(options, experts_off=sorted(enabled_by_expert.keys() - set(st.session_state[key])))
    )
    st.session_state[key] = [name for name, is_enabled in enabled_by_expert.items() if is_enabled]
    st.multiselect(
        "Experts for the next run", list(enabled_by_expert), key=key, on_change=on_change, disabled=not can_design
    )
    caption = "Trains LSTM-BoE with and without each, and scores it on held-out training rows."
    jobs = render_job_button(domain, "experts", "Weighing the experts", "See whether each helps", caption)
    if gains := domain.experts.get_gains():
        widgets.render_table(tables.build_gain_rows(gains))
        widgets.render_text(sentences.describe_gains(gains), "note")
    elif any(job.state == "done" for job in jobs):
        widgets.render_alert("info", "The slots, training labels or experts have changed since they were weighed.")


def _render_export_tab(domain: Domain) -> None:
    export_column, publish_column = st.columns(2, gap="large")
    with export_column:
        st.write("**For your assistant.** One file that `boe serve`, `boe_app.load` and spaCy can run.")
        with_encoder = st.checkbox("Pack the encoder in, for machines with no network")
        if domain.slots() or domain.has_only_intents():
            filename = "model-offline.boe" if with_encoder else "model.boe"
            render_download_link("Download the model", domain, filename)
            st.code(_SERVE_EXAMPLE.format(filename), "sh", wrap_lines=True)
        st.write("**For another tool.** The labels as Rasa, spaCy, Label Studio, CSV and more.")
        render_export_button(domain)
    if not state.get_workspace().access.has_permission("design"):
        return
    with publish_column:
        st.write(
            "**For the next domain.** Publishing adds this domain's own slots to the universal schema, "
            "and its model to the experts."
        )
        is_disabled = has_active_job(render_job_status(domain, "publish", "Publishing")) or not domain.counts().train
        published_slots = domain.experts.get_published_slots()
        if published_slots is not None:
            widgets.render_alert(
                "success",
                f"Published. New universal slots: {', '.join(slot.name for slot in published_slots) or 'none'}.",
            )
        with st.container(horizontal=True):
            on_publish = widgets.make_callback(lambda: state.get_job_service().start_job(domain, "publish"))
            st.button(
                "Publish" if published_slots is None else "Publish again", disabled=is_disabled, on_click=on_publish
            )
            if published_slots is not None:
                st.button("Withdraw", on_click=widgets.make_callback(domain.experts.withdraw))
        if broken_links := sentences.describe_broken_links(state.get_workspace().domains()):
            widgets.render_alert("info", *broken_links)
