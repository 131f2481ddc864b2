"""What was said: turns, with the system's acts and the recogniser's hypotheses."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date, datetime
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    StringConstraints,
    TypeAdapter,
    field_validator,
    model_validator,
)

from belieftrack import limits
from belieftrack.errors import DialogueError, located, quoted
from belieftrack.validation import Items, Label, as_text, fold, known_keys, validate

KNOWN_ACTS = ("request", "confirm", "offer", "inform")  # any other is allowed


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """One reading of the user's speech, with its probability."""

    text: str
    score: float = 1.0


@dataclass(frozen=True, slots=True)
class Act:
    """One thing the system did, such as `request` a slot or `confirm` a value."""

    act: str
    slot: str = ""
    value: str = ""


@dataclass(frozen=True, slots=True)
class Turn:
    """The system's move and the user's reply.

    `user` is sorted by score and its scores sum to at most 1; the rest was not understood.
    `state` and `requests` are gold labels, None where the turn has none. `spellings` has, by
    slot, other spellings of the gold value that a corpus also accepts. `candidates` has, by slot,
    this conversation's own values from here on. `domains` are the only ones that the turn can be
    about, where the application knows that.
    """

    user: tuple[Hypothesis, ...]
    system: str = ""
    acts: tuple[Act, ...] = ()
    state: Mapping[str, tuple[str, ...]] | None = None
    requests: tuple[str, ...] | None = None
    spellings: Mapping[str, tuple[str, ...]] | None = None
    candidates: Mapping[str, tuple[str, ...]] | None = None
    domains: tuple[str, ...] = ()

    @classmethod
    def from_dict(cls, data: object) -> Turn:
        """Build a turn from its form in a dialogue file."""
        return validate(_TURN, data, DialogueError).build()

    def to_dict(self) -> dict[str, Any]:
        """The inverse of `from_dict`, less the keys that have nothing to say."""
        hypotheses = [{"text": each.text, "score": each.score} for each in self.user]
        is_text = [each.score for each in self.user] == [1]
        acts = [{k: v for k, v in asdict(act).items() if v} | {"act": act.act} for act in self.acts]
        setting: dict[str, Any] = {
            "system": self.system,
            "acts": acts,
            "candidates": self.candidates,
        }
        setting |= {"domains": self.domains}
        data = {key: item for key, item in setting.items() if item}
        data["user"] = self.user[0].text if is_text else hypotheses
        if self.state is not None:
            data["state"] = {name: v[0] if len(v) == 1 else v for name, v in self.state.items()}
        if self.requests is not None:
            data["requests"] = self.requests
        return data | ({"spellings": self.spellings} if self.spellings else {})

    def heard(self) -> list[Hypothesis]:
        """The hypotheses that say something."""
        return [hypothesis for hypothesis in self.user if hypothesis.text and hypothesis.score]


@dataclass(frozen=True, slots=True)
class Dialogue:
    """A conversation. `source` says where it was read, for error messages."""

    id: str | int
    turns: tuple[Turn, ...]
    source: str = ""
    now: date | None = None  # what "tomorrow" counts from

    @classmethod
    def from_dict(cls, data: object, *, default_id: str = "", source: str = "") -> Dialogue:
        """Build a dialogue from one line of a dialogue file."""
        spec = validate(_DIALOGUE, data, DialogueError)
        turns = tuple(turn.build() for turn in spec.turns)
        return cls(default_id if spec.id is None else spec.id, turns, source, spec.now)

    def to_dict(self) -> dict[str, Any]:
        """The inverse of `from_dict`."""
        now = {"now": self.now.isoformat()} if self.now else {}
        return {"id": self.id, **now, "turns": [turn.to_dict() for turn in self.turns]}

    def place(self, turn_index: int) -> str:
        """Where one of the turns is, for an error message."""
        return f"{self.source or f'dialogue {quoted(self.id)}'}: turn {turn_index + 1}"


DialogueSource = Dialogue | Mapping[str, Any]


def as_dialogues(sources: Iterable[DialogueSource]) -> Iterator[Dialogue]:
    """Accept dialogues as they are, or in the form of a dialogue file's lines."""
    for number, source in enumerate(sources, start=1):
        if isinstance(source, Dialogue):
            yield source
            continue
        with located(place := f"dialogue {number}"):
            dialogue = Dialogue.from_dict(source, default_id=str(number), source=place)
        yield dialogue


_Utterance = Annotated[
    str, StringConstraints(max_length=limits.TURN_CHARACTERS), BeforeValidator(as_text)
]


class _Spec(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        data = known_keys(data, cls.__pydantic_fields__, allow_others=True)
        if not isinstance(data, dict):
            return data
        return {key: item for key, item in data.items() if item is not None}


class _HypothesisSpec(_Spec):
    text: _Utterance
    score: float | None = None
    logprob: float | None = None

    @model_validator(mode="before")
    @classmethod
    def _check_unscored(cls, data: Any) -> Any:
        # Ignoring a recogniser's `confidence` would make a doubtful hypothesis certain.
        if isinstance(data, dict) and not {"score", "logprob"} & {fold(str(key)) for key in data}:
            for key, item in data.items():
                if isinstance(item, float) and fold(str(key)) != "text":
                    raise ValueError(f"rename {quoted(key)} to 'score' or 'logprob', or remove it")
        return data

    @field_validator("score")
    @classmethod
    def _check_score(cls, score: float) -> float:
        if not 0 <= score < math.inf:
            raise ValueError(
                f"found {score}; give a probability from 0 to 1, or put a logarithm in 'logprob'"
            )
        return score

    @field_validator("logprob")
    @classmethod
    def _check_logprob(cls, logprob: float) -> float:
        if not logprob < math.inf:
            raise ValueError(f"found {logprob}; give the logarithm of a probability")
        return logprob


def _probabilities(hypotheses: list[_HypothesisSpec]) -> list[float]:
    scores = [h.score for h in hypotheses if h.score is not None]
    logprobs = [h.logprob for h in hypotheses if h.logprob is not None]
    if len(scores) == len(hypotheses):
        largest = max([1.0, *scores])  # scaled first, since huge scores overflow their sum
        total = max(1.0, math.fsum(score / largest for score in scores))
        return [score / largest / total for score in scores]
    if len(logprobs) == len(hypotheses):
        best = max(logprobs)
        weights = [math.exp(logprob - best) if best > -math.inf else 0.0 for logprob in logprobs]
    elif not scores and not logprobs:
        weights = [0.5**rank for rank in range(len(hypotheses))]
    else:
        raise ValueError("give every hypothesis a 'score', or every one a 'logprob', or neither")
    total = math.fsum(weights) or 1.0
    return [weight / total for weight in weights]


class _ActSpec(_Spec):
    act: Annotated[str, BeforeValidator(as_text)]
    slot: Any = ""
    value: Any = ""

    def values(self) -> list[Any]:
        return self.value if isinstance(self.value, list) and self.value else [self.value]

    def build(self) -> list[Act]:
        # Systems put all sorts of things here; whatever is no label can name no slot or value.
        def label(item: object) -> str:
            text = as_text(item)
            is_label = isinstance(text, str) and len(text) <= limits.VALUE_CHARACTERS
            return text.encode(errors="replace").decode() if is_label else ""

        return [Act(fold(self.act), label(self.slot), label(v)) for v in self.values()]


def _listed(data: Any) -> Any:
    if data is None or (isinstance(data, str) and not data.strip()):
        return []
    return data if isinstance(data, list | tuple) else [data]


def _hypotheses(data: Any) -> Any:
    items = data if isinstance(data, list | tuple) else [data]
    return [item if isinstance(item, dict) else {"text": item} for item in items]


def _acts(data: Any) -> Any:
    return [{"act": item} if isinstance(item, str) else item for item in _listed(data)]


def as_day(moment: object) -> date:
    """The day of a date, a datetime, or either in ISO 8601."""
    if isinstance(moment, date | str):
        with suppress(ValueError):
            return datetime.fromisoformat(str(moment).strip()).date()
    raise ValueError(f"found {quoted(moment)}; give a date such as 2027-03-01")


Day = Annotated[date, Field(ge=date(1900, 1, 1), le=date(2999, 1, 1)), BeforeValidator(as_day)]
Candidates = Annotated[
    dict[
        Label,
        Annotated[tuple[Label, ...], Field(max_length=limits.CANDIDATES), BeforeValidator(_listed)],
    ],
    Field(max_length=limits.SLOTS),
]


_Labels = Annotated[tuple[Label, ...], Field(fail_fast=True), BeforeValidator(_listed)]


class _TurnSpec(_Spec):
    user: Annotated[
        list[_HypothesisSpec], Field(max_length=limits.HYPOTHESES), BeforeValidator(_hypotheses)
    ]
    system: _Utterance = ""
    acts: Annotated[list[_ActSpec], Field(max_length=limits.ACTS), BeforeValidator(_acts)] = []
    state: dict[Label, _Labels] | None = None
    requests: _Labels | None = None
    spellings: dict[Label, _Labels] | None = None
    candidates: Candidates | None = None
    domains: Annotated[
        tuple[Label, ...], Field(max_length=limits.SLOTS), BeforeValidator(_listed)
    ] = ()

    @field_validator("user")
    @classmethod
    def _normalise_scores(cls, user: list[_HypothesisSpec]) -> list[_HypothesisSpec]:
        for hypothesis, probability in zip(user, _probabilities(user), strict=True):
            hypothesis.score = probability
        return user

    @field_validator("acts")
    @classmethod
    def _check_values(cls, acts: list[_ActSpec]) -> list[_ActSpec]:
        if sum(len(act.values()) for act in acts) > limits.ACTS:
            raise ValueError(f"this is over the limit of {limits.ACTS} values; send fewer")
        return acts

    def build(self) -> Turn:
        scores: dict[str, list[float]] = {}
        for hypothesis in self.user:
            scores.setdefault(hypothesis.text.strip(), []).append(hypothesis.score or 0.0)
        user = [Hypothesis(text, math.fsum(parts)) for text, parts in scores.items()]
        user.sort(key=lambda hypothesis: (-hypothesis.score, hypothesis.text))
        acts = tuple(act for spec in self.acts for act in spec.build())
        return Turn(
            tuple(user),
            self.system.strip(),
            acts,
            self.state,
            self.requests,
            self.spellings,
            self.candidates,
            self.domains,
        )


class _DialogueSpec(_Spec):
    id: Annotated[
        str | int | None, BeforeValidator(lambda data: data if type(data) is int else str(data))
    ] = None
    turns: Items[_TurnSpec]
    now: Day | None = None


_TURN = TypeAdapter(_TurnSpec)
_DIALOGUE = TypeAdapter(_DialogueSpec)
