"""Gold labels, checked against a schema and respelled as it spells them."""

from dataclasses import replace

from belieftrack.dialogue import Dialogue, Turn
from belieftrack.errors import DialogueError, located, quoted, suggest
from belieftrack.schema import DONTCARE, Schema, Slot


def resolve_labels(dialogue: Dialogue, schema: Schema) -> Dialogue:
    """Return the dialogue with every label in the schema's spelling, or raise DialogueError."""
    # Files often leave `requests` out where it is empty, but a dialogue without any says nothing.
    labels_requests = any(turn.requests is not None for turn in dialogue.turns)
    turns = []
    for index, turn in enumerate(dialogue.turns):
        with located(dialogue.place(index)):
            requests = _requests(turn, schema) if labels_requests else None
            turns.append(replace(turn, state=_state(turn, schema), requests=requests))
    return replace(dialogue, turns=tuple(turns))


def _state(turn: Turn, schema: Schema) -> dict[str, tuple[str, ...]]:
    if turn.state is None:
        raise DialogueError("there is no 'state'; add the whole gold state, or {} if it is empty.")
    state = {}
    for name, labels in turn.state.items():
        slot = schema.find_slot(name)
        if slot is None:
            raise DialogueError(
                f"the slot {quoted(name)} is not in the schema. Add it there or correct the label; "
                + suggest(name, schema.slots)
            )
        if slot.name in state:
            raise DialogueError(f"the slot {quoted(slot.name)} is given twice; remove one.")
        values = sorted({_value(slot, label) for label in labels})
        if len(values) > 1 and not slot.multiple:
            raise DialogueError(
                f"{quoted(slot.name)} has several values; keep one, or give it 'multiple: true'."
            )
        if len(values) > 1 and DONTCARE in values:
            raise DialogueError(f"{quoted(slot.name)} has values and dontcare; keep one kind.")
        if values:
            state[slot.name] = tuple(values)
    return state


def _value(slot: Slot, label: str) -> str:
    value = slot.resolve(label)
    if value is None:
        raise DialogueError(
            f"{quoted(label)} is not a value of {quoted(slot.name)}. Add it to the schema or "
            f"correct the label; {suggest(label, slot.values)}"
        )
    return value


def _requests(turn: Turn, schema: Schema) -> tuple[str, ...]:
    names = set()
    for label in turn.requests or ():
        name = schema.find_request(label)
        if name is None:
            raise DialogueError(
                f"the request {quoted(label)} is not in the schema. Add it there or correct the "
                f"label; {suggest(label, schema.requests)}"
            )
        names.add(name)
    return tuple(sorted(names))
