"""The Evaluate and Monitor pages, and the intents of Results, through Streamlit's test runner."""

import pytest
from streamlit.testing.v1 import AppTest

from boe_app.formats.jsonl import to_line
from boe_app.ui import state
from tests.support import parse_markup
from tests.test_gate import TEST, TRAIN, train_two_runs
from tests.test_monitoring import LOG

SCRIPT = """
import streamlit as st
from boe_app.ui import state, widgets
from boe_app.ui.pages import {0}
st.session_state.pages = {{}}
widgets.render_flash_message()
{0}.render_page(state.get_workspace().domain("d"))
"""


@pytest.fixture(autouse=True)
def log_in_owner(workspace, monkeypatch):
    """The test runner sends no request headers to authenticate."""
    monkeypatch.setattr(state, "get_workspace", lambda: workspace)


def run_page(name):
    return AppTest.from_string(SCRIPT.format(name), default_timeout=60).run()


def get_html(page):
    assert not page.exception
    return "".join(element.proto.body for element in page.get("html"))


def test_evaluate_shows_changed_rows_on_test_set_and_on_file(workspace):
    train_two_runs(workspace)
    page = run_page("evaluate")
    assert "F1 is 100" in get_html(page) and "fir<small>store" in get_html(page)
    page.file_uploader[0].set_value(("rows.jsonl", "".join(map(to_line, TRAIN + TEST)).encode(), "text/plain")).run()
    assert "d@2 was trained on 6 of the 8 rows" in get_html(page)


def test_monitor_queues_new_utterances(workspace):
    workspace.import_utterances("d", TRAIN)
    page = run_page("monitor")
    page.file_uploader[0].set_value([("log.jsonl", LOG, "text/plain")]).run()
    assert "6 utterances from 2030-01-01 to 2030-01-02" in get_html(page)
    assert "Queued 3 utterances" in get_html(page.button[0].click().run())
    assert workspace.domain("d").counts().waiting == 3


def test_results_of_intents_alone_escape_names_and_offer_no_curve(workspace):
    workspace.import_utterances("d", [parse_markup(row.text, intent=row.intent) for row in TRAIN])
    workspace.import_utterances("d", [parse_markup("cancel it", intent="<b>")], test=True)
    workspace.domain("d").models.train("crf")
    page = run_page("results")
    assert [tab.label for tab in page.tabs] == ["Intents", "Spend"]
    assert "&lt;b&gt;" in get_html(page) and "F1 is" not in get_html(page)
    assert page.dataframe[1].value.to_numpy().tolist() == [["<b>", "cancel", 1]]
