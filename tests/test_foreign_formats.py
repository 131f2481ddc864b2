import datetime
import json
import zipfile
from enum import Enum
from typing import Literal

import pytest
from manual import ROOT
from pydantic import BaseModel, Field

from belieftrack import Dialogue, State, load_dialogues, load_schema
from belieftrack.errors import CorpusError, DialogueError, SchemaError, StateError
from belieftrack.formats import omissions
from belieftrack.formats.schemas import as_schema, parse_schema, read_schema, schema_text
from belieftrack.training.data import gather


class Size(Enum):
    small = "small"
    large = "large"


class Place(BaseModel):
    city: str = Field(description="where it goes")


class Order(BaseModel):
    """Order a pizza."""

    size: Size
    toppings: list[Literal["ham", "olives"]] = []
    count: int | None = Field(None, alias="quantity")
    hot: bool = True
    when: datetime.datetime | None = None
    place: Place | None = None
    parts: list["Order"] = []


def test_a_pydantic_model_becomes_a_schema_and_a_state_becomes_the_model():
    with omissions.counted() as left_out:
        slots = as_schema(Order).slots
    assert {name: (s.type, s.multiple, list(s.values)) for name, s in slots.items()} == {
        "size": ("text", False, ["small", "large"]),
        "toppings": ("text", True, ["ham", "olives"]),
        "quantity": ("integer", False, []),
        "hot": ("boolean", False, ["true", "false"]),
        "when_date": ("date", False, []),
        "when_time": ("time", False, []),
        "place.city": ("text", False, []),
    }
    assert slots["place.city"].description == "where it goes"
    assert any("'parts'" in what for what in left_out)

    values = {"quantity": 2, "hot": "dontcare", "toppings": ["ham"], "place.city": "Leeds"}
    values |= {"when_date": "2027-03-05", "when_time": "19:30"}
    with pytest.raises(StateError, match="ask the user for size"):
        State(values).to_model(Order)
    assert State(values | {"size": "large"}).to_model(Order) == Order(
        size="large", quantity=2, toppings=["ham"], when="2027-03-05T19:30", place={"city": "Leeds"}
    )


ARGUMENTS = {
    "type": "object",
    "properties": {"stars": {"type": ["integer", "null"], "enum": [3, 4, None]}},
}


@pytest.mark.parametrize(
    "tool",
    [
        ARGUMENTS | {"title": "book"},
        {"type": "function", "function": {"name": "book", "parameters": ARGUMENTS}},
        {"type": "function", "name": "book", "parameters": ARGUMENTS},
        {"name": "book", "input_schema": ARGUMENTS},
        {"tools": [{"name": "book", "inputSchema": ARGUMENTS}]},
        {"jsonrpc": "2.0", "result": {"tools": [{"name": "book", "inputSchema": ARGUMENTS}]}},
        {"functions": [{"name": "book", "description": None, "parameters": ARGUMENTS}]},
        {"tools": [{"functionDeclarations": [{"name": "book", "parameters": ARGUMENTS}]}]},
        {"type": "json_schema", "json_schema": {"name": "book", "schema": ARGUMENTS}},
    ],
)
def test_each_form_of_tool_definition_gives_the_same_schema(write, tool):
    expected = as_schema(
        {"name": "book", "slots": {"stars": {"type": "integer", "values": [3, 4]}}}
    )
    assert as_schema(tool) == read_schema(write("tool.json", json.dumps(tool))) == expected
    assert parse_schema(json.dumps(tool)) == expected


@pytest.mark.parametrize("name", ["tool.json", "tool.yaml"])
def test_a_json_schema_has_the_same_types_in_a_file(write, name):
    properties = {
        "stars": {"enum": [3, 4]},
        "code": {"enum": ["3", "null"]},
        "hot": {"anyOf": [{"enum": [True, False]}, {"const": None}]},
        "again": {"$ref": "#/properties/hot/anyOf/0"},
        "any": True,
        "pair": {"type": "array", "items": [{"type": "string"}, {"type": "integer"}]},
    }
    schema = read_schema(write(name, json.dumps({"properties": properties})))
    assert schema == as_schema({"properties": properties})
    assert {name: (slot.type, *slot.values) for name, slot in schema.slots.items()} == {
        "stars": ("integer", "3", "4"),
        "code": ("text", "3", "null"),
        "hot": ("boolean", "true", "false"),
        "again": ("boolean", "true", "false"),
        "any": ("text",),
    }


@pytest.mark.parametrize(
    "other",
    [
        {"type": "function", "function": {"name": "ping"}},
        {"name": "ping", "inputSchema": {"type": "object", "properties": {}}},
        {"name": "ping", "input_schema": {"type": "object", "properties": None}},
        {"name": "ping", "type": "web_search_20250305"},
    ],
)
def test_a_tool_without_arguments_is_left_out_and_renames_no_slot(other):
    with omissions.counted() as left_out:
        schema = as_schema([{"name": "book", "parameters": ARGUMENTS}, other])
    assert (list(schema.slots), list(schema.domains)) == (["book.stars"], ["book"])
    assert list(left_out) == ["the tool 'ping', which has no arguments"]


def test_tools_of_one_name_are_not_merged():
    with pytest.raises(SchemaError, match="give each tool its own"):
        as_schema([{"name": "book", "parameters": ARGUMENTS}] * 2)


def test_a_rasa_key_left_empty_counts_as_absent():
    text = (
        "version: 3.1\nslots:\n  a:\n  b:\n    type:\n    values: null\n    mappings:\nresponses:"
    )
    assert parse_schema(text) == as_schema({"slots": ["a", "b"]})


def test_several_tools_are_domains():
    tools = [{"name": name, "description": f"a {name}", "parameters": ARGUMENTS} for name in "ab"]
    schema = as_schema(tools)
    assert (list(schema.slots), schema.domains) == (
        ["a.stars", "b.stars"],
        {"a": "a a", "b": "a b"},
    )


@pytest.mark.parametrize(
    ("reference", "message"),
    [
        ("#/properties/a", "nested too deeply"),
        ("#/nothing", "leads nowhere"),
        ("b.json", "another file"),
    ],
)
def test_a_reference_that_cannot_be_followed_is_named(reference, message):
    with pytest.raises(SchemaError, match=message):
        as_schema({"properties": {"a": {"$ref": reference}}})


def test_convert_writes_a_rasa_domain_and_says_what_it_left_out(run, write, tmp_path):
    more = "slots:\n  results: {type: any}\n  vegan: {type: bool, initial_value: false}\n"
    domain = write(
        "domain.yml", (ROOT / "examples/rasa/domain.yml").read_text().replace("slots:\n", more, 1)
    )
    result = run("convert", domain, "--out", out := tmp_path / "schema.yaml")
    slots = read_schema(out).slots
    assert {name: list(slot.values) for name, slot in slots.items()} == {
        "vegan": ["true", "false"],
        "size": ["small", "medium", "large"],
        "address": [],
    }
    assert slots["address"].description == "Which address shall we deliver to?"
    assert all(what in result.stderr for what in ("'results'", "initial value of 'vegan'", "forms"))
    assert "--overwrite" in run("convert", domain, "--out", out).stderr


def test_a_fault_of_the_file_system_is_one_message(run):
    result = run("convert", "a" * 5000 + ".zip")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)


def test_a_written_schema_reads_back_the_same(cafe_schema):
    awkward = {
        "values": {"no": ["~"], "007": [], "10:30": [], "a: b": [], "null": []},
        "goal": False,
    }
    nested = {"language": "de", "domains": {"type": {"slots": {"values": awkward, "goal": {}}}}}
    for schema in (read_schema(cafe_schema), as_schema(nested)):
        for as_json in (False, True):
            assert parse_schema(schema_text(schema, as_json=as_json)) == schema


MESSAGES = [
    {"role": "system", "content": "Be kind."},
    {"role": "user", "content": [{"type": "text", "text": "Hello"}, {"type": "image_url"}]},
    {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
    {"role": "tool", "content": "{}"},
    {"role": "Assistant", "content": "What size?"},
    {"role": "user", "content": "Large"},
    {"role": "assistant", "content": "Done."},
]


@pytest.mark.parametrize(
    ("content", "count"),
    [
        ([{"messages": MESSAGES}] * 2, 2),
        ([MESSAGES] * 2, 2),
        ([m | {"conversation_id": name} for name in "ab" for m in MESSAGES], 2),
        ([[{"at": 1} | {k.title(): v for k, v in m.items()} for m in MESSAGES]] * 2, 2),
        (json.dumps([m | {"thread_id": name} for name in (0, 1) for m in MESSAGES]), 2),
        ([[*MESSAGES[:3], {"type": "function_call_output", "output": "{}"}, *MESSAGES[4:]]], 1),
        (json.dumps([MESSAGES] * 2), 2),
        (json.dumps(MESSAGES, indent=2), 1),
        (MESSAGES, 1),
    ],
    ids="records,lists,with ids,capitals,list with ids,responses,document,list,messages".split(","),
)
def test_each_layout_of_a_chat_log_gives_the_same_turns(write, content, count):
    turns = [{"user": "Hello"}, {"system": "What size?", "user": "Large"}]
    with omissions.counted() as left_out:
        dialogues = list(load_dialogues(write("log.jsonl", content)))
    assert [dialogue.to_dict()["turns"] for dialogue in dialogues] == [turns] * count
    assert list(left_out.values()) == [count] * 5


def test_no_message_or_label_is_lost_unseen(write):
    with pytest.raises(DialogueError, match="line 1: message 1: there is no 'content'"):
        list(load_dialogues(write("log.jsonl", [{"role": "user", "text": "Hi"}])))
    messages = [{"role": "user", "content": 2}, {"role": "user", "content": "", "state": {"a": 1}}]
    [dialogue] = load_dialogues(write("log.jsonl", messages))
    assert dialogue.to_dict()["turns"] == [{"user": "2"}, {"user": "", "state": {"a": "1"}}]


def test_interleaved_conversations_are_refused(write):
    log = write(
        "log.jsonl", [{"role": "user", "content": "Hi", "session_id": name} for name in "aba"]
    )
    with pytest.raises(DialogueError, match=r"line 3: .* sort the messages"):
        list(load_dialogues(log))


def unified(split):
    def act(intent, value=""):
        return {"intent": intent, "domain": "hotel", "slot": "area", "value": value}

    turns = [
        {
            "speaker": " System",
            "utterance": "North?",
            "dialogue_acts": {"categorical": [act("Recommend", "north")]},
        },
        {
            "speaker": "user",
            "utterance": "By the River",
            "state": {"hotel": {"area": "bank|river", "name": ""}},
            "dialogue_acts": {"binary": [act("request")]},
        },
    ]
    return {"dialogue_id": split, "data_split": split, "turns": turns}


@pytest.fixture
def archive(tmp_path):
    slots = {
        "area": {"is_categorical": True, "possible_values": ["north"]},
        "name": {},
        "phone": {},
    }
    ontology = {
        "domains": {"hotel": {"slots": slots}},
        "state": {"hotel": {"area": "", "name": ""}},
    }
    with zipfile.ZipFile(path := tmp_path / "data.zip", "w") as file:
        file.writestr("data/ontology.json", json.dumps(ontology))
        file.writestr(
            "data/dialogues.json", json.dumps(list(map(unified, ["train", "validation", "test"])))
        )
    return path


def test_convert_writes_convlab_dialogues_with_a_schema_that_fits_them(run, archive, tmp_path):
    out, schema = tmp_path / "d.jsonl", tmp_path / "s.yaml"
    assert "name one, as in" in run("convert", archive).stderr
    assert run("convert", f"{archive}:dev", "--out", out, "--schema-out", schema).returncode == 0
    turn = {"system": "North?", "acts": [{"act": "offer", "slot": "hotel.area", "value": "north"}]}
    turn |= {"user": "By the River", "state": {"hotel.area": "river"}, "requests": ["hotel.area"]}
    turn |= {"spellings": {"hotel.area": ["bank"]}}
    assert json.loads(out.read_text()) == {"id": "validation", "turns": [turn]}
    assert list(read_schema(schema).slots["hotel.area"].values) == ["north", "river"]

    data = gather([archive], [], read_schema(schema), seed=0)
    assert [dialogue.id for dialogue in data.training + data.validation] == ["train", "validation"]
    archive.write_bytes(archive.read_bytes()[:-40])
    with pytest.raises(CorpusError, match="name a whole ConvLab-3"):
        load_schema(archive)


@pytest.mark.corpus
@pytest.mark.parametrize(
    "name",
    [
        "crosswoz/dummy_data.json",
        "multiwoz21/dummy_data.json",
        "sgd/dummy_data.json",
        "tm1/dummy_data.json",
        "woz/data.zip:dev",
    ],
)
def test_real_convlab_data_survives_being_written(data_folder, name):
    dialogues = list(load_dialogues(f"{data_folder}/samples/convlab/{name}"))
    assert len(dialogues) >= 10
    assert sum(bool(turn.state) for d in dialogues for turn in d.turns) > len(dialogues)
    for dialogue in dialogues:
        written = json.loads(json.dumps(dialogue.to_dict()))
        assert Dialogue.from_dict(written).to_dict() == dialogue.to_dict()
