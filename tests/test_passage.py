import pytest
from hypothesis import given
from hypothesis import strategies as st

from belieftrack.models.encoder.passage import SYSTEM, USER, WINDOW, lay_out
from belieftrack.models.encoder.vocabulary import NO_WORD, Vocabulary
from belieftrack.models.folder import ModelFolder
from belieftrack.models.matching import BEST, EXACT, FUZZY, PART, Matcher, compared
from belieftrack.models.words import words_of


@pytest.fixture(scope="module")
def vocabulary(model):
    return Vocabulary.load(ModelFolder.open(model), start_id=101, separator_id=102)


TEXTS = st.builds(
    lambda pieces, times: " ".join(pieces * times),
    st.lists(st.sampled_from(["tea", "please.", "zyxwvutsrq", "🙂", "é"]), max_size=6),
    st.integers(0, 60),
)


@given(system=TEXTS, user=TEXTS)
def test_every_token_of_a_turn_reaches_the_encoder(vocabulary, system, user):
    passage = lay_out(vocabulary, system, user)
    for role, text in ((SYSTEM, system), (USER, user)):
        assert (
            passage.ids[passage.roles == role].tolist()
            == vocabulary.tokenizer.encode(text, add_special_tokens=False).ids
        )
    assert len(passage.ids) <= WINDOW or len(passage.ids) % WINDOW == 0
    assert set(passage.ids[::WINDOW]) == {vocabulary.start_id}


def test_each_token_is_tied_to_its_word(vocabulary):
    passage = lay_out(vocabulary, "What  size?", "Zyxw,\tplease")
    tied = [passage.words[word] if word != NO_WORD else "" for word in passage.word_of_token]
    assert list(dict.fromkeys(tied)) == ["", "what", "size", "zyxw", "please"]
    assert (passage.first_user_word, passage.quote(1, 2)) == (2, "size? Zyxw")


def test_a_reply_shares_a_window_with_the_end_of_a_long_question(vocabulary):
    passage = lay_out(vocabulary, "Lovely weather today. " * 100 + "What size?", "large")
    last_window = vocabulary.tokenizer.decode(passage.ids[-WINDOW:].tolist())
    assert last_window.startswith("lovely weather")
    assert last_window.endswith("what size? large")


def test_words_ignore_case_accents_and_punctuation():
    assert words_of("Mäßig, CRÈME_brûlée 寿司") == ["massig", "creme", "brulee", "寿", "司"]


def matches(values, text):
    return compared([Matcher([[value] for value in values])(words_of(text))])[..., :-1]


def test_a_phrase_matches_on_all_its_words_however_it_is_spaced():
    exact = matches(["seafood", "north american"], "sea food or North-American")[EXACT]
    assert exact.tolist() == [[1, 1, 0, 0, 0], [0, 0, 0, 1, 1]]


def test_typos_and_inflections_match_partly():
    found = matches(["chinesisch"], "chinesisches")[:, 0, 0]
    assert found[EXACT] == 0
    assert min(found[FUZZY], found[PART]) > 0.7


def test_the_longer_of_two_exact_matches_is_best():
    shorter, longer = matches(["european", "modern european"], "modern european")[BEST, :, 1]
    assert shorter < longer == 1
