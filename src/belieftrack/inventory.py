"""A schema that fits some dialogues' labels."""

from collections import defaultdict
from typing import Any

from belieftrack.dialogue import Dialogue
from belieftrack.errors import SchemaError
from belieftrack.schema import DONTCARE, Schema
from belieftrack.validation import fold


class Inventory:
    """The labels seen so far."""

    def __init__(self) -> None:
        self._values: dict[str, dict[str, str]] = defaultdict(dict)
        self._lists: set[str] = set()
        self._requests: dict[str, None] = {}

    def noted(self, dialogue: Dialogue) -> Dialogue:
        """Take in a dialogue's labels, and pass it on."""
        for turn in dialogue.turns:
            self._requests |= dict.fromkeys(turn.requests or ())
            for name, values in (turn.state or {}).items():
                self._values[name] |= {fold(v): v for v in values if fold(v) != DONTCARE}
                self._lists |= {name} if values[1:] else set()
        return dialogue

    def schema(self, given: Schema | None) -> Schema:
        """`given`, with whatever the labels have and it lacks. A new slot is open."""
        if not (given or self._values):
            raise SchemaError("the dialogues have no labels to make a schema of; write one.")
        given = given or Schema({})
        spec = given.to_dict()

        def entries(name: str, kind: str) -> tuple[dict[str, Any], str]:
            domain, dot, own = name.partition(".")
            if not dot or (given.slots and not given.domains):
                return spec[kind], name
            return spec["domains"].setdefault(domain, {"slots": {}, "requests": {}})[kind], own

        for name, values in self._values.items():
            slot = given.find_slot(name)
            slots, own = entries(slot.name if slot else name, "slots")
            entry = slots.setdefault(own, {})
            entry["multiple"] = entry.get("multiple") or name in self._lists
            if (
                slot
                and slot.values
                and (new := [v for v in values.values() if not slot.resolve(v)])
            ):
                entry |= {"type": "text", "values": entry["values"] | dict.fromkeys(new, ())}
        for name in (name for name in self._requests if not given.find_request(name)):
            requests, own = entries(name, "requests")
            requests[own] = ""
        return Schema.from_dict(spec)
