"""Dialogue files: JSON Lines, or one JSON document, of our own records or another format's."""

import json
from collections.abc import Iterable, Iterator
from itertools import count
from os import PathLike
from pathlib import Path
from typing import TextIO

from belieftrack import limits
from belieftrack.dialogue import Dialogue
from belieftrack.errors import DialogueError, located
from belieftrack.formats import chat, convlab, sgd, woz
from belieftrack.formats.files import open_text, read_rest
from belieftrack.state import State
from belieftrack.validation import parse_json


def read_dialogues(path: str | PathLike[str]) -> Iterator[Dialogue]:
    """Yield a file's dialogues. JSON Lines are streamed, so a log may be of any size."""
    path = Path(path)
    number = 0
    with located(path), open_text(path, DialogueError) as file:
        for number, (place, record) in enumerate(chat.grouped(_records(file)), start=1):
            with located(place):
                dialogue = _converted(record, str(number), f"{path}: {place}")
            yield dialogue
        if not number:
            raise DialogueError('there are no dialogues; write one {"turns": [...]} on each line.')


def _converted(record: object, default_id: str, source: str) -> Dialogue:
    if sgd.is_dialogue(record):
        return sgd.convert_dialogue(record, source)
    own = (
        each.convert_dialogue(record) for each in (woz, convlab, chat) if each.is_dialogue(record)
    )
    data = next(own, record)
    return Dialogue.from_dict(data, default_id=default_id, source=source)


def _records(file: TextIO) -> Iterator[tuple[str, object]]:
    is_first = True
    for number in count(1):
        line = file.readline(limits.DIALOGUE_BYTES + 1)
        if not line:
            return
        text = line.strip().lstrip("\ufeff")  # joined files keep each part's byte-order mark
        if not text:
            continue
        is_whole = text.endswith("]") and chat.starts_messages(text)
        if is_first and not is_whole and (text.startswith("[") or text.endswith(("{", "[", ","))):
            rest = read_rest(file, limits.JSON_FILE_BYTES, DialogueError)
            yield from _document_records("\n" * (number - 1) + line + rest)
            return
        is_first = False
        with located(f"line {number}"):
            if len(line) > limits.DIALOGUE_BYTES:
                megabytes = limits.DIALOGUE_BYTES // 1_000_000
                raise DialogueError(f"over the limit of {megabytes} MB a line; split the dialogue.")
            record = parse_json(text, DialogueError)
        yield f"line {number}", record


def _document_records(text: str) -> Iterator[tuple[str, object]]:
    document = parse_json(text, DialogueError)
    is_several = isinstance(document, list) and not chat.is_dialogue(document)
    for number, record in enumerate(document if is_several else [document], start=1):
        yield f"dialogue {number}", record


def dialogue_line(dialogue: Dialogue) -> str:
    """A dialogue as one line of a dialogue file."""
    line = json.dumps(dialogue.to_dict(), ensure_ascii=False) + "\n"
    return line.encode(errors="backslashreplace").decode()  # half a surrogate pair stays escaped


def states_line(dialogue: Dialogue, states: Iterable[State]) -> str:
    """A dialogue's states as one line of `track`'s output."""
    turns = [{"values": s.values, "belief": s.belief, "requests": s.requests} for s in states]
    return json.dumps({"id": dialogue.id, "turns": turns}) + "\n"
