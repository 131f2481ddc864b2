"""A Rasa `domain.yml`."""

import re
from typing import Any

from pydantic import BaseModel, TypeAdapter

from belieftrack import limits
from belieftrack.errors import SchemaError, quoted
from belieftrack.formats.omissions import left_out
from belieftrack.formats.ontologies import listing
from belieftrack.schema import Schema
from belieftrack.validation import Items, Label, Sparse, fold, validate

STATE_SLOT = "belieftrack_state"  # where the action keeps its state

_KEYS = {"version", "intents", "entities", "responses", "forms", "actions", "session_config"}
_OWN_SLOTS = STATE_SLOT, "requested_slot", "session_started_metadata", "flow_hashes"
_TYPES: dict[str, dict[str, Any]] = {
    "text": {},
    "categorical": {},
    "bool": {"type": "boolean"},
    "float": {"type": "number"},
    "list": {"multiple": True},
}


class _Mapping(Sparse, BaseModel):
    type: str = ""


class _Slot(Sparse, BaseModel):
    type: str = "text"
    description: str = ""
    values: Items[Label] = []
    mappings: Items[_Mapping] = []
    initial_value: Any = None


class _Response(Sparse, BaseModel):
    text: str = ""


class _Domain(Sparse, BaseModel):
    slots: dict[str, _Slot] = {}
    responses: dict[str, Items[_Response]] = {}


_DOMAIN = TypeAdapter(_Domain)


def is_schema(data: object) -> bool:
    """Whether parsed data is a domain."""
    if not isinstance(data, dict):
        return False
    slots = data["slots"].values() if isinstance(data.get("slots"), dict) else ()
    has_mappings = any(isinstance(slot, dict) and "mappings" in slot for slot in slots)
    return (
        has_mappings
        or bool(data.keys() & _KEYS - {"version"})
        or data.get("version") in ("2.0", "3.0", "3.1")
    )


def convert_schema(data: Any) -> Schema:
    """Make a schema of the slots that users fill. The bot's question for one describes it."""
    domain = validate(_DOMAIN, data, SchemaError)
    slots = {}
    for name, slot in domain.slots.items():
        if name in _OWN_SLOTS:
            continue
        kind = fold(slot.type)
        if kind not in _TYPES:
            left_out(f"the slot {quoted(name)}, of type {quoted(slot.type)}", is_untracked=True)
        elif {fold(mapping.type) for mapping in slot.mappings} == {"controlled"}:
            left_out(f"the slot {quoted(name)}, which only code sets")
        else:
            if slot.initial_value is not None:
                left_out(f"the initial value of {quoted(name)}")
            asks = (r.text for r in domain.responses.get(f"utter_ask_{name}", ()))
            about = slot.description or re.sub(r" ?{\w+}", "", next(asks, ""))
            values = listing([v for v in slot.values if v != "__other__"]) if slot.values else {}
            slots[name] = {
                "description": about[: limits.DESCRIPTION_CHARACTERS],
                **_TYPES[kind],
                **values,
            }
    for key in sorted(key for key in data.keys() & _KEYS - {"version"} if data[key]):
        left_out(f"the domain's {key}")
    return Schema.from_dict({"slots": slots})
