"""YAML read as plain text, lists and mappings: no guessed types, no tags, bounded aliases."""

from collections.abc import Iterator
from typing import Any

import yaml

from belieftrack import limits
from belieftrack.errors import SchemaError, quoted
from belieftrack.validation import Bare

_REMEDY = "indent with spaces, close brackets, and quote text that holds ':' or '#'"
_MERGE_KEY = "<<"
_ITEM_CHARACTERS = 100  # a longer text counts as several items, since aliases can repeat it


def parse_yaml(text: str) -> Any:
    """Parse one YAML document. Every scalar comes back as the string that was typed."""
    text = text.replace("\xa0", " ")  # what is copied from a web page has no-break spaces
    try:
        # Working from events lets the limits refuse a file before it is built in memory.
        documents = _Builder(yaml.parse(text, Loader=yaml.CBaseLoader)).documents()
    except yaml.MarkedYAMLError as fault:
        mark = fault.problem_mark
        place = f"line {mark.line + 1}, column {mark.column + 1}: " if mark else ""
        lines = text.split("\n")[mark.line :] if mark else []
        line = "".join(lines[:1])
        found = f" in {quoted(line)}" if line else ""
        remedy = "remove the Markdown fence" if line.startswith("```") else _REMEDY
        raise SchemaError(f"{place}not valid YAML{found} ({fault.problem}); {remedy}.") from None
    except (yaml.YAMLError, UnicodeEncodeError):
        raise SchemaError("it holds control characters; save it as plain UTF-8 text.") from None
    if len(documents) > 1:
        raise SchemaError("it holds several YAML documents; keep one, or join them as 'domains'.")
    return documents[0] if documents else {}


def as_yaml(data: Any) -> str:
    """Write mappings as blocks and lists in brackets, as people do."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(
    list, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)


class _Builder:
    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._anchors: dict[str | None, tuple[Any, int, int]] = {}  # with its size and its levels
        self._size = self._deepest = 0

    def documents(self) -> list[Any]:
        nodes = (self._node(e, depth=0) for e in self._events if isinstance(e, yaml.NodeEvent))
        return [node for node in nodes if node != ""]

    def _node(self, event: yaml.NodeEvent, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise _error(event, f"the alias {quoted(event.anchor)} needs an anchor above it")
            node, size, levels = self._anchors[event.anchor]
            self._grow(event, size, depth + levels)
            return node
        if event.anchor is None:
            return self._built(event, depth)
        size, deepest, self._deepest = self._size, self._deepest, depth
        node = self._built(event, depth)
        self._anchors[event.anchor] = node, self._size - size, self._deepest - depth
        self._deepest = max(self._deepest, deepest)
        return node

    def _built(self, event: yaml.NodeEvent, depth: int) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            self._grow(event, 1 + len(event.value) // _ITEM_CHARACTERS, depth)
            return event.value if event.style else Bare.marked(event.value)
        self._grow(event, 1, depth)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._node(child, depth + 1) for child in self._children()]
        return self._mapping(depth + 1)

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        children = self._children()
        for event in children:
            key, value = self._node(event, depth), self._node(next(children), depth)
            if not isinstance(key, str):
                raise _error(event, "a key is a list or mapping; quote it")
            if key in mapping:
                raise _error(event, f"{quoted(key)} is given twice; remove or rename one")
            sources = value if isinstance(value, list) else [value]
            if key == _MERGE_KEY and all(isinstance(source, dict) for source in sources):
                merged = {k: v for source in reversed(sources) for k, v in source.items()}
            else:
                mapping[key] = value
        return merged | mapping

    def _children(self) -> Iterator[yaml.NodeEvent]:
        while isinstance(event := next(self._events), yaml.NodeEvent):
            yield event

    def _grow(self, event: yaml.Event, size: int, depth: int) -> None:
        self._size += size
        self._deepest = max(self._deepest, depth)
        if depth > limits.SCHEMA_DEPTH:
            raise _error(event, f"nested over {limits.SCHEMA_DEPTH} deep; flatten it")
        if self._size > limits.SCHEMA_NODES:
            raise _error(event, f"over {limits.SCHEMA_NODES:,} items, aliases included; split it")


def _error(event: yaml.Event, message: str) -> SchemaError:
    line = f"line {event.start_mark.line + 1}: " if event.start_mark else ""
    return SchemaError(f"{line}{message}.")
