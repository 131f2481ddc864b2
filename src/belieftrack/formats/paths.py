"""Which format a path holds, and the schema that lies beside it."""

from collections.abc import Iterator
from pathlib import Path

from belieftrack.dialogue import Dialogue
from belieftrack.errors import DialogueError
from belieftrack.formats import convlab, dstc, multiwoz, sgd
from belieftrack.formats.dialogues import read_dialogues
from belieftrack.formats.schemas import read_schema
from belieftrack.schema import Schema

_SHARD_ENDINGS = ".jsonl", ".jsonl.gz", ".ndjson", ".ndjson.gz"


def shards_in(folder: Path) -> list[Path]:
    """The JSON Lines files in a folder and below it, less hidden ones."""
    files = (file for file in folder.rglob("*") if file.name.lower().endswith(_SHARD_ENDINGS))
    return sorted(f for f in files if not any(p[0] == "." for p in f.relative_to(folder).parts))


def holds_calls(path: Path) -> bool:
    """Whether a path is to be read as DSTC calls."""
    if path.is_dir():
        return not sgd.dialogue_files(path) and not shards_in(path)
    is_call = path.name in (dstc.LOG_FILE, dstc.LABEL_FILE) and (
        path.with_name(dstc.LABEL_FILE).exists() and path.with_name(dstc.LOG_FILE).exists()
    )
    return is_call or path.suffix.lower() == dstc.LIST_SUFFIX


def calls_at(path: Path, *, labelled: bool) -> Iterator[dstc.Call]:
    """Yield the DSTC calls at a path."""
    if not (folders := dstc.find_calls(path)):
        raise DialogueError(
            f"{path}: there are no dialogues; name a file of them, or a folder of .jsonl files, of "
            "DSTC calls, or with SGD's dialogues_001.json."
        )
    return dstc.read_calls(folders, labelled=labelled)


def dialogues_at(path: Path, domain: str, file_count: int, *, labelled: bool) -> Iterator[Dialogue]:
    """Yield the dialogues at a path. Those that are not about `domain` may be left out."""
    if holds_calls(path):
        return (call.dialogue() for call in calls_at(path, labelled=labelled))
    if path.is_dir() and sgd.dialogue_files(path):
        return sgd.read_folder(path, domain, file_count)
    if path.is_dir():
        return (dialogue for shard in shards_in(path) for dialogue in read_dialogues(shard))
    return multiwoz.read_table(path) if _is_table(path) else read_dialogues(path)


def schema_at(path: Path) -> Schema | None:
    """The schema that a corpus keeps with these dialogues, if there is one."""
    if holds_calls(path):
        ontology = dstc.find_ontology(path)
        return read_schema(ontology) if ontology else None
    if _is_table(path):
        ontology = path.with_name(multiwoz.ONTOLOGY_FILE)
        return multiwoz.read_ontology(ontology) if ontology.exists() else None
    if path.name == convlab.DIALOGUES_FILE and path.with_name(convlab.ONTOLOGY_FILE).exists():
        return read_schema(path.with_name(convlab.ONTOLOGY_FILE))
    if path.is_dir() and not sgd.dialogue_files(path):
        return None
    folder = (path if path.is_dir() else path.parent).resolve()
    if not path.is_dir() and path.resolve() not in sgd.dialogue_files(folder):
        return None
    # SGD has one for each split, and MultiWOZ 2.2 one for all.
    files = (place / "schema.json" for place in (folder, folder.parent))
    return next((read_schema(file) for file in files if file.exists()), None)


def _is_table(path: Path) -> bool:
    return path.suffix.lower() == ".tsv"
