"""Running the networks on what was heard: the skimmer first, then if need be the transformer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from belieftrack.dialogue import Hypothesis
from belieftrack.models.encoder.doubt import doubt
from belieftrack.models.encoder.features import OPTIONAL, Outputs, featurise
from belieftrack.models.encoder.hypotheses import representatives
from belieftrack.models.encoder.passage import WINDOW
from belieftrack.models.encoder.reading import Otherwise, Reading
from belieftrack.models.encoder.situation import Situation
from belieftrack.models.encoder.supposition import Supposition
from belieftrack.models.runtime import Graph

_AT_ONCE = 4  # of a turn's hypotheses; the rest are read one by one, which bounds the memory


class Setting(NamedTuple):
    """What all of a turn's hypotheses are read in."""

    situation: Situation
    supposed: Supposition | None = None
    wants_echoes: bool = False


@dataclass(frozen=True)
class Cascade:
    """An ensemble's networks, and the skimmer whose reading stands with less than `most_doubt`."""

    networks: Sequence[Graph]
    skimmer: Graph | None = None
    most_doubt: float = 0.0

    def read(self, settings: Sequence[Setting]) -> list[Iterable[Reading]]:
        """Each turn's readings. An ensemble's members mix as hypotheses do."""
        chosen = [representatives(s.situation.view, s.situation.turn.heard()) for s in settings]
        turns = list(zip(settings, chosen, strict=True))
        first = iter(self._read([(s, each) for s, user in turns for each in user[:_AT_ONCE]]))
        return [
            self._completed(setting, user, [*chain(*islice(first, min(len(user), _AT_ONCE)))])
            for setting, user in turns
        ]

    def _completed(
        self, setting: Setting, chosen: list[Hypothesis], readings: list[Reading]
    ) -> Iterator[Reading]:
        heard, unread = setting.situation.turn.heard(), chosen[_AT_ONCE:]
        if len(chosen) < len(heard) and any(reading.takes_unlisted() for reading in readings):
            # Each hypothesis may spell an unlisted value its own way, so none stands for another.
            own, pooled = ({h.text: h.score for h in part} for part in (heard, chosen[:_AT_ONCE]))
            for reading in readings:
                reading.score *= own[reading.text] / pooled[reading.text]
            unread = [each for each in heard if each.text not in pooled]
        yield from readings
        for hypothesis in unread:
            yield from self._read([(setting, hypothesis)])[0]

    def _read(self, tasks: Sequence[tuple[Setting, Hypothesis]]) -> list[list[Reading]]:
        # Stage by stage: with its code and weights in the processor's cache, each is much faster.
        pages = [_Page(*task) for task in tasks]
        skimmer, count = self.skimmer if self.most_doubt else None, len(self.networks)
        skimmed = [page.read(skimmer) if skimmer and page.is_short else None for page in pages]
        standing = [reading if reading and self._stands(reading) else None for reading in skimmed]
        return [
            [reading] if reading else [page.read(network, count) for network in self.networks]
            for page, reading in zip(pages, standing, strict=True)
        ]

    def _stands(self, reading: Reading) -> bool:
        most = self.most_doubt / reading.score  # an unlikely hypothesis moves the beliefs less
        return doubt(reading, most) < most


class _Page:
    """A hypothesis, featurised once for any number of networks."""

    def __init__(self, setting: Setting, hypothesis: Hypothesis) -> None:
        situation, supposed, wants_echoes = setting
        self._situation, self._hypothesis = situation, hypothesis
        self._features = features = featurise(situation, hypothesis.text)
        self.is_short = len(features.passage.ids) <= WINDOW  # the skimmer has seen few others
        wanted = len(features.spans) > 0, bool(situation.sources), wants_echoes
        self._inputs = features.inputs | dict(zip(OPTIONAL, map(np.array, wanted), strict=True))
        self._other: tuple[dict[str, str], _Page] | None = None
        if supposed:
            self._other = supposed.values, _Page(Setting(supposed.situation), hypothesis)

    def read(self, network: Graph, members: int = 1) -> Reading:
        otherwise = None
        if self._other:
            doubted, page = self._other
            otherwise = Otherwise(doubted, page.read(network))
        text, score = self._hypothesis.text, self._hypothesis.score / members
        outputs = Outputs(*network(self._inputs))
        return Reading(text, score, self._situation, self._features, outputs, otherwise)
