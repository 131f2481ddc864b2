"""A turn's text laid out as the encoder's input: tokens, in windows, tied to their words."""

import re
from dataclasses import dataclass

import numpy as np

from belieftrack import limits
from belieftrack.models.encoder.vocabulary import Vocabulary
from belieftrack.models.runtime import Array
from belieftrack.models.words import find_words, normal_form

WINDOW = 128  # tokens that the encoder attends over; a longer turn is read in several windows
PADDING, MARKER, SYSTEM, USER = range(4)  # a token's role

_MARKERS = 3  # a window is: start, the system's tokens, separator, the user's tokens, separator
_LONGEST_SPAN = 16  # in words
_LEADING_SIGN = re.compile(r"[\s(]([$£€¥₹+#@-])$")
_TRAILING_SIGN = re.compile(r"(\+\+?|[%#€°)])(?!\w)|(?<=\.[mM])\.")
_SENTENCE_ENDS = frozenset(".!?\n。！？")


@dataclass(frozen=True)
class Passage:
    """The system's text followed by the user's."""

    text: str
    words: list[str]
    word_bounds: list[tuple[int, int]]  # in characters of `text`
    first_user_word: int
    ids: Array  # [tokens]
    roles: Array  # [tokens]
    word_of_token: Array  # [tokens]; len(words) for punctuation, markers and padding

    def quote(self, first_word: int, last_word: int) -> str:
        """A run of words as it was spelled, with signs such as "$" and "%" that belong to it."""
        start, end = self.word_bounds[first_word][0], self.word_bounds[last_word][1]
        text = self.text
        if sign := _LEADING_SIGN.search(text[max(0, start - 2) : start].rjust(2)):
            start -= len(sign[1])
        if sign := _TRAILING_SIGN.match(text, end):
            is_stray = sign[0] == ")" and text.count("(", start, end) <= text.count(")", start, end)
            end = end if is_stray else sign.end()
        return " ".join(text[start:end].split())

    def around(self, first_word: int, last_word: int) -> tuple[str, str]:
        """A little of the text before a run of words, and after it."""
        start, end = self.word_bounds[first_word][0], self.word_bounds[last_word][1]
        return self.text[max(0, start - 30) : start], self.text[end : end + 30]

    def spans(self) -> tuple[Array, Array]:
        """Every short run of one speaker's words: the first and last word, and token, of each."""
        count = len(self.words)
        positions = np.arange(len(self.ids))
        first_token, last_token = np.full((2, count + 1), -1)
        first_token[self.word_of_token[::-1]] = positions[::-1]
        last_token[self.word_of_token] = positions
        first = np.arange(count).repeat(_LONGEST_SPAN)
        last = first + np.arange(len(first)) % _LONGEST_SPAN
        is_whole = last < np.where(first < self.first_user_word, self.first_user_word, count)
        first, last = first[is_whole], last[is_whole]
        starts, ends = np.array(self.word_bounds, dtype=np.int64).reshape(-1, 2).T
        tokens = np.stack([first_token[first], last_token[last]], axis=1)
        is_short = ends[last] - starts[first] < limits.VALUE_CHARACTERS - 2
        usable = is_short & (tokens[:, 0] >= 0) & (tokens[:, 1] >= 0)
        return np.stack([first, last], axis=1)[usable], tokens[usable]


def lay_out(vocabulary: Vocabulary, system: str, user: str) -> Passage:
    """Tokenise a turn. Nothing is cut: past one window, each is padded to WINDOW tokens."""
    system, user = normal_form(system), normal_form(user)
    text, user_start = f"{system}\n{user}", len(system) + 1
    said, replied = (
        vocabulary.tokenizer.encode(part, add_special_tokens=False) for part in (system, user)
    )
    tokens = said.ids + replied.ids
    # A token belongs where its last character lies; its first may be the space before a word.
    last_characters = [max(end - 1, 0) for _, end in said.offsets]
    last_characters += [user_start + max(end - 1, 0) for _, end in replied.offsets]

    words, bounds = find_words(text)
    no_word = len(words)
    word_at = [no_word] * (len(text) + 1)
    for index, (start, end) in enumerate(bounds):
        word_at[start:end] = [index] * (end - start)
    word_of = [word_at[character] for character in last_characters]

    rows: list[tuple[int, int, int]] = []
    for first, last in _windows(text, last_characters, word_of, len(said)):
        middle = min(max(len(said), first), last)
        rows += [(vocabulary.separator_id, PADDING, no_word)] * (-len(rows) % WINDOW)
        rows.append((vocabulary.start_id, MARKER, no_word))
        for role, positions in ((SYSTEM, range(first, middle)), (USER, range(middle, last))):
            rows += [(tokens[position], role, word_of[position]) for position in positions]
            rows.append((vocabulary.separator_id, MARKER, no_word))
    if len(rows) > WINDOW:
        rows += [(vocabulary.separator_id, PADDING, no_word)] * (-len(rows) % WINDOW)

    ids, roles, word_of_token = np.array(rows, dtype=np.int64).T.copy()
    return Passage(
        text=text,
        words=words,
        word_bounds=bounds,
        first_user_word=sum(start < user_start for start, _ in bounds),
        ids=ids,
        roles=roles,
        word_of_token=word_of_token,
    )


def _windows(
    text: str, last_characters: list[int], word_of: list[int], first_user_token: int
) -> list[tuple[int, int]]:
    """Cut from the end, so that a reply shares its window with the question it answers."""
    room = WINDOW - _MARKERS
    windows = []
    last = len(word_of)
    while last > room:
        cuts = range(last - room, last - room // 2)
        sentences = (
            cut
            for cut in cuts
            if text[last_characters[cut - 1]] in _SENTENCE_ENDS and cut != first_user_token
        )
        words = (cut for cut in cuts if word_of[cut] != word_of[cut - 1])
        first = next(sentences, None) or next(words, cuts[0])
        windows.append((first, last))
        last = first
    return [(0, last), *reversed(windows)]
