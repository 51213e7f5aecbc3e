"""Start: creating a domain from a form, a YAML definition or the sample."""

import streamlit as st

from boe_app.schema.definition import Definition
from boe_app.ui import state, widgets
from boe_app.ui.design import slot_search
from boe_app.workspace import Domain
from boe_app.workspace.workspace import SAMPLE_DOMAIN


def render_page(*, is_first: bool) -> None:
    workspace = state.get_workspace()
    if not workspace.access.has_permission("design"):
        widgets.render_alert("info", "There is no domain yet. A designer has to create one first.")
        return
    st.title("Start a domain" if is_first else "New domain", anchor=False)
    st.write("Pick slots and have a tagger at once. Correct its suggestions, train, and see when to stop.")
    widgets.render_flash_message()
    form_column, sample_column = st.columns([2, 1])
    with form_column.container(border=True):
        name_column, language_column = st.columns([3, 1])
        name = name_column.text_input("Name", placeholder="Table booking", max_chars=200)
        language = language_column.text_input(
            "Language", "en", max_chars=12, help="A code such as en or de, or with a region en-GB."
        ).strip()
        slots = slot_search.select_slots("Slots", "initial_slots", "en")
        with st.container(horizontal=True):
            is_create_clicked = st.button("Create domain", type="primary")
            with st.popover("Load a definition"):
                file = st.file_uploader("A domain's YAML definition")
                is_load_clicked = st.button("Create it", disabled=not file)
            if not is_first and st.button("Cancel"):
                st.session_state.is_creating_domain = False
                st.rerun()
        with widgets.display_errors():
            if is_create_clicked:
                _open_design_page(workspace.create_domain(name.strip(), slots, language))
            if is_load_clicked and file:
                _open_design_page(workspace.define_domain(Definition.from_yaml(file.getvalue(), file.name)))
    if all(domain.name != SAMPLE_DOMAIN for domain in workspace.domains()):
        with sample_column.container(border=True, height="stretch"):
            st.subheader("Just looking?", anchor=False)
            st.write("Open a clinic's front desk: a few hundred model-labelled utterances, a model and a curve.")
            if st.button("Open the sample domain"):
                domain = workspace.add_sample()
                state.get_job_service().start_training(domain)
                _open_design_page(domain)
    if is_first:
        render_deleted_domains()
    renderers = {
        "Universal schema": lambda: slot_search.render_schema_tab("en", _add_initial_slots),
        "Recommendations": lambda: slot_search.render_recommendations_tab(language, _add_initial_slots),
    }
    widgets.render_tabs("start", renderers)


def render_deleted_domains() -> None:
    if names := state.get_workspace().get_deleted_names():
        with st.container(horizontal=True, vertical_alignment="bottom", width=520):
            name = st.selectbox("Deleted domains", dict.fromkeys(names))
            st.button("Restore", on_click=widgets.make_callback(lambda: _restore_domain(name)))


def _restore_domain(name: str) -> None:
    domain = state.get_workspace().restore_domain(name)
    state.open_domain(domain)
    message = f"Restored “{name}”." if domain.name == name else f"Restored “{name}” as “{domain.name}”."
    widgets.queue_flash_message("success", message)


def _add_initial_slots(names: list[str]) -> None:
    st.session_state.initial_slots = list(dict.fromkeys([*st.session_state.initial_slots, *names]))


def _open_design_page(domain: Domain) -> None:
    state.open_domain(domain)
    st.switch_page(st.session_state.pages["Design"])
