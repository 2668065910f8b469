"""Moves: tapped, picked, typed, or sent in a form."""

from collections.abc import Sequence
from functools import partial

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery import forms
from bot.chat.delivery.boards import Boards
from bot.chat.delivery.hands import Hands
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.handlers.lookup import TableLookup
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.apologies import TAP_AGAIN
from bot.tables.rules import moves
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal
from bot.tasks import Tasks
from games.engine import Code, Text
from storage import StorageError

PLAYED = Text("✅ Played {move}.", "✅ Zagrane: {move}.")
SAVED = Text("✅ Saved.", "✅ Zapisane.")
MOST_SUGGESTIONS = 25


class MoveHandlers:
    def __init__(
        self,
        tables: TableService,
        lookup: TableLookup,
        presenter: Presenter,
        boards: Boards,
        hands: Hands,
        tasks: Tasks,
    ) -> None:
        self._tables, self._lookup, self._presenter = tables, lookup, presenter
        self._boards, self._hands, self._tasks = boards, hands, tasks
        self.routes: Routes = {
            Verb.MOVE: self._move,
            Verb.SEVERAL: self._several,
            Verb.DRAFT: self._draft,
            Verb.OPEN_FORM: self._open_form,
            Verb.SEND_FORM: self._send_form,
            Verb.HAND: self.show_hand,
        }

    async def typed_move(self, reply: Reply, typed: str) -> None:
        snapshot = await self._lookup.table_here(reply)
        await self._play(reply, snapshot.table.id, [typed], None, confirm=True)

    async def suggest_moves(self, reply: Reply, typed: str) -> list[str]:
        try:
            snapshot = await self._lookup.table_here(reply)
            match, seat = snapshot.running(), snapshot.seat(reply.person.id)
        except (Refusal, StorageError):
            return []
        wanted = "".join(match.game.read(typed))
        legal = [move for move in match.moves(seat) if len(move) <= 100 and wanted in "".join(match.game.read(move))]
        # Picking a suggestion replaces what was typed, so where any text is a move, that text is suggested first.
        own = [typed] if match.game.free_input and 0 < len(typed.strip()) <= 100 and typed not in legal else []
        legal.sort(key=lambda move: not "".join(match.game.read(move)).startswith(wanted))
        return [*own, *legal][:MOST_SUGGESTIONS]

    async def show_hand(self, reply: Reply, action: Action | None = None) -> None:
        snapshot = await (self._tables.get(action.table) if action else self._lookup.table_here(reply))
        if not reply.in_private:
            snapshot.running()
        await self._hands.answer(reply, snapshot)

    async def show_board(self, reply: Reply) -> None:
        table_id = (await self._lookup.table_here(reply)).table.id
        self._boards.invalidate(table_id, repost=True)
        await self._boards.show(table_id, reply)

    async def _play(
        self, reply: Reply, table_id: int, typed: Sequence[str], stamp: str | None, confirm: bool = False
    ) -> None:
        try:
            snapshot, played = await self._tables.play(
                table_id, reply.tap(stamp), lambda _: typed, partial(self._presenter.render_ahead, reply)
            )
        except Refusal as refusal:
            if await self._refuse_on_panel(reply, table_id, refusal.why):
                return
            raise
        if not (confirm or reply.in_private):
            await self._presenter.show(snapshot, reply)
            return
        said = (PLAYED(move=Code(played[0])) if stamp is None else SAVED) if confirm else None
        with self._presenter.showing_meanwhile(snapshot):
            if snapshot.match and snapshot.match.game.has_panel:
                await self._hands.answer(reply, snapshot, headline=said)
            else:
                await reply.tell(said or SAVED)

    async def _refuse_on_panel(self, reply: Reply, table_id: int, why: Text) -> bool:
        """If the tap was on a private panel, redraw it with the reason and return True. Redraw a stale board too."""
        snapshot = await self._tables.get(table_id)
        if reply.in_private and snapshot.table.seat_of(reply.person.id) is not None and not reply.is_form:
            await self._hands.answer(reply, snapshot, draft=None, headline=Text.same("⚠️ {why}")(why=why))
            return True
        if why == moves.STALE and not snapshot.contested:
            self._boards.invalidate(table_id)
            self._tasks.spawn(self._boards.show(table_id))
        return False

    async def _move(self, reply: Reply, action: Action) -> None:
        await self._play(reply, action.table, [action.argument], action.stamp)

    async def _several(self, reply: Reply, action: Action) -> None:
        await self._play(reply, action.table, [" ".join((action.argument, *reply.picked)).strip()], action.stamp)

    async def _draft(self, reply: Reply, action: Action) -> None:
        snapshot = await self._tables.get(action.table)
        if reply.in_private:
            await self._hands.answer(reply, snapshot, action.argument)
            return
        match, seat = snapshot.running(), snapshot.seat(reply.person.id)
        if match.waiting_for() == [seat]:
            self._boards.set_draft(snapshot, action.argument)
            await self._boards.show(action.table, reply)
        elif seat in match.to_act() and match.game.has_panel:
            await self._hands.answer(reply, snapshot, action.argument)
        else:
            raise Refusal(match.game.why_not_now(match.seen_by(seat), seat))

    async def _open_form(self, reply: Reply, action: Action) -> None:
        snapshot = await self._tables.get(action.table)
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
            await self._play(reply, action.table, entered, action.stamp, confirm=True)
