"""Training turns, each with its schema and with what the model would remember by then."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from belieftrack.beliefs import Held
from belieftrack.dialogue import Act, Dialogue
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.context import Context, named_values
from belieftrack.models.encoder.situation import Situation
from belieftrack.training.examples import Example


@dataclass(frozen=True)
class Lesson(Example):
    """An example for the `encoder` model. `hidden_acts` were taken out of its turn."""

    catalogue: Catalogue
    context: Context
    hidden_acts: tuple[Act, ...] = ()

    def situation(self) -> Situation:
        """The turn's setting, given the gold state before it."""
        return Situation(self.catalogue, self.turn, self.before, self.context)


def lessons_of(catalogue: Catalogue, dialogues: Iterable[Dialogue]) -> Iterator[Lesson]:
    """Split dialogues with resolved labels into independent turns (teacher forcing)."""
    schema = catalogue.schema
    for dialogue in dialogues:
        before: Held = {}
        context = Context(now=dialogue.now)
        for turn in dialogue.turns:
            after, context = turn.state or {}, context.given(schema, turn)
            if turn.heard():
                yield Lesson(turn, before, after, catalogue, context)
            named = named_values(catalogue, context.acts(schema, turn), turn.system)
            changed = [name for name in {*before, *after} if before.get(name) != after.get(name)]
            before, context = after, context.followed_by(catalogue, turn, named, changed)
