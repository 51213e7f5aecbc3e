"""Reading an uploaded file, with the controls that override how it is read."""

import hashlib
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any

import streamlit as st

from boe_app.errors import BoeError
from boe_app.formats.dataset import AmbiguousColumnError, Dataset
from boe_app.formats.doccano import UNMARKED_CHOICES
from boe_app.formats.files import read_bytes
from boe_app.formats.options import Layout, Question, ReadOptions
from boe_app.progress import Progress
from boe_app.ui import widgets

# A change of one option resets those after it, whose choices depend on it.
_LABELS = {
    "encoding": "Encoding",
    "sheet": "Sheet",
    "header_row": "Header",
    "column": "Column of utterances",
    "unmarked": "Rows without spans",
}
_ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "windows-1252": "Western (Windows-1252)",
    "mac-roman": "Western (Mac Roman)",
    "cp850": "Western (DOS 850)",
    "windows-1250": "Central European (Windows-1250)",
    "windows-1251": "Cyrillic (Windows-1251)",
    "windows-1253": "Greek (Windows-1253)",
    "windows-1254": "Turkish (Windows-1254)",
    "windows-1255": "Hebrew (Windows-1255)",
    "windows-1256": "Arabic (Windows-1256)",
    "windows-1257": "Baltic (Windows-1257)",
    "cp874": "Thai (Windows-874)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Chinese (GB 18030)",
    "cp950": "Chinese (Big5)",
    "cp949": "Korean (EUC-KR)",
}


@dataclass(frozen=True)
class _ReadResult:
    outcome: Dataset | BoeError
    layout: Layout
    questions: list[Question]


class Upload:
    """A file's content, and the results computed from it, which a rerun reuses."""

    def __init__(self, state_key: str, content_id: str, name: str, content: bytes, **options: Any) -> None:
        """`state_key` names the session's cache, which holds one file. `options` are fixed `ReadOptions`."""
        self._name, self._content, self._fixed_options = name, content, options
        self._key_prefix = f"{state_key}_{hashlib.sha256(content_id.encode(errors='replace')).hexdigest()[:16]}"
        self._options: Any = {}
        for option in _LABELS:
            self._options[option] = st.session_state.get(self._get_widget_key(option))
        cache_id = (self._key_prefix, *self._options.values())
        if st.session_state.get(state_key, {}).get("id") != cache_id:
            st.session_state[state_key] = {"id": cache_id}
        self._cache: dict[Hashable, Any] = st.session_state[state_key]

    def compute_cached[Result](self, key: Hashable, compute: Callable[[Progress], Result]) -> Result:
        with widgets.track_progress() as progress:
            if key not in self._cache:
                self._cache[key] = compute(progress)
        result: Result = self._cache[key]
        return result

    def render_controls(self, *, is_pasted: bool = False) -> Dataset | None:
        """Render the options that apply. Return the dataset, or None while a question is open."""
        result = self.compute_cached("dataset", self._read_content)
        layout = result.layout
        question = next(iter(result.questions), None)
        # Text that is not recognised as such has no detected encoding. ASCII reads the same in all of them.
        is_unread = isinstance(result.outcome, BoeError) and not layout.sheets
        has_encoding = layout.encoding != "ascii" and (layout.encoding or is_unread)
        alert_container = st.container()
        choices: dict[str, Mapping[Any, str]] = {
            "encoding": _ENCODINGS if has_encoding and not is_pasted else {},
            "sheet": {title: title for title in layout.sheets} if len(layout.sheets) > 1 else {},
            "header_row": {0: "No header"} | {key: f"Row {key}: {text}" for key, text in layout.leading_rows.items()},
            "column": layout.columns if len(layout.columns) > 1 else {},
            "unmarked": UNMARKED_CHOICES if layout.unmarked else {},
        }
        if not layout.leading_rows or (
            is_pasted and not (question or layout.columns or self._options["header_row"] is not None)
        ):
            choices["header_row"] = {}
        detected_values = {
            "encoding": (layout.encoding or "").lower(),
            "sheet": ", ".join(layout.selected_sheets),
            "header_row": layout.header_row,
            "column": layout.column,
            "unmarked": layout.unmarked,
        }
        options = [option for option in _LABELS if choices[option] or self._options[option] is not None]
        if question and question.option in options:  # The later options depend on the answer.
            del options[options.index(question.option) + 1 :]
        columns = st.columns(2) if options else []
        for index, option in enumerate(options):
            value = None if question and question.option == option else detected_values[option]
            with columns[index % 2]:
                self._render_selectbox(option, choices[option], value)
        if question and (isinstance(result.outcome, Dataset | AmbiguousColumnError)):
            with alert_container:
                widgets.render_alert("info", question.text, f"Choose under “{_LABELS[question.option]}”.")
            return None
        if isinstance(result.outcome, BoeError):
            raise result.outcome
        return result.outcome

    def _render_selectbox(self, option: str, choices: Mapping[Any, str], detected_value: object) -> None:
        if (selected_value := self._options[option]) is not None and selected_value not in choices:
            choices = {**choices, selected_value: str(selected_value)}
        st.selectbox(
            _LABELS[option],
            list(choices),
            None,
            format_func=lambda value: choices.get(value, str(value)),
            key=self._get_widget_key(option),
            placeholder="Choose" if detected_value is None else choices.get(detected_value, str(detected_value)),
        )

    def _get_widget_key(self, option: str) -> str:
        earlier_values = [self._options[name] for name in list(_LABELS)[: list(_LABELS).index(option)]]
        return f"{self._key_prefix}_{option}_{earlier_values}"

    def _read_content(self, progress: Progress) -> _ReadResult:
        layout = Layout()
        questions: list[Question] = []
        options: ReadOptions = self._options | self._fixed_options | {"ask": questions.append}
        try:
            dataset = read_bytes(self._content, self._name, layout=layout, progress=progress, **options)
        except BoeError as error:
            return _ReadResult(error.with_traceback(None), layout, questions)
        return _ReadResult(dataset, layout, questions)
