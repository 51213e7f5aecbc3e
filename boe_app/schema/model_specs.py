"""The kinds of model that a domain can train."""

from dataclasses import dataclass
from typing import Literal

from boe_app.utils.arguments import require_choice

type NetworkType = Literal["lstm", "crf", "ensemble", "head"]


@dataclass(frozen=True)
class ModelSpec:
    name: str
    """As given to commands, and as stored with each run."""
    title: str
    network_type: NetworkType
    """Of the network that is trained on the frozen encoder."""
    uses_encoder: bool
    uses_experts: bool
    """Whether it has the tuned encoder, the universal tagger's logits and the experts. If not, it is a baseline."""


LSTM_BOE = ModelSpec("lstm-boe", "LSTM-BoE", "ensemble", uses_encoder=True, uses_experts=True)
LSTM = ModelSpec("lstm", "LSTM", "lstm", uses_encoder=True, uses_experts=False)
CRF_BOE = ModelSpec("crf-boe", "CRF-BoE", "crf", uses_encoder=True, uses_experts=True)
CRF = ModelSpec("crf", "CRF", "crf", uses_encoder=False, uses_experts=False)
FINE_TUNED = ModelSpec("fine-tuned", "Fine-tuned", "ensemble", uses_encoder=True, uses_experts=True)
QUICK_MODELS = tuple(spec.name for spec in (LSTM_BOE, LSTM, CRF_BOE, CRF))
MODEL_SPECS = {spec.name: spec for spec in (LSTM_BOE, FINE_TUNED, LSTM, CRF_BOE, CRF)}
DEFAULT_MODEL = LSTM_BOE.name


def get_model_spec(name: str) -> ModelSpec:
    return MODEL_SPECS[require_choice(name, MODEL_SPECS, "model")]


def get_quick_model(name: str) -> str:
    """Return the model that stands in for `name` wherever many are trained: in curves, and as labels arrive."""
    return LSTM_BOE.name if get_model_spec(name) is FINE_TUNED else name
