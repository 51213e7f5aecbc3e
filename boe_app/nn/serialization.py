"""A domain's model as safetensors bytes: a versioned JSON header, and the networks' tensors."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, cast

import torch
from safetensors.torch import load, save
from torch import nn

from boe_app.nn.crf import Crf, CrfConfig
from boe_app.nn.device import DEVICE
from boe_app.nn.ensemble import Ensemble, EnsembleConfig
from boe_app.nn.intents import IntentClassifier, IntentConfig
from boe_app.nn.lstm_boe import LstmBoe, LstmConfig
from boe_app.nn.roles import RoleClassifier, RoleConfig
from boe_app.nn.tuned_encoder import TunedEncoder
from boe_app.nn.tuned_head import TunedHead, TunedHeadConfig
from boe_app.nn.universal import UniversalModel
from boe_app.nn.weights import dump_state, load_state, to_half_precision
from boe_app.runtime.featurizer import Featurizer, PublishedExpert
from boe_app.runtime.model import Model
from boe_app.schema.model_specs import NetworkType
from boe_app.schema.synonyms import SlotSynonyms
from boe_app.utils.serialization import Document, DocumentFormat, dump_record, parse_record, stored_as

type LoadUniversal = Callable[[str, bool], UniversalModel]
"""Its arguments are the version and `is_tuned`."""
type _Network = LstmBoe | Crf | Ensemble | TunedHead
_ENCODER_PREFIX = "encoder."
_NETWORK_CLASSES: dict[NetworkType, tuple[Callable[[Any], _Network], type, torch.device]] = {
    "lstm": (LstmBoe, LstmConfig, DEVICE),
    "ensemble": (Ensemble, EnsembleConfig, DEVICE),
    "head": (TunedHead, TunedHeadConfig, DEVICE),
    "crf": (Crf, CrfConfig, torch.device("cpu")),
}


@stored_as(network_type="type", config="config")
@dataclass(frozen=True)
class _NetworkHeader:
    network_type: NetworkType
    config: Document


@stored_as(name="name", config="config", slots="slots", in_bag="in_bag")
@dataclass(frozen=True)
class _ExpertHeader:
    name: str
    config: LstmConfig
    slots: dict[str, str]
    in_bag: bool


@stored_as(
    universal_version="universal",
    is_tuned="is_tuned",
    disabled_experts="disabled_experts",
    published_experts="published_experts",
    network="network",
    intents="intents",
    tokenization_version="tokenization",
    roles="roles",
    synonyms="synonyms",
    tuned_layer_count="tuned_layers",
)
@dataclass(frozen=True)
class _Header:
    universal_version: str | None
    """The network is valid only with this version of the encoder and the experts."""
    is_tuned: bool
    disabled_experts: list[str]
    published_experts: list[_ExpertHeader]
    """Copies, so that the model still works after they are withdrawn."""
    network: _NetworkHeader | None
    intents: IntentConfig | None
    tokenization_version: int
    roles: RoleConfig | None
    synonyms: SlotSynonyms
    tuned_layer_count: int = 0
    """The depth of the domain's own encoder, if it has one."""


def _upgrade_header_to_2(header: Document) -> Document:
    """Format 2 names the network's type. In format 1, only a CRF's config has the key "features"."""
    config = header["network"]
    return {
        "universal": header["universal"],
        "is_tuned": header["tuned"],
        "disabled_experts": header["without"],
        "published_experts": [
            {"name": expert["name"], "config": expert["layout"], "slots": expert["slots"], "in_bag": expert["in_bag"]}
            for expert in header["published"]
        ],
        "network": config and {"type": "crf" if "features" in config else "lstm", "config": config},
        "intents": header["intents"],
        "tokenization": 1,
        "roles": None,
        "synonyms": {},
    }


_HEADER_FORMAT = DocumentFormat(_Header, [_upgrade_header_to_2])


def serialize_model(model: Model) -> bytes:
    featurizer = model.featurizer
    universal = featurizer.universal
    # A model's networks are always the torch implementations of the runtime's protocols.
    network = cast(_Network | None, model.network)
    encoder = cast(TunedEncoder | None, featurizer.domain_encoder)
    intents = cast(IntentClassifier | None, model.intents)
    roles = cast(RoleClassifier | None, model.roles)
    modules: dict[str, nn.Module | None] = {"network": network, "intents": intents, "roles": roles}
    expert_headers = []
    for index, expert in enumerate(featurizer.published_experts):
        modules[f"published{index}"] = expert_network = cast(LstmBoe, expert.network)
        config = replace(expert_network.config, slots=expert.network_slots)
        expert_headers.append(_ExpertHeader(expert.name, config, dict(expert.slots), expert.in_bag))
    network_header = None
    if network:
        network_header = _NetworkHeader(network.network_type, dump_record(type(network.config), network.config))
    header = _Header(
        universal_version=universal.manifest.version if universal else None,
        is_tuned=bool(universal and universal.is_tuned),
        disabled_experts=sorted(featurizer.disabled_experts),
        published_experts=expert_headers,
        network=network_header,
        intents=intents.config if intents else None,
        tokenization_version=featurizer.tokenization_version,
        roles=roles.config if roles else None,
        synonyms=model.synonyms,
        tuned_layer_count=encoder.layer_count if encoder else 0,
    )
    # The header is a tensor, because safetensors reads its own metadata only from files on disk.
    header_json = json.dumps(_HEADER_FORMAT.dump(header)).encode()
    tensors = {"header": torch.frombuffer(bytearray(header_json), dtype=torch.uint8)}
    for name, module in modules.items():
        if module:
            tensors |= to_half_precision(dump_state(module, f"{name}."))
    if encoder:
        tensors |= {_ENCODER_PREFIX + key: tensor for key, tensor in encoder.weights.items()}
    return save(tensors)


def deserialize_model(data: bytes, load_universal: LoadUniversal) -> Model:
    tensors = load(data)
    header = _HEADER_FORMAT.parse(json.loads(tensors["header"].numpy().tobytes()), "the model")

    def load_module[Module: nn.Module](module: Module, name: str) -> Module:
        load_state(module, tensors, f"{name}.")
        return module.eval().requires_grad_(False)

    published_experts = []
    for index, expert in enumerate(header.published_experts):
        expert_network = load_module(LstmBoe(expert.config), f"published{index}").to(DEVICE)
        published_experts.append(PublishedExpert(expert.name, expert_network, expert.slots, expert.in_bag))
    universal = load_universal(header.universal_version, header.is_tuned) if header.universal_version else None
    network = None
    if header.network:
        network_class, config_class, device = _NETWORK_CLASSES[header.network.network_type]
        network = load_module(network_class(parse_record(config_class, header.network.config)), "network").to(device)
    intents = load_module(IntentClassifier(header.intents), "intents") if header.intents else None
    encoder = None
    if universal and header.tuned_layer_count:
        keys = [key for key in tensors if key.startswith(_ENCODER_PREFIX)]
        weights = {key.removeprefix(_ENCODER_PREFIX): tensors[key] for key in keys}
        encoder = TunedEncoder(universal.encoder, header.tuned_layer_count, weights)
    featurizer = Featurizer(
        universal, frozenset(header.disabled_experts), tuple(published_experts), header.tokenization_version, encoder
    )
    roles = load_module(RoleClassifier(header.roles), "roles") if header.roles else None
    return Model(featurizer, network, intents, roles, header.synonyms)
