"""A Rasa custom action that fills slots. It needs `rasa-sdk`."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import takewhile
from typing import Any

from rasa_sdk import Action
from rasa_sdk import Tracker as Conversation
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from belieftrack import limits
from belieftrack.errors import DialogueError, SchemaError, StateError
from belieftrack.formats.rasa import STATE_SLOT, convert_schema
from belieftrack.formats.schemas import SchemaSource
from belieftrack.state import State
from belieftrack.tracker import Tracker


class FillSlots(Action, ABC):  # type: ignore[misc]
    """Subclass this with a `name`, and run it after each of the user's messages.

    By default it is the general model, with the schema that the bot's domain makes.
    """

    model: str | os.PathLike[str] | None = None
    schema: SchemaSource | None = None

    _tracker: Tracker | None = None
    _domain: Any = None

    @abstractmethod
    def name(self) -> str:
        """The action's name in the domain."""

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Conversation, domain: Any
    ) -> list[dict[str, Any]]:
        """Set the slots that the latest message changed, and keep the state in one more."""
        if STATE_SLOT not in tracker.slots:
            raise SchemaError(f"the domain has no slot {STATE_SLOT!r}; add it, with the type any.")
        text = tracker.latest_message.get("text") or ""
        if not text or text.startswith("/"):  # a button's payload, which Rasa reads itself
            return []
        own = self._tracker_for(domain)
        before = _in_step(own, tracker.slots)
        asked = tracker.slots.get("requested_slot")
        after = own.update(
            before,
            text[: limits.TURN_CHARACTERS],
            system=" ".join(reversed(list(_said_by_bot(tracker))))[-limits.TURN_CHARACTERS :],
            acts=[{"act": "request", "slot": asked}] if asked else [],
        )
        changed = {name: change.after for name, change in after.changes(before).items()}
        events = [SlotSet(name, value) for name, value in changed.items() if name in tracker.slots]
        return [*events, SlotSet(STATE_SLOT, after.to_json())]

    def _tracker_for(self, domain: Any) -> Tracker:
        has_schema = self.model or self.schema
        if self._tracker is None or (not has_schema and domain != self._domain):
            schema = self.schema if has_schema else convert_schema(domain)
            self._tracker, self._domain = Tracker.load(self.model, schema=schema), domain
        return self._tracker


def _in_step(tracker: Tracker, slots: Mapping[str, Any]) -> State:
    """The kept state, with whatever Rasa has set or reset since, as after a failed validation."""
    state = tracker.start()
    with suppress(StateError):
        state = State.from_json(slots[STATE_SLOT])
    for name in tracker.schema.slots.keys() & slots.keys():
        if (None if slots[name] == [] else slots[name]) != state.values.get(name):
            try:
                state = tracker.set(state, {name: slots[name]})
            except DialogueError:  # a value outside the schema, which stays Rasa's own affair
                state = tracker.clear(state, name)
    return state


def _said_by_bot(conversation: Conversation) -> Iterator[str]:
    """What it said between the user's last two messages, latest first."""
    events = reversed(conversation.applied_events())
    next((event for event in events if event.get("event") == "user"), None)
    for event in takewhile(lambda event: event.get("event") != "user", events):
        if event.get("event") == "bot" and event.get("text"):
            yield event["text"]
