"""An event as it is saved. Times are seconds since 1970. New fields need defaults, and a default never changes."""

from __future__ import annotations

import secrets
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, Field

from bot.tables.model import Pace, Player
from games.engine import Language, Text
from games.engine.blocklist import STANDARD, Blocklist

System: TypeAlias = Literal["swiss", "round-robin", "knockout"]
STAND_IN = -1
"""In a ranking: a computer that only filled a seat."""


def new_id() -> int:
    return secrets.randbits(48)


class Entrant(BaseModel):
    """Once play has begun, entrants are only added. Everything else names them by their index."""

    player: Player
    out: bool = False
    """Has left, or stopped answering."""
    carried: int = 0
    """Points from before the rounds on record, in a night that release 1.0.0 began."""


class Result(BaseModel):
    how: Literal["played", "cut-short", "walkover", "bye", "lot"] = "played"
    ranking: list[list[int]]
    """Lists of tied entrants, best first. It holds everyone who was paired."""
    forfeits: list[int] = []
    """Gave the game up or never came, and so score nothing."""
    absent: list[int] = []
    """Those of them who never came, or stopped answering."""


class Pairing(BaseModel):
    """One table of a round, or a bye."""

    number: int
    entrants: list[int]
    """By seat."""
    table_id: int = 0
    """Chosen before the table is opened, so that it cannot be opened twice."""
    channel_id: int | None = None
    """Set once the table is known to be open."""
    result: Result | None = None
    rejoined: list[int] = []
    """Those who have joined the night again since it began, so leaving this table does not take them out."""

    put_out: list[int] = []
    """Those whom a rival at this table has taken out of the event, so that its game goes into nobody's standings."""
    places: int = 0
    """In a knockout: how many go through from here."""
    replay: int = 0
    """In a knockout: how many earlier games under this number have left the same places tied."""
    through: list[int] | None = None
    """In a knockout: who went through, once that has been worked out."""


class Round(BaseModel):
    game: str
    pairings: list[Pairing]

    @property
    def entrants(self) -> set[int]:
        return {entrant for pairing in self.pairings for entrant in pairing.entrants}

    @property
    def waiting(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.result is None]


class NightPlan(BaseModel):
    games: int
    minutes: int
    """How long one game may take."""
    betting: bool = True
    playlist: list[str] = []
    """The host's choice of the first games. The rest are voted on."""
    played: list[str] = []
    offers: list[str] = []
    votes: dict[int, str] = {}


class TournamentPlan(BaseModel):
    game: str
    system: System
    seats: int
    """How many should play at one table."""
    rounds: int | None = None
    """Asked for by the host of a Swiss. Otherwise it follows from the number of entrants."""
    options: dict[str, Any] = {}
    """The game's options that the host has set."""


class Announcement(BaseModel):
    """A message that notifies, since editing the event's own message does not."""

    text: Text
    to: Literal["entrants", "host"] = "entrants"


class Event(BaseModel):
    id: int = Field(default_factory=new_id)
    version: int = Field(default=0, exclude=True)
    guild_id: int
    channel_id: int
    host: int
    plan: NightPlan | TournamentPlan
    phase: Literal["sign-up", "playing", "break", "over"] = "sign-up"
    entrants: list[Entrant] = []
    """A tournament's are in the order of their seeds, once it has begun."""
    rounds: list[Round] = []

    language: Language
    pace: Pace = "normal"
    pictures: bool = True
    rated: bool = False
    blocklist: Blocklist = STANDARD
    no_threads: Text | None = None
    """Why everyone has to play at one table, in the event's own channel."""
    always_threads: bool = False
    threads: dict[int, int] = {}
    """The thread of each table number, which later rounds use again."""

    at: float
    """When it was last saved."""
    touched_at: float
    discord_offset: float = 0.0
    dated: bool = False
    """People signed up ahead of time, so they may not be here when it starts."""
    starts_at: float | None = None
    """When the next round begins: at the date that was set, or at the end of a break."""
    remind_at: float | None = None
    trouble: Text | None = None
    """Why a table cannot be opened."""
    trouble_since: float | None = None
    ended_at: float | None = None
    closed: Text | None = None
    """Why it ended, if not by playing every round."""

    announcements: list[Announcement] = []
    """Not yet sent."""
    message_id: int | None = None
    repost: bool = False
    """The message is to be posted afresh, below all that has been said since."""

    @property
    def active(self) -> list[int]:
        return [index for index, entrant in enumerate(self.entrants) if not entrant.out]

    @property
    def people(self) -> list[int]:
        """The user ids of the people who are still in."""
        return [one.player.user_id for one in self.entrants if one.player.user_id is not None and not one.out]

    @property
    def users(self) -> set[int]:
        """Everyone whom this event mentions, so that /forget-me can find it."""
        return {user_id for user_id in (self.host, *(one.player.user_id for one in self.entrants)) if user_id}

    @property
    def waiting(self) -> list[Pairing]:
        """The pairings that have no result yet."""
        return self.rounds[-1].waiting if self.rounds else []

    def index_of(self, user_id: int) -> int | None:
        return next((index for index, one in enumerate(self.entrants) if one.player.user_id == user_id), None)

    def close(self, why: Text | None, now: float) -> None:
        """Tables that are playing go on, but no longer count."""
        self.phase, self.closed, self.ended_at, self.repost = "over", why, now, bool(self.rounds)
        self.starts_at = self.remind_at = self.trouble = self.trouble_since = None
