"""An LSTM-BoE and tuned heads on one lattice.

    scores_s = (1 - w_s) * weighted mean of the members' scores + w_s * prior_s + b_s

The members make different errors. All of them memorize a rare slot's few values and lose its other ones, which the
prior's weight w_s and the bias b_s correct.
"""

from dataclasses import dataclass

import torch
from torch import nn

from boe_app.nn.lstm_boe import LstmBoe, LstmConfig
from boe_app.nn.tuned_head import TunedHead, TunedHeadConfig
from boe_app.runtime.features import Batch
from boe_app.runtime.lattice import expand_to_labels
from boe_app.runtime.protocols import PredictExpertLabels, Scores
from boe_app.schema.model_specs import NetworkType
from boe_app.utils.serialization import stored_as

_PRIOR_SCALE = 2.0  # Training with a margin makes the members' scores about twice as large as the prior's.


@stored_as(lstm="lstm", heads="heads", member_weights="member_weights", temperature="temperature")
@dataclass(frozen=True)
class EnsembleConfig:
    lstm: LstmConfig
    heads: tuple[TunedHeadConfig, ...]
    member_weights: tuple[float, ...]
    """For the LSTM and then each head. They sum to 1."""
    temperature: float


class Ensemble(nn.Module):
    network_type: NetworkType = "ensemble"
    needs_prior = True

    def __init__(self, config: EnsembleConfig, members: list[LstmBoe | TunedHead] | None = None) -> None:
        super().__init__()
        self.config = config
        self.slots = config.lstm.slots
        self.temperature = config.temperature
        self.networks = members or [LstmBoe(config.lstm), *map(TunedHead, config.heads)]
        self.members = nn.ModuleList(self.networks)
        self.prior_weights = nn.Buffer(torch.zeros(len(self.slots)))
        self.slot_bias = nn.Buffer(torch.zeros(len(self.slots)))

    def compute_scores(self, batch: Batch, predict_expert_labels: PredictExpertLabels) -> Scores:
        prior = batch.get_prior().constrain(range(len(self.slots)))
        emissions, transitions = torch.zeros_like(prior.emissions), torch.zeros_like(prior.transitions)
        for member, weight in zip(self.networks, self.config.member_weights, strict=True):
            scores = member.compute_scores(batch, predict_expert_labels)
            emissions += weight * torch.from_numpy(scores.emissions)
            transitions += weight * torch.from_numpy(scores.transitions)
        prior_weights = expand_to_labels(self.prior_weights.cpu(), 0)
        emissions.lerp_(_PRIOR_SCALE * prior.emissions, prior_weights).add_(expand_to_labels(self.slot_bias.cpu(), 0))
        return Scores(emissions.numpy(), transitions.lerp_(_PRIOR_SCALE * prior.transitions, prior_weights).numpy())
