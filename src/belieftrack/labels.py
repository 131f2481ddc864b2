"""Gold labels, checked against a schema and respelled as it spells them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import partial

from belieftrack.dialogue import Dialogue, Turn
from belieftrack.errors import DialogueError, located, quoted, suggest
from belieftrack.schema import DONTCARE, Schema, Slot

Report = Callable[[str, DialogueError], None]  # takes a place and what is wrong there


def resolve_labels(dialogue: Dialogue, schema: Schema, report: Report | None = None) -> Dialogue:
    """Return the dialogue with every label in the schema's spelling.

    A label that does not fit raises DialogueError, or with `report` is reported and left out.
    """
    # Files often leave `requests` out where it is empty, but a dialogue without any says nothing.
    labels_requests = any(turn.requests is not None for turn in dialogue.turns)
    today, own, turns = dialogue.now or date.today(), set[str](), []
    for index, turn in enumerate(dialogue.turns):
        checked = partial(_checked, dialogue.place(index), report)
        candidates: dict[str, tuple[str, ...]] = {}
        with checked():
            candidates = own_values(turn, schema, today)
            own |= candidates.keys()
            if turn.state is None:
                raise DialogueError(
                    "there is no 'state'; add the whole gold state, or {} if it is empty."
                )
        state, requests = {}, set()
        for name, labels in (turn.state or {}).items():
            with checked():
                slot = slot_named(schema, name)
                if slot.name in state:
                    raise DialogueError(f"the slot {quoted(slot.name)} is given twice; remove one.")
                if values := resolved(slot, labels, schema, today, is_unlisted=slot.name in own):
                    state[slot.name] = values
        for label in turn.requests or ():
            with checked():
                requests.add(_request(schema, label))
        asked = tuple(sorted(requests)) if labels_requests else None
        turn = replace(turn, state=state, requests=asked, candidates=candidates or None)
        turns.append(_with_slots_spellings(turn, schema) if turn.spellings else turn)
    return replace(dialogue, turns=tuple(turns))


def _with_slots_spellings(turn: Turn, schema: Schema) -> Turn:
    found = ((schema.find_slot(name), others) for name, others in (turn.spellings or {}).items())
    return replace(turn, spellings={slot.name: others for slot, others in found if slot})


@contextmanager
def _checked(place: str, report: Report | None) -> Iterator[None]:
    try:
        yield
    except DialogueError as error:
        if report is None:
            raise DialogueError(f"{place}: {error}") from None
        report(place, error)


def own_values(turn: Turn, schema: Schema, today: date) -> dict[str, tuple[str, ...]]:
    """The turn's `candidates` in the schema's spelling, in the order given."""
    own = {}
    for name, labels in (turn.candidates or {}).items():
        with located("candidates"):
            slot = slot_named(schema, name)
            values = (_value(slot, label, schema, today, is_unlisted=True) for label in labels)
            own[slot.name] = tuple(dict.fromkeys(v for v in values if v != DONTCARE))
    return own


def slot_named(schema: Schema, name: str) -> Slot:
    """Look a slot up, or raise DialogueError."""
    if slot := schema.find_slot(name):
        return slot
    raise _not_in_schema("slot", name, schema.slots)


def resolved(
    slot: Slot, labels: Iterable[str], schema: Schema, today: date, *, is_unlisted: bool
) -> tuple[str, ...]:
    """One slot's labels in the schema's spelling. `is_unlisted` admits values that it lacks."""
    values = sorted(
        {_value(slot, label, schema, today, is_unlisted=is_unlisted) for label in labels}
    )
    if len(values) > 1 and not slot.multiple:
        raise DialogueError(
            f"{quoted(slot.name)} has several values; keep one, or give it 'multiple: true'."
        )
    if len(values) > 1 and DONTCARE in values:
        raise DialogueError(f"{quoted(slot.name)} has values and dontcare; keep one kind.")
    return tuple(values)


def _value(slot: Slot, label: str, schema: Schema, today: date, *, is_unlisted: bool) -> str:
    value = slot.understood(label, schema.language, today)
    if value is None and slot.is_parsed:
        raise DialogueError(
            f"{quoted(label)} is no {slot.type}; correct it, or change the type of "
            f"{quoted(slot.name)}."
        )
    if value is None or not (is_unlisted or slot.resolve(value)):
        raise DialogueError(
            f"{quoted(label)} is not a value of {quoted(slot.name)}. Add it to the schema or "
            f"correct the label; {suggest(label, slot.values)}"
        )
    return value


def _request(schema: Schema, label: str) -> str:
    if name := schema.find_request(label):
        return name
    raise _not_in_schema("request", label, schema.requests)


def _not_in_schema(kind: str, name: str, known: Iterable[str]) -> DialogueError:
    return DialogueError(
        f"the {kind} {quoted(name)} is not in the schema. Add it there or correct the label; "
        + suggest(name, known)
    )
