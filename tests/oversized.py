"""Feeds input past each limit under caps on memory and CPU time, and prints each refusal."""

import gzip
import json
import resource
import sys
from pathlib import Path

from belieftrack import BeliefTrackError, State, Tracker, limits, load_dialogues
from belieftrack.dialogue import Turn
from belieftrack.formats.schemas import read_schema
from belieftrack.vectors.text_files import read_vectors

MEMORY_BYTES, CPU_SECONDS = 1_200_000_000, 60


def names(count):
    return [f"n{number}" for number in range(count)]


def doubling(first, entry):
    """Twenty levels that each hold the one before twice."""
    return [first, *(entry.replace("THIS", str(n + 1)).replace("LAST", str(n)) for n in range(20))]


def wide_and_long():
    tracker = Tracker.load(schema={"slots": names(60)})
    return tracker.update(tracker.start(), "?" * limits.TURN_CHARACTERS)


def cases(folder):
    """Each limit's name, the words that its refusal must have, and the call."""

    def file(name, text):
        (folder / name).write_text(text)
        return folder / name

    def endless(name, start):
        """Ten gigabytes, gzipped."""
        block = gzip.compress(b" " * 10_000_000)
        (folder / name).write_bytes(gzip.compress(start) + block * 1000)
        return folder / name

    def turn(**parts):
        return lambda: Turn.from_dict({"user": "a"} | parts)

    def schema(**parts):
        return lambda: read_schema(file("s.json", json.dumps(parts)))

    def slot(**parts):
        return schema(slots={"a": parts})

    def yaml(*lines):
        return lambda: read_schema(file("s.yaml", "\n".join(lines)))

    def dialogues(path):
        return lambda: list(load_dialogues(path))

    long, many = "a" * (limits.TURN_CHARACTERS + 1), names(limits.VALUES + 1)
    aliases = doubling("l0: &l0 [x]", "lTHIS: &lTHIS [*lLAST, *lLAST]")
    chain = [f"l{n + 1}: &l{n + 1} [*l{n}]" for n in range(limits.SCHEMA_DEPTH)]
    pair = '"THIS": {"allOf": [{"$ref": "#/$defs/LAST"}, {"$ref": "#/$defs/LAST"}]}'
    definitions = json.loads("{" + ",".join(doubling('"0": {}', pair)) + "}")
    references = {"properties": {"a": {"$ref": "#/$defs/20"}}, "$defs": definitions}
    vector = file("v.txt", "a" + " 1" * (limits.VECTOR_LENGTH + 1))
    return {
        "user": ("10,000 characters", turn(user=long)),
        "system": ("10,000 characters", turn(system=long)),
        "slots times tokens": ("500,000 in all", wide_and_long),
        "hypotheses": ("100 items", turn(user=many)),
        "acts": ("200 items", turn(acts=many)),
        "values of acts": ("200 values", turn(acts=[{"act": "offer", "value": many}])),
        "candidates": ("250 items", turn(candidates={"a": many})),
        "value": ("500 characters", slot(values=[long])),
        "description": ("2,000 characters", slot(description=long)),
        "slots": ("1,000 slots", schema(slots=many)),
        "requests": ("1,000 slots", schema(slots=["a"], requests=names(limits.SLOTS))),
        "domains": ("1,000 slots", schema(slots=["a"], domains=many)),
        "values": ("500,000 values", slot(values=many)),
        "synonyms": ("500,000 values", slot(values={"a": many})),
        "aliases": ("2,000,000 items", yaml(*aliases)),
        "aliases of text": ("2,000,000 items", yaml(f"a: &a {long * 99}", "b:", *["- *a"] * 999)),
        "nesting": ("over 50 deep", yaml("slots: " + "[" * 500)),
        "nesting by aliases": ("over 50 deep", yaml(aliases[0], *chain)),
        "references": ("too often", schema(**references)),
        "nested JSON": ("too deeply", dialogues(file("d.json", "[" * 1_000_000))),
        "schema file": ("64 MB", lambda: read_schema(endless("s.yaml.gz", b"slots:"))),
        "line": ("16 MB a line", dialogues(endless("d.jsonl.gz", b"{}"))),
        "document": ("500 MB", dialogues(endless("d.json.gz", b"[\n"))),
        "faults": (
            "message 1",
            dialogues(file("d.jsonl", json.dumps({"messages": [0] * 2_000_000}))),
        ),
        "state": ("4,000,000 bytes", lambda: State.from_json(" " * (limits.STATE_BYTES + 1))),
        "vector": ("10,000 numbers", lambda: read_vectors(vector, "en", first=1)),
        "line of vectors": (
            "400,000 characters",
            lambda: read_vectors(endless("v.txt.gz", b"a"), "en", first=1),
        ),
    }


def main():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    for name, (expected, call) in cases(Path(sys.argv[1])).items():
        try:
            call()
        except BeliefTrackError as error:
            print(json.dumps([name, expected, str(error)]), flush=True)
        else:
            sys.exit(f"{name}: accepted")


if __name__ == "__main__":
    main()
