"""The layouts in which other tools really store labels."""

import json

import pytest
from spacy.tokens import Doc, DocBin
from spacy.tokens import Span as SpacySpan
from spacy.vocab import Vocab

from boe_app import BoeError
from boe_app.formats.files import read_bytes, read_file
from tests.support import SHARED_DIRECTORY, format_markup, needs_shared
from tests.test_formats_limits import assert_rows_or_one_line_error, iter_mutations
from tests.test_formats_tools import CITIES, ENTRIES, make_zip, serialize_content

TEXT = "sail to Cape Town"
TOKENS = TEXT.split()
TAGS = ["O", "O", "B-port", "I-port"]
MARKUP = "sail to [Cape Town](port)"
REGION = {"start": 8, "end": 17, "text": "Cape Town"}
TRIPLE = [8, 17, "port"]
ENTITY = {"start": 8, "end": 17, "label": "port"}
CX_PHRASE = {"parts": [{"text": "sail to "}, {"text": "Cape Town", "parameterId": "port"}]}
WIT_ROW = {"text": TEXT, "intent": "go", "entities": [{"entity": "wit$port:port", "body": "Cape Town"} | REGION]}
LUIS_ROW = {"text": TEXT, "intent": "go"}
LUIS_PORT = {"entity": "port", "startPos": 8, "endPos": 16}


def describe_rows(dataset):
    """Return each row as inline markup, with `?` before an unlabelled one and its intent after `|`."""
    return [
        "?" * (row.spans is None) + format_markup(row) + (f"|{row.intent}" if row.intent else "")
        for row in dataset.get_valid_rows()
    ]


def read_content(content, name="export", **options):
    return read_bytes(serialize_content(content), name, **options)


def make_task(*results, **fields):
    return {"data": {"text": TEXT}, "annotations": [{"result": list(results)}]} | fields


def make_docbin(entities=None, default="outside", **groups):
    doc = Doc(Vocab(), TOKENS, [True, True, True, False])
    if entities is not None:
        doc.set_ents([SpacySpan(doc, *entity) for entity in entities], default=default)
    for key, spans in groups.items():
        doc.spans[key] = [SpacySpan(doc, *span) for span in spans]
    return DocBin(docs=[doc]).to_bytes()


LAYOUTS = {
    "spacy pairs": ([[TEXT, {"entities": [TRIPLE], "cats": {"go": 1, "stay": 0}}]], f"{MARKUP}|go"),
    "spacy pair lines": (([TEXT, {"entities": [TRIPLE]}], [" ", {}]), MARKUP),
    "ner annotator": ({"classes": ["port"], "annotations": [None, [TEXT, {"entities": [TRIPLE]}]]}, MARKUP),
    "spacy ents": ({"text": TEXT, "ents": [ENTITY], "tokens": [{"id": 0, "start": 0, "end": 4}]}, MARKUP),
    "spacy span group": ({"text": TEXT, "spans": {"places": [ENTITY | {"kb_id": ""}]}}, MARKUP),
    "docbin span group": (make_docbin(places=[(2, 4, "port")]), MARKUP),
    "token lists": ({"tokens": TOKENS, "chunk_tags": ["B-VP", "B-PP", "B-NP", "I-NP"], "ner_tags": TAGS}, MARKUP),
    "io lists": ([{"words": TOKENS, "labels": ["O", "O", "port", "port"]}], MARKUP),
    "tag string": ({"text": TEXT, "slots": " ".join(TAGS), "intent": "go"}, f"{MARKUP}|go"),
    "wit": ({"utterances": [WIT_ROW]}, f"{MARKUP}|go"),
    "wit list": ([WIT_ROW], f"{MARKUP}|go"),
    "wit zip": (
        make_zip({"a/utterances/utterances-1.json": {"utterances": [WIT_ROW]}, "a/intents/go.json": {}}),
        f"{MARKUP}|go",
    ),
    "cx json": ({"intents": [{"displayName": "go", "trainingPhrases": [CX_PHRASE]}]}, f"{MARKUP}|go"),
    "cx csv": (
        'Intent Display Name,Language,Phrase\ngo,en,\n,,"sail to (Cape Town)[@sys.geo-city, port]"',
        f"{MARKUP}|go",
    ),
    "taxonomy": (
        [make_task({"value": REGION | {"taxonomy": [["place", "port"]]}}, {"value": {"taxonomy": [["go"]]}})],
        f"{MARKUP}|go",
    ),
    "json-min choice": (
        [
            {
                "text": TEXT,
                "channel": "web",
                "id": 1,
                "ner": [REGION | {"labels": ["port"]}],
                "why": "go",
                "annotator": 1,
                "annotation_id": 1,
            }
        ],
        f"{MARKUP}|go",
    ),
    "label studio classes": ([make_task({"value": {"choices": ["go"]}})], f"?{TEXT}|go"),
    "label studio csv": (
        "annotation_id\tannotator\tid\tlabel\ttext\ttopic\n"
        + f"1\t1\t1\t{json.dumps([REGION | {'labels': ['port']}])}\t{TEXT}\tgo",
        f"{MARKUP}|go",
    ),
    "luis tokens": (
        {
            "luis_schema_version": "1.3.0",
            "utterances": [{"text": "ok, to Cape Town", "entities": [LUIS_PORT | {"startPos": 3, "endPos": 4}]}],
        },
        "ok, to [Cape Town](port)",
    ),
    "luis flat parent": (
        {
            "entities": [{"name": "trip", "children": [{"name": "port"}]}],
            "utterances": [LUIS_ROW | {"entities": [LUIS_PORT | {"entity": "trip"}, LUIS_PORT]}],
        },
        f"{MARKUP}|go",
    ),
    "luis authoring": (
        [
            {
                "text": TEXT,
                "intentName": "go",
                "entityLabels": [{"entityName": "port", "startCharIndex": 8, "endCharIndex": 16}],
            }
        ],
        f"{MARKUP}|go",
    ),
    "luis examples": (
        [
            {
                "text": TEXT,
                "tokenizedText": ["sail", "to", "cape", "town"],
                "intentLabel": "go",
                "entityLabels": [{"entityName": "port", "startTokenIndex": 2, "endTokenIndex": 3}],
            }
        ],
        f"{MARKUP}|go",
    ),
    "lu": ("## go\n* sail {@trip = to {@port = Cape Town}}\n- sail to {port} [please]", f"{MARKUP}|go"),
    "prodigy class": ({"text": TEXT, "label": "go", "answer": "accept"}, f"?{TEXT}|go"),
    "prodigy choice": ({"text": TEXT, "options": [{"id": "go"}], "accept": ["go"], "answer": "accept"}, f"?{TEXT}|go"),
    "rasa reply": ({"text": TEXT, "intent": {"name": "go"}, "entities": [REGION | {"entity": "port"}]}, f"{MARKUP}|go"),
    "rasa quotes": ("nlu:\n- intent: go\n  examples: |\n    - sail to [Cape Town]('port')", f"{MARKUP}|go"),
    "rasa control character": ("nlu:\n- intent: go\n  examples: |\n    - a\x1b[b](port)", "a\x1b[b](port)|go"),
    "snips yaml": (
        "type: intent\nname: go\nutterances:\n- sail to [port:place](Cape Town)\n- to [port]",
        f"{MARKUP}|go",
    ),
    "bmes": ("sail O\nto O\nCape B-port\nof M-port\nHope E-port", "sail to [Cape of Hope](port)"),
    "io": ("sail O\nto O\nCape port\nTown port", MARKUP),
    "conll 2003": (
        "-DOCSTART- -X- -X- O\n\nsail VB B-VP O\nto TO B-PP O\nCape NNP B-NP B-port\nTown NNP I-NP I-port",
        MARKUP,
    ),
    "conll nested": ("1\tsail\tO\tO\n2\tto\tO\tO\n3\tCape\tB-port\tB-land\n4\tTown\tI-port\tO", MARKUP),
    "conll header": ("word\ttag\nsail\tO\nto\tO\nCape\tB-port\nTown\tI-port", MARKUP),
    "conll intent line": ("sail O\nto O\nCape B-port\nTown I-port\ngo\n", f"{MARKUP}|go"),
    "conll other text": ("# text = sail to CapeTown now\nsail O\nto O\nCape B-port\nTown I-port", MARKUP),
    "atis": (f"BOS {TEXT} EOS\t O {' '.join(TAGS)} go", f"{MARKUP}|go"),
    "tag column": (f"intent,utterance,bio\ngo,{TEXT},{' '.join(TAGS)}", f"{MARKUP}|go"),
    "token rows": (
        "sentence_id\twords\tlabels\n" + "".join(f"7\t{word}\t{tag}\n" for word, tag in zip(TOKENS, TAGS, strict=True)),
        MARKUP,
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_read_layout(layout):
    content, expected_row = LAYOUTS[layout]
    assert describe_rows(read_content(content)) == [expected_row]
    assert [row.spans for row in read_content(content, spans=False).get_valid_rows()] == [None]


@pytest.mark.parametrize("layout", [name for name, (content, _) in LAYOUTS.items() if isinstance(content, dict | list)])
def test_mutated_layout_gives_rows_or_one_line_error(layout):
    for replacement in (None, -1, "", [], [[]], {"a": 1}):
        for content in iter_mutations(LAYOUTS[layout][0], replacement):
            assert_rows_or_one_line_error(json.dumps(content).encode())


@pytest.mark.parametrize(
    ("content", "expected_rows"),
    [
        (f'tokens,ner_tags\n"{TOKENS}","{TAGS}"', [MARKUP]),
        ("tokens,ner_tags\n['to' 'Kiel'],['O' 'B-port']", ["to [Kiel](port)"]),
        (f"{TEXT},{' '.join(TAGS)}\nto Kiel,O B-port", [MARKUP, "to [Kiel](port)"]),
        ("to,O\nKiel,B-port\n\nhi,O", ["to [Kiel](port)", "hi"]),
        ('Sentence #,Word,Tag\nSentence: 1,to,O\n,Kiel,B-port\nSentence: 2,hi,O\n,",",O', ["to [Kiel](port)", "hi ,"]),
        ("text,grade\nyes,O\nno thanks,A\nfine,O", ["?yes", "?no thanks", "?fine"]),
        (
            "text,slots,intent\n to Kiel ,O B-port,go\nto Bari,O B-port,go",
            [" to [Kiel](port) |go", "to [Bari](port)|go"],
        ),
    ],
    ids=range(7),
)
def test_read_tags_in_csv(content, expected_rows):
    assert describe_rows(read_content(content, "f.csv")) == expected_rows


LU = """
# go
- to {@to=NYC}
@ list city hasRoles from, to =
    - New York :
        - NYC
@ regex code = /\\d{4}/
"""
SNIPS = """
type: entity
name: place
values: [[New York, NYC]]
---
type: intent
name: go
slots: [{name: city, entity: place}]
utterances: ["to [city](NYC)"]
"""
CX_AGENT = {
    "agent.json": {"defaultLanguageCode": "en"},
    "intents/go/go.json": {"displayName": "go", "parameters": [{"id": "city", "entityType": "@place"}]},
    "intents/go/trainingPhrases/de.json": {"trainingPhrases": [CX_PHRASE]},
    "intents/go/trainingPhrases/en.json": {
        "trainingPhrases": [{"parts": [{"text": "to "}, {"text": "NYC", "parameterId": "city"}]}]
    },
    "entityTypes/place/place.json": {"displayName": "place", "kind": "KIND_MAP"},
    "entityTypes/place/entities/en.json": {"entities": ENTRIES},
}


@pytest.mark.parametrize("content", [LU, SNIPS, make_zip(CX_AGENT)], ids=["lu", "snips", "cx"])
def test_entity_values_become_word_list_of_slot(content):
    dataset = read_content(content)
    assert describe_rows(dataset) == ["to [NYC](city)|go"]
    assert (dataset.vocabulary.word_lists, dataset.vocabulary.synonyms) == (CITIES.word_lists, CITIES.synonyms)


def test_lu_roles_and_patterns():
    dataset = read_content(LU)
    assert (dataset.rows[0].spans[0].role, dataset.vocabulary.patterns) == ("to", {"code": [r"\d{4}"]})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ([{"id": 0, "paragraphs": []}], "spaCy 2's training JSON"),
        ("1\tHi\thi\tINTJ\t_\t_\t0\troot\t_\t_", "CoNLL-U"),
        ("text,slots\na b,O B-x\nc d e,O B-x", "row 3: it has 3 tokens and 2 tags"),
        ("# go\n- to {@city=Kiel", "row 2: .* no closing brace"),
    ],
    ids=range(4),
)
def test_refusal_names_cause(content, message):
    with pytest.raises(BoeError, match=message):
        read_content(content).get_valid_rows()


@needs_shared
@pytest.mark.parametrize("path", sorted(SHARED_DIRECTORY.glob("faults/files/*")), ids=lambda path: path.name)
def test_shared_layouts_give_whole_words(path):
    rows = read_file(path).get_valid_rows()
    span_texts = {row.text[span.start : span.end].lower() for row in rows for span in row.spans or ()}
    has_spans = path.suffix != ".xlsx" and path.stem not in ("prodigy_textcat", "windows_three_rows")
    assert bool(span_texts) == has_spans
    assert span_texts <= {
        *("lisbon", "porto", "faro", "new york", "nyc", "the big apple", "rio de janeiro", "porto campanha"),
        *("10000 euros", "müllerstraße", "10115"),
    }
    assert path.suffix != ".xlsx" or len(rows) == 20
