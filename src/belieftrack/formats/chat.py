"""Chat logs: `role` and `content` messages, as LLM APIs take them."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, TypeAdapter, model_validator

from belieftrack import limits
from belieftrack.errors import DialogueError, quoted
from belieftrack.formats.omissions import left_out
from belieftrack.validation import Items, as_text, fold, validate

_USER_ROLES = "user", "human", "customer"
_SYSTEM_ROLES = "assistant", "model", "ai", "bot", "agent"
_SILENT_ROLES = "system", "developer", "tool", "function"  # the user never sees these
_IDS = "conversation_id", "session_id", "dialogue_id", "thread_id"
_BODIES = {"content", "tool_calls", "function_call", "refusal", "audio"}
_STEP = re.compile(r"reasoning|\w+_call(_output)?")


class _Part(BaseModel):
    type: str = "text"
    text: str | None = None


def _parts(content: Any) -> Any:
    items = content if isinstance(content, list) else [] if content is None else [content]
    return [item if isinstance(item, dict) else {"text": as_text(item)} for item in items]


class _Message(BaseModel):
    role: str
    content: Annotated[Items[_Part], BeforeValidator(_parts)] = []
    tool_calls: Any = None
    state: Any = None  # labels, on a user's message
    requests: Any = None

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        if not isinstance(data := _folded(data), dict):
            return data
        # OpenAI's Responses API lists tool calls and reasoning among the messages, with no role.
        if "role" not in data and _STEP.fullmatch(str(data.get("type"))):
            return {"role": "tool"}
        is_shown = fold(str(data.get("role"))) in (*_USER_ROLES, *_SYSTEM_ROLES)
        if is_shown and not data.keys() & _BODIES:
            raise ValueError("there is no 'content'; put the message's text under that key")
        return data

    def text(self) -> str:
        for part in self.content:
            if part.text is None:
                left_out(f"content of type {quoted(part.type)}")
        if self.tool_calls:
            left_out("tool calls")
        return "\n".join(part.text for part in self.content if part.text is not None).strip()


class _Log(BaseModel):
    messages: Items[_Message]


_LOG = TypeAdapter(_Log)


def is_dialogue(data: object) -> bool:
    """Whether a parsed record is a list of messages, bare or under `messages`."""
    if isinstance(data, dict):
        return _keys(data) & {"messages", "turns"} == {"messages"}
    return isinstance(data, list) and any(map(_is_message, data[:1]))


def starts_messages(line: str) -> bool:
    """Whether a line of JSON opens a bare list of messages."""
    return bool(re.match(r'\[\s*\{[^{\[]*"(role|content)"\s*:', line, re.IGNORECASE))


def grouped(records: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
    """Where each record is one message, join those of a conversation. They have to be together."""
    finished = set()

    def conversation(pair: tuple[str, Any]) -> tuple[bool, str]:
        return (True, _id_of(pair[1])) if _is_message(pair[1]) else (False, "")

    for (are_messages, name), group in groupby(_unlisted(records), conversation):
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


def _unlisted(records: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
    """A list of messages that name their conversations may hold several."""
    for place, record in records:
        if (
            isinstance(record, list)
            and record
            and all(_is_message(m) and _id_of(m) for m in record)
        ):
            yield from ((f"{place}: message {n}", each) for n, each in enumerate(record, start=1))
        else:
            yield place, record


def convert_dialogue(data: Any) -> dict[str, Any]:
    """Give a record the form of a dialogue file's line."""
    record = _folded(data) if isinstance(data, dict) else {"messages": data}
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
        elif (text := message.text()) or message.state is not None:
            if len(system) > limits.TURN_CHARACTERS:
                left_out(f"all but the last {limits.TURN_CHARACTERS:,} characters of a reply")
            labels = {"state": message.state, "requests": message.requests}
            turns.append({"system": system[-limits.TURN_CHARACTERS :], "user": text, **labels})
            system = ""
    if system:
        left_out("a closing assistant message")
    name = record.get("id", _id_of(record) or None)
    return {"id": name, "now": record.get("now"), "turns": turns}


def _is_message(data: object) -> bool:
    return isinstance(data, dict) and _keys(data) & {"role", "turns"} == {"role"}


def _id_of(record: dict[str, Any]) -> str:
    folded = _folded(record)
    return next((str(folded[key]) for key in _IDS if folded.get(key) is not None), "")


def _keys(record: dict[str, Any]) -> set[str]:
    return set(map(fold, record))


def _folded(data: Any) -> Any:
    return {fold(key): item for key, item in data.items()} if isinstance(data, dict) else data
