"""The scoring of DSTC2 and DSTC3, with the labels of scheme A.

Schedule 1 scores every turn. Schedule 2 scores a part of the state only once the live
system's language understanding, or a confirmation, has brought it up.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from belieftrack.errors import DialogueError, quoted
from belieftrack.evaluation.roc import Roc, roc_figures
from belieftrack.formats.dstc import Call, LabelledTurn, LoggedTurn
from belieftrack.formats.dstc_output import Session, TrackedTurn, as_turn
from belieftrack.schema import Schema
from belieftrack.state import State
from belieftrack.validation import fold

PARTS = "joint_goal", "method", "requests"

_Distribution = list[tuple[Hashable, float]]  # likeliest first; None is "not given"


@dataclass(frozen=True)
class Figures:
    """How a tracker did on one part of the state under one schedule."""

    count: int
    accuracy: float
    l2: float
    roc: Roc


Scores = dict[str, dict[str, Figures | None]]  # by schedule, then by part


class _Outcome(NamedTuple):
    is_right: bool
    confidence: float
    l2: float


def score_states(
    schema: Schema, calls: Iterable[Call], states: Iterable[Sequence[State]]
) -> Scores:
    """Score what `Tracker.track` yields for the calls."""
    pairs = zip(calls, states, strict=True)
    return _scores(schema, ((call, [as_turn(schema, s) for s in each]) for call, each in pairs))


def score_sessions(
    schema: Schema, calls: Iterable[Call], sessions: Iterable[Session], name: str = "the output"
) -> Scores:
    """Score any tracker's output, which must have the same calls in the same order."""
    return _scores(schema, (_aligned(*pair, name) for pair in zip_longest(calls, sessions)))


def _scores(schema: Schema, results: Iterable[tuple[Call, list[TrackedTurn]]]) -> Scores:
    goals = [fold(name) for name, slot in schema.slots.items() if slot.goal]
    requests = list(map(fold, schema.requests))
    outcomes = defaultdict(list)
    for call, turns in results:
        evidence = _Evidence(goals)
        for logged, label, tracked in zip(call.turns, call.labels, turns, strict=True):
            evidence.add(logged)
            method = _outcome(_folded(tracked.method_label), fold(label.method_label))
            scored = [
                ("joint_goal", evidence.about_goals, _joint_outcome(goals, tracked, label)),
                ("method", evidence.about_method, method),
            ]
            asked, gold = _folded(tracked.requested_slots), set(map(fold, label.requested_slots))
            for name in requests:
                score = asked.get(name, 0.0)
                outcome = _outcome({True: score, False: 1 - score}, name in gold)
                scored.append(("requests", name in evidence.open_requests, outcome))
            for part, has_evidence, outcome in scored:
                outcomes[1, part].append(outcome)
                outcomes[2, part] += [outcome] * has_evidence
    return {f"schedule_{n}": {part: _figures(outcomes[n, part]) for part in PARTS} for n in (1, 2)}


def _aligned(
    call: Call | None, session: Session | None, name: str
) -> tuple[Call, list[TrackedTurn]]:
    remedy = "track these calls, in their order."
    if call is None or session is None or call.id != session.session_id:
        found = quoted(session.session_id) if session else "nothing"
        expected = f"the call {quoted(call.id)}" if call else "no more calls"
        raise DialogueError(f"{name} has {found} where the data has {expected}; {remedy}")
    if len(call.turns) != len(session.turns):
        raise DialogueError(
            f"{name} has {len(session.turns)} turns for {quoted(call.id)}, which has "
            f"{len(call.turns)}; {remedy}"
        )
    return call, session.turns


class _Evidence:
    """What a call has brought up so far, which decides schedule 2."""

    def __init__(self, goals: Sequence[str]) -> None:
        self._goals = set(goals)
        self.about_goals = self.about_method = False
        self.open_requests: set[str] = set()

    def add(self, turn: LoggedTurn) -> None:
        said = turn.output.dialog_acts
        heard = [act for hypothesis in turn.input.live.slu_hyps for act in hypothesis.slu_hyp]
        confirmations = [act for act in said if "conf" in act.act]
        named = {fold(slot) for act in heard + confirmations for slot, _ in act.slots}
        if "this" in named:  # "any", of whichever slot the system raised last
            raised = [a for a in said if a.act in ("request", "expl-conf", "select") and a.slots]
            named.update(fold(str(a.slots[0][a.act == "request"])) for a in raised[-1:])
        self.about_goals |= bool(named & self._goals)
        self.about_method |= any(act.act in ("reqalts", "bye", "inform") for act in heard)
        told = (act for act in said if act.act in ("inform", "offer"))
        self.open_requests -= {fold(slot) for act in told for slot, _ in act.slots}
        asked = (pair for act in heard if act.act == "request" for pair in act.slots)
        self.open_requests |= {fold(str(value)) for slot, value in asked if slot == "slot"}


def _folded(scores: Mapping[str, float]) -> dict[str, float]:
    merged: dict[str, float] = defaultdict(float)
    for label, score in scores.items():
        merged[fold(label)] += score
    return merged


def _goal(slots: Mapping[str, str]) -> frozenset[tuple[str, str]]:
    return frozenset((fold(name), fold(value)) for name, value in slots.items())


def _distribution(scores: Iterable[tuple[Hashable, float]]) -> _Distribution:
    pairs = list(scores)
    total = sum(score for _, score in pairs)
    if total > 1:
        pairs, total = [(value, score / total) for value, score in pairs], 1.0
    return sorted([*pairs, (None, 1 - total)], key=lambda pair: -pair[1])


def _outcome(scores: Mapping[str, float] | Mapping[bool, float], gold: Hashable) -> _Outcome:
    return _product([(_distribution(scores.items()), gold)])


def _joint_outcome(goals: Sequence[str], tracked: TrackedTurn, label: LabelledTurn) -> _Outcome:
    gold = _goal(label.goal_labels)
    if tracked.goal_labels_joint is not None:
        listed = ((_goal(each.slots), each.score) for each in tracked.goal_labels_joint)
        return _product([(_distribution(listed), gold or None)])
    by_slot = {fold(name): _folded(scores) for name, scores in tracked.goal_labels.items()}
    beliefs = (_distribution(by_slot.get(name, {}).items()) for name in goals)
    return _product(list(zip(beliefs, map(dict(gold).get, goals), strict=True)))


def _product(parts: Sequence[tuple[_Distribution, Hashable]]) -> _Outcome:
    """The outcome for independent distributions, each with its gold value."""
    of_gold = math.prod(dict(belief).get(gold, 0.0) for belief, gold in parts)
    squares = math.prod(sum(p * p for _, p in belief) for belief, _ in parts)
    return _Outcome(
        is_right=all(belief[0][0] == gold for belief, gold in parts),
        confidence=math.prod(belief[0][1] for belief, _ in parts),
        l2=1 - 2 * of_gold + squares,
    )


def _figures(outcomes: Sequence[_Outcome]) -> Figures | None:
    if not outcomes:
        return None
    is_right, confidence, l2 = np.array(outcomes, dtype=np.float64).T
    return Figures(
        len(outcomes), float(is_right.mean()), float(l2.mean()), roc_figures(is_right, confidence)
    )
