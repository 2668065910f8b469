"""What a control does, packed into its `custom_id`. An id can be forged, so it only says what is being asked for."""

from __future__ import annotations

from enum import StrEnum

from msgspec import Struct


class Verb(StrEnum):
    """These codes live on in old messages, so they never change."""

    NOTHING = "-"
    MENU = "="
    """A menu whose chosen value is itself an action."""

    MOVE = "m"
    DRAFT = "d"
    ROLE = "dr"
    """A game's button that is named by its role. What it does depends on the draft that the bot holds."""
    SEVERAL = "s"
    OPEN_FORM = "f"
    SEND_FORM = "F"
    HAND = "h"
    DM_TO_TABLE = "w"

    JOIN = "j"
    LEAVE = "l"
    ANSWER_CHALLENGE = "ac"
    SPLIT = "sp"
    START = "go"
    ADD_COMPUTER = "c"
    REMOVE = "x"
    SIDE = "sd"
    OPTION = "o"
    OPTION_LIST = "ol"
    OPEN_OPTIONS = "of"
    SEND_OPTIONS = "oF"
    SAVE_TEXTS = "os"
    TABLE_SETTING = "t"
    VOTE_GAME = "vg"
    """Only on the nights that release 1.0.0 posted."""
    READY = "rd"
    EVENT = "e"
    """Any control of a night or a tournament. The argument holds the event's id and what is asked."""

    MORE = "+"
    HINT = "?"
    AUTOPLAY = "a"
    COME_BACK = "b"
    PROPOSE = "p"
    VOTE_OUT = "vo"
    """Asks whom, or with a seat calls the vote."""
    AYE = "y"
    NO = "n"
    RESUME = "rs"
    RESIGN = "q"
    """Only asks the question."""
    CONFIRM_RESIGN = "qy"
    LEAVE_NOW = "ql"
    STAY = "qn"
    TOGGLE_PICTURES = "lk"
    REMATCH = "re"
    REPLAY = "rp"
    RECORD = "rc"
    EXPORT = "ex"
    HISTORY = "hi"
    PLAYERS = "ps"
    TURNING_POINT = "tp"
    DAILY = "da"
    """Any control of the daily puzzle. The argument says what is asked, and the stamp names the day and the try."""

    PLAY = "pl"
    CHOOSE = "ch"
    """A step in choosing a game. The argument holds all the answers so far."""
    THREAD = "th"
    REFRESH_BOARD = "rfb"
    REPLACE_TABLE = "dmr"
    NIGHT = "ni"
    RULES = "r"
    GAMES = "g"
    LEADERBOARD = "lb"
    TABLES = "tl"
    SERVER_SETTING = "S"
    OPEN_BLOCKED = "bo"
    SEND_BLOCKED = "bS"
    PERSONAL_SETTING = "P"
    FORGET = "fg"
    MODERATE = "mod"
    """Any control of /moderate. The argument says what is asked, and about whom."""


_TABLE_IDS = range(2**48)


class Action(Struct, frozen=True):
    """What a tap asks for. `stamp` is from `moves.stamp_for`."""

    verb: Verb
    table: int = 0
    argument: str = ""
    stamp: str = ""

    def pack(self, place: int) -> str:
        """Discord wants the ids in a message to differ, even for two copies of one card, so `place` numbers them."""
        return f"{self.verb}|{self.table:x}|{self.stamp}|{place:x}|{self.argument}"

    @staticmethod
    def unpack(text: str) -> Action | None:
        try:
            verb, table, stamp, _, argument = text.split("|", 4)
            action = Action(Verb(verb), int(table, 16), argument, stamp)
        except ValueError:
            return None
        return action if action.table in _TABLE_IDS else None


NOTHING = Action(Verb.NOTHING)
