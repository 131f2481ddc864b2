"""Splitting text into the words that values are matched by."""

import re
import unicodedata

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"  # Thai, kana and Han: a word a character
_WORD = re.compile(f"[{_UNSPACED}]|[^\\W_{_UNSPACED}]+")


def find_words(text: str) -> tuple[list[str], list[tuple[int, int]]]:
    """A text's words in the form used for matching, and where each starts and ends."""
    found = list(_WORD.finditer(text))
    return [_plain(word[0]) for word in found], [word.span() for word in found]


def words_of(phrase: str) -> list[str]:
    """A name or value's words in the form used for matching."""
    return find_words(normal_form(phrase))[0]


def normal_form(text: str) -> str:
    """Compose accents with their letters, which `find_words` needs to keep a word whole."""
    return unicodedata.normalize("NFC", text)


def _plain(word: str) -> str:
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def lower_words(text: str) -> list[str]:
    """A text's words as word vectors name them: in lower case, with their accents."""
    return _WORD.findall(normal_form(text.lower()))
