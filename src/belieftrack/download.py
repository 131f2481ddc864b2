"""Corpus files: found in $BELIEFTRACK_DATA or the user's cache, else downloaded and checked."""

import os
import shutil
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from belieftrack.errors import CorpusError

DATA_VARIABLE = "BELIEFTRACK_DATA"


@dataclass(frozen=True)
class RemoteFile:
    """A file with its place below the data folder, its source and its checksum."""

    path: str
    url: str
    sha256: str | None

    def fetch(self) -> Path:
        """Return the local copy, downloading it if need be."""
        folder = os.environ.get(DATA_VARIABLE)
        if folder and (own := Path(folder, self.path).expanduser()).exists():
            return own

        import pooch  # slow to import, and needed only here

        cached = Path(pooch.os_cache("belieftrack"), self.path)
        remedy = f"or put a copy at ${DATA_VARIABLE}/{self.path}."
        try:
            self._download(cached)
        except (ValueError, EOFError, tarfile.TarError, shutil.ReadError) as error:
            raise CorpusError(
                f"{self.url} arrived damaged or with the wrong checksum and was discarded; "
                f"try again, {remedy}"
            ) from error
        except OSError as error:
            raise CorpusError(
                f"{self.url} could not be saved to {cached.parent} ({type(error).__name__}); "
                f"check the connection and the disk, {remedy}"
            ) from error
        return cached

    def _download(self, path: Path) -> None:
        import pooch

        pooch.retrieve(self.url, self.sha256 and f"sha256:{self.sha256}", path.name, path.parent)


@dataclass(frozen=True)
class RemoteFolder(RemoteFile):
    """A folder that comes as a zip or tar archive, in which it is `inner`."""

    inner: str = "."

    def _download(self, path: Path) -> None:
        if path.exists():
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as workspace:
            archive, unpacked = Path(workspace, Path(self.url).name), Path(workspace, "unpacked")
            super()._download(archive)
            is_zip = archive.suffix == ".zip"
            shutil.unpack_archive(archive, unpacked, filter=None if is_zip else "data")
            (unpacked / self.inner).rename(path)
