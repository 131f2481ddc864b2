"""ConvLab-3's unified data format (Zhu et al. 2023)."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, TypeAdapter

from belieftrack import limits
from belieftrack.dialogue import Dialogue
from belieftrack.errors import CorpusError, DialogueError, SchemaError, located
from belieftrack.formats.files import read_rest
from belieftrack.formats.omissions import left_out
from belieftrack.formats.ontologies import listing
from belieftrack.formats.sgd import ranked_spellings
from belieftrack.schema import Schema
from belieftrack.validation import Items, Sparse, fold, parse_json, validate

DIALOGUES_FILE, ONTOLOGY_FILE = "dialogues.json", "ontology.json"

_OFFERS = "recommend", "select"


class _Slot(Sparse, BaseModel):
    description: str = ""
    is_categorical: bool = False
    possible_values: Items[str] = []


class _Domain(Sparse, BaseModel):
    description: str = ""
    slots: dict[str, _Slot] = {}


class _Ontology(BaseModel):
    domains: dict[str, _Domain]
    state: dict[str, dict[str, Any]]


class _Act(Sparse, BaseModel):
    intent: str
    domain: str = ""
    slot: str = ""
    value: str = ""
    start: int = 0


class _Turn(BaseModel, extra="allow"):
    speaker: Annotated[Literal["user", "system"], BeforeValidator(lambda data: fold(str(data)))]
    utterance: str
    utt_idx: int = 0
    dialogue_acts: dict[str, Items[_Act]] = {}
    state: dict[str, dict[str, str]] | None = None

    def acts(self) -> list[_Act]:
        return sorted(
            (a for acts in self.dialogue_acts.values() for a in acts), key=lambda a: a.start
        )


class _Dialogue(BaseModel):
    dialogue_id: str = ""
    goal: Any = None
    turns: Items[_Turn]


_ONTOLOGY = TypeAdapter(_Ontology)
_DIALOGUE = TypeAdapter(_Dialogue)


def is_schema(data: object) -> bool:
    """Whether parsed data is an ontology."""
    return isinstance(data, dict) and {"domains", "state"} <= data.keys()


def convert_schema(data: object) -> Schema:
    """Make a schema in which the state's slots are tracked, and every slot can be asked for."""
    ontology, domains = validate(_ONTOLOGY, data, SchemaError), {}
    state = {fold(name): slots for name, slots in ontology.state.items()}
    for name, domain in ontology.domains.items():
        # Alternative descriptions are joined by "|".
        requests = {key: slot.description.partition("|")[0] for key, slot in domain.slots.items()}
        tracked = set(map(fold, state.get(fold(name), ())))
        slots = {
            key: {
                "description": requests[key],
                **listing(slot.possible_values * slot.is_categorical),
            }
            for key, slot in domain.slots.items()
            if fold(key) in tracked
        }
        about = domain.description.partition("|")[0]
        domains[name] = {"description": about, "slots": slots, "requests": requests}
    left_out("the ontology's intents and dialogue acts")
    return Schema.from_dict({"domains": domains})


def is_dialogue(data: object) -> bool:
    """Whether a parsed record is in this format."""
    turns = data.get("turns") if isinstance(data, dict) else None
    return isinstance(turns, list) and any(
        isinstance(t, dict) and "speaker" in t for t in turns[:1]
    )


def convert_dialogue(data: object) -> dict[str, Any]:
    """Give a record the form of a dialogue file's line."""
    dialogue, turns = validate(_DIALOGUE, data, DialogueError), []
    system: dict[str, Any] = {}
    held: dict[str, list[str]] = {}  # by slot, the spelling that was chosen first
    for turn in dialogue.turns:
        for key in (key for key, item in (turn.model_extra or {}).items() if item):
            left_out(f"a turn's {key}")
        if turn.speaker == "system":
            acts = [system_act(act.intent, act.domain, act.slot, act.value) for act in turn.acts()]
            said = f"{system.get('system', '')} {turn.utterance}"
            system = {"system": said, "acts": system.get("acts", []) + acts}
            continue
        asked = [
            f"{a.domain}.{a.slot}" for a in turn.acts() if fold(a.intent) == "request" and a.slot
        ]
        if len(asked) < len(turn.acts()):
            left_out("a user's acts other than requests")
        gold: dict[str, Any] = {"requests": asked} if asked else {}
        if turn.state is not None:
            held = _labels(turn.state, held, fold(turn.utterance))
            gold["state"] = {name: values[0] for name, values in held.items()}
            gold["spellings"] = {name: values[1:] for name, values in held.items() if values[1:]}
        turns.append({**system, "user": turn.utterance, **gold})
        system = {}
    if system:
        left_out("a closing system turn")
    if dialogue.goal:
        left_out("a dialogue's goal")
    return {"id": dialogue.dialogue_id or None, "turns": turns}


def system_act(intent: str, domain: str, slot: str, value: str) -> dict[str, str]:
    """One of ConvLab's acts as one of ours."""
    act = "offer" if fold(intent) in _OFFERS else intent
    return {
        "act": act,
        "slot": f"{domain}.{slot}" if slot else "",
        "value": "" if value == "?" else value,
    }


def _labels(
    state: dict[str, dict[str, str]], before: dict[str, list[str]], said: str
) -> dict[str, list[str]]:
    labels = {}
    for domain, slots in state.items():
        for slot, text in slots.items():
            if spellings := [part for part in text.split("|") if part.strip()]:
                name = f"{domain}.{slot}"
                labels[name] = ranked_spellings(spellings, before.get(name, [])[:1], said)
    return labels


def archived_schema(path: Path) -> Schema:
    """The schema in a `data.zip`."""
    with located(path):
        return convert_schema(_member(path, ONTOLOGY_FILE))


def read_archive(path: Path, split: str) -> Iterator[Dialogue]:
    """Yield one split of a `data.zip`."""
    wanted = "validation" if split == "dev" else split
    with located(path):
        records = validate(
            TypeAdapter(Items[dict[str, Any]]), _member(path, DIALOGUES_FILE), CorpusError
        )
        for number, record in enumerate(records, start=1):
            if not isinstance(record.get("data_split"), str):
                raise CorpusError(f"dialogue {number}: there is no 'data_split'; add it.")
            if fold(record["data_split"]) == wanted:
                with located(place := f"dialogue {number}"):
                    data = convert_dialogue(record)
                    dialogue = Dialogue.from_dict(
                        data, default_id=str(number), source=f"{path}: {place}"
                    )
                yield dialogue


def _member(path: Path, name: str) -> Any:
    try:
        with zipfile.ZipFile(path) as archive:
            member = next((m for m in archive.namelist() if PurePosixPath(m).name == name), name)
            with io.TextIOWrapper(archive.open(member), "utf-8-sig") as file:
                return parse_json(read_rest(file, limits.JSON_FILE_BYTES, CorpusError), CorpusError)
    except (OSError, KeyError, RuntimeError, UnicodeError, zipfile.BadZipFile, zlib.error):
        raise CorpusError(f"it has no readable {name}; name a whole ConvLab-3 data.zip.") from None
