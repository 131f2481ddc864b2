"""Schemas, in YAML or JSON: our own, or any of the other formats' that describe slots."""

import json
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import BaseModel, PydanticUserError

from belieftrack import limits
from belieftrack.errors import SchemaError, located
from belieftrack.formats import convlab, json_schema, ontologies, rasa, sgd
from belieftrack.formats.files import open_text, read_rest
from belieftrack.schema import Schema
from belieftrack.validation import Bare, fold, parse_json

SchemaSource = Schema | Mapping[str, Any] | list[Any] | type[BaseModel] | str | PathLike[str]

_FOREIGN = ontologies, sgd, convlab, json_schema, rasa
_DEFAULTS = {"type": "text", "goal": True, "language": "en"}


def as_schema(source: SchemaSource) -> Schema:
    """Accept a schema, the structure of a schema file, the path of one, or a Pydantic model."""
    if isinstance(source, Schema):
        return source
    if isinstance(source, str | PathLike):
        return read_schema(source)
    if isinstance(source, type) and issubclass(source, BaseModel):
        try:
            return json_schema.convert_schema(source.model_json_schema())
        except PydanticUserError as error:
            raise SchemaError(
                f"{source.__name__} has no JSON Schema ({error.message}); use plain types."
            ) from None
    return _converted(source)


def read_schema(path: str | PathLike[str]) -> Schema:
    """Read a schema file. Values stay as typed: `no`, `10:30` and `1.50` are not converted."""
    with located(path):
        return _converted(_read(Path(path)))


def parse_schema(text: str) -> Schema:
    """Read a schema from YAML, of which JSON is a part."""
    return _converted(_parsed(text, is_json=False))


def holds_schema(path: Path) -> bool:
    """Whether a file is meant as a schema rather than as dialogues."""
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in (".yaml", ".yml")
    try:
        data = _read(path)
    except SchemaError:
        return False
    keys = set(map(fold, data)) if isinstance(data, dict) else set()
    is_own = bool(keys & {"slots", "domains"}) and "turns" not in keys
    return is_own or any(each.is_schema(data) for each in _FOREIGN)


def schema_text(schema: Schema, *, as_json: bool = False) -> str:
    """A schema file, as short as it can be."""
    from belieftrack.formats.yaml_text import as_yaml

    data = _short(schema.to_dict())
    if as_json:
        return json.dumps(data, indent=2, ensure_ascii=False) + "\n"
    return as_yaml(data)


def _short(part: dict[str, Any]) -> dict[str, Any]:
    short = {
        key: item
        for key, item in part.items()
        if item != _DEFAULTS.get(key) and (item or key == "goal")
    }
    for key in short.keys() & {"slots", "domains"}:
        short[key] = {name: _short(item) for name, item in short[key].items()}
    for key in short.keys() & {"values", "requests"}:
        short[key] = short[key] if any(short[key].values()) else list(short[key])
    if short.get("type") == "boolean" and isinstance(short["values"], list):
        del short["values"]
    return short


def _read(path: Path) -> Any:
    with open_text(path, SchemaError) as file:
        text = read_rest(file, limits.SCHEMA_BYTES, SchemaError)
    return _parsed(text, is_json=path.suffix.lower() == ".json")


def _parsed(text: str, *, is_json: bool) -> Any:
    if not text.strip():
        raise SchemaError("the file is empty; list your slots under 'slots'.")
    if is_json:
        return parse_json(text, SchemaError, parse_int=Bare, parse_float=Bare)

    from belieftrack.formats.yaml_text import parse_yaml  # model folders need no YAML

    return parse_yaml(text)


def _converted(data: object) -> Schema:
    convert = next((each.convert_schema for each in _FOREIGN if each.is_schema(data)), None)
    schema: Schema = (convert or Schema.from_dict)(data)
    return schema
