"""What the readers of plain data share: label folding, strict JSON and readable errors."""

import json
import unicodedata
from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, StringConstraints, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from belieftrack import limits
from belieftrack.errors import BeliefTrackError, quoted, suggest

T = TypeVar("T")


def fold(label: str) -> str:
    """Give one form to labels that differ only in case, spacing, apostrophes or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", label).casefold().replace("’", "'").split())


def as_text(value: Any) -> Any:
    """Spell a number or boolean as JSON does, which is how beliefs name values."""
    return json.dumps(value) if isinstance(value, bool | int | float) else value


Label = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.VALUE_CHARACTERS),
    BeforeValidator(as_text),
]


def unique_keys(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    """Build a mapping, refusing the repeats that parsers settle by dropping one."""
    mapping: dict[str, T] = {}
    for key, value in pairs:
        if key in mapping:
            raise ValueError(f"{quoted(key)} is given twice; remove or rename one")
        mapping[key] = value
    return mapping


def known_keys(data: Any, known: Iterable[str], *, allow_others: bool = False) -> Any:
    """Fold a mapping's keys and check them.

    With `allow_others`, foreign keys such as a log's timestamps are dropped, but one that
    looks like a misspelling is still refused: dropping it would change the result unseen.
    """
    known = set(known)
    if not isinstance(data, dict) or data.keys() <= known:
        return data
    folded = unique_keys((fold(str(key)), value) for key, value in data.items())
    for key in folded:
        if key not in known and (not allow_others or _is_misspelt(key, known - folded.keys())):
            raise ValueError(f"unknown key {quoted(key)}; {suggest(key, sorted(known))}")
    return {key: value for key, value in folded.items() if key in known}


def _is_misspelt(key: str, absent: Iterable[str]) -> bool:
    from rapidfuzz.distance import OSA

    return any(len(name) > 2 and OSA.distance(key, name) == 1 for name in absent)


def parse_json(text: str | bytes, error: type[BeliefTrackError], **options: Any) -> Any:
    """Parse JSON, raising `error` with the place of the fault."""
    try:
        return json.loads(text, object_pairs_hook=unique_keys, **options)
    except json.JSONDecodeError as fault:
        line = f"line {fault.lineno}, " if "\n" in fault.doc.strip() else ""
        at_end = fault.pos >= len(fault.doc.rstrip()) or fault.msg.startswith("Unterminated")
        found = quoted(fault.doc[fault.pos : fault.pos + 12])
        problem = (
            "the JSON ends early; it looks cut off, so restore the rest"
            if at_end
            else f"not valid JSON at {found}; use double quotes, and no comments or trailing commas"
        )
        raise error(f"{line}column {fault.colno}: {problem}.") from None
    except RecursionError:
        raise error("the JSON is nested too deeply; flatten it.") from None
    except ValueError as fault:
        raise error(_sentence(str(fault))) from None


def validate(shape: TypeAdapter[T], data: object, error: type[BeliefTrackError]) -> T:
    """Check `data` against a pydantic shape, raising `error` for its first fault."""
    try:
        return shape.validate_python(data)
    except ValidationError as faults:
        fault = faults.errors()[0]
        place = _place(fault["loc"])
        raise error(
            _sentence(f"{place}: {_problem(fault)}" if place else _problem(fault))
        ) from None


_ITEM_NAMES = {"turns": "turn", "acts": "act", "user": "hypothesis"}


def _place(location: tuple[int | str, ...]) -> str:
    parts: list[str] = []
    for step in location:
        if isinstance(step, str):
            parts.append(quoted(step).strip("'"))
        elif parts and parts[-1] in _ITEM_NAMES:
            parts[-1] = f"{_ITEM_NAMES[parts[-1]]} {step + 1}"
        else:
            parts.append(f"item {step + 1}")
    return " > ".join(parts)


def _problem(fault: ErrorDetails) -> str:
    found, context = quoted(fault["input"]), fault.get("ctx", {})
    match fault["type"]:
        case "value_error":
            return str(context["error"])
        case "missing":
            return "this key is required; add it"
        case "model_type" | "dataclass_type" | "dict_type":
            return f"found {found}; give a mapping of keys to values"
        case "tuple_type" | "list_type":
            return f"found {found}; give a list"
        case "string_too_short":
            return "this is empty; fill it in or remove it"
        case "string_too_long" | "too_long":
            unit = "characters" if fault["type"] == "string_too_long" else "items"
            return (
                f"this is over the limit of {context['max_length']:,} {unit}; shorten or split it"
            )
        case _:
            return f"found {found}; {fault['msg'].replace('Input should', 'it should')}"


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?")) else text + "."
