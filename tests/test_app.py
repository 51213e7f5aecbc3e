"""The app in Chromium, with its real server, worker, database and models."""

import re
import sys
from dataclasses import replace
from http.client import HTTPConnection
from urllib.parse import quote

import psutil
from playwright.sync_api import expect

from boe_app import Slot, Span, Utterance
from boe_app.formats.files import read_file
from boe_app.metrics.scores import score_slots, sum_scores
from boe_app.resources import ASSETS_DIRECTORY
from tests.editor_page import EditorPage
from tests.support import ROOT, SHARED_DIRECTORY, AppServer, make_answer, parse_markup, wait_until

TRAINING_TIMEOUT_MS = 300_000  # The worker has a lower priority than the tests that run beside it.


def click_button(page, name):
    page.get_by_role("button", name=name).filter(visible=True).click()


def open_page(page, name):
    page.get_by_role("link", name=name).click()
    expect(page.locator(".boe-title")).to_contain_text(name)


def download_text(page, name):
    with page.expect_download() as download_info:
        page.get_by_text(name, exact=True).click()
    return download_info.value.path().read_text()


def load_clinic_sample():
    rows = [
        *read_file(ASSETS_DIRECTORY / "sample" / "train.jsonl").rows,
        *read_file(ASSETS_DIRECTORY / "sample" / "test.jsonl").rows,
    ]
    return rows, ["date", "time", "duration", "doctor_name", "person_name", "symptom", "medicine", "treatment"]


def load_restaurants8k():
    def rename_label(span):
        return replace(span, label=span.label.replace("people", "party_size"))

    rows = read_file(SHARED_DIRECTORY / "corpora" / "targets" / "restaurants8k" / "train.jsonl").rows[:450]
    rows = [replace(row, spans=tuple(map(rename_label, row.spans)), requested=()) for row in rows]
    return rows, ["date", "time", "party_size", "first_name", "last_name"]


def test_create_import_annotate_train_and_measure(page, app, workspace, tmp_path):
    rows, slots = load_restaurants8k() if SHARED_DIRECTORY.is_dir() else load_clinic_sample()
    gold_by_text = {row.text.strip(): row for row in rows if row.spans is not None and row.text.strip().isprintable()}
    gold_by_text = {text: row for text, row in gold_by_text.items() if text == row.text}
    (tmp_path / "calls.txt").write_text("\n".join(gold_by_text), "utf-8")

    page.goto(app.url)
    page.get_by_role("textbox", name="Name", exact=True).fill("Calls")
    for slot in slots:
        page.get_by_role("combobox", name="Slots").fill(slot)
        page.get_by_role("option", name=re.compile(f"^(Add: )?{slot}$")).click()
        expect(page.get_by_test_id("stMultiSelect").get_by_text(slot, exact=True)).to_be_visible()
    page.keyboard.press("Escape")
    click_button(page, "Create domain")
    page.locator("input[type=file]").set_input_files(tmp_path / "calls.txt")
    click_button(page, "Import")
    expect(page.locator(".boe-success")).to_contain_text(f"New waiting: {len(gold_by_text):,}.")
    expect(page.locator(".boe-tagged mark").first).to_be_visible()

    domain = workspace.domain("Calls")
    domain.set_options(retrain=False)  # Otherwise automatic retraining would precede the click on Train.
    click_button(page, "Start annotating")
    editor = EditorPage(page).wait_until_ready()
    answered = []
    test_count = 0
    for _ in range(70):
        answered.append(gold_by_text[editor.get_text()])
        if editor.is_test():
            test_count += 1
            assert editor.get_spans() == set()
        editor.correct_and_accept(answered[-1], slots)
    editor.wait_until_saved()
    assert (domain.counts().train, domain.counts().test) == (70 - test_count, test_count)
    assert {row.text for row in domain.utterances() if row.spans is not None} == {row.text for row in answered}

    held_out_rows = [row for row in gold_by_text.values() if row not in answered][:300]

    def compute_f1():
        return sum_scores(score_slots(held_out_rows, [row.spans for row in domain.tag(held_out_rows)])).f1

    initial_f1 = compute_f1()
    open_page(page, "Train")
    click_button(page, "Train")
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    page.reload()
    expect(page.get_by_text(f"a model trained on {70 - test_count} labels")).to_be_visible(timeout=TRAINING_TIMEOUT_MS)
    assert compute_f1() > initial_f1 + 2

    open_page(page, "Results")
    expect(page.locator(".boe-headline")).to_contain_text(f"with {70 - test_count} labels")
    label_counts = {point.labels for point in wait_until(domain.results.curve, TRAINING_TIMEOUT_MS / 1000)}
    expect(page.locator(".mark-symbol.role-mark path")).to_have_count(len(label_counts))
    assert "<svg" in download_text(page, "Save the report")
    open_page(page, "Annotate")
    page.get_by_role("radio", name="Training").click()
    expect(editor.card).to_contain_text("Suggested by your trained model")


def test_sample_domain_populates_pages(page, app):
    page.goto(app.url)
    click_button(page, "Open the sample domain")
    expect(page.get_by_text("model-labelled.")).to_be_visible()
    expect(page.locator(".boe-tagged mark").first).to_be_visible()
    page.get_by_role("tab", name="Utterances").click()
    click_button(page, "Export")
    click_button(page, "Prepare the file")
    assert download_text(page, "Download").count("\n") == 265
    page.keyboard.press("Escape")
    for tab, expected_text in [
        ("Recommendations", "The experts cover"),
        ("Playground", "Grey labels"),
        ("Settings", "Guidelines for"),
    ]:
        page.get_by_role("tab", name=tab).click()
        expect(page.get_by_text(expected_text)).to_be_visible()
    assert "symptom" in download_text(page, "Save the definition as YAML")
    open_page(page, "Annotate")
    EditorPage(page).wait_until_ready()
    open_page(page, "Results")
    expect(page.locator(".boe-headline")).to_contain_text("with 128 labels")
    expect(page.get_by_text("Another $100 buys about 1,400 labels")).to_be_visible()
    page.get_by_role("spinbutton", name="Hourly rate").fill("50")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Another $100 buys about 720 labels")).to_be_visible()
    page.get_by_role("tab", name="Slots and errors").click()
    expect(page.get_by_text("most needs labels")).to_be_visible()
    open_page(page, "Train")
    expect(page.get_by_text("a model trained on 128 labels")).to_be_visible()


def test_annotate_during_training_and_cancel(page, app, workspace):
    workspace.create_domain("d").set_options(retrain=False)
    workspace.import_utterances(
        "d", [*(parse_markup(f"I am in room [{index}](room_number)") for index in range(9000)), "hello"]
    )
    page.goto(f"{app.url}/train")
    click_button(page, "Train")
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()  # Leaving earlier could drop the click.
    open_page(page, "Annotate")
    editor = EditorPage(page).wait_until_ready()
    editor.press("Enter")
    editor.wait_until_saved()
    assert workspace.domain("d").counts().waiting == 0
    open_page(page, "Train")
    click_button(page, "Cancel")
    expect(page.get_by_text("Training was cancelled.")).to_be_visible()
    assert workspace.domain("d").models.runs() == []


def test_import_preview_and_slot_editing(page, app, workspace):
    domain = workspace.create_domain("d", ["date"])
    page.goto(app.url)
    content = b'{"text": "to Oslo", "spans": [{"start": 3, "end": 7, "label": "town"}]}\n{'
    page.locator("input[type=file]").set_input_files({"name": "f.jsonl", "mimeType": "text/plain", "buffer": content})
    expect(page.get_by_role("alert")).to_contain_text("Row 2: ")
    expect(page.get_by_role("button", name="Import")).to_be_disabled()
    page.get_by_text("Go on without the broken rows").click()
    click_button(page, "Import")
    expect(page.locator(".boe-success")).to_contain_text("Broken rows, left out: 1.")
    assert domain.slots()[1].universal in ("location", "city", "destination")

    page.get_by_role("tab", name="Slots").click()
    click_button(page, "Describe a new slot")
    page.get_by_role("textbox", name="Name").fill("code")
    page.get_by_role("textbox", name="Patterns").fill("X[0-9]+")
    click_button(page, "Save")
    expect(page.locator(".boe-slots mark")).to_have_text(["date", "town", "code"])
    page.get_by_role("textbox", name="Try a sentence").fill("X12 goes to Oslo today")
    page.keyboard.press("Enter")
    expect(page.locator(".boe-tagged small")).to_have_text(["code", "town", "date"])
    click_button(page, "Merge or retire")
    click_button(page, "Retire it instead")
    expect(page.locator(".boe-slots mark")).to_have_text(["town", "code"])
    click_button(page, "Restore")
    expect(page.locator(".boe-slots mark")).to_have_text(["date", "town", "code"])


def test_user_text_is_escaped_on_every_page(page, app, workspace):
    hostile_text = "![x](http://127.0.0.2/x.png) <img src=http://127.0.0.2/y> **b** :red[c] $d$ '; DROP TABLE spans; --"
    domain = workspace.create_domain(hostile_text, [Slot(hostile_text, "date", hostile_text)])
    domain.set_options(description=hostile_text, guidelines=hostile_text, currency="**$**", retrain=False)
    rows = [
        Utterance(f"{hostile_text} {index}", (Span(0, index + 1, hostile_text),), (hostile_text,), hostile_text)
        for index in range(8)
    ]
    workspace.import_utterances(hostile_text, [*rows[:4], *(f"{hostile_text} today {index}" for index in range(5))])
    workspace.import_utterances(hostile_text, rows[4:], test=True)
    domain.desk.annotate([replace(make_answer(1, (), hostile_text, kind="flag", note=hostile_text), client="tab")])
    domain.models.train("crf")
    domain.results.measure_curve("crf")
    domain.experts.publish()
    page.goto(f"{app.url}/?annotator={quote(hostile_text)}")
    expect(page.locator(".boe-slots")).to_have_text(hostile_text * 2)

    def assert_no_markup_or_errors():
        expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
        expect(
            page.get_by_test_id("stMain").locator("img, .katex, strong:text-is('b'), strong:text-is('$')")
        ).to_have_count(0)
        expect(page.get_by_test_id("stException").or_(page.locator(".boe-error"))).to_have_count(0)

    for name in ("Design", "Annotate", "Review", "Train", "Results"):
        open_page(page, name)
        expect(page.locator(".boe-title bdi")).to_have_text(hostile_text)
        if name == "Annotate":
            assert EditorPage(page).get_text().startswith(hostile_text)
        assert_no_markup_or_errors()
        for tab in page.get_by_role("tab").all()[1:]:
            tab.click()
            expect(page.get_by_role("tabpanel").filter(visible=True)).not_to_be_empty()
            assert_no_markup_or_errors()
    open_page(page, "Overview")
    assert_no_markup_or_errors()


def test_streamlit_run_binds_loopback_and_stops_worker(page, home, universal):
    command = (sys.executable, "-m", "streamlit", "run", "app.py", "--server.port")
    with AppServer(home, command, cwd=ROOT) as app:
        page.goto(app.url)
        expect(page.get_by_role("button", name="Create domain")).to_be_visible()
        server = psutil.Process(app.process.pid)
        assert {connection.laddr.ip for connection in server.net_connections() if connection.status == "LISTEN"} == {
            "127.0.0.1"
        }
        for headers, expected_status in [
            ({}, 200),
            ({"Host": "rebound.test"}, 400),
            ({"Origin": "http://localhost:1"}, 403),
            ({"X-Forwarded-For": "x"}, 401),
        ]:
            connection = HTTPConnection("127.0.0.1", app.port)
            connection.request("GET", "/", headers=headers)
            assert connection.getresponse().status == expected_status
        connection = HTTPConnection("127.0.0.1", app.port)
        connection.request("POST", "/api/answers", headers={"Content-Length": str(2**21 + 1)})
        assert connection.getresponse().status == 413
        (worker,) = wait_until(server.children)
    wait_until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)


def test_fully_labelled_import_draws_test_set_and_exports(page, app, workspace):
    workspace.import_utterances("d", [row for row in load_clinic_sample()[0] if row.spans is not None][:60])
    page.goto(app.url)
    click_button(page, "Train a model")
    open_page(page, "Results")
    click_button(page, "Draw a test set")
    expect(page.get_by_text("Another $100 buys about 1,400 labels at an assumed pace.")).to_be_visible()
    counts = workspace.domain("d").counts()
    assert counts.test > 0 and counts.train + counts.test == 60
    open_page(page, "Train")
    page.get_by_role("tab", name="Take it out").click()
    click_button(page, "Export")
    click_button(page, "Prepare the file")
    assert len(download_text(page, "Download").splitlines()) == 60
