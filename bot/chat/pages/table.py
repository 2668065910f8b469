"""A table's public message, in whichever phase it is."""

from dataclasses import dataclass

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import MarkdownFormatter, countdown, first_few, is_large
from bot.chat.pages.check_in import check_in_page, event_line
from bot.chat.pages.lobby import JOIN, YET_TO_VOTE, lobby_page
from bot.chat.pages.log import history_button, log_lines
from bot.chat.pages.page import Page, PageButton
from bot.chat.pages.roster import players_button, roster
from bot.chat.pages.screen import control_blocks, lines, scene_block, turn_line
from bot.chat.pages.turning_point import turning_point_buttons
from bot.tables.model import Motion, Vote
from bot.tables.rules import joining, lifecycle, results, votes
from bot.tables.snapshot import Snapshot
from games import Match
from games.engine import Code, Screen, Seat, Text, Tone
from games.engine.match import AGREED

MORE = Text("More", "Więcej")
AUTOPLAY = Text("Autoplay", "Graj za mnie")
YES, NO = Text("Yes", "Tak"), Text("No", "Nie")
RESUME = Text("Resume", "Wznów")
REMATCH = Text("Rematch", "Rewanż")
REPLAY = Text("Replay", "Powtórka")
RECORD = Text("Record", "Zapis gry")
PAUSED = Text("⏸ **Paused.** Play resumes by itself", "⏸ **Przerwa.** Gra wznowi się sama")
WINS = Text("🏆 {who} wins!", "🏆 Wygrywa {who}!")
WIN_TOGETHER = Text("🏆 {who} win!", "🏆 Wygrywają: {who}!")
DRAW = Text("🤝 **A draw.**", "🤝 **Remis.**")
RATED = Text("rated", "rankingowa")
SEED_HASH = Text("Seed hash: {hash}", "Skrót ziarna: {hash}")
SEED = Text("Seed: {seed}", "Ziarno: {seed}")
MOTIONS: dict[Motion, Text] = {
    "end": Text("🗳 {who} wants to end the game ({n}/{needed}).", "🗳 {who} chce zakończyć grę ({n}/{needed})."),
    "draw": Text("🤝 {who} offers a draw ({n}/{needed}).", "🤝 {who} proponuje remis ({n}/{needed})."),
    "pause": Text("⏸ {who} asks for a pause ({n}/{needed}).", "⏸ {who} prosi o przerwę ({n}/{needed})."),
    "end-night": Text(
        "🌙 {who} wants to end the whole night ({n}/{needed}).", "🌙 {who} chce zakończyć cały wieczór ({n}/{needed})."
    ),
    "out": Text(
        "🚪 {who} wants to vote out {whom} ({n}/{needed}). The game would then count for nobody.",
        "🚪 {who} chce wykluczyć z gry: {whom} ({n}/{needed}). Wynik nie policzy się wtedy nikomu.",
    ),
}
UNCOUNTED = Text(
    "-# A player was put out, so this game counts for nobody.", "-# Kogoś wykluczono, więc ta gra nikomu się nie liczy."
)
COUNTS_ONLY_IN_EVENT = Text(
    "-# A player was put out, so this game goes into nobody's rating or statistics.",
    "-# Kogoś wykluczono, więc ta gra nie wchodzi do rankingu ani statystyk.",
)
END_ONLY_THIS_GAME = Text(
    "🗳 {who} wants to end this game, but not the night ({n}/{needed}).",
    "🗳 {who} chce zakończyć tę grę, ale nie cały wieczór ({n}/{needed}).",
)
AYES, NOES = Text("For: {who}", "Za: {who}"), Text("Against: {who}", "Przeciw: {who}")
IS_LEAVING = Text("🚪 {who} leaves the game", "🚪 {who} opuszcza grę")
REFRESH = Text("Refresh", "Odśwież")
AS_OF = Text(
    "The bot cannot ping here. This shows the table as it stood", "Bot nie może tu nikogo zawołać. Tak wyglądał stół"
)
CLOSES = Text("If nobody plays, it closes", "Jeśli nikt nie zagra, zamknie się")
ROW_LENGTH = 5
HASH_SHOWN = 24


@dataclass(frozen=True, slots=True)
class BoardStyle:
    draft: str = ""
    pictures: bool = True
    muted: bool = False
    warning: Text | None = None


def table_page(snapshot: Snapshot, style: BoardStyle) -> Page:
    table = snapshot.table
    fmt = MarkdownFormatter(table.language, snapshot, muted=style.muted)
    warning = f"-# ⚠️ {fmt.format(style.warning)}" if style.warning else ""
    warning = lines(warning, _as_of_line(snapshot, fmt))
    if snapshot.match is None:
        if table.event:
            return check_in_page(snapshot, fmt, warning)
        return lobby_page(snapshot, fmt, warning)
    screen = snapshot.match.board(style.draft)
    if table.phase == "over":
        return _finished(snapshot, snapshot.match, screen, fmt, style.pictures)

    pause_and_vote = pause_and_vote_lines(snapshot, fmt)
    live = not table.paused_until
    status = lines(*map(fmt.format, screen.status), turn_line(snapshot, fmt)) if live else ""
    return Page.of(
        lines(_title(snapshot, fmt), roster(snapshot, snapshot.match, screen, fmt)),
        None if screen.scene.on_buttons and live else scene_block(screen.scene, fmt, style.pictures),
        lines(*log_lines(snapshot, fmt)),
        lines(status, pause_and_vote, warning),
        *(control_blocks(snapshot, screen, fmt, draft=style.draft) if live else ()),
        *_in_rows(_footer(snapshot, snapshot.match, fmt)),
        accent=None,
    )


def _as_of_line(snapshot: Snapshot, fmt: MarkdownFormatter) -> str:
    """Such a board can be edited only for a while after a tap, so it says when it was true, and when the table ends."""
    table = snapshot.table
    if table.place != "user_install" or table.phase == "over":
        return ""
    as_of, ends = countdown(table, max(table.at, table.touched_at)), countdown(table, lifecycle.expires_at(snapshot))
    return f"-# {fmt.format(AS_OF)} {as_of}. {fmt.format(CLOSES)} {ends}."


def _in_rows(buttons: tuple[PageButton, ...]) -> tuple[tuple[PageButton, ...], ...]:
    return buttons[:ROW_LENGTH], buttons[ROW_LENGTH:]


def releases_record(snapshot: Snapshot) -> bool:
    """A record holds every secret, so a game that has any gives it out only if the lobby said so."""
    return snapshot.table.verifiable or not snapshot.info.hidden


def _title(snapshot: Snapshot, fmt: MarkdownFormatter) -> str:
    rated = f" · {fmt.format(RATED)}" if snapshot.table.rated else ""
    return f"### {fmt.format(snapshot.info.name)}{rated}"


def seed_hash_line(snapshot: Snapshot, fmt: MarkdownFormatter) -> str:
    """For the More menu and the record, so that it takes no room on the board."""
    match = _with_public_seed(snapshot)
    return f"-# {fmt.format(SEED_HASH(hash=match.seed_hash()[:HASH_SHOWN]))}" if match else ""


def _seed_line(snapshot: Snapshot, fmt: MarkdownFormatter) -> str:
    match = _with_public_seed(snapshot)
    return f"-# {fmt.format(SEED(seed=Code(str(match.seed))))}" if match else ""


def _with_public_seed(snapshot: Snapshot) -> Match | None:
    return snapshot.match if snapshot.info.chance and releases_record(snapshot) else None


def pause_and_vote_lines(snapshot: Snapshot, fmt: MarkdownFormatter) -> str:
    table, asked = snapshot.table, []
    if table.paused_until:
        asked.append(f"{fmt.format(PAUSED)} {countdown(table, table.paused_until)}.")
    if table.vote:
        asked.append(_vote_lines(snapshot, table.vote, fmt))
    for seat, player in enumerate(table.players):
        if player.leaves_at:
            asked.append(f"{fmt.format(IS_LEAVING(who=Seat(seat)))} {countdown(table, player.leaves_at)}.")
    return lines(*asked)


def _vote_lines(snapshot: Snapshot, vote: Vote, fmt: MarkdownFormatter) -> str:
    table, people = snapshot.table, snapshot.voters
    motion = END_ONLY_THIS_GAME if table.at_night and vote.motion == "end" else MOTIONS[vote.motion]
    asked = motion(who=Seat(vote.ayes[0]), n=votes.ayes_counted(snapshot), needed=votes.needed(snapshot))
    if vote.seat is not None:
        asked = asked(whom=Seat(vote.seat))
    groups = (
        (AYES, [seat for seat in people if seat in vote.ayes]),
        (NOES, [seat for seat in people if seat in vote.noes]),
        (YET_TO_VOTE, [seat for seat in people if seat not in (*vote.ayes, *vote.noes, vote.seat)]),
    )
    voters = " · ".join(fmt.format(label(who=first_few([*map(Seat, seats)]))) for label, seats in groups if seats)
    return lines(fmt.format(asked), f"-# {voters}", f"-# {fmt.format(votes.LAPSES)} {countdown(table, vote.until)}.")


def _footer(snapshot: Snapshot, match: Match, fmt: MarkdownFormatter) -> tuple[PageButton, ...]:
    table, buttons = snapshot.table, []
    if table.paused_until:
        buttons.append(PageButton(fmt.label(RESUME), Action(Verb.RESUME, table.id), Tone.GOOD, "▶️"))
    elif match.game.has_panel:
        buttons.append(PageButton(fmt.label(match.game.panel_label), Action(Verb.HAND, table.id), Tone.GOOD, "✋"))
    elif snapshot.info.luck:
        buttons.append(PageButton(fmt.label(AUTOPLAY), Action(Verb.AUTOPLAY, table.id), emoji="⏩"))
    if joining.is_open(snapshot) and table.place != "bot_dm":
        buttons.append(PageButton(fmt.label(JOIN), Action(Verb.JOIN, table.id), emoji="🙋"))
    if table.vote:
        buttons.append(PageButton(fmt.label(YES), Action(Verb.AYE, table.id, table.vote.question), Tone.GOOD))
        buttons.append(PageButton(fmt.label(NO), Action(Verb.NO, table.id, table.vote.question), Tone.RISKY))
    if table.place == "user_install":
        buttons.append(PageButton(fmt.label(REFRESH), Action(Verb.REFRESH_BOARD, table.id), emoji="🔄"))
    return (*buttons, PageButton(fmt.label(MORE), Action(Verb.MORE, table.id), emoji="⚙️"))


def result_line(snapshot: Snapshot, fmt: MarkdownFormatter) -> str:
    outcome = results.result(snapshot)
    if outcome is None:
        return f"⏹ {fmt.format(snapshot.table.closed or '')}"
    if outcome.why == AGREED:
        return f"🤝 **{fmt.format(AGREED)}**"
    if len(snapshot.table.players) == 1:
        return f"🏁 {fmt.format(outcome.why)}"
    winners = tuple(map(Seat, outcome.winners))
    verdict = (WINS if len(winners) == 1 else WIN_TOGETHER)(who=first_few(winners)) if winners else DRAW
    link = snapshot.table.event
    note = COUNTS_ONLY_IN_EVENT if link and not link.only_table else UNCOUNTED
    uncounted = fmt.format(note) if snapshot.table.uncounted else ""
    return lines(f"{fmt.format(verdict)} {fmt.format(outcome.why)}", uncounted)


def final_status(match: Match, screen: Screen, fmt: MarkdownFormatter) -> list[str]:
    """A game that reached its own end may use its status for a last reveal. One cut short would ask for a move."""
    shown = match.game.status_at_the_end and match.game.outcome(match.state)
    return [fmt.format(line) for line in screen.status] if shown else []


def _finished(snapshot: Snapshot, match: Match, screen: Screen, fmt: MarkdownFormatter, pictures: bool) -> Page:
    table = snapshot.table
    buttons = (
        []
        if table.event or table.night
        else [PageButton(fmt.label(REMATCH), Action(Verb.REMATCH, table.id), Tone.GOOD, "🔁")]
    )
    buttons.append(PageButton(fmt.label(REPLAY), Action(Verb.REPLAY, table.id), emoji="🎞️"))
    if releases_record(snapshot):
        buttons.append(PageButton(fmt.label(RECORD), Action(Verb.RECORD, table.id), emoji="📄"))
    buttons.append(history_button(snapshot, fmt))
    if is_large(table):
        buttons.append(players_button(snapshot, fmt))
    status = final_status(match, screen, fmt)
    return Page.of(
        lines(_title(snapshot, fmt), roster(snapshot, match, screen, fmt)),
        scene_block(screen.scene, fmt, pictures),
        lines(*log_lines(snapshot, fmt)),
        lines(*status, result_line(snapshot, fmt), event_line(table, fmt), _seed_line(snapshot, fmt)),
        tuple(buttons),
        (*turning_point_buttons(snapshot, fmt), *_export_row(snapshot, match)),
        accent=None,
    )


def _export_row(snapshot: Snapshot, match: Match) -> tuple[PageButton, ...]:
    if not (match.game.export_format and releases_record(snapshot)):
        return ()
    return (PageButton(match.game.export_format, Action(Verb.EXPORT, snapshot.table.id), emoji="💾"),)
