import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from belieftrack import Dialogue, Schema, load_dialogues
from belieftrack.dialogue import Act, Turn
from belieftrack.errors import CorpusError, DialogueError
from belieftrack.labels import resolve_labels

RECORDS = [
    {"id": "a", "turns": [{"system": "Size?", "user": "groß", "state": {"size": "large"}}]},
    {"id": "b", "turns": [{"user": "hello", "state": {}}]},
]
CLEAN = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)


def read(path):
    return [(dialogue.id, dialogue.turns) for dialogue in load_dialogues(path)]


def scores(user):
    return {h.text: pytest.approx(h.score) for h in Turn.from_dict({"user": user}).user}


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\n\n" + CLEAN.replace("\n", "  \n \n"),
        CLEAN.rstrip(),
        CLEAN.replace("\n{", "\n\ufeff{"),
        CLEAN.replace('"user"', '"User "').replace('"turns"', '"TURNS"'),
        CLEAN.replace('"user"', '"timestamp": 17, "acts": null, "user"'),
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=2),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(write, saved):
    assert read(write("saved.jsonl", saved)) == read(write("clean.jsonl", CLEAN))


def test_a_dialogue_without_an_id_is_numbered(write):
    path = write("d.jsonl", [{"turns": []}, {"id": 7, "turns": []}, {"turns": []}])
    assert [name for name, _ in read(path)] == ["1", 7, "3"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN[:-20], "line 2: column .*looks cut off"),
        (json.dumps(RECORDS, indent=2)[:-30], "line 19, column .*looks cut off"),
        ("```json\n" + CLEAN, "line 1: column 1: not valid JSON at '```json'"),
        ("".join(json.dumps(r, indent=2) for r in RECORDS), "put the parts in one list"),
        (CLEAN + "{'turns': []}", "line 3: column 2: not valid JSON"),
        (
            '{"turns": [{"user": "a"}, {"system": "b"}]}',
            "line 1: turn 2 > user: this key is required",
        ),
        ('{"turns": [{"user": "a", "sytem": "b"}]}', "turn 1: .*did you mean 'system'"),
        ('{"turns": [{"user": "a", "user": "b"}]}', "'user' is given twice"),
        ('{"turns": [{"user": [{"text": "a", "score": NaN}]}]}', "hypothesis 1 > score: found nan"),
        ('{"turns": [{"user": [{"text": "a", "score": -3}]}]}', "logarithm in 'logprob'"),
        ('{"turns": [{"user": [{"text": "a", "logprob": NaN}]}]}', "logprob: found nan"),
        ('{"turns": [{"user": [{"text": "a", "score": 1}, "b"]}]}', "give every hypothesis"),
        ('{"turns": [{"user": "\\ud83d"}]}', "turn 1"),
        ('{"turns": [{"user": [{"text": "a", "confidence": 0.3}]}]}', "rename 'confidence'"),
        ('{"turns": "hello"}', "turns: found 'hello'; give a list"),
        ("[" * 100_000, "nested too deeply"),
        ("\n", "there are no dialogues"),
        (CLEAN.encode("utf-16"), "save it as UTF-8"),
    ],
)
def test_a_mistake_is_named_with_its_place_and_remedy(write, text, message):
    with pytest.raises(DialogueError, match=f"d.jsonl: .*{message}"):
        read(write("d.jsonl", text))


def test_a_missing_file_or_corpus_is_named():
    with pytest.raises(CorpusError, match="did you mean 'woz-en'"):
        load_dialogues("woz_en")
    with pytest.raises(CorpusError, match="use train, dev or test"):
        load_dialogues("woz-en:tset")


def test_scores_are_normalised_only_when_they_sum_above_one():
    assert scores([{"text": "a", "score": 0.3}]) == {"a": 0.3}
    assert scores([{"text": "a", "score": 3}, {"text": "b", "score": 1}]) == {"a": 0.75, "b": 0.25}


def test_log_probabilities_are_normalised_however_small():
    user = [{"text": "a", "logprob": -1e4}, {"text": "b", "logprob": -1e4 - math.log(3)}]
    assert scores(user) == {"a": 0.75, "b": 0.25}


def test_rank_decides_without_scores_and_repeats_are_summed():
    assert scores(["a", "b", "a "]) == {"a": 5 / 7, "b": 2 / 7}


@given(st.lists(st.floats(min_value=0, allow_infinity=False), max_size=8))
def test_scores_never_sum_above_one(numbers):
    user = [{"text": str(i), "score": score} for i, score in enumerate(numbers)]
    assert 0 <= sum(h.score for h in Turn.from_dict({"user": user}).user) <= 1 + 1e-9


def test_acts_accept_whatever_a_system_sends():
    acts = [
        {"act": "OFFER", "slot": "n", "value": [1, True]},
        {"act": "show", "slot": None, "value": {"url": "x"}, "delay": 3},
        "greet",
    ]
    assert Turn.from_dict({"user": "", "acts": acts}).acts == (
        Act("offer", "n", "1"),
        Act("offer", "n", "true"),
        Act("show"),
        Act("greet"),
    )


SCHEMA = Schema.from_dict(
    {
        "slots": {
            "size": {"values": ["small", "large"]},
            "extras": {"values": ["ham", "egg"], "multiple": True},
            "hot": {"type": "boolean"},
        },
        "requests": ["price"],
    }
)


def resolved(**labels):
    dialogue = Dialogue.from_dict({"id": "d", "turns": [{"user": "x", **labels}]})
    return resolve_labels(dialogue, SCHEMA).turns[0]


def test_labels_take_the_schemas_spelling():
    turn = resolved(
        state={"Size ": "LARGE", "extras": ["ham", "Egg"], "hot": False}, requests="Price"
    )
    assert turn.state == {"size": ("large",), "extras": ("egg", "ham"), "hot": ("false",)}
    assert turn.requests == ("price",)
    assert resolved(state={}, spellings={"SIZE": "big"}).spellings == {"size": ("big",)}
    assert resolved(state={"size": None, "extras": [], "hot": ""}).state == {}


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ({"state": {"size": "larg"}}, "'larg' is not a value of 'size'.*did you mean 'large'"),
        ({"state": {"sise": "large"}}, "'sise' is not in the schema.*did you mean 'size'"),
        ({"state": {}, "requests": ["cost"]}, "request 'cost' is not in the schema"),
        ({"state": {"size": ["small", "large"]}}, "several values"),
        ({}, "there is no 'state'"),
    ],
)
def test_a_label_outside_the_schema_is_named(labels, message):
    with pytest.raises(DialogueError, match=f"dialogue 'd': turn 1: .*{message}"):
        resolved(**labels)
