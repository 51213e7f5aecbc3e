"""The user's choice of sheet, header row, column and encoding, and what a workbook's cells become."""

import io
import json
import os
import pty
import subprocess
import zipfile
from pathlib import Path

import pytest

from boe_app import BoeError
from boe_app.formats import archive, input_file, json_array, yaml_tree
from boe_app.formats.files import read_bytes
from boe_app.formats.number_formats import format_number
from tests.support import BOE_COMMAND
from tests.test_formats_tables import make_workbook, read_texts
from tests.test_formats_tools import make_zip
from tests.test_streaming import measure_peak_bytes

TEXTS = ["a table for two at seven", "can we come on Friday", "please cancel my booking", "is the terrace open"]


def make_csv(header, template="{text}"):
    rows = (template.format(text=text, index=index, kind="ab"[index % 2]) for index, text in enumerate(TEXTS))
    return "\n".join([header, *rows])


@pytest.mark.parametrize(
    "content",
    [
        make_csv("Guest message"),
        make_csv("Comment"),
        make_csv("Call log\n\nFeedback"),
        make_csv("Call time,What they told us", "10:0{index},{text}"),
        make_csv("Request,Guest comment", "make {kind},{text}"),
        make_csv("text,Comment", "{text},seen by desk {index}"),
    ],
    ids=range(6),
)
def test_header_and_column_are_detected_without_question(content):
    questions = []
    assert (read_texts(content, ask=questions.append), questions) == (TEXTS, [])


def test_doubtful_header_is_asked_or_reported():
    content = make_csv("Good morning")
    assert read_texts(content) == read_texts(content, header_row=0) == ["Good morning", *TEXTS]
    assert "could be a header" in read_bytes(content.encode(), "f.csv").notes[0]
    assert read_texts(content, header_row=1) == read_texts(content, ask=lambda question: 1) == TEXTS


def test_options_override_detection():
    content = make_csv("text;exported today\nWho;What", "{kind};{text}")
    assert read_texts(content, header_row=2) == read_texts(content, "f.txt", header_row=2, column="what") == TEXTS
    assert read_texts("text\nhi", header_row=0) == ["text", "hi"]
    assert read_bytes("£9".encode("cp850"), "f", encoding="cp850").rows[0].text == "£9"
    assert read_bytes("hi".encode("utf-8-sig"), "f", encoding="utf-8").rows[0].text == "hi"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"encoding": "rot13"}, "encoding 'rot13' is unknown"),
        ({"encoding": "ascii"}, "not valid ascii"),
        ({"sheet": "a"}, "has no sheets"),
        ({"header_row": 9}, "the last row is 2"),
        ({"header_row": -1}, "header_row must be"),
    ],
)
def test_invalid_option_is_rejected(options, message):
    with pytest.raises(BoeError, match=message):
        read_texts("text\n£9", **options)


def test_short_windows_file_keeps_pound_sign():
    assert read_bytes("text\r\nA room for £80\r\nunder £95".encode("cp1252"), "f.csv").rows[1].text == "under £95"


def test_requested_column_of_dates_is_reported():
    dataset = read_bytes(b"text,Requested\nhi,2027-01-05\nho,5 Jan", "f.csv")
    assert [row.requested for row in dataset.rows] == [(), ()]
    assert dataset.notes == ["Cells in the column 'Requested', which boe does not read: 2."]
    assert read_bytes(b'text,Requested\nhi,"date, line_2"', "f.csv").rows[0].requested == ("date", "line_2")


def test_unicode_text_with_one_column_is_table():
    content = 'Comment\r\n"the ""blue"" room"\r\nyes, please\r\n'.encode("utf-16")
    assert [row.text for row in read_bytes(content, "f.txt").rows] == ['the "blue" room', "yes, please"]


def test_sheet_option_selects_by_name_or_number():
    content = make_workbook(first=[["text"], ["a"]], second=[["b"]])
    for sheet in ("Second", "3"):
        assert [row.text for row in read_bytes(content, "f", sheet=sheet).rows] == ["b"]
    with pytest.raises(BoeError, match="no sheet 'x'; the sheets are 'Sheet', 'first', 'second'"):
        read_bytes(content, "f", sheet="x")


def test_sheet_without_known_header_is_asked():
    content = make_workbook(cover=[["Exported in May"]], calls=[["hello there"]])
    assert read_bytes(content, "f", ask=lambda question: list(question.choices)[1]).rows[0].text == "hello there"
    content = make_workbook(cover=[["Exported in May"]], calls=[["Comment"], ["hello there"]])
    assert read_bytes(content, "f").rows[0].text == "hello there"


def test_workbook_saved_by_libreoffice():
    """LibreOffice 7.4 saved it, with merged intents, formulas, `=NA()`, number formats and a hidden sheet."""
    content = (Path(__file__).parent / "data" / "calls.xlsx").read_bytes()
    dataset = read_bytes(content, "f")
    assert [(row.text, row.intent) for row in dataset.get_valid_rows()] == [
        ("a table for two", "book"),
        ("room 12", "book"),
        ("15%", "inform"),
        ("£1,200.50", "inform"),
    ]
    assert set(dataset.notes) == {
        "Hidden sheets are left out ('Old'): 1.",
        "Cells with an error value, such as #N/A, are left out: 1.",
        "Rows with labels but no text are left out: 1.",
    }
    assert [row.text for row in read_bytes(content, "f", sheet="Old").rows] == ["an old call"]


def test_formulas_without_saved_value_are_reported():
    dataset = read_bytes(make_workbook(calls=[["text"], ["hi"], ['="a"&"b"']]), "f")
    assert dataset.notes[0].startswith("Formulas without a saved value") and dataset.notes[0].endswith(": 1.")
    with pytest.raises(BoeError, match="formulas have no saved values"):
        read_bytes(make_workbook(calls=[["id", "text"], [1, '="a"']]), "f")


@pytest.mark.parametrize(
    ("value", "number_format", "expected"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "0", "3"),
        (-1234.5, '"$"#,##0.00', "-$1,234.50"),
        (-5, "#,##0_);[Red](#,##0)", "(5)"),
        (20, "#,##0.00\\ [$€-407]", "20.00 €"),
        (5551234, "000-0000", "555-1234"),
        (0.5, "#.##", ".5"),
        (1500, "0.00E+00", "1500"),
    ],
)
def test_format_number(value, number_format, expected):
    assert format_number(value, number_format) == expected


def test_command_asks_on_terminal(workspace, tmp_path):
    (path := tmp_path / "f.csv").write_text(make_csv("Good morning"))
    controller, terminal = pty.openpty()
    os.write(controller, b"x\n1\n")
    subprocess.run([BOE_COMMAND, "import", "d", path], stdin=terminal, stderr=terminal, check=True, timeout=60)
    output = os.read(controller, 10_000).decode()
    os.close(controller)
    os.close(terminal)
    assert "Is row 1, 'Good morning', a header?" in output and "Read with --header-row 1." in output
    assert [row.text for row in workspace.domain("d").utterances()] == TEXTS


def test_max_rows_reads_only_start_of_file(monkeypatch):
    monkeypatch.setattr(input_file, "_SAMPLE_BYTES", 1000)
    for line in (b"hello there\n", b'{"text": "hello there"}\n'):
        content = line * 30_000 + b"\xff\xfe\x00"
        assert len(read_bytes(content, "f", max_rows=3, spans=False).get_valid_rows()) == 3


def test_large_json_array_is_streamed(monkeypatch):
    monkeypatch.setattr(input_file, "MAX_DOCUMENT_MB", 0)
    monkeypatch.setattr(json_array, "MAX_ITEM_CHARACTERS", 60)
    records = [{"text": f"[{index}], é"} for index in range(40)]
    for indent in (None, 2):
        assert read_texts(json.dumps(records, indent=indent), "f.json") == [record["text"] for record in records]
    with pytest.raises(BoeError, match="item 40 is not valid JSON"):
        read_texts(json.dumps(records)[:-3], "f.json")
    with pytest.raises(BoeError, match="at most 0 MB"):
        read_texts(json.dumps({"utterances": records}, indent=1), "f.json")


def test_zip_member_is_streamed_within_limits(monkeypatch):
    monkeypatch.setattr(input_file, "MAX_LINE_CHARACTERS", 100_000)
    content = make_zip({"f.txt": "a" * 20_000_000})

    def read_long_line():
        with pytest.raises(BoeError, match="a line has more than"):
            read_bytes(content, "f.zip", encoding="ascii")

    assert measure_peak_bytes(read_long_line) < 8_000_000
    monkeypatch.setattr(archive, "MAX_UNPACKED_MB", 10)
    with pytest.raises(BoeError, match="unpacks to more than 10 MB"):
        read_bytes(content, "f.zip")


def test_zip_with_unbounded_compression_is_rejected():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_BZIP2) as zip_file:
        zip_file.writestr("f.txt", "hi")
    with pytest.raises(BoeError, match="other than deflate"):
        read_bytes(file.getvalue(), "f.zip")


def test_yaml_node_limit(monkeypatch):
    monkeypatch.setattr(yaml_tree, "MAX_NODES", 10)
    with pytest.raises(BoeError, match="more than 10 keys and values"):
        read_texts(f"nlu: {list(range(20))}")
