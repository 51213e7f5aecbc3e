"""Scores of intents, from pairs of a gold and a predicted intent."""

from collections import Counter
from collections.abc import Iterable

from boe_app.metrics.scores import Score

FALLBACK_INTENT = "nlu_fallback"
"""Rasa's name for the intent of an utterance that the model declines."""

type IntentPair = tuple[str, str | None]
"""The gold intent, and the predicted one. A model with no intent classifier predicts None."""


def score_intents(pairs: Iterable[IntentPair]) -> dict[str, Score]:
    """Return a score for each intent that is labelled or predicted."""
    scores: dict[str, Score] = {}
    for (gold, predicted), count in Counter(pairs).items():
        scores[gold] = scores.get(gold, Score()) + Score(count * (gold == predicted), 0, count)
        if predicted is not None:
            scores[predicted] = scores.get(predicted, Score()) + Score(predicted_count=count)
    return dict(sorted(scores.items()))
