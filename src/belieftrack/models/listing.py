"""Values for open slots, for the kinds of model that can only choose from a list."""

from collections.abc import Iterable, Mapping, Sequence

from belieftrack.dialogue import Dialogue
from belieftrack.errors import SchemaError, quoted
from belieftrack.schema import DONTCARE, Schema, Slot
from belieftrack.validation import fold

SeenValues = Mapping[str, Sequence[str]]  # by open slot


def seen_values(
    schema: Schema, dialogues: Iterable[Dialogue], known: SeenValues | None = None
) -> dict[str, list[str]]:
    """Add each open slot's labels to the values that are `known`."""
    seen = {name: {fold(v): v for v in values} for name, values in (known or {}).items()}
    open_slots = [name for name, slot in schema.slots.items() if slot.is_open]
    for name in open_slots:
        seen.setdefault(name, {})
    for turn in (turn for dialogue in dialogues for turn in dialogue.turns):
        for name in open_slots:
            for labels in (turn.state or {}, turn.spellings or {}):
                for value in labels.get(name, ()):
                    seen[name].setdefault(fold(value), value)
    return {name: sorted(set(values.values()) - {DONTCARE}) for name, values in seen.items()}


def values_of(slot: Slot, seen: SeenValues) -> Mapping[str, Sequence[str]]:
    """A slot's values, with their synonyms."""
    if not slot.is_open:
        return slot.values
    if slot.name not in seen:
        raise SchemaError(
            f"slots > {quoted(slot.name)}: this kind of model only chooses among listed values; "
            "list them, or use an `encoder` model."
        )
    return dict.fromkeys(seen[slot.name], ())
