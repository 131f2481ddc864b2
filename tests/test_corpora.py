import hashlib
import json
import shutil
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from belieftrack import corpora, load_dialogues, load_schema
from belieftrack.dialogue import Act
from belieftrack.download import RemoteFile, RemoteFolder
from belieftrack.errors import CorpusError
from belieftrack.labels import resolve_labels
from belieftrack.vectors import resources

CONTENT = b"a corpus"


@pytest.fixture
def served(tmp_path, monkeypatch):
    """A file on a loopback server, with an empty cache and data folder."""
    source = tmp_path / "server" / "corpus.json"
    source.parent.mkdir()
    source.write_bytes(CONTENT)
    monkeypatch.setattr("pooch.os_cache", lambda _: tmp_path / "cache")
    monkeypatch.setenv("BELIEFTRACK_DATA", str(tmp_path / "data"))
    server = HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=source.parent)
    )
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    url = f"http://127.0.0.1:{server.server_port}/corpus.json"
    yield RemoteFile("demo/corpus.json", url, hashlib.sha256(CONTENT).hexdigest()), source
    server.shutdown()
    server.server_close()


def test_a_file_is_downloaded_once(served):
    remote, source = served
    assert remote.fetch().read_bytes() == CONTENT
    source.unlink()
    assert remote.fetch().read_bytes() == CONTENT


def test_a_damaged_cached_file_is_downloaded_again(served):
    remote, _ = served
    remote.fetch().write_bytes(CONTENT[:3])
    assert remote.fetch().read_bytes() == CONTENT


def test_a_wrong_checksum_leaves_nothing_behind(served, tmp_path):
    remote, source = served
    source.write_bytes(b"tampered")
    with pytest.raises(CorpusError, match="wrong checksum"):
        remote.fetch()
    assert list((tmp_path / "cache" / "demo").iterdir()) == []


def test_a_failed_download_says_where_to_put_a_copy_and_the_copy_is_used(served, tmp_path):
    remote, source = served
    source.unlink()
    with pytest.raises(CorpusError, match=r"put a copy at \$BELIEFTRACK_DATA/demo/corpus.json"):
        remote.fetch()
    own = tmp_path / "data" / "demo" / "corpus.json"
    own.parent.mkdir(parents=True)
    own.write_bytes(CONTENT)
    assert remote.fetch() == own


def test_a_file_in_the_woz_format_is_read(write):
    def turn(text, labels, acts):
        return {"transcript": text, "asr": [[text, 1.0]], "turn_label": labels, "system_acts": acts}

    turns = [
        turn("downtown", [["area", "center"], ["request", "phone"]], []),
        turn("egal", [["food", "es ist egal"]], ["food", ["area", "centre"]]),
    ]
    path = write("woz.json", json.dumps([{"dialogue_idx": 4, "dialogue": turns}], indent=4))
    [dialogue] = load_dialogues(path)
    first, second = dialogue.turns
    assert (dialogue.id, first.requests, second.requests) == ("4", ("phone",), ())
    assert second.state == {"area": ("centre",), "food": ("dontcare",)}
    assert second.acts == (Act("request", "food"), Act("confirm", "area", "centre"))


@pytest.mark.corpus
@pytest.mark.parametrize("name", ["woz-en", "woz-de", "woz-it"])
def test_woz_is_read_whole_and_every_label_fits_its_schema(name):
    schema = load_schema(name)
    assert sorted(len(slot.values) for slot in schema.slots.values()) == [3, 5, 91]
    assert (len(schema.requests), schema.language) == (7, name[-2:])
    for split, size in {"train": (600, 2536), "dev": (200, 830), "test": (400, 1646)}.items():
        dialogues = [resolve_labels(d, schema) for d in load_dialogues(f"{name}:{split}")]
        assert (len(dialogues), sum(len(d.turns) for d in dialogues)) == size


@pytest.mark.corpus
def test_the_checksums_are_those_of_the_files(data_folder):
    files = {path.name: path for path in data_folder.glob("[wl]*/**/*")}
    for name, expected in (corpora._WOZ_SHA256 | resources._SHA256).items():
        assert hashlib.sha256(files[name].read_bytes()).hexdigest() == expected


@pytest.mark.parametrize("form", ["zip", "gztar"])
def test_an_archive_is_unpacked_whole_or_not_at_all(served, tmp_path, form):
    remote, source = served
    (tmp_path / "top" / "data").mkdir(parents=True)
    (tmp_path / "top" / "data" / "call.json").write_bytes(CONTENT)
    archive = Path(shutil.make_archive(source.with_suffix(""), form, tmp_path, "top"))
    folder = RemoteFolder("demo", remote.url.replace(source.name, archive.name), None, inner="top")
    whole = archive.read_bytes()
    archive.write_bytes(whole[: len(whole) // 2])
    with pytest.raises(CorpusError, match="damaged"):
        folder.fetch()
    assert list((tmp_path / "cache").iterdir()) == []
    archive.write_bytes(whole)
    assert (folder.fetch() / "data" / "call.json").read_bytes() == CONTENT
