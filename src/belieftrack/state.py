"""All that a tracker remembers of one conversation."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Literal, NamedTuple, NoReturn, Self, TypeVar

from pydantic import BaseModel, Field, JsonValue, TypeAdapter, model_validator

from belieftrack import limits
from belieftrack.errors import StateError, located, quoted
from belieftrack.schema import DONTCARE, Scalar
from belieftrack.validation import Items, Label, known_keys, parse_json, validate

FORMAT_VERSION = 1

M = TypeVar("M", bound=BaseModel)
Value = Scalar | list[Scalar]


class Change(NamedTuple):
    """A slot's value in two states."""

    before: Value | None
    after: Value | None


@dataclass(frozen=True)
class State:
    """What the user wants after some turn. Immutable, so undo is keeping the old one.

    values:   each slot's most probable value, unless "not given" is more probable.
    belief:   each slot's likeliest values. "<other>" holds the mass of the values left out,
              and what is still missing to 1 is "not given".
    requests: the probability that this turn asks for each requestable item.
    mentions: the words each value came from, where there are any.
    memory:   whatever else the model carries between turns.
    """

    values: Mapping[str, Value] = field(default_factory=dict)
    belief: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    requests: Mapping[str, float] = field(default_factory=dict)
    mentions: Mapping[str, str | list[str]] = field(default_factory=dict)
    memory: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name in _PARTS:
            object.__setattr__(self, name, _frozen(getattr(self, name)))

    def changes(self, before: State) -> dict[str, Change]:
        """The slots whose `values` differ from an earlier state's. None means not given."""
        pairs = {
            n: Change(before.values.get(n), self.values.get(n))
            for n in {**before.values, **self.values}
        }
        return {name: change for name, change in pairs.items() if change.before != change.after}

    def to_model(self, model: type[M]) -> M:
        """The values as an instance of the Pydantic model that the schema was made from."""
        from belieftrack.formats.json_schema import as_instance

        return as_instance(model, self.values)

    def to_dict(self) -> dict[str, Any]:
        """The state as JSON's plain data; `from_dict` gives back an equal one."""
        return {"version": FORMAT_VERSION, **{name: getattr(self, name) for name in _PARTS}}

    def to_json(self) -> str:
        """Serialise the state; `from_json` gives back an equal one."""
        return json.dumps(self.to_dict(), separators=(",", ":"))

    @classmethod
    def from_dict(cls, data: object) -> State:
        """Restore a state. The data is checked, so it may come from an untrusted client."""
        with _restoring():
            spec = validate(_STATE, data, StateError)
        return cls(**{name: getattr(spec, name) for name in _PARTS})

    @classmethod
    def from_json(cls, text: str | bytes) -> State:
        """Like `from_dict`, for the text that `to_json` returned."""
        with located("state"):
            if not isinstance(text, str | bytes):
                raise StateError(f"found {quoted(text)}; pass the text that to_json() returned.")
            if len(text) > limits.STATE_BYTES:
                raise StateError(f"over the limit of {limits.STATE_BYTES:,} bytes; start anew.")
        with _restoring():
            data = parse_json(text, StateError)
        return cls.from_dict(data)


@contextmanager
def _restoring() -> Iterator[None]:
    try:
        yield
    except StateError as error:
        raise StateError(f"state: {error} Pass what to_json() returned, or start anew.") from None


_PARTS = [part.name for part in fields(State)]


def _refuse_change(*_: object, **__: object) -> NoReturn:
    raise TypeError("a State cannot be changed; copy this part with dict() or list() first")


# Subclasses rather than proxies, so that they compare, print and serialise as plain data.
class _FrozenDict(dict[str, Any]):
    __setitem__ = __delitem__ = __ior__ = _refuse_change
    clear = pop = popitem = setdefault = update = _refuse_change

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


class _FrozenList(list[Any]):
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse_change
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse_change

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (list(self),)


def _frozen(data: Any) -> Any:
    if isinstance(data, dict):
        return _FrozenDict({k: v if type(v) in _FIXED else _frozen(v) for k, v in data.items()})
    return _FrozenList(map(_frozen, data)) if isinstance(data, list | tuple) else data


_FIXED = {float, str}  # most of a state, so not worth a call each

_Probability = Annotated[float, Field(ge=0, le=1, allow_inf_nan=False, strict=True)]
_Finite = Annotated[float, Field(allow_inf_nan=False)]


class _StateSpec(BaseModel):
    version: Literal[1] = 1
    values: dict[str, str | bool | int | _Finite | Items[str | bool | int | _Finite]]
    belief: dict[str, dict[Label, _Probability]]
    requests: dict[str, _Probability] = {}
    mentions: dict[str, str | Items[str]] = {}
    memory: dict[str, JsonValue] = {}

    @model_validator(mode="before")
    @classmethod
    def _check_version(cls, data: Any) -> Any:
        version = data.get("version") if isinstance(data, dict) else None
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise ValueError(
                f"its format is version {quoted(version)} and this release reads version "
                f"{FORMAT_VERSION}; upgrade belieftrack"
            )
        return known_keys(data, cls.model_fields)

    @model_validator(mode="after")
    def _check_beliefs(self) -> Self:
        for name, belief in self.belief.items():
            # A list's probabilities are independent, and any above 0.5 makes its value a list.
            likely = any(p > 0.5 for value, p in belief.items() if value != DONTCARE)
            is_single = likely and not isinstance(self.values.get(name), list)
            if is_single and sum(belief.values()) > 1.001:
                raise ValueError(f"belief > {quoted(name)}: the probabilities sum above 1")
        return self


_STATE = TypeAdapter(_StateSpec)
