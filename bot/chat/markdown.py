"""Text as Discord's Markdown. Whatever a person wrote is escaped here, so that it never pings or becomes markup."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from bot.tables.model import COMPUTER, Player, Table
from bot.tables.snapshot import Snapshot
from games.engine import Language, Level, Text, Words
from games.engine.blocklist import OFF
from games.engine.layout import SHORT_NAME, SMALL_TABLE
from games.engine.scene import SEAT_EMOJI
from games.engine.text import Atom, Formatter

LEVEL_NAMES: dict[Level, Text] = {
    "easy": Text("easy", "łatwy"),
    "normal": Text("normal", "średni"),
    "hard": Text("hard", "trudny"),
}
AND_OTHERS = Text("{who} and {n} others", "{who} i jeszcze {n:# osoba|# osoby|# osób}")
MOST_NAMED = 5

_MARKUP = re.compile(r"[\\*_~`|<>#\[\]]|^[-+]|(?<=^\d)\.(?= )")
_AUTOLINKED = re.compile(r"@|:(?=//)|\.(?=\w{2,}/)|(?<=www)\.|:(?=\w+:)")
"""What would make a mention, a link, an invitation or an emoji. An invisible space after it breaks that."""
_WORD = re.compile(r"[^\W\d_]{3}")
KEEP_PLAIN = "\u200b"
"""After a card, a die or a disc, this invisible space stops it from being shown as one of the bot's own emojis."""
_DISCS = "".join(SEAT_EMOJI)
_GAME_SIGN = re.compile(f"(?:(?<=[0-9AJQK])[♠♥♣♦]|[🃏🂠\u20e3{_DISCS}])[\ufe0e\ufe0f]?+(?!{KEEP_PLAIN})")
_NO_WORDS = re.compile(r"(?:[AJQK][♠♥♣♦]|[\W\d])+")


@lru_cache(maxsize=2048)
def escaped(untrusted: str) -> str:
    one_line = "".join(" " if unicodedata.category(sign) in ("Cc", "Zl", "Zp") else sign for sign in untrusted)
    one_line = re.sub("[\u202a-\u202e\u2066-\u2069]", "", one_line)
    return _AUTOLINKED.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", one_line))


@lru_cache(maxsize=2048)
def _kept_plain(written: str) -> str:
    return _GAME_SIGN.sub(f"\\g<0>{KEEP_PLAIN}", written)


def countdown(table: Table, at: float) -> str:
    """Players' devices count down to it by the true time, which is Discord's and may not be the bot's."""
    return f"<t:{round(at + table.discord_offset)}:R>"


def name_of(player: Player, language: Language) -> str:
    is_computer = player.user_id is None and player.level is not None
    return Formatter(language).format(COMPUTER(n=player.name)) if is_computer else player.name


def is_large(table: Table) -> bool:
    return len(table.players) > SMALL_TABLE


def shortened(name: str) -> str:
    """The end is kept, since that is where similar names tend to differ."""
    return name if len(name) <= SHORT_NAME else f"{name[: SHORT_NAME - 4]}…{name[-3:]}"


def first_few(names: Sequence[Atom]) -> Text:
    """A list of people that stays short at a table of any size."""
    if len(names) <= MOST_NAMED:
        return Text.same("{who}")(who=tuple(names))
    return AND_OTHERS(who=Text.joined(", ", *names[: MOST_NAMED - 1]), n=len(names) - MOST_NAMED + 1)


class LabelFormatter(Formatter):
    """For buttons, menus and alt text, where nothing is markup."""

    def __init__(self, language: Language, snapshot: Snapshot | None = None) -> None:
        super().__init__(language, snapshot.match.now if snapshot and snapshot.match else 0.0)
        self.snapshot = snapshot
        self._blocklist = snapshot.table.blocklist if snapshot else OFF

    def name(self, seat: int) -> str:
        if self.snapshot is None:
            return super().name(seat)
        return self._blocklist.censor(name_of(self.snapshot.table.players[seat], self.language))

    def quote(self, untrusted: str) -> str:
        return self._blocklist.censor(untrusted)


class MarkdownFormatter(LabelFormatter):
    """For message text. `muted` leaves out what people wrote, for when AutoMod has blocked some of it."""

    def __init__(
        self, language: Language, snapshot: Snapshot | None = None, pings: tuple[int, ...] = (), muted: bool = False
    ) -> None:
        super().__init__(language, snapshot)
        self._pings, self._muted = pings, muted
        self._plain = LabelFormatter(language, None if muted else snapshot)

    def label(self, words: Words) -> str:
        return self._plain.format(words)

    def name(self, seat: int) -> str:
        if self.snapshot and seat in self._pings:
            return f"<@{self.snapshot.table.players[seat].user_id}>"
        name = Formatter.name(self, seat) if self._muted else super().name(seat)
        if self.snapshot and is_large(self.snapshot.table):
            name = shortened(name)
        return f"**{_kept_plain(escaped(name)).strip() or '?'}**"

    def player(self, player: Player, short: bool = False) -> str:
        name = self._blocklist.censor(name_of(player, self.language))
        return f"**{_kept_plain(self.quote(shortened(name) if short else name)).strip() or '?'}**"

    def moment(self, at: float) -> str:
        return countdown(self.snapshot.table, self.snapshot.wall_time(at)) if self.snapshot else super().moment(at)

    def code(self, code: str) -> str:
        return "`" + " ".join(code.replace("`", "'").replace("@", "@\u200b").split()) + "`"

    def quote(self, untrusted: str) -> str:
        if self._muted and _WORD.search(untrusted):
            return "…"
        untrusted = super().quote(untrusted)
        # Games pass their cards and discs as plain strings too, so those may become emojis, unless they are a name.
        players = self.snapshot.table.players if self.snapshot else ()
        if _NO_WORDS.fullmatch(untrusted) and all(player.name != untrusted for player in players):
            return escaped(untrusted)
        return _kept_plain(escaped(untrusted))
