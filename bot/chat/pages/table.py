"""A table's public message, in whichever phase it is."""

from dataclasses import dataclass

from bot.chat.actions import Action, Verb
from bot.chat.page import Key, Page
from bot.chat.pages.lobby import lobby_page
from bot.chat.pages.night import night_page
from bot.chat.pages.screen import control_blocks, lines, log_lines, scene_block, turn_line
from bot.chat.voice import ChatVoice, countdown
from bot.tables import results, votes
from bot.tables.model import Motion
from bot.tables.sitting import Sitting
from games import Match
from games.engine import Code, Screen, Seat, Text, Tone
from games.engine.scene import SEAT_EMOJI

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
HAS_LEFT = Text("left", "poza grą")
RATED = Text("rated", "rankingowa")
SEED_HASH = Text("Seed hash: {hash}", "Skrót ziarna: {hash}")
SEED = Text("Seed: {seed}", "Ziarno: {seed}")
MOTIONS: dict[Motion, Text] = {
    "end": Text("🗳 {who} wants to end the game ({n}/{needed}).", "🗳 {who} chce zakończyć grę ({n}/{needed})."),
    "draw": Text("🤝 {who} offers a draw ({n}/{needed}).", "🤝 {who} proponuje remis ({n}/{needed})."),
    "pause": Text("⏸ {who} asks for a pause ({n}/{needed}).", "⏸ {who} prosi o przerwę ({n}/{needed})."),
}
MEDALS = ("🥇", "🥈", "🥉")
HASH_SHOWN = 24


@dataclass(frozen=True, slots=True)
class Looks:
    draft: str = ""
    pictures: bool = True
    muted: bool = False
    warning: Text | None = None


def table_page(sitting: Sitting, looks: Looks) -> Page:
    table = sitting.table
    voice = ChatVoice(table.language, sitting, muted=looks.muted)
    warning = f"-# ⚠️ {voice.say(looks.warning)}" if looks.warning else ""
    if sitting.match is None:
        if table.night:
            return night_page(sitting, table.night, voice, looks.pictures)
        return lobby_page(sitting, voice, warning)
    screen = sitting.match.board(looks.draft)
    if table.phase == "over":
        return _finished(sitting, sitting.match, screen, voice, looks.pictures)

    asking = _question(sitting, voice)
    live = not table.paused_until
    status = lines(*map(voice.say, screen.status), turn_line(sitting, voice)) if live else ""
    return Page.of(
        lines(_title(sitting, voice), *_roster(sitting, sitting.match, screen, voice)),
        None if screen.scene.on_buttons and live else scene_block(screen.scene, voice, looks.pictures),
        lines(*log_lines(sitting, voice)),
        lines(status, asking, warning, _proof(sitting, voice)),
        *(control_blocks(sitting, screen, voice) if live else ()),
        _footer(sitting, sitting.match, voice),
        accent=None,
    )


def releases_record(sitting: Sitting) -> bool:
    """A record holds every secret, so a game that has any gives it out only if the lobby said so."""
    return sitting.table.verifiable or not sitting.info.hidden


def _title(sitting: Sitting, voice: ChatVoice) -> str:
    rated = f" · {voice.say(RATED)}" if sitting.table.rated else ""
    return f"### {voice.say(sitting.info.name)}{rated}"


def _roster(sitting: Sitting, match: Match, screen: Screen, voice: ChatVoice) -> list[str]:
    outcome = results.result(sitting)
    medals = {}
    if outcome and outcome.winners and match.players > 2:
        medals = {seat: medal for tied, medal in zip(outcome.ranking, MEDALS, strict=False) for seat in tied}
    roster = []
    for seat, player in enumerate(sitting.table.players):
        marker = match.game.marker(seat)
        # Pictures number the seats' counters, for those who cannot tell the colours apart.
        number = f" `{seat + 1}`" if marker == SEAT_EMOJI[seat] else ""
        note = HAS_LEFT if seat in match.gone else screen.notes[seat] if screen.notes else ""
        badge = " 🤖" if player.level else " ⏩" if player.autoplay else ""
        name = f"{marker}{number} {voice.name(seat)}{badge} {medals.get(seat, '')}".rstrip()
        roster.append(" · ".join(filter(None, (name, voice.say(note)))))
    return roster


def _proof(sitting: Sitting, voice: ChatVoice) -> str:
    match = sitting.match
    if not (match and sitting.info.chance and releases_record(sitting)):
        return ""
    shown = [SEED_HASH(hash=match.seed_hash()[:HASH_SHOWN])]
    if sitting.table.phase == "over":
        shown.append(SEED(seed=Code(str(match.seed))))
    return lines(*(f"-# {voice.say(line)}" for line in shown))


def _question(sitting: Sitting, voice: ChatVoice) -> str:
    table, asked = sitting.table, []
    if table.paused_until:
        asked.append(f"{voice.say(PAUSED)} {countdown(table.paused_until)}.")
    if vote := table.vote:
        motion = MOTIONS[vote.motion](who=Seat(vote.ayes[0]), n=len(vote.ayes), needed=votes.needed(sitting))
        asked.append(voice.say(motion))
    return lines(*asked)


def _footer(sitting: Sitting, match: Match, voice: ChatVoice) -> tuple[Key, ...]:
    table, keys = sitting.table, []
    if table.paused_until:
        keys.append(Key(voice.label(RESUME), Action(Verb.RESUME, table.id), Tone.GOOD, "▶️"))
    elif match.game.has_panel:
        keys.append(Key(voice.label(match.game.panel_label), Action(Verb.HAND, table.id), Tone.GOOD, "✋"))
    elif sitting.info.luck:
        keys.append(Key(voice.label(AUTOPLAY), Action(Verb.AUTOPLAY, table.id), emoji="⏩"))
    if table.vote:
        keys.append(Key(voice.label(YES), Action(Verb.AYE, table.id, table.vote.motion), Tone.GOOD))
        keys.append(Key(voice.label(NO), Action(Verb.NO, table.id, table.vote.motion), Tone.RISKY))
    return (*keys, Key(voice.label(MORE), Action(Verb.MORE, table.id), emoji="⚙️"))


def result_line(sitting: Sitting, voice: ChatVoice) -> str:
    outcome = results.result(sitting)
    if outcome is None:
        return f"⏹ {voice.say(sitting.table.closed or '')}"
    winners = tuple(map(Seat, outcome.winners))
    verdict = (WINS if len(winners) == 1 else WIN_TOGETHER)(who=winners) if winners else DRAW
    return f"{voice.say(verdict)} {voice.say(outcome.why)}"


def _finished(sitting: Sitting, match: Match, screen: Screen, voice: ChatVoice, pictures: bool) -> Page:
    table = sitting.table
    keys = [] if table.night else [Key(voice.label(REMATCH), Action(Verb.REMATCH, table.id), Tone.GOOD, "🔁")]
    keys.append(Key(voice.label(REPLAY), Action(Verb.REPLAY, table.id), emoji="🎞️"))
    if releases_record(sitting):
        keys.append(Key(voice.label(RECORD), Action(Verb.RECORD, table.id), emoji="📄"))
    # A finished game's status may hold its last reveal; an unfinished one's would only ask for a move.
    status = map(voice.say, screen.status) if match.game.status_at_the_end and match.game.outcome(match.state) else ()
    return Page.of(
        lines(_title(sitting, voice), *_roster(sitting, match, screen, voice)),
        scene_block(screen.scene, voice, pictures),
        lines(*log_lines(sitting, voice)),
        lines(*status, result_line(sitting, voice), _proof(sitting, voice)),
        tuple(keys),
        accent=None,
    )
