"""Reading the time that a host typed, in English or Polish."""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.tables.snapshot import Refusal
from games.engine import Code, Text

UNREADABLE = Text(
    "That time cannot be read. Try `20:00`, `friday 20:00`, `31.12 20:00`, `2h 30m` or a Discord timestamp. "
    "Times are in {zone} unless you add another zone, as in `20:00 UTC`.",
    "Nie da się odczytać tego terminu. Spróbuj `20:00`, `piątek 20:00`, `31.12 20:00`, `2h 30m` albo znacznika czasu "
    "Discorda. Strefa to {zone}, chyba że dopiszesz inną, na przykład `20:00 UTC`.",
)
OUT_OF_RANGE = Text(
    "The time must be in the future, and at most {n} days away.", "Termin musi być w przyszłości, najdalej za {n} dni."
)
MOST_DAYS = 60

_UNITS = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes", "minut", "minuty", "minutę"), 60),
    **dict.fromkeys(("h", "hour", "hours", "godz", "godzin", "godziny", "godzinę"), 3600),
    **dict.fromkeys(("d", "day", "days", "dni", "dzień"), 86_400),
}
_DAYS_AHEAD = {"today": 0, "dziś": 0, "dzis": 0, "dzisiaj": 0, "tomorrow": 1, "jutro": 1, "pojutrze": 2}
_WEEKDAYS = (
    "monday mon poniedziałek poniedzialek pon",
    "tuesday tue wtorek wt",
    "wednesday wed środa środę sroda srode śr",
    "thursday thu czwartek czw",
    "friday fri piątek piatek pt",
    "saturday sat sobota sobotę sobote sob",
    "sunday sun niedziela niedzielę niedziele nd",
)
_FILLERS = {"in", "at", "on", "za", "o", "w", "we"}
_TIMESTAMP = re.compile(r"<t:(\d{1,12})(?::\w)?>")
_SPAN = re.compile(r"(\d{1,6}) ?([^\W\d]+) ?")
_DAY_AND_TIME = re.compile(r"(?:(\S+) )?(\d\d?)(?::(\d\d) ?([ap]m)?| ?([ap]m))")


def parse(typed: str, now: float, zone: str) -> float:
    """Seconds since 1970. A time with no day, or a day with no year, is the next one to come. Raises Refusal."""
    try:
        at = _parse(typed.replace(",", " ").split(), now, zone)
    except (ValueError, LookupError, OSError):
        raise Refusal(UNREADABLE(zone=Code(zone))) from None
    if not now < at <= now + MOST_DAYS * 86_400:
        raise Refusal(OUT_OF_RANGE(n=MOST_DAYS))
    return at


def _parse(words: list[str], now: float, zone: str) -> float:
    if stamp := _TIMESTAMP.fullmatch(" ".join(words)):
        return float(stamp[1])
    if words[-1].upper() == "UTC" or "/" in words[-1]:
        zone = words.pop().replace("utc", "UTC")
    text = " ".join(word for word in map(str.lower, words) if word not in _FILLERS)
    if not (found := _DAY_AND_TIME.fullmatch(text)):
        if not text or _SPAN.sub("", text):
            raise ValueError(text)
        return now + sum(int(count) * _UNITS[unit] for count, unit in _SPAN.findall(text))
    day, hour, half = found[1], int(found[2]), found[4] or found[5]
    if half and not 1 <= hour <= 12:
        raise ValueError(text)
    clock = time(hour % 12 + 12 * (half == "pm") if half else hour, int(found[3] or 0), tzinfo=ZoneInfo(zone))
    times = [
        datetime.combine(one, clock).timestamp() for one in _days(day, datetime.fromtimestamp(now, clock.tzinfo).date())
    ]
    return next((at for at in times if at > now), times[0])


def _days(named: str | None, today: date) -> list[date]:
    """The days that it could mean, soonest first."""
    week = [today + timedelta(days) for days in range(8)]
    if named is None:
        return week
    if named in _DAYS_AHEAD:
        return [week[_DAYS_AHEAD[named]]]
    if found := re.fullmatch(r"(\d\d?)\.(\d\d?)(?:\.(\d{4})?)?", named):
        day, month = int(found[1]), int(found[2])
        return [date(int(found[3] or today.year + ((month, day) < (today.month, today.day))), month, day)]
    return [day for day in week if named in _WEEKDAYS[day.weekday()].split()] or [date.fromisoformat(named)]
