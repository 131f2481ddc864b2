"""Model-written calls in DSTC's layout."""

import json

ONTOLOGY = {
    "informable": {
        "drink": ["tea", "latte"],
        "size": ["small", "large"],
        "takeaway": ["true", "false"],
    },
    "requestable": ["price", "wait"],
    "method": ["none", "byconstraints", "finished"],
}


def act(name, *pairs):
    return {"act": name, "slots": [list(pair) for pair in pairs]}


def turn(heard, goals, *, acts=(), slu=(), requested=(), method="byconstraints"):
    """A turn of log.json and one of label.json."""
    hypotheses = [{"asr-hyp": text, "score": score} for text, score in heard]
    live = {"asr-hyps": hypotheses, "slu-hyps": [{"slu-hyp": list(slu), "score": 1}]}
    logged = {"output": {"transcript": "", "dialog-acts": list(acts)}, "input": {"live": live}}
    label = {"goal-labels": goals, "method-label": method, "requested-slots": list(requested)}
    return logged, label


TEA = {"drink": "tea"}
ASK_PRICE = [act("request", ("slot", "price"))]
TURNS = [
    turn([("", -1e10), ("", -1e10)], {}, acts=[act("welcomemsg")], method="none"),
    turn(
        [("a tea please", -2), ("a tea please", -2), ("", -2)],
        TEA,
        slu=[act("inform", ("drink", "tea"))],
    ),
    turn(
        [("how much is that", 0.3)],
        TEA,
        acts=[act("request", ("slot", "size"))],
        slu=ASK_PRICE,
        requested=["price"],
    ),
    turn(
        [("thank you", 0)],
        TEA,
        acts=[act("canthelp", ("drink", "tea"), ("count", 3))],
    ),
    turn(
        [("thank you", 0)],
        TEA,
        acts=[act("inform", ("price", "2")), act("impl-conf", ("drink", "tea"))],
    ),
]


def write_archive(root, names=("one", "two")):
    """Write the calls, their list and the ontology, and return the list."""
    for name in names:
        folder = root / "data" / "day" / name
        folder.mkdir(parents=True)
        for file, turns in zip(("log.json", "label.json"), zip(*TURNS, strict=True), strict=True):
            (folder / file).write_text(json.dumps({"session-id": name, "turns": turns}))
    config = root / "scripts" / "config"
    config.mkdir(parents=True)
    (config / "ontology_cafe.json").write_text(json.dumps(ONTOLOGY))
    (config / "cafe_dev.flist").write_text("".join(f"day/{name}\r\n\r\n" for name in names))
    return config / "cafe_dev.flist"
