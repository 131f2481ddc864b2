"""Public ratings and constraints, from the repositories of ATTRACT-REPEL and counter-fitting."""

from pathlib import Path

from belieftrack.download import RemoteFile
from belieftrack.errors import VectorsError, quoted
from belieftrack.vectors.pairs import Constraints, Pair, read_pairs, read_ratings

_RATINGS_URL = (
    "https://raw.githubusercontent.com/nmrksic/attract-repel/"
    "0f1b9f9467b30f97d6bb596d3c819fc5ffed642a/evaluation"
)
_CONSTRAINTS_URL = (
    "https://raw.githubusercontent.com/nmrksic/counter-fitting/"
    "8cf3cf4db1074f2f80ecf728e6af68347c3b3d02/linguistic_constraints"
)
# For English, the original ratings of Hill et al. 2015, which published figures use.
_SIMLEX = {"en": "simlex-english-old.txt", "de": "simlex-german.txt", "it": "simlex-italian.txt"}
_SHA256 = {
    "simlex-english-old.txt": "8909f9e9374052808d76dc07aac53cd27deb0304eff3b0f5a85e8a3c367d960c",
    "simlex-german.txt": "148afca63aebf62971a431b4ad481626b4ef9d7445ee99077faf72c7dfc6d72e",
    "simlex-italian.txt": "29f283f71e94a7aee47d060371a6ee7859d26aea99eb93d4a57af1fa5cfa2080",
    "ppdb_antonyms.txt": "da985c7cd92237a9a906cde1dc8f13e928d159c62d0b8059dfa04e2b45e6485a",
    "ppdb_synonyms.txt": "a294657ae78b443d2d3676bdbbe3c1c9f3f43f21a8ef2548bfbd00e20462b288",
    "wordnet_antonyms.txt": "3cfa6341d8de0f3bd06c84d0a283888fe307cbc6ebda6ec0b1bcbfe6b463c2c1",
}


def simlex_ratings(language: str, own: Path | None = None) -> list[tuple[Pair, float]]:
    """The ratings in the file `own`, or else the language's SimLex-999."""
    if not own and language not in _SIMLEX:
        raise VectorsError(f"there is no SimLex-999 for {quoted(language)}; pass --ratings FILE.")
    return read_ratings(own or _fetch("simlex", _RATINGS_URL, _SIMLEX[language]))


def english_constraints() -> Constraints:
    """Synonyms from PPDB 2.0, and antonyms from it and WordNet."""
    names = "ppdb_synonyms.txt", "ppdb_antonyms.txt", "wordnet_antonyms.txt"
    synonyms, *antonyms = (_fetch("constraints", _CONSTRAINTS_URL, name) for name in names)
    return Constraints(read_pairs([synonyms], "en"), read_pairs(antonyms, "en"))


def _fetch(folder: str, url: str, name: str) -> Path:
    return RemoteFile(f"lexical/{folder}/{name}", f"{url}/{name}", _SHA256[name]).fetch()
