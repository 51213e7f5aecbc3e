"""A BERT encoder that returns three vectors for each word: from the embedding layer, the middle layer and the last.

It is built from torch's own transformer layers, which import two seconds faster than `transformers`.
"""

import copy
import hashlib
import json
from collections.abc import Sequence
from importlib.resources.abc import Traversable

import torch
from torch import Tensor, nn
from torch.nn.attention import SDPBackend, sdpa_kernel

from boe_app.errors import BoeError
from boe_app.nn.device import enable_autocast
from boe_app.nn.subwords import SubwordTokenizer
from boe_app.nn.weights import read_weights
from boe_app.runtime.batching import pack_rows, pad_rows

DEPTH_COUNT = 3
_LAYER_NAMES = {
    "self_attn.out_proj": "attention.output.dense",
    "norm1": "attention.output.LayerNorm",
    "linear1": "intermediate.dense",
    "linear2": "output.dense",
    "norm2": "output.LayerNorm",
}


class Encoder(nn.Module):
    def __init__(self, directory: Traversable) -> None:
        super().__init__()
        config = json.loads((directory / "config.json").read_bytes())
        if (config.get("model_type"), config.get("hidden_act")) != ("bert", "gelu"):
            raise BoeError(f"{directory} holds a {config.get('model_type')} model; use a BERT encoder with GELU")
        tensors = {
            key.removeprefix("bert."): value for key, value in read_weights(directory / "model.safetensors").items()
        }
        self.width: int = config["hidden_size"]
        self._head_count: int = config["num_attention_heads"]
        # Not a buffer, so that it stays memory-mapped and only the rows in use are resident.
        self._token_embeddings = tensors["embeddings.word_embeddings.weight"]
        segment = tensors["embeddings.token_type_embeddings.weight"][0]
        self.positions = nn.Buffer(tensors["embeddings.position_embeddings.weight"] + segment, persistent=False)
        self.norm = nn.LayerNorm(self.width, config["layer_norm_eps"])
        self.norm.load_state_dict({kind: tensors[f"embeddings.LayerNorm.{kind}"] for kind in ("weight", "bias")})
        self.layers = nn.ModuleList(_load_layer(config, tensors, index) for index in range(config["num_hidden_layers"]))
        self.fingerprint = _compute_fingerprint(self.state_dict())
        self.float().eval()
        self._tokenizer = SubwordTokenizer(directory / "tokenizer.json")
        self.mask_word = self._tokenizer.mask_word

    def copy_layers(self, layer_count: int) -> Encoder:
        """Return a float32 copy with only the lowest layers. It shares the tokenizer and the token embeddings."""
        layers = self.layers[:layer_count]
        replacements = {id(self._tokenizer): self._tokenizer, id(self._token_embeddings): self._token_embeddings}
        return copy.deepcopy(self, replacements | {id(self.layers): copy.deepcopy(layers)}).float()

    def count_tokens(self, words: Sequence[str]) -> int:
        """Return the row's length, with its start and end tokens."""
        return len(self._tokenizer.tokenize_row(words).ids)

    def get_token_embeddings(self, ids: Tensor) -> Tensor:
        self._token_embeddings = self._token_embeddings.to(self.positions.device)
        return self._token_embeddings[ids].to(self.positions)

    def tokenize_word(self, word: str) -> list[int]:
        return self._tokenizer.tokenize_row([word]).ids[1:-1]

    def encode_for_training(self, rows: Sequence[Sequence[str]]) -> Tensor:
        # On rows this short, plain attention trains twice as fast as the fused kernel.
        with enable_autocast(), sdpa_kernel(SDPBackend.MATH):
            embeddings: Tensor = self(rows)
        return embeddings

    def forward(self, rows: Sequence[Sequence[str]]) -> Tensor:
        """Return [B, T, DEPTH_COUNT, width] at each word's first token, for rows that `split_into_windows` keeps.

        Rows of unequal length are packed end to end into sequences, and attend only to themselves. A padded batch
        would be half padding.
        """
        device = self.positions.device
        tokens = [self._tokenizer.tokenize_row(row) for row in rows]
        lengths = [len(row.ids) for row in tokens]
        offsets, length = pack_rows(lengths), max(lengths)
        size = (max(offsets) // length + 1) * length
        ids, positions, row_indices = [0] * size, [0] * size, [-1] * size
        for index, (offset, row) in enumerate(zip(offsets, tokens, strict=True)):
            columns = slice(offset, offset + len(row.ids))
            ids[columns], positions[columns], row_indices[columns] = (
                row.ids,
                range(len(row.ids)),
                [index] * len(row.ids),
            )
        id_tensor, position_tensor, row_tensor = torch.tensor([ids, positions, row_indices], device=device).view(
            3, -1, length
        )
        mask = None
        if min(lengths) < length:
            mask = (row_tensor[:, :, None] != row_tensor[:, None]).repeat_interleave(self._head_count, dim=0)
        hidden = self.norm(self.get_token_embeddings(id_tensor) + self.positions[position_tensor])
        states = [hidden]
        for depth, layer in enumerate(self.layers, start=1):
            hidden = layer(hidden, mask)
            if depth == (len(self.layers) + 1) // 2:
                states.append(hidden)
        first_tokens = (pad_rows([row.word_indices for row in tokens], 0) + torch.tensor(offsets)[:, None]).to(device)
        words = torch.stack(
            [nn.functional.embedding(first_tokens, state.flatten(0, 1)) for state in (*states, hidden)], dim=2
        )
        return nn.functional.layer_norm(words.float(), [self.width])


def _load_layer(config: dict[str, int], tensors: dict[str, Tensor], index: int) -> nn.Module:
    layer = nn.TransformerEncoderLayer(
        config["hidden_size"],
        config["num_attention_heads"],
        config["intermediate_size"],
        activation="gelu",
        layer_norm_eps=config["layer_norm_eps"],
        batch_first=True,
    )
    # Keep only the residual dropouts: on a CPU, sampling the larger masks is too slow for its benefit.
    layer.dropout.p = layer.self_attn.dropout = 0.0
    prefix = f"encoder.layer.{index}"
    weights = {}
    for kind in ("weight", "bias"):
        parts = [tensors[f"{prefix}.attention.self.{part}.{kind}"] for part in ("query", "key", "value")]
        weights[f"self_attn.in_proj_{kind}"] = torch.cat(parts)
        weights |= {
            f"{torch_name}.{kind}": tensors[f"{prefix}.{bert_name}.{kind}"]
            for torch_name, bert_name in _LAYER_NAMES.items()
        }
    layer.load_state_dict(weights)
    return layer


def _compute_fingerprint(weights: dict[str, Tensor]) -> str:
    """Return a hash of the biases and norm weights, which any fine-tuning changes."""
    vectors = torch.cat([tensor for tensor in weights.values() if tensor.dim() == 1])
    return hashlib.sha256(vectors.numpy().tobytes()).hexdigest()[:12]
