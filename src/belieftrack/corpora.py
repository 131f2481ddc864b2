"""Public corpora by name, such as `woz-en:test`, and the DATA argument of the commands."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from belieftrack.dialogue import Dialogue
from belieftrack.download import RemoteFile
from belieftrack.errors import CorpusError, SchemaError, located, quoted, suggest
from belieftrack.formats import woz
from belieftrack.formats.dialogues import read_dialogues
from belieftrack.formats.files import open_text
from belieftrack.schema import Schema
from belieftrack.validation import fold, parse_json

_SPLITS = {
    "train": "train",
    "dev": "dev",
    "validate": "dev",
    "validation": "dev",
    "test": "test",
}


@dataclass(frozen=True)
class Corpus:
    """A public corpus, downloaded on first use."""

    name: str
    language: str
    ontology: RemoteFile
    splits: dict[str, RemoteFile]

    def schema(self) -> Schema:
        """The corpus's ontology as a schema."""
        path = self.ontology.fetch()
        with located(path), open_text(path, SchemaError) as file:
            ontology = parse_json(file.read(), SchemaError)
            return woz.convert_ontology(ontology, name=self.name, language=self.language)

    def dialogues(self, split: str) -> Iterator[Dialogue]:
        """The dialogues of `train`, `dev` or `test`."""
        return read_dialogues(self.splits[split].fetch())


def find_corpus(data: str | os.PathLike[str]) -> tuple[Corpus, str | None] | None:
    """Return the corpus and split that `data` names, or None if it is a file."""
    name, _, split = fold(str(data)).partition(":")
    path = Path(data)
    # A folder never hides a corpus: `train woz-en --out woz-en` makes one of that name.
    if path.exists() and not path.is_dir():
        return None
    if name not in CORPORA:
        raise CorpusError(
            f"{quoted(str(data))} is neither a file nor a corpus. Check the path, or name a "
            f"corpus; {suggest(name, CORPORA)}"
        )
    if split and split not in _SPLITS:
        raise CorpusError(f"{name} has no split {quoted(split)}; use train, dev or test.")
    return CORPORA[name], _SPLITS.get(split)


def load_dialogues(data: str | os.PathLike[str], *, split: str = "test") -> Iterator[Dialogue]:
    """Read a file of dialogues, or a corpus. `split` is for a corpus named without one."""
    if found := find_corpus(data):
        corpus, named_split = found
        return corpus.dialogues(named_split or split)
    return read_dialogues(data)


_WOZ_URL = (
    "https://raw.githubusercontent.com/nmrksic/neural-belief-tracker/"
    "63b5933d867fd9dacc2bfadcc5f6be3a3ef8ee77"
)
_WOZ_SHA256 = {
    "ontology_dstc2_de.json": "ccde218006a5c2c726b7390b14f0d34ea7a11e354bbd3e0f7d9cd37b49ddf209",
    "ontology_dstc2_en.json": "7b8bed8b0b3d32934984c2fe4efff76ba23799f41bd968a55fbb9169a38fc6ae",
    "ontology_dstc2_it.json": "f08d0af508e2b169f31c0cedd256fdedf1f8e9e9b4f8eb92ec3610e8898a8059",
    "woz_test_de.json": "e40219302733703ae5beadccd7cc4079befdc720903b9ccf22b4a952c83bdbe6",
    "woz_test_en.json": "3673e433b21a6b0d74e9144bd059e64b29bc3e1c5dc0e18654a98ec597c0d72c",
    "woz_test_it.json": "5a86bd9fb3f86fde802dd5121f6b1e83e3f9b4925d5b7e0ee32fb574b3b2d28b",
    "woz_train_de.json": "5a45bf0aefd258dbd05fd178b0be04ea7bbd4594b245e381f4ffeaabe3fa3c8a",
    "woz_train_en.json": "7cd9e971553e5f3e80bb0c93164bf4c619c7f49f45d636a0512474cdeb074485",
    "woz_train_it.json": "233b8b473f1a5d65e576cdbcb86e282388b5035f93394f136375654ff1753b05",
    "woz_validate_de.json": "d2c0086b86430b61eab7f816c6f34d52e79a403a46e9b45d5867b0fa912cfb48",
    "woz_validate_en.json": "ae1ea9067fd05c0179d349f140b38de1b2db587d5bfcb4f99ef0d77474ab00ad",
    "woz_validate_it.json": "81daa64a2969d181702332597e291c298156c1b2a9ce525c52889327dafe91e0",
}


def _woz(language: str) -> Corpus:
    def file(folder: str, stem: str) -> RemoteFile:
        name = f"{stem}_{language}.json"
        return RemoteFile(f"woz/{name}", f"{_WOZ_URL}/{folder}/{name}", _WOZ_SHA256[name])

    stems = {"train": "woz_train", "dev": "woz_validate", "test": "woz_test"}
    splits = {split: file("data/woz", stem) for split, stem in stems.items()}
    return Corpus(f"woz-{language}", language, file("ontologies", "ontology_dstc2"), splits)


CORPORA = {corpus.name: corpus for corpus in map(_woz, ("en", "de", "it"))}
