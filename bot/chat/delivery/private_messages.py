"""What this process knows of each seat's private messages, and what they should show."""

from dataclasses import dataclass, field, fields, is_dataclass
from functools import partial
from typing import Any

from bot.cache import DefaultLruCache
from bot.chat.delivery.drafts import Draft
from bot.chat.delivery.sender import EditToken
from bot.chat.pages.page import Page
from bot.chat.pages.panel import panel_page, parked_page
from bot.tables.snapshot import Snapshot
from games.engine import Language, Text


@dataclass(slots=True, eq=False)
class PrivateMessage:
    """A seat's hand by DM, or its panel: the message that "My hand" shows to that person alone."""

    table_id: int
    seat: int
    is_dm_hand: bool
    in_dm: bool = False
    may_attach: bool = True
    token: EditToken | None = None
    """A panel can be edited only through this. A hand by DM can also be edited through its channel."""

    page_hash: int | None = None
    """Of the page that it shows, without any headline. None if that is not known."""
    parked: bool = False
    """It could not be kept current, so it shows nothing that changes."""
    drawn_at: float = 0.0
    stale_since: float | None = None
    nonce: str | None = None
    """Of a post that got no reply, and that may therefore have been made."""

    draft: Draft = field(default_factory=Draft)
    language: Language | None = None

    def page(self, snapshot: Snapshot, headline: Text | None = None) -> Page:
        pictures = snapshot.table.pictures and self.may_attach
        draft = self.draft_in(snapshot).value if self.draft.value else ""
        return panel_page(snapshot, self.seat, self._language(snapshot), draft, pictures, headline, link=self.in_dm)

    def parked_page(self, snapshot: Snapshot) -> Page:
        return parked_page(snapshot, self._language(snapshot), link=self.in_dm)

    def set_draft(self, snapshot: Snapshot, tap_id: int, draft: str) -> None:
        if snapshot.match and (draft or self.draft.value):
            self.draft_for_a_tap(snapshot).set(tap_id, draft, partial(snapshot.match.panel, self.seat))

    def draft_for_a_tap(self, snapshot: Snapshot) -> Draft:
        """What is tapped in a race stays chosen when the race ends, if the seat still has the same choices."""
        if snapshot.contested:
            self.draft.basis = _choices_hash(snapshot, self.seat)
        return self.draft_in(snapshot)

    def draft_in(self, snapshot: Snapshot) -> Draft:
        """The draft, while the seat has the same choices. In a race people prepare a move while the others play."""
        if not snapshot.contested:
            self.draft.keep_only_for(_choices_hash(snapshot, self.seat))
        return self.draft

    def note_shown(self, page: Page, now: float, parked: bool = False) -> None:
        self.page_hash, self.parked, self.drawn_at, self.stale_since = hash(page), parked, now, None

    def _language(self, snapshot: Snapshot) -> Language:
        return self.language or snapshot.table.players[self.seat].language


@dataclass(slots=True)
class TableMessages:
    """One table's private messages, by seat."""

    panels: dict[int, PrivateMessage] = field(default_factory=dict)
    dm_hands: dict[int, PrivateMessage] = field(default_factory=dict)
    panel_drafts: dict[int, Draft] = field(default_factory=dict)
    """A draft passes from a seat's panel to the one that takes its place."""
    version: int = 0
    """The latest version of the table that they have been checked against."""

    def dm_hand(self, table_id: int, seat: int) -> PrivateMessage:
        if seat not in self.dm_hands:
            self.dm_hands[seat] = PrivateMessage(table_id, seat, is_dm_hand=True, in_dm=True)
        return self.dm_hands[seat]


class PrivateMessages(DefaultLruCache[int, TableMessages]):
    """By table."""

    def __init__(self) -> None:
        super().__init__(3000, TableMessages)

    def drop_panel(self, panel: PrivateMessage) -> None:
        """Stop following the game on this panel."""
        known = self.get(panel.table_id)
        if known and known.panels.get(panel.seat) is panel:
            del known.panels[panel.seat]
            panel.token = None


def is_playing(snapshot: Snapshot, seat: int) -> bool:
    return snapshot.table.phase == "playing" and seat not in snapshot.running().gone


def _choices_hash(snapshot: Snapshot, seat: int) -> int:
    """Changes with the seat's turn, its secrets and its legal moves."""
    if not is_playing(snapshot, seat):
        return 0
    match = snapshot.running()
    may = seat in match.to_act() if match.game.free_input else tuple(match.moves(seat))
    secrets = _difference(match.seen_by(seat), match.seen_by(None))
    return hash((secrets, snapshot.table.players[seat].turn_began, may))


def _difference(mine: Any, public: Any) -> Any:
    if mine == public:
        return None
    if is_dataclass(mine) and type(mine) is type(public):
        return tuple(_difference(getattr(mine, f.name), getattr(public, f.name)) for f in fields(mine))
    if isinstance(mine, tuple) and isinstance(public, tuple) and len(mine) == len(public):
        return tuple(map(_difference, mine, public))
    return mine
