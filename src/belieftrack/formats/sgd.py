"""Schema-Guided Dialogue (Rastogi et al. 2020), whose format MultiWOZ 2.2 shares.

Each service becomes a domain, and its active intent a slot.
"""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, TypeAdapter

from belieftrack.dialogue import Dialogue
from belieftrack.errors import DialogueError, SchemaError, located, quoted
from belieftrack.formats.files import read_json
from belieftrack.formats.omissions import left_out
from belieftrack.formats.ontologies import listing
from belieftrack.schema import Schema
from belieftrack.validation import Items, Sparse, fold, validate

INTENT = "active_intent"  # not "intent", which one service has as an ordinary slot
_NO_INTENT = "none"


class _Action(BaseModel):
    act: str
    slot: str = ""
    values: Items[str] = []


class _State(BaseModel):
    active_intent: str = _NO_INTENT
    requested_slots: Items[str] = []
    slot_values: dict[str, Items[str]]


class _Frame(BaseModel):
    service: str
    actions: Items[_Action] = []
    state: _State | None = None


class _Turn(BaseModel):
    speaker: Annotated[Literal["user", "system"], BeforeValidator(lambda data: fold(str(data)))]
    utterance: str
    frames: Items[_Frame] = []


class _Dialogue(BaseModel):
    dialogue_id: str
    services: Items[str] = []
    turns: Items[_Turn]


class _Slot(Sparse, BaseModel):
    name: str
    description: str = ""
    is_categorical: bool = False
    possible_values: Items[str] = []


class _Intent(Sparse, BaseModel):
    name: str
    required_slots: Items[str] = []
    optional_slots: dict[str, Any] = {}


class _Service(Sparse, BaseModel):
    service_name: str
    description: str = ""
    slots: Items[_Slot]
    intents: Items[_Intent]


_DIALOGUE = TypeAdapter(_Dialogue)
_DIALOGUES = TypeAdapter(Items[_Dialogue])
_SERVICES = TypeAdapter(Items[_Service])


def is_schema(data: object) -> bool:
    """Whether a parsed file is a list of services."""
    return isinstance(data, list) and any(isinstance(s, dict) and "service_name" in s for s in data)


def convert_schema(data: object) -> Schema:
    """Make a schema of the services. Whatever an intent takes is a slot; all can be asked for."""
    domains = {}
    for service in validate(_SERVICES, data, SchemaError):
        taken = {
            fold(name) for i in service.intents for name in (*i.required_slots, *i.optional_slots)
        }
        for name in sorted(taken - {fold(slot.name) for slot in service.slots}):
            what = f"{quoted(name)}, which an intent takes and {quoted(service.service_name)} lacks"
            left_out(what, is_untracked=True)
        slots: dict[str, Any] = {
            INTENT: {"values": [intent.name for intent in service.intents], "goal": False}
        }
        requests = {}
        for slot in service.slots:
            name = _own_name(service.service_name, slot.name)
            requests[name] = slot.description
            if fold(slot.name) in taken:
                values = slot.possible_values if slot.is_categorical else []
                slots[name] = {"description": slot.description, **listing(values)}
        details = {"description": service.description, "slots": slots, "requests": requests}
        domains[service.service_name] = details
    return Schema.from_dict({"domains": domains})


def is_dialogue(data: object) -> bool:
    """Whether a parsed record is in this format."""
    return isinstance(data, dict) and {"dialogue_id", "services"} <= data.keys()


def convert_dialogue(data: object, source: str) -> Dialogue:
    """Make a dialogue of a parsed record."""
    return _converted(validate(_DIALOGUE, data, DialogueError), source)


def dialogue_files(folder: Path) -> list[Path]:
    """The numbered files of one split."""
    return sorted(folder.glob("dialogues_*.json"))


def read_folder(folder: Path, service: str = "", file_count: int = 0) -> Iterator[Dialogue]:
    """Yield a split's dialogues, or only those that use `service`."""
    files = dialogue_files(folder)
    numbers = {int(n) for f in files if (n := f.stem.partition("_")[2]).isdecimal() and len(n) < 5}
    if missing := sorted(set(range(1, max([file_count, *numbers]) + 1)) - numbers):
        # Published copies of a split do lack files, so this is no error.
        names = ", ".join(f"dialogues_{number:03}.json" for number in missing)
        logging.getLogger(__name__).warning("%s is incomplete: it lacks %s.", folder, names)
    for path in files:
        for number, dialogue in enumerate(read_json(path, _DIALOGUES, DialogueError), start=1):
            if not service or fold(service) in map(fold, dialogue.services):
                with located(source := f"{path}: dialogue {number}"):
                    converted = _converted(dialogue, source)
                yield converted


def _converted(dialogue: _Dialogue, source: str) -> Dialogue:
    turns = []
    system: dict[str, Any] = {}
    held: dict[str, dict[str, list[str]]] = {}  # by service and slot, the chosen spelling first
    for turn in dialogue.turns:
        if turn.speaker == "system":
            acts = [_act(frame.service, a) for frame in turn.frames for a in frame.actions]
            system = {"system": turn.utterance, "acts": acts}
            continue
        states = {frame.service: frame.state for frame in turn.frames if frame.state}
        for service, state in states.items():
            held[service] = _labels(service, state, held.get(service, {}), turn.utterance)
        labels = {name: values for slots in held.values() for name, values in slots.items()}
        gold = {
            "spellings": {name: values[1:] for name, values in labels.items() if values[1:]},
            "state": {name: values[0] for name, values in labels.items()},
            "requests": [_name(s, slot) for s in states for slot in states[s].requested_slots],
        }
        turns.append(
            {**system, "user": turn.utterance, "domains": list(states), **(gold if held else {})}
        )
        system = {}
    return Dialogue.from_dict({"id": dialogue.dialogue_id, "turns": turns}, source=source)


def _labels(
    service: str, state: _State, before: dict[str, list[str]], said: str
) -> dict[str, list[str]]:
    labels = {}
    if fold(state.active_intent) != _NO_INTENT:
        labels[_name(service, INTENT)] = [state.active_intent]
    for slot, spellings in state.slot_values.items():
        if spellings:
            name = _name(service, slot)
            labels[name] = ranked_spellings(spellings, before.get(name, [])[:1], fold(said))
    return labels


def ranked_spellings(spellings: Sequence[str], held: Sequence[str], said: str) -> list[str]:
    """The label first. The list grows as a value is reworded, which is no change of mind."""
    return sorted(spellings, key=lambda text: (text not in held, fold(text) not in said))


def _act(service: str, action: _Action) -> dict[str, Any]:
    if fold(action.act) == "offer_intent":
        return {"act": "offer", "slot": _name(service, INTENT), "value": action.values}
    slot = _name(service, action.slot) if action.slot else ""
    return {"act": action.act, "slot": slot, "value": action.values or ""}


def _name(service: str, slot: str) -> str:
    return f"{service.strip()}.{_own_name(service, slot)}"


def _own_name(service: str, slot: str) -> str:
    return slot.strip().removeprefix(f"{service}-")  # MultiWOZ 2.2 repeats it in each name
