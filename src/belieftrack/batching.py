"""Tracking many dialogues: in batches that go turn by turn together, on several threads."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from belieftrack.beliefs import initial_state
from belieftrack.dialogue import Dialogue
from belieftrack.errors import DialogueError, located
from belieftrack.models import Model
from belieftrack.state import State

_MOST_DIALOGUES = 32  # in a batch
_MOST_CHARACTERS = 10_000  # in its dialogues' longest turns, which its memory grows with
_BATCHES_AHEAD = 2  # per thread: enough to keep each busy, few enough to stay lazy

_Tracked = tuple[list[list[State]], DialogueError | None]  # up to the first fault, if any


def tracked(model: Model, dialogues: Iterable[Dialogue], threads: int) -> Iterator[list[State]]:
    """Yield each dialogue's states in order. A fault waits until all before it are delivered."""
    pending: deque[Future[_Tracked]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for batch, fault in _batches(dialogues):
            pending.append(pool.submit(_track, model, batch, fault))
            while pending and (pending[0].done() or len(pending) >= threads * _BATCHES_AHEAD):
                yield from _delivered(pending.popleft())
        for future in pending:
            yield from _delivered(future)


def _delivered(future: Future[_Tracked]) -> Iterator[list[State]]:
    results, fault = future.result()
    yield from results
    if fault:
        raise fault


def _batches(
    dialogues: Iterable[Dialogue],
) -> Iterator[tuple[list[Dialogue], DialogueError | None]]:
    """They start small, so that the first results come at once and a few dialogues are shared."""
    batch, characters, fault = list[Dialogue](), 0, None
    try:
        for count, dialogue in enumerate(dialogues, start=1):
            batch.append(dialogue)
            characters += _longest_turn(dialogue)
            if len(batch) >= min(count / 3, _MOST_DIALOGUES) or characters > _MOST_CHARACTERS:
                yield batch, None
                batch, characters = [], 0
    except DialogueError as error:
        fault = error
    yield batch, fault


def _longest_turn(dialogue: Dialogue) -> int:
    lengths = (len(t.system) + len(each.text) for t in dialogue.turns for each in t.user)
    return max(lengths, default=0)


def _track(model: Model, batch: Sequence[Dialogue], fault: DialogueError | None) -> _Tracked:
    try:
        return _in_step(model, batch), fault
    except DialogueError:
        results = []
    for dialogue in batch:  # again, alone, to find whose fault it is
        try:
            results += _in_step(model, [dialogue])
        except DialogueError as error:
            return results, error
    return results, fault


def _in_step(model: Model, batch: Sequence[Dialogue]) -> list[list[State]]:
    histories = [[initial_state(model.schema, dialogue.now)] for dialogue in batch]
    going, index = list(zip(batch, histories, strict=True)), 0
    while going := [(each, history) for each, history in going if index < len(each.turns)]:
        with located(going[0][0].place(index)):
            states = model.steps([(history[-1], each.turns[index]) for each, history in going])
        for (_, history), state in zip(going, states, strict=True):
            history.append(state)
        index += 1
    return [history[1:] for history in histories]
