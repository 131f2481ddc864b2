"""The bodies, as OpenAPI describes them. The checks are those of `Turn` and `State`."""

from typing import Any

from belieftrack import limits


def _object(required: str = "", about: str = "", **properties: Any) -> dict[str, Any]:
    described = {"description": about} if about else {}
    return {"type": "object", "properties": properties, "required": required.split(), **described}


def _by_name(item: dict[str, Any], about: str = "") -> dict[str, Any]:
    return _object(about=about) | {"additionalProperties": item}


def _list(item: dict[str, Any], most: int) -> dict[str, Any]:
    return {"type": "array", "items": item, "maxItems": most}


_NAME = {"type": "string", "maxLength": limits.VALUE_CHARACTERS}
_TEXT = {"type": "string", "maxLength": limits.TURN_CHARACTERS}
_SCALAR = {"type": ["string", "number", "boolean"]}
_VALUE = {"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}
_PROBABILITY = {"type": "number", "minimum": 0, "maximum": 1}
_ERROR = _object("detail", detail={"type": "string"})
_HYPOTHESIS = _object(
    "text", text=_TEXT, score={"type": "number", "minimum": 0}, logprob={"type": "number"}
)
_STATE = _object(
    "values belief",
    "Send it back whole with the next turn.",
    version={"type": "integer"},
    values=_by_name(_VALUE, "Each slot's most probable value, unless it is not given."),
    belief=_by_name(_by_name(_PROBABILITY), "Each slot's likeliest values."),
    requests=_by_name(_PROBABILITY, "How likely the turn is to ask for each item."),
    mentions=_by_name(_VALUE, "The words that each value came from."),
    memory=_object(about="Whatever else the model carries between turns."),
)
_TURN = _object(
    about="`user` is required, unless there is only `set`.",
    user={"anyOf": [_TEXT, _list({"anyOf": [_TEXT, _HYPOTHESIS]}, limits.HYPOTHESES)]},
    system=_TEXT,
    acts=_list(_object("act", act=_NAME, slot=_NAME, value=_VALUE), limits.ACTS),
    candidates=_by_name(_list(_SCALAR, limits.CANDIDATES), "This conversation's own values."),
    domains=_list(_NAME, limits.SLOTS),
    state={"anyOf": [_STATE, {"type": "null"}]},
    now={"type": "string", "format": "date", "description": "Today, for a turn without a state."},
    set=_by_name({"anyOf": [_VALUE, {"type": "null"}]}, "Set or clear slots before the turn."),
) | {"examples": [{"system": "What size?", "user": "A large one please"}]}
_REFUSALS = {
    401: "The API key is missing or wrong.",
    403: "There is no API key, and the Host is not this machine.",
    408: "The body came too slowly.",
    413: "The body is too large.",
    422: "The body is malformed.",
    503: "The queue is full.",
}


def _route(body: dict[str, Any], answer: dict[str, Any]) -> dict[str, Any]:
    def content(shape: dict[str, Any]) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": shape}}}

    refusals = {
        status: {"description": text, **content(_ERROR)} for status, text in _REFUSALS.items()
    }
    return {
        "openapi_extra": {"requestBody": {"required": True, **content(body)}},
        "responses": {200: content(answer), **refusals},
    }


UPDATE = _route(_TURN, _STATE)
BATCH = _route(
    _object("updates", updates=_list(_TURN, limits.BATCH_TURNS)),
    _object("results", results=_list({"anyOf": [_STATE, _ERROR]}, limits.BATCH_TURNS)),
)
