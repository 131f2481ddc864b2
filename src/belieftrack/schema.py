"""What a tracker listens for: slots, their values, and the things a user may ask about."""

from __future__ import annotations

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    StringConstraints,
    TypeAdapter,
    ValidationInfo,
    field_validator,
    model_validator,
)

from belieftrack import limits, spoken
from belieftrack.errors import SchemaError, quoted
from belieftrack.validation import (
    Label,
    Sparse,
    as_text,
    fold,
    is_blank,
    known_keys,
    unique_keys,
    validate,
)

DONTCARE = "dontcare"
OTHER = "<other>"

SlotType = Literal["text", "boolean", "integer", "number", "digits", "date", "time"]
Scalar = str | bool | int | float


@dataclass(frozen=True)
class Slot:
    """One thing the user can specify. `values` maps each listed value to its synonyms.

    A slot that is no `goal`, such as an intent, is tracked but left out of the joint goal.
    """

    name: str
    description: str = ""
    values: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    type: SlotType = "text"
    multiple: bool = False
    domain: str = ""
    goal: bool = True

    @property
    def is_open(self) -> bool:
        """Whether values come from the conversation's words instead of a list."""
        return not self.values

    @property
    def is_parsed(self) -> bool:
        """Whether its values are numbers, digits, dates or times, which have many wordings."""
        return self.type not in ("text", "boolean")

    @property
    def own_name(self) -> str:
        """The name without its domain."""
        return self.name.removeprefix(f"{self.domain}.") if self.domain else self.name

    def resolve(self, label: str) -> str | None:
        """Return the value that `label` names, spelled as beliefs spell it, or None."""
        value = self.normalised(label)
        if value is None or value == DONTCARE or self.is_open:
            return value
        return self._by_wording.get(fold(value))

    def normalised(self, label: str) -> str | None:
        """Like `resolve`, for a value that need not be listed."""
        key = fold(label)
        if key in ("", OTHER, DONTCARE):
            return DONTCARE if key == DONTCARE else None
        return self._by_wording.get(key) or _normalised(self.type, label)

    def understood(self, words: str, language: str, today: date) -> str | None:
        """Like `normalised`, for words such as "forty two" or "next Friday"."""
        if (value := self.normalised(words)) or not self.is_parsed:
            return value
        return self.normalised(spoken.written(self.type, words, language, today) or "")

    def typed(self, value: str) -> Scalar:
        """Turn a value as beliefs spell it into the slot's Python type."""
        if value != DONTCARE and self.type in ("boolean", "integer", "number"):
            parsed: Scalar = json.loads(value)
            return parsed
        return value

    @cached_property
    def _by_wording(self) -> dict[str, str]:
        synonyms = {fold(word): value for value, words in self.values.items() for word in words}
        return synonyms | {fold(value): value for value in self.values}


def _normalised(slot_type: SlotType, label: str) -> str | None:
    text = " ".join(
        (label if slot_type == "text" else unicodedata.normalize("NFKC", label)).split()
    )
    match slot_type:
        case "boolean":
            return {"true": "true", "yes": "true", "false": "false", "no": "false"}.get(fold(text))
        case "integer":
            whole = re.fullmatch(r"([+-]?\d{1,18})(\.0*)?", text)
            return str(int(whole[1])) if whole else None
        case "number":
            valid = re.fullmatch(r"[+-]?(\d{1,18}\.?\d*|\.\d+)(e[+-]?\d{1,2})?", text)
            return (
                repr(float(text)).removesuffix(".0") if valid and abs(float(text)) < 1e99 else None
            )
        case "digits":
            return (
                re.sub(r"[^+\d]", "", text)
                if re.fullmatch(r"\+?[ ().-]*\d[\d ().-]*", text)
                else None
            )
        case "date":
            try:
                return date.fromisoformat(text).isoformat()
            except ValueError:
                return None
        case "time":
            is_written = re.fullmatch(r"\d\d?([:.]\d\d){0,2} ?([ap]\.?m\.?)?", text.lower())
            return spoken.clock(text.lower()) if is_written else None
        case _:
            return text


@dataclass(frozen=True)
class Schema:
    """Slots and requestable items by name. Those of a domain are named `domain.name`."""

    slots: Mapping[str, Slot]
    requests: Mapping[str, str] = field(default_factory=dict)
    name: str = ""
    description: str = ""
    language: str = "en"
    domains: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def from_dict(cls, data: object) -> Schema:
        """Build a schema from the structure of a schema file."""
        spec = validate(_SCHEMA, data, SchemaError, context=Counter())
        slots: list[tuple[str, Slot]] = []
        requests: list[tuple[str, str]] = []
        for domain, part in [("", spec), *spec.domains.items()]:
            prefix = f"{domain}." if domain else ""
            for name, slot in part.slots.items():
                slots.append((prefix + name, Slot(prefix + name, domain=domain, **dict(slot))))
            requests += [(prefix + name, text) for name, text in part.requests.items()]
        if not slots:
            raise SchemaError("there are no slots; add at least one under 'slots'.")
        try:
            return cls(
                slots=_distinct(slots),
                requests=_distinct(requests),
                name=spec.name,
                description=spec.description,
                language=spec.language,
                domains={name: part.description for name, part in spec.domains.items()},
            )
        except ValueError as error:
            raise SchemaError(f"{error}.") from None

    def to_dict(self) -> dict[str, Any]:
        """The inverse of `from_dict`."""
        top: dict[str, Any] = {"description": self.description, "slots": {}, "requests": {}}
        domains: dict[str, dict[str, Any]] = {
            name: {"description": text, "slots": {}, "requests": {}}
            for name, text in self.domains.items()
        }
        for slot in self.slots.values():
            domains.get(slot.domain, top)["slots"][slot.own_name] = {
                "description": slot.description,
                "type": slot.type,
                "multiple": slot.multiple,
                "goal": slot.goal,
                "values": {value: list(words) for value, words in slot.values.items()},
            }
        for name, text in self.requests.items():
            domain = self.domain_of(name)
            own_name = name[len(domain) + 1 :] if domain else name
            domains.get(domain, top)["requests"][own_name] = text
        return {"name": self.name, "language": self.language, **top, "domains": domains}

    def domain_of(self, name: str) -> str:
        """The domain of a slot or requestable item, or "" if it has none."""
        return next((domain for domain in self.domains if name.startswith(f"{domain}.")), "")

    def within(self, domains: Collection[str]) -> Schema:
        """The part for some of the domains, with whatever belongs to none."""
        wanted = set(map(fold, domains))
        kept = {"", *(name for name in self.domains if fold(name) in wanted)}
        return replace(
            self,
            slots={name: slot for name, slot in self.slots.items() if slot.domain in kept},
            requests={k: text for k, text in self.requests.items() if self.domain_of(k) in kept},
            domains={name: text for name, text in self.domains.items() if name in kept},
        )

    def covers(self, other: Schema) -> bool:
        """Whether this schema has all of another's slots."""
        return all(map(self.find_slot, other.slots))

    def find_slot(self, name: str) -> Slot | None:
        """Look a slot up regardless of case and spacing."""
        return self._slots_by_key.get(fold(name))

    def find_request(self, name: str) -> str | None:
        """Look a requestable item up regardless of case and spacing."""
        return self._requests_by_key.get(fold(name))

    @cached_property
    def _slots_by_key(self) -> dict[str, Slot]:
        return {fold(name): slot for name, slot in self.slots.items()}

    @cached_property
    def _requests_by_key(self) -> dict[str, str]:
        return {fold(name): name for name in self.requests}


def _distinct(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    pairs = [(name if isinstance(name, str) else as_text(name), item) for name, item in pairs]
    unique_keys((fold(str(name)), item) for name, item in pairs)
    return dict(pairs)


_NAMES, _WORDINGS = "slots, requests and domains", "values and synonyms"


def _named_items(default: object, counted_as: str) -> BeforeValidator:
    """Accept a list of names wherever a mapping from names is meant."""

    def mapping(data: Any, info: ValidationInfo) -> dict[Any, Any]:
        if not isinstance(data, dict | list | tuple):
            raise ValueError(f"found {quoted(data)}; give a list such as [a, b], or a mapping")
        items = [data] if isinstance(data, dict) else data
        _count(info, counted_as, sum(len(i) if isinstance(i, dict) else 1 for i in items))
        pairs: list[tuple[Any, Any]] = []
        for item in items:
            if isinstance(item, dict):
                pairs += ((name, default if is_blank(it) else it) for name, it in item.items())
            elif isinstance(item, Scalar):
                pairs.append((item, default))
            else:
                raise ValueError(f"found {quoted(item)} in the list; give a name there")
        if counted_as == _WORDINGS:
            _count(
                info, _WORDINGS, sum(len(s) if isinstance(s, list | tuple) else 1 for _, s in pairs)
            )
        return _distinct(pairs)

    return BeforeValidator(mapping)


def _count(info: ValidationInfo, what: str, more: int) -> None:
    """Keep a running total, so that a schema past a limit is refused before it is built."""
    totals: Any = info.context
    totals[what] += more
    if totals[what] > (limit := limits.SLOTS if what == _NAMES else limits.VALUES):
        raise ValueError(f"the schema is over the limit of {limit:,} {what}; split it")


_Description = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=limits.DESCRIPTION_CHARACTERS)
]
_Synonyms = Annotated[
    tuple[Label, ...],
    Field(fail_fast=True),
    BeforeValidator(lambda data: [data] if isinstance(data, str) else data),
]


class _Spec(Sparse, BaseModel):
    description: _Description = ""

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        return known_keys(data, cls.model_fields)


class _SlotSpec(_Spec):
    values: Annotated[dict[Label, _Synonyms], _named_items((), _WORDINGS)] = {}
    type: Annotated[SlotType, BeforeValidator(lambda data: fold(str(data)))] = "text"
    multiple: bool = False
    goal: bool = True

    @model_validator(mode="before")
    @classmethod
    def _check_shape(cls, data: Any) -> Any:
        if isinstance(data, list | str):
            keys = "a list under 'values', or text under 'description'"
            raise ValueError(f"found {quoted(data)}; put {keys}")
        return data

    @model_validator(mode="after")
    def _check_values(self) -> Self:
        owners: dict[str, str] = {}  # each folded wording's value
        values = {}
        for label, synonyms in self.values.items():
            value = _normalised(self.type, label)
            if value is None:
                raise ValueError(f"{quoted(label)} is no {self.type}; change it or the slot's type")
            if (key := fold(value)) in (DONTCARE, OTHER):
                raise ValueError(f"{quoted(label)} is reserved and every slot has it; remove it")
            if key in owners:
                raise ValueError(f"{quoted(key)} is given twice; remove or rename one")
            owners[key], values[value] = value, synonyms
        self.values = values
        for value, synonyms in self.values.items():
            for word in synonyms:
                if (owner := owners.setdefault(fold(word), value)) != value:
                    both = f"{quoted(owner)} and {quoted(value)}"
                    raise ValueError(f"{quoted(word)} names both {both}; keep it for one")
        if self.type == "boolean":
            self.values = {"true": (), "false": ()} | self.values
        return self


class _DomainSpec(_Spec):
    name: _Description = ""
    slots: Annotated[dict[Label, _SlotSpec], _named_items({}, _NAMES)] = {}
    requests: Annotated[dict[Label, _Description], _named_items("", _NAMES)] = {}


class _SchemaSpec(_DomainSpec):
    language: str = "en"
    domains: Annotated[dict[Label, _DomainSpec], _named_items({}, _NAMES)] = {}

    @field_validator("language")
    @classmethod
    def _primary_language(cls, tag: str) -> str:
        if code := re.fullmatch(r"([a-z]{2,3})([-_][a-z0-9]+)*", fold(tag)):
            return code[1]
        raise ValueError(f"found {quoted(tag)}; give a language code such as en, de or it")


_SCHEMA = TypeAdapter(_SchemaSpec)
