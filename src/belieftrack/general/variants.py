"""One of the many schemas that a developer might write for a domain."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from random import Random
from typing import Any

from belieftrack.dialogue import Act, Dialogue, Hypothesis, Turn
from belieftrack.general.library import Domain, Line, State, changed
from belieftrack.general.values import drawn
from belieftrack.schema import DONTCARE, Schema, Slot
from belieftrack.validation import fold

TODAY = date(2027, 3, 1)


@dataclass(frozen=True)
class Variant:
    """A domain under one schema. The slots that it leaves out are still spoken of."""

    domain: Domain
    prefix: str  # its name among several domains, else ""
    spec: dict[str, Any]  # as in a schema file
    names: dict[str, str]  # of its slots
    lists: dict[str, list[str]]  # the values of the slots that it lists

    @classmethod
    def of(cls, domain: Domain, random: Random, *, is_one_of_several: bool = False) -> Variant:
        """Choose names, descriptions, types and lists."""
        is_described, is_typed = random.random() < 0.75, random.random() < 0.75
        names: dict[str, str] = {}
        slots: dict[str, dict[str, Any]] = {}
        lists = {}
        for key, slot in domain.slots.items():
            name = random.choice([key, *slot.names])
            if fold(name) in map(fold, slots) or (slots and random.random() < 0.1):
                continue
            names[key] = name
            slots[name] = spec = {"multiple": slot.multiple, "type": "text"}
            if is_described and random.random() < 0.9:
                spec["description"] = random.choice(slot.descriptions)
            if slot.type == "boolean" or (is_typed and random.random() < 0.85):
                spec["type"] = slot.type
            is_text = slot.type == "text"
            if slot.values and not (is_text and random.random() < 0.08):
                lists[key] = list(slot.values)
                spec["type"] = slot.type if slot.type == "boolean" else "text"
            elif is_text and not slot.values and random.random() < 0.1:
                values = (drawn(slot, random) for _ in range(random.choice([5, 12, 30])))
                lists[key] = list({fold(value): value for value in values}.values())
            spec["values"] = [v for v in lists.get(key, ()) if fold(v) != DONTCARE]
        asked = domain.requests if random.random() < 0.5 else {}
        requests = {k: random.choice(r.descriptions) * is_described for k, r in asked.items()}
        about = random.choice(domain.descriptions) * is_described
        prefix = random.choice(domain.names) * is_one_of_several
        whole = {"description": about, "slots": slots, "requests": requests}
        return cls(domain, prefix, whole, names, lists)

    @classmethod
    def plain(cls, domain: Domain) -> Variant:
        """Every slot with its type, its name and its first description."""
        slots = {
            key: {"description": slot.descriptions[0], "values": list(slot.values)}
            | {"type": slot.type if slot.type == "boolean" or not slot.values else "text"}
            | {"multiple": slot.multiple}
            for key, slot in domain.slots.items()
        }
        requests = {key: request.descriptions[0] for key, request in domain.requests.items()}
        spec = {"slots": slots, "requests": requests}
        return cls(domain, "", spec, {key: key for key in slots}, {})

    def full(self, name: str) -> str:
        """A slot or request's name in the whole schema."""
        return f"{self.prefix}.{name}" if self.prefix else name


@dataclass(frozen=True)
class Agent:
    """One or several variants under one schema."""

    variants: Sequence[Variant]

    @cached_property
    def schema(self) -> Schema:
        """What its developer would have written."""
        first = self.variants[0]
        several = {"domains": {variant.prefix: variant.spec for variant in self.variants}}
        return Schema.from_dict(several if first.prefix else first.spec)

    def dialogue(self, lines: Sequence[tuple[Variant, Line]]) -> Dialogue | None:
        """Label the lines for this schema, unless a value does not fit it."""
        turns = []
        said: State = {}
        for variant, line in lines:
            names = {key: variant.full(name) for key, name in variant.names.items()}
            said = changed(said, ((names[k], s, v) for k, s, v in line.changes if k in names))
            state = {name: self._labels(self.schema.slots[name], v) for name, v in said.items()}
            candidates = {names[key]: values for key, values in line.candidates if key in names}
            offered = (self._labels(self.schema.slots[n], v) for n, v in candidates.items())
            if not all((*state.values(), *offered)):
                return None
            turn = Turn(
                user=(Hypothesis(line.user),),
                system=line.system,
                acts=tuple(_renamed(act, names) for act in line.acts),
                state=state,
                requests=tuple(
                    variant.full(k) for k in line.requests if k in variant.spec["requests"]
                ),
                spellings={n: v for n, v in said.items() if v != state[n] and len(v) == 1},
                candidates=candidates,
            )
            turns.append(turn)
        return Dialogue("generated", tuple(turns), now=TODAY)

    def _labels(self, slot: Slot, said: Sequence[str]) -> tuple[str, ...]:
        values = [slot.resolve(slot.understood(words, "en", TODAY) or "") for words in said]
        return tuple(sorted({*filter(None, values)})) if all(values) else ()


def _renamed(act: Act, names: dict[str, str]) -> Act:
    return replace(act, slot=names.get(act.slot, ""))
