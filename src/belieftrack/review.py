"""Looking over a schema and dialogues before training."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from belieftrack.dialogue import Dialogue
from belieftrack.errors import DialogueError, quoted
from belieftrack.labels import resolve_labels
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.explanation import unexplained_labels
from belieftrack.models.encoder.model import load_embedder
from belieftrack.models.folder import ModelFolder
from belieftrack.models.words import words_of
from belieftrack.schema import DONTCARE, Schema


@dataclass
class Review:
    """What was found. Only `faults` stop training."""

    schema: Schema
    dialogues: int = 0
    turns: int = 0
    given: Counter[tuple[str, str]] = field(default_factory=Counter)  # turns that give a value
    asked: Counter[str] = field(default_factory=Counter)
    faults: dict[str, list[str]] = field(default_factory=dict)  # each with its places
    unexplained: list[str] = field(default_factory=list)

    def add(self, dialogues: Iterable[Dialogue]) -> None:
        """Look over labelled dialogues."""
        catalogue = Catalogue(self.schema, load_embedder(ModelFolder.named(None)))
        for dialogue in (resolve_labels(each, self.schema, self._fault) for each in dialogues):
            self.dialogues += 1
            self.turns += len(dialogue.turns)
            before: set[tuple[str, str]] = set()
            for turn in dialogue.turns:
                after = {(name, v) for name, values in (turn.state or {}).items() for v in values}
                self.given.update(after - before)
                self.asked.update(turn.requests or ())
                before = after
            self.unexplained += unexplained_labels(catalogue, [dialogue])

    def examples(self) -> dict[str, Counter[str]]:
        """How often each slot is given each value."""
        counts = {name: Counter[str]() for name in self.schema.slots}
        for (name, value), count in self.given.items():
            counts[name][value] = count
        return counts

    def without_examples(self) -> list[str]:
        """The slots that never get a value, and the items that nobody asks for."""
        unused = [
            name for name, counts in self.examples().items() if not counts.keys() - {DONTCARE}
        ]
        return unused + [
            f"{name} (a request)" for name in self.schema.requests if not self.asked[name]
        ]

    def collisions(self) -> Iterator[str]:
        """Describe the wordings that name several values of one domain."""
        meanings = defaultdict(list)
        for slot in (slot for slot in self.schema.slots.values() if slot.type != "boolean"):
            for value, synonyms in slot.values.items():
                for words in {"".join(words_of(wording)) for wording in (value, *synonyms)}:
                    meanings[slot.domain, words].append((slot.name, value))
        for pairs in (pairs for pairs in meanings.values() if pairs[1:]):
            slots = list(dict.fromkeys(name for name, _ in pairs))
            values = " and ".join(dict.fromkeys(quoted(value) for _, value in pairs))
            if slots[1:]:
                yield f"{values} can fill {' or '.join(slots)}; describe how they differ."
            else:
                yield f"{values} of {slots[0]} read the same; merge them, or add synonyms."

    def _fault(self, place: str, error: DialogueError) -> None:
        self.faults.setdefault(str(error), []).append(place)
