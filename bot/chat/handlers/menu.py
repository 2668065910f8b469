"""What lies behind More: rules, a hint, votes and resigning."""

from collections.abc import Callable

from bot.chat.actions import Action, Verb
from bot.chat.page import Key, Page
from bot.chat.pages.lobby import RULES
from bot.chat.pages.table import AUTOPLAY
from bot.chat.reply import Reply
from bot.chat.stage import Stage
from bot.tables import lobby, moves, votes
from bot.tables.model import Motion
from bot.tables.sitting import Refusal, Sitting
from games.engine import Code, Text, Tone

HINT = Text("Hint", "Podpowiedź")
COME_BACK = Text("Take my seat back", "Wracam do gry")
OFFER_DRAW = Text("Offer a draw", "Zaproponuj remis")
PAUSE = Text("Pause", "Przerwa")
END = Text("End the game", "Zakończ grę")
RESIGN = Text("Resign", "Poddaj się")
LOOKS = {True: Text("Emoji board", "Plansza z emoji"), False: Text("Picture board", "Plansza z obrazkiem")}
TRY_THIS = Text("💡 The computer would play {move}.", "💡 Komputer zagrałby {move}.")
LET_IT_GO = Text("💡 The computer would wait.", "💡 Komputer by poczekał.")
NO_HINTS = Text("A rated game has no hints.", "W grze rankingowej nie ma podpowiedzi.")
YOU_LEFT = Text("You have left the table.", "Nie siedzisz już przy tym stole.")
ASKED = Text("The others have been asked, on the board.", "Pytanie do pozostałych jest na planszy.")
DONE = Text("Done.", "Gotowe.")
MOTIONS: tuple[Motion, ...] = ("end", "draw", "pause")


async def leave(stage: Stage, reply: Reply, table_id: int) -> None:
    await _quietly(stage, reply, table_id, lambda sitting: votes.leave(sitting, reply.person.id), YOU_LEFT)


async def end(stage: Stage, reply: Reply, table_id: int) -> None:
    moderator = reply.interaction.guild_id is not None and reply.interaction.permissions.manage_messages
    await _quietly(stage, reply, table_id, lambda sitting: votes.end(sitting, reply.person, moderator))


async def _quietly(
    stage: Stage, reply: Reply, table_id: int, change: Callable[[Sitting], None], said: Text | None = None
) -> None:
    """Make a change that was asked for in private, answer there, and let the board follow."""
    sitting = await stage.hall.change(table_id, change)
    stage.show_soon(sitting)
    await reply.show(Page.of(reply.voice.say(said or (ASKED if sitting.table.vote else DONE)), accent=None))


async def _more(stage: Stage, reply: Reply, action: Action) -> None:
    sitting = await stage.hall.look(action.table)
    table, match, label = sitting.table, sitting.running(), reply.voice.label

    def key(text: Text, verb: Verb, emoji: str, argument: str = "", tone: Tone = Tone.PLAIN) -> Key:
        return Key(label(text), Action(verb, table.id, argument), tone, emoji)

    helps, agreements = [Key(label(RULES), Action(Verb.RULES, argument=table.game), emoji="📖")], []
    if table.seat_of(reply.person.id) not in (None, *match.gone):
        if sitting.seat(reply.person.id) not in sitting.people:
            helps.append(key(COME_BACK, Verb.COME_BACK, "🙋", tone=Tone.GOOD))
        elif sitting.info.luck:
            helps.append(key(AUTOPLAY, Verb.AUTOPLAY, "⏩"))
        elif not table.rated:
            helps.append(key(HINT, Verb.HINT, "💡"))
        helps.append(key(LOOKS[table.pictures], Verb.LOOK, "🖼️"))
        if votes.can_offer_draw(sitting):
            agreements.append(key(OFFER_DRAW, Verb.PROPOSE, "🤝", "draw"))
        agreements += [key(PAUSE, Verb.PROPOSE, "⏸️", "pause"), key(END, Verb.PROPOSE, "⏹️", "end")]
        agreements.append(key(RESIGN, Verb.RESIGN, "🏳️", tone=Tone.RISKY))
    await reply.privately(Page.of(f"### {reply.voice.say(sitting.info.name)}", tuple(helps), tuple(agreements)))


async def _hint(stage: Stage, reply: Reply, action: Action) -> None:
    sitting = await stage.hall.look(action.table)
    match, seat = sitting.running(), sitting.seat(reply.person.id)
    if sitting.table.rated:
        raise Refusal(NO_HINTS)
    if seat not in match.to_act():
        raise Refusal(match.game.why_not_now(match.seen_by(seat), seat))
    move = await stage.hall.thinkers.think(match, seat, "hard")
    await reply.tell(LET_IT_GO if move is None else TRY_THIS(move=Code(move)))


async def _propose(stage: Stage, reply: Reply, action: Action) -> None:
    motion = next((motion for motion in MOTIONS if motion == action.argument), None)
    if motion is None:
        raise Refusal(lobby.NO_SUCH_CHOICE)
    await _quietly(stage, reply, action.table, lambda sitting: votes.propose(sitting, reply.person, motion))


async def _answer(stage: Stage, reply: Reply, action: Action) -> None:
    agrees = action.verb is Verb.AYE
    await stage.change(reply, action.table, lambda one: votes.answer(one, reply.person, action.argument, agrees))


async def _resume(stage: Stage, reply: Reply, action: Action) -> None:
    await stage.change(reply, action.table, lambda sitting: votes.resume(sitting, reply.person))


async def _autoplay(stage: Stage, reply: Reply, action: Action) -> None:
    await stage.change(reply, action.table, lambda sitting: moves.toggle_autoplay(sitting, reply.person))


async def _come_back(stage: Stage, reply: Reply, action: Action) -> None:
    await _quietly(stage, reply, action.table, lambda sitting: moves.take_seat_back(sitting, reply.person), DONE)


async def _look(stage: Stage, reply: Reply, action: Action) -> None:
    def switch(sitting: Sitting) -> None:
        sitting.seat(reply.person.id)
        sitting.table.pictures = not sitting.table.pictures

    await _quietly(stage, reply, action.table, switch, DONE)


async def _resign(stage: Stage, reply: Reply, action: Action) -> None:
    await leave(stage, reply, action.table)


HANDLERS = {
    Verb.MORE: _more,
    Verb.HINT: _hint,
    Verb.PROPOSE: _propose,
    Verb.AYE: _answer,
    Verb.NO: _answer,
    Verb.RESUME: _resume,
    Verb.AUTOPLAY: _autoplay,
    Verb.COME_BACK: _come_back,
    Verb.LOOK: _look,
    Verb.RESIGN: _resign,
}
