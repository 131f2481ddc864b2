"""A form-filling agent that asks, confirms or proceeds, by how sure the tracker is.

python examples/form_agent.py
"""

import sys
from pathlib import Path

from belieftrack import Tracker

QUESTIONS = {
    "size": "What size would you like?",
    "crust": "Which crust?",
    "address": "Where shall we deliver it?",
}
SURE = 0.8  # proceed from here
LIKELY = 0.3  # confirm from here; below, ask


def load():
    return Tracker.load(schema=Path(__file__).with_name("pizza.yaml"))


def next_move(state):
    """The agent's words and acts, or None once it is sure of every slot."""
    for slot, question in QUESTIONS.items():
        named = {value: p for value, p in state.belief[slot].items() if value != "<other>"}
        best = max(named, key=named.get, default=None)
        if best and named[best] >= SURE:
            continue
        if best and best != "dontcare" and named[best] >= LIKELY:
            return f"Did you say {best}?", [{"act": "confirm", "slot": slot, "value": best}]
        return question, [{"act": "request", "slot": slot}]
    return None


def converse(tracker, replies):
    """Each reply is a text or an n-best list."""
    state, move = tracker.start(), ("What would you like to order?", [])
    while move:
        system, acts = move
        print(system, flush=True)
        if (user := next(replies, None)) is None:
            return
        state = tracker.update(state, user, system=system, acts=acts)
        move = next_move(state)
    print("Ordering", dict(state.values))


if __name__ == "__main__":
    converse(load(), sys.stdin)
