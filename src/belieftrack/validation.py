"""What the readers of plain data share: label folding, strict JSON and readable errors."""

import json
import re
import unicodedata
from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

from pydantic import (
    BeforeValidator,
    Field,
    StringConstraints,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from belieftrack import limits
from belieftrack.errors import BeliefTrackError, quoted, suggest

T = TypeVar("T")

_PLAINER = str.maketrans("‘’ʼ", "'''", "\u00ad\u200b\u2060\ufeff")  # the last four are invisible
_BARE = re.compile(
    r"(?P<null>null|Null|NULL|~)|(?P<boolean>true|false|True|False)"
    r"|(?P<integer>-?(0|[1-9]\d*))|(?P<number>-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)"
)


def fold(label: str) -> str:
    """Give one form to labels that differ only in case, spacing, apostrophes or Unicode form."""
    if not label.isascii():
        # Folding the case can take a letter apart, and leaves İ a second dot.
        folded = unicodedata.normalize("NFKC", label).casefold().replace("i\u0307", "i")
        return " ".join(unicodedata.normalize("NFKC", folded.translate(_PLAINER)).split())
    return " ".join(label.lower().split())


class Bare(str):
    """An unquoted number, boolean or null of a schema file, spelled as it was typed."""

    __slots__ = ()

    @classmethod
    def marked(cls, unquoted: str) -> str:
        """Mark unquoted text, if it is one of these."""
        return cls(unquoted) if _BARE.fullmatch(unquoted) else unquoted


def json_type(value: object) -> str:
    """A parsed value's type, by JSON Schema's names. A list counts as an object."""
    if isinstance(value, Bare) and (match := _BARE.fullmatch(value)):
        return str(match.lastgroup)
    names = {type(None): "null", bool: "boolean", int: "integer", float: "number"}
    return "string" if isinstance(value, str) else names.get(type(value), "object")


def is_blank(value: object) -> bool:
    """Whether a key was given nothing."""
    return value is None or value == "" or (type(value) is Bare and json_type(value) == "null")


class Sparse:
    """A mixin for a pydantic model in which a key that is null or left empty counts as absent."""

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return {key: item for key, item in data.items() if not is_blank(item)}
        return {} if is_blank(data) else data


def as_text(value: Any) -> Any:
    """Spell a number or boolean as JSON does, which is how beliefs name values."""
    return json.dumps(value) if isinstance(value, bool | int | float) else value


Label = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.VALUE_CHARACTERS),
    BeforeValidator(as_text),
]
# Only the first fault is shown, and gathering one for each of a million items takes gigabytes.
Items = Annotated[list[T], Field(fail_fast=True)]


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
        raise error(_json_problem(fault)) from None
    except RecursionError:
        raise error("the JSON is nested too deeply; flatten it.") from None
    except ValueError as fault:
        raise error(_sentence(str(fault))) from None


def _json_problem(fault: json.JSONDecodeError) -> str:
    if not (text := fault.doc.strip()):
        return "it is empty; restore its JSON."
    found = fault.doc[fault.pos : fault.pos + 12]
    if fault.pos >= len(fault.doc.rstrip()) or fault.msg.startswith("Unterminated"):
        problem = "the JSON ends early; it looks cut off, so restore the rest"
    elif fault.msg == "Extra data" and found[0] in "{[,":
        problem = "more follows the end of the JSON; put the parts in one list, or one on each line"
    elif found.startswith("```"):
        problem = f"not valid JSON at {quoted(found)}; remove the Markdown fence"
    else:
        remedy = "use double quotes, and no comments or trailing commas"
        problem = f"not valid JSON at {quoted(found)}; {remedy}"
    line = f"line {fault.lineno}, " if "\n" in text else ""
    return f"{line}column {fault.colno}: {problem}."


def validate(
    shape: TypeAdapter[T], data: object, error: type[BeliefTrackError], context: Any = None
) -> T:
    """Check `data` against a pydantic shape, raising `error` for its first fault."""
    try:
        return shape.validate_python(data, context=context)
    except RecursionError:
        raise error("it is nested too deeply; flatten it.") from None
    except ValidationError as faults:
        fault = faults.errors(include_url=False)[0]
        raise error(_sentence(": ".join(filter(None, [_place(fault), _problem(fault)])))) from None


_ITEM_NAMES = {"turns": "turn", "acts": "act", "user": "hypothesis", "messages": "message"}
# Pydantic ends a location with the member of a union that it tried, or with a mark for a key.
_NO_PLACES = "[key]", "str", "int", "constrained-str"


def _place(fault: ErrorDetails) -> str:
    location, parts = fault["loc"], list[str]()
    for step in location[:-1] if location and location[-1] in _NO_PLACES else location:
        if isinstance(step, str):
            parts.append(quoted(step).strip("'") or "''")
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
