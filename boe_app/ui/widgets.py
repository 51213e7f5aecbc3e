"""Shared widgets. Streamlit parses most strings as Markdown, so user text is rendered only through these."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from html import escape
from typing import Any, Literal

import streamlit as st

from boe_app.errors import BoeError
from boe_app.progress import Progress
from boe_app.reporting import markup
from boe_app.schema.slots import Slot
from boe_app.text.spans import Utterance
from boe_app.workspace import Domain

type Severity = Literal["info", "success", "error"]


def render_heading(title: str, domain: Domain) -> None:
    description = domain.options().description
    subtitle = f'<p class="boe-note">{escape(description)}</p>' if description else ""
    st.html(f'<h1 class="boe-title">{title} <bdi>{escape(domain.name)}</bdi></h1>{subtitle}')


def render_alert(severity: Severity, *lines: str) -> None:
    role = "alert" if severity == "error" else "status"
    st.html(f'<div class="boe-alert boe-{severity}" role="{role}">{"<br>".join(map(escape, lines))}</div>')


def render_text(text: str | None, style: Literal["headline", "note", "plain"] = "plain") -> None:
    if text:
        st.html(f'<p class="boe-{style}">{escape(text)}</p>')


def queue_flash_message(severity: Severity, *lines: str) -> None:
    """Store an alert for the next script run only."""
    st.session_state.flash_message = (severity, *lines)


def render_flash_message() -> None:
    with st.container():
        if flash_message := st.session_state.pop("flash_message", None):
            render_alert(*flash_message)


@contextmanager
def display_errors() -> Iterator[None]:
    """Catch `BoeError` and render it as an alert."""
    try:
        yield
    except BoeError as error:
        render_alert("error", format_error(error))


def make_callback(action: Callable[[], object], success_message: str | None = None) -> Callable[[], None]:
    """Return a widget callback that runs `action` and queues its `BoeError` or `success_message` as a flash message."""

    def run_action() -> None:
        try:
            action()
        except BoeError as error:
            queue_flash_message("error", format_error(error))
        else:
            if success_message:
                queue_flash_message("success", success_message)

    return run_action


@contextmanager
def track_progress() -> Iterator[Progress]:
    """Yield a callback that updates a temporary progress bar."""
    placeholder = st.empty()

    def report_progress(step: str, fraction: float) -> None:
        placeholder.progress(fraction, f"{step}…")

    try:
        yield report_progress
    finally:
        placeholder.empty()


def compute_cached[Result](name: str, key: object, compute: Callable[[Progress], Result]) -> Result:
    """Return the result of `compute`, which the session keeps under `name` until `key` changes."""
    entry: tuple[object, Result] | None = st.session_state.get(name)
    with track_progress() as progress:
        if entry is None or entry[0] != key:
            entry = st.session_state[name] = (key, compute(progress))
    return entry[1]


def render_tabs(key: str, renderers: Mapping[str, Callable[[], None]], default: str | None = None) -> None:
    """Render a tab for each title in `renderers`, and call only the open tab's renderer."""
    initial_tab = st.session_state.setdefault(f"initial_{key}", default)  # A changed default would close the open tab.
    tabs = st.tabs(list(renderers), key=key, default=initial_tab, on_change="rerun")
    for tab, render_tab in zip(tabs, renderers.values(), strict=True):
        if tab.open:
            with tab, display_errors():
                render_tab()


def render_table(rows: Sequence[Mapping[str, Any]], **formats: str) -> None:
    """Render `rows` with literal cells. See `build_column_config` for `formats`."""
    st.dataframe(list(rows), column_config=build_column_config(**formats), placeholder="–")


def build_column_config(**formats: str) -> dict[str, Any]:
    """Map each column name, with `_` for a space, to a number format, or to "bar" for a bar from 0 to 100."""
    return {
        name.replace("_", " "): st.column_config.ProgressColumn(format="%.0f", min_value=0, max_value=100)
        if column_format == "bar"
        else st.column_config.NumberColumn(format=column_format)
        for name, column_format in formats.items()
    }


def render_slot_list(slots: Sequence[Slot]) -> None:
    rows = (
        f'<dt><mark style="--hue: {markup.get_hue(index)}">{escape(slot.name)}</mark></dt>'
        f"<dd>{escape(slot.description) or 'Your own: learned from your labels'}</dd>"
        for index, slot in enumerate(slots)
    )
    st.html(f'<dl class="boe-slots">{"".join(rows)}</dl>')


def render_utterances(utterances: Iterable[Utterance], slots: Sequence[Slot]) -> None:
    st.html(markup.render_utterances(utterances, slots))


def parse_lines(text: str) -> tuple[str, ...]:
    """Return the unique, stripped, non-empty lines of `text`."""
    return tuple(dict.fromkeys(filter(None, map(str.strip, text.splitlines()))))


def render_page_link(title: str, label: str, *, primary: bool = False) -> None:
    """Render a button that opens the page `title`, if the user has permission for that page."""
    pages = st.session_state.pages
    if title in pages and st.button(label, type="primary" if primary else "secondary", icon=":material/arrow_forward:"):
        st.switch_page(pages[title])


def format_error(error: BoeError) -> str:
    message = str(error)
    starts_with_filename = "." in message.split()[0]
    return message if starts_with_filename else message[0].upper() + message[1:]
