"""One training run, as each kind's recipe sees it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from rich.progress import Progress

from belieftrack.errors import SchemaError
from belieftrack.models.folder import ModelFolder
from belieftrack.schema import Schema
from belieftrack.training.data import TrainingData
from belieftrack.training.loop import Learner, Schedule, Trainer

E = TypeVar("E")

Save = Callable[[Path], None]  # what a recipe returns: it writes the model into an empty folder


@dataclass(frozen=True)
class Job:
    """The data and the options that every kind shares."""

    data: TrainingData
    seed: int
    epochs: int | None
    members: int | None
    start: ModelFolder | None  # the model to continue from
    checkpoints: Path
    progress: Progress

    def fit(
        self,
        title: str,
        learner: Learner[E],
        training: list[E],
        validation: list[E],
        schedule: Schedule,
        member: int = 0,
    ) -> None:
        """Run one stage of training. A stage that an earlier run finished is only read back."""
        schedule = replace(schedule, epochs=self.epochs or schedule.epochs)
        trainer = Trainer(learner, training, validation, schedule, self.seed_of(member))
        self.checkpoints.mkdir(parents=True, exist_ok=True)
        trainer.fit(self.checkpoints / title.lower().replace(" ", "-"), self.progress, title)

    def only_schema(self) -> Schema:
        """The schema, for a kind that cannot learn from other domains at the same time."""
        if self.data.out_of_domain:
            raise SchemaError(
                "these corpora have different schemas; pass one that covers them all with "
                "--schema, train on one after the other with --from, or use another --kind."
            )
        return self.data.schema

    def titles(self, default_members: int) -> list[tuple[int, str]]:
        """Each member's number and the title of its stage, where they train one by one."""
        count = self.members or default_members
        return [(n, f"Member {n + 1}" if count > 1 else "Training") for n in range(count)]

    def seed_of(self, member: int) -> int:
        """A seed for one member of an ensemble, which no nearby `seed` gives to another."""
        return (self.seed + member * 2**40) % 2**63

    def say(self, text: str) -> None:
        """Tell the user."""
        self.progress.console.print(text)

    @contextmanager
    def step(self, description: str) -> Iterator[None]:
        """Show work of unknown length."""
        bar = self.progress.add_task(description, total=None)
        yield
        self.progress.update(bar, total=1, completed=1)
