"""A turn's text laid out as the encoder's input: tokens, in windows, tied to their words."""

import re
from dataclasses import dataclass

import numpy as np

from belieftrack import limits
from belieftrack.models.encoder.vocabulary import NO_WORD, Vocabulary
from belieftrack.models.runtime import Array
from belieftrack.models.words import normal_form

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
    word_of_token: Array  # [tokens]; NO_WORD for punctuation, markers and padding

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
    text = f"{system}\n{user}"
    words: list[str] = []
    bounds: list[tuple[int, int]] = []
    tokens: list[int] = []
    word_of: list[int] = []
    last_characters: list[int] = []
    for part, at in ((system, 0), (user, len(system) + 1)):
        first_user_token, first_user_word = len(tokens), len(words)
        for piece in vocabulary.pieces(part):
            for token, word, last in piece.tokens:
                tokens.append(token)
                word_of.append(NO_WORD if word == NO_WORD else len(words) + word)
                last_characters.append(at + last)
            for start, end in piece.bounds:
                bounds.append((at + start, at + end))
            words += piece.words
            at += piece.length

    ids, roles, word_of_token = list[int](), list[int](), list[int]()

    def add(token: int, role: int, count: int = 1) -> None:
        ids.extend([token] * count)
        roles.extend([role] * count)
        word_of_token.extend([NO_WORD] * count)

    windows = _windows(text, last_characters, word_of, first_user_token)
    for first, last in windows:
        middle = min(max(first_user_token, first), last)
        add(vocabulary.start_id, MARKER)
        for role, start, end in ((SYSTEM, first, middle), (USER, middle, last)):
            ids += tokens[start:end]
            roles += [role] * (end - start)
            word_of_token += word_of[start:end]
            add(vocabulary.separator_id, MARKER)
        if len(windows) > 1:
            add(vocabulary.separator_id, PADDING, -len(ids) % WINDOW)
    return Passage(text, words, bounds, first_user_word, *np.array([ids, roles, word_of_token]))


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
