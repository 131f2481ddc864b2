"""The routes. A request brings its state, so any replica can answer it, any number of times."""

import json
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST

from belieftrack import limits
from belieftrack.dialogue import Turn
from belieftrack.errors import BeliefTrackError, DialogueError, quoted
from belieftrack.serving import openapi
from belieftrack.serving.guard import Guard, read_body
from belieftrack.serving.metrics import Metrics
from belieftrack.serving.playground import ASSETS, Playground, asset
from belieftrack.serving.queue import Job, Queue
from belieftrack.state import State
from belieftrack.tracker import Tracker
from belieftrack.validation import known_keys, parse_json

_KEYS = "state", "now", "set", "user", "system", "acts", "candidates", "domains"
_BRIEF_BYTES = 8_000


def create_app(tracker: Tracker, *, api_key: str = "", playground: bool = True) -> FastAPI:
    """The service as an ASGI application."""
    # FastAPI's own documentation pages load scripts from elsewhere.
    app = FastAPI(
        title="belieftrack", version=version("belieftrack"), docs_url=None, redoc_url=None
    )
    queue, metrics = Queue(), Metrics()
    public = {"/health", *(ASSETS if playground else ())}
    app.add_middleware(Guard, api_key=api_key, public=public, metrics=metrics)
    app.add_exception_handler(BeliefTrackError, lambda _, error: _json({"detail": str(error)}, 422))

    async def answer(request: Request, plan: Callable[[Any], Job]) -> Response:
        with queue.places(1):
            body = await read_body(request)
            job = plan(parse_json(body, DialogueError, parse_constant=_refuse))
            with queue.places(max(job.turns - 1, 0)):
                is_brief = job.is_one_text and len(body) <= _BRIEF_BYTES
                response = await queue.run(lambda: _json(job.run()), is_brief=is_brief)
        metrics.turns.inc(job.turns)
        return response

    @app.post("/v1/update", **openapi.UPDATE)
    async def update(request: Request) -> Response:
        """Take a turn and the state before it, and return the state after it."""
        return await answer(request, partial(_update_job, tracker))

    @app.post("/v1/batch", **openapi.BATCH)
    async def batch(request: Request) -> Response:
        """Make independent updates. One that fails has a `detail` in place of its state."""
        return await answer(request, partial(_batch_job, tracker))

    @app.get("/v1/schema")
    async def schema() -> dict[str, Any]:
        """The schema being tracked."""
        return tracker.schema.to_dict()

    @app.get("/health")
    async def health() -> dict[str, str]:
        """Answers once the model is loaded, however busy it is."""
        return {"status": "ok"}

    @app.get("/metrics", response_class=Response)
    async def prometheus() -> Response:
        """Counts and timings, for Prometheus."""
        return Response(metrics.text(), media_type=CONTENT_TYPE_LATEST)

    if playground:
        replayer = Playground(tracker)

        @app.post("/playground/replay", include_in_schema=False)
        async def replay(request: Request) -> Response:
            return await answer(request, replayer.job)

        async def page(request: Request) -> Response:
            return asset(request.url.path)

        for path in ASSETS:
            app.add_api_route(path, page, include_in_schema=False)
    return app


def _update_job(tracker: Tracker, data: Any) -> Job:
    is_text = isinstance(data, dict) and isinstance(data.get("user"), str)
    return Job(partial(_updated, tracker, data), turns=1, is_one_text=is_text)


def _updated(tracker: Tracker, data: Any) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise DialogueError(f'found {quoted(data)}; send a turn such as {{"user": "hello"}}.')
    try:
        turn = dict(known_keys(data, _KEYS, allow_others=True))
    except ValueError as error:
        raise DialogueError(str(error)) from None
    saved, now, values = (turn.pop(key, None) for key in ("state", "now", "set"))
    if saved is None:
        state = tracker.start(now=now)
    else:
        state = State.from_json(saved) if isinstance(saved, str) else State.from_dict(saved)
    if values is not None:
        state = tracker.set(state, values)
    if turn or values is None:
        state = tracker.step(state, Turn.from_dict(turn))
    return state.to_dict()


def _batch_job(tracker: Tracker, data: Any) -> Job:
    updates = data.get("updates") if isinstance(data, dict) else None
    if not isinstance(updates, list) or len(updates) > limits.BATCH_TURNS:
        raise DialogueError(f"send a list of at most {limits.BATCH_TURNS} turns under 'updates'.")
    return Job(partial(_batch, tracker, updates), len(updates))


def _batch(tracker: Tracker, updates: list[Any]) -> dict[str, Any]:
    results = []
    for update in updates:
        try:
            results.append(_updated(tracker, update))
        except BeliefTrackError as error:
            results.append({"detail": str(error)})
    return {"results": results}


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not JSON; send a number")


def _json(data: object, status: int = 200) -> Response:
    return Response(json.dumps(data, separators=(",", ":")), status, media_type="application/json")
