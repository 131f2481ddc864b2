"""One self-contained HTML page about a tracker's errors."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from jinja2 import Environment, PackageLoader, StrictUndefined

from belieftrack.dialogue import Dialogue
from belieftrack.evaluation.metrics import Metrics, ScoredDialogue
from belieftrack.evaluation.scoring import Mistake

_MOST_ONSETS = 1000
_MOST_CONFUSIONS = 30


@dataclass(frozen=True)
class Onset:
    """A mistake, at the turn where it begins."""

    dialogue: Dialogue
    turn_index: int
    mistake: Mistake
    confidence: float
    duration: int  # in turns


def find_onsets(scored: Sequence[ScoredDialogue]) -> Iterator[Onset]:
    """An error is carried from turn to turn; only its first turn says what caused it."""
    for each in scored:
        durations: dict[Mistake, int] = {}
        for index in reversed(range(len(each.scores))):
            score = each.scores[index]
            durations = {mistake: durations.get(mistake, 0) + 1 for mistake in score.mistakes}
            for mistake, duration in durations.items():
                if index == 0 or mistake not in each.scores[index - 1].mistakes:
                    yield Onset(each.dialogue, index, mistake, score.confidence, duration)


def render_report(title: str, metrics: Metrics, scored: Sequence[ScoredDialogue]) -> str:
    """Return the page. It has no scripts and loads nothing."""
    onsets = sorted(find_onsets(scored), key=lambda onset: (-onset.duration, -onset.confidence))
    begun = Counter(onset.mistake for onset in onsets)
    turns = Counter(m for each in scored for score in each.scores for m in score.mistakes)
    templates = Environment(
        loader=PackageLoader("belieftrack.evaluation", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    return templates.get_template("report.html").render(
        title=title,
        metrics=metrics,
        confusions=[(m, begun[m], count) for m, count in turns.most_common(_MOST_CONFUSIONS)],
        confusion_count=len(turns),
        onsets=onsets[:_MOST_ONSETS],
        onset_count=len(onsets),
    )
