import io
from datetime import datetime

import openpyxl
import pytest

from boe_app import BoeError, Utterance
from boe_app.formats.dataset import AmbiguousColumnError
from boe_app.formats.files import read_bytes


def read_texts(content, name="calls.csv", **options):
    return [row.text for row in read_bytes(content.encode(), name, **options).get_valid_rows()]


def make_workbook(**sheets):
    workbook = openpyxl.Workbook()
    file = io.BytesIO()
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
        sheet["A3"].number_format = "000"
    workbook.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        'id,text\n1,"yes, for two"\n2,NA\n3,007',
        "ID; Utterance \r\n1;yes, for two\r\n;\r\n2;NA\r\n3;007",
        "customerMessage\tmessage_id\nyes, for two\t1\nNA\t2\n007\t3",
        "sep=|\nid|query\n1|yes, for two\n2|NA\n3|007",
        'Customer utterances,\n\nid,text\n1,"yes, for two"\n2,NA\n3,007',
        'Exported,5 May\n,\nid,text\n1,"yes, for two"\n2,NA\n3,007',
        "Calls, March\nid;text\n1;yes, for two\n2;NA\n3;007",
        'text\n"yes, for two"\nNA\n007',
        "Call log\n\ntext\nyes, for two\nNA\n007",
        "yes, for two\nNA\n007",
        'id, text\n1,"yes, for two"\n2, NA\n3, 007',
        'id, text\n1, "yes, for two"\n2, NA\n3, 007',
        '1,"yes, for two"\n2,NA\n3,007',
        'id,Aussage\n1,"yes, for two"\n2,NA\n3,007',
    ],
)
def test_read_csv_dialects(content):
    assert read_texts(content) == ["yes, for two", "NA", "007"]


def test_table_detected_from_header():
    assert read_texts("id\ttext\n1\thello", "export.txt") == read_texts("id,text\n1,hello", "export") == ["hello"]


def test_single_column_utterance_is_not_header():
    assert read_texts("hello\nquestion\nsend a message") == ["hello", "question", "send a message"]


def test_row_with_repeated_intent_is_not_header():
    assert read_texts("read messages,mail\nany new mail,mail") == ["read messages", "any new mail"]


def test_inferred_header_adds_note():
    assert read_texts("hello there\tgreet\nbye now\tbye", "calls.tsv") == ["hello there", "bye now"]
    assert "header" in read_bytes(b"hello,greet\nbye now,bye", "calls.csv").notes[0]


def test_repeated_header_is_skipped():
    assert read_texts("id,text\n1,hi\nid,text\n2,ho") == ["hi", "ho"]


def test_unbalanced_quote_consumes_one_line():
    content = 'text\tid\n"Up" please\t1\n"never closed\t2\nlast\t3'
    assert read_texts(content, "calls.tsv") == ['"Up" please', '"never closed', "last"]


def test_unquoted_delimiter_is_row_error():
    with pytest.raises(BoeError, match="row 3: it has 3 cells and the header has 2"):
        read_texts("id,text\n1,fine\n2,yes, for two")


def test_empty_text_column_is_rejected():
    with pytest.raises(BoeError, match=r"column 2 .* is empty"):
        read_texts("id,text\n1,\n2,")


def test_ambiguous_text_column_requires_selection():
    content = "id,question,bot_message\n1,a table,for how many"
    with pytest.raises(AmbiguousColumnError, match=r"^calls\.csv: .*--column") as error_info:
        read_texts(content)
    assert error_info.value.columns == ["question", "bot_message"]
    assert read_texts(content, column="Bot_Message") == read_texts(content, column="3") == ["for how many"]
    with pytest.raises(BoeError, match="no column 'reply'; the columns are 'id', 'question'"):
        read_texts(content, column="reply")


def test_foreign_table_preserves_intents_and_apostrophes():
    assert read_bytes(b"text,Intent\n'=1,sum\nhi,", "f.csv").rows == [Utterance("'=1", intent="sum"), Utterance("hi")]


def test_xlsx_cells_use_display_format():
    calls = [["Call log"], ["Text", "id"], [7, 1], [True, 2], [datetime(2025, 5, 1), 3], [], ["NA", 4]]
    dataset = read_bytes(make_workbook(about=[["Made in May"]], calls=calls, more=[["utterance"], ["hi"]]), "book")
    assert [row.text for row in dataset.get_valid_rows()] == ["007", "TRUE", "2025-05-01", "NA", "hi"]
    assert dataset.notes == [
        "Sheets that name no text column are left out: 1.",
        "Title rows above the header are left out: 1.",
    ]
