"""Moves: tapped, picked, typed, or sent in a form."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery import forms
from bot.chat.delivery.boards import Boards
from bot.chat.delivery.drafts import DraftTap
from bot.chat.delivery.hands import Hands
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.private_messages import is_playing
from bot.chat.delivery.refusal_notes import RefusalNotes
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.handlers.lookup import TableLookup, check_board_would_be_seen
from bot.chat.markdown import LabelFormatter, MarkdownFormatter
from bot.chat.pages.apologies import TAP_AGAIN
from bot.tables.opening import TableOpener
from bot.tables.rules import joining, moves
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from bot.tasks import Tasks
from games import IllegalMove
from games.engine import Code, Text
from storage import StorageError

PLAYED = Text("✅ Played {move}.", "✅ Zagrane: {move}.")
SAVED = Text("✅ Saved.", "✅ Zapisane.")
LEFT_OUT = Text(
    "⚠️ A word that is not allowed here was left out. The rest is saved.",
    "⚠️ Pominięto słowo, które nie jest tu dozwolone. Reszta jest zapisana.",
)
DRAFT_LOST = Text(
    "The bot has lost what you had chosen, so that tap did not count. Please choose again.",
    "Bot zgubił twój dotychczasowy wybór, więc to dotknięcie się nie liczy. Wybierz jeszcze raz.",
)
NO_EFFECT = Text(
    "With what you have just chosen, that button does nothing.",
    "Przy tym, co teraz wybrano, ten przycisk nic nie robi.",
)
MOST_SUGGESTIONS = 25


class MoveHandlers:
    def __init__(
        self,
        tables: TableService,
        opener: TableOpener,
        lookup: TableLookup,
        presenter: Presenter,
        boards: Boards,
        hands: Hands,
        tasks: Tasks,
        notes: RefusalNotes,
        gather_seconds: float,
    ) -> None:
        self._notes, self._gather_seconds = notes, gather_seconds
        self._tables, self._opener, self._lookup, self._presenter = tables, opener, lookup, presenter
        self._boards, self._hands, self._tasks = boards, hands, tasks
        self.routes: Routes = {
            Verb.MOVE: self._move,
            Verb.SEVERAL: self._several,
            Verb.DRAFT: self._draft,
            Verb.ROLE: self._role,
            Verb.OPEN_FORM: self._open_form,
            Verb.SEND_FORM: self._send_form,
            Verb.HAND: self.show_hand,
        }

    async def typed_move(self, reply: Reply, typed: str) -> None:
        await self._play(reply, await self._lookup.table_here(reply), [typed], None, confirm=True)

    async def suggest_moves(self, reply: Reply, typed: str) -> list[str]:
        try:
            snapshot = await self._lookup.table_here(reply)
            match, seat = snapshot.running(), snapshot.seat(reply.person.id)
        except (Refusal, StorageError):
            return []
        wanted = "".join(match.game.read(typed))
        named = {move: _with_names(reply, snapshot, move) for move in match.moves(seat)}
        legal = [move for move in named.values() if len(move) <= 100 and wanted in "".join(match.game.read(move))]
        # Picking a suggestion replaces what was typed, so where any text is a move, that text is suggested first.
        own = [typed] if match.game.free_input and 0 < len(typed.strip()) <= 100 and typed not in legal else []
        legal.sort(key=lambda move: not "".join(match.game.read(move)).startswith(wanted))
        meant = []
        with suppress(IllegalMove):
            move = named.get(match.understand(seat, typed), "")
            meant = [move] if 0 < len(move) <= 100 and typed.strip() else []
        return list(dict.fromkeys((*meant, *own, *legal)))[:MOST_SUGGESTIONS]

    async def show_hand(self, reply: Reply, action: Action | None = None) -> None:
        snapshot = await (self._tables.get(action.table) if action else self._lookup.table_here(reply))
        if not reply.in_private:
            snapshot.running()
        await self._hands.answer(reply, snapshot)

    async def show_board(self, reply: Reply) -> None:
        table_id = (await self._lookup.table_here(reply, or_elsewhere=False)).table.id
        check_board_would_be_seen(reply)
        self._boards.invalidate(table_id, repost=True)
        await self._boards.show(table_id, reply)

    async def _check_newcomer(self, reply: Reply, snapshot: Snapshot) -> None:
        if joining.is_by_moving(snapshot, reply.person):
            await self._opener.check_may_sit(reply.person.id, snapshot.table.id, snapshot.table.guild_id)

    async def _play(
        self, reply: Reply, before: Snapshot, typed: Sequence[str], stamp: str | None, confirm: bool = False
    ) -> None:
        table_id = before.table.id
        try:
            await self._check_newcomer(reply, before)
            snapshot, played = await self._tables.play(
                table_id, reply.tap(stamp), lambda _: typed, partial(self._presenter.render_ahead, reply)
            )
        except Refusal as refusal:
            if await self._refuse(reply, table_id, refusal.why, repeats=moves.names_a_decision(stamp)):
                return
            raise
        if not (confirm or reply.in_private):
            await self._presenter.show(snapshot, reply)
            return
        said = SAVED if confirm else None
        if confirm and stamp is None:
            said = PLAYED(move=Code(_with_names(reply, snapshot, played[0])))
        if snapshot.table.blocklist.blocks(" ".join(typed)) and not snapshot.table.blocklist.blocks(" ".join(played)):
            said = LEFT_OUT
        with self._presenter.showing_meanwhile(snapshot):
            if snapshot.match and snapshot.match.game.has_panel:
                await self._hands.answer(reply, snapshot, headline=said)
            else:
                await reply.tell(said or SAVED)

    async def _refuse(self, reply: Reply, table_id: int, why: Text, repeats: bool) -> bool:
        """Give the reason on the tapped panel, or in the person's one note, and return True. Redraw a stale board too.

        The note is for races, and for other taps that `repeats` says may well come in a burst.
        """
        snapshot = await self._tables.get(table_id)
        if reply.in_private and snapshot.table.seat_of(reply.person.id) is not None and not reply.is_form:
            draft = None if snapshot.contested or why == NO_EFFECT else ""
            await self._hands.answer(reply, snapshot, draft, headline=Text.same("⚠️ {why}")(why=why))
            return True
        if why == DRAFT_LOST or (why == moves.STALE and not snapshot.contested):
            self._tasks.spawn(self._boards.resend(table_id))
        if (repeats or snapshot.contested) and reply.message_id is not None and not (reply.in_private or reply.is_form):
            await self._notes.tell(reply, MarkdownFormatter(reply.language, snapshot).format(why))
            return True
        return False

    async def _move(self, reply: Reply, action: Action) -> None:
        snapshot = await self._tables.get(action.table)
        match, seat = snapshot.match, snapshot.table.seat_of(reply.person.id)
        if match and match.game.has_panel and seat is not None and is_playing(snapshot, seat):
            question = match.game.ask_first(match.seen_by(seat), seat, action.argument)
            if question is not None:
                await self._hands.answer(reply, snapshot, question)
                return
        await self._play(reply, snapshot, [action.argument], action.stamp)

    async def _several(self, reply: Reply, action: Action) -> None:
        move = " ".join((action.argument, *reply.picked)).strip()
        await self._play(reply, await self._tables.get(action.table), [move], action.stamp)

    async def _draft(self, reply: Reply, action: Action) -> None:
        snapshot = await self._tables.get(action.table)
        if _drafts_in_private(reply, snapshot):
            await self._hands.answer(reply, snapshot, action.argument)
        else:
            self._boards.draft(snapshot).set(reply.interaction.id, action.argument, snapshot.running().board)
            await self._boards.show(action.table, reply)

    async def _role(self, reply: Reply, action: Action) -> None:
        """A change to the draft is shown at once. A move first waits for earlier taps that are still on their way."""
        loop = asyncio.get_running_loop()
        gathered_at = loop.time() + self._gather_seconds
        snapshot = await self._tables.get(action.table)
        try:
            tap = self._note_role(reply, snapshot, action)
            if changed := bool(tap.button and tap.button.draft is not None):
                await self._show_draft(reply, snapshot)
            await asyncio.sleep(gathered_at - loop.time())
            if not (changed or (tap.button and tap.button.enabled)):
                raise Refusal(NO_EFFECT)
        except Refusal as refusal:
            if await self._refuse(reply, action.table, refusal.why, repeats=True):
                return
            raise
        if tap.button and (move := tap.button.move) is not None:
            match, stamp = snapshot.running(), action.stamp
            if moves.names_a_decision(stamp):
                stamp = moves.stamp_for(match, match.seen_by(None), move)
            await self._play(reply, snapshot, [move], stamp)

    def _note_role(self, reply: Reply, snapshot: Snapshot, action: Action) -> DraftTap:
        match, seat = snapshot.running(), snapshot.seat(reply.person.id)
        private = _drafts_in_private(reply, snapshot)
        if not moves.is_fresh(snapshot, seat, action.stamp, action.argument):
            raise Refusal(moves.STALE)
        draft = self._hands.draft(reply, snapshot, seat) if private else self._boards.draft(snapshot)
        if (shown := reply.draft_shown) and not draft.has_been(shown):
            raise Refusal(DRAFT_LOST)
        screen_for = partial(match.panel, seat) if private else match.board
        return draft.tap_role(reply.interaction.id, action.argument, screen_for)

    async def _show_draft(self, reply: Reply, snapshot: Snapshot) -> None:
        if _drafts_in_private(reply, snapshot):
            await self._hands.answer(reply, snapshot, draft=None)
        else:
            await self._boards.show(snapshot.table.id, reply)

    async def _open_form(self, reply: Reply, action: Action) -> None:
        saved = await self._tables.get(action.table)
        await self._check_newcomer(reply, saved)
        # A stranger gets the form that they would have if seated. Only sending it seats them.
        snapshot = saved.copy(saved.now)
        joining.join_to_move(snapshot, reply.person)
        match, seat = snapshot.running(), snapshot.seat(reply.person.id)
        view = match.seen_by(seat)
        if (form := match.game.form(view, seat)) is None:
            raise Refusal(match.game.why_not_now(view, seat))
        send = Action(
            Verb.SEND_FORM, action.table, stamp=moves.stamp_for(match, match.seen_by(None), form.fields[0].verb)
        )
        if not await reply.open_form(
            forms.modal(form, send, MarkdownFormatter(reply.language, snapshot), reply.interaction)
        ):
            raise Refusal(TAP_AGAIN)

    async def _send_form(self, reply: Reply, action: Action) -> None:
        typed = forms.answers(reply.interaction)
        with forms.echo_on_refusal(typed):
            entered = [f"{verb} {text}" for verb, text in typed.items()] or [""]
            await self._play(reply, await self._tables.get(action.table), entered, action.stamp, confirm=True)


def _with_names(reply: Reply, snapshot: Snapshot, move: str) -> str:
    assert snapshot.match
    return LabelFormatter(reply.language, snapshot).format(snapshot.match.game.with_names(move))


def _drafts_in_private(reply: Reply, snapshot: Snapshot) -> bool:
    """The board holds the draft of the one seat that it waits for. Raises Refusal if the tapper can have none."""
    if reply.in_private:
        return True
    match, seat = snapshot.running(), snapshot.seat(reply.person.id)
    if match.waiting_for() == [seat]:
        return False
    if seat in match.to_act() and match.game.has_panel:
        return True
    raise Refusal(match.game.why_not_now(match.seen_by(seat), seat))
