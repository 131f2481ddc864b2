"""A word-level tracker with the interface and the state of ConvLab-3's `DST` modules."""

import copy
from typing import Any

from belieftrack.beliefs import stated_values
from belieftrack.errors import DialogueError
from belieftrack.formats.convlab import system_act
from belieftrack.state import State
from belieftrack.tracker import Tracker

STATE_KEY = "belieftrack"  # holds our whole state, probabilities included, as JSON


class ConvLabTracker:
    """Use it as a `PipelineAgent`'s `dst`, with no NLU. ConvLab itself need not be installed."""

    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker
        self.info_dict: dict[str, Any] = {}
        self.init_session()

    def init_session(self) -> None:
        """Begin a conversation."""
        self.state: dict[str, Any] = {"user_action": [], "system_action": [], "history": []}
        self.state |= {"booked": {}, "terminated": False}
        self._store(self._tracker.start())

    def update(self, action: str) -> dict[str, Any]:
        """Take the user's words. The system's are read from `state`, where the agent puts them."""
        history = self.state["history"]
        history = history[:-1] if history and history[-1][0] != "sys" else history
        said = history[-1][1] if history and history[-1][0] == "sys" else ""
        return self.update_turn(said if isinstance(said, str) and said != "null" else None, action)

    def update_turn(self, sys_utt: str | None, user_utt: str) -> dict[str, Any]:
        """Take both sides' words."""
        if not isinstance(user_utt, str):
            raise DialogueError(
                "this tracker reads words, not acts; build the agent with nlu=None."
            )
        done = self.state["system_action"]
        acts = [system_act(*act) for act in done] if isinstance(done, list) else []
        before = State.from_json(self.state[STATE_KEY])
        return self._store(self._tracker.update(before, user_utt, system=sys_utt, acts=acts))

    def to_cache(self) -> dict[str, Any]:
        """A copy of the state."""
        return copy.deepcopy(self.state)

    def from_cache(self, state: dict[str, Any]) -> None:
        """Go on from such a copy."""
        self.state = copy.deepcopy(state)

    def _store(self, state: State) -> dict[str, Any]:
        schema = self._tracker.schema
        beliefs: dict[str, dict[str, str]] = {}
        for name, slot in schema.slots.items():
            values = "|".join(stated_values(state, name))
            beliefs.setdefault(slot.domain or schema.name, {})[slot.own_name] = values
        asked: dict[str, dict[str, int]] = {}
        for name in (name for name, probability in state.requests.items() if probability > 0.5):
            domain = schema.domain_of(name)
            asked.setdefault(domain or schema.name, {})[name.removeprefix(f"{domain}.")] = 0
        self.state |= {"belief_state": beliefs, "request_state": asked, STATE_KEY: state.to_json()}
        return self.state
