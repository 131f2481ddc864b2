"""The terminal conversation behind `belieftrack chat`."""

import sys
from contextlib import suppress

from rich.console import Console
from rich.table import Table
from rich.text import Text

from belieftrack import BeliefTrackError, State, Tracker
from belieftrack.beliefs import held_values, not_given
from belieftrack.cli.shared import printable
from belieftrack.dialogue import KNOWN_ACTS, Turn
from belieftrack.errors import quoted, suggest
from belieftrack.schema import Slot

HELP = """\
Type what the user says. Before that, you can give the system's turn:
  /system TEXT           what the system said
  /request SLOT          it asked for a slot
  /confirm SLOT=VALUE    it checked a value (also /offer and /inform)
/undo takes back the last step, /reset starts again, /quit or Ctrl-D leaves."""

_COMMANDS = ("system", *KNOWN_ACTS, "undo", "reset", "help", "quit")
_BAR_WIDTH = 24
_VALUES_SHOWN = 3
_LEAST_SHOWN = 0.01


class Conversation:
    """Reads lines, and shows the state after each of the user's."""

    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker
        self._console = Console(markup=False, highlight=False, emoji=False)
        self._states = [tracker.start()]
        self._system = ""
        self._acts: list[dict[str, str]] = []

    def run(self) -> None:
        """Go on until the input ends."""
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 (importing it gives input() history and editing)
        self._console.print(HELP)
        while True:
            try:
                line = input("\n> " if sys.stdin.isatty() else "").strip()
            except (EOFError, KeyboardInterrupt):
                return
            if line.lower() in ("/quit", "/exit"):
                return
            try:
                self._handle(line)
            except BeliefTrackError as error:
                print(printable(str(error)), file=sys.stderr)

    def _handle(self, line: str) -> None:
        if not line.startswith("/"):
            if line:
                self._reply(line)
            return
        command, _, argument = line[1:].partition(" ")
        match command.lower():
            case "system":
                self._system = Turn.from_dict({"user": "", "system": argument}).system
            case act if act in KNOWN_ACTS:
                self._acts.append(self._act(act, argument))
            case "undo" if self._system or self._acts:
                self._system, self._acts = "", []
                self._console.print("The system's turn is taken back.")
            case "undo":
                self._show(self._states[:-1] or self._states)
            case "reset":
                self._show(self._states[:1])
            case "help":
                self._console.print(HELP)
            case _:
                raise BeliefTrackError(
                    f"No command {quoted(command)}; {suggest(command, _COMMANDS)}"
                )

    def _reply(self, user: str) -> None:
        state = self._tracker.update(self._states[-1], user, system=self._system, acts=self._acts)
        self._show([*self._states, state])

    def _act(self, act: str, argument: str) -> dict[str, str]:
        # The tracker would ignore a mistyped name, but someone at a keyboard wants to know.
        name, _, value = (part.strip() for part in argument.partition("="))
        schema = self._tracker.schema
        slot = schema.find_slot(name)
        if not slot and not schema.find_request(name):
            choices = suggest(name, dict.fromkeys([*schema.slots, *schema.requests]))
            raise BeliefTrackError(f"No slot {quoted(name)} (write SLOT or SLOT=VALUE); {choices}")
        if slot and value and not slot.resolve(value):
            raise BeliefTrackError(f"No value {quoted(value)}; {suggest(value, slot.values)}")
        return {"act": act, "slot": name, "value": value}

    def _show(self, states: list[State]) -> None:
        self._states, self._system, self._acts = states, "", []
        table = Table.grid(padding=(0, 2))
        for name, slot in self._tracker.schema.slots.items():
            self._add_rows(table, name, _slot_rows(slot, states[-1]))
        asked = sorted(states[-1].requests.items(), key=lambda item: -item[1])
        rows = [(item, p, "bold magenta" if p > 0.5 else "dim") for item, p in asked if p >= 0.1]
        self._add_rows(table, "asks for", rows)
        self._console.print(table)

    def _add_rows(self, table: Table, heading: str, rows: list[tuple[str, float, str]]) -> None:
        full, empty = "#." if self._console.options.ascii_only else "█░"
        for index, (label, probability, style) in enumerate(rows):
            bar = (full * round(probability * _BAR_WIDTH)).ljust(_BAR_WIDTH, empty)
            cells = (printable(label), bar, f"{probability:4.0%}")
            table.add_row("" if index else printable(heading), *(Text(c, style) for c in cells))


def _slot_rows(slot: Slot, state: State) -> list[tuple[str, float, str]]:
    belief = state.belief[slot.name]
    held = held_values(slot, belief)
    rows = [(v, p, "bold green" if v in held else "yellow") for v, p in belief.items()]
    if not slot.multiple or not held:
        unset = 1 - max(belief.values(), default=0) if slot.multiple else not_given(belief)
        rows.append(("(not given)", unset, "dim"))
    rows.sort(key=lambda row: -row[1])
    return [row for row in rows[: max(_VALUES_SHOWN, len(held) + 1)] if row[1] >= _LEAST_SHOWN]
