"""What a tracker listens for: slots, their values, and the things a user may ask about."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    StringConstraints,
    TypeAdapter,
    field_validator,
    model_validator,
)

from belieftrack import limits, spoken
from belieftrack.errors import SchemaError, quoted
from belieftrack.validation import Label, as_text, fold, known_keys, unique_keys, validate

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
    text = " ".join(label.split())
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
        spec = validate(_SCHEMA, data, SchemaError)
        slots: list[tuple[str, Slot]] = []
        requests: list[tuple[str, str]] = []
        for domain, part in [("", spec), *spec.domains.items()]:
            prefix = f"{domain}." if domain else ""
            for name, slot in part.slots.items():
                details = (
                    slot.description,
                    slot.values,
                    slot.type,
                    slot.multiple,
                    domain,
                    slot.goal,
                )
                slots.append((prefix + name, Slot(prefix + name, *details)))
            requests += [(prefix + name, text) for name, text in part.requests.items()]
        try:
            schema = cls(
                slots=_distinct(slots),
                requests=_distinct(requests),
                name=spec.name,
                description=spec.description,
                language=spec.language,
                domains={name: part.description for name, part in spec.domains.items()},
            )
        except ValueError as error:
            raise SchemaError(f"{error}.") from None
        schema._check_size()
        return schema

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
        kept = {"", *domains}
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

    def _check_size(self) -> None:
        if not self.slots:
            raise SchemaError("there are no slots; add at least one under 'slots'.")
        if len(self.slots) + len(self.requests) > limits.SLOTS:
            raise SchemaError(f"over the limit of {limits.SLOTS:,} slots and requests; split it.")
        wordings = sum(1 + len(words) for s in self.slots.values() for words in s.values.values())
        if wordings > limits.VALUES:
            raise SchemaError(f"over the limit of {limits.VALUES:,} values and synonyms; split it.")


def _distinct(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    pairs = [(as_text(name), item) for name, item in pairs]
    unique_keys((fold(str(name)), item) for name, item in pairs)
    return dict(pairs)


def _is_blank(data: object) -> bool:
    # YAML is read without guessing types, so its spellings of null arrive as text.
    return data in (None, "", "~", "null")


def _named_items(data: Any, default: object) -> Any:
    """Accept a list of names wherever a mapping from names is meant."""
    if isinstance(data, dict):
        data = [data]
    if not isinstance(data, list | tuple):
        raise ValueError(f"found {quoted(data)}; give a list such as [a, b], or a mapping")
    pairs: list[tuple[Any, Any]] = []
    for item in data:
        if not isinstance(item, dict | Scalar):
            raise ValueError(f"found {quoted(item)} in the list; give a name there")
        pairs += item.items() if isinstance(item, dict) else [(item, None)]
    return _distinct((name, default if _is_blank(item) else item) for name, item in pairs)


_Description = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=limits.DESCRIPTION_CHARACTERS)
]
_Synonyms = Annotated[
    tuple[Label, ...], BeforeValidator(lambda data: [data] if isinstance(data, str) else data)
]


class _Spec(BaseModel):
    description: _Description = ""

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        data = known_keys(data, cls.model_fields)
        if not isinstance(data, dict):
            return data
        return {key: item for key, item in data.items() if not _is_blank(item)}


class _SlotSpec(_Spec):
    values: Annotated[
        dict[Label, _Synonyms], BeforeValidator(lambda data: _named_items(data, ()))
    ] = {}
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
        pairs = []
        for label, synonyms in self.values.items():
            value = _normalised(self.type, label)
            if value is None:
                raise ValueError(f"{quoted(label)} is no {self.type}; change it or the slot's type")
            if fold(value) in (DONTCARE, OTHER):
                raise ValueError(f"{quoted(label)} is reserved and every slot has it; remove it")
            pairs.append((value, synonyms))
        self.values = _distinct(pairs)
        owners = {fold(value): value for value in self.values}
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
    slots: Annotated[
        dict[Label, _SlotSpec], BeforeValidator(lambda data: _named_items(data, {}))
    ] = {}
    requests: Annotated[
        dict[Label, _Description], BeforeValidator(lambda data: _named_items(data, ""))
    ] = {}


class _SchemaSpec(_DomainSpec):
    language: str = "en"
    domains: Annotated[
        dict[Label, _DomainSpec], BeforeValidator(lambda data: _named_items(data, {}))
    ] = {}

    @field_validator("language")
    @classmethod
    def _primary_language(cls, tag: str) -> str:
        if code := re.fullmatch(r"([a-z]{2,3})([-_][a-z0-9]+)*", fold(tag)):
            return code[1]
        raise ValueError(f"found {quoted(tag)}; give a language code such as en, de or it")


_SCHEMA = TypeAdapter(_SchemaSpec)
