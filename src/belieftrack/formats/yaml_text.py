"""YAML read as plain text, lists and mappings: no guessed types, no tags, bounded aliases."""

from collections.abc import Iterator
from typing import Any

import yaml

from belieftrack import limits
from belieftrack.errors import SchemaError, quoted

_MERGE_KEY = "<<"


def parse_yaml(text: str) -> Any:
    """Parse one YAML document. Every scalar comes back as the string that was typed."""
    try:
        # Working from events lets the limits refuse a file before it is built in memory.
        documents = _Builder(yaml.parse(text, Loader=yaml.CBaseLoader)).documents()
    except yaml.MarkedYAMLError as fault:
        mark = fault.problem_mark
        place = f"line {mark.line + 1}, column {mark.column + 1}: " if mark else ""
        lines = text.split("\n")[mark.line :] if mark else []
        found = f" in {quoted(lines[0])}" if lines and lines[0] else ""
        raise SchemaError(
            f"{place}not valid YAML{found} ({fault.problem}); indent with spaces, close brackets, "
            "and quote text that holds ':' or '#'."
        ) from None
    except yaml.YAMLError:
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
        self._anchors: dict[str | None, tuple[Any, int]] = {}
        self._size = 0

    def documents(self) -> list[Any]:
        nodes = (self._node(e, depth=0) for e in self._events if isinstance(e, yaml.NodeEvent))
        return [node for node in nodes if node != ""]

    def _node(self, event: yaml.NodeEvent, depth: int) -> Any:
        if depth > limits.SCHEMA_DEPTH:
            raise _error(event, f"nested over {limits.SCHEMA_DEPTH} deep; flatten it")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise _error(event, f"the alias {quoted(event.anchor)} needs an anchor above it")
            node, size = self._anchors[event.anchor]
            self._grow(event, size)
            return node
        size_before = self._size
        self._grow(event, 1)
        if isinstance(event, yaml.ScalarEvent):
            node = event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            node = [self._node(child, depth + 1) for child in self._children()]
        else:
            node = self._mapping(depth + 1)
        self._anchors[event.anchor] = node, self._size - size_before
        return node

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

    def _grow(self, event: yaml.Event, size: int) -> None:
        self._size += size
        if self._size > limits.SCHEMA_NODES:
            raise _error(event, f"over {limits.SCHEMA_NODES:,} items, aliases included; split it")


def _error(event: yaml.Event, message: str) -> SchemaError:
    line = f"line {event.start_mark.line + 1}: " if event.start_mark else ""
    return SchemaError(f"{line}{message}.")
