"""The lowest layers of the universal tagger's encoder, fine-tuned on one domain."""

from collections.abc import Sequence

import torch

from boe_app.nn.device import DEVICE, PRECISION
from boe_app.nn.encoder import DEPTH_COUNT, Encoder
from boe_app.nn.row_encoding import encode_rows
from boe_app.nn.weights import Weights, dump_state, load_state, quantize_weights
from boe_app.progress import Progress
from boe_app.runtime.protocols import FloatArray
from boe_app.text.tokenization import Words


class TunedEncoder:
    """Implements `DomainEncoder`. It runs from its 8-bit `weights`, so saving it changes no prediction."""

    def __init__(self, base: Encoder, layer_count: int, weights: Weights) -> None:
        """`base` supplies the tokenizer and the embedding layer, which are not tuned."""
        self.layer_count = layer_count
        self.weights = weights
        self._encoder = base.copy_layers(layer_count)
        load_state(self._encoder.layers, weights)
        self._encoder.eval().requires_grad_(False).to(DEVICE, PRECISION)

    @staticmethod
    def quantize(encoder: Encoder) -> TunedEncoder:
        return TunedEncoder(encoder, len(encoder.layers), quantize_weights(dump_state(encoder.layers)))

    def encode(self, rows: Sequence[Words], progress: Progress) -> list[FloatArray]:
        encodings = encode_rows(rows, self._encoder, self._encode_batch, DEPTH_COUNT * self._encoder.width, progress)
        return [encodings[row] for row in rows]

    @torch.no_grad()
    def _encode_batch(self, rows: Sequence[Words]) -> FloatArray:
        embeddings: FloatArray = self._encoder(rows).flatten(2).half().cpu().numpy()
        return embeddings
