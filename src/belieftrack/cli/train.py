"""`belieftrack train`."""

from pathlib import Path
from typing import Annotated

import typer

from belieftrack.choices import Kind, Update, Utterance
from belieftrack.cli.shared import TRAIN_EXTRA, printable, resumable
from belieftrack.errors import require


def train(
    data: Annotated[
        list[str],
        typer.Argument(
            metavar="DATA...", help="Files or folders of dialogues, or corpora such as woz-en."
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to save the model.")],
    kind: Annotated[
        Kind | None, typer.Option(help="The kind of model; by default encoder, or that of --from.")
    ] = None,
    schema: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The schema; a corpus has its own.")
    ] = None,
    validation: Annotated[
        list[str] | None,
        typer.Option(
            metavar="DATA",
            help="Dialogues for early stopping and calibration. By default a corpus's dev split, "
            "or 15% of your dialogues.",
        ),
    ] = None,
    start: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="MODEL",
            help="Continue from this model; `general` is the bundled one.",
        ),
    ] = None,
    ensemble: Annotated[
        int | None,
        typer.Option(metavar="N", help="Average N networks; by default 12 for rnn, else 1."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**63 - 1, metavar="N", help="Random seed.")] = 0,
    encoder: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="encoder, nbt: a Hugging Face encoder or a local folder. By default the schema's "
            "language chooses.",
        ),
    ] = None,
    layers: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="encoder, nbt: keep only the first N layers."),
    ] = None,
    vectors: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="nbt: word vectors to use instead of distilling them."),
    ] = None,
    update: Annotated[
        Update | None, typer.Option(help="nbt: the belief update; by default constrained.")
    ] = None,
    utterance: Annotated[
        Utterance | None, typer.Option(help="nbt: the utterance encoder; by default cnn.")
    ] = None,
    shared_only: Annotated[
        bool, typer.Option("--shared-only", help="rnn: do not specialise a copy for each slot.")
    ] = False,
    epochs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="The most passes over the data.")
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace a model that is already in DIR.")
    ] = False,
) -> None:
    """Train a model. After Ctrl-C, the same command resumes."""
    require("train", *TRAIN_EXTRA)
    from belieftrack.evaluation.metrics import evaluate
    from belieftrack.models.folder import ModelFolder
    from belieftrack.tracker import Tracker
    from belieftrack.training import pipeline

    with resumable():
        split = pipeline.train(
            data,
            out,
            kind=kind,
            schema=schema,
            start=start,
            ensemble=ensemble,
            validation=validation or (),
            seed=seed,
            encoder=encoder,
            layers=layers,
            vectors=vectors,
            update=update,
            utterance=utterance,
            shared_only=shared_only or None,
            epochs=epochs,
            overwrite=overwrite,
        )
    metrics = evaluate(Tracker.load(out), split.validation)
    print(
        f"Saved the {ModelFolder.open(out).kind} model in {printable(str(out))}. Joint goal "
        f"accuracy on {metrics.turns} validation turns: {metrics.joint_goal_accuracy:.1%}."
    )
