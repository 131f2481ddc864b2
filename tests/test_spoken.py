from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from belieftrack.general.values import in_words
from belieftrack.schema import Slot
from belieftrack.spoken import with_day_part

MONDAY = date(2027, 1, 4)
CASES = {
    "integer": {
        "forty two": "42",
        "half a dozen": "6",
        "a couple": "2",
        "$1,200": "1200",
        "50k": "50000",
        "minus four": "-4",
        "nineteen ninety": "1990",
        "5 m": "5",
        "3 or 4": None,
        "2.5": None,
        "lots": None,
    },
    "number": {
        "two and a half": "2.5",
        "1e20": "1e+20",
        "1e+20": "1e+20",
        "twelve pounds fifty": "12.5",
        "1.5 million": "1500000",
    },
    "digits": {
        "oh one two two three": "01223",
        "double seven 3": "773",
        "020 7946-0958": "02079460958",
    },
    "time": {
        "nine thirty": "09:30",
        "9:30": "09:30",
        "9.30 p.m.": "21:30",
        "quarter to 3 pm": "14:45",
        "half past nine in the evening": "21:30",
        "eight oh five": "08:05",
        "noon": "12:00",
        "12:30 am": "00:30",
        "11 at night": "23:00",
        "25:00": None,
        "9:75": None,
        "morning": None,
    },
    "date": {
        "next Friday": "2027-01-08",
        "Monday": "2027-01-11",
        "this Monday": "2027-01-04",
        "Friday next week": "2027-01-15",
        "the 3rd": "2027-02-03",
        "4 January": "2027-01-04",
        "a week from tomorrow": "2027-01-12",
        "the twenty-first of March": "2027-03-21",
        "3 March 1985": "1985-03-03",
        "March": None,
        "pizza": None,
    },
}


def understood(slot_type, words, language="en"):
    return Slot("a", type=slot_type).understood(words, language, MONDAY)


@pytest.mark.parametrize("slot_type", CASES)
def test_words_become_written_values(slot_type):
    assert {words: understood(slot_type, words) for words in CASES[slot_type]} == CASES[slot_type]


def test_other_languages_have_their_own_words():
    assert understood("integer", "zweiundvierzig", "de") == "42"
    assert understood("number", "2,5", "it") == "2.5"
    assert understood("date", "morgen", "de") == "2027-01-05"
    assert understood("integer", "7", "xx") == "7"


@given(st.integers(0, 999_999))
def test_any_number_in_words_reads_back(number):
    assert understood("integer", in_words(number)) == str(number)


PIECES = (
    "0 9 12 31 999 9999999999999999999999 ٣ ² : . - a half past to pm week from day the th may k"
)


@given(
    st.sampled_from(list(CASES)),
    st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=3), max_size=6),
)
def test_any_words_give_nothing_or_a_value_that_stays_as_it_is(slot_type, pieces):
    value = understood(slot_type, " ".join(pieces))
    assert value is None or Slot("a", type=slot_type).resolve(value) == value


@pytest.mark.parametrize(
    ("before", "words", "after", "time"),
    [
        ("at ", "half past seven", " tonight.", "19:30"),
        ("tomorrow evening at ", "6:15", "", "18:15"),
        ("at ", "7 am", " tonight", "07:00"),
        ("good evening. At ", "7", " for one night", "07:00"),
    ],
)
def test_a_part_of_the_day_beside_a_time_counts(before, words, after, time):
    assert understood("time", with_day_part(words, before, after)) == time
