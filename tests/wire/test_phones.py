"""What real clients do, and the simulator does not show."""

import pytest

from bot.chat.custom_id import Verb
from tests.wire import until
from tests.wire.tables import controls_for, table_id_of
from tests.wire.world import SILENT

pytestmark = pytest.mark.slow


async def writing_begun(table):
    async def asked_to_write():
        saved = await table.saved()
        if saved.match.game.form(saved.match.seen_by(0), 0):
            return saved
        for seat in saved.match.waiting_for():
            await table.send(saved, seat, saved.match.moves(seat)[0]).answer()
        return None

    await until(asked_to_write, "the writing to begin")
    return await table.caught_up()


async def test_a_form_opened_again_holds_the_words_that_were_sent(club):
    async def open_form():
        return await club.discord.tap(person, board, controls_for(board, Verb.OPEN_FORM)[0]).answer()

    await club.running_bot()
    table = await club.table("slowka")
    saved = await writing_begun(table)
    person, board = table.person(saved, 0), table.board(saved)
    word = f"{saved.match.view(0)['letter']}otomysz".lower()
    first = await open_form()
    field = next(iter(first.form_fields))
    sent = await club.discord.submit(first, first.form_fields | {field: word}).answer()
    await until(lambda: "Saved" in sent.told)
    assert (await open_form()).form_fields[field].lower() == word


async def test_a_suggestion_sent_by_its_label_opens_its_own_game(club):
    await club.running_bot()
    channel, pole = club.discord.channel(club.guild), club.discord.person("Żbik", locale="pl")
    await (await club.discord.pick_suggestion(pole, channel, "play", "game", "warcaby")).answer()
    assert (await club.ledger.read(table_id_of(channel.board))).table.game == "warcaby"


async def test_only_a_ping_notifies_and_it_names_the_game_and_what_to_do(club):
    await club.running_bot()
    table = await club.table("makao", choices=["Pace: a day"])
    saved = await table.saved()
    on_turn, other = table.person(saved, 0), table.person(saved, 1)
    await until(lambda: on_turn.notifications and other.dm and other.dm.board)
    await club.discord.slash(other, table.channel, "leaderboard").answer()
    (notification,) = on_turn.notifications
    assert notification.startswith(f"Macao: <@{on_turn.id}>, it is your turn.") and other.notifications == []
    assert [message.text for message in table.channel.public if not message.flags & SILENT] == [notification]


@pytest.mark.parametrize(("game", "label"), [("licytacja", "Roll"), ("wykreslanka", "Roll")])
async def test_a_tap_lands_though_somebody_else_has_just_used_the_same_button(club, game, label):
    await club.running_bot()
    table = await club.table(game, people=3)
    saved, board = await table.saved(), table.channel.board
    await until(lambda: not saved.match.timer() or "Go!" in board.text, "the countdown")
    control = board.control(label)
    for seat in (0, 1):
        await club.discord.tap(table.person(saved, seat), board, control).answer()
        await table.after(seat + 1)
        await table.caught_up()


@pytest.mark.parametrize("where", ["on the board", "in private"])
async def test_a_menu_lets_go_of_a_refused_choice(club, where):
    discord, (host, guest) = club.discord, club.people[:2]
    await club.running_bot()
    channel = discord.channel(club.guild)
    await discord.slash(host, channel, "play", game="yatzy").answer()
    if where == "on the board":
        message, picked = channel.board, discord.tap(guest, channel.board, "Add a computer")
    else:
        message = (await discord.slash(guest, channel, "settings").answer()).original
        choice = message.controls()[-1]._replace(value="S|0||0|pace=day")
        picked = discord.tap(guest, message, choice, crossing=True)
    await until(lambda: picked.told and not message.stuck_menus, "the refusal, and the menu to be reset", seconds=10)
