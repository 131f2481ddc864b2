"""Numbers, digits, dates and times as people say them, turned into their written forms.

text2num reads number words and dateparser reads dates. The rules here cover the English idioms
that those two miss or misread.
"""

import re
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any

from text_to_num import alpha2digit

_LONGEST_NUMBER_WORD = 100
_NUMBER_LANGUAGES = "de", "en", "es", "fr", "it", "nl", "pt"
_COUNTS = {"no": 0, "none": 0, "nil": 0, "nought": 0, "once": 1, "single": 1, "half": 0.5}
_COUNTS |= {"twice": 2, "both": 2, "couple": 2, "pair": 2}
_SCALES = {"dozen": 12, "k": 1e3, "grand": 1e3, "1000": 1e3, "1000000": 1e6}
_MINUTES = {"quarter": 15, "half": 30}
_DAYS = {"day": 1, "week": 7, "fortnight": 14}
_WEEKDAYS = "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"


@lru_cache(maxsize=32_768)
def written(slot_type: str, words: str, language: str, today: date) -> str | None:
    """The value of a type that the words name, or None if they name none or several."""
    text = with_digits(words.lower(), language)
    match slot_type:
        case "integer" | "number":
            return _number(text, language)
        case "digits":
            return _digits(text)
        case "time":
            return _time(text, language, today)
        case "date":
            day = _date(text, language, today)
            return day.isoformat() if day else None
    return None


def as_numeral(word: str, language: str) -> str:
    """ "two" as "2". Any other word stays as it is."""
    return _remembered_digits(word, language) if len(word) <= _LONGEST_NUMBER_WORD else word


@lru_cache(maxsize=65_536)
def _remembered_digits(word: str, language: str) -> str:
    return with_digits(word, language)


def with_digits(text: str, language: str) -> str:
    """Replace the number words in a text."""
    is_known = language in _NUMBER_LANGUAGES and text.isprintable()
    return str(alpha2digit(text, language, threshold=0)) if is_known else text


def _number(text: str, language: str) -> str | None:
    thousands, point = (",", ".") if language == "en" else (".", ",")
    text = re.sub(rf"(?<=\d)[{thousands}](?=\d{{3}}\b)", "", text).replace(point, ".")
    text = re.sub(r"\b(minus|negative) ", "-", text)
    if year := re.fullmatch(r"(1[89]|20) (?:oh (\d)|(\d\d))", text):
        return year[1] + (year[3] or f"0{year[2]}")
    if money := re.fullmatch(r"(\d+) (?:pound|dollar|euro|quid)s? (?:and )?(\d\d)( cents)?", text):
        return f"{money[1]}.{money[2]}"
    terms = re.findall(r"(?:(?<![\w.])-)?\d*\.?\d{1,18}|[a-z]+", text)
    scale = 1.0
    if scaled := [term for term in terms[1:] if term in _SCALES] or {"dozen"} & {*terms}:
        terms.remove(term := min(scaled))
        scale = _SCALES[term]
    numbers = [float(term) for term in terms if term[-1].isdigit()]
    counts = [_COUNTS[term] for term in terms if term in _COUNTS]
    if numbers and "and a half" in text:
        numbers[0] += 0.5
    numbers = numbers or counts or ([1] if scale > 1 else [])
    return f"{numbers[0] * scale:.15g}" if len(numbers) == 1 else None


def _digits(text: str) -> str | None:
    text = re.sub(r"\b(oh|o|nought)\b", "0", text)
    text = re.sub(r"double[ -](\d)", r"\1\1", re.sub(r"(?:triple|treble)[ -](\d)", r"\1\1\1", text))
    digits = re.sub(r"\D", "", text)
    return ("+" if text.startswith(("+", "plus")) else "") + digits if digits else None


def _time(text: str, language: str, today: date) -> str | None:
    if language != "en":
        found = _parsed(text, language, today)
        if found.date_obj and found.period == "time":
            return f"{found.date_obj:%H:%M}"
    return clock(text)


def with_day_part(words: str, before: str, after: str) -> str:
    """A time's words, with the "tonight" or "tomorrow morning" that stands beside them."""
    part = r"(morning|afternoon|evening|night)"
    found = re.match(rf" (to|(this|tomorrow|\w+day|in the|at) ){part}\b", after.lower())
    found = found or re.search(rf"{part},? (at|around|about|by) $", before.lower())
    has_own = re.search(rf"{part}|(?<![a-z])[ap]\.? ?m\b|noon|midday", words.lower())
    return f"{words} {found[0]}" if found and not has_own else words


def says_morning(text: str) -> bool:
    """Whether a time's words put it before noon."""
    return bool(re.search(r"(?<![a-z])a\.? ?m\b|morning", text.lower()))


def clock(text: str) -> str | None:
    """A time of day as "21:30". With nothing to say which half of the day, the hour stands."""
    text = re.sub(r"\b(noon|midday)\b", "12 pm", text.replace("midnight", "12 am"))
    text = re.sub(r"\b(oh|o|0) (?=\d)", "0", re.sub(r"\b12 12\b", "12", text))
    minutes = 0
    offset = r"\b(quarter|half|\d\d?)(?: minutes?)?[ -](past|after|to|till?|before)[ -](?=\d)"
    if found := re.search(offset, text) or re.search(r"\b(half)() (?=\d)", text):
        minutes = _MINUTES.get(found[1]) or int(found[1])
        minutes *= 1 if found[2] in ("", "past", "after") else -1
        text = text.replace(found[0], "", 1)
    times = re.findall(r"(?<!\d)(\d\d?)(?:[:. h-]?(\d\d)(?::(\d\d))?)?(?!\d)", text)
    if len(times) != 1 or int(times[0][0]) > 24 or max(times[0][1:]) > "59":
        return None
    hour, (_, past, seconds) = int(times[0][0]), times[0]
    if says_morning(text) or ("night" in text and hour % 12 < 5):
        hour = hour % 12 if hour <= 12 else hour
    elif re.search(r"(?<![a-z])p\.? ?m\b|afternoon|evening|night", text):
        hour = hour % 12 + 12
    elif hour == 1 and minutes < 0:
        hour = 13  # nobody means 00:45 by "quarter to one"
    hour, minute = divmod((hour * 60 + int(past or 0) + minutes) % 1440, 60)
    return f"{hour:02}:{minute:02}" + (f":{seconds}" if seconds not in ("", "00") else "")


def _date(text: str, language: str, today: date) -> date | None:
    text = re.sub(r"^((on|for|by|from|until|the|later) )+|\bcoming ", "", text.strip(" ,.?!"))
    text = re.sub(r"\bthis (morning|afternoon|evening)|\btonight", "today", text)
    weekday = next((n for n, name in enumerate(_WEEKDAYS) if re.search(rf"\b{name}", text)), None)
    if later := re.fullmatch(r"(a|\d{1,3}) (day|week|fortnight)s? (?:from|after|on) (.+)", text):
        start = today if later[3] == "now" else _date(later[3], language, today)
        days = _DAYS[later[2]] * (1 if later[1] == "a" else int(later[1]))
        return start + timedelta(days) if start else None
    if weekday is not None and "next week" in text:
        return today + timedelta(7 - today.weekday() + weekday)
    if weekday is not None and re.fullmatch(r"this \w+|\w+ this week", text):
        return today + timedelta((weekday - today.weekday()) % 7)
    if nth := re.fullmatch(r"(?:\w+day,? )?(?:the )?(\d\d?)(?:st|nd|rd|th)?", text):
        coming = (today + timedelta(days) for days in range(62))
        return next((day for day in coming if day.day == int(nth[1])), None)
    found = _parsed(text, language, today)
    if not found.date_obj or found.period in ("month", "year"):
        return None
    day: date = found.date_obj.date()
    # Today's date without a year is today, not a year from now.
    is_anniversary = (day.year - 1, day.month, day.day) == (today.year, today.month, today.day)
    return today if is_anniversary and not re.search(r"\d{4}|year", text) else day


def _parsed(text: str, language: str, today: date) -> Any:
    return _date_parser(language, today).get_date_data(text)


@lru_cache(maxsize=64)
def _date_parser(language: str, today: date) -> Any:
    from dateparser.data.languages_info import language_order  # slow, and only dates need it
    from dateparser.date import DateDataParser

    settings: Any = {
        "RELATIVE_BASE": datetime(today.year, today.month, today.day),
        "PREFER_DATES_FROM": "future",
        "RETURN_TIME_AS_PERIOD": True,
        "PARSERS": ["relative-time", "absolute-time"],
    }
    return DateDataParser([language if language in language_order else "en"], settings=settings)
