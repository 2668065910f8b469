"""The menu behind the More button, with its hint and votes, and /end."""

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.handlers.lookup import TableLookup
from bot.chat.markdown import MarkdownFormatter, is_large
from bot.chat.pages.leaving import is_leaving, stay_button
from bot.chat.pages.lobby import RULES
from bot.chat.pages.log import history_button
from bot.chat.pages.page import Page, PageButton
from bot.chat.pages.roster import players_button, players_page
from bot.chat.pages.table import AUTOPLAY, seed_hash_line
from bot.chat.places import server_of
from bot.events.moderation import Moderation
from bot.tables.model import Motion
from bot.tables.repository import GameNotInstalled
from bot.tables.rules import lobby, moves, removal, votes
from bot.tables.service import Change, TableService
from bot.tables.snapshot import Refusal, Snapshot
from bot.workers.search_pool import SearchPool
from games.engine import Code, Text, Tone

HINT = Text("Hint", "Podpowiedź")
COME_BACK = Text("Take my seat back", "Wracam do gry")
OFFER_DRAW = Text("Offer a draw", "Zaproponuj remis")
PAUSE = Text("Pause", "Przerwa")
END = Text("End the game", "Zakończ grę")
END_THIS_GAME = Text("End this game", "Zakończ tę grę")
END_NIGHT = Text("End the night", "Zakończ wieczór")
VOTE_OUT = Text("Vote someone out", "Wyklucz kogoś")
RESIGN = Text("Resign", "Poddaj się")
SWITCH_TO = {True: Text("Emoji board", "Plansza z emoji"), False: Text("Picture board", "Plansza z obrazkiem")}
TRY_THIS = Text("💡 The computer would play {move}. {reason}", "💡 Komputer zagrałby {move}. {reason}")
LET_IT_GO = Text("💡 The computer would wait.", "💡 Komputer by poczekał.")
NO_HINTS = Text(
    "A rated game has no hints, nor has one in a tournament.", "W grze rankingowej ani turniejowej nie ma podpowiedzi."
)
ASKED = Text("The others have been asked, on the board.", "Pytanie do pozostałych jest na planszy.")
ASKED_ABOUT_THIS_GAME = Text(
    "The others have been asked, on the board, to end this game only. **More** also has **End the night**.",
    "Pytanie o zakończenie tylko tej gry jest na planszy. Pod **Więcej** jest też **Zakończ wieczór**.",
)
DONE = Text("Done.", "Gotowe.")
MOTIONS: tuple[Motion, ...] = ("end", "draw", "pause", "end-night")


class MenuHandlers:
    def __init__(
        self,
        tables: TableService,
        lookup: TableLookup,
        presenter: Presenter,
        searches: SearchPool,
        moderation: Moderation,
    ) -> None:
        self._tables, self._lookup, self._presenter = tables, lookup, presenter
        self._searches, self._moderation = searches, moderation
        self.routes: Routes = {
            Verb.MORE: self._more,
            Verb.PLAYERS: self._players,
            Verb.HINT: self._hint,
            Verb.PROPOSE: self._propose,
            Verb.AYE: self._answer,
            Verb.NO: self._answer,
            Verb.RESUME: self._resume,
            Verb.AUTOPLAY: self._autoplay,
            Verb.COME_BACK: self._come_back,
            Verb.TOGGLE_PICTURES: self._toggle_pictures,
        }

    async def end(self, reply: Reply) -> None:
        moderator = reply.interaction.guild_id is not None and reply.interaction.permissions.manage_messages
        try:
            table_id = (await self._lookup.table_here(reply, or_elsewhere=False)).table.id
        except GameNotInstalled as missing:
            if not moderator and reply.interaction.guild_id is not None:
                raise
            await self._tables.close(missing.table_id, missing.why)
            await self._note_ending(reply, missing.game_id)
            await reply.tell(DONE)
            return
        snapshot = await self._tables.change(table_id, lambda one: votes.end(one, reply.person, moderator))
        self._presenter.show_soon(snapshot)
        table = snapshot.table
        is_their_own = table.users == {reply.person.id} or (table.host == reply.person.id and not snapshot.match)
        if moderator and not is_their_own:
            await self._note_ending(reply, table.game)
        await reply.tell(_what_came_of_it(snapshot))

    async def _note_ending(self, reply: Reply, game: str) -> None:
        if guild_id := server_of(reply.interaction):
            await self._moderation.note_table_ended(reply.interaction.id, guild_id, reply.person, game)

    async def _change_privately(self, reply: Reply, table_id: int, change: Change, said: Text | None = None) -> None:
        """Make a change that was asked for in private, answer there, and let the board follow."""
        snapshot = await self._tables.change(table_id, change)
        self._presenter.show_soon(snapshot)
        await reply.show(Page.of(reply.fmt.format(said or _what_came_of_it(snapshot)), accent=None))

    async def _more(self, reply: Reply, action: Action) -> None:
        snapshot = await self._tables.get(action.table)
        table, match, label = snapshot.table, snapshot.running(), reply.fmt.label

        def button(text: Text, verb: Verb, emoji: str, argument: str = "", tone: Tone = Tone.PLAIN) -> PageButton:
            return PageButton(label(text), Action(verb, table.id, argument), tone, emoji)

        helps, agreements = [PageButton(label(RULES), Action(Verb.RULES, argument=table.game), emoji="📖")], []
        helps.append(history_button(snapshot, reply.fmt))
        if is_large(table):
            helps.append(players_button(snapshot, reply.fmt))
        if table.seat_of(reply.person.id) not in (None, *match.gone):
            if snapshot.seat(reply.person.id) not in snapshot.people:
                helps.append(button(COME_BACK, Verb.COME_BACK, "🙋", tone=Tone.GOOD))
            elif snapshot.info.luck:
                helps.append(button(AUTOPLAY, Verb.AUTOPLAY, "⏩"))
            elif not table.competitive:
                helps.append(button(HINT, Verb.HINT, "💡"))
            helps.append(button(SWITCH_TO[table.pictures], Verb.TOGGLE_PICTURES, "🖼️"))
            if snapshot.seat(reply.person.id) in snapshot.voters:
                agreements += _proposals(snapshot, reply.fmt)
            if is_leaving(snapshot, reply.person.id):
                agreements.append(stay_button(table, reply.fmt))
            else:
                agreements.append(button(RESIGN, Verb.RESIGN, "🏳️", tone=Tone.RISKY))
        title = f"### {reply.fmt.format(snapshot.info.name)}"
        await reply.privately(Page.of(title, tuple(helps), tuple(agreements), seed_hash_line(snapshot, reply.fmt)))

    async def _players(self, reply: Reply, action: Action) -> None:
        snapshot = await self._tables.get(action.table)
        match = snapshot.match or snapshot.running()
        await reply.privately(players_page(snapshot, match, MarkdownFormatter(reply.language, snapshot)))

    async def _hint(self, reply: Reply, action: Action) -> None:
        snapshot = await self._tables.get(action.table)
        match, seat = snapshot.running(), snapshot.seat(reply.person.id)
        if snapshot.table.competitive:
            raise Refusal(NO_HINTS)
        if seat not in match.to_act():
            raise Refusal(match.game.why_not_now(match.seen_by(seat), seat))
        if advice := match.game.advice(match.seen_by(seat), seat):
            await reply.tell(Text.same("💡 {advice}")(advice=advice))
            return
        move, reason = await self._searches.hint(match, seat)
        said = LET_IT_GO if move is None or reason is None else TRY_THIS(move=Code(move), reason=reason)
        await reply.tell(said, MarkdownFormatter(reply.language, snapshot))

    async def _propose(self, reply: Reply, action: Action) -> None:
        motion = next((motion for motion in MOTIONS if motion == action.argument), None)
        if motion is None:
            raise Refusal(lobby.NO_SUCH_CHOICE)
        await self._change_privately(
            reply, action.table, lambda snapshot: votes.propose(snapshot, reply.person, motion)
        )

    async def _answer(self, reply: Reply, action: Action) -> None:
        agrees = action.verb is Verb.AYE
        await self._presenter.change_and_show(
            reply, action.table, lambda one: votes.answer(one, reply.person, action.argument, agrees)
        )

    async def _resume(self, reply: Reply, action: Action) -> None:
        await self._presenter.change_and_show(
            reply, action.table, lambda snapshot: votes.resume(snapshot, reply.person)
        )

    async def _autoplay(self, reply: Reply, action: Action) -> None:
        await self._presenter.change_and_show(
            reply, action.table, lambda snapshot: moves.toggle_autoplay(snapshot, reply.person)
        )

    async def _come_back(self, reply: Reply, action: Action) -> None:
        await self._change_privately(
            reply, action.table, lambda snapshot: moves.take_seat_back(snapshot, reply.person), DONE
        )

    async def _toggle_pictures(self, reply: Reply, action: Action) -> None:
        def switch(snapshot: Snapshot) -> None:
            snapshot.seat(reply.person.id)
            snapshot.table.pictures = not snapshot.table.pictures

        await self._change_privately(reply, action.table, switch, DONE)


def _proposals(snapshot: Snapshot, fmt: MarkdownFormatter) -> list[PageButton]:
    table = snapshot.table
    motions: tuple[tuple[object, Text, str, Motion], ...] = (
        (votes.can_offer_draw(snapshot), OFFER_DRAW, "🤝", "draw"),
        (votes.can_pause(snapshot) and table.place != "user_install", PAUSE, "⏸️", "pause"),
        (True, END_THIS_GAME if table.at_night else END, "⏹️", "end"),
        (table.event and table.event.only_table, END_NIGHT, "🌙", "end-night"),
    )
    buttons = [
        PageButton(fmt.label(label), Action(Verb.PROPOSE, table.id, motion), emoji=emoji)
        for is_offered, label, emoji, motion in motions
        if is_offered
    ]
    if not removal.why_no_vote(snapshot):
        buttons.append(PageButton(fmt.label(VOTE_OUT), Action(Verb.VOTE_OUT, table.id), emoji="🚪"))
    return buttons


def _what_came_of_it(snapshot: Snapshot) -> Text:
    table = snapshot.table
    if table.vote:
        return ASKED_ABOUT_THIS_GAME if table.event and table.event.only_table and table.vote.motion == "end" else ASKED
    return table.closed if table.at_night and table.closed else DONE
