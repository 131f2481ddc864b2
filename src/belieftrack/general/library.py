"""The model-written material that dialogues are generated from. domains/README.md has its form."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, TypeAdapter

from belieftrack.dialogue import Act
from belieftrack.errors import DialogueError, located, quoted
from belieftrack.formats.yaml_text import parse_yaml
from belieftrack.models.words import words_of
from belieftrack.schema import DONTCARE, SlotType
from belieftrack.validation import validate

_FOLDER = Path(__file__).parent

Change = tuple[str, str, str]  # a slot, one of "=+-", and a value
State = dict[str, tuple[str, ...]]
Pool = Literal["person", "first name", "surname", "street", "city", "company", "email", "code"]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class SlotWording(_Strict):
    """A slot, and the ways in which people speak of it."""

    names: list[str]
    descriptions: list[str]
    nouns: list[str]
    asks: list[str]
    type: SlotType = "text"
    multiple: bool = False
    values: dict[str, list[str]] = {}  # each with clauses that imply it
    examples: list[str] = []
    pool: Pool | None = None
    range: tuple[int, int] | None = None
    phrases: list[str] = []
    sentences: list[str] = []
    mentions: list[str] = []

    def kind(self) -> tuple[object, ...]:
        """The same for two slots whose values look alike."""
        return self.type, self.pool, self.multiple, frozenset(self.values)


class RequestWording(_Strict):
    """Something to ask about, and the ways to ask."""

    descriptions: list[str]
    questions: list[str]


@dataclass(frozen=True)
class Line:
    """One turn of a dialogue, with its slots named as the domain's file names them."""

    system: str
    acts: tuple[Act, ...]
    user: str
    changes: tuple[Change, ...] = ()
    requests: tuple[str, ...] = ()
    candidates: tuple[tuple[str, tuple[str, ...]], ...] = ()


class Domain(_Strict):
    """One kind of agent."""

    names: list[str]
    descriptions: list[str]
    openers: list[str]
    asides: list[str]
    slots: dict[str, SlotWording]
    requests: dict[str, RequestWording] = {}
    dialogues: str

    def written(self) -> list[list[Line]]:
        """The dialogues that were written out whole."""
        scripts = []
        for block in self.dialogues.strip().split("\n\n"):
            with located(quoted(block)):
                scripts.append(list(map(self._line, block.strip().splitlines())))
        return scripts

    def _line(self, text: str) -> Line:
        fields = [part.strip() for part in text.split("|")]
        if len(fields) != 4:
            raise DialogueError("write four fields: system | acts | user | changes.")
        system, acts, user, changes = fields
        requests = tuple(item[1:] for item in _items(changes) if item.startswith("?"))
        if unknown := set(requests) - self.requests.keys():
            raise DialogueError(f"there is no request {quoted(unknown.pop())}.")
        changed = tuple(self._change(item) for item in _items(changes) if item[0] != "?")
        return Line(system, tuple(map(self._act, _items(acts))), user, changed, requests)

    def _act(self, text: str) -> Act:
        act, _, rest = text.partition(" ")
        slot, _, value = self._change(rest if "=" in rest else f"{rest}=")
        return Act(act, slot, value)

    def _change(self, text: str) -> Change:
        left, equals, value = (part.strip() for part in text.partition("="))
        name, sign = (left[:-1].strip(), left[-1]) if left.endswith(("+", "-")) else (left, "=")
        slot = self.slots.get(name)
        if not equals or slot is None or (sign != "=" and not slot.multiple):
            raise DialogueError(f"{quoted(text)} is no change of one of the slots.")
        if slot.values and value not in (*slot.values, DONTCARE, ""):
            raise DialogueError(f"{quoted(value)} is not a value of {quoted(name)}.")
        return name, sign, value

    def check(self) -> None:
        """Refuse wording that the generator cannot use, and open values that nobody says."""
        for name, slot in self.slots.items():
            for template in (*slot.phrases, *slot.sentences):
                if template.count("{}") != 1:
                    raise DialogueError(f"{name}: {quoted(template)} needs one {{}}.")
            is_drawn = slot.type in ("date", "time") or slot.examples or slot.pool or slot.range
            if not (slot.values or is_drawn):
                raise DialogueError(f"{name} needs values, examples, a pool or a range.")
        for script in self.written():
            said = " "
            for line in script:
                spoken = " ".join([line.system, *(act.value for act in line.acts), line.user])
                said += " ".join(words_of(spoken)) + " "
                for name, _, value in line.changes:
                    is_open = not self.slots[name].values and value not in (DONTCARE, "")
                    if is_open and f" {' '.join(words_of(value))} " not in said:
                        raise DialogueError(f"{quoted(value)} is not in {quoted(line.user)}.")


def changed(state: Mapping[str, tuple[str, ...]], changes: Iterable[Change]) -> State:
    """The state after the changes."""
    after = dict(state)
    for name, sign, value in changes:
        held = after.get(name, ()) if sign != "=" else ()
        others = tuple(v for v in held if v != DONTCARE and v.lower() != value.lower())
        after[name] = (*others, value) if value and sign != "-" else others
    return {name: values for name, values in after.items() if values}


def _items(field: str) -> list[str]:
    return [item.strip() for item in field.split(";") if item.strip()]


def read_domain(path: Path) -> Domain:
    """Read and check one domain's file."""
    with located(path.name):
        domain = validate(TypeAdapter(Domain), parse_yaml(path.read_text("utf-8")), DialogueError)
        domain.check()
    return domain


def read_domains(*, held_out: bool = False) -> list[Domain]:
    """The domains to train on, or those that are only for validation."""
    folder = _FOLDER / "domains" / ("held-out" if held_out else "")
    return [read_domain(path) for path in sorted(folder.glob("*.yaml"))]


def read_phrasebook() -> dict[str, list[str]]:
    """The wordings that suit any domain, by what they do."""
    data = parse_yaml((_FOLDER / "phrasebook.yaml").read_text("utf-8"))
    return validate(TypeAdapter(dict[str, list[str]]), data, DialogueError)
