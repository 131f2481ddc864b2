"""`belieftrack train`."""

import sys
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from belieftrack.cli.shared import printable
from belieftrack.errors import ModelError

_TRAIN_EXTRA = ("torch", "transformers", "onnx", "onnxscript", "safetensors")


class Kind(StrEnum):
    """The kinds of model that can be trained."""

    encoder = "encoder"


def train(
    data: Annotated[
        list[str],
        typer.Argument(metavar="DATA...", help="Files of dialogues, or corpora such as woz-en."),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to save the model.")],
    kind: Annotated[Kind, typer.Option(help="The kind of model.")] = Kind.encoder,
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
    seed: Annotated[int, typer.Option(min=0, max=2**63 - 1, metavar="N", help="Random seed.")] = 0,
    encoder: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="A Hugging Face encoder or a local folder. By default the schema's language "
            "chooses.",
        ),
    ] = None,
    layers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Keep the encoder's first N layers.")
    ] = None,
    epochs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="The most passes over the data.")
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace a model that is already in DIR.")
    ] = False,
) -> None:
    """Train a model. After Ctrl-C, the same command resumes."""
    if missing := [name for name in _TRAIN_EXTRA if find_spec(name) is None]:
        raise ModelError(
            f"training needs {missing[0]}, which tracking does without; "
            "run `pip install '.[train]'` in belieftrack's folder."
        )
    from belieftrack.evaluation.metrics import evaluate
    from belieftrack.tracker import Tracker
    from belieftrack.training import pipeline

    try:
        split = pipeline.train(
            data,
            out,
            schema=schema,
            validation=validation or (),
            seed=seed,
            encoder=encoder,
            layers=layers,
            epochs=epochs,
            overwrite=overwrite,
        )
    except KeyboardInterrupt:
        print("Interrupted. Run the same command to resume.", file=sys.stderr)
        raise typer.Exit(130) from None
    metrics = evaluate(Tracker.load(out), split.validation)
    print(
        f"Saved the {kind} model in {printable(str(out))}. Joint goal accuracy on "
        f"{metrics.turns} validation turns: {metrics.joint_goal_accuracy:.1%}."
    )
