"""Finding the labels that the `encoder` model could never produce from their dialogues."""

from collections.abc import Iterable, Iterator

from belieftrack.dialogue import Dialogue
from belieftrack.errors import quoted
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.features import featurise
from belieftrack.models.encoder.lessons import lessons_of
from belieftrack.models.encoder.supervision import Targets


def unexplained_labels(catalogue: Catalogue, dialogues: Iterable[Dialogue]) -> Iterator[str]:
    """Describe each new value that nobody said, named earlier or gave to another domain."""
    always_read = {catalogue.slots[row].name for row, _ in catalogue.values}
    for dialogue in dialogues:
        places = [index for index, turn in enumerate(dialogue.turns) if turn.heard()]
        for index, lesson in zip(places, lessons_of(catalogue, [dialogue]), strict=True):
            new = {name for name, held in lesson.after.items() if held != lesson.before.get(name)}
            if new <= always_read:
                continue
            situation = lesson.situation()
            features = featurise(situation, lesson.turn.heard()[0].text)
            for slot in Targets(lesson, situation, features).unexplained:
                values = ", ".join(map(quoted, lesson.after[slot.name]))
                yield f"{dialogue.place(index)}: nobody says {values} for {quoted(slot.name)}."
