"""JSON Schema, as Pydantic writes it and as LLM tool definitions hold it.

A property is a slot. A nested object is a domain, and so is each of several tools.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar
from urllib.parse import unquote

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from belieftrack import limits
from belieftrack.errors import SchemaError, StateError, located, quoted
from belieftrack.formats.omissions import counted, left_out
from belieftrack.schema import DONTCARE, Schema
from belieftrack.validation import Items, Sparse, as_text, fold, json_type, validate

M = TypeVar("M", bound=BaseModel)

# What holds tools: MCP's response to tools/list, then a request to an LLM.
_WRAPPERS = "result", "tools", "functions"
_DECLARATIONS = "functionDeclarations", "function_declarations"  # Gemini groups its tools
# OpenAI and Gemini, Anthropic, MCP, and OpenAI's structured output.
_ARGUMENTS = "parameters", "input_schema", "inputSchema", "schema"
_OBJECT_KEYS = {"properties", "$ref", "allOf"}
_RULES = "minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength pattern default"
_MOMENT = "date", "time"  # the two slots of a date-time


class _Node(Sparse, BaseModel, extra="allow"):
    type: str | Items[str] = []
    description: str = ""
    format: str = ""
    enum: list[Any] = []
    const: Any = None
    properties: dict[str, Any] | None = None
    items: Any = None
    ref: str = Field("", alias="$ref")
    any_of: list[Any] = Field([], alias="anyOf")
    one_of: list[Any] = Field([], alias="oneOf")
    all_of: list[Any] = Field([], alias="allOf")

    def values(self) -> list[Any]:
        return [value for value in (*self.enum, self.const) if json_type(value) != "null"]

    def types(self) -> set[str]:
        named = [self.type] if isinstance(self.type, str) else self.type
        implied = map(json_type, self.values())
        return set(map(fold, named or implied)) - {"null"}


_NODE = TypeAdapter(_Node)


def is_schema(data: object) -> bool:
    """Whether parsed data is a JSON Schema, a tool definition or a list of them."""
    return any(root is not None for _, _, root in _tools(data))


def convert_schema(data: object) -> Schema:
    """Make a schema of the properties."""
    tools, top, domains = _tools(data), {}, dict[str, Any]()
    for name, about, root in tools:
        if root is None or not any(map(root.get, _OBJECT_KEYS)):
            left_out(f"the tool {quoted(name)}, which has no arguments")
            continue
        prefix = (name,) if tools[1:] else ()
        if prefix and (not name or name in domains):
            raise SchemaError(f"a tool's name is {quoted(name)}; give each tool its own.")
        if prefix:
            domains[name] = {"description": about, "slots": {}}
        for path, slot in _Walk(root).slots(root, prefix, 0):
            if slot is None:
                continue
            if path[1:]:
                domains.setdefault(path[0], {"slots": {}})["slots"][".".join(path[1:])] = slot
            else:
                top[path[0]] = slot
    name, about, _ = ("", "", None) if tools[1:] else tools[0]
    return Schema.from_dict({"name": name, "description": about, "slots": top, "domains": domains})


def as_instance(model: type[M], values: Mapping[str, Any]) -> M:
    """The inverse, for a state's values. A slot that is not given, or dontcare, has its default."""
    root, data = model.model_json_schema(), dict[str, Any]()
    given = {name: value for name, value in values.items() if value != DONTCARE}
    with counted():  # loading the schema has said what is left out
        slots = list(_Walk(root).slots(root, (), 0))
    for path, slot in slots:
        name = ".".join(path)
        if slot is None:
            parts = [given.pop(f"{name}_{part}", "") for part in _MOMENT]
            given |= {name: "T".join(parts)} if all(parts) else {}
        if name in given:
            parent = data
            for step in path[:-1]:
                parent = parent.setdefault(step, {})
            parent[path[-1]] = given[name]
    try:
        return model.model_validate(data)
    except ValidationError as faults:
        found = (f"{'.'.join(map(str, f['loc']))} ({f['msg'].lower()})" for f in faults.errors())
        raise StateError(
            f"the state is no {model.__name__} yet; ask the user for {', '.join(found)}."
        ) from faults


def _tools(data: object) -> list[tuple[str, str, Any]]:
    """Each tool's name, description and arguments, which are None if it takes none."""
    if isinstance(data, dict) and "slots" in data:
        return []
    for key in _WRAPPERS:
        data = data.get(key, data) if isinstance(data, dict) else data
    tools = []
    for each in data if isinstance(data, list) else [data]:
        group = _under(each, _DECLARATIONS)
        for listed in group if isinstance(group, list) else [each]:
            if not isinstance(tool := _under(listed, ("function", "json_schema")), dict):
                return []
            root = _under(tool, _ARGUMENTS)
            is_object = isinstance(root, dict) and (root is not tool or _OBJECT_KEYS & root.keys())
            about = _text(tool, "description")[: limits.DESCRIPTION_CHARACTERS]
            tools.append(
                (_text(tool, "name") or _text(tool, "title"), about, root if is_object else None)
            )
    return tools


def _under(data: Any, keys: Sequence[str]) -> Any:
    """What the first of these keys holds, or else the data itself."""
    return (
        next((data[key] for key in keys if key in data), data) if isinstance(data, dict) else data
    )


def _text(tool: dict[str, Any], key: str) -> str:
    return tool[key] if json_type(tool.get(key)) == "string" else ""


class _Walk:
    """One pass over a document, which references could otherwise make endless."""

    def __init__(self, root: Any) -> None:
        self._root, self._visits, self._items = root, 0, 0
        self._open: list[list[int]] = []  # the objects being walked, by their properties

    def slots(
        self, data: Any, path: tuple[str, ...], depth: int
    ) -> Iterator[tuple[tuple[str, ...], dict[str, Any] | None]]:
        """Each slot with its path. A date-time is None, followed by its two slots."""
        with located(quoted(".".join(path)) if path else "the top"):
            node = self._merged(data, depth)
            items = {"type": "object"} if isinstance(node.items, list) else node.items  # a tuple
            item = self._merged(items, depth) if "array" in node.types() else node
        name, about = quoted(".".join(path)), node.description or item.description
        identity = list(map(id, (node.properties or {}).values()))
        if node.properties and identity not in self._open:
            self._open.append(identity)
            for key, child in node.properties.items():
                yield from self.slots(child, (*path, key), depth + 1)
            self._open.pop()
        elif not path or item.properties is not None or {"object", "array"} & item.types():
            left_out(f"{name}, which is no plain value or list of them", is_untracked=True)
        elif item.format == "date-time" and item is node:
            yield path, None
            for part in _MOMENT:
                yield (*path[:-1], f"{path[-1]}_{part}"), {"type": part, "description": about}
        else:
            if rules := sorted((item.model_extra or {}).keys() & _RULES.split()):
                left_out(f"the {' and '.join(rules)} of {name}")
            slot = {
                "description": about[: limits.DESCRIPTION_CHARACTERS],
                "multiple": item is not node,
            }
            yield path, slot | _typed(item)

    def _merged(self, data: Any, depth: int) -> _Node:
        """A node with its reference followed and its alternatives, less null, joined."""
        node = validate(_NODE, {} if json_type(data) == "boolean" else data, SchemaError)
        self._visits += 1
        self._items += len(node.enum) + len(node.properties or ())
        is_endless = self._visits > 20 * limits.SLOTS or self._items > limits.SCHEMA_NODES
        if depth > limits.SCHEMA_DEPTH or is_endless:
            raise SchemaError("it is nested too deeply or too often; flatten it.")
        parts = [self._referred(node.ref)] if node.ref else []
        for part in (
            self._merged(p, depth + 1) for p in (*parts, *node.all_of, *node.any_of, *node.one_of)
        ):
            if part.type == "null":
                continue
            joined = {
                "type": sorted(node.types() | part.types()),
                "enum": node.enum + part.values(),
                "properties": None
                if part.properties is None
                else (node.properties or {}) | part.properties,
            }
            own = {
                key: getattr(node, key) or getattr(part, key)
                for key in ("description", "format", "items")
            }
            node = node.model_copy(
                update={k: v for k, v in (joined | own).items() if v is not None}
            )
        return node

    def _referred(self, reference: str) -> Any:
        if not reference.startswith("#"):
            raise SchemaError(f"{quoted(reference)} is in another file; copy it under '$defs'.")
        target = self._root
        for step in unquote(reference).split("/")[1:]:
            if isinstance(target, list):
                target = {str(index): item for index, item in enumerate(target)}
            key = step.replace("~1", "/").replace("~0", "~")
            if not isinstance(target, dict) or key not in target:
                raise SchemaError(f"{quoted(reference)} leads nowhere; correct it.")
            target = target[key]
        return target


def _typed(node: _Node) -> dict[str, Any]:
    types = node.types()
    is_number = "number" in types and not node.values()  # a decimal may also be a string
    slot_type = "number" if is_number else min(types, default="string")
    if (len(types) > 1 and slot_type != "number") or slot_type == "string":
        slot_type = node.format if node.format in _MOMENT else "text"
    values: Sequence[Any] = [v for v in node.values() if fold(str(v)) not in ("", DONTCARE)]
    return {"type": slot_type, "values": list(dict.fromkeys(map(str, map(as_text, values))))}
