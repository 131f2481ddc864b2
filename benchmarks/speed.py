"""Times every kind of model through every interface, beside the baselines, and prints tables.

    python benchmarks/speed.py
    python benchmarks/speed.py turns --corpus dstc2 --models encoder rnn

The models are trained on the corpus first, unless --folder has them.
"""

import argparse
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import interfaces
import scaling
import service
from baseline import Baseline
from timing import Subject
from trained import FOLDER, trained

from belieftrack import load_dialogues, load_schema
from belieftrack.formats.schemas import schema_text

MODELS = "general", "encoder", "nbt", "rnn"
PARTS = {
    part.__name__: part
    for part in (
        *(interfaces.turns, interfaces.batches, interfaces.start),
        *(scaling.growth, scaling.catalogues, scaling.schemas, scaling.specialising),
        *(service.workers, service.load),
    )
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"by default all of: {', '.join(PARTS)}")
    parser.add_argument("--corpus", default="woz-en")
    parser.add_argument("--split", default="test")
    parser.add_argument("--models", nargs="+", choices=MODELS, default=MODELS)
    parser.add_argument("--requests", type=int, default=100_000, help="for the part `load`")
    parser.add_argument("--folder", type=Path, default=FOLDER)
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"there is no part {min(unknown)}")

    corpus, folder = options.corpus, options.folder
    with TemporaryDirectory() as scratch:
        (schema := Path(scratch, "schema.yaml")).write_text(schema_text(load_schema(corpus)))
        bench = SimpleNamespace(
            corpus=corpus,
            requests=options.requests,
            subjects=[
                Subject(
                    name, name if name == "general" else trained(folder, name, corpus, 0)[0], schema
                )
                for name in options.models
            ],
            dialogues=list(islice(load_dialogues(f"{corpus}:{options.split}"), 400)),
            baseline=Baseline(folder / "bert-base-int8.onnx"),
            scratch=Path(scratch),
        )
        for name in options.parts or PARTS:
            PARTS[name](bench)


if __name__ == "__main__":
    main()
