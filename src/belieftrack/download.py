"""Corpus files: found in $BELIEFTRACK_DATA or the user's cache, else downloaded and checked."""

import os
from dataclasses import dataclass
from pathlib import Path

from belieftrack.errors import CorpusError

DATA_VARIABLE = "BELIEFTRACK_DATA"


@dataclass(frozen=True)
class RemoteFile:
    """A file with its place below the data folder, its source and its checksum."""

    path: str
    url: str
    sha256: str

    def fetch(self) -> Path:
        """Return the local file, downloading it if need be."""
        folder = os.environ.get(DATA_VARIABLE)
        if folder and (own := Path(folder, self.path).expanduser()).is_file():
            return own

        import pooch  # slow to import, and needed only here

        cached = Path(pooch.os_cache("belieftrack"), self.path)
        remedy = f"or put a copy at ${DATA_VARIABLE}/{self.path}."
        try:
            pooch.retrieve(self.url, f"sha256:{self.sha256}", cached.name, cached.parent)
        except ValueError as error:
            raise CorpusError(
                f"{self.url} arrived with the wrong checksum and was discarded; try again, {remedy}"
            ) from error
        except OSError as error:
            raise CorpusError(
                f"{self.url} could not be saved to {cached.parent} ({type(error).__name__}); "
                f"check the connection and the disk, {remedy}"
            ) from error
        return cached
