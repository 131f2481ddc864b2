"""`belieftrack check`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from belieftrack.cli.shared import printable, with_progress
from belieftrack.errors import BeliefTrackError

if TYPE_CHECKING:
    from belieftrack.review import Review

_MOST_SHOWN = 20


def check(
    data: Annotated[
        list[str] | None, typer.Argument(metavar="[DATA]...", help="Labelled dialogues.")
    ] = None,
    schema: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The schema; a corpus has its own.")
    ] = None,
) -> None:
    """Look over a schema and dialogues before training."""
    from belieftrack.formats.schemas import read_schema
    from belieftrack.review import Review
    from belieftrack.sources import Source

    sources = [Source.parse(each, split="train") for each in data or ()]
    checked = (
        read_schema(schema) if schema else next(filter(None, map(Source.schema, sources)), None)
    )
    if checked is None:
        raise BeliefTrackError("there is no schema; pass one with --schema.")
    review = Review(checked)
    for source in sources:
        review.add(with_progress(source.dialogues(labelled=True), "Checking"))
    print(*map(printable, _report(review)), sep="\n")
    if count := sum(map(len, review.faults.values())):
        raise BeliefTrackError(
            f"labels that do not fit the schema: {count}; mend those listed above."
        )


def _report(review: Review) -> Iterator[str]:
    schema = review.schema
    values = sum(len(slot.values) for slot in schema.slots.values())
    yield f"Schema: {len(schema.slots)} slots, {values} values, {len(schema.requests)} requests."
    if review.dialogues:
        yield f"Data: {review.dialogues} dialogues, {review.turns} turns."
        width = max(map(len, ["Slot", *schema.slots]))
        yield from ("", f"{'Slot':<{width}}  Examples  Values seen")
        for name, counts in review.examples().items():
            listed = schema.slots[name].values
            seen = f"{len(counts.keys() & listed)} of {len(listed)}" if listed else len(counts)
            yield f"{name:<{width}}  {counts.total():>8}  {seen:>11}"
    faults = [
        f"{places[0]}{f' and {len(places) - 1} more' if places[1:] else ''}: {fault}"
        for fault, places in review.faults.items()
    ]
    sections = {
        "Labels outside the schema": faults,
        "Labels that their dialogues do not explain": review.unexplained,
        "Without examples": review.without_examples() if review.dialogues else [],
        "Values that collide": list(review.collisions()),
    }
    for title, lines in sections.items():
        yield from _section(title, lines)
    if not any(sections.values()):
        yield from ("", "Nothing to mend.")


def _section(title: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield from ("", f"{title}:", *(f"  {line}" for line in lines[:_MOST_SHOWN]))
    if lines[_MOST_SHOWN:]:
        yield f"  and {len(lines) - _MOST_SHOWN} more"
