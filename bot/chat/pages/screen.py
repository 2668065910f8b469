"""The parts that a board and a private panel share."""

from bot.chat.custom_id import NOTHING, Action, Verb
from bot.chat.markdown import MarkdownFormatter, countdown, first_few
from bot.chat.pages.page import Block, DraftChecksum, PageButton, Picture, Select, SelectOption
from bot.tables.rules.clocks import time_bank_ends
from bot.tables.rules.moves import stamp_for, step_for_controls
from bot.tables.snapshot import Snapshot
from games.engine import Button, PickSeveral, Screen, Seat, Text
from games.engine.layout import Menu, lay_out
from games.engine.scene import Scene

TO_MOVE = Text("▶ Turn: {who}", "▶ Ruch ma {who}")
WAITING_FOR = Text("▶ Waiting for: {who}", "▶ Czekamy na ruch: {who}")
YOUR_TURN = Text("▶ **Your turn**", "▶ **Twój ruch**")


def scene_block(scene: Scene, fmt: MarkdownFormatter, pictures: bool) -> Block:
    text, racing = fmt.format(scene.text), bool(fmt.snapshot and fmt.snapshot.contested)
    return Picture(scene, fmt.language, fmt.label(scene.alt), text, urgent=racing) if pictures else text


def turn_line(snapshot: Snapshot, fmt: MarkdownFormatter, reader: int | None = None) -> str:
    match = snapshot.running()
    waiting, tempo = match.waiting_for(), match.game.tempo(match.state)
    # In a race everybody may move at once, so the line would change with every tap and tell nobody anything.
    if not waiting or (tempo.contested and (tempo.own_clock or len(waiting) > 1)):
        return ""
    if reader in waiting:
        line = fmt.format(YOUR_TURN)
    else:
        names = tuple(Text.same(f"{match.game.marker(match.side(seat))} {{who}}")(who=Seat(seat)) for seat in waiting)
        line = fmt.format((TO_MOVE if len(waiting) == 1 else WAITING_FOR)(who=first_few(names)))
    deadlines = [deadline for seat in waiting if (deadline := snapshot.table.players[seat].deadline)]
    if (bank_ends := time_bank_ends(snapshot)) is not None:
        deadlines.append(bank_ends)
    return f"{line} · ⏳ {countdown(snapshot.table, min(deadlines))}" if deadlines else line


def control_blocks(
    snapshot: Snapshot, screen: Screen, fmt: MarkdownFormatter, seat: int | None = None, draft: str = ""
) -> list[Block]:
    """The controls of a seat's private panel, or with no seat those of the board. `screen` is the one for `draft`."""
    match, table_id = snapshot.running(), snapshot.table.id
    public, step = match.seen_by(None), step_for_controls(snapshot, seat)

    def action(button: Button) -> Action:
        if button.role is not None and button.enabled and not button.opens_form:
            return Action(Verb.ROLE, table_id, button.role, stamp_for(match, public, button.role, step))
        if button.move is not None:
            return Action(Verb.MOVE, table_id, button.move, stamp_for(match, public, button.move, step))
        if button.draft is not None:
            return Action(Verb.DRAFT, table_id, button.draft)
        return Action(Verb.OPEN_FORM, table_id) if button.opens_form else NOTHING

    blocks: list[Block] = []
    for row in lay_out(screen.controls):
        if isinstance(row, PickSeveral):
            options = tuple(SelectOption(fmt.label(label), value) for label, value in row.choices)
            several = Action(Verb.SEVERAL, table_id, row.verb, stamp_for(match, public, row.verb, step))
            blocks.append(Select(fmt.label(row.prompt), several, options, row.least, row.most))
        elif isinstance(row, Menu):
            options = tuple(SelectOption(fmt.label(one.label), action(one), emoji=one.emoji) for one in row.buttons)
            blocks.append(Select(fmt.label(row.prompt), Action(Verb.MENU), options))
        else:
            blocks.append(tuple(PageButton(fmt.label(one.label), action(one), one.tone, one.emoji) for one in row))
    if draft and any(button.role is not None for button in screen.buttons):
        blocks.append(DraftChecksum.of(draft))
    return blocks


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))
