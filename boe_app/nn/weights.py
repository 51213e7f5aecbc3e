"""Reading and writing weights. A tuned encoder is stored as its 8-bit difference from the base encoder."""

import hashlib
from collections.abc import Mapping
from importlib.resources.abc import Traversable
from pathlib import Path

import torch
from safetensors.torch import load, load_file, save
from torch import Tensor, nn

type Weights = dict[str, Tensor]
_SCALE_SUFFIX = ".step"
# For each attribute of our modules, its name in a stored tensor key. torch's own attributes keep their names.
STORED_NAMES = {
    "backward_lstm": "back",
    "character_embedding": "characters",
    "character_lstm": "character_lstm",
    "feature_mean": "centre",
    "forward_lstm": "ahead",
    "group_head": "kin",
    "hashes": "hashes",
    "head": "head",
    "label_projection": "labels",
    "key_projection": "key_projection",
    "layers": "layers",
    "lstm": "lstm",
    "members": "members",
    "norm": "norm",
    "output": "scores",
    "part_weights": "part_weights",
    "prior_weights": "prior_weights",
    "pair_projection": "pair_projection",
    "query_projection": "query_projection",
    "request_bias": "answers",
    "residual_scale": "trust",
    "slot_bias": "slot_bias",
    "slot_hashes": "slot_hashes",
    "slot_keys": "slot_keys",
    "slot_vectors": "slot_vectors",
    "source_projection": "hints",
    "text_head": "text_head",
    "transitions": "transitions",
    "vector_projection": "vector_projection",
    "weights": "weights",
    "word_bias": "word_bias",
    "word_lstm": "word_lstm",
    "word_projection": "word",
}


def dump_state(module: nn.Module, prefix: str = "") -> Weights:
    """Return the module's tensors, not copies, under their stored keys."""
    return {prefix + _get_stored_key(name): tensor for name, tensor in module.state_dict().items()}


def load_state(module: nn.Module, tensors: Mapping[str, Tensor], prefix: str = "") -> None:
    keys = {name: prefix + _get_stored_key(name) for name in module.state_dict()}
    module.load_state_dict({name: tensors[key] * tensors.get(key + _SCALE_SUFFIX, 1) for name, key in keys.items()})


def _get_stored_key(name: str) -> str:
    return ".".join(STORED_NAMES.get(part, part) for part in name.split("."))


def quantize_difference(tuned: Mapping[str, Tensor], base: Mapping[str, Tensor]) -> Weights:
    deltas = {name: tensor.cpu() - base[name] for name, tensor in tuned.items()}
    return quantize_weights({name: delta for name, delta in deltas.items() if delta.any()})


def quantize_weights(weights: Mapping[str, Tensor]) -> Weights:
    """Return `weights` with each matrix as 8-bit integers, and a scale for each of its rows."""
    quantized = {name: tensor.cpu() for name, tensor in weights.items()}
    for name, tensor in list(quantized.items()):
        if tensor.dim() >= 2:
            scale = quantized[name + _SCALE_SUFFIX] = tensor.abs().amax(dim=-1, keepdim=True).clamp_min(1e-12) / 127
            quantized[name] = (tensor / scale).round().to(torch.int8)
    return quantized


def add_difference(base: Mapping[str, Tensor], difference: Mapping[str, Tensor]) -> None:
    for name, tensor in base.items():
        tensor += difference.get(name, 0) * difference.get(name + _SCALE_SUFFIX, 1)


def to_half_precision(weights: Mapping[str, Tensor]) -> Weights:
    return {name: (tensor.half() if tensor.is_floating_point() else tensor).cpu() for name, tensor in weights.items()}


def round_to_half_precision(module: nn.Module) -> None:
    """Freeze `module` with the weights that saving it will give, so that the saved model predicts the same."""
    module.eval().requires_grad_(False).to(torch.half).float()


def read_weights(file: Traversable) -> Weights:
    """Memory-map a file on disk, or copy one that is inside a model file."""
    return load_file(file) if isinstance(file, Path) else load(file.read_bytes())


def write_weights(path: Path, weights: Weights) -> str:
    """Write a safetensors file, and return its version: a hash of its content."""
    data = save(weights)
    path.write_bytes(data)
    return hashlib.sha256(data).hexdigest()[:12]
