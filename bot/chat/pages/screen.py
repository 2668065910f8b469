"""The parts that a board and a private panel share."""

from bot.chat.actions import NOTHING, Action, Verb
from bot.chat.page import Block, Dropdown, Entry, Key, Picture
from bot.chat.voice import ChatVoice, countdown
from bot.tables.moves import stamp_for
from bot.tables.sitting import Sitting
from games.engine import Button, PickSeveral, Screen, Seat, Text
from games.engine.layout import Menu, lay_out
from games.engine.scene import Scene

TO_MOVE = Text("▶ Turn: {who}", "▶ Ruch ma {who}")
WAITING_FOR = Text("▶ Waiting for: {who}", "▶ Czekamy na ruch: {who}")
YOUR_TURN = Text("▶ **Your turn**", "▶ **Twój ruch**")
LOG_LINES = 5
LONGEST_LOG = 900


def scene_block(scene: Scene, voice: ChatVoice, pictures: bool) -> Block:
    if not pictures:
        return voice.say(scene.text)
    return Picture(scene, voice.language, voice.label(scene.alt), bool(voice.sitting and voice.sitting.contested))


def log_lines(sitting: Sitting, voice: ChatVoice, seat: int | None = None, most: int = LOG_LINES) -> list[str]:
    """The game's latest events and the table's own remarks, oldest first."""
    events = sitting.match.log(seat) if sitting.match else []
    told = [(event.step, event.text) for event in events] + sitting.table.remarks
    lines = [voice.say(text) for _, text in sorted(told, key=lambda line: line[0])[-most:]]
    while len(lines) > 1 and sum(map(len, lines)) > LONGEST_LOG:
        lines.pop(0)
    return ["> " + line.replace("\n", "\n> ") for line in lines]


def turn_line(sitting: Sitting, voice: ChatVoice, reader: int | None = None) -> str:
    match = sitting.running()
    waiting, tempo = match.waiting_for(), match.game.tempo(match.state)
    # In a race this would change with every tap, and say nothing.
    if not waiting or (tempo.contested and (tempo.own_clock or len(waiting) > 1)):
        return ""
    if reader in waiting:
        line = voice.say(YOUR_TURN)
    else:
        names = tuple(Text.same(f"{match.game.marker(seat)} {{who}}")(who=Seat(seat)) for seat in waiting)
        line = voice.say((TO_MOVE if len(waiting) == 1 else WAITING_FOR)(who=names))
    deadlines = [deadline for seat in waiting if (deadline := sitting.table.players[seat].deadline)]
    return f"{line} · ⏳ {countdown(min(deadlines))}" if deadlines else line


def control_blocks(sitting: Sitting, screen: Screen, voice: ChatVoice) -> list[Block]:
    match, table_id = sitting.running(), sitting.table.id
    public = match.seen_by(None)

    def action(button: Button) -> Action:
        if button.move is not None:
            return Action(Verb.MOVE, table_id, button.move, stamp_for(match, public, button.move))
        if button.draft is not None:
            return Action(Verb.DRAFT, table_id, button.draft)
        return Action(Verb.OPEN_FORM, table_id) if button.opens_form else NOTHING

    blocks: list[Block] = []
    for row in lay_out(screen.controls):
        if isinstance(row, PickSeveral):
            entries = tuple(Entry(voice.label(label), value) for label, value in row.choices)
            several = Action(Verb.SEVERAL, table_id, row.verb, stamp_for(match, public, row.verb))
            blocks.append(Dropdown(voice.label(row.prompt), several, entries, row.least, row.most))
        elif isinstance(row, Menu):
            entries = tuple(Entry(voice.label(one.label), action(one), emoji=one.emoji) for one in row.buttons)
            blocks.append(Dropdown(voice.label(row.prompt), Action(Verb.MENU), entries))
        else:
            blocks.append(tuple(Key(voice.label(one.label), action(one), one.tone, one.emoji) for one in row))
    return blocks


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))
