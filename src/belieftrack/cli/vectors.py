"""`belieftrack vectors`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from belieftrack.cli.shared import (
    PAPERS_EXTRA,
    TRAIN_EXTRA,
    WorkersOption,
    printable,
    resumable,
)
from belieftrack.errors import VectorsError, require

app = typer.Typer(
    help="Make, specialise and score word vectors for the nbt model.", no_args_is_help=True
)

_File = Annotated[
    Path, typer.Argument(metavar="FILE", help="Vectors in GloVe, word2vec or fastText text format.")
]
_Out = Annotated[Path, typer.Option(metavar="FILE", help="Where to write the vectors.")]
_Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace that file if it exists.")]
_Language = Annotated[
    str, typer.Option(metavar="CODE", parser=str.lower, help="The words' language, such as de.")
]
_Ratings = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Rated pairs to use instead of SimLex-999.")
]


@app.command()
def distil(
    out: _Out,
    language: _Language = "en",
    encoder: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A Hugging Face encoder or a local folder."),
    ] = None,
    layers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Use only its first N layers.")
    ] = None,
    words: Annotated[
        int, typer.Option(min=10, metavar="N", help="How many of the commonest words.")
    ] = 20_000,
    overwrite: _Overwrite = False,
) -> None:
    """Make static vectors from an encoder, by default the one for the language."""
    require("train", *TRAIN_EXTRA)
    _check_destination(out, overwrite)
    from belieftrack.vectors import distillation
    from belieftrack.vectors.text_files import write_vectors

    if not (common := distillation.common_words(language, words)):
        raise VectorsError(f"there is no word list for {language!r}; give a code such as en or de.")
    vectors = distillation.distil(common, language, encoder, layers)
    write_vectors(vectors, out)
    print(f"Wrote {len(vectors.words)} vectors to {printable(str(out))}.")


@app.command()
def specialise(
    file: _File,
    out: _Out,
    language: _Language = "en",
    synonyms: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Pairs to attract, one a line.")
    ] = None,
    antonyms: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Pairs to repel, one a line.")
    ] = None,
    morphology: Annotated[
        bool, typer.Option("--morphology", help="Make pairs by morph-fitting's rules.")
    ] = False,
    without_simlex: Annotated[
        bool, typer.Option("--without-simlex", help="Leave out the pairs that SimLex-999 rates.")
    ] = False,
    ratings: _Ratings = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="Random seed.")] = 0,
    overwrite: _Overwrite = False,
) -> None:
    """Specialise vectors with ATTRACT-REPEL. Words in no pair are copied as they are."""
    require("train", *TRAIN_EXTRA)
    _check_destination(out, overwrite)
    if not (synonyms or antonyms or morphology):
        raise VectorsError("there are no pairs; pass --synonyms, --antonyms or --morphology.")
    from belieftrack.vectors.attract_repel import specialise_file
    from belieftrack.vectors.pairs import Constraints, read_pairs
    from belieftrack.vectors.resources import simlex_ratings

    given = Constraints(read_pairs(synonyms or [], language), read_pairs(antonyms or [], language))
    rated = simlex_ratings(language, ratings) if without_simlex or ratings else []
    banned = [pair for pair, _ in rated]
    used = specialise_file(file, out, language, given, banned, morphology=morphology, seed=seed)
    print(
        f"Wrote {printable(str(out))}, with {len(used.attract)} pairs attracted and "
        f"{len(used.repel)} repelled."
    )


@app.command()
def simlex(
    file: _File,
    language: _Language = "en",
    ratings: _Ratings = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Score vectors on SimLex-999."""
    from belieftrack.vectors.resources import simlex_ratings
    from belieftrack.vectors.simlex import score_file

    score = score_file(file, language, simlex_ratings(language, ratings))
    rho = "undefined" if score.spearman is None else f"{score.spearman:.3f}"
    summary = f"Spearman's rho: {rho}, over {score.covered} of {score.pairs} pairs."
    print(json.dumps(asdict(score)) if as_json else summary)


@app.command()
def compare(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Files of vectors.")],
    data: Annotated[
        str, typer.Option("--data", metavar="DATA", help="Dialogues to train and validate on.")
    ] = "woz-en",
    schema: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The schema; a corpus has its own.")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where results go.")] = Path(
        "results/vectors"
    ),
    ratings: _Ratings = None,
    seeds: Annotated[int, typer.Option(min=1, metavar="N", help="Runs for each file.")] = 3,
    epochs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="The most passes over the data.")
    ] = None,
    workers: WorkersOption = None,
) -> None:
    """Set each file's SimLex-999 score against the accuracy of an nbt model trained on it."""
    require("papers", *PAPERS_EXTRA)
    from belieftrack.experiments import vector_comparison
    from belieftrack.formats.schemas import as_schema
    from belieftrack.training.data import gather
    from belieftrack.vectors.resources import simlex_ratings
    from belieftrack.workers import Workers

    gathered = gather([data], [], as_schema(schema) if schema else None, seed=0)
    rated = simlex_ratings(gathered.schema.language, ratings)
    with resumable():
        page = vector_comparison.compare(
            files, gathered, rated, out, seeds=seeds, epochs=epochs, workers=Workers(workers)
        )
    print(*map(printable, page.splitlines()), sep="\n")


def _check_destination(path: Path, overwrite: bool) -> None:
    if path.exists() and not overwrite:
        raise VectorsError(f"{path} exists; choose another name or pass --overwrite.")
