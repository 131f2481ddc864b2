"""Schema files, in YAML or JSON. A DSTC or WOZ ontology and an SGD schema also serve."""

from os import PathLike
from pathlib import Path

from belieftrack import limits
from belieftrack.errors import SchemaError, located
from belieftrack.formats import ontologies, sgd
from belieftrack.formats.files import open_text, read_rest
from belieftrack.schema import Schema
from belieftrack.validation import parse_json


def read_schema(path: str | PathLike[str]) -> Schema:
    """Read a schema file. Values stay as typed: `no`, `10:30` and `1.50` are not converted."""
    path = Path(path)
    with located(path):
        with open_text(path, SchemaError) as file:
            text = read_rest(file, limits.SCHEMA_BYTES, SchemaError)
        if not text.strip():
            raise SchemaError("the file is empty; list your slots under 'slots'.")
        if path.suffix.lower() == ".json":
            return _from_json(parse_json(text, SchemaError, parse_int=str, parse_float=str))

        from belieftrack.formats.yaml_text import parse_yaml  # model folders need no YAML

        return Schema.from_dict(parse_yaml(text))


def _from_json(data: object) -> Schema:
    if ontologies.is_ontology(data):
        return ontologies.convert_ontology(data)
    return sgd.convert_schema(data) if sgd.is_schema(data) else Schema.from_dict(data)
