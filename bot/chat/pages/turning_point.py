"""The move on which a finished game turned, and the button that asks for it."""

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.page import Page, PageButton
from bot.chat.pages.screen import lines, scene_block
from bot.tables.rules import results
from bot.tables.snapshot import Snapshot
from games.computer.turning_point import TurningPoint, is_pure_skill
from games.engine import Code, Language, Seat, Text

TURNING_POINT = Text("Turning point", "Punkt zwrotny")
PLAYED = Text("On move {n}, {who} played {move}.", "W {n}. ruchu {who} gra {move}.")
FORCED_LOSS = Text("From there the computer sees a forced loss.", "Od tej chwili komputer widzi wymuszoną przegraną.")
FAR_BEHIND = Text("The computer rates the position after it as lost.", "Pozycję po nim komputer ocenia jako przegraną.")
WOULD_WIN = Text("After {move} it sees a forced win instead:", "Po {move} widzi za to wymuszoną wygraną:")
WOULD_HOLD = Text("After {move} it does not yet see the game as lost:", "Po {move} nie widzi jeszcze przegranej:")
NONE_FOUND = Text(
    "The computer found no single move on which this game turned. It may have been lost from the start, slipped away "
    "bit by bit, ended while still open, or been decided further ahead than the computer sees.",
    "Komputer nie znalazł jednego ruchu, który rozstrzygnął tę grę. Mogła być przegrana od początku, wymykać się "
    "stopniowo, skończyć się przed rozstrzygnięciem albo zależeć od czegoś, czego komputer nie widzi.",
)


def loser_of(snapshot: Snapshot) -> int | None:
    """Of a finished two-player game of pure skill. Any other has no turning point."""
    if snapshot.table.phase != "over" or snapshot.match is None or not is_pure_skill(snapshot.match):
        return None
    outcome = results.result(snapshot)
    return 1 - outcome.winners[0] if outcome and outcome.winners else None


def turning_point_buttons(snapshot: Snapshot, fmt: MarkdownFormatter) -> tuple[PageButton, ...]:
    button = PageButton(fmt.label(TURNING_POINT), Action(Verb.TURNING_POINT, snapshot.table.id), emoji="🔍")
    return () if loser_of(snapshot) is None else (button,)


def turning_point_page(
    snapshot: Snapshot, loser: int, found: TurningPoint | None, language: Language, pictures: bool
) -> Page:
    fmt = MarkdownFormatter(language, snapshot)
    title = f"### 🔍 {fmt.format(TURNING_POINT)}"
    if found is None:
        return Page.of(lines(title, fmt.format(NONE_FOUND)), accent=None)
    played = PLAYED(n=found.number, who=Seat(loser), move=Code(found.played))
    better = (WOULD_WIN if found.missed_win else WOULD_HOLD)(move=Code(found.better))
    said = Text.joined(" ", played, FORCED_LOSS if found.is_forced_loss else FAR_BEHIND, better)
    return Page.of(lines(title, fmt.format(said)), scene_block(found.scene, fmt, pictures), accent=None)
