"""Training a domain's model, with any type of network."""

from collections.abc import Callable, Container, Sequence

from boe_app.nn.crf import Crf
from boe_app.nn.device import use_seed
from boe_app.nn.ensemble import Ensemble
from boe_app.nn.lstm_boe import LstmBoe
from boe_app.nn.weights import round_to_half_precision
from boe_app.progress import Progress, ignore_progress, scale_progress
from boe_app.runtime.features import Features
from boe_app.runtime.featurizer import Featurizer
from boe_app.runtime.model import Model
from boe_app.runtime.threads import use_one_thread
from boe_app.schema.model_specs import NetworkType
from boe_app.schema.slots import Slot
from boe_app.schema.synonyms import SlotSynonyms, add_synonyms
from boe_app.text.spans import Utterance
from boe_app.training.crf import train_crf
from boe_app.training.ensemble import train_ensemble
from boe_app.training.expert_selection import select_published_experts
from boe_app.training.intents import train_intents
from boe_app.training.lstm import train_lstm
from boe_app.training.off_topic import select_off_topic_rows
from boe_app.training.roles import train_roles

type _TrainNetwork = Callable[[Features, Sequence[Slot], Featurizer, int, Progress], LstmBoe | Crf | Ensemble]
_TRAINERS: dict[NetworkType, _TrainNetwork] = {"lstm": train_lstm, "crf": train_crf, "ensemble": train_ensemble}


def train_model(
    featurizer: Featurizer,
    slots: Sequence[Slot],
    utterances: Sequence[Utterance],
    *,
    network_type: NetworkType = "ensemble",
    seed: int = 0,
    synonyms: SlotSynonyms | None = None,
    unknown_role_ids: Container[int | None] = (),
    progress: Progress = ignore_progress,
) -> Model:
    """Train a slot network, and classifiers of intents and roles. `featurizer` determines the encoder and the experts.

    `unknown_role_ids` are the ids of the utterances that were annotated with no way to give a role.
    """
    synonyms = synonyms or {}
    slots = add_synonyms(slots, synonyms)
    rows = [row for row in utterances if row.text.strip()]
    featurizer = select_published_experts(featurizer.redact_unlinked_slots(slots), slots, rows)
    rows += select_off_topic_rows(featurizer, slots, rows)
    features = featurizer.featurize(rows, slots, scale_progress(progress, 0, 0.3))
    with use_one_thread(), use_seed(seed):
        network = _TRAINERS[network_type](features, slots, featurizer, seed, scale_progress(progress, 0.3, 1))
        intents = train_intents(features)
        roles = train_roles(features, unknown_role_ids)
    for module in filter(None, (network, intents, roles)):
        round_to_half_precision(module)
    return Model(featurizer, network, intents, roles, synonyms)
