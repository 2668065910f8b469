"""A tap on an id that has left its message fails in the client, so a control keeps its id with its meaning."""

import random

import pytest

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.messages import MessageBuilder
from bot.chat.handlers.lookup import game_label, game_named
from bot.chat.pages.panel import panel_page
from bot.chat.pages.table import BoardStyle, table_page
from bot.tables.model import Person, Player, Table
from bot.tables.rules import clocks, lifecycle, lobby, moves
from bot.tables.snapshot import Snapshot
from bot.workers.renderer import Renderer
from games import catalog
from games.engine.text import LANGUAGES
from tests.bot.chat.room import is_legal, walk

STEPS = 14


async def ids_by_move(page):
    view, _ = await MessageBuilder(Renderer()).build(page.without_files())
    parts = list(walk(view.to_components()))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    ids += [option["value"] for part in parts for option in part.get("options", ())]
    return {
        action.argument: one for one in reversed(ids) if (action := Action.unpack(one)) and action.verb is Verb.MOVE
    }


async def usable_ids(snapshot, seat):
    """By message, move and the decision that it answers."""
    match = snapshot.match
    pages = {"board": table_page(snapshot, BoardStyle(pictures=False)), "panel": panel_page(snapshot, seat, "en")}
    return {
        (where, move, match.game.decision(match.seen_by(None), move)): custom_id
        for where, page in pages.items()
        for move, custom_id in (await ids_by_move(page)).items()
        if is_legal(match, seat, move)
    }


@pytest.mark.slow
@pytest.mark.parametrize("info", catalog.all(), ids=lambda info: info.id)
async def test_one_players_move_changes_no_id_that_another_could_be_tapping(info):
    players = [Player(user_id=seat + 1, name="Gracz") for seat in range(min(info.players, key=lambda n: abs(n - 3)))]
    table = Table(guild_id=1, channel_id=1, game=info.id, host=1, players=players, language="en", at=0, touched_at=0)
    snapshot, dice = Snapshot(table, random=random.Random(1)), random.Random(1)
    lobby.begin(snapshot)
    match = snapshot.match
    for step in range(STEPS):
        snapshot.now += 1 if match.to_act() else (match.timer() or 0) + 2
        clocks.advance(snapshot, snapshot.now)
        lifecycle.after_change(snapshot, pacing=1)
        if table.phase == "over":
            break
        if not (able := [seat for seat in match.to_act() if match.moves(seat)]):
            continue
        mover = dice.choice(able)
        before = {seat: await usable_ids(snapshot, seat) for seat in able if seat != mover}
        turns = [player.turn_began for player in table.players]
        tap = moves.Tap(step, Person(table.players[mover].user_id, "Gracz", "en"), snapshot.now)
        moves.play(snapshot, tap, [dice.choice(match.moves(mover))])
        lifecycle.after_change(snapshot, pacing=1)
        if table.phase == "over":
            break
        for seat in (seat for seat in before if table.players[seat].turn_began == turns[seat]):
            after = await usable_ids(snapshot, seat)
            assert {
                key: after[key] for key in before[seat] if after.get(key, before[seat][key]) != before[seat][key]
            } == {}


async def test_draw_keeps_its_id_until_the_player_who_could_tap_it_has_moved(room):
    def draw_ids():
        controls = (control for message in (room.board(), *room.dms(seated[2])) for control in message.game_controls())
        return [part["custom_id"] for action, part, _ in controls if action.argument == "draw"]

    seated = await room.start("makao", 3)
    await room.arrange({"hands": ["9H 5C 6C", "9S 10S 8D", "7C 5D 6D"], "top": "8H", "stock": "7D 10D 10C"})
    before = draw_ids()
    await room.move(seated[0], "9H")
    await room.move(seated[1], "9S")
    # The hand's own Draw is greyed out until its owner's turn.
    on_board, in_hand = draw_ids()
    assert before == [on_board]
    await room.move(seated[2], "draw")
    assert not set(draw_ids()) & {on_board, in_hand}


def test_every_label_of_a_suggested_game_means_that_game():
    labelled = [(game_label(info, language), info) for info in catalog.all() for language in LANGUAGES]
    assert len(labelled) >= 204
    assert [label for label, info in labelled if game_named(label) is not info] == []
