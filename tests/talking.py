"""Conversations with a cafe model."""

SIZE_QUESTION = {"system": "What size?", "acts": [{"act": "request", "slot": "size"}]}
OFFER = {
    "system": "Would you like a large?",
    "acts": [{"act": "offer", "slot": "size", "value": "large"}],
}


def converse(tracker, *turns):
    state = tracker.start()
    for turn in turns:
        turn = {"user": turn} if isinstance(turn, str) else turn
        state = tracker.update(
            state, turn["user"], system=turn.get("system"), acts=turn.get("acts")
        )
    return state


def edited(tracker, edit):
    schema = tracker.schema.to_dict()
    edit(schema["slots"])
    return tracker.with_schema(schema)
