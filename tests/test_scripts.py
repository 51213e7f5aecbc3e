"""Scripts with attached particles or no spaces: their words, their encoding, and learning from a few labels."""

import json
from dataclasses import replace

import pytest
import regex
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.torch import load, save

import boe_app
from boe_app import Slot, Utterance
from boe_app.nn.serialization import deserialize_model, serialize_model
from boe_app.nn.subwords import SubwordTokenizer
from boe_app.nn.universal import UniversalModel
from boe_app.resources import MULTILINGUAL_UNIVERSAL
from boe_app.runtime.featurizer import Featurizer
from boe_app.runtime.model import Model
from boe_app.runtime.tagger import Tagger
from boe_app.runtime.windows import MAX_UNSPLIT_WORDS
from boe_app.text.tokenization import TOKENIZATION_VERSION, split_for_encoder, split_words
from boe_app.training.trainer import train_model
from tests.support import ROOT, format_markup, parse_markup

SCRIPT_SAMPLE = "وفبالكـ\u064eیושבלהם서울에\u1109\u1165东ーกเมาั่์ຫວເກខ\u17d2\u17cbက\u1039\u103aa1 \u200d\x1e\x1f🍕"
SCRIPT_TEXTS = st.text() | st.text(SCRIPT_SAMPLE) | st.text(st.characters(min_codepoint=0xE01, max_codepoint=0xEDF))


@pytest.fixture(scope="module")
def multilingual():
    return UniversalModel(MULTILINGUAL_UNIVERSAL)


def tag_markup(model, slots, lines):
    rows = [parse_markup(line) for line in lines]
    predictions = Tagger(model, slots).tag(rows)
    return [format_markup(replace(row, spans=item.spans)) for row, item in zip(rows, predictions, strict=True)]


@pytest.mark.parametrize(
    "expected",
    [
        "و|ب|ال|قطار ل|ل|رياض لي",
        "بِ|الْ|قِطَارِ بـ|Visa",
        "ו|ל|ירושלים ש|ב|חיפה של",
        "من به برلین می\u200cروم",
        "부|산|에|서 iPhone|을 3|개",
        "ラ|ー|メ|ン|A",
        "ก็|ชอบ|ไป|เชียง|ใหม่|วัน|จันทร์",
        "มา|กรุง|เทพ|ฯ ไป|ขอน|แก่น",
        "ຂ້ອຍ|ຢາກ|ໄປ|ຫຼວງ|ພະ|ບາງ",
        "ខ្ញុំ|ចង់|ទៅ",
        "ရန်|ကုန်|ကို မန္တ|လေး",
    ],
)
def test_split_words_inside_runs(expected):
    assert [word.text for word in split_words(expected.replace("|", ""))] == regex.split("[| ]", expected)


@settings(max_examples=300)
@given(SCRIPT_TEXTS)
def test_words_partition_the_text_and_match_the_encoder_row(text):
    words = split_words(text)
    assert all(word.text and text[word.start : word.end] == word.text for word in words)
    assert "".join(word.text for word in words) == "".join(text.split())
    assert [word.strip() for word in split_for_encoder(text, TOKENIZATION_VERSION)] == [word.text for word in words]


@given(st.text(st.characters(max_codepoint=0x58F) | st.sampled_from("हिन्दीதமிழ்\u200d👩🇳")))
def test_spaced_scripts_are_the_same_in_every_version(text):
    assert split_words(text) == split_words(text, 1)
    assert split_for_encoder(text, TOKENIZATION_VERSION) == split_for_encoder(text, 1)


@given(st.text(st.characters(min_codepoint=0xE01, max_codepoint=0xE2E) | st.sampled_from("เแไะาำัิี่้์"), min_size=1))
def test_thai_vowels_stay_with_their_consonant(text):
    for word in split_words(text)[1:]:
        assert not regex.match(r"[เ-ไ].|.[\p{M}ะาำ]", text[word.start - 1 :])


def test_every_word_has_a_token_within_the_encoder_limit(multilingual, universal):
    tokenizers = [SubwordTokenizer(model.base_directory / "tokenizer.json") for model in (multilingual, universal)]

    @given(SCRIPT_TEXTS, st.integers(0, 2))
    def check_window(text, start):
        window = split_for_encoder(text, TOKENIZATION_VERSION)[start : start + MAX_UNSPLIT_WORDS]
        for tokenizer in tokenizers:
            ids, word_indices = tokenizer.tokenize_row(window)
            assert len(word_indices) == len(window)
            assert word_indices == sorted(word_indices)
            assert all(0 < index < len(ids) - 1 for index in word_indices)
            assert len(ids) <= 7 * len(window) + 2

    check_window()


@pytest.mark.parametrize(
    ("templates", "values"),
    [
        (["أريد تذكرة ل{}", "هل يوجد فندق ب{} الليلة"], "دبي تونس روما جدة مسقط بيروت باريس دمشق مدريد"),
        (["אני טס ל{} מחר", "יש מלון ב{}"], "חיפה אילת פריז רומא נתניה ברלין אשדוד טוקיו ירושלים"),
        (["{}에서 출발해요", "내일 {}까지 가요"], "서울 대구 인천 광주 제주도 수원 대전 도쿄 부산"),
        (["{}までの切符をください", "明日{}に行きます"], "東京 京都 札幌 福岡 パリ 名古屋 横浜 神戸 大阪"),
        (["给我一张到{}的票", "我从{}出发"], "北京 广州 深圳 武汉 哈尔滨 重庆 天津 苏州 上海"),
        (["ขอตั๋วไป{}หนึ่งใบ", "ผมมาจาก{}"], "กรุงเทพ ภูเก็ต ขอนแก่น พัทยา กระบี่ สงขลา ลำปาง ระยอง เชียงใหม่"),
    ],
    ids=["ar", "he", "ko", "ja", "zh", "th"],
)
def test_unseen_value_is_tagged_after_16_labels_and_word_list_matches(multilingual, templates, values):
    lines = [template.format(f"[{value}](stop)") for value in values.split() for template in templates]
    slots = [Slot("stop")]
    model = train_model(Featurizer(multilingual), slots, [parse_markup(line) for line in lines[:-2]])
    assert tag_markup(model, slots, lines[-2:]) == lines[-2:]
    assert tag_markup(Model(Featurizer(multilingual)), [Slot("stop", words=tuple(values.split()))], lines) == lines


def test_word_list_matches_a_value_that_begins_like_a_prefix(multilingual):
    lines = ["[بصل](item)", "مع ال[بصل](item)", "یک [بصل](item)", "[מלון](item) או ב[מלון](item) או ה[מלון](item)"]
    assert tag_markup(Model(Featurizer(multilingual)), [Slot("item", words=("بصل", "מלון"))], lines) == lines


def test_format_1_tagger_keeps_its_tokenization():
    featurizer = boe_app.load(ROOT / "tests" / "format_1" / "vets.boe").tagger.model.featurizer
    (words,) = featurizer.featurize([Utterance("부산에서 بالقطار ไป")], []).words
    assert [word.text for word in words] == ["부산에서", "بالقطار", "ไ", "ป"]
    manifest = featurizer.universal.manifest
    assert replace(manifest, tokenization_version=TOKENIZATION_VERSION).version != manifest.version


def test_crf_keeps_its_tokenization():
    slots, lines = [Slot("stop")], ["[부산](stop)에서 가요"]
    data = serialize_model(train_model(Featurizer(None), slots, [parse_markup(lines[0])] * 8, network_type="crf"))
    assert tag_markup(deserialize_model(data, None), slots, lines) == lines

    featurizer = Featurizer(None, default_tokenization_version=1)
    tensors = load(serialize_model(train_model(featurizer, slots, [parse_markup(lines[0])] * 8, network_type="crf")))
    config = json.loads(tensors["header"].numpy().tobytes())["network"]["config"]
    header = {"universal": None, "tuned": False, "without": [], "published": [], "network": config, "intents": None}
    tensors["header"] = torch.frombuffer(bytearray(json.dumps(header).encode()), dtype=torch.uint8)
    assert tag_markup(deserialize_model(save(tensors), None), slots, lines) == ["[부산에서](stop) 가요"]
