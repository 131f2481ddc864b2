"""Cutting one domain out of a schema and of labelled dialogues."""

from collections.abc import Iterable
from dataclasses import replace

from belieftrack.dialogue import Dialogue, Turn
from belieftrack.errors import SchemaError, quoted, suggest
from belieftrack.schema import Schema
from belieftrack.validation import fold


def schema_of_domain(schema: Schema, domain: str) -> Schema:
    """The part of a schema for one domain. Its slots keep their names."""
    name = next((known for known in schema.domains if fold(known) == fold(domain)), None)
    if name is None:
        raise SchemaError(f"there is no domain {quoted(domain)}; {suggest(domain, schema.domains)}")
    return schema.within([name])


def turns_about(dialogue: Dialogue, domain: str) -> Dialogue:
    """Keep a dialogue's turns about one domain, and that domain's labels."""
    pairs = zip(dialogue.turns, domains_by_turn(dialogue), strict=True)
    kept = (_restricted(turn, domain) for turn, about in pairs if fold(domain) in about)
    return replace(dialogue, turns=tuple(kept))


def domains_by_turn(dialogue: Dialogue) -> list[set[str]]:
    """A turn is about the domains whose labels it changes or asks for, else those of the last."""
    named = []
    before: dict[str, tuple[str, ...]] = {}
    for turn in dialogue.turns:
        state = dict(turn.state or {})
        changed = [name for name in state | before if state.get(name) != before.get(name)]
        named.append(_domains([*changed, *(turn.requests or ())]))
        before = state
    current = next(filter(None, named), set())
    return [current := each or current for each in named]


def _domains(names: Iterable[str]) -> set[str]:
    return {fold(name.partition(".")[0]) for name in names}


def _is_in(name: str, domain: str) -> bool:
    return fold(name).startswith(f"{fold(domain)}.")


def _restricted(turn: Turn, domain: str) -> Turn:
    state = {name: v for name, v in (turn.state or {}).items() if _is_in(name, domain)}
    requests = turn.requests and tuple(name for name in turn.requests if _is_in(name, domain))
    return replace(turn, state=state, requests=requests)
