"""The ontology files of DSTC2, DSTC3 and WOZ."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, TypeAdapter

from belieftrack.errors import SchemaError
from belieftrack.schema import DONTCARE, Schema
from belieftrack.validation import Items, Sparse, fold, validate

METHOD = "method"  # the slot for DSTC's search method
NO_METHOD = "none"
REQUEST = "request"  # WOZ's pseudo-slot, whose values are the requestable items


class _Ontology(Sparse, BaseModel):
    informable: dict[str, Items[str]]
    requestable: Items[str] = []
    method: Items[str] = []


_ONTOLOGY = TypeAdapter(_Ontology)


def is_schema(data: object) -> bool:
    """Whether a parsed file is in this format."""
    return isinstance(data, dict) and "informable" in data


def convert_schema(data: object) -> Schema:
    """Make a schema of an ontology, keeping its names."""
    ontology = validate(_ONTOLOGY, data, SchemaError)
    slots = {name: listing(v) for name, v in ontology.informable.items() if fold(name) != REQUEST}
    # WOZ's files inherit DSTC2's methods, but its dialogues have no labels for them.
    if ontology.method and REQUEST not in map(fold, ontology.informable):
        methods = [method for method in ontology.method if fold(method) != NO_METHOD]
        slots[METHOD] = {"values": methods, "goal": False}
    return Schema.from_dict({"slots": slots, "requests": ontology.requestable})


def listing(values: Sequence[str]) -> dict[str, Any]:
    """The part of a schema file for a slot with these values."""
    distinct = {fold(value): value for value in values if fold(value) != DONTCARE}
    is_boolean = distinct.keys() == {"true", "false"}
    return {"type": "boolean"} if is_boolean else {"values": list(distinct.values())}
