"""A small model-written file for every reader, and a call that puts its content to use."""

import json
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import calls

from belieftrack import load_dialogues, load_schema
from belieftrack.evaluation.dstc import score_sessions
from belieftrack.formats.dialogues import dialogue_line
from belieftrack.formats.dstc_output import read_sessions
from belieftrack.formats.schemas import read_schema, schema_text
from belieftrack.formats.yaml_text import as_yaml
from belieftrack.labels import resolve_labels
from belieftrack.sources import Source
from belieftrack.vectors.pairs import read_pairs, read_ratings
from belieftrack.vectors.text_files import read_vectors

SCHEMA = {
    "name": "café",
    "language": "en",
    "slots": {
        "drink": {"description": "what to drink", "values": {"tea": ["cuppa"], "café crème": []}},
        "extras": {"values": ["honey", "oat milk"], "multiple": True},
        "cups": {"type": "integer", "values": [1, 2]},
        "price": {"type": "number"},
        "hot": {"type": "boolean", "goal": False},
        "phone": {"type": "digits"},
        "day": {"type": "date"},
        "time": {"type": "time"},
        "name": {},
    },
    "requests": {"wait": "how long it takes"},
    "domains": {"taxi": {"description": "a ride", "slots": ["to"], "requests": ["fare"]}},
}
TURN = {
    "system": "Which drink?",
    "acts": [{"act": "offer", "slot": "drink", "value": "tea"}],
    "user": [{"text": "two cups at nine", "score": 0.7}, {"text": "café crème", "score": 0.2}],
    "candidates": {"time": ["9:00", "10:30"]},
    "domains": ["taxi"],
    "state": {"drink": "café crème", "extras": ["honey"], "cups": 2, "day": "2027-03-05"},
    "spellings": {"drink": ["crème"]},
    "requests": ["wait"],
}
DIALOGUES = [
    {"id": "a", "now": "2027-03-01", "turns": [TURN]},
    {
        "id": "b",
        "turns": [{"user": "For Zoë", "state": {"name": "Zoë", "hot": True, "price": 2.5}}],
    },
]
WOZ_TURN = {
    "transcript": "a tea",
    "asr": [["a tea", 1.0]],
    "system_transcript": "Large?",
    "system_acts": ["drink", ["size", "large"]],
    "turn_label": [["drink", "tea"], ["request", "price"]],
}
SERVICE = {
    "service_name": "Bus",
    "description": "Book a bus",
    "slots": [
        {"name": "day", "description": "day of travel", "is_categorical": False},
        {"name": "seats", "is_categorical": True, "possible_values": ["1", "2"]},
    ],
    "intents": [{"name": "Book", "required_slots": ["day"], "optional_slots": {"seats": "1"}}],
}
SGD_STATE = {"active_intent": "Book", "requested_slots": ["seats"], "slot_values": {"day": ["3rd"]}}
SGD_ACT = {"act": "OFFER", "slot": "day", "values": ["3rd"]}
SGD_TURNS = [
    {
        "speaker": "SYSTEM",
        "utterance": "3rd?",
        "frames": [{"service": "Bus", "actions": [SGD_ACT]}],
    },
    {"speaker": "USER", "utterance": "Yes", "frames": [{"service": "Bus", "state": SGD_STATE}]},
]
SGD = {"dialogue_id": "1_0", "services": ["Bus"], "turns": SGD_TURNS}
TABLE = (
    "# Dialogue ID\tTurn Index\tLast Turn\tSystem Response\tUser Utterance\tinn-day\tinn-area\n"
    "A.json\t0\tFalse\t\ta room, please\tdo not care\tnone\n"
    "A.json\t1\tTrue\twhere?\tby the café\tdo not care\tnorth\n"
    "B.json\t0\tTrue\t\ton monday\tmonday\tnone\n"
)
ARGUMENTS = {
    "type": "object",
    "properties": {
        "size": {"$ref": "#/$defs/Size", "description": "size of the café crème"},
        "extras": {"type": "array", "items": {"type": "string", "enum": ["honey", "oat milk"]}},
        "cups": {"anyOf": [{"type": "integer", "minimum": 1}, {"type": "null"}]},
        "when": {"type": "string", "format": "date-time"},
        "place": {"type": "object", "properties": {"floor": {"enum": [1, 2]}}},
    },
    "$defs": {"Size": {"oneOf": [{"const": "small"}, {"const": "large"}]}},
}
TOOLS = [
    {"type": "function", "function": {"name": "order", "parameters": ARGUMENTS}},
    {"name": "pay", "description": "Pay", "input_schema": {"properties": {"tip": {}}}},
]
RASA = {
    "version": "3.1",
    "slots": {
        "size": {"type": "categorical", "values": ["small"], "mappings": [{"type": "custom"}]},
        "hot": {"type": "bool", "initial_value": False},
        "total": {"type": "float", "mappings": [{"type": "controlled"}]},
    },
    "responses": {"utter_ask_size": [{"text": "Which size of café, {name}?"}]},
}
UNIFIED_ACT = {"intent": "request", "domain": "inn", "slot": "area", "value": "", "start": 0}
UNIFIED_TURN = {"utterance": "North", "dialogue_acts": {"binary": [UNIFIED_ACT]}}
UNIFIED = {
    "dialogue_id": "u",
    "data_split": "test",
    "turns": [
        {"speaker": "system", **UNIFIED_TURN},
        {"speaker": "user", **UNIFIED_TURN, "state": {"inn": {"area": "north|n"}}},
    ],
}
UNIFIED_SLOT = {"description": "where", "is_categorical": True, "possible_values": ["north"]}
UNIFIED_ONTOLOGY = {
    "domains": {"inn": {"description": "an inn", "slots": {"area": UNIFIED_SLOT}}},
    "state": {"inn": {"area": ""}},
}
MESSAGES = [
    {"role": "system", "content": "Be kind."},
    {"role": "assistant", "content": "Which drink?", "tool_calls": [{"id": "1"}]},
    {"role": "user", "content": [{"type": "text", "text": "Café"}], "state": {"drink": "tea"}},
]
LOGGED, LABELLED = map(list, zip(*calls.TURNS, strict=True))
TRACKED = {
    "goal-labels": {"drink": {"tea": 0.8}},
    "goal-labels-joint": [{"slots": {"drink": "tea"}, "score": 0.8}],
    "method-label": {"byconstraints": 0.9},
    "requested-slots": {"price": 0.3},
}
OUTPUT = {"dataset": "cafe", "sessions": [{"session-id": "one", "turns": [TRACKED] * len(LOGGED)}]}


def schema_of(path):
    return schema_text(read_schema(path))


def dialogues_of(path, schema=None):
    dialogues = load_dialogues(path)
    resolved = (resolve_labels(each, schema) for each in dialogues) if schema else dialogues
    return "".join(map(dialogue_line, resolved))


def labelled_by(name):
    return lambda path: dialogues_of(path, read_schema(path.with_name(name)))


def corpus_of(path):
    return dialogues_of(path, load_schema(path))


def scores_of(path):
    source = Source.parse(path.with_name("calls.flist"))
    schema = read_schema(path.with_name("ontology.json"))
    output = path.with_name("output.json")
    scores = score_sessions(schema, source.calls(), read_sessions(output), str(output))
    return dialogues_of(source.text, schema) + str(scores)


def scores_above(path):
    return scores_of(path.parent)


def archive_of(path):
    with zipfile.ZipFile(archive := path.with_name("data.zip"), "w") as file:
        file.write(path, "data/dialogues.json")
        file.write(path.with_name("unified-ontology.json"), "data/ontology.json")
    return corpus_of(archive)


def vectors_of(path):
    vectors = read_vectors(path, "en", first=10)
    return str(dict(zip(vectors.words, vectors.matrix.round(4).tolist(), strict=True)))


@dataclass(frozen=True)
class Sample:
    """`content` is text, or data that is saved as the name's ending says."""

    name: str
    content: object
    read: Callable[[Path], str]

    def saved(self, content):
        if isinstance(content, str):
            return content
        if self.name.endswith((".yaml", ".yml")):
            return as_yaml(content)
        if self.name.endswith(".jsonl") and isinstance(content, list):
            return "".join(json.dumps(record) + "\n" for record in content)
        return json.dumps(content, indent=1)


SAMPLES = [
    Sample("schema.yaml", SCHEMA, schema_of),
    Sample("own.json", SCHEMA, schema_of),
    Sample("tools.json", TOOLS, schema_of),
    Sample("domain.yml", RASA, schema_of),
    Sample("ontology.json", calls.ONTOLOGY, schema_of),
    Sample("unified-ontology.json", UNIFIED_ONTOLOGY, schema_of),
    Sample("dialogues.jsonl", DIALOGUES, labelled_by("own.json")),
    Sample("chats.jsonl", [{"id": "c", "messages": MESSAGES}, MESSAGES], labelled_by("own.json")),
    Sample("messages.jsonl", [m | {"thread_id": "t"} for m in MESSAGES], labelled_by("own.json")),
    Sample("woz.json", [{"dialogue_idx": 1, "dialogue": [WOZ_TURN]}], labelled_by("ontology.json")),
    Sample("unified.json", [UNIFIED], labelled_by("unified-ontology.json")),
    Sample("archived.json", [UNIFIED], archive_of),
    Sample("sgd/schema.json", [SERVICE], schema_of),
    Sample("sgd/dialogues_001.json", [SGD], lambda path: corpus_of(path.parent)),
    Sample("dev.tsv", TABLE, corpus_of),
    Sample(
        "ontology-modified.json",
        {"inn-day": ["monday", "none", "do not care"], "inn-area": ["north"]},
        lambda path: schema_text(load_schema(path.with_name("dev.tsv"))),
    ),
    Sample("calls.flist", "one\n", scores_of),
    Sample("one/log.json", {"session-id": "one", "turns": LOGGED}, scores_above),
    Sample("one/label.json", {"session-id": "one", "turns": LABELLED}, scores_above),
    Sample("output.json", OUTPUT, scores_of),
    Sample("glove.txt", "tea 0.3 -0.4 1.5\ncafé 0.1 2.5 1e-3\nmilk 1 0 0\n", vectors_of),
    Sample("word2vec.txt", "2 3\nen_tea 0.3 -0.4 1.5\nen_café 0.1 2.5 0\n", vectors_of),
    Sample("pairs.txt", "tea chai\nen_café en_bar\n", lambda p: str(sorted(read_pairs([p], "en")))),
    Sample(
        "ratings.tsv",
        "word1\tword2\tPOS\tSimLex999\ntea\tcafé\tN\t6.5\nhot\tcold\tA\t0.75\nup\tover\tA\t2\n",
        lambda path: str(read_ratings(path)),
    ),
]


def write_samples(folder):
    """Write them all, since some are read together."""
    for sample in SAMPLES:
        (path := folder / sample.name).parent.mkdir(exist_ok=True)
        path.write_text(sample.saved(sample.content), encoding="utf-8")
