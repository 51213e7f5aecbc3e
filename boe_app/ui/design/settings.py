"""The Settings tab: a domain's guidelines, intents, synonyms, region and annotation options."""

import streamlit as st

from boe_app.schema.synonyms import format_synonyms, parse_synonyms
from boe_app.ui import state, widgets
from boe_app.ui.downloads import render_download_link
from boe_app.workspace import Domain


def render_tab(domain: Domain) -> None:
    _render_form(domain)
    st.divider()
    with st.container(horizontal=True):
        render_download_link("Save the definition as YAML", domain, "domain.yaml")
        st.button(
            "Delete the domain",
            icon=":material/delete:",
            on_click=widgets.make_callback(lambda: _delete_domain(domain)),
        )


def _render_form(domain: Domain) -> None:
    key = f"settings_{domain.id}_{st.session_state.setdefault('settings_save_count', 0)}"
    # Streamlit drops a widget's state when it is not rendered, so a missing key means that the form is being opened.
    if f"{key}_description" not in st.session_state:
        st.session_state.original_options = domain.options()
    original = st.session_state.original_options
    original_percent = round(100 * original.overlap_share)
    with st.form(key, border=False, enter_to_submit=False):
        left_column, right_column = st.columns([3, 2], gap="large")
        with left_column:
            description = st.text_input("Description", original.description, key=f"{key}_description")
            guidelines = st.text_area("Guidelines for annotators", original.guidelines, height=150)
            intents = st.text_area("Intents, one a line", "\n".join(original.intents), help="Leave it empty for none.")
            synonyms = st.text_area(
                "Synonyms for every slot",
                format_synonyms(original.synonyms),
                placeholder="New York = NYC, the big apple",
                help="One value a line. A slot's own synonyms come first.",
            )
        with right_column:
            region = st.text_input(
                "Region",
                original.region,
                max_chars=3,
                help="A code such as US or GB. It decides the currency, the decimals and the order of day and month.",
            )
            overlap_percent = st.slider("Share that gets a second opinion", 0, 100, original_percent, format="%d%%")
            annotator_count = st.number_input("People for each of those", 2, 20, original.overlap_annotators)
            retrain = st.toggle("Retrain as labels arrive", original.retrain)
            rank = st.toggle("Put unsure and varied utterances first", original.rank)
        is_submitted = st.form_submit_button("Save", type="primary")
    if is_submitted:
        with widgets.display_errors():
            domain.set_options(
                original,
                description=description,
                guidelines=guidelines,
                intents=widgets.parse_lines(intents),
                synonyms=parse_synonyms(synonyms.splitlines()),
                region=region,
                # The slider's rounding is not an edit.
                overlap_share=original.overlap_share if overlap_percent == original_percent else overlap_percent / 100,
                overlap_annotators=annotator_count,
                retrain=retrain,
                rank=rank,
            )
            st.session_state.settings_save_count += 1
            widgets.queue_flash_message("success", "The settings are saved.")
            st.rerun()


def _delete_domain(domain: Domain) -> None:
    workspace = state.get_workspace()
    is_published = domain.experts.get_published_slots() is not None
    workspace.delete_domain(domain.name)
    broken_links = (
        f"The slot {slot.name} of {other_domain.name} has lost its link to {slot.universal}."
        for other_domain in (workspace.domains() if is_published else ())
        for slot in other_domain.design.get_broken_links()
    )
    widgets.queue_flash_message("success", "The domain is deleted. Overview can restore it.", *broken_links)
