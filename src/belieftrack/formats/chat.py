"""Chat logs: `role` and `content` messages, as LLM APIs take them."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from pydantic import BaseModel, TypeAdapter

from belieftrack import limits
from belieftrack.errors import DialogueError, quoted
from belieftrack.formats.omissions import left_out
from belieftrack.validation import fold, validate

_USER_ROLES = "user", "human", "customer"
_SYSTEM_ROLES = "assistant", "model", "ai", "bot", "agent"
_SILENT_ROLES = "system", "developer", "tool", "function"  # the user never sees these
_IDS = "conversation_id", "session_id", "dialogue_id", "thread_id"


class _Part(BaseModel):
    type: str = "text"
    text: str | None = None


class _Message(BaseModel):
    role: str
    content: str | list[str | _Part] | None = None
    tool_calls: Any = None
    state: Any = None  # labels, on a user's message
    requests: Any = None

    def text(self) -> str:
        texts = []
        for part in self.content if isinstance(self.content, list) else [self.content or ""]:
            if isinstance(part, _Part) and part.text is None:
                left_out(f"content of type {quoted(part.type)}")
            else:
                texts.append(part if isinstance(part, str) else part.text or "")
        if self.tool_calls:
            left_out("tool calls")
        return "\n".join(texts).strip()


class _Log(BaseModel):
    messages: list[_Message]


_LOG = TypeAdapter(_Log)


def is_dialogue(data: object) -> bool:
    """Whether a parsed record is a list of messages, bare or under `messages`."""
    if isinstance(data, dict):
        return "messages" in data and "turns" not in data
    return isinstance(data, list) and any(map(_is_message, data[:1]))


def starts_messages(line: str) -> bool:
    """Whether a line of JSON opens a bare list of messages."""
    return bool(re.match(r'\[\s*\{\s*"(role|content)"', line))


def grouped(records: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
    """Where each line is one message, join those of a conversation. They have to be together."""
    finished = set()

    def conversation(pair: tuple[str, Any]) -> tuple[bool, str]:
        return (True, str(_id_of(pair[1]) or "")) if _is_message(pair[1]) else (False, "")

    for (are_messages, name), group in groupby(records, conversation):
        if not are_messages:
            yield from group
            continue
        places, messages = zip(*group, strict=True)
        if name in finished:
            raise DialogueError(
                f"{places[0]}: the conversation {quoted(name)} goes on after another; sort the "
                "messages by conversation."
            )
        finished.add(name)
        yield places[0], {"id": name or None, "messages": list(messages)}


def convert_dialogue(data: Any) -> dict[str, Any]:
    """Give a record the form of a dialogue file's line."""
    record = data if isinstance(data, dict) else {"messages": data}
    turns, system = [], ""
    for number, message in enumerate(validate(_LOG, record, DialogueError).messages, start=1):
        role = fold(message.role)
        if role in _SILENT_ROLES:
            left_out(f"a {role} message")
        elif role in _SYSTEM_ROLES:
            system = f"{system}\n{message.text()}".strip()
        elif role not in _USER_ROLES:
            raise DialogueError(
                f"message {number}: the role is {quoted(message.role)}; use user or assistant."
            )
        elif text := message.text():
            if len(system) > limits.TURN_CHARACTERS:
                left_out(f"all but the last {limits.TURN_CHARACTERS:,} characters of a reply")
            labels = {"state": message.state, "requests": message.requests}
            turns.append({"system": system[-limits.TURN_CHARACTERS :], "user": text, **labels})
            system = ""
    if system:
        left_out("a closing assistant message")
    return {"id": record.get("id", _id_of(record)), "now": record.get("now"), "turns": turns}


def _is_message(data: object) -> bool:
    return isinstance(data, dict) and "role" in data and "turns" not in data


def _id_of(record: dict[str, Any]) -> Any:
    return next((record[key] for key in _IDS if key in record), None)
