"""What someone who resigns or leaves is asked and told, in private."""

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import MarkdownFormatter, countdown
from bot.chat.pages.page import Page, PageButton
from bot.chat.pages.screen import lines
from bot.tables.model import Table
from bot.tables.snapshot import OVER, Snapshot
from games.engine import Text, Tone

QUESTION = Text("**Resign this game?** It cannot be undone.", "**Poddać tę grę?** Nie da się tego cofnąć.")
RATED_LOSS = Text(
    "The game is rated, so giving it up counts as a loss.", "To gra rankingowa, więc rezygnacja liczy się jak porażka."
)
TOURNAMENT_LOSS = Text("In a tournament, giving up counts as a loss.", "W turnieju rezygnacja liczy się jak porażka.")
NIGHT_GOES_ON = Text(
    "You get no points for it, and you stay for the rest of the night.",
    "Nie dostaniesz za nią punktów, ale zostajesz na resztę wieczoru.",
)
TIME_TO_UNDO = Text("**You are leaving.** Your time to take it back ends", "**Wychodzisz.** Czas na zmianę zdania mija")
YES_RESIGN = Text("Yes, resign", "Tak, poddaję się")
STAY = Text("Keep playing", "Gram dalej")
LEAVE_NOW = Text("Leave now", "Wyjdź od razu")
LEAVE_NIGHT = Text("Leave the night", "Opuść wieczór")
STAYING = Text("You are still in the game.", "Grasz dalej.")
RESIGNED = Text("You have resigned.", "Gra poddana.")
RESIGNED_AT_NIGHT = Text(
    "You have resigned this game only. /leave takes you out of the night.",
    "Poddajesz tylko tę grę. Z całego wieczoru wyjdziesz przez /wyjdź.",
)
LEFT = Text("You have left the table.", "Nie siedzisz już przy tym stole.")
LEFT_NIGHT = Text(
    "You have left the game night. Your points stay, and you can join again between games.",
    "Opuszczasz wieczór gier. Twoje punkty zostają, a między grami możesz dołączyć znowu.",
)


def stay_button(table: Table, fmt: MarkdownFormatter) -> PageButton:
    return PageButton(fmt.label(STAY), Action(Verb.STAY, table.id), Tone.GOOD)


def _at_stake(table: Table) -> Text | str:
    return RATED_LOSS if table.rated else TOURNAMENT_LOSS if table.in_tournament else ""


def resign_question_page(table: Table, fmt: MarkdownFormatter) -> Page:
    said = (QUESTION, _at_stake(table), NIGHT_GOES_ON if table.at_night else "")
    buttons = [stay_button(table, fmt)]
    buttons.append(PageButton(fmt.label(YES_RESIGN), Action(Verb.CONFIRM_RESIGN, table.id), Tone.RISKY))
    if table.at_night:
        buttons.append(PageButton(fmt.label(LEAVE_NIGHT), Action(Verb.LEAVE_NOW, table.id), Tone.RISKY))
    return Page.of(lines(*map(fmt.format, said)), tuple(buttons))


def is_leaving(snapshot: Snapshot, user_id: int) -> bool:
    table, seat = snapshot.table, snapshot.table.seat_of(user_id)
    return table.phase == "playing" and seat is not None and table.players[seat].leaves_at is not None


def departure_page(snapshot: Snapshot, user_id: int, fmt: MarkdownFormatter) -> Page:
    """Where this person now stands: about to leave, gone, or still playing."""
    table, match, seat = snapshot.table, snapshot.match, snapshot.table.seat_of(user_id)
    if seat is None or match is None:
        said = LEFT_NIGHT if table.at_night else LEFT
    elif (player := table.players[seat]).resigned:
        said = RESIGNED_AT_NIGHT if table.at_night else RESIGNED
    elif player.leaves_at and table.phase == "playing":
        now = PageButton(fmt.label(LEAVE_NOW), Action(Verb.LEAVE_NOW, table.id), Tone.RISKY)
        warning = f"{fmt.format(TIME_TO_UNDO)} {countdown(table, player.leaves_at)}."
        return Page.of(lines(warning, fmt.format(_at_stake(table))), (stay_button(table, fmt), now))
    elif player.leaves_at or seat in match.gone:
        said = LEFT_NIGHT if table.at_night else LEFT
    else:
        said = STAYING if table.phase == "playing" else OVER
    return Page.of(fmt.format(said), accent=None)
