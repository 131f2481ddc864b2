"""Made-up values for open slots, in the many forms that people say and type them."""

import calendar
import re
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

from belieftrack.general.library import Pool, SlotWording

_POOL_SIZE = 4000
# Not it_IT: the order of its cities differs between processes, so a run could not be resumed.
_LOCALES = "en_GB en_US en_IN en_IE en_NG en_NZ es_MX de_DE fr_FR pl_PL sv_SE tr_TR pt_BR"
_ENGLISH_LOCALES = "en_GB en_US en_IE en_NZ en_CA"
_SOUND_ALIKES = "ae ea ei ie iy yi ou uo ck kc sz cs mn nm dt td bp vf".split()


def drawn(slot: SlotWording, random: Random) -> str:
    """A value for an open slot, as it would be said."""
    if slot.type == "time":
        return _time(random)
    if slot.type == "date" and not (slot.examples and random.random() < 0.5):
        return _date(random)
    if slot.range and not (slot.examples and random.random() < 0.3):
        number = random.randint(*slot.range)
        number = round(number, 2 - len(str(number))) if random.random() < 0.6 else number
        if slot.type == "digits":
            return _read_out(str(random.randint(*slot.range)), random)
        return in_words(number) if random.random() < 0.5 else str(number)
    if slot.pool and not (slot.examples and random.random() < 0.3):
        return random.choice(_pool(slot.pool))
    example = random.choice(slot.examples)
    if slot.type == "digits" or len(re.findall(r"\d", example)) > 3:
        example = re.sub(r"\d", lambda _: str(random.randrange(10)), example)
    return _read_out(example, random) if slot.type == "digits" else example


def in_words(number: int) -> str:
    """42 as "forty two"."""
    return str(_speller().number_to_words(str(number))).replace("-", " ").replace(",", "")


def misspelt(text: str, random: Random) -> str:
    """The text with a slip of the finger, or of the ear, in its longest word."""
    word = max(re.findall(r"[A-Za-z]+", text), key=len, default="")
    if len(word) < 5:
        return text
    wrong = word
    for _ in range(1 + (len(word) > 7 and random.random() < 0.4)):
        at = random.randrange(1, len(wrong) - 1)
        head, letter, tail = wrong[:at], wrong[at], wrong[at + 1 :]
        alike = [pair[1] for pair in _SOUND_ALIKES if pair[0] == letter] or ["e"]
        slips = (
            "" + tail,
            letter * 2 + tail,
            tail[0] + letter + tail[1:],
            random.choice(alike) + tail,
        )
        wrong = head + random.choice(slips)
    return text.replace(word, wrong, 1)


def _read_out(digits: str, random: Random) -> str:
    if random.random() < 0.65 or not re.fullmatch(r"[\d -]+", digits):
        return digits
    zero = random.choice(["oh", "zero"])
    return " ".join(zero if d == "0" else in_words(int(d)) for d in digits if d.isdigit())


def _time(random: Random) -> str:
    hour, minute = random.randint(7, 22), random.choice([0, 0, 0, 30, 30, 15, 45, 10, 20, 50])
    twelve, is_late = (hour - 1) % 12 + 1, hour >= 12
    said = random.choice([in_words(twelve), str(twelve)])
    half = random.choice([" am", "am", " AM", " a.m."] if not is_late else [" pm", "pm", " PM"])
    part = " in the " + ("morning" if not is_late else "afternoon" if hour < 18 else "evening")
    digital = f"{twelve}{random.choice(':::.')}{minute:02}"
    forms = [f"{hour}:{minute:02}", f"{digital}{half}", digital]
    if minute:
        offset = {30: "half past", 15: "quarter past", 45: "quarter to", 50: "ten to"}.get(minute)
        forms += [f"{in_words(twelve)} {in_words(minute)}{random.choice(['', part, half[-3:]])}"]
        forms += [f"{offset} {said}{random.choice(['', '', part])}"] if offset else [digital + part]
    else:
        forms += [f"{twelve}{half}"] * 3 + [f"{said} o'clock", said + part]
        forms += ["noon", "midday"] if hour == 12 else [f"{said} {half.strip()}"]
    return random.choice(forms)


def _date(random: Random) -> str:
    weekday, month = random.choice(calendar.day_name), random.choice(calendar.month_name[1:])
    day = random.randint(1, 28)
    nth = str(_speller().ordinal(random.choice([str(day), str(day), in_words(day)])))
    forms = [weekday, weekday, f"next {weekday}", f"this {weekday}", f"{weekday} next week"]
    forms += ["tomorrow", random.choice(["today", "day after tomorrow"]), f"{weekday} the {nth}"]
    forms += [f"{month} {nth}", f"{nth} of {month}", f"{day} {month}", f"{month} {day}"]
    forms += [random.choice([f"{day} {month} 2027", f"2027-05-{day:02}", f"6/{day}/2027"])]
    return random.choice(forms)


# Rebuilding the general model needs these two libraries, and specialising it does not.
@cache
def _speller() -> Any:
    import inflect

    return inflect.engine()


@cache
def _pool(name: Pool) -> list[str]:
    from faker import Faker

    random = Random(name)
    fakers = list(map(Faker, (_ENGLISH_LOCALES if name == "street" else _LOCALES).split()))
    for faker in fakers:
        faker.seed_instance(name)
    makers: dict[str, Callable[[Faker], str]] = {
        "person": lambda f: (
            f"{f.first_name()} {f.last_name()}"
            if random.random() < 0.6
            else (random.choice([f.first_name, f.last_name])())
        ),
        "first name": lambda f: f.first_name(),
        "surname": lambda f: f.last_name(),
        "street": lambda f: f"{random.randint(1, random.choice([30, 99, 999]))} {f.street_name()}",
        "city": lambda f: f.city(),
        "company": lambda f: f.company(),
        "email": lambda f: f.safe_email(),
        "code": lambda f: f.bothify(
            random.choice(["??####", "???-###", "?#?#?#", "##??##"])
        ).upper(),
    }
    return [" ".join(makers[name](random.choice(fakers)).split()) for _ in range(_POOL_SIZE)]
