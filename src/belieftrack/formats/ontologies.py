"""The ontology files of DSTC2, DSTC3 and WOZ."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, TypeAdapter

from belieftrack.errors import SchemaError
from belieftrack.schema import DONTCARE, Schema
from belieftrack.validation import fold, validate

METHOD = "method"  # the slot for DSTC's search method
NO_METHOD = "none"
REQUEST = "request"  # WOZ's pseudo-slot, whose values are the requestable items


class _Ontology(BaseModel):
    informable: dict[str, list[str]]
    requestable: list[str] = []
    method: list[str] = []


_ONTOLOGY = TypeAdapter(_Ontology)


def is_schema(data: object) -> bool:
    """Whether a parsed file is in this format."""
    return isinstance(data, dict) and "informable" in data


def convert_schema(data: object) -> Schema:
    """Make a schema of an ontology, keeping its names."""
    ontology = validate(_ONTOLOGY, data, SchemaError)
    slots = {name: listing(v) for name, v in ontology.informable.items() if name != REQUEST}
    # WOZ's files inherit DSTC2's methods, but its dialogues have no labels for them.
    if ontology.method and REQUEST not in ontology.informable:
        slots[METHOD] = {"values": [m for m in ontology.method if m != NO_METHOD], "goal": False}
    return Schema.from_dict({"slots": slots, "requests": ontology.requestable})


def listing(values: Sequence[str]) -> dict[str, Any]:
    """The part of a schema file for a slot with these values."""
    distinct = {fold(value): value for value in values if fold(value) != DONTCARE}
    is_boolean = distinct.keys() == {"true", "false"}
    return {"type": "boolean"} if is_boolean else {"values": list(distinct.values())}
