"""Races and tosses under the timing that a host gets by default."""

import pytest

from bot import Settings
from bot.chat.delivery.refusal_notes import NOTE_SECONDS
from bot.render.files import png
from bot.workers import render_worker
from games.kit.race import COOL_DOWN, COUNTDOWN
from tests.bot.chat.room import Room, Seen, open_room

TIMING = {
    name: Settings.model_fields[name].default
    for name in ("think_seconds", "pacing", "gather_seconds", "redraw_seconds")
}
RACES = ("wykreslanka", "czarny-piotrus", "pojedynek", "berek", "zlap-karte", "budowniczy", "celnosc")


class PacedRoom(Room):
    """Here a tap is answered only once the table has waited for earlier ones."""

    async def use(self, person, on, component, values=None):
        result = await person.click(on.message, custom_id=component["custom_id"])
        for _ in range(2):
            if not result.acknowledged:
                await self.wait(TIMING["gather_seconds"] + 0.01)
        return self._answered(result)

    async def start(self, *table):
        await super().start(*table)
        await self.wait(TIMING["redraw_seconds"])
        return await self.seated()


@pytest.fixture
async def room(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.bot.chat.room.Room", PacedRoom)
    async with open_room(tmp_path / "test.db", **TIMING) as opened:
        yield opened


async def pass_time(room, seconds):
    """In steps, since a timer that fires may set the next."""
    for _ in range(round(seconds * 4)):
        await room.wait(0.25)


def notes_for(room, person):
    return [Seen(room, message) for message in room.channel.history(viewer=person) if message.flags.ephemeral]


def moves_of(match, seat):
    return [given.move for given in match.inputs if given.kind == "move" and given.seat == seat]


async def test_a_race_counts_down_cools_down_and_is_nobodys_turn(room):
    first, _ = await room.start("wykreslanka")
    note = room.answer(await room.tap(first, "Roll"))
    assert "Not yet" in note.text
    await pass_time(room, COUNTDOWN)
    await room.tap(first, "Roll")
    await room.tap(first, "Roll")
    assert [(one.id, one.text[:11]) for one in notes_for(room, first)] == [(note.id, "Not so fast")]
    await room.slash(first, "board")
    assert "crosses out" in room.board().text
    assert "▶" not in room.board().text
    await pass_time(room, COOL_DOWN)
    await room.tap(first, "Roll")
    assert moves_of(await room.match(), 0) == ["roll", "roll"]
    await room.wait(NOTE_SECONDS)
    assert notes_for(room, first) == []


async def test_an_aim_taken_while_cooling_down_is_kept(room):
    first, _ = await room.start("celnosc")
    panel = room.answer(await room.tap(first, "Aim"))
    await room.tap(first, "Power +10", panel)
    assert "Flick" not in Seen(room, panel.message).labels
    await pass_time(room, COUNTDOWN + 1)
    await room.tap(first, "Flick", Seen(room, panel.message))
    assert moves_of(await room.match(), 0)[0].endswith(" 60")
    assert "power **50**" in Seen(room, panel.message).text
    assert "Flick" not in Seen(room, panel.message).labels


async def test_taps_under_one_toss_all_count_however_far_the_board_lags(room):
    first, _ = await room.start("podrzuc-i-zlap")
    await room.tap(first, "13 s")
    tossed = room.board()
    for label in ("E", "F", "Catch!"):
        await pass_time(room, 1)
        await room.tap(first, label, on=tossed)
    assert moves_of(await room.match(), 0) == ["toss high", "take e", "take f", "catch"]


@pytest.mark.parametrize(("seconds", "in_time"), [(6.5, True), (7.5, False)])
async def test_a_catch_has_a_second_of_grace(room, seconds, in_time):
    first, _ = await room.start("podrzuc-i-zlap")
    await room.tap(first, "6 s")
    await pass_time(room, seconds)
    await room.move(first, "łap")
    assert ("catch" in moves_of(await room.match(), 0)) == in_time
    assert (await room.match()).waiting_for() == [1]


@pytest.mark.slow
@pytest.mark.parametrize("game", RACES)
async def test_a_computer_races_on_while_a_person_looks_away(room, game):
    await room.start(game, 1, {"czarny-piotrus": 2, "berek": 3}.get(game, 1))
    await pass_time(room, COUNTDOWN + 6)
    match, seated = await room.match(), await room.seated()
    assert any(moves_of(match, seat) for seat, person in enumerate(seated) if person is None)
    assert not moves_of(match, seated.index(room.people[0]))


@pytest.mark.slow
async def test_a_computer_gathers_before_its_die_lands(room):
    await room.start("podrzuc-i-zlap", 1, 1)
    seat = (await room.seated()).index(None)
    while "catch" not in moves_of(match := await room.match(), seat):
        assert match.now < 90
        if match.waiting_for() != [seat] and not match.timer():
            await room.move(room.people[0], match.moves(1 - seat)[0])
        await pass_time(room, 1)
    assert any(move.startswith("take") for move in moves_of(match, seat))


@pytest.mark.slow
async def test_a_computer_plays_a_task_of_five_stones_in_one_sweep(room):
    await room.start("hamesh-avanim", 1, 1)
    seat = (await room.seated()).index(None)
    while not moves_of(match := await room.match(), seat):
        assert len(match.inputs) < 20
        if match.waiting_for() != [seat]:
            await room.move(room.people[0], match.moves(1 - seat)[-1])
        await pass_time(room, 1)
    assert moves_of(match, seat)[0].startswith("sweep")


async def test_a_contested_tap_has_its_picture_painted_while_it_waits(room, monkeypatch):
    class Worker:
        jobs = 0

        async def ask(self, order, *_):
            painted.append(render_worker.render(order))
            return painted[-1]

    first, _ = await room.start("wykreslanka")
    await pass_time(room, COUNTDOWN + TIMING["redraw_seconds"])
    painted, board = [], room.board()
    monkeypatch.setattr(room.app.renderer, "worker", Worker())
    await first.click(board.message, custom_id=board.game_controls()[0][1]["custom_id"])
    assert len(painted) == 1 and moves_of(await room.match(), 0) == [] and room.board().text == board.text
    await room.wait(TIMING["gather_seconds"] + 0.01)
    assert "crosses out" in room.board().text
    assert painted == [png((await room.match()).board().scene, "en")]
