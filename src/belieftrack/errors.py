"""The mistakes a caller can make. Each message names the place and the remedy."""

import reprlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec


class BeliefTrackError(Exception):
    """Base of every error that is the input's fault rather than the library's."""


class SchemaError(BeliefTrackError, ValueError):
    """A schema is malformed, or asks for something the model cannot track."""


class DialogueError(BeliefTrackError, ValueError):
    """A turn, a dialogue or a file of dialogues is malformed."""


class StateError(BeliefTrackError, ValueError):
    """A saved state is malformed or comes from a newer release."""


class ModelError(BeliefTrackError):
    """A model folder or pretrained encoder cannot be read or written."""


class CorpusError(BeliefTrackError):
    """A corpus cannot be found or downloaded."""


class VectorsError(BeliefTrackError, ValueError):
    """A file of word vectors, word pairs or ratings is malformed."""


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put `place` in front of the message of any error raised inside."""
    try:
        yield
    except BeliefTrackError as error:
        raise type(error)(f"{place}: {error}") from error.__cause__


def require(extra: str, *packages: str) -> None:
    """Refuse to go on without the packages of an extra."""
    if missing := [name for name in packages if find_spec(name) is None]:
        raise BeliefTrackError(
            f"this needs {missing[0]}, which tracking does without; "
            f"run `pip install '.[{extra}]'` in belieftrack's folder."
        )


def quoted(value: object) -> str:
    """Show input in a message: escaped, and short even when the input is not."""
    text = repr(value[:60]) if isinstance(value, str) else reprlib.repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def suggest(typed: str, choices: Iterable[str]) -> str:
    """Name the choice that was probably meant, or else the first few."""
    from rapidfuzz import fuzz, process

    choices = list(choices)
    if close := process.extractOne(
        typed[:100], choices, scorer=fuzz.ratio, processor=str.lower, score_cutoff=70
    ):
        return f"did you mean {quoted(close[0])}?"
    shown = ", ".join(map(quoted, choices[:8])) or "none"
    return f"the choices are {shown}{', ...' if len(choices) > 8 else '.'}"
