import json

import pytest

from belieftrack import State, load_dialogues, load_schema
from belieftrack.dialogue import Act
from belieftrack.errors import BeliefTrackError, DialogueError
from belieftrack.evaluation.scoring import score_turn
from belieftrack.formats.schemas import read_schema
from belieftrack.labels import resolve_labels


def service(name, *slots):
    listed = [{"name": s, "is_categorical": bool(v), "possible_values": v} for s, v in slots]
    intent = {"name": "Book", "required_slots": [slots[0][0]], "optional_slots": {slots[1][0]: ""}}
    return {"service_name": name, "slots": [*listed, {"name": "fare"}], "intents": [intent]}


def user(text, **frames):
    states = {s: {"active_intent": "Book", "slot_values": v} for s, v in frames.items()}
    listed = [{"service": name, "state": state} for name, state in states.items()]
    return {"speaker": "USER", "utterance": text, "frames": listed}


CONFIRM = {"act": "CONFIRM", "slot": "day", "values": ["March 3rd"]}
SGD_TURNS = [
    user("A bus tomorrow", Bus={"day": ["tomorrow"]}),
    {
        "speaker": "SYSTEM",
        "utterance": "March 3rd?",
        "frames": [{"service": "Bus", "actions": [CONFIRM]}],
    },
    user("Yes, and a room", Bus={"day": ["March 3rd", "tomorrow"]}, inn={}),
    {"speaker": "SYSTEM", "utterance": "Where?", "frames": []},
    user("In Leeds", inn={"inn-city": ["Leeds"]}),
]


@pytest.fixture
def sgd(tmp_path):
    services = [
        service("Bus", ("day", []), ("return", ["True", "False"])),
        service("inn", ("inn-city", []), ("inn-stars", ["1", "2"])),
    ]
    (tmp_path / "schema.json").write_text(
        json.dumps(services)
    )  # above the split, as in MultiWOZ 2.2
    (tmp_path / "train").mkdir()
    dialogue = {"dialogue_id": "1_0", "services": ["Bus", "inn"], "turns": SGD_TURNS}
    (tmp_path / "train" / "dialogues_001.json").write_text(json.dumps([dialogue]))
    return tmp_path / "train"


def test_services_become_domains_and_frames_one_state(sgd):
    schema = load_schema(sgd)
    assert (schema.slots["Bus.return"].type, schema.slots["inn.city"].is_open) == ("boolean", True)
    assert "Bus.fare" in schema.requests.keys() - schema.slots.keys()
    [dialogue] = load_dialogues(sgd)
    assert dialogue.turns == next(load_dialogues(sgd / "dialogues_001.json")).turns
    _, second, third = resolve_labels(dialogue, schema).turns
    assert second.acts == (Act("confirm", "Bus.day", "March 3rd"),)
    goals = {name: values for name, values in third.state.items() if schema.slots[name].goal}
    assert goals == {"Bus.day": ("tomorrow",), "inn.city": ("Leeds",)}


def test_case_and_nulls_in_a_services_files_change_nothing(sgd):
    def read():
        schema = load_schema(sgd)
        return schema, resolve_labels(next(load_dialogues(sgd)), schema).turns

    clean = read()
    for path, typed, retyped in [
        (sgd.parent / "schema.json", '["day"]', '[" Day"]'),
        (sgd.parent / "schema.json", '"name"', '"description": null, "name"'),
        (sgd / "dialogues_001.json", '"USER"', '"User"'),
    ]:
        path.write_text(path.read_text().replace(typed, retyped))
    assert read() == clean


def test_a_slot_that_only_an_intent_names_is_reported(sgd, caplog):
    path = sgd.parent / "schema.json"
    path.write_text(path.read_text().replace('["day"]', '["dya"]'))
    assert "Bus.day" not in load_schema(sgd).slots
    assert "'dya', which an intent takes and 'Bus' lacks" in caplog.text


def test_any_accepted_spelling_is_right(sgd):
    schema = load_schema(sgd)
    turn = resolve_labels(next(load_dialogues(sgd)), schema).turns[1]
    belief = {name: {} for name in schema.slots} | {"Bus.day": {"march 3rd": 0.6, "tomorrow": 0.4}}
    score = score_turn(schema, turn, State({"Bus.day": "march 3rd"}, belief))
    assert (score.is_right, score.confidence) == (True, 1)


def test_selecting_a_domain_keeps_its_turns_and_slots(sgd):
    [dialogue] = load_dialogues(f"{sgd}@Inn")
    assert [turn.user[0].text for turn in dialogue.turns] == ["Yes, and a room", "In Leeds"]
    assert dialogue.turns[-1].state.keys() == {"inn.active_intent", "inn.city"}
    with pytest.raises(BeliefTrackError, match="did you mean 'inn'"):
        load_dialogues(f"{sgd}@inns")


def test_a_missing_or_damaged_file_is_named(sgd, caplog):
    (sgd / "dialogues_003.json").write_text(
        '[{"dialogue_id": "3_0", "turns": [{"speaker": "ME"}]}]'
    )
    with pytest.raises(DialogueError, match=r"dialogues_003.json: item 1 > turn 1 > speaker"):
        list(load_dialogues(sgd))
    assert "lacks dialogues_002.json" in caplog.text


TABLE = [
    "# Dialogue ID\tTurn Index\tLast Turn\tSystem Response\tUser Utterance\t"
    "hotel-book day\ttaxi-free\t",
    'A.json\t0\tFalse\t\ta "room\tdo not care\tnone',
    '"A.json"\t"1"\t"True"\t"ok ."\t"a free taxi"\t"do not care"\t"true"',
]


def test_a_multiwoz_table_is_read(write):
    ontology = {"hotel-book day": ["do not care", "monday", "none"], "taxi-free": ["false", "true"]}
    write("ontology-modified.json", json.dumps(ontology))
    path = write("dev.tsv", "\ufeff" + "\r\n".join(TABLE))
    schema = load_schema(path)
    assert list(schema.slots["hotel.book day"].values) == ["monday"]
    first, second = resolve_labels(next(load_dialogues(path)), schema).turns
    assert (first.user[0].text, first.state) == ('a "room', {"hotel.book day": ("dontcare",)})
    assert second.state["taxi.free"] == ("true",)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (TABLE[1:], "not a MultiWOZ table"),
        (TABLE[:2], "cut off"),
        (TABLE[:1], "cut off"),
        ([TABLE[0], TABLE[2]], "line 2: found turn '1' where turn 0 belongs"),
        ([*TABLE[:2], TABLE[2][:-7]], "line 3: there are 6 columns"),
    ],
)
def test_a_damaged_table_is_named(write, lines, message):
    with pytest.raises(DialogueError, match=message):
        list(load_dialogues(write("dev.tsv", "\n".join(lines))))


@pytest.mark.corpus
@pytest.mark.parametrize(("data", "size"), [("sgd:dev", 2482), ("multiwoz-2.1:train", 7904)])
def test_every_label_fits_its_schema(data, size):
    schema = load_schema(data)
    assert len([resolve_labels(dialogue, schema) for dialogue in load_dialogues(data)]) == size


@pytest.mark.corpus
def test_the_schema_of_multiwoz_22_is_read(data_folder):
    slots = read_schema(data_folder / "samples" / "multiwoz-2.2" / "schema.json").slots
    assert (slots["hotel.name"].is_open, len(slots["hotel.area"].values)) == (True, 5)
