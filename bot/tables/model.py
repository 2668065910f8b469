"""A table as it is saved. Times are seconds since 1970. New fields need defaults, so that old rows still open."""

from __future__ import annotations

import secrets
from typing import Any, Literal, NamedTuple, TypeAlias

from pydantic import BaseModel, Field

from games.engine import Language, Level, Text
from games.engine.blocklist import STANDARD, Blocklist

Pace: TypeAlias = Literal["fast", "normal", "hour", "4-hours", "12-hours", "day", "2-days", "3-days"]
Motion: TypeAlias = Literal["end", "draw", "pause", "end-night", "out"]
Topic: TypeAlias = Literal["turn", "check-in", "joined", "closing", "end"]
HOUR, DAY = 3600, 86_400
TURN_SECONDS: dict[Pace, float] = {
    "fast": 60,
    "normal": 180,
    "hour": HOUR,
    "4-hours": 4 * HOUR,
    "12-hours": 12 * HOUR,
    "day": DAY,
    "2-days": 2 * DAY,
    "3-days": 3 * DAY,
}
Place: TypeAlias = Literal["server", "bot_dm", "user_install"]
"""The last is a chat or a server that the bot is not a member of, where it can only answer interactions."""
NO_SERVER = 0
"""The `guild_id` of a table in any place but a server that has the bot."""
FORGOTTEN_NAME = "—"
COMPUTER = Text("Computer {n}", "Komputer {n}")


class Person(NamedTuple):
    """The person who tapped a control or used a command."""

    id: int
    name: str
    language: Language


class HeardMessage(NamedTuple):
    """A direct message that was taken as writing, kept so that an edit can replace it."""

    id: int
    at: float
    """When it was sent or last edited, by Discord's clock."""
    checksum: int
    stamp: str
    added: tuple[str, ...]
    """What it added to the game's `written`."""


class Player(BaseModel):
    user_id: int | None = None
    """None for a computer."""
    name: str = ""
    """A person's name, or a computer's number."""
    language: Language = "en"
    level: Level | None = None
    """Set while a computer plays this seat."""
    side: int | None = None
    entrant: int | None = None
    """Who this is in the table's event. None for a computer that only fills a seat."""
    awaited: bool = False
    """Has yet to tap Ready."""

    moved_at: int = 0
    """The match's step after this seat's last move. Controls drawn before it are stale."""
    turn_began: int | None = None
    """The step at which the seat came to owe its present move."""
    deadline: float | None = None
    reminded: bool = False
    missed: int = 0
    """Turns in a row on which the time ran out."""
    covered: bool = False
    """A computer is finishing this turn, because its time ran out."""
    autoplay: bool = False
    forfeited: bool = False
    """Ranks last whatever happens."""
    leaves_at: float | None = None
    """When a /leave that can still be taken back takes effect."""
    resigned: bool = False
    """Gave up this game only. Anyone else who is out of the match has left the table, and its game night too."""
    called_vote_out: bool = False
    """Has called a vote to put someone out, which is open or was turned down."""

    act_at: float | None = None
    """When a computer's move, or a forced one, is due."""
    passed_at: int | None = None
    """How many moves had been made when a computer last declined an optional one. It is asked again after the next."""

    hand_message: tuple[int, int] | None = None
    """The channel and message of the hand sent by DM."""
    dm_closed: bool = False
    heard: tuple[HeardMessage, ...] = ()
    """Their direct messages of the latest round."""

    @property
    def present(self) -> bool:
        """A person is playing this seat."""
        return self.user_id is not None and self.level is None

    @property
    def forgotten(self) -> bool:
        """A person had this seat, and has since used /forget-me."""
        return self.user_id is None and self.level is None

    @staticmethod
    def of(person: Person) -> Player:
        return Player(user_id=person.id, name=person.name, language=person.language)

    def fresh(self) -> Player:
        """The same person or computer, without the clocks and marks of this game."""
        level = self.level if self.user_id is None else None
        return Player(user_id=self.user_id, name=self.name, language=self.language, level=level)


class Vote(BaseModel):
    motion: Motion
    ayes: list[int]
    """Seats, the proposer first."""
    noes: list[int] = []
    until: float
    seat: int | None = None
    """Who is to be voted out."""

    @property
    def question(self) -> str:
        """What an answer names, so that a late Yes cannot land on another vote."""
        return self.motion if self.seat is None else f"{self.motion} {self.seat}"


class Outlook(NamedTuple):
    """What a list of tables needs of a match, so that it does not have to load one."""

    awaited: tuple[int, ...]
    gone: tuple[int, ...]
    ends: float | None
    """The deadline on the game's own clock, if everyone may know it."""
    on_own_time: tuple[int, ...]
    """The seats that have started a clock of their own. Only they may know that it ends at `own_time_ends`."""
    own_time_ends: float | None
    without_a_vote: tuple[int, ...] = ()

    def later(self, seconds: float) -> Outlook:
        ends, own = self.ends, self.own_time_ends
        return self._replace(ends=ends and ends + seconds, own_time_ends=own and own + seconds)


class Occasion(NamedTuple):
    """What a notice is about, from which follows when it is outdated."""

    topic: Topic
    step: int
    until: float | None = None
    """The deadline that it names, on the match's clock."""


class UnsentNotice(BaseModel, frozen=True):
    id: str
    text: Text
    seats: tuple[int, ...]
    about: Occasion | None


class SentPing(BaseModel, frozen=True):
    message: tuple[int, int]
    """Its channel, which may be a DM, and its id."""
    seats: tuple[int, ...]
    """Those to whom it is the latest word."""
    about: Occasion
    dm_to: int | None = None
    """Whose DM it is in. That channel's id says who they are, so it must go when they leave the table."""


class Score(BaseModel):
    player: Player
    points: int = 0


class SavedNight(BaseModel):
    """A game night as release 1.0.0 saved it. `bot/events/old_nights.py` turns it into an event."""

    games: int
    minutes: int
    """How long one game may take."""
    betting: bool = True
    rated: bool | None = None
    """What the host chose. A table's own flag is cleared for a game that cannot be rated."""
    played: list[str] = []
    scores: list[Score] = []
    offers: list[str] = []
    votes: dict[int, str] = {}
    closes_at: float | None = None


class EventLink(BaseModel):
    """What a table knows of the game night or the tournament that it is part of."""

    id: int
    kind: Literal["night", "tournament"]
    channel_id: int
    round: int
    only_table: bool
    """A night's whole group is here, so a pause holds nobody else up, and a vote may end the night."""
    computers: int = 0
    """The event's computers have the numbers up to this."""
    ready_by: float | None = None
    last_call_at: float | None = None


class ServerDefaults(BaseModel, frozen=True):
    """The server's settings from which a table started. Its players may since have chosen otherwise."""

    language: Language | None = None
    pace: Pace = "normal"
    pictures: bool = True


class Table(BaseModel):
    id: int = Field(default_factory=lambda: secrets.randbits(48))
    guild_id: int
    channel_id: int
    place: Place = "server"
    link_guild_id: int | None = None
    """The server of its channel, if the bot is not a member of it. It serves only for links."""
    game: str = ""
    phase: Literal["lobby", "playing", "over"] = "lobby"
    host: int
    players: list[Player] = []
    """By seat, once play has begun."""
    expected: dict[int, int | None] = {}
    """In a rematch's lobby: the user id of each player of the last game, with the side that they get this time."""
    awaited: dict[int, str] | None = None
    """The names of those of them for whom it waits, by user id. A row that has none waits for them all."""
    challenged: int | None = None
    """Who has yet to answer a challenge. They are expected and awaited, as in a rematch."""
    kept_since: float | None = None
    """When the lobby began to keep seats for those whom it awaits."""
    queue: list[Player] = []
    """Those who asked to join a full lobby, the earliest first."""
    event: EventLink | None = None
    night: SavedNight | None = None

    language: Language
    pace: Pace = "normal"
    pictures: bool = True
    blocklist: Blocklist = STANDARD
    """The server's, as it was when the table opened."""
    server_defaults: ServerDefaults = ServerDefaults()
    options: dict[str, Any] = {}
    rated: bool = False
    verifiable: bool = False
    """Release the seed and the record at the end even though the game has secrets."""

    at: float
    """The wall time up to which the match's own clock has been advanced."""
    touched_at: float
    """When a person last did anything here."""
    discord_offset: float = 0.0
    """How far Discord's clock was ahead of the bot's at the last save. Every time here is by the bot's."""
    paused_until: float | None = None
    pause_left: float | None = None
    """Seconds for further pauses. None until the first."""
    lobby_warned_at: float | None = None
    outlook: Outlook | None = None
    warned_of: float | None = None
    """The alarm, on the match's clock, of which players have been warned."""
    long_wait: float | None = None
    """The end, on the match's clock, of the last long wait of which players were told."""
    long_wait_reminded: bool = False
    vote: Vote | None = None
    uncounted: bool = False
    """A player was put out by their rivals, so the result goes into nobody's standings."""
    ended_at: float | None = None
    closed: Text | None = None
    """Why the table ended without the game's own result."""

    remarks: list[tuple[int, Text]] = []
    """Lines for the log that come from the table and not the game, each with the match's step at the time."""
    recent_taps: list[int] = []
    """The ids of the last taps played, since Discord may deliver one twice."""
    unsent: tuple[UnsentNotice, ...] = ()
    """A slow table's notices wait here until they have been sent, so that a crash loses none."""
    pings: tuple[SentPing, ...] = ()
    """The messages to delete once they are outdated."""
    board_message: int | None = None
    board_step: int | None = None
    """The step that the board's controls are stamped with."""

    @property
    def turn_seconds(self) -> float:
        return TURN_SECONDS[self.pace]

    @property
    def is_slow(self) -> bool:
        """Its players are not expected to be watching."""
        return self.turn_seconds >= HOUR

    @property
    def on_server(self) -> bool:
        """Only then are there turn clocks, ratings and standings."""
        return self.place == "server"

    @property
    def at_night(self) -> bool:
        return self.event.kind == "night" if self.event else self.night is not None

    @property
    def in_tournament(self) -> bool:
        return self.event is not None and self.event.kind == "tournament"

    @property
    def competitive(self) -> bool:
        """A rating or a place in a tournament depends on the result."""
        return self.rated or self.in_tournament

    @property
    def users(self) -> set[int]:
        """Everyone whom this table mentions, so that /forget-me can find it."""
        scored = (score.player for score in self.night.scores) if self.night else ()
        seated = (player.user_id for player in (*self.players, *self.queue, *scored))
        return {user_id for user_id in (*seated, *self.expected, self.host) if user_id}

    def seat_of(self, user_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.user_id == user_id), None)

    def working_copy(self) -> Table:
        """A copy that shares nothing mutable. Every move makes one, and `model_copy(deep=True)` is far slower."""
        return self.model_copy(
            update={
                "players": [player.model_copy() for player in self.players],
                "queue": [player.model_copy() for player in self.queue],
                "awaited": None if self.awaited is None else self.awaited.copy(),
                "vote": self.vote and self.vote.model_copy(deep=True),
                "event": self.event and self.event.model_copy(),
                "night": self.night and self.night.model_copy(deep=True),
                **{name: getattr(self, name).copy() for name in ("expected", "options", "remarks", "recent_taps")},
            }
        )
