"""Writes cafe.jsonl: `python examples/cafe_dialogues.py > examples/cafe.jsonl`.

The dialogues come from model-written templates. They show the format and let the tests train a
real model; they are far more regular than people are.
"""

import json
from random import Random

DRINKS = [
    "americano",
    "cappuccino",
    "espresso",
    "flat white",
    "hot chocolate",
    "latte",
    "mocha",
    "tea",
]
SIZES = ["small", "medium", "large"]
EXTRAS = ["cinnamon", "cream", "honey", "sugar", "syrup"]
SYLLABLES = ["ba", "di", "ko", "lu", "ma", "ne", "ri", "sa", "to", "vi"]


def order(random, state):
    drink, size = random.choice(DRINKS), random.choice(SIZES)
    opening = random.choice(["A", "I'd like a", "Can I have a", "One", "Hello, a"])
    closing = random.choice([" please", "", ", thanks"])
    if random.random() < 0.5:
        return {"user": f"{opening} {drink}{closing}"}, {"drink": drink}
    return {"user": f"{opening} {size} {drink}{closing}"}, {"drink": drink, "size": size}


def give_size(random, state):
    question = {"system": "What size?", "acts": [{"act": "request", "slot": "size"}]}
    if random.random() < 0.3:
        user = random.choice(["Any size", "I don't mind", "Whatever you have"])
        return question | {"user": user}, {"size": "dontcare"}
    size = random.choice(SIZES)
    user = random.choice(["{}", "A {} one", "Make it {} please"]).format(size)
    return question | {"user": user}, {"size": size}


def answer_offer(random, state):
    slot, values = random.choice([("size", SIZES), ("drink", DRINKS)])
    value = random.choice([value for value in values if value != state.get(slot)])
    offer = {
        "system": random.choice(["Would you like a {}?", "How about a {}?"]).format(value),
        "acts": random.choice([[], [{"act": "offer", "slot": slot, "value": value}]]),
    }
    if random.random() < 0.5:
        return offer | {"user": random.choice(["Yes please", "Sure", "yes"])}, {slot: value}
    return offer | {"user": random.choice(["No thanks", "Not today", "no"])}, {}


def change_drink(random, state):
    drink = random.choice(DRINKS)
    user = random.choice(["Actually, make that a {}", "Sorry, a {} instead"]).format(drink)
    return {"system": "Anything else?", "user": user}, {"drink": drink}


def change_extras(random, state):
    held = state.get("extras", [])
    if held and random.random() < 0.7:
        gone = random.choice(held)
        user = random.choice(["No {} after all", "Take the {} out"]).format(gone)
        return {"user": user}, {"extras": [extra for extra in held if extra != gone]}
    added = random.sample(EXTRAS, random.choice([1, 2]))
    user = random.choice(["With {}", "Add {} please"]).format(" and ".join(added))
    return {"user": user}, {"extras": sorted({*held, *added})}


def give_takeaway(random, state):
    user, takeaway = random.choice(
        [("Takeaway please", True), ("To go", True), ("I'll sit in", False), ("For here", False)]
    )
    return {"system": "Here or takeaway?", "user": user}, {"takeaway": takeaway}


def give_name(random, state):
    name = " ".join(
        "".join(random.choices(SYLLABLES, k=random.choice([2, 3]))).title()
        for _ in range(random.choice([1, 2]))
    )
    user = random.choice(["{}", "My name is {}", "It's {}, thanks"]).format(name)
    acts = [{"act": "request", "slot": "name"}]
    return {"system": "And your name?", "acts": acts, "user": user}, {"name": name}


def withdraw_size(random, state):
    return {"user": random.choice(["Forget the size", "Scrap the size"])}, {"size": None}


def ask(random, state):
    user, requests = random.choice(
        [
            ("How much is that?", ["price"]),
            ("What's the price?", ["price"]),
            ("How long is the wait?", ["wait"]),
            ("Thank you", []),
            ("Lovely weather today", []),
        ]
    )
    return {"system": random.choice(["Got it.", ""]), "user": user, "requests": requests}, {}


MOVES = [
    *(give_size, answer_offer, answer_offer, change_drink, change_extras, change_extras),
    *(give_takeaway, give_name, withdraw_size, ask),
]


def dialogues(count, seed):
    random = Random(seed)
    for number in range(1, count + 1):
        state, turns = {}, []
        for move in [order, *random.sample(MOVES, 4)]:
            turn, change = move(random, state)
            state = {slot: v for slot, v in (state | change).items() if v not in (None, [])}
            turns.append(turn | {"state": state})
        yield {"id": f"cafe-{number}", "turns": turns}


if __name__ == "__main__":
    for dialogue in dialogues(100, seed=0):
        print(json.dumps(dialogue))
