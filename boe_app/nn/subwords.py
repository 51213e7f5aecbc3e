"""The encoder's tokens for a row of words, and the token that represents each word."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.resources.abc import Traversable
from itertools import accumulate, chain
from typing import NamedTuple

from tokenizers import Tokenizer

from boe_app.text.scripts import SEMITIC_LETTER_PATTERN
from boe_app.text.tokenization import RUN_CONTINUATION, RUN_START, Words

_MAX_WORD_TOKENS = 7  # So that a window always fits BERT's 512 positions.


class Tokens(NamedTuple):
    ids: list[int]
    word_indices: list[int]
    """For each word, the index in `ids` of the token that holds its first character."""


class SubwordTokenizer:
    def __init__(self, path: Traversable) -> None:
        tokenizer = Tokenizer.from_str(path.read_text("utf-8"))
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        self._start_id, self._end_id = self._tokenizer.encode("").ids
        self._unknown_id = next(filter(None, map(self._tokenizer.token_to_id, ("[UNK]", "<unk>"))), 0)
        self.mask_word = next(filter(self._tokenizer.token_to_id, ("[MASK]", "<mask>")), "")
        self._tokenize_word = lru_cache(maxsize=2**16)(self._encode_word)

    def tokenize_row(self, words: Sequence[str]) -> Tokens:
        """Return the tokens of a row from `to_encoder_row`, between the start token and the end token."""
        ids, word_indices = [self._start_id], []
        for group in _group_runs(words):
            if isinstance(group, str):
                word_indices.append(len(ids))
                ids += self._tokenize_word(group)
                continue
            for tokens in map(self._tokenize_run, self._separate_prefixes(group)):
                word_indices += [len(ids) + index for index in tokens.word_indices]
                ids += tokens.ids
        return Tokens([*ids, self._end_id], word_indices)

    def _encode_word(self, word: str) -> list[int]:
        return self._tokenizer.encode(word, add_special_tokens=False).ids[:_MAX_WORD_TOKENS] or [self._unknown_id]

    def _separate_prefixes(self, run: Words) -> list[Words]:
        """Return each Arabic or Hebrew prefix alone, then the stem: the rest of `run` that has the fewest tokens.

        A word may only appear to have a prefix, as the b of Berlin does. It is then encoded whole.
        """
        if not SEMITIC_LETTER_PATTERN.match(run[0]):
            return [run]
        stem_index = min(reversed(range(len(run))), key=lambda index: len(self._tokenize_word("".join(run[index:]))))
        return [*((prefix,) for prefix in run[:stem_index]), run[stem_index:]]

    def _tokenize_run(self, run: Words) -> Tokens:
        """Tokenize `run` as one string, which is how the encoder saw such text in pretraining."""
        ids = self._tokenizer.encode("".join(run), add_special_tokens=False).ids
        # The tokenizer returns no offsets, so they are computed from the tokens' lengths.
        token_texts = (self._tokenizer.id_to_token(token_id) or "" for token_id in ids)
        token_ends = list(accumulate(_count_characters(text.lstrip("▁#")) for text in token_texts))
        *word_starts, length = accumulate(map(_count_characters, run), initial=0)
        if token_ends[-1:] == [length] and self._unknown_id not in ids and len(ids) <= _MAX_WORD_TOKENS * len(run):
            return Tokens(ids, [bisect_right(token_ends, start) for start in word_starts])
        word_ids = [self._tokenize_word(word) for word in run]
        return Tokens(list(chain(*word_ids)), list(accumulate(map(len, word_ids[:-1]), initial=0)))


def _group_runs(words: Sequence[str]) -> Iterator[str | Words]:
    """Yield each unmarked word, and each run's words without their marks. A window may begin inside a run."""
    run: list[str] = []
    for word in words:
        if run and not word.startswith(RUN_CONTINUATION):
            yield tuple(run)
            run = []
        if word.startswith((RUN_START, RUN_CONTINUATION)):
            run.append(word[1:])
        else:
            yield word
    if run:
        yield tuple(run)


def _count_characters(text: str) -> int:
    return len(unicodedata.normalize("NFKD", text))
