"""The public corpora: where each comes from, and where its splits lie."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from belieftrack.download import RemoteFile, RemoteFolder
from belieftrack.formats import convlab, multiwoz
from belieftrack.formats.schemas import read_schema
from belieftrack.schema import Schema


@dataclass(frozen=True)
class Corpus:
    """A public corpus, downloaded on first use. Its splits are `train`, `dev` and `test`."""

    name: str
    locate: Callable[[str], Path]  # a split's file or folder
    read_schema: Callable[[str], Schema]  # a split's schema
    language: str = "en"
    # Where papers train on the dev split too, `train` keeps only this many of it to validate on.
    validation_size: int | None = None
    file_counts: Mapping[str, int] = field(default_factory=dict)

    def schema(self, *splits: str) -> Schema:
        """A schema for these splits, by default for train and dev."""
        first, *others = map(self.read_schema, splits or ("train", "dev"))
        for other in others:
            parts = ("slots", "requests", "domains")
            first = replace(first, **{p: getattr(other, p) | getattr(first, p) for p in parts})
        return replace(first, name=self.name, language=self.language)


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


_DSTC2_URL = "https://github.com/matthen/dstc/releases/download/v1"
_SGD = "dstc8-schema-guided-dialogue"
_SGD_COMMIT = "e852981ae34990f4358979625854259302feaa78"
_MULTIWOZ_URL = (
    "https://raw.githubusercontent.com/smartyfh/DST-STAR/"
    "0ce04f5b77a8c853c5de625a1efb755f1854c1e4/data/mwz2.1.zip"
)
_MULTIWOZ_SHA256 = "8e6b53f2387395d34a24bc48436008ae1c4f97137b5174012c07cd63ad023247"


def _woz(language: str) -> Corpus:
    def fetch(folder: str, stem: str) -> Path:
        name = f"{stem}_{language}.json"
        return RemoteFile(f"woz/{name}", f"{_WOZ_URL}/{folder}/{name}", _WOZ_SHA256[name]).fetch()

    return Corpus(
        f"woz-{language}",
        lambda split: fetch("data/woz", "woz_validate" if split == "dev" else f"woz_{split}"),
        lambda _: read_schema(fetch("ontologies", "ontology_dstc2")),
        language,
    )


def _dstc2() -> Corpus:
    def config(split: str) -> Path:
        name = "dstc2_test" if split == "test" else "dstc2_traindev"
        archive = RemoteFolder(f"dstc2/{name}", f"{_DSTC2_URL}/{name}.tar.gz", sha256=None)
        return archive.fetch() / "scripts" / "config"

    return Corpus(
        "dstc2",
        lambda split: config(split) / f"dstc2_{split}.flist",
        lambda _: read_schema(config("train") / "ontology_dstc2.json"),
        validation_size=200,
    )


def _sgd() -> Corpus:
    # GitHub promises an archive's contents for a commit, but not its bytes.
    url = f"https://github.com/google-research-datasets/{_SGD}/archive/{_SGD_COMMIT}.tar.gz"
    archive = RemoteFolder("sgd", url, sha256=None, inner=f"{_SGD}-{_SGD_COMMIT}")
    return Corpus(
        "sgd",
        lambda split: archive.fetch() / split,
        lambda split: read_schema(archive.fetch() / split / "schema.json"),
        file_counts={"train": 127, "dev": 20, "test": 34},
    )


def _multiwoz() -> Corpus:
    archive = RemoteFolder("mwz2.1", _MULTIWOZ_URL, _MULTIWOZ_SHA256, inner="mwz2.1")
    return Corpus(
        "multiwoz-2.1",
        lambda split: archive.fetch() / f"{split}.tsv",
        lambda _: multiwoz.read_ontology(archive.fetch() / multiwoz.ONTOLOGY_FILE),
    )


def archived_corpus(path: Path) -> Corpus:
    """A ConvLab-3 `data.zip`, which holds all three splits."""
    return Corpus(str(path), lambda _: path, lambda _: convlab.archived_schema(path))


CORPORA = {
    corpus.name: corpus
    for corpus in (*map(_woz, ("en", "de", "it")), _dstc2(), _sgd(), _multiwoz())
}
