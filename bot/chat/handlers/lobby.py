"""The lobby's controls."""

from bot.chat import forms
from bot.chat.actions import Action, Verb
from bot.chat.handlers.playing import TAP_AGAIN
from bot.chat.pages.lobby import typed_options
from bot.chat.reply import Reply
from bot.chat.stage import Stage
from bot.tables import hosting, lobby, night, votes
from bot.tables.sitting import Refusal, Sitting
from games.engine.mind import LEVELS


async def _join(stage: Stage, reply: Reply, action: Action) -> None:
    await hosting.check_may_sit(stage.hall, reply.person.id, action.table)
    await stage.change(reply, action.table, lambda sitting: lobby.join(sitting, reply.person))


async def _leave(stage: Stage, reply: Reply, action: Action) -> None:
    def leave(sitting: Sitting) -> None:
        # A tap that lands just after Start must not resign the game.
        lobby.open_lobby(sitting)
        votes.leave(sitting, reply.person.id)

    await stage.change(reply, action.table, leave)


async def _start(stage: Stage, reply: Reply, action: Action) -> None:
    def start(sitting: Sitting) -> None:
        (night.start if sitting.table.night else lobby.start)(sitting, reply.person)

    started = await stage.change(reply, action.table, start)
    stage.hall.tasks.spawn(hosting.remember_options(stage.hall, started.table))


async def _add_computer(stage: Stage, reply: Reply, action: Action) -> None:
    level = next((level for level in LEVELS if level == action.argument), None)
    if level is None:
        raise Refusal(lobby.NO_SUCH_CHOICE)
    await stage.change(reply, action.table, lambda sitting: lobby.add_computer(sitting, reply.person, level))


async def _remove(stage: Stage, reply: Reply, action: Action) -> None:
    await stage.change(reply, action.table, lambda sitting: lobby.remove(sitting, reply.person, action.argument))


async def _side(stage: Stage, reply: Reply, action: Action) -> None:
    side = int(action.argument) if action.argument.isdecimal() else None
    await stage.change(reply, action.table, lambda sitting: lobby.choose_side(sitting, reply.person, side))


async def _option(stage: Stage, reply: Reply, action: Action) -> None:
    name, _, index = action.argument.partition("=")
    picked = reply.picked if action.verb is Verb.OPTION_LIST else [index]
    await stage.change(reply, action.table, lambda sitting: lobby.pick_option(sitting, reply.person, name, picked))


async def _open_options(stage: Stage, reply: Reply, action: Action) -> None:
    sitting = await stage.hall.look(action.table)
    lobby.hosted_by(sitting.twin(sitting.now), reply.person)
    if not sitting.table.game or (form := typed_options(sitting)) is None:
        raise Refusal(lobby.NO_SUCH_CHOICE)
    if not await reply.open_form(forms.modal(form, Action(Verb.SEND_OPTIONS, action.table), reply.voice)):
        raise Refusal(TAP_AGAIN)


async def _send_options(stage: Stage, reply: Reply, action: Action) -> None:
    typed = forms.answers(reply.interaction)
    with forms.echoing(typed):
        await stage.change(reply, action.table, lambda sitting: lobby.set_options(sitting, reply.person, typed))


async def _table_setting(stage: Stage, reply: Reply, action: Action) -> None:
    name, _, value = action.argument.partition("=")
    await stage.change(reply, action.table, lambda sitting: lobby.set_table(sitting, reply.person, name, value))


async def _vote_game(stage: Stage, reply: Reply, action: Action) -> None:
    await stage.change(reply, action.table, lambda sitting: night.vote(sitting, reply.person, action.argument))


HANDLERS = {
    Verb.JOIN: _join,
    Verb.LEAVE: _leave,
    Verb.START: _start,
    Verb.ADD_COMPUTER: _add_computer,
    Verb.REMOVE: _remove,
    Verb.SIDE: _side,
    Verb.OPTION: _option,
    Verb.OPTION_LIST: _option,
    Verb.OPEN_OPTIONS: _open_options,
    Verb.SEND_OPTIONS: _send_options,
    Verb.TABLE_SETTING: _table_setting,
    Verb.VOTE_GAME: _vote_game,
}
