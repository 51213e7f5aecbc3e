"""`boe serve`: Rasa's parse route, a batch route and a health route."""

from dataclasses import dataclass
from datetime import datetime
from importlib.metadata import version
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi_offline import FastAPIOffline
from pydantic import BaseModel, Field

from boe_app.errors import BoeError
from boe_app.middleware.body_limit import JsonBodyLimitMiddleware
from boe_app.runtime.predictor import Predictor, TaggedUtterance
from boe_app.server.guards import ApiGuardMiddleware
from boe_app.server.prediction_log import PredictionLog
from boe_app.text.spans import Utterance
from boe_app.text.validation import MAX_TEXT_LENGTH
from boe_app.utils.network import find_free_port, is_loopback

MAX_BATCH_SIZE = 1000
MAX_BODY_MB = 5
_MIN_TOKEN_LENGTH = 16


class Message(BaseModel):
    text: Annotated[str, Field(max_length=MAX_TEXT_LENGTH)]
    requested: Annotated[list[str], Field(max_length=100, description="The slots that the last prompt requested.")] = []
    reference_time: Annotated[datetime | None, Field(description="The origin of relative dates and times.")] = None


class Messages(BaseModel):
    messages: Annotated[list[Message], Field(max_length=MAX_BATCH_SIZE)]


@dataclass(frozen=True)
class Intent:
    name: str | None
    confidence: float


@dataclass(frozen=True)
class Entity:
    start: int
    end: int
    value: str | int | float | dict[str, Any]
    entity: str
    confidence_entity: float
    extractor: str = "boe"
    resolved: bool = False
    """False if `value` is only the text."""
    role: Annotated[str | None, Field(exclude_if=lambda role: role is None)] = None
    """As in Rasa's response, an entity with no role has no such key."""


@dataclass(frozen=True)
class Parse:
    text: str
    intent: Intent
    intent_ranking: list[Intent]
    entities: list[Entity]


def create_app(predictor: Predictor, *, token: str | None = None, log: PredictionLog | None = None) -> FastAPI:
    app = FastAPIOffline(title="boe", version=version("boe-app"), redoc_url=None)
    app.add_middleware(JsonBodyLimitMiddleware, max_body_mb=MAX_BODY_MB)
    app.add_middleware(ApiGuardMiddleware, token=token)

    @app.exception_handler(BoeError)
    def handle_boe_error(_request: Request, error: BoeError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 422)

    @app.exception_handler(RequestValidationError)
    def handle_validation_error(_request: Request, error: RequestValidationError) -> JSONResponse:
        first_error = error.errors()[0]  # FastAPI's own response would echo the whole input.
        return JSONResponse({"detail": f"{'.'.join(map(str, first_error['loc']))}: {first_error['msg']}"}, 422)

    @app.get("/health", operation_id="health_health_get")
    def get_health() -> dict[str, str]:
        return {"status": "ok"}

    @app.post("/model/parse", operation_id="parse_model_parse_post")
    def parse_message(message: Message) -> Parse:
        return parse_batch(Messages(messages=[message]))[0]

    @app.post("/model/parse_batch")
    def parse_batch(batch: Messages) -> list[Parse]:
        parses: list[Parse] = []
        for now, messages in groupby(batch.messages, key=lambda message: message.reference_time):
            utterances = [Utterance(message.text, requested=tuple(message.requested)) for message in messages]
            predictions = predictor.tag(utterances, now=now)
            if log:
                log.write_predictions(utterances, predictions)
            parses += map(_to_parse, predictions)
        return parses

    return app


def check_address(host: str, port: int, token: str | None) -> None:
    """Validate `host`, `port` and `token`. Call it before loading the model, which is slow."""
    if not is_loopback(host) and len(token or "") < _MIN_TOKEN_LENGTH:
        raise BoeError(
            f"listening on {host} needs a token: set BOE_TOKEN to at least {_MIN_TOKEN_LENGTH} random characters"
        )
    find_free_port(host, port)


def serve(predictor: Predictor, host: str, port: int, token: str | None, log_path: Path | None) -> None:
    app = create_app(predictor, token=token, log=PredictionLog(log_path) if log_path else None)
    predictor.tag(["at noon tomorrow"])  # Warm-up, so that the first request does not wait for lazy loading.
    # The access log would record a token passed in the query string.
    uvicorn.run(app, host=host, port=port, access_log=False)


def _to_parse(tagged: TaggedUtterance) -> Parse:
    ranking = [Intent(*pair) for pair in tagged.intents]
    entities = [
        Entity(span.start, span.end, span.value, span.label, span.confidence, resolved=span.resolved, role=span.role)
        for span in tagged.spans
    ]
    return Parse(tagged.text, ranking[0] if ranking else Intent(None, 0.0), ranking, entities)
