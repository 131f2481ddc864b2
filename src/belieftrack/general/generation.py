"""Model-written training dialogues, over many schemas for each domain."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from belieftrack.dialogue import Dialogue
from belieftrack.general.library import Domain, Line, read_domains, read_phrasebook
from belieftrack.general.simulation import Conversation
from belieftrack.general.speech import NotNow
from belieftrack.general.values import drawn
from belieftrack.general.variants import Agent, Variant
from belieftrack.schema import DONTCARE, Schema
from belieftrack.training.data import MANY_TURNS, TrainingData

_SIMULATED = 8  # dialogues for each schema
_WRITTEN_SHARE = 0.4  # of a domain's written dialogues, for each schema
_SEVERAL_SHARE = 0.2  # more schemas, which join several domains
_LEAST_REHEARSED, _REHEARSED_PER_DOMAIN = 300, 15  # turns

_Script = list[tuple[Variant, Line]]


def generated(schemas_per_domain: int, seed: int = 0) -> Iterator[TrainingData]:
    """Dialogues to train on, by schema."""
    domains, phrasebook = read_domains(), read_phrasebook()
    for number, domain in enumerate(domains):
        written = domain.written()
        for index in range(schemas_per_domain):
            random = Random(f"{seed} {number} {index}")
            variant = Variant.of(domain, random)
            agent = Agent([variant])
            scripts = [_simulated(agent, phrasebook, random) for _ in range(_SIMULATED)]
            for lines in written:
                if random.random() < _WRITTEN_SHARE:
                    scripts.append([(variant, line) for line in _revalued(variant, lines, random)])
            yield TrainingData(agent.schema, list(filter(None, map(agent.dialogue, scripts))), [])
    for index in range(round(_SEVERAL_SHARE * schemas_per_domain * len(domains))):
        random = Random(f"{seed} {index}")
        chosen = random.sample(domains, random.choice([2, 2, 3]))
        agent = Agent([Variant.of(domain, random, is_one_of_several=True) for domain in chosen])
        if len({variant.prefix.lower() for variant in agent.variants}) == len(chosen):
            scripts = [_simulated(agent, phrasebook, random) for _ in range(_SIMULATED // 2)]
            yield TrainingData(agent.schema, list(filter(None, map(agent.dialogue, scripts))), [])


def held_out() -> Iterator[TrainingData]:
    """The written dialogues of the domains that training never sees, for validation."""
    for schema, dialogues in map(_as_written, read_domains(held_out=True)):
        yield TrainingData(schema, [], dialogues)


def with_rehearsal(data: TrainingData) -> TrainingData:
    """Add written dialogues from many domains to a few of the user's, about a third as many turns.

    Without them, a few dialogues in which nobody corrects or withdraws anything make the general
    model forget how that is done.
    """
    parts = data, *data.out_of_domain
    turns = sum(len(dialogue.turns) for part in parts for dialogue in part.training)
    if turns >= MANY_TURNS:
        return data
    random, domains = Random(0), read_domains()
    count = min(len(domains), max(turns // 3, _LEAST_REHEARSED) // _REHEARSED_PER_DOMAIN)
    rehearsed = [
        TrainingData(schema, random.sample(dialogues, min(len(dialogues), 10)), [])
        for schema, dialogues in map(_as_written, random.sample(domains, count))
    ]
    return replace(data, out_of_domain=[*data.out_of_domain, *rehearsed])


def _as_written(domain: Domain) -> tuple[Schema, list[Dialogue]]:
    agent = Agent([variant := Variant.plain(domain)])
    scripts = ([(variant, line) for line in lines] for lines in domain.written())
    return agent.schema, list(filter(None, map(agent.dialogue, scripts)))


def _simulated(agent: Agent, phrasebook: Mapping[str, list[str]], random: Random) -> _Script:
    talks = [Conversation(variant, phrasebook, random) for variant in agent.variants]
    if len(talks) == 1:
        return [(talks[0].variant, talks[0].next_line()) for _ in range(random.randint(2, 7))]
    script: _Script = []
    random.shuffle(talks)
    for talk in talks[:2] + talks[:1] * (random.random() < 0.3):
        with suppress(NotNow):
            lines = [talk.record(talk.open())]
            if (loan := _loan(talk, talks)) and random.random() < 0.6:
                lines.append(talk.record(talk.borrow(*loan)))
            lines += [talk.next_line() for _ in range(random.randint(1, 4))]
            script += [(talk.variant, line) for line in lines]
    return script


def _loan(borrower: Conversation, talks: Sequence[Conversation]) -> tuple[str, str, str] | None:
    """A slot, a value of its kind that another domain holds, and that domain's name."""
    for lender in (talk for talk in talks if talk is not borrower):
        for name, held in lender.state.items():
            source = lender.variant.domain.slots[name]
            is_usable = source.pool or source.type in ("date", "time")
            for key, slot in borrower.variant.domain.slots.items():
                if (
                    is_usable
                    and slot.kind() == source.kind()
                    and not slot.multiple
                    and held != (DONTCARE,)
                ):
                    return key, held[0], lender.variant.prefix
    return None


def _revalued(variant: Variant, lines: list[Line], random: Random) -> list[Line]:
    """Say other names, places and so on, so that a repeated dialogue teaches no value."""
    given = {(key, value) for line in lines for key, _, value in line.changes if len(value) > 3}
    for key, old in sorted(given):
        slot = variant.domain.slots[key]
        if slot.type == "text" and not slot.values and old != DONTCARE and random.random() < 0.5:
            new = random.choice(variant.lists.get(key) or [drawn(slot, random)])
            lines = [_replaced(line, old, new) for line in lines]
    return lines


def _replaced(line: Line, old: str, new: str) -> Line:
    def swap(text: str) -> str:
        return re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: new, text, flags=re.IGNORECASE)

    return replace(
        line,
        system=swap(line.system),
        user=swap(line.user),
        acts=tuple(replace(act, value=swap(act.value)) for act in line.acts),
        changes=tuple((key, sign, swap(value)) for key, sign, value in line.changes),
    )
