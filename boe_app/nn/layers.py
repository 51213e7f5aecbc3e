"""The layers that the universal tagger, the experts and the LSTM-BoE have in common."""

import re
from collections import Counter
from collections.abc import Sequence

import torch
from torch import Tensor, nn


class BiLstm(nn.Module):
    """h_i = [f_i; b_i]. Two unidirectional LSTMs on padded rows, which on a CPU are faster than packed sequences."""

    def __init__(self, input_width: int, hidden_width: int) -> None:
        super().__init__()
        self.forward_lstm = nn.LSTM(input_width, hidden_width, batch_first=True)
        self.backward_lstm = nn.LSTM(input_width, hidden_width, batch_first=True)

    def forward(self, inputs: Tensor, lengths: Tensor) -> Tensor:
        """Return [B, T, 2 * hidden_width] for `inputs` [B, T, input_width]."""
        rows = torch.arange(len(inputs), device=inputs.device)[:, None]
        positions = torch.arange(inputs.shape[1], device=inputs.device)
        reversed_positions = (lengths.to(inputs.device)[:, None] - 1 - positions) % len(positions)
        backward_states = self.backward_lstm(inputs[rows, reversed_positions])[0][rows, reversed_positions]
        return torch.cat([self.forward_lstm(inputs)[0], backward_states], dim=2)


class SlotHead(nn.Module):
    """A CRF's emissions and transitions for S slots, with a learned bias for requested slots."""

    def __init__(self, input_width: int, slot_count: int) -> None:
        super().__init__()
        self.label_projection = nn.Linear(input_width, 1 + 2 * slot_count)
        # For B- and I-: the bias if the slot is requested, and the bias if only other slots are.
        self.request_bias = nn.Linear(input_width, 4)
        self.transitions = nn.Parameter(torch.zeros(1 + 2 * slot_count, 1 + 2 * slot_count))
        for parameter in self.parameters():
            nn.init.zeros_(parameter)

    def forward(self, states: Tensor, requested: Tensor | None) -> Tensor:
        """Return emissions [B, T, L] for `states` [B, T, input_width] and `encode_requested_slots` [B, S, 2]."""
        emissions: Tensor = self.label_projection(states)
        if requested is None:
            return emissions
        request_bias = torch.einsum(
            "bsk,btkl->btsl", requested.to(states), self.request_bias(states).unflatten(2, (2, 2))
        )
        return emissions + nn.functional.pad(request_bias.flatten(2), (1, 0))


def group_by_name_words(slot_names: Sequence[str]) -> Tensor:
    """Return the membership matrix [K, S] for the K words that occur in several names, as in `date_from`, `date_to`."""
    name_words = [set(re.findall(r"[^\W_]+", name.casefold())) for name in slot_names]
    word_counts = Counter(word for words in name_words for word in words)
    common_words = sorted(word for word, count in word_counts.items() if count > 1)
    groups = torch.tensor([[word in words for words in name_words] for word in common_words], dtype=torch.float)
    return groups.reshape(len(common_words), len(slot_names))
