"""Moves: tapped, picked, typed, or sent in a form."""

from collections.abc import Sequence
from functools import partial

from bot.chat import forms
from bot.chat.actions import Action, Verb
from bot.chat.handlers.finding import table_here
from bot.chat.reply import Reply
from bot.chat.stage import Stage
from bot.chat.voice import ChatVoice
from bot.tables import moves
from bot.tables.sitting import Refusal
from games.engine import Code, Text
from storage import StorageError

PLAYED = Text("✅ Played {move}.", "✅ Zagrane: {move}.")
SAVED = Text("✅ Saved.", "✅ Zapisane.")
TAP_AGAIN = Text("That took too long. Please tap again.", "To trwało za długo. Dotknij jeszcze raz.")
MOST_SUGGESTIONS = 25


async def typed_move(stage: Stage, reply: Reply, typed: str) -> None:
    sitting = await table_here(stage, reply)
    await _play(stage, reply, sitting.table.id, [typed], None, confirm=True)


async def suggest_moves(stage: Stage, reply: Reply, typed: str) -> list[str]:
    try:
        sitting = await table_here(stage, reply)
        match, seat = sitting.running(), sitting.seat(reply.person.id)
    except (Refusal, StorageError):
        return []
    wanted = "".join(match.game.read(typed))
    legal = [move for move in match.moves(seat) if len(move) <= 100 and wanted in "".join(match.game.read(move))]
    # A suggestion replaces what was typed, so free input must be able to choose itself.
    own = [typed] if match.game.free_input and 0 < len(typed.strip()) <= 100 and typed not in legal else []
    legal.sort(key=lambda move: not "".join(match.game.read(move)).startswith(wanted))
    return [*own, *legal][:MOST_SUGGESTIONS]


async def show_hand(stage: Stage, reply: Reply, action: Action | None = None) -> None:
    sitting = await (stage.hall.look(action.table) if action else table_here(stage, reply))
    if not reply.in_private:
        sitting.running()
    await stage.hands.answer(reply, sitting)


async def show_board(stage: Stage, reply: Reply) -> None:
    table_id = (await table_here(stage, reply)).table.id
    stage.boards.doubt(table_id, repost=True)
    await stage.boards.show(table_id, reply)


async def _play(
    stage: Stage, reply: Reply, table_id: int, typed: Sequence[str], stamp: str | None, confirm: bool = False
) -> None:
    try:
        sitting, played = await stage.hall.play(
            table_id, reply.tap(stamp), lambda _: typed, partial(stage.paint_ahead, reply)
        )
    except Refusal as refusal:
        if await _explained_on_the_panel(stage, reply, table_id, refusal.why):
            return
        raise
    if not (confirm or reply.in_private):
        await stage.show(sitting, reply)
        return
    said = (PLAYED(move=Code(played[0])) if stamp is None else SAVED) if confirm else None
    with stage.showing_meanwhile(sitting):
        if sitting.match and sitting.match.game.has_panel:
            await stage.hands.answer(reply, sitting, headline=said)
        else:
            await reply.tell(said or SAVED)


async def _explained_on_the_panel(stage: Stage, reply: Reply, table_id: int, why: Text) -> bool:
    """A private panel shows the reason and refreshes. Anywhere else, the reason is a message of its own."""
    sitting = await stage.hall.look(table_id)
    if reply.in_private and sitting.table.seat_of(reply.person.id) is not None and not reply.is_form:
        await stage.hands.answer(reply, sitting, draft=None, headline=Text.same("⚠️ {why}")(why=why))
        return True
    if why == moves.STALE and not sitting.contested:
        stage.boards.doubt(table_id)
        stage.hall.tasks.spawn(stage.boards.show(table_id))
    return False


async def _move(stage: Stage, reply: Reply, action: Action) -> None:
    await _play(stage, reply, action.table, [action.argument], action.stamp)


async def _several(stage: Stage, reply: Reply, action: Action) -> None:
    await _play(stage, reply, action.table, [" ".join((action.argument, *reply.picked)).strip()], action.stamp)


async def _draft(stage: Stage, reply: Reply, action: Action) -> None:
    sitting = await stage.hall.look(action.table)
    if reply.in_private:
        await stage.hands.answer(reply, sitting, action.argument)
        return
    match, seat = sitting.running(), sitting.seat(reply.person.id)
    if match.waiting_for() == [seat]:
        stage.boards.set_draft(sitting, action.argument)
        await stage.boards.show(action.table, reply)
    elif seat in match.to_act() and match.game.has_panel:
        await stage.hands.answer(reply, sitting, action.argument)
    else:
        raise Refusal(match.game.why_not_now(match.seen_by(seat), seat))


async def _open_form(stage: Stage, reply: Reply, action: Action) -> None:
    sitting = await stage.hall.look(action.table)
    match, seat = sitting.running(), sitting.seat(reply.person.id)
    view = match.seen_by(seat)
    if (form := match.game.form(view, seat)) is None:
        raise Refusal(match.game.why_not_now(view, seat))
    send = Action(Verb.SEND_FORM, action.table, stamp=moves.stamp_for(match, match.seen_by(None), form.fields[0].verb))
    if not await reply.open_form(forms.modal(form, send, ChatVoice(reply.language, sitting))):
        raise Refusal(TAP_AGAIN)


async def _send_form(stage: Stage, reply: Reply, action: Action) -> None:
    typed = forms.answers(reply.interaction)
    with forms.echoing(typed):
        entered = [f"{verb} {text}" for verb, text in typed.items()] or [""]
        await _play(stage, reply, action.table, entered, action.stamp, confirm=True)


HANDLERS = {
    Verb.MOVE: _move,
    Verb.SEVERAL: _several,
    Verb.DRAFT: _draft,
    Verb.OPEN_FORM: _open_form,
    Verb.SEND_FORM: _send_form,
    Verb.HAND: show_hand,
}
