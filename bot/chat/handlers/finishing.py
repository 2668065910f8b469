"""What a finished game offers: its replay and its record."""

from bot.chat import permissions
from bot.chat.actions import Action, Verb
from bot.chat.page import Page, Upload
from bot.chat.pages.table import REPLAY, releases_record
from bot.chat.reply import Reply
from bot.chat.stage import Stage
from bot.render.painter import PAINTER
from bot.tables.sitting import Refusal, Sitting
from games import Match
from games.engine import Text

NOT_YET = Text("That is given out only once the game has ended.", "To jest dostępne dopiero po zakończeniu gry.")
KEPT_SECRET = Text(
    "This game's record would show everyone's secrets, and the lobby did not allow that.",
    "Zapis tej gry ujawniłby tajemnice graczy, a przed grą nikt na to nie pozwolił.",
)
ABOUT_THE_RECORD = Text(
    "`swietlica replay FILE` steps through this game and checks every throw and deal. Attach it to a bug report.",
    "`swietlica replay PLIK` odtwarza tę grę i sprawdza każdy rzut i rozdanie. Dołącz go do zgłoszenia błędu.",
)


def _finished(reply: Reply, sitting: Sitting) -> Match:
    if sitting.table.phase != "over" or sitting.match is None:
        raise Refusal(NOT_YET)
    if missing := permissions.lacking(reply.interaction.app_permissions, "attach_files"):
        raise Refusal(missing)
    return sitting.match


async def _replay(stage: Stage, reply: Reply, action: Action) -> None:
    match = _finished(reply, await stage.hall.look(action.table))
    await reply.acknowledge(thinking=True)
    async with stage.one_replay_at_a_time:
        gif = await PAINTER.replay(match, reply.language)
    title = f"{reply.voice.label(REPLAY)}: {reply.voice.label(match.info.name)}"
    await reply.privately(Page.of(f"### {title}", Upload("replay.gif", gif, title)))


async def _record(stage: Stage, reply: Reply, action: Action) -> None:
    sitting = await stage.hall.look(action.table)
    match = _finished(reply, sitting)
    if not releases_record(sitting):
        raise Refusal(KEPT_SECRET)
    record = Upload(f"{match.info.id}-{action.table:x}.json", match.dump().encode())
    await reply.privately(Page.of(reply.voice.say(ABOUT_THE_RECORD), record))


HANDLERS = {Verb.REPLAY: _replay, Verb.RECORD: _record}
