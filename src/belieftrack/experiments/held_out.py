"""Values never seen in training: eight foods of English WOZ, kept from dialogues and schema."""

from dataclasses import replace
from statistics import mean

from belieftrack.dialogue import Turn
from belieftrack.sources import load_dialogues
from belieftrack.tracker import Tracker
from belieftrack.training.data import TrainingData

FOODS = "italian", "korean", "lebanese", "portuguese", "spanish", "thai", "turkish", "vietnamese"


def without_held_out(data: TrainingData) -> TrainingData:
    """Remove the foods from the schema, and every dialogue that has one."""
    food = data.schema.slots["food"]
    fewer = replace(food, values={v: words for v, words in food.values.items() if v not in FOODS})
    training, validation = (
        [dialogue for dialogue in part if not any(map(_held_out, dialogue.turns))]
        for part in (data.training, data.validation)
    )
    schema = replace(data.schema, slots={**data.schema.slots, "food": fewer})
    return TrainingData(schema, training, validation)


def held_out_accuracy(tracker: Tracker) -> float:
    """Food accuracy in percent, over the test turns whose gold food is one of them."""
    dialogues = [d for d in load_dialogues("woz-en:test") if any(map(_held_out, d.turns))]
    return 100 * mean(
        state.values.get("food") == _held_out(turn)
        for dialogue, states in zip(dialogues, tracker.track(dialogues), strict=True)
        for turn, state in zip(dialogue.turns, states, strict=True)
        if _held_out(turn)
    )


def _held_out(turn: Turn) -> str | None:
    return next((food for food in (turn.state or {}).get("food", ()) if food in FOODS), None)
