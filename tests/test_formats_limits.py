"""Arbitrary input produces rows or a one-line error, and pathological input fails quickly."""

import io
import json
import time
import zlib
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boe_app import BoeError
from boe_app.formats import archive
from boe_app.formats.export import write_utterances
from boe_app.formats.files import read_bytes
from boe_app.formats.registry import READ_FORMATS, WRITE_FORMATS
from boe_app.text.validation import check_utterance
from tests.test_formats import deterministic_settings
from tests.test_formats_tables import make_workbook
from tests.test_formats_tools import AGENT, CITIES, SAMPLES, TRIP, make_zip, serialize_content

json_values = st.recursive(
    st.sampled_from([None, True, -1, 0, 5, 10**30, 1.5, float("nan"), "", " ", "a\nb", "\0", "\ud800", "accept"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["text", "data", "label", "start", "value", "entities", "a\nb"]), inner)
    ),
    max_leaves=5,
)
JSON_SAMPLES = [(format, content) for format, content, *_ in SAMPLES if not isinstance(content, str | bytes)]
JSON_SAMPLES += [("dialogflow", {name: content for name, content in AGENT.items() if not isinstance(content, bytes)})]


def assert_rows_or_one_line_error(data, name="f", **options):
    try:
        dataset = read_bytes(data, name, **options)
        assert all(check_utterance(row) == row for row in dataset.rows)
        dataset.get_valid_rows()
    except BoeError as error:
        assert str(error).startswith(name) and len(str(error).splitlines()) == 1


def iter_mutations(content, replacement):
    """Yield copies of `content` with one value, at any depth, deleted or set to `replacement`."""
    yield replacement
    if isinstance(content, dict):
        for key, value in content.items():
            yield {name: item for name, item in content.items() if name != key}
            yield from (content | {key: mutated} for mutated in iter_mutations(value, replacement))
    elif isinstance(content, list | tuple):
        for index, value in enumerate(content):
            for mutated in iter_mutations(value, replacement):
                yield type(content)([*content[:index], mutated, *content[index + 1 :]])


@pytest.mark.parametrize(("format", "content"), JSON_SAMPLES, ids=[format for format, _ in JSON_SAMPLES])
@settings(deterministic_settings, max_examples=12)
@given(replacement=json_values, spans=st.booleans())
def test_mutated_json(format, content, replacement, spans):
    def encode_json(value):
        return (
            serialize_content(tuple(map(encode_json, value)))
            if isinstance(value, tuple)
            else json.dumps(value).encode()
        )

    for mutated in iter_mutations(content, replacement):
        is_agent = format == "dialogflow" and isinstance(mutated, dict)
        data = (
            make_zip({name: encode_json(member) for name, member in mutated.items()})
            if is_agent
            else encode_json(mutated)
        )
        assert_rows_or_one_line_error(data, spans=spans)
        assert_rows_or_one_line_error(data, format=format, spans=spans)


@cache
def make_valid_file(format):
    if format == "xlsx":
        return make_workbook(calls=[["text"], ["hi"]])
    if format in WRITE_FORMATS and format != "rasa":
        write_utterances(format, [TRIP, TRIP], file := io.BytesIO(), CITIES)
        return file.getvalue()
    return next((serialize_content(content) for name, content, *_ in SAMPLES if name == format), b"id\ttext\n1\thi\n")


@pytest.mark.parametrize("format", READ_FORMATS)
@settings(deterministic_settings, max_examples=60)
@given(data=st.data())
def test_corrupted_bytes(format, data):
    file = bytearray(make_valid_file(format))
    noise = st.binary(max_size=3) | st.text('"\n\r\t ,;:-#[]{}()*&|\\', max_size=3).map(str.encode)
    for _ in range(data.draw(st.integers(1, 3))):
        index = data.draw(st.integers(0, len(file)))
        file[index : index + data.draw(st.sampled_from([0, 1, 3, 9999]))] = data.draw(noise)
    assert_rows_or_one_line_error(bytes(file), data.draw(st.sampled_from(["f", "f.csv", "f.json"])))
    assert_rows_or_one_line_error(bytes(file), format=format)
    assert_rows_or_one_line_error(bytes(file), format=data.draw(st.sampled_from(READ_FORMATS)), column="text")


ALIAS_BOMB = "nlu:\na0: &a0 [lol]\n" + "".join(
    f"a{depth + 1}: &a{depth + 1} [{f'*a{depth}, ' * 9}]\n" for depth in range(12)
)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (ALIAS_BOMB, "aliases repeat"),
        ("nlu: " + "[" * 200_000, "nested more than|nesting depth"),
        ('{"utterances": ' + "[" * 200_000, "recursion limit"),
        (make_zip({"intents/a.json": " " * 2**21}), "unpacks to more than 1 MB"),
        (make_zip({"xl/workbook.xml": " " * 2**21, "xl/styles.xml": ""}), "unpacks to more than 1 MB"),
        ("\n" * 5_000_001, "more than 5,000,000 lines"),
        ("nlu:\n- intent: a\n  examples: |\n    - " + "[" * 49_000, "limit"),
        ("nlu:\n- intent: a\n  examples: |\n    - " + "[a]{" * 4000 + "a" * 5_000_000, "limit"),
        ('text\n"' + "a" * 500_000, "limit is 10,000"),
        ({"annot_utt": "[a : " * 100_000}, "limit is 10,000"),
    ],
    ids=range(10),
)
def test_limit_violation_fails_quickly(content, message, monkeypatch):
    monkeypatch.setattr(archive, "MAX_UNPACKED_MB", 1)
    start_time = time.process_time()
    with pytest.raises(BoeError, match=message):
        read_bytes(serialize_content(content), "f.csv").get_valid_rows()
    assert time.process_time() - start_time < 3


def test_docbin_unpacked_size_limit(monkeypatch):
    monkeypatch.setattr(archive, "MAX_UNPACKED_MB", 1)
    with pytest.raises(BoeError, match="unpacks to more than 1 MB"):
        read_bytes(zlib.compress(bytes(2**21)), "f")
