"""The words of a simulated conversation: templates filled in, joined and roughened."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from belieftrack.general.library import Change
from belieftrack.general.values import drawn, misspelt
from belieftrack.general.variants import Variant
from belieftrack.validation import fold


class NotNow(Exception):
    """A move does not suit the domain or the state."""


class Clause(NamedTuple):
    """Some of the user's words, and what they change."""

    text: str
    changes: tuple[Change, ...] = ()
    is_fragment: bool = False


class Speaker:
    """Finds wordings for one variant of a domain."""

    def __init__(self, variant: Variant, phrasebook: Mapping[str, list[str]], random: Random):
        self._variant, self._phrasebook, self._random = variant, phrasebook, random
        self._slots = variant.domain.slots

    def values(
        self, key: str, count: int, besides: Sequence[str] = (), least: int = 2
    ) -> list[str]:
        """Up to `count` different values for a slot."""
        slot, taken = self._slots[key], set(map(fold, besides))
        listed = self._variant.lists.get(key) or list(slot.values)
        pool = listed or [drawn(slot, self._random) for _ in range(count + 1)]
        free = list({fold(value): value for value in pool if fold(value) not in taken}.values())
        if len(free) < min(least, count):
            raise NotNow
        return self._random.sample(free, min(count, len(free)))

    def changes(self, key: str, values: Sequence[str]) -> tuple[Change, ...]:
        """What giving these values does."""
        return tuple((key, "+" if self._slots[key].multiple else "=", value) for value in values)

    def generic(self, kind: str, key: str = "", **fillers: str) -> str:
        """One of the phrasebook's wordings."""
        fillers["noun"] = self._random.choice(self._slots[key].nouns) if key else ""
        template = self._random.choice(self._phrasebook[kind])
        return re.sub(r"{(\w+)}", lambda name: _spoken(fillers[name[1]]), template)

    def naming(self, kind: str, key: str, new: Sequence[str], old: str = "") -> Clause:
        """A phrasebook wording that gives a slot these values, or with no `kind` just them."""
        said = self.listing([self._said(key, value) for value in new])
        if old and self._slots[key].type == "text" and self._random.random() < 0.15:
            # "the thin one" in place of "thin", so that a value need not stand alone.
            said = self._random.choice(self._slots[key].phrases or ["{}"]).replace("{}", said)
        text = self.generic(kind, key, new=said, old=old) if kind else said
        return Clause(text, self.changes(key, new))

    def giving(self, key: str, new: Sequence[str] = (), *, is_later: bool = False) -> Clause:
        """A clause that gives a slot a value unasked. A later one may be a fragment."""
        slot, random = self._slots[key], self._random
        new = new or self.values(key, random.choice([1, 2, 2, 3]) if slot.multiple else 1, least=1)
        implying = slot.values.get(new[0]) if key in self._variant.lists else None
        if implying and (slot.type == "boolean" or random.random() < 0.3):
            return Clause(random.choice(implying), self.changes(key, new[:1]))
        if slot.type == "boolean":
            raise NotNow
        said, changes = self.listing([self._said(key, v) for v in new]), self.changes(key, new)
        chance = random.random()
        if chance < 0.08 and key in self._variant.lists:
            return Clause(said, changes, is_fragment=True)
        if chance < 0.18 or not (slot.phrases and slot.sentences):
            return Clause(self.generic("labelled", key, new=said), changes)
        if chance < 0.55:
            return Clause(random.choice(slot.sentences).replace("{}", said), changes)
        phrase = random.choice(slot.phrases).replace("{}", said)
        if is_later or chance > 0.88:
            return Clause(phrase, changes, is_fragment=True)
        return Clause(self.generic("want", phrase=phrase), changes)

    def listing(self, values: Sequence[str], word: str = "and") -> str:
        """ "a, b and c"."""
        *others, last = map(_spoken, values or [""])
        return f"{', '.join(others)} {word} {last}" if others else last

    def joined(self, clauses: Sequence[Clause]) -> str:
        """The clauses in one breath."""
        text = clauses[0].text
        for clause in clauses[1:]:
            if clause.is_fragment and not text.endswith("?"):
                text = text.rstrip(".!") + self._random.choice([" ", " ", ", "]) + clause.text
            elif text.endswith((".", "?", "!")):
                text += f" {_capitalised(clause.text)}"
            else:
                text += self._random.choice([", ", " and ", ", and ", ". "]) + clause.text
        return text

    def polished(self, text: str) -> str:
        """A whole turn, perhaps with a filler, a capital and a full stop."""
        random = self._random
        if random.random() < 0.08:
            text = self.joined(
                [Clause(self.generic("lead_in").rstrip(",")), Clause(text, (), True)]
            )
        if random.random() < 0.08:
            text = self.joined([Clause(text), Clause(self.generic("tail").lstrip(", "), (), True)])
        text = _capitalised(text) if random.random() < 0.6 else text
        return f"{text}." if text[-1].isalnum() and random.random() < 0.25 else text

    def _said(self, key: str, value: str) -> str:
        chance = self._random.random() if key in self._variant.lists else 1
        if chance < 0.1:
            return misspelt(value, self._random)
        if chance < 0.13 and value.islower() and len(value) > 3:
            return value[:-1] if value.endswith("s") else f"{value}s"
        return value


def _spoken(value: str) -> str:
    return value if "@" in value else value.replace("_", " ")


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
