"""Dialogues put together from a domain's wording and the phrasebook, one move at a time."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random

from belieftrack.dialogue import Act
from belieftrack.general.library import Line, State, changed
from belieftrack.general.speech import Clause, NotNow, Speaker
from belieftrack.general.values import misspelt
from belieftrack.general.variants import TODAY, Variant
from belieftrack.schema import DONTCARE
from belieftrack.spoken import written

_YES_OR_NO = re.compile(r"(Do|Does|Did|Is|Are|Shall|Should|Would|Will|Can|Have|Has) (?!.* or )")
_ENDS = dict.fromkeys(("time", "date"), ("earliest", "latest"))
_ENDS |= dict.fromkeys(("integer", "number"), ("least", "greatest"))
_NO_SLOT = (Act("other"),)  # tells training that the system's words name no value


class Conversation:
    """A user and a system who talk about one domain. Each public method is a move."""

    def __init__(self, variant: Variant, phrasebook: Mapping[str, list[str]], random: Random):
        self.variant, self._random = variant, random
        self._slots = variant.domain.slots
        self._say = Speaker(variant, phrasebook, random)
        self.state: State = {}
        self._last: Line | None = None

    def next_line(self) -> Line:
        """Make a move that suits the state."""
        moves, weights = zip(*_MOVES.items(), strict=True)
        while True:
            try:
                return self.record(self._random.choices(moves, weights)[0](self))
            except NotNow:
                continue

    def record(self, line: Line) -> Line:
        """Go on from a line."""
        self.state, self._last = changed(self.state, line.changes), line
        return replace(line, user=self._say.polished(line.user))

    def open(self) -> Line:
        """Bring the domain up, perhaps with values."""
        opener = Clause(self._random.choice(self.variant.domain.openers))
        return self._unprompted(opener, *self._more(0.6))

    def borrow(self, key: str, value: str, lender: str) -> Line:
        """Ask for the value that another domain has."""
        text = self._say.generic("same_as", key, domain=lender.replace("_", " "))
        return self._reply(self._question(key), Clause(text, ((key, "=", value),)))

    def volunteer(self) -> Line:
        key = self._key(is_held=False)
        clauses = [self._say.giving(key), *self._more(0.5, key)]
        if len(clauses) == 2:
            clauses += self._more(0.3, key, clauses[1].changes[0][0])
        return self._unprompted(*clauses)

    def answer(self) -> Line:
        key, random = self._key(is_held=self._random.random() < 0.1), self._random
        system, slot = self._question(key), self._slots[key]
        if slot.type == "boolean" and _YES_OR_NO.match(system.system) and random.random() < 0.7:
            value, kind = random.choice([("true", "yes_answer"), ("false", "no_answer")])
            clause = Clause(self._say.generic(kind), ((key, "=", value),))
        elif slot.type != "boolean" and random.random() < 0.65:
            clause = self._say.naming(random.choice(["answer", ""]), key, self._new(key))
        else:
            clause = self._say.giving(key)
        return self._reply(system, clause, *self._more(0.2, key))

    def shrug(self) -> Line:
        key = self._key(is_held=self._random.random() < 0.2)
        anything = ((key, "=", DONTCARE),)
        if self._random.random() < 0.5:
            clauses = [Clause(self._say.generic("any_named", key), anything), *self._more(0.4, key)]
            return self._unprompted(*self._random.sample(clauses, len(clauses)))
        text = self._say.generic(self._random.choice(["any_answer"] * 3 + ["any_named"]), key)
        return self._reply(self._question(key), Clause(text, anything), *self._more(0.2, key))

    def stall(self) -> Line:
        key = self._key(is_held=False)
        text = self._say.generic(self._random.choice(["unsure", "unsure", "chatter"]), key)
        return self._reply(self._question(key), Clause(text))

    def change(self) -> Line:
        key = self._key(is_held=True, kind="single")
        [old], kind = self.state[key], self._random.choice(["change"] * 3 + ["contrast", "lead"])
        if kind == "lead":
            return self._unprompted(self._reconsidering(key))
        clause = self._say.naming(kind, key, self._new(key), old)
        is_latest = self._last and key in (name for name, *_ in self._last.changes)
        cues = old, *self._slots[key].nouns
        if not (is_latest or self._slots[key].values or any(cue in clause.text for cue in cues)):
            raise NotNow  # nothing would say which slot "make it 3" is about
        if self._random.random() < 0.12:
            text = self._say.generic("system_unavailable", key, old=old)
            return self._reply(Line(text, _NO_SLOT, ""), clause)
        return self._unprompted(clause, *self._more(0.15, key))

    def flip(self) -> Line:
        return self._unprompted(self._reconsidering(self._key(is_held=True, kind="boolean")))

    def contrast(self) -> Line:
        key = self._key(is_held=False, kind="single")
        new, old = self._say.values(key, 2)
        clause = self._say.naming(
            self._random.choice(["contrast", "self_correct"]), key, [new], old
        )
        return self._either_way(key, clause, *self._more(0.2, key))

    def exclude(self) -> Line:
        key = self._key(kind=self._random.choice(["single", "single", "list"]))
        clause = Clause(self._say.generic("exclude", key, old=self._new(key)[0]))
        return self._either_way(key, clause, *self._more(0.4, key))

    def withdraw(self) -> Line:
        kind = self._random.choice(["clear_named"] * 4 + ["retract"] * 2 + ["clear_last"])
        key = self._key(is_held=True, kind="" if kind == "clear_named" else "single")
        clause = Clause(self._say.generic(kind, key, old=self.state[key][0]), ((key, "=", ""),))
        if kind == "clear_last":
            return self._reply(self._naming("system_echo", "inform", key, self.state[key]), clause)
        return self._unprompted(clause, *self._more(0.2, key))

    def restart(self) -> Line:
        if self.variant.prefix or not self.state:
            raise NotNow
        changes = tuple((key, "=", "") for key in self.state)
        return self._unprompted(Clause(self._say.generic("clear_all"), changes))

    def insist(self) -> Line:
        key = self._key(is_held=True, kind="single")
        return self._unprompted(Clause(self._say.generic("keep", key, old=self.state[key][0])))

    def confirm(self) -> Line:
        is_held = self._random.random() < 0.55
        key = self._key(is_held=is_held, kind="single")
        [value] = self.state[key] if is_held else self._new(key)
        system = self._naming("system_confirm", "confirm", key, [value])
        kind = self._random.choice(["yes_confirm", "no_confirm", "no_but"])
        if kind == "no_but":
            return self._reply(system, self._say.naming(kind, key, self._new(key, value), value))
        change = key, "=", value if kind == "yes_confirm" else ""
        more = self._more(0.2 if kind == "yes_confirm" else 0, key)
        return self._reply(system, Clause(self._say.generic(kind), (change,)), *more)

    def offer(self) -> Line:
        key = self._key(kind=self._random.choice(["single"] * 4 + ["list"]))
        value = self._new(key)[0]
        system = self._naming("system_offer", "offer", key, [value])
        kind = self._random.choices(
            ["accept", "refuse", "defer", "no_but", "ask"], [8, 8, 2, 3, 1]
        )[0]
        if kind == "no_but":
            clause = self._say.naming(kind, key, self._new(key, value)[:1], value)
        elif kind == "ask":
            clause = Clause(self._say.generic("ask_about", key, old=value))
        else:
            taken = self._say.changes(key, [value]) if kind == "accept" else ()
            clause = Clause(self._say.generic(kind), taken)
        return self._reply(system, clause, *self._more(0.12, key))

    def offer_several(self) -> Line:
        key = self._choosable()
        options = self._options(key, self._random.choice([2, 2, 3]), sorted_share=0.85)
        system = self._naming("system_offer_several", "offer", key, options)
        return self._reply(system, self._pick(key, options))

    def choose_candidate(self) -> Line:
        key, chance = self._choosable(), self._random.random()
        options = self._options(key, self._random.choice([2, 2, 3, 3, 5]), sorted_share=1)
        system = self._question(key) if chance < 0.45 else Line("", _NO_SLOT, "")
        if chance > 0.75:
            system = self._naming("system_offer_several", "offer", key, options)
        clause = self._pick(key, options)
        if self._random.random() < 0.15:  # candidates must not be taken just for being there
            system, clause = self._setting(), self._say.giving(self._key(is_held=False))
        return replace(self._reply(system, clause), candidates=((key, tuple(options)),))

    def wonder(self) -> Line:
        key, random = self._key(), self._random
        slot, kind = self._slots[key], random.choice(["ask_about"] * 3 + ["hearsay", "ask_slot"])
        if slot.mentions and (slot.type == "boolean" or random.random() < 0.5):
            text = random.choice(slot.mentions).replace("{}", self._new(key)[0].replace("_", " "))
        elif slot.type == "boolean":
            raise NotNow
        else:
            text = self._say.generic(kind, key, old=self._new(key)[0])
        clauses = [Clause(text), *self._more(0.15, key)]
        return self._either_way(key, *random.sample(clauses, len(clauses)))

    def request(self) -> Line:
        if not (requests := self.variant.domain.requests):
            raise NotNow
        name = self._random.choice(sorted(requests))
        question = Clause(self._random.choice(requests[name].questions))
        return replace(self._unprompted(*self._more(0.4), question), requests=(name,))

    def digress(self) -> Line:
        domain, random = self.variant.domain, self._random
        if random.random() < 0.15:
            system = Line(self._say.generic("system_more"), _NO_SLOT, "")
            return self._reply(system, Clause(self._say.generic("nothing_else")))
        own = random.choice(domain.asides + domain.openers)
        clause = Clause(own if random.random() < 0.55 else self._say.generic("chatter"))
        return self._unprompted(clause, *self._more(0.15))

    def extend_list(self) -> Line:
        key = self._key(kind="list")
        kind = self._random.choice(["add", "add", "without"])
        old, *new = self._say.values(key, self._random.choice([2, 2, 3]), self.state.get(key, ()))
        return self._unprompted(self._say.naming(kind, key, new, old))

    def shorten_list(self) -> Line:
        key, random = self._key(is_held=True, kind="list"), self._random
        held, kind = (
            self.state[key],
            random.choice(["remove"] * 5 + ["swap"] * 2 + ["only", "empty_list"]),
        )
        old = random.sample(held, 2 if len(held) > 1 and random.random() < 0.2 else 1)
        new = self._new(key) if kind in ("swap", "only") else []
        removed = held if kind in ("only", "empty_list") else old
        clause = self._say.naming(kind, key, new, self._say.listing(old))
        clauses = [Clause(clause.text, (*((key, "-", v) for v in removed), *clause.changes))]
        if kind == "remove" and random.random() < 0.35:
            clauses.append(self._say.naming("add", key, self._new(key)))
        return self._unprompted(*random.sample(clauses, len(clauses)))

    def _key(self, *, is_held: bool | None = None, kind: str = "") -> str:
        keys = []
        for key, slot in self._slots.items():
            own_kind = (
                "list" if slot.multiple else "boolean" if slot.type == "boolean" else "single"
            )
            has_value = self.state.get(key, (DONTCARE,)) != (DONTCARE,)
            if kind in ("", own_kind) and is_held in (None, has_value):
                keys.append(key)
        if not keys:
            raise NotNow
        return self._random.choice(keys)

    def _new(self, key: str, *besides: str) -> list[str]:
        count = self._random.choice([1, 1, 2, 3]) if self._slots[key].multiple else 1
        return self._say.values(key, count, (*self.state.get(key, ()), *besides), least=1)

    def _more(self, chance: float, *besides: str) -> list[Clause]:
        keys = [key for key in self._slots if key not in self.state and key not in besides]
        if not keys or self._random.random() >= chance:
            return []
        # Two names or two times in one turn are the hardest to tell apart.
        kinds = {self._slots[key].kind() for key in besides}
        alike = [key for key in keys if self._slots[key].kind() in kinds]
        chosen = self._random.choice(alike if alike and self._random.random() < 0.4 else keys)
        return [self._say.giving(chosen, is_later=True)]

    def _reconsidering(self, key: str) -> Clause:
        clause = self._say.giving(key, self._new(key))
        return Clause(self._say.generic("change_lead", clause=clause.text), clause.changes)

    def _choosable(self) -> str:
        """A slot to choose among options for. Those whose values have an order come up more."""
        keys = [self._key(kind="single") for _ in range(3)]
        return next((key for key in keys if self._slots[key].type != "text"), keys[0])

    def _options(self, key: str, count: int, sorted_share: float) -> list[str]:
        options = self._say.values(key, count)
        if len({self._rank(key, option) for option in options}) == len(options):
            if self._random.random() < sorted_share:
                options.sort(key=lambda option: self._rank(key, option))
        elif self._slots[key].type != "text":
            raise NotNow  # "two" and "2" are one option
        return options

    def _rank(self, key: str, option: str) -> str:
        return (written(self._slots[key].type, option, "en", TODAY) or "").zfill(20)

    def _pick(self, key: str, options: Sequence[str]) -> Clause:
        random, slot_type, chance = self._random, self._slots[key].type, self._random.random()
        if chance < 0.1:
            return Clause(
                self._say.generic(random.choice(["neither", "defer", "chatter", "chatter"]))
            )
        if chance < 0.13:
            return Clause(self._say.generic("either"), ((key, "=", DONTCARE),))
        if chance < (0.45 if slot_type == "text" else 0.25):
            value = said = random.choice(options)
            word = value.split()[-1]
            if slot_type == "text" and sum(word in option for option in options) == 1:
                said = random.choice([value, word, misspelt(random.choice([value, word]), random)])
            return Clause(self._say.generic("answer", key, new=said), ((key, "=", value),))
        picks = {"first": options[0], "second": options[1], "last": options[-1]}
        picks |= {"third": options[2]} if options[2:] else {}
        ends = _ENDS.get(slot_type) if key not in self.variant.lists else None
        if ends and random.random() < 0.6:
            ranked = sorted(options, key=lambda option: self._rank(key, option))
            picks = {ends[0]: ranked[0], ends[1]: ranked[-1]}
        kind = random.choice(sorted(picks))
        return Clause(self._say.generic(kind), ((key, "=", picks[kind]),))

    def _question(self, key: str) -> Line:
        slot, chance = self._slots[key], self._random.random()
        text = self._random.choice(slot.asks)
        if slot.type != "boolean" and chance < 0.15:
            text = self._say.generic("system_ask", key)
        elif slot.type != "boolean" and chance < 0.3 and 1 < len(slot.values) < 6:
            options = self._say.listing(list(slot.values), "or")
            text = self._say.generic("system_ask_options", key, options=options)
        if self._last and self._random.random() < 0.2:
            text = f"{self._say.generic('system_ack')} {text}"
        return Line(text, (Act("request", key),), "")

    def _naming(self, kind: str, act: str, key: str, values: Sequence[str]) -> Line:
        said = self._say.listing(values, "or")
        text = self._say.generic(kind, key, new=said, options=said)
        return Line(text, tuple(Act(act, key, value) for value in values), "")

    def _setting(self) -> Line:
        """What the system says when the user does not go on to answer it."""
        chance, last = self._random.random(), self._last
        if not last:
            return Line(self._say.generic("system_greeting") * (chance < 0.25), _NO_SLOT, "")
        given = [(k, v) for k, sign, v in last.changes if sign != "-" and v not in ("", DONTCARE)]
        if chance < 0.25 and given and self._slots[given[0][0]].type != "boolean":
            return self._naming("system_echo", "inform", given[0][0], [given[0][1]])
        if chance > 0.85:
            return self._question(self._key())
        if chance > 0.8:
            key = self._key(kind="single")
            return self._naming("system_inform", "inform", key, self._new(key))
        kind = "system_more" if chance > 0.6 else "system_ack"
        return Line(self._say.generic(kind) * (self._random.random() < 0.85), _NO_SLOT, "")

    def _unprompted(self, *clauses: Clause) -> Line:
        return self._reply(self._setting(), *clauses)

    def _either_way(self, key: str, *clauses: Clause) -> Line:
        # A bare name or number belongs to a slot only if the system asked for it.
        is_bare = not self._slots[key].values and clauses[0].changes
        is_asked = key not in self.state and self._random.random() < (0.9 if is_bare else 0.35)
        return self._reply(self._question(key) if is_asked else self._setting(), *clauses)

    def _reply(self, system: Line, *clauses: Clause) -> Line:
        changes = tuple(change for clause in clauses for change in clause.changes)
        return replace(system, user=self._say.joined(clauses), changes=changes)


# How often each is tried. Those that need a held value or a list often cannot be made.
_MOVES: dict[Callable[[Conversation], Line], float] = {
    Conversation.volunteer: 17,
    Conversation.answer: 13,
    Conversation.shrug: 7,
    Conversation.stall: 2,
    Conversation.change: 12,
    Conversation.flip: 3,
    Conversation.contrast: 7,
    Conversation.exclude: 3.5,
    Conversation.withdraw: 9,
    Conversation.restart: 0.4,
    Conversation.insist: 1,
    Conversation.confirm: 9,
    Conversation.offer: 8,
    Conversation.offer_several: 12,
    Conversation.choose_candidate: 20,
    Conversation.wonder: 8,
    Conversation.request: 2.5,
    Conversation.digress: 5,
    Conversation.extend_list: 8,
    Conversation.shorten_list: 35,
}
