"""The playground's side of the service: its files, and replaying a visitor's conversation."""

from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, TypeAdapter
from starlette.responses import Response

from belieftrack import limits
from belieftrack.beliefs import stated_values
from belieftrack.dialogue import Day, Dialogue, Turn
from belieftrack.errors import DialogueError, located
from belieftrack.formats.schemas import parse_schema, schema_text
from belieftrack.serving.queue import Job
from belieftrack.tracker import Tracker
from belieftrack.validation import validate

ASSETS = {
    "/": ("index.html", "text/html"),
    "/playground.css": ("playground.css", "text/css"),
    "/playground.js": ("playground.js", "text/javascript"),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_SCHEMAS_KEPT = 8
_MOST_SUGGESTIONS = 200


class _Turn(BaseModel):
    system: str = ""
    user: str
    corrections: dict[str, Any] = {}  # of the state after it
    requests: dict[str, bool] = {}  # corrections too


class _Replay(BaseModel):
    text: Annotated[str, Field(max_length=limits.PLAYGROUND_SCHEMA_CHARACTERS)] | None = Field(
        None, alias="schema"
    )
    now: Day | None = None
    turns: Annotated[list[_Turn], Field(max_length=limits.PLAYGROUND_TURNS)] = []


_REPLAY = TypeAdapter(_Replay)


@cache
def asset(path: str) -> Response:
    """One of the page's files."""
    name, media_type = ASSETS[path]
    return Response(
        Path(__file__).with_name("static").joinpath(name).read_bytes(), 200, _HEADERS, media_type
    )


class Playground:
    """A visitor's schema comes with each request, so it can never affect another's."""

    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker
        self._edited = lru_cache(_SCHEMAS_KEPT)(
            lambda text: tracker.with_schema(parse_schema(text))
        )

    def job(self, data: Any) -> Job:
        """The work for a request."""
        request = validate(_REPLAY, data, DialogueError)
        return Job(partial(self._replay, request), len(request.turns))

    def _replay(self, request: _Replay) -> dict[str, Any]:
        """Track a whole conversation, and label it with the states as corrected."""
        with located("schema"):
            tracker = self._tracker if request.text is None else self._edited(request.text)
        state, steps, labelled = tracker.start(now=request.now), [], []
        for typed in request.turns:
            turn = Turn.from_dict({"system": typed.system, "user": typed.user})
            before, state, problems = state, tracker.step(state, turn), {}
            for name, value in typed.corrections.items():
                try:
                    state = tracker.set(state, {name: value})
                except DialogueError as error:  # the schema may have been edited since
                    problems[name] = str(error)
            asked = [
                name for name, p in state.requests.items() if typed.requests.get(name, p > 0.5)
            ]
            changed = {name: change.after for name, change in state.changes(before).items()}
            steps.append(
                {"state": state.to_dict(), "changes": changed, "asked": asked, "problems": problems}
            )
            labels = {name: stated_values(state, name) for name in state.values}
            labelled.append(replace(turn, state=labels, requests=tuple(asked)))
        slots = tracker.schema.slots.values()
        return {
            "schema": self._text if request.text is None else request.text,
            "name": tracker.schema.name,
            "slots": [
                {
                    "name": s.name,
                    "multiple": s.multiple,
                    "values": list(s.values)[:_MOST_SUGGESTIONS],
                }
                for s in slots
            ],
            "requests": list(tracker.schema.requests),
            "steps": steps,
            "dialogue": Dialogue("", tuple(labelled), now=request.now).to_dict(),
        }

    @cached_property
    def _text(self) -> str:
        return schema_text(self._tracker.schema)
