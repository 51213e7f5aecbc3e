"""A domain's settings."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import AfterValidator, Field, ValidationError

from boe_app.errors import BoeError
from boe_app.text.languages import check_region
from boe_app.utils.serialization import dump_record, parse_record, stored_as


@stored_as(
    description="description",
    guidelines="guidelines",
    intents="intents",
    synonyms="synonyms",
    region="region",
    other_word_lists="other_word_lists",
    other_patterns="other_patterns",
    overlap_share="overlap_share",
    overlap_annotators="overlap_annotators",
    retrain="retrain",
    rank="rank",
    experts_off="experts_off",
    hourly_rate="hourly_rate",
    currency="currency",
    assumed_seconds="assumed_seconds",
    target_f1="target_f1",
)
@dataclass(frozen=True)
class Options:
    description: str = ""
    guidelines: str = ""
    """Shown to annotators."""
    intents: tuple[str, ...] = ()
    synonyms: dict[str, list[str]] = field(default_factory=dict)
    """For each canonical value, its synonyms. They apply to every slot, after the slot's own."""
    region: Annotated[str, AfterValidator(check_region)] = ""
    """A code such as "GB". It decides the currency, the decimal symbol and the order of day and month in values."""
    other_word_lists: dict[str, list[str]] = field(default_factory=dict)
    other_patterns: dict[str, list[str]] = field(default_factory=dict)
    """Imported under names that are no slot, and kept for export."""

    overlap_share: Annotated[float, Field(ge=0, le=1)] = 0.0
    overlap_annotators: Annotated[int, Field(ge=2, le=20)] = 2
    """The fraction `overlap_share` of the utterances goes to `overlap_annotators` people."""
    retrain: bool = True
    """Whether the app retrains automatically as labels arrive."""
    rank: bool = True
    """Whether the queue is ordered by active learning."""
    experts_off: tuple[str, ...] = ()

    hourly_rate: Annotated[float, Field(ge=0, le=1e9)] = 25.0
    currency: Annotated[str, Field(max_length=5)] = "$"
    assumed_seconds: Annotated[float, Field(gt=0, le=3600)] = 10.0
    """The time that is assumed for a label with no measured time."""
    target_f1: Annotated[float, Field(gt=0, le=100)] = 90.0


def parse_options(fields: dict[str, Any]) -> Options:
    try:
        return parse_record(Options, fields)
    except ValidationError as error:
        raise BoeError(format_validation_error(error)) from None


def dump_options(options: Options) -> dict[str, Any]:
    fields: dict[str, Any] = dump_record(Options, options, exclude_defaults=True)
    return fields


def format_validation_error(error: ValidationError) -> str:
    first_error = error.errors()[0]
    location = " ".join(".".join(map(str, first_error["loc"])).split())
    return f"{location or 'the file'}: {first_error['msg'].lower()}"
