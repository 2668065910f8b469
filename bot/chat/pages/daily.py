"""The daily puzzle as its solver sees it, and the result that they may share."""

from collections.abc import Iterator

from bot.chat.custom_id import NOTHING, Action, Verb
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.lobby import RULES
from bot.chat.pages.page import GREEN, GREY, Block, Page, PageButton, Select, SelectOption
from bot.chat.pages.screen import lines, scene_block
from bot.events.daily import Progress
from games import catalog
from games.engine import Button, Screen, Text, Tone
from games.engine.layout import Menu, lay_out
from games.puzzles import MOST_MISTAKES, Attempt

MOVE, DRAFT, SHARE = "move", "draft", "share"
"""The first word of a control's argument. With none, the control opens the puzzle in a new message."""

TITLE = Text("🧩 Puzzle for {day} · {game}", "🧩 Zagadka na {day} · {game}")
RIGHT, WRONG = Text("**Right!**", "**Dobrze!**"), Text("**Not that one.**", "**To nie to.**")
MISTAKES = Text("Mistakes: {n} of {most}", "Błędy: {n} z {most}")
SOLVED = Text("Solved with {n:# mistake|# mistakes}.", "Rozwiązana z {n:# błędem|# błędami|# błędami}.")
FLAWLESS = Text("Solved with no mistake!", "Rozwiązana bez błędu!")
UNSOLVED = Text("Not solved this time.", "Tym razem się nie udało.")
STREAK = Text("🔥 {n:# day|# days} in a row", "🔥 {n:# dzień|# dni|# dni} z rzędu")
RECORD = Text("Best streak: {best}. Puzzles solved: {n}.", "Najdłuższa seria: {best}. Rozwiązanych łącznie: {n}.")
NEXT_PUZZLE = Text("Next puzzle: {at}.", "Następna zagadka: {at}.")
NEW_DAY = Text("That puzzle's day is over. Here is today's.", "Dzień tamtej zagadki minął. Oto dzisiejsza.")
SHARE_HERE = Text("Share the result", "Pochwal się wynikiem")
TRY_IT = Text("Today's puzzle", "Dzisiejsza zagadka")


def daily_page(
    progress: Progress,
    fmt: MarkdownFormatter,
    pictures: bool,
    may_share: bool,
    draft: str = "",
    note: Text | None = None,
) -> Page:
    attempt, solver = progress.attempt, progress.solver
    screen, heading = attempt.screen(draft), lines(fmt.format(note or ""), f"### {_title(progress, fmt)}")
    picture = scene_block(screen.scene, fmt, pictures)
    next_puzzle = fmt.format(NEXT_PUZZLE(at=Text.same(f"<t:{round(progress.ends_at)}:f>")))
    if attempt.is_over:
        record = fmt.format(RECORD(best=solver.best_streak, n=solver.solved))
        share = PageButton(fmt.label(SHARE_HERE), Action(Verb.DAILY, 0, SHARE, progress.stamp), Tone.GOOD, "📣")
        return Page.of(
            heading,
            picture,
            lines(*map(fmt.format, screen.status)),
            lines(_result(progress, fmt), f"-# {record} {next_puzzle}"),
            (share,) if may_share and not solver.shared else None,
            accent=None,
        )
    verdict = f"{_marks(attempt)} {fmt.format(RIGHT if attempt.marks[-1] else WRONG)}" if attempt.marks else ""
    counts = (fmt.format(MISTAKES(n=attempt.mistakes, most=MOST_MISTAKES)), _streak(progress, fmt), next_puzzle)
    return Page.of(
        lines(heading, fmt.format(attempt.puzzle.task)),
        picture,
        lines(verdict, " ".join(map(fmt.format, screen.status)), f"-# {' · '.join(filter(None, counts))}"),
        *_controls(screen, progress.stamp, fmt),
        (PageButton(fmt.label(RULES), Action(Verb.RULES, argument=attempt.puzzle.game), emoji="📖"),),
        accent=None,
    )


def shared_page(progress: Progress, user_id: int, fmt: MarkdownFormatter) -> Page:
    """It names no move and has no picture."""
    return Page.of(
        lines(f"**{_title(progress, fmt)}**", f"<@{user_id}>", _result(progress, fmt)),
        (PageButton(fmt.label(TRY_IT), Action(Verb.DAILY), Tone.MAIN, "🧩"),),
        accent=GREEN if progress.attempt.is_solved else GREY,
    )


def _title(progress: Progress, fmt: MarkdownFormatter) -> str:
    return fmt.format(TITLE(day=Text.same(str(progress.day)), game=catalog.get(progress.puzzle.game).name))


def _marks(attempt: Attempt) -> str:
    return "".join("✅" if is_right else "❌" for is_right in attempt.marks)


def _streak(progress: Progress, fmt: MarkdownFormatter) -> str:
    return fmt.format(STREAK(n=progress.streak)) if progress.streak else ""


def _result(progress: Progress, fmt: MarkdownFormatter) -> str:
    attempt = progress.attempt
    verdict = UNSOLVED if not attempt.is_solved else SOLVED(n=attempt.mistakes) if attempt.mistakes else FLAWLESS
    return lines(f"{_marks(attempt)} **{fmt.format(verdict)}**", _streak(progress, fmt))


def _controls(screen: Screen, stamp: str, fmt: MarkdownFormatter) -> Iterator[Block]:
    """A control holds its whole move or draft, so nothing has to be remembered between taps."""

    def action(button: Button) -> Action:
        if button.move is not None:
            return Action(Verb.DAILY, 0, f"{MOVE} {button.move}", stamp)
        return NOTHING if button.draft is None else Action(Verb.DAILY, 0, f"{DRAFT} {button.draft}", stamp)

    for row in lay_out(screen.controls):
        if isinstance(row, Menu):
            options = tuple(SelectOption(fmt.label(one.label), action(one), emoji=one.emoji) for one in row.buttons)
            yield Select(fmt.label(row.prompt), Action(Verb.MENU), options)
        elif isinstance(row, tuple):
            yield tuple(PageButton(fmt.label(one.label), action(one), one.tone, one.emoji) for one in row)
