"""How time and memory grow with each size of the input."""

import multiprocessing
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import mean, median

from faker import Faker
from timing import COMMAND, live, megabytes, table, timed, turns_of, whole_process

from belieftrack import Tracker, load_dialogues, load_schema
from belieftrack.formats.dialogues import dialogue_line

USUAL = {"slots": 30, "turns": 40, "dialogues": 100, "hypotheses": 10, "words": 100}
CATALOGUES = 100, 10_000, 100_000
SENTENCES = "{}", "I'd like to speak to {} please", "Can you get me {}?", "Put me through to {}."


def growth(bench):
    def row(subject):
        cells = []
        for size in USUAL:  # each in a new process, since memory once taken is kept for reuse
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                cells.append(pool.submit(_growth, subject, size, bench.dialogues).result())
        return subject.name, *cells

    table(
        "At ten times the size: times as long, and MB taken before and after (target: at most 10)",
        ["Model", *(f"{count} {size}" for size, count in USUAL.items())],
        map(row, bench.subjects),
    )


def _growth(subject, size, dialogues):
    tracker, figures = subject.tracker(), []
    live(tracker, turns_of(dialogues[0]))
    Path("/proc/self/clear_refs").write_text("5")  # forget the peak so far
    before = megabytes("VmRSS")
    for count in (USUAL[size], 10 * USUAL[size]):
        job = _job(tracker, size, count, dialogues)
        figures.append((min(timed(job)[0] for _ in range(3)), megabytes("VmHWM") - before))
    (short, little), (long, much) = figures
    return f"{long / short:.1f} ({little:.0f}, {much:.0f})"


def _job(tracker, size, count, dialogues):
    turns = [turn for dialogue in dialogues for turn in turns_of(dialogue)]
    texts = list(dict.fromkeys(turn.user[0].text for d in dialogues for turn in d.turns))
    if size == "dialogues":
        return lambda: deque(tracker.track(islice(cycle(dialogues), count)), maxlen=0)
    if size == "slots":
        fake = Faker()
        fake.seed_instance(0)
        names = fake.words(count, unique=True)
        slots = {name: {"values": fake.words(8, unique=True)} for name in names}
        tracker = tracker.with_schema({"slots": slots})
    elif size == "hypotheses":
        turns = [
            {"user": [{"text": t, "score": 1 / count} for t in texts[n : n + count]]}
            for n in range(0, 500, 50)
        ]
    elif size == "words":
        words = " ".join(texts).split()
        turns = [{"user": " ".join(words[n : n + count])} for n in range(0, 5000, 500)]
    turns = turns[: count if size == "turns" else 10]
    return lambda: live(tracker, turns)


def catalogues(bench):
    fake = Faker()
    fake.seed_instance(0)
    names = {}
    while len(names) < max(CATALOGUES):
        names[f"{fake.first_name()} {fake.last_name()}"] = None
    table(
        "The general model on many names, one letter misspelt (target: twice the time at 10,000)",
        ["Values", "Load, s", "Turn, ms", "Times that with 100", "Found, %"],
        _catalogue_rows(list(names)),
    )


def _catalogue_rows(names):
    random, usual = Random(0), None
    for count in CATALOGUES:
        slot = {"description": "name of the person to speak to", "values": names[:count]}
        loading, tracker = timed(Tracker.load, schema={"slots": {"person": slot}})
        times, found = [], []
        for name in random.choices(names[:count], k=400):
            at = random.choice([at for at, letter in enumerate(name) if letter.islower()])
            typed = name[:at] + random.choice(["", "e", name[at] * 2]) + name[at + 1 :]
            turn = random.choice(SENTENCES).format(typed)
            system = "Who would you like to speak to?"
            milliseconds, state = timed(tracker.update, tracker.start(), turn, system=system)
            times.append(milliseconds)
            found.append(state.values.get("person") == name)
        usual = usual or median(times)
        figures = loading / 1000, median(times), median(times) / usual, 100.0 * mean(found)
        yield f"{count:,}", *figures


def schemas(bench):
    """Each schema tracks its own dialogues, whose turns differ in length too."""
    corpora = "woz-en:dev", "multiwoz-2.1:dev@hotel", "multiwoz-2.1:dev"
    trackers = [Tracker.load(schema=load_schema(data)) for data in corpora]
    dialogues = [list(islice(load_dialogues(data), 100)) for data in corpora]
    times = [[] for _ in corpora]
    for start in range(0, 100, 5):
        for own, tracker, some in zip(times, trackers, dialogues, strict=True):
            own += [each for d in some[start : start + 5] for each in live(tracker, turns_of(d))]
    rows = []
    for own, tracker, some in zip(times, trackers, dialogues, strict=True):
        largest = max(len(state.to_json()) for states in tracker.track(some) for state in states)
        ratio = median(own) / median(times[0])
        rows.append((len(tracker.schema.slots), median(own), ratio, largest / 1000))
    table(
        "The general model by schema (targets: 1.5 at 10 slots; 2.5 and 16 KB at 30)",
        ["Slots", "Turn, ms", "Times a WOZ turn", "Largest state, KB"],
        rows,
    )


def specialising(bench):
    few = bench.scratch / "few.jsonl"
    few.write_text("".join(map(dialogue_line, islice(load_dialogues(f"{bench.corpus}:train"), 20))))
    options = (
        "--schema",
        bench.subjects[0].schema,
        "--from",
        "general",
        "--out",
        bench.scratch / "few",
    )
    seconds = whole_process(*COMMAND, "train", few, *options) / 1000
    table(
        "Specialising the general model (target: 60 s)", ["Dialogues", "Seconds"], [(20, seconds)]
    )
