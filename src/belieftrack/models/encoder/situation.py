"""What is known before the user speaks: which values are in play, and each query's status."""

from collections.abc import Sequence
from datetime import date
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from belieftrack import spoken
from belieftrack.beliefs import Held
from belieftrack.dialogue import Turn
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.context import Context, named_values
from belieftrack.models.runtime import Array
from belieftrack.schema import DONTCARE, Slot
from belieftrack.validation import fold

# Of a query. The first four are the system's acts on it, and the next seven a slot's type.
Status = IntEnum(
    "Status",
    "REQUEST CONFIRM OFFER INFORM TEXT BOOLEAN INTEGER NUMBER DIGITS DATE TIME IS_REQUESTABLE "
    "IS_OPEN IS_MULTIPLE EXISTS NAMED_VALUE NAMED_SEVERAL NAMED_HELD_VALUE NAMED_EARLIER HAS_VALUE "
    "IS_DONTCARE HAS_CANDIDATES ANY_ACTS ANY_REQUEST ONLY_DOMAIN LAST_DOMAIN KNOWN_DOMAIN "
    "MENTIONED_DOMAIN JUST_CHANGED",
    start=0,
)
# Of a candidate value. FIRST to GREATEST place it among the options: the values just named, else
# the conversation's own, else those named last.
Flag = IntEnum(
    "Flag",
    "CONFIRM OFFER INFORM NAMED NAMED_EARLIER OWN HELD TRUE FALSE "
    "FIRST SECOND THIRD LAST LEAST GREATEST",
    start=0,
)
# Of a value that another domain could lend.
Lending = IntEnum("Lending", "HELD NAMED LAST_DOMAIN IS_REQUESTABLE", start=0)

_MOST_SOURCES = 24


class Source(NamedTuple):
    """A value that a slot of another domain could take over."""

    row: int  # in the whole catalogue
    value: str
    status: tuple[bool, ...]


class Situation:
    """A turn's setting, which all its hypotheses share. `view` has the domains it can be about."""

    def __init__(self, catalogue: Catalogue, turn: Turn, held: Held, context: Context) -> None:
        self.catalogue, self.turn, self.held, self.context = catalogue, turn, held, context
        self.view = catalogue.within(turn.domains)
        self.acts = context.acts(catalogue.schema, turn)
        self.named = named_values(catalogue, self.acts, turn.system)
        self.flags: dict[tuple[int, str], list[int]] = {}
        self.status = self._status()
        self.sources = self._sources()

    def value(self, slot: Slot, words: str) -> str | None:
        """The value that words name, if the slot can have it."""
        return self.context.value(self.catalogue.schema, slot, words)

    def lent(self, slot: Slot, source: Source) -> str | None:
        """The value that a slot would take from a source, if it can."""
        if _lends(slot) and self.catalogue.domains[source.row] != slot.domain:
            return self.value(slot, source.value)
        return None

    def _status(self) -> Array:
        view, context = self.view, self.context
        status = np.zeros((len(view.names), len(Status)), dtype=np.float32)
        status[:, Status.EXISTS] = 1
        status[len(view.slots) :, Status.IS_REQUESTABLE] = 1
        status[:, Status.ANY_ACTS] = bool(self.acts)
        status[:, Status.ANY_REQUEST] = any(act.act == "request" for act in self.acts)
        status[:, Status.ONLY_DOMAIN] = len(view.schema.domains) < 2
        if view.schema.domains:
            for column, domains in (
                (Status.LAST_DOMAIN, context.changed[-1:]),
                (Status.KNOWN_DOMAIN, context.changed),
                (Status.MENTIONED_DOMAIN, context.mentioned),
            ):
                status[:, column] = [domain in domains for domain in view.domains]
        for act in self.acts:
            for rows in (view.slot_rows, view.request_rows):
                if act.slot in rows:
                    status[rows[act.slot], Status[act.act.upper()]] = 1
            if act.value and act.slot in view.slot_rows:
                # To request a value is to ask whether it is right.
                flag = Flag.CONFIRM if act.act == "request" else Flag[act.act.upper()]
                self._flag(view.slot_rows[act.slot], [act.value], flag)
        rows_on, columns_on = [], []
        for row, slot in enumerate(view.slots):
            columns = self._describe(row, slot)
            rows_on += [row] * len(columns)
            columns_on += columns
        status[rows_on, columns_on] = 1
        return status

    def _describe(self, row: int, slot: Slot) -> list[int]:
        """Flag a slot's values, and return its status."""
        status: list[int] = [Status[slot.type.upper()]]
        if slot.is_open:
            status.append(Status.IS_OPEN)
        if slot.type == "boolean":
            self._flag(row, ["true"], Flag.TRUE)
            self._flag(row, ["false"], Flag.FALSE)
        if held := self.held.get(slot.name, ()):
            status.append(Status.IS_DONTCARE if DONTCARE in held else Status.HAS_VALUE)
            self._flag(row, held, Flag.HELD)
            said = fold(self.turn.system) if slot.is_open and not self.acts else ""
            named = set(map(fold, self.named.get(slot.name, ())))
            if any(value in named or value in said for value in map(fold, held)):
                status.append(Status.NAMED_HELD_VALUE)
        if slot.multiple:
            status.append(Status.IS_MULTIPLE)
        if slot.name in self.context.latest:
            status.append(Status.JUST_CHANGED)

        options: Sequence[str] = ()
        own = self._recalled(slot, self.context.candidates)
        own = own and self._ranked(own)  # unspoken, so in their natural order
        for values, flag, column in (
            (self._recalled(slot, self.context.named), Flag.NAMED_EARLIER, Status.NAMED_EARLIER),
            (own, Flag.OWN, Status.HAS_CANDIDATES),
            (self.named.get(slot.name), Flag.NAMED, Status.NAMED_VALUE),
        ):
            if values:
                options = values
                status.append(column)
                self._flag(row, values, flag)
        if len(options) > 1:
            status.append(Status.NAMED_SEVERAL)
            ranked = options if options is own else self._ranked(options)
            places = options[0:1], options[1:2], options[2:3], options[-1:], ranked[:1], ranked[-1:]
            for place, placed in enumerate(places, start=Flag.FIRST):
                self._flag(row, placed, place)
        return status

    def _ranked(self, options: Sequence[str]) -> list[str]:
        return _in_order(options, self.catalogue.schema.language, self.context.today)

    def _recalled(self, slot: Slot, memory: dict[str, tuple[str, ...]]) -> list[str]:
        # The schema may have changed since they were stored.
        return [value for words in memory.get(slot.name, ()) if (value := self.value(slot, words))]

    def _flag(self, row: int, values: Sequence[str], flag: int) -> None:
        for value in values:
            if value != DONTCARE:
                self.flags.setdefault((row, value), []).append(flag)

    def _sources(self) -> list[Source]:
        catalogue, changed = self.catalogue, self.context.changed
        if len(catalogue.schema.domains) < 2:
            return []
        rows = catalogue.request_rows | catalogue.slot_rows
        named = {**self.context.named, **self.named}
        sources = []
        for name in sorted(rows.keys() & {*named, *(n for n, held in self.held.items() if held)}):
            slot, domain = catalogue.schema.slots.get(name), catalogue.domains[rows[name]]
            if slot and not _lends(slot):
                continue
            if [domain] == list(self.view.schema.domains):
                continue
            held, last = self.held.get(name, ()), named.get(name, ())[:1]
            for value in sorted({*held, *last} - {DONTCARE}):
                status = value in held, value in last, domain in changed[-1:], not slot
                recency = changed.index(domain) if domain in changed else -1
                sources.append((recency, value in held, Source(rows[name], value, status)))
        return [source for *_, source in sorted(sources)[-_MOST_SOURCES:]]


def _lends(slot: Slot) -> bool:
    """Whether a slot's value can pass to or from another domain."""
    return slot.goal and not slot.multiple and slot.type != "boolean"


def _in_order(options: Sequence[str], language: str, today: date) -> list[str]:
    """In order of time or size, where they have one. Else as given, which is often the same."""
    texts = [spoken.with_digits(option.lower(), language) for option in options]
    times = [None if all(map(str.isdigit, texts)) else spoken.clock(text) for text in texts]
    numbers = [spoken.written("number", option, language, today) for option in options]
    if all(times):
        return [option for _, option in sorted(zip(times, options, strict=True))]
    if all(numbers):
        return [
            o for _, o in sorted((float(n or 0), o) for n, o in zip(numbers, options, strict=True))
        ]
    return sorted(options) if all(option[:4].isdigit() for option in options) else list(options)
