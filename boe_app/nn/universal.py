"""The frozen networks: the tuned encoder, the universal tagger's head and the experts."""

from collections.abc import Collection, Sequence
from importlib.resources.abc import Traversable

import torch
from torch.nn.utils.rnn import pad_sequence

from boe_app.errors import BoeError
from boe_app.nn import weights
from boe_app.nn.base_encoder import find_encoder
from boe_app.nn.device import DEVICE, PRECISION
from boe_app.nn.encoder import DEPTH_COUNT, Encoder
from boe_app.nn.experts import EXPERT_WIDTH, BagOfExperts
from boe_app.nn.layers import SlotHead
from boe_app.nn.row_encoding import encode_rows
from boe_app.nn.text_head import EncodedSlots, SlotTextHead, hash_batch_words, hash_words
from boe_app.progress import Progress, ignore_progress
from boe_app.runtime.batching import pad_rows
from boe_app.runtime.encoding_cache import ENCODING_CACHE
from boe_app.runtime.features import Batch, encode_requested_slots
from boe_app.runtime.protocols import FloatArray, Scores
from boe_app.runtime.slot_text import SlotText
from boe_app.runtime.threads import use_one_thread
from boe_app.schema.manifest import Manifest
from boe_app.text.tokenization import Words


class UniversalModel:
    """Implements `UniversalNetwork`. If not `is_tuned`, it is the base encoder alone, with no slots or experts."""

    def __init__(
        self,
        directory: Traversable,
        *,
        is_tuned: bool = True,
        base_directory: Traversable | None = None,
        progress: Progress = ignore_progress,
    ) -> None:
        self.manifest = manifest = Manifest.read(directory)
        self.is_tuned = is_tuned
        self.directory = directory
        self.base_directory = base_directory or find_encoder(manifest.base_encoder, manifest.base_revision, progress)
        self.slots = [slot.name for slot in manifest.slots if is_tuned]
        with use_one_thread():
            self.encoder = Encoder(self.base_directory)
            if self.encoder.fingerprint != manifest.base_fingerprint:
                raise BoeError(
                    f"{self.base_directory} does not hold {manifest.base_encoder}, the universal tagger's base "
                    "encoder; set BOE_ENCODER to a directory that does"
                )
            self.head = SlotHead(self.encoder.width, len(self.slots))
            self.experts = BagOfExperts(self.encoder.width, manifest.experts if is_tuned else {})
            self.text_head = SlotTextHead(self.encoder.width).eval().requires_grad_(False)
            self.reads_slot_text = False
            if is_tuned:
                tensors = weights.read_weights(directory / "encoder.safetensors")
                weights.add_difference(weights.dump_state(self.encoder), tensors)
                weights.load_state(self.head, tensors, "head.")
                self.reads_slot_text = "text_head.transitions" in tensors
                if self.reads_slot_text:
                    weights.load_state(self.text_head, tensors, "text_head.")
                weights.load_state(self.experts, weights.read_weights(directory / "experts.safetensors"))
            self.head.eval().requires_grad_(False)
            for module in (self.encoder, self.experts):
                module.eval().requires_grad_(False).to(DEVICE, PRECISION)
        self.families = self.experts.families
        self.layer_width = self.encoder.width
        self.width = DEPTH_COUNT * self.layer_width
        self.transitions: FloatArray = self.head.transitions.numpy()

    def encode(
        self, rows: Sequence[Words], families: tuple[str, ...], progress: Progress = ignore_progress
    ) -> list[FloatArray]:
        namespace = (self.manifest.version, self.is_tuned, families)
        encodings = ENCODING_CACHE.get_many(namespace, rows)
        new_encodings = encode_rows(
            [row for row in rows if row not in encodings],
            self.encoder,
            lambda windows: self._encode_batch(windows, families),
            self.width + EXPERT_WIDTH,
            progress,
            by_sentence=self.reads_slot_text,
        )
        ENCODING_CACHE.put_many(namespace, new_encodings)
        encodings |= new_encodings
        return [encodings[row] for row in rows]

    def compute_logits(self, embeddings: FloatArray, requested: FloatArray | None) -> FloatArray:
        last_layer = torch.from_numpy(embeddings)[:, None, -self.layer_width :].float()
        emissions = self.head(last_layer, None if requested is None else torch.from_numpy(requested))[:, 0]
        logits: FloatArray = (emissions - emissions[:, :1]).numpy()
        return logits

    def compute_text_scores(self, batch: Batch, texts: tuple[SlotText, ...], requested: FloatArray | None) -> Scores:
        embeddings = batch.gather(batch.features.embeddings).float().unflatten(2, (DEPTH_COUNT, -1))
        request_flags = None if requested is None else torch.from_numpy(requested)
        logits = self.text_head.compute_logits(
            embeddings, hash_batch_words(batch), request_flags, self.encode_slots(texts)
        )
        return Scores(logits.numpy(), self.text_head.get_transitions(len(texts)).numpy())

    def encode_slots(self, texts: tuple[SlotText, ...]) -> EncodedSlots:
        namespace = (self.manifest.version, "slots")
        if cached := ENCODING_CACHE.get_many(namespace, [texts]):
            slots: EncodedSlots = cached[texts]
            return slots
        rows = [text.words for text in texts]
        encodings = [torch.from_numpy(encoding[:, : self.width]).float() for encoding in self.encode(rows, ())]
        embeddings = pad_sequence(encodings, batch_first=True).unflatten(2, (DEPTH_COUNT, -1))
        slots = self.text_head.encode_slots(embeddings, hash_words(rows), pad_rows([text.parts for text in texts], 0))
        ENCODING_CACHE.put_many(namespace, {texts: slots})
        return slots

    @torch.no_grad()
    def compute_expert_scores(self, batch: Batch, families: Collection[str]) -> dict[str, Scores]:
        embeddings = batch.gather(batch.features.embeddings).unflatten(2, (DEPTH_COUNT, -1)).to(DEVICE, PRECISION)
        scores = {}
        for family, expert in self.experts.select_experts(families).items():
            states = expert(embeddings, batch.lengths)
            emissions = expert.head(states, encode_requested_slots(expert.slots, batch.requested))
            scores[family] = Scores(emissions.float().cpu().numpy(), expert.head.transitions.float().cpu().numpy())
        return scores

    @torch.no_grad()
    def _encode_batch(self, rows: Sequence[Words], families: tuple[str, ...]) -> FloatArray:
        embeddings = self.encoder(rows)
        expert_states = self.experts(embeddings.to(PRECISION), torch.tensor([len(row) for row in rows]), families)
        return torch.cat([embeddings.flatten(2), expert_states], dim=2).half().cpu().numpy()
