"""A model as one file: a zip of JSON and safetensors, which holds no code."""

import json
import shutil
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import IO

from safetensors import SafetensorError

from boe_app.errors import BoeError
from boe_app.runtime.predictor import ModelCard, Predictor
from boe_app.schema.manifest import ENCODER_FILES, UNIVERSAL_FILES
from boe_app.utils.serialization import Document, DocumentFormat


def _upgrade_card_to_2(card: Document) -> Document:
    """In format 1, a date such as "Monday" is always the next one."""
    return card | {"slots": [slot | {"tense": "future"} for slot in card["slots"]], "region": ""}


_CARD_FORMAT = DocumentFormat(ModelCard, [_upgrade_card_to_2])
FORMAT_VERSION = _CARD_FORMAT.version


@dataclass(frozen=True)
class ModelFile:
    card: ModelCard
    weights: bytes
    universal_directory: Traversable
    encoder_directory: Traversable | None
    """None unless the base encoder is included."""


def write_model_file(predictor: Predictor, weights: bytes, file: IO[bytes], *, with_encoder: bool = False) -> None:
    """Write a model file. It includes the universal tagger, so that later releases predict the same spans."""
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("boe.json", json.dumps(_CARD_FORMAT.dump(predictor.card), indent=1))
        archive.writestr("model.safetensors", weights)
        if universal := predictor.tagger.model.featurizer.universal:
            names = UNIVERSAL_FILES if universal.is_tuned else UNIVERSAL_FILES[:1]
            _add_files(archive, universal.directory, names, "universal/")
            if with_encoder:
                _add_files(archive, universal.base_directory, ENCODER_FILES, "encoder/")


@contextmanager
def open_model_file(path: Path | str) -> Iterator[ModelFile]:
    """Read the card and the weights. An error in the `with` body is also reported as a corrupt file."""
    try:
        root = zipfile.Path(path)
        if any(member.compress_type != zipfile.ZIP_STORED for member in root.root.infolist()):
            raise ValueError("a member is compressed")  # This rules out zip bombs.
        yield ModelFile(
            _CARD_FORMAT.parse(json.loads((root / "boe.json").read_bytes()), str(path)),
            (root / "model.safetensors").read_bytes(),
            root / "universal/",
            root / "encoder/" if (root / "encoder/").exists() else None,
        )
    except OSError as error:
        raise BoeError(f"{path}: {error.strerror or 'a part of the model is missing'}") from None
    except (zipfile.BadZipFile, SafetensorError, LookupError, TypeError, ValueError, RuntimeError) as error:
        raise BoeError(f"{path} is no boe model, or is damaged ({type(error).__name__})") from None


def _add_files(archive: zipfile.ZipFile, directory: Traversable, names: Iterable[str], prefix: str) -> None:
    for name in names:
        with (directory / name).open("rb") as source, archive.open(prefix + name, "w") as target:
            shutil.copyfileobj(source, target, 2**20)
