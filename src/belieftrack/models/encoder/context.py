"""What the `encoder` model remembers of a conversation besides its beliefs."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import date
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from belieftrack import limits
from belieftrack.dialogue import KNOWN_ACTS, Act, Candidates, Day, Turn
from belieftrack.labels import own_values
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.words import words_of
from belieftrack.schema import DONTCARE, Schema, Slot
from belieftrack.spoken import says_morning
from belieftrack.validation import Label

_MOST_NAMES, _MOST_NAMED_VALUES, _MOST_RECENT = 16, 4, 8

_CLOCK = Slot("", type="time")

Named = dict[str, list[str]]  # by slot or requestable item, in the order spoken
_Labels = Annotated[tuple[Label, ...], Field(max_length=_MOST_RECENT)]


@dataclass(frozen=True, slots=True)
class Context:
    """A state's `memory`. Where there is an order, the latest comes last."""

    named: Annotated[dict[str, _Labels], Field(max_length=_MOST_NAMES)] = field(
        default_factory=dict
    )  # the values that the system last named
    latest: _Labels = ()  # the slots that changed last
    changed: _Labels = ()  # the domains whose slots have changed
    mentioned: Annotated[tuple[str, ...], Field(max_length=limits.SLOTS)] = ()  # named last
    candidates: Candidates = field(default_factory=dict)
    now: Day | None = None

    @classmethod
    def of(cls, memory: Mapping[str, Any]) -> Context:
        """Read a state's memory, which may be a client's work or another kind of model's."""
        try:
            return _CONTEXT.validate_python(dict(memory))
        except ValidationError:
            return cls()

    def as_memory(self) -> dict[str, Any]:
        """The inverse of `of`."""
        parts = {name: getattr(self, name) for name in _PARTS} | {"now": self.now and str(self.now)}
        return {name: part for name, part in parts.items() if part}

    @property
    def today(self) -> date:
        """What relative dates count from."""
        return self.now or date.today()

    def value(self, schema: Schema, slot: Slot, words: str) -> str | None:
        """The value that words name, if the slot can have it in this conversation."""
        value = slot.understood(words, schema.language, self.today)
        own = self.candidates.get(slot.name, ())
        if value is None or not (own or slot.values):
            return value
        known, readings = {each.casefold(): each for each in own}, [value]
        time = value if slot.type == "time" else None
        if slot.type == "text" and own and all(map(_CLOCK.resolve, own)):  # times, though untyped
            known |= {_CLOCK.resolve(each) or "": each for each in own}
            readings.append(
                (time := _CLOCK.understood(words, schema.language, self.today)) or value
            )
        if time and time < "12" and not says_morning(words):
            readings.append(f"{int(time[:2]) + 12}{time[2:]}")  # "two" when there is only 14:00
        for reading in readings:
            if found := known.get(reading.casefold()) or (slot.values and slot.resolve(reading)):
                return found
        return slot.resolve(value)

    def given(self, schema: Schema, turn: Turn) -> Context:
        """Take in the turn's candidates."""
        if not turn.candidates:
            return self
        return replace(self, candidates=self.candidates | own_values(turn, schema, self.today))

    def acts(self, schema: Schema, turn: Turn) -> list[Act]:
        """The acts that are about the schema, in its spelling. The rest have no effect."""
        kept = []
        for act in turn.acts:
            if act.act not in KNOWN_ACTS:
                continue
            if slot := schema.find_slot(act.slot):
                value = self.value(schema, slot, act.value) if act.value else ""
                if value or not act.value.strip():
                    kept.append(Act(act.act, slot.name, value or ""))
            elif item := schema.find_request(act.slot):
                kept.append(Act(act.act, item, act.value.strip()))
        return kept

    def followed_by(
        self, catalogue: Catalogue, turn: Turn, named: Named, changed: Collection[str]
    ) -> Context:
        """The context after a turn in which the system `named` values and these slots changed."""
        remembered = {name: values for name, values in self.named.items() if name not in named}
        for name, values in named.items():
            remembered[name] = tuple(v for v in values if v != DONTCARE)[:_MOST_NAMED_VALUES]
        kept = dict(list(remembered.items())[-_MOST_NAMES:])
        latest = tuple(sorted(changed))[:_MOST_RECENT] or self.latest
        if not catalogue.schema.domains:
            return replace(self, named=kept, latest=latest)
        fresh = sorted({catalogue.schema.slots[name].domain for name in changed} - {""})
        domains = [name for name in self.changed if name not in fresh] + fresh
        spoken = (*(each.text for each in turn.heard()[:1]), turn.system)
        mentioned = next(filter(None, (catalogue.domains_named(words_of(s)) for s in spoken)), ())
        return replace(
            self,
            named=kept,
            latest=latest,
            changed=tuple(domains[-_MOST_RECENT:]),
            mentioned=tuple(mentioned) or self.mentioned,
        )


def named_values(catalogue: Catalogue, acts: Sequence[Act], system: str) -> Named:
    """The values in the system's acts, or failing acts the listed values in its words."""
    pairs = [(act.slot, act.value) for act in acts if act.value]
    if system and not acts:
        found = ((catalogue.slots[row], v) for row, v in catalogue.values_named(words_of(system)))
        pairs = [(slot.name, value) for slot, value in found if slot.type != "boolean"]
    named: Named = {}
    for name, value in dict.fromkeys(pairs):
        named.setdefault(name, []).append(value)
    return named


_CONTEXT = TypeAdapter(Context)
_PARTS = [part.name for part in fields(Context)]
