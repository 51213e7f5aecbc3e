"""The Design page and the matching commands, while other windows and domains change the workspace."""

import pytest
from playwright.sync_api import expect

from boe_app import Slot
from tests.support import parse_markup


def open_tab(page, app, name, domain="d"):
    page.goto(f"{app.url}/?domain={domain}")
    page.get_by_role("tab", name=name).click()


def save_field(page, name, value):
    page.get_by_role("textbox", name=name).fill(value)
    page.get_by_role("button", name="Save").click()


def open_slot_dialog(page, app):
    open_tab(page, app, "Slots")
    page.get_by_role("button", name="Edit").click()
    expect(page.get_by_role("textbox", name="Word list")).to_be_visible()


def test_settings_of_two_windows_merge_or_conflict(page, app, workspace):
    domain = workspace.create_domain("d", ["thing"])
    domain.set_options(overlap_share=0.125)
    second_page = page.context.new_page()
    third_page = page.context.new_page()
    for window in (page, second_page, third_page):
        open_tab(window, app, "Settings")
        expect(window.get_by_role("button", name="Save")).to_be_visible()
    save_field(page, "Guidelines for annotators", "first")
    expect(page.get_by_text("The settings are saved.")).to_be_visible()
    save_field(second_page, "Description", "second")
    expect(second_page.get_by_role("textbox", name="Guidelines for annotators")).to_have_value("first")
    save_field(third_page, "Guidelines for annotators", "third")
    expect(third_page.get_by_role("alert")).to_contain_text("Someone else has changed guidelines since you opened it")
    expect(third_page.get_by_role("textbox", name="Guidelines for annotators")).to_have_value("third")
    options = domain.options()
    assert (options.guidelines, options.description, options.overlap_share) == ("first", "second", 0.125)

    third_page.get_by_role("tab", name="Slots").click()
    expect(
        third_page.get_by_text("as the tagger sees them now").or_(third_page.get_by_text("show here"))
    ).to_be_visible()
    expect(third_page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    third_page.get_by_role("tab", name="Settings").click()
    expect(third_page.get_by_role("textbox", name="Guidelines for annotators")).to_have_value("first")


def test_slot_dialog_merges_edits_and_follows_slot_id(page, app, workspace):
    domain = workspace.create_domain("d", ["thing"])
    open_slot_dialog(page, app)
    domain.design.redefine(Slot("thing", description="other window"))
    domain.design.rename("thing", "item")
    domain.design.add_slots(["thing"])
    save_field(page, "Word list", "soup")
    expect(page.locator(".boe-slots mark")).to_have_text(["item", "thing"])
    assert domain.slots() == [Slot("item", description="other window", words=("soup",)), Slot("thing")]

    open_slot_dialog(page, app)
    domain.design.redefine(Slot("item", words=("rice",)))
    save_field(page, "Word list", "bread")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Someone else has changed words")
    assert domain.slots()[0].words == ("rice",)


def test_broken_link_is_reported_and_slot_stays_editable(page, app, boe, workspace):
    workspace.create_domain("source", [Slot("gizmo")]).set_options(retrain=False)
    workspace.import_utterances("source", [parse_markup(f"a [g{index}](gizmo)") for index in range(8)])
    workspace.domain("source").experts.publish()
    domain = workspace.create_domain("d", [Slot("part", "gizmo")])
    message = "The slot 'part' of 'd' has lost its link: the universal schema no longer has 'gizmo'."
    assert message in boe("domain", "delete", "source").stderr
    assert message in boe("slot", "list", "d").stderr
    open_tab(page, app, "Slots")
    expect(page.locator(".boe-info")).to_contain_text("part has lost its link")

    open_slot_dialog(page, app)
    save_field(page, "Word list", "g1")
    expect(page.get_by_role("dialog")).to_have_count(0, timeout=20_000)
    assert [(slot.universal, slot.words) for slot in domain.slots()] == [("gizmo", ("g1",))]
    workspace.restore_domain("source")
    assert boe("slot", "list", "d").stderr == ""
    open_tab(page, app, "Settings", "source")
    page.get_by_role("button", name="Delete the domain").click()
    expect(page.locator(".boe-success")).to_contain_text("The slot part of d has lost its link to gizmo.")


@pytest.fixture
def foreign_streamlit_config(home):
    """Put another app's configuration in the server's working directory. Request this fixture before `app`."""
    (home.parent / ".streamlit").mkdir()
    (home.parent / ".streamlit" / "config.toml").write_text('[server]\nbaseUrlPath = "other"\nsslCertFile = "none"')


def test_import_preview_shows_remarks_and_source_is_named(foreign_streamlit_config, page, app, workspace):
    domain = workspace.create_domain("d", ["thing", "other"])
    open_tab(page, app, "Utterances")
    content = b'{"text": "one", "spans": [{"start": 0, "end": 3, "label": "thing"}]}'
    page.get_by_role("textbox", name="Or paste").fill(content.decode().replace("thing", "other"))
    page.keyboard.press("Control+Enter")
    page.get_by_role("button", name="Import").click()
    expect(page.locator(".boe-success")).to_contain_text("New labelled: 1.")
    expect(page.get_by_role("textbox", name="Or paste")).to_have_count(1)  # The inputs are replaced after an import.
    expect(page.get_by_role("textbox", name="Or paste")).to_have_value("")
    expect(page.locator("input[type=file]")).to_have_count(1)
    content = b"nlu:\n- intent: greet\n  examples: |\n    - [one](thing)\n"
    page.locator("input[type=file]").set_input_files({"name": "nlu.yml", "mimeType": "text/plain", "buffer": content})
    expect(page.locator(".boe-info")).to_contain_text("Read as rasa.")
    expect(page.locator(".boe-info")).to_contain_text("its training rows say nothing about them: other.")
    page.get_by_role("button", name="Import").click()
    expect(page.locator(".boe-success")).to_contain_text("Conflicting labels, kept for review: 1.")
    (case,) = domain.review.disagreements()
    assert {opinion.source for opinion in case.opinions} == {"The pasted text", "nlu.yml"}

    content = b"Good morning\na table for two at seven\ncan we come on Friday"
    page.locator("input[type=file]").set_input_files({"name": "f.csv", "mimeType": "text/plain", "buffer": content})
    expect(page.locator(".boe-info")).to_contain_text("Is row 1, 'Good morning', a header?")
    page.get_by_role("combobox", name="Header").click()
    page.get_by_role("option", name="Row 1").click()
    expect(page.locator(".boe-info")).to_contain_text("Rows read: 2.")


def test_restore_reports_resulting_domain_name(page, app, boe, workspace):
    for _ in range(2):
        workspace.create_domain("d")
        workspace.delete_domain("d")
    workspace.create_domain("d")
    assert boe("domain", "restore", "d").stderr == "Restored 'd' as 'd (restored)'.\n"
    page.goto(f"{app.url}/overview")
    page.get_by_role("button", name="Restore").click()
    expect(page.locator(".boe-success")).to_have_text("Restored “d” as “d (restored 2)”.")
    assert {domain.name for domain in workspace.domains()} == {"d", "d (restored)", "d (restored 2)"}


def test_commands_describe_revisits_and_erasure(boe, workspace):
    workspace.import_utterances("d", [parse_markup("[a](thing)")])
    workspace.import_utterances("d", [parse_markup("[b](thing)"), parse_markup("[c](thing)")], test=True)
    assert "come first in the queue, for another look: 2." in boe("slot", "add", "d", "other").stderr
    assert boe("slot", "revisit", "d").stderr.startswith("Queued for another look: 1. Test labels are queued auto")
    message = boe("erase", "d", 1).stderr
    assert "models that learned from it are deleted, except the current model" in message
    assert "importing or restoring them does not bring it back" in message
