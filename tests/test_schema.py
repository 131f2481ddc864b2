import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from belieftrack import Schema
from belieftrack.errors import SchemaError
from belieftrack.formats.schemas import parse_schema, read_schema, schema_text

PIZZA = """\
name: pizza
slots:
  size: {description: size of the pizza, values: [small, large]}
  crust: {values: {thin: [], deep pan: [thick, chicago]}}
  toppings: {values: [ham, olives], multiple: true}
  quantity: {type: integer}
  address:
requests: {price: total cost}
"""


def test_reads_every_kind_of_slot(write):
    schema = read_schema(write("pizza.yaml", PIZZA))
    assert list(schema.slots) == ["size", "crust", "toppings", "quantity", "address"]
    assert schema.slots["crust"].values == {"thin": (), "deep pan": ("thick", "chicago")}
    assert schema.slots["toppings"].multiple
    assert schema.slots["quantity"].type == "integer"
    assert schema.slots["address"].is_open
    assert (schema.requests, schema.language) == ({"price": "total cost"}, "en")


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + PIZZA,
        PIZZA.replace("\n", "\r\n"),
        PIZZA.replace(" ", "\xa0"),
        PIZZA.replace("\n", "  \n\n"),
        "---\n# a comment\n" + PIZZA + "---\n",
        PIZZA.replace("slots", "Slots").replace("values", "VALUES").replace("true", "Yes"),
        PIZZA.replace("integer", "Integer").replace("address:", "address: null"),
        PIZZA.replace("small", "' small '") + "language: en-GB\n",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(write, saved):
    assert read_schema(write("saved.yaml", saved)) == read_schema(write("clean.yaml", PIZZA))


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("s.yaml", "slots: {a: {values: [no, on, 10:30, 007, null]}}", "no on 10:30 007 null"),
        ("s.json", '{"slots": {"a": {"values": [1.50, 7, true]}}}', "1.50 7 true"),
    ],
)
def test_values_stay_as_typed(write, name, text, expected):
    assert list(read_schema(write(name, text)).slots["a"].values) == expected.split()


@pytest.mark.parametrize("word", "no on 10:30 007 1e3 1.10 null ~ 2027-01-01 0x1F .inf".split())
def test_names_values_and_synonyms_stay_as_typed(write, word):
    text = """\
slots:
  W:
  listed: {values: [W]}
  mapped: {values: {W: []}}
  synonym: {values: {x: [W]}}
  quoted: {description: 'W', values: {x: 'W'}}
requests: [W]
domains: {W: {slots: [W]}}
"""
    slots = {word: {}, "listed": {"values": [word]}, "mapped": {"values": [word]}}
    slots["synonym"] = {"values": {"x": [word]}}
    slots["quoted"] = {"description": word, "values": {"x": [word]}}
    data = {"slots": slots, "requests": [word], "domains": {word: {"slots": [word]}}}
    schema = read_schema(write("s.yaml", text.replace("W", word)))
    assert schema == Schema.from_dict(data) == parse_schema(schema_text(schema))
    assert (schema.slots["quoted"].description, list(schema.requests)) == (word, [word])
    assert schema.slots["quoted"].values == {"x": (word,)}
    assert {type(name) for name in (*schema.slots, *schema.slots["listed"].values)} == {str}


def test_aliases_and_merges_work(write):
    text = "slots:\n  from: &city {values: [rome]}\n  to: {<<: *city, description: where to}"
    slot = read_schema(write("s.yaml", text)).slots["to"]
    assert (list(slot.values), slot.description) == (["rome"], "where to")


def test_domains_prefix_their_slots_and_survive_saving():
    hotel = {"description": "Book a room", "slots": ["area"], "requests": ["phone"]}
    schema = Schema.from_dict({"domains": {"hotel": hotel, "taxi": {"slots": ["to"]}}})
    assert (list(schema.slots), list(schema.requests)) == (
        ["hotel.area", "taxi.to"],
        ["hotel.phone"],
    )
    assert Schema.from_dict(json.loads(json.dumps(schema.to_dict()))) == schema


def test_labels_resolve_whatever_their_case_spacing_or_unicode_form():
    slots = {
        "a": {"values": {"crème brûlée": ["custard"], "chef's choice": []}},
        "b": {"type": "boolean"},
    }
    dessert, flag = Schema.from_dict({"slots": slots}).slots.values()
    assert dessert.resolve(" CRE\u0300ME  BRÛLÉE") == dessert.resolve("custard") == "crème brûlée"
    assert dessert.resolve("DontCare") == "dontcare"
    assert dessert.resolve("trifle") is None
    assert dessert.resolve("chef’s choice") == "chef's choice"
    assert flag.typed(flag.resolve("No")) is False


@pytest.mark.parametrize(
    ("slot_type", "value", "label"),
    [
        ("text", "Straße", "STRASSE"),
        ("text", "İzmir", "izmir"),
        ("text", "Μαΐου", "Μαΐου".upper()),
        ("text", "deep pan", "\ufeffＤｅｅｐ\xa0pan\u200b"),
        ("text", "'nduja", "‘Nduja"),
        ("digits", "007", "００７"),
        ("date", "2027-01-01", "２０２７-０１-０１"),
    ],
)
def test_a_label_in_another_form_is_the_same_value(slot_type, value, label):
    schema = Schema.from_dict({"slots": {"a": {"type": slot_type, "values": [value]}}})
    assert schema.slots["a"].resolve(label) == value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("slots: {a: {valeus: [x]}}", "slots > a: unknown key 'valeus'; did you mean 'values'"),
        ("slot: {a: }", "unknown key 'slot'; did you mean 'slots'"),
        ("slots:\n  a: {}\n  a: {}", "line 3: 'a' is given twice; remove or rename one"),
        ("slots: {Size: , size: }", "slots: 'size' is given twice"),
        ("slots: [t.a]\ndomains: {t: {slots: [a]}}", "'t.a' is given twice"),
        ("slots: {a: {values: [x, X]}}", "slots > a > values: 'x' is given twice"),
        ("slots: {a: {values: {x: [z], y: [Z]}}}", "'Z' names both 'x' and 'y'"),
        ("slots: {a: {values: [dontcare]}}", "'dontcare' is reserved"),
        ("slots: {a: {values: 'x, y'}}", "give a list such as"),
        ("slots: {a: [x, y]}", "slots > a: found .* under 'values'"),
        ("slots: {a: {type: colour}}", "slots > a > type: found 'colour'; it should be 'text'"),
        ("slots: {a: {type: integer, values: [x]}}", "'x' is no integer"),
        ("language: English\nslots: [a]", "give a language code"),
        ("slots: {a: {type: integer, values: [1, 01]}}", "'1' is given twice"),
        ("slots: {a: {values: ['']}}", "values > '': this is empty"),
        ("```yaml\nslots: [a]\n```", "remove the Markdown fence"),
        ("name: x", "there are no slots"),
        ("\n", "the file is empty"),
        ("slots: {a: {values: [x, y", "line 2, column 1: not valid YAML"),
        ("slots:\n\ta: {}", r"line 2, column 1: .*'\\ta: {}'.*indent with spaces"),
        ("slots: [a]\n---\nslots: [b]", "several YAML documents"),
        ("slots: &a [*a]", "needs an anchor above it"),
        ("slots: " + "[" * 100, "nested over 50 deep"),
        ("slots: [caf\xe9]".encode("latin-1"), "save it as UTF-8"),
    ],
)
def test_a_mistake_is_named_with_its_place_and_remedy(write, text, message):
    with pytest.raises(SchemaError, match=f"s.yaml: .*{message}"):
        read_schema(write("s.yaml", text))


def test_a_repeated_slot_in_json_is_refused(write):
    with pytest.raises(SchemaError, match="'a' is given twice"):
        read_schema(write("s.json", '{"slots": {"a": {}, "a": {}}}'))


def test_yaml_tags_run_no_code(write, tmp_path):
    marker = tmp_path / "ran"
    text = f"slots: {{a: {{values: !!python/object/apply:os.mkdir ['{marker}']}}}}"
    assert list(read_schema(write("s.yaml", text)).slots["a"].values) == [str(marker)]
    assert not marker.exists()


KEYS = st.sampled_from(["slots", "values", "domains", "requests", "type", "multiple", "a", "a.b"])
LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4) | KEYS
TREES = st.recursive(LEAVES, lambda t: st.lists(t, max_size=3) | st.dictionaries(KEYS, t))


@given(st.fixed_dictionaries({"slots": TREES}, optional={"domains": TREES, "requests": TREES}))
def test_any_structure_is_refused_or_survives_saving(data):
    try:
        schema = Schema.from_dict(data)
    except SchemaError:
        return
    assert Schema.from_dict(json.loads(json.dumps(schema.to_dict()))) == schema
