"""The DATA argument of the commands: a path or a corpus, with an optional split and domain."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from belieftrack.corpora import CORPORA, Corpus, archived_corpus
from belieftrack.dialogue import Dialogue
from belieftrack.domains import schema_of_domain, turns_about
from belieftrack.errors import CorpusError, DialogueError, located, quoted, suggest
from belieftrack.formats import convlab, paths
from belieftrack.formats.dstc import Call
from belieftrack.schema import Schema
from belieftrack.validation import fold

_SPLITS = {"train": "train", "dev": "dev", "validate": "dev", "validation": "dev", "test": "test"}


@dataclass(frozen=True)
class Source:
    """What `data.jsonl`, `dstc2:dev` or `sgd:train@Hotels_1` names."""

    text: str
    place: Corpus | Path
    split: str = ""
    domain: str = ""

    @classmethod
    def parse(cls, data: str | os.PathLike[str], *, split: str = "") -> Source:
        """Read the argument. `split` is for a corpus named without one."""
        text = os.fspath(data)
        whole, domain = (text, "") if os.path.lexists(text) else text.rpartition("@")[::2]
        whole, domain = (whole, domain.strip()) if whole else (text, "")
        name, _, named_split = fold(whole).partition(":")
        archive = re.fullmatch(r"(.+\.zip)(?::(\w+))?", whole, re.IGNORECASE)
        if archive and Path(archive[1]).is_file():
            corpus = archived_corpus(Path(archive[1]))
            return cls(text, corpus, _split(corpus, fold(archive[2] or ""), split), domain)
        # A folder never hides a corpus: `train woz-en --out woz-en` makes one of that name.
        if os.path.lexists(whole) and not (name in CORPORA and Path(whole).is_dir()):
            return cls(text, Path(whole), domain=domain)
        if name not in CORPORA:
            raise CorpusError(
                f"{quoted(text)} is neither a file nor a corpus. Check the path, or name a "
                f"corpus; {suggest(name, CORPORA)}"
            )
        return cls(text, CORPORA[name], _split(CORPORA[name], named_split, split), domain)

    @property
    def dataset(self) -> str:
        """The name that DSTC's tracker output gives these dialogues, such as `dstc2_test`."""
        is_path = isinstance(self.place, Path)
        return Path(self.place.name).stem if is_path else f"{self.place.name}_{self.split}"

    def lacks_domain(self) -> bool:
        """Whether the selected domain is in other splits only."""
        whole = self._whole_schema if self.domain else None
        return whole is not None and fold(self.domain) not in map(fold, whole.domains)

    def schema(self) -> Schema | None:
        """The schema that comes with the dialogues, if any does."""
        schema = self._whole_schema
        with located(self.text):
            return schema_of_domain(schema, self.domain) if schema and self.domain else schema

    def dialogues(self, *, labelled: bool = False) -> Iterator[Dialogue]:
        """The dialogues, or their turns about the domain. `labelled` calls need their labels."""
        self._check_domain()
        files = self.place.file_counts.get(self.split, 0) if isinstance(self.place, Corpus) else 0
        if (path := self._path()).suffix.lower() == ".zip":
            dialogues = convlab.read_archive(path, self.split)
        else:
            dialogues = paths.dialogues_at(path, self.domain, files, labelled=labelled)
        if not self.domain:
            return dialogues
        return (part for each in dialogues if (part := turns_about(each, self.domain)).turns)

    def holds_calls(self) -> bool:
        """Whether these are DSTC calls, which the challenge's scoring applies to."""
        return paths.holds_calls(self._path())

    def calls(self) -> Iterator[Call]:
        """The DSTC calls, as logged and labelled."""
        if not self.holds_calls():
            raise DialogueError(f"{self.text} holds no DSTC calls; name some, such as dstc2:test.")
        self._check_domain()
        return paths.calls_at(self._path(), labelled=True)

    @cached_property
    def _whole_schema(self) -> Schema | None:
        if isinstance(self.place, Corpus):
            return self.place.schema(*filter(None, [self.split]))
        return paths.schema_at(self.place)

    def _check_domain(self) -> None:
        if self.domain and self.schema() is None:
            raise CorpusError(f"{self.text}: only a corpus's domains can be selected; leave @ out.")

    def _path(self) -> Path:
        return self.place.locate(self.split) if isinstance(self.place, Corpus) else self.place


def _split(corpus: Corpus, named: str, default: str) -> str:
    if named and named not in _SPLITS:
        raise CorpusError(f"{corpus.name} has no split {quoted(named)}; use train, dev or test.")
    return _SPLITS.get(named, default)


def load_dialogues(data: str | os.PathLike[str], *, split: str = "test") -> Iterator[Dialogue]:
    """Read dialogues from a path or a corpus. `split` is for a corpus named without one."""
    return Source.parse(data, split=split).dialogues()


def load_schema(data: str | os.PathLike[str]) -> Schema:
    """Read the schema that comes with a corpus, or with a path in a corpus's layout."""
    if schema := Source.parse(data).schema():
        return schema
    raise CorpusError(f"{data} comes with no schema; write one.")
