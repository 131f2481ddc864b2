"""From dialogues to a model folder, by the recipe of the chosen kind."""

import hashlib
import os
import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from importlib import import_module
from pathlib import Path
from typing import Any

import torch
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from belieftrack import limits
from belieftrack.choices import Kind, chosen
from belieftrack.errors import ModelError
from belieftrack.formats.schemas import SchemaSource, as_schema
from belieftrack.general.generation import with_rehearsal
from belieftrack.models.folder import ModelFolder, check_destination, staged
from belieftrack.training.data import Data, TrainingData, gather
from belieftrack.training.job import Job


@dataclass(frozen=True)
class Plan:
    """How to train. `options` are fields of the `Settings` in the kind's `recipe` module."""

    kind: str
    seed: int = 0
    epochs: int | None = None
    members: int | None = None
    start: ModelFolder | None = None
    options: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", chosen(Kind, self.kind))
        if self.start and self.start.kind != self.kind:
            raise ModelError(
                f"{self.start.path} is of the kind {self.start.kind}; leave --kind out."
            )
        if self.members is not None and not 1 <= self.members <= limits.ENSEMBLE:
            raise ModelError(f"an ensemble has 1 to {limits.ENSEMBLE} members; ask for that many.")
        for name in self.options.keys() - {each.name for each in fields(self.recipe.Settings)}:
            option = name.replace("_", "-")
            raise ModelError(f"the {self.kind} kind has no option --{option}; leave it out.")

    @property
    def recipe(self) -> Any:
        """The module with the kind's `Settings` and `fit`."""
        return import_module(f"belieftrack.models.{self.kind}.recipe")


def train(
    data: Data | Iterable[Data],
    out: str | os.PathLike[str],
    *,
    kind: str | None = None,
    schema: SchemaSource | None = None,
    validation: Data | Iterable[Data] = (),
    start: str | os.PathLike[str] | None = None,
    ensemble: int | None = None,
    seed: int = 0,
    epochs: int | None = None,
    overwrite: bool = False,
    quiet: bool = False,
    **options: Any,
) -> TrainingData:
    """Train a model into the folder `out`, and return the dialogues as they were split.

    `data` and `validation` are corpus names, paths or dialogues. `start` is a model to continue
    from, and `options` are those of the kind. An interrupted run resumes when it is started
    again with the same arguments.
    """
    check_destination(Path(out), overwrite=overwrite)
    origin = None if start is None else ModelFolder.named(start)
    kind = kind or (origin.kind if origin else "encoder")
    given = {name: value for name, value in options.items() if value is not None}
    plan = Plan(kind, seed, epochs, ensemble, origin, given)
    named = None if schema is None else as_schema(schema)
    fallback = origin.schema() if origin and not origin.is_general else None
    gathered = gather(_several(data), _several(validation), named, seed, fallback)
    carry_out(plan, gathered, Path(out), overwrite=overwrite, quiet=quiet)
    return gathered


def carry_out(
    plan: Plan, data: TrainingData, out: Path, *, overwrite: bool = False, quiet: bool = False
) -> None:
    """Train on dialogues that have been gathered."""
    if plan.start and plan.start.is_general:
        data = with_rehearsal(data)
    settings = plan.recipe.Settings(**plan.options)
    run_id = hashlib.sha256(repr((data.digest(), plan, settings)).encode()).hexdigest()
    checkpoints = out.resolve().with_name(f"{out.resolve().name}.{run_id[:12]}.resume")

    columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn()
    console = Console(stderr=True, quiet=quiet, markup=False, highlight=False)
    try:
        checkpoints.parent.mkdir(parents=True, exist_ok=True)
        with Progress(*columns, TimeElapsedColumn(), console=console) as progress:
            job = Job(data, plan.seed, plan.epochs, plan.members, plan.start, checkpoints, progress)
            job.say(_summary(data))
            torch.manual_seed(plan.seed)
            save = plan.recipe.fit(job, settings)
            with staged(out, checkpoints, overwrite=overwrite) as folder:
                save(folder)
    except OSError as error:
        raise ModelError(
            f"{out}: the model could not be saved ({error.strerror or error}); free some space or "
            "choose another folder, then run the same command."
        ) from error
    shutil.rmtree(checkpoints, ignore_errors=True)


def _summary(data: TrainingData) -> str:
    others = sum(len(domain.training) for domain in data.out_of_domain)
    return f"{len(data.training)} dialogues to train on, {len(data.validation)} to validate on" + (
        f", and {others} from other domains." if others else "."
    )


def _several(data: Data | Iterable[Data]) -> list[Data]:
    if isinstance(data, str | Mapping) or not isinstance(data, Iterable):
        return [data]
    return list(data)
