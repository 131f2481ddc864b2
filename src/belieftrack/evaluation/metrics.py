"""A tracker's figures over a set of dialogues."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import tee

import numpy as np

from belieftrack.dialogue import Dialogue, DialogueSource, as_dialogues
from belieftrack.errors import DialogueError
from belieftrack.evaluation.scoring import CONVENTION, TurnScore, score_turn
from belieftrack.labels import resolve_labels
from belieftrack.schema import Schema
from belieftrack.state import State
from belieftrack.tracker import Tracker

_BINS = 10
_RESAMPLES = 2000


@dataclass(frozen=True)
class ScoredDialogue:
    """A dialogue with the state and the score of each of its turns."""

    dialogue: Dialogue
    states: list[State]
    scores: list[TurnScore]


@dataclass(frozen=True)
class ReliabilityBin:
    """The turns whose confidence fell in one tenth of the range."""

    low: float
    high: float
    turns: int
    confidence: float
    accuracy: float


@dataclass(frozen=True)
class Metrics:
    """The figures of `belieftrack evaluate`; docs/evaluation.md defines each."""

    joint_goal_accuracy: float
    joint_goal_interval: tuple[float, float]
    slot_accuracy: dict[str, float]
    request_accuracy: float | None
    l2: float
    ece: float
    turns: int
    dialogues: int
    reliability: list[ReliabilityBin]
    convention: str = CONVENTION


def evaluate(tracker: Tracker, dialogues: Iterable[DialogueSource]) -> Metrics:
    """Track labelled dialogues and sum up how it went."""
    return summarise(tracker.schema, score_dialogues(tracker, dialogues))


def score_dialogues(
    tracker: Tracker, dialogues: Iterable[DialogueSource]
) -> Iterator[ScoredDialogue]:
    """Track each dialogue from its start, never showing the tracker a gold state."""
    gold, tracked = tee(resolve_labels(d, tracker.schema) for d in as_dialogues(dialogues))
    for dialogue, states in zip(gold, tracker.track(tracked), strict=True):
        pairs = zip(dialogue.turns, states, strict=True)
        yield ScoredDialogue(
            dialogue, states, [score_turn(tracker.schema, *pair) for pair in pairs]
        )


def summarise(schema: Schema, scored: Iterable[ScoredDialogue]) -> Metrics:
    """Average the turns' scores."""
    by_dialogue = [each.scores for each in scored if each.scores]
    turns = [score for scores in by_dialogue for score in scores]
    if not turns:
        raise DialogueError("there are no turns to evaluate; give dialogues with labelled turns.")
    wrong = Counter(mistake.slot for score in turns for mistake in score.mistakes)
    requests = [score.requests_right for score in turns if score.requests_right is not None]
    return Metrics(
        joint_goal_accuracy=_count_right(turns) / len(turns),
        joint_goal_interval=_bootstrap_interval(by_dialogue),
        slot_accuracy={name: 1 - wrong[name] / len(turns) for name in schema.slots},
        request_accuracy=sum(requests) / len(requests) if requests else None,
        l2=sum(score.l2 for score in turns) / len(turns),
        ece=calibration_error(turns),
        turns=len(turns),
        dialogues=len(by_dialogue),
        reliability=_reliability(turns),
    )


def calibration_error(turns: Sequence[TurnScore]) -> float:
    """The mean gap between confidence and accuracy, over ten bins of confidence."""
    return sum(b.turns * abs(b.accuracy - b.confidence) for b in _reliability(turns)) / len(turns)


def _count_right(scores: Sequence[TurnScore]) -> int:
    return sum(score.is_right for score in scores)


def _reliability(turns: Sequence[TurnScore]) -> list[ReliabilityBin]:
    groups: dict[int, list[TurnScore]] = {}
    for score in turns:
        groups.setdefault(min(int(score.confidence * _BINS), _BINS - 1), []).append(score)
    return [
        ReliabilityBin(
            low=index / _BINS,
            high=(index + 1) / _BINS,
            turns=len(scores),
            confidence=sum(score.confidence for score in scores) / len(scores),
            accuracy=_count_right(scores) / len(scores),
        )
        for index, scores in sorted(groups.items())
    ]


def _bootstrap_interval(by_dialogue: Sequence[Sequence[TurnScore]]) -> tuple[float, float]:
    """95% of resamples fall inside. Whole dialogues are drawn, since an error outlives its turn."""
    counts = np.array([(_count_right(scores), len(scores)) for scores in by_dialogue])
    kinds, frequencies = np.unique(counts, axis=0, return_counts=True)
    draws = np.random.default_rng(0).multinomial(len(counts), frequencies / len(counts), _RESAMPLES)
    right, turns = (draws @ kinds).T
    low, high = np.quantile(right / turns, [0.025, 0.975])
    return float(low), float(high)
