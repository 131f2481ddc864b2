"""A model on disk: a versioned JSON config, the schema and weights. Nothing is pickled."""

from __future__ import annotations

import json
import os
import shutil
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter

from belieftrack.errors import ModelError, SchemaError, located
from belieftrack.formats.files import open_text, write_whole
from belieftrack.formats.schemas import read_schema
from belieftrack.schema import Schema
from belieftrack.validation import parse_json, validate

FORMAT_VERSION = 1
CONFIG_FILE = "belieftrack.json"
SCHEMA_FILE = "schema.json"

GENERAL = "general"
GENERAL_PATH = Path(__file__).parent.parent / "general" / "model"

_RESTORE = "Copy the model folder again, or train it again."

T = TypeVar("T")


class _Version(BaseModel):
    format_version: int


class _Config(_Version):
    kind: str
    settings: dict[str, Any]
    checksums: dict[str, int]
    is_general: bool = False


@dataclass(frozen=True)
class ModelFolder:
    """A model folder of a format that this release reads."""

    path: Path
    _config: _Config

    @classmethod
    def named(cls, model: str | os.PathLike[str] | None) -> ModelFolder:
        """Open the folder that a user names. `general`, or no name, is the bundled model."""
        is_general = model is None or (
            os.fspath(model) == GENERAL and not Path(GENERAL, CONFIG_FILE).exists()
        )
        return cls.open(GENERAL_PATH if is_general or model is None else Path(model))

    @classmethod
    def open(cls, path: Path) -> ModelFolder:
        """Read a folder's config, or say why it is no usable model."""
        if not path.exists() and (earlier := _set_aside(path)).exists():
            path = earlier  # a process was killed while replacing it
        config_path = path / CONFIG_FILE
        if not config_path.is_file():
            problem = f"it has no {CONFIG_FILE}" if path.is_dir() else "there is no such folder"
            raise ModelError(f"{path}: {problem}; name a folder that `belieftrack train` wrote.")
        with _damage_in(config_path):
            with open_text(config_path, ModelError) as file:
                data = parse_json(file.read(), ModelError)
            version = validate(TypeAdapter(_Version), data, ModelError).format_version
        if version > FORMAT_VERSION:
            raise ModelError(
                f"{path}: this model is in format {version}, newer than the format "
                f"{FORMAT_VERSION} that this release reads; upgrade belieftrack."
            )
        with _damage_in(config_path):
            return cls(path, validate(TypeAdapter(_Config), data, ModelError))

    @property
    def kind(self) -> str:
        """Which kind of model this is."""
        return self._config.kind

    @property
    def is_general(self) -> bool:
        """Whether it is for any schema, and so has none."""
        return self._config.is_general

    def make_general(self) -> None:
        """Take its schema away."""
        config = self._config.model_copy(update={"is_general": True})
        write_whole(self.path / CONFIG_FILE, config.model_dump_json(indent=2) + "\n", ModelError)
        (self.path / SCHEMA_FILE).unlink(missing_ok=True)

    def settings(self, shape: type[T]) -> T:
        """The kind's own part of the config."""
        with _damage_in(self.path / CONFIG_FILE), located("settings"):
            return validate(TypeAdapter(shape), self._config.settings, ModelError)

    def schema(self) -> Schema:
        """The model's own schema. It has no checksum, since users may edit it."""
        if self.is_general:
            raise SchemaError(
                "the general model has no schema of its own; pass yours with --schema "
                "(in Python, schema=)."
            )
        return read_schema(self.path / SCHEMA_FILE)

    def fingerprint(self) -> str:
        """Differs between any two models."""
        return f"{zlib.crc32(self._config.model_dump_json().encode()):08x}"

    def checksum(self, name: str) -> int:
        """What tells one of the model's files from another model's."""
        return self._config.checksums.get(name, 0)

    def file(self, name: str) -> Path:
        """The path of one of the model's files, once it is known to be whole."""
        path = self.path / name
        with _damage_in(path):
            try:
                checksum = _checksum(path)
            except OSError as error:
                raise ModelError(f"cannot be read ({error.strerror}).") from None
            if checksum != self._config.checksums.get(name):
                raise ModelError("the file is damaged: it differs from when it was saved.")
        return path


def check_destination(path: Path, *, overwrite: bool) -> None:
    """Refuse a destination where saving would destroy something that was not given up."""
    if os.path.ismount(path):
        raise ModelError(f"{path} is a mount point, which cannot be renamed; name a folder in it.")
    if not path.exists() or (path.is_dir() and not any(path.iterdir())):
        return
    if not (path / CONFIG_FILE).is_file():
        raise ModelError(f"{path} exists and is not a model folder; choose another name.")
    if not overwrite:
        raise ModelError(f"{path} already holds a model; choose another name or pass --overwrite.")
    try:
        own = {CONFIG_FILE, SCHEMA_FILE, *ModelFolder.open(path)._config.checksums}
    except ModelError:
        raise ModelError(f"{path} holds a damaged or newer model; delete it yourself.") from None
    if foreign := sorted(entry.name for entry in path.iterdir() if entry.name not in own):
        raise ModelError(f"{path / foreign[0]} is not part of the model there; move it out first.")


@contextmanager
def staged(path: Path, workspace: Path, *, overwrite: bool) -> Iterator[Path]:
    """Yield an empty folder in `workspace`, which is renamed to `path` if the block succeeds.

    A model being replaced is set aside, and deleted only once the new one is in place.
    """
    path, old = path.resolve(), _set_aside(path)
    with TemporaryDirectory(dir=workspace) as scratch:
        (new := Path(scratch, "new")).mkdir()
        yield new
        for written in new.iterdir():
            with written.open("rb+") as file:
                os.fsync(file.fileno())
        check_destination(path, overwrite=overwrite)
        try:
            if path.exists():
                shutil.rmtree(old, ignore_errors=True)
                path.rename(old)
            new.rename(path)
        finally:
            if old.exists():
                old.rename(Path(scratch, "old") if path.exists() else path)


def _set_aside(path: Path) -> Path:
    return path.resolve().with_name(f".{path.resolve().name}.replaced")


def write_config(path: Path, kind: str, settings: Mapping[str, Any], schema: Schema) -> None:
    """Describe the weights already in `path`, which makes it a model folder."""
    weights = sorted(file for file in path.iterdir() if file.name not in (CONFIG_FILE, SCHEMA_FILE))
    config = _Config(
        format_version=FORMAT_VERSION,
        kind=kind,
        settings=dict(settings),
        checksums={file.name: _checksum(file) for file in weights},
    )
    for name, data in ((SCHEMA_FILE, schema.to_dict()), (CONFIG_FILE, config.model_dump())):
        (path / name).write_text(json.dumps(data, indent=2, ensure_ascii=False) + "\n", "utf-8")


def _checksum(path: Path) -> int:
    # CRC-32 finds damage at a fraction of a cryptographic hash's cost, and every load pays it.
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum


@contextmanager
def _damage_in(path: Path) -> Iterator[None]:
    try:
        yield
    except ModelError as error:
        raise ModelError(f"{path}: {error} {_RESTORE}") from None


def member_file(name: str, member: int) -> str:
    """`network.onnx` for an ensemble's first member, `network-2.onnx` for its second."""
    return name.replace(".", f"-{member + 1}.") if member else name
