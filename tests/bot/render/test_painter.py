"""The painting process, for real."""

import asyncio
import io
import os
import signal
import socket
import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image, ImageSequence

from bot.chat import components, page
from bot.helpers.working import framed
from bot.render import canvas, painter
from bot.render.files import gif, png
from bot.render.scenes import order_for
from games import Match
from games.engine.scene import Card

BOARD = Match("warcaby", players=2, seed=1).board().scene


def flick():
    match = Match("kapsle", players=2, seed=1)
    match.play(0, match.moves(0)[0])
    return match.board().scene


@pytest.fixture
def drawn_here(monkeypatch):
    """The orders that were not painted by the other process."""
    orders, draw = [], canvas.png_or_gif
    monkeypatch.setattr(canvas, "png_or_gif", lambda order: orders.append(order) or draw(order))
    return orders


@pytest.fixture
async def hired(monkeypatch):
    monkeypatch.setattr(painter, "RESTART_SECONDS", 0)
    async with (hired := painter.Painter()).in_a_process():
        await process_of(hired)
        yield hired


async def process_of(hired, but=None):
    async with asyncio.timeout(30):
        while not hired.helper or hired.helper.process in (None, but):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return hired.helper.process


async def test_each_asker_gets_its_own_picture_as_the_bot_would_draw_it(hired, drawn_here):
    sheet, moving = Match("yatzy", players=2, seed=1).board().scene, flick()
    asked = (BOARD, "pl"), (moving, "pl"), (sheet, "pl"), (sheet, "en")
    abandoned = asyncio.create_task(hired.paint(BOARD, "en"))
    await asyncio.sleep(0)
    abandoned.cancel()
    files = await asyncio.gather(*(hired.paint(*one) for one in asked))
    assert files == [png(*asked[0]), gif(*asked[1]), png(*asked[2]), png(*asked[3])]
    assert len(set(files)) == 4 and not drawn_here


async def test_a_replay_shows_each_board_in_turn_and_is_not_drawn_in_the_bot(hired, drawn_here):
    match = Match("kapsle", players=2, seed=1)
    boards = [png(match.board().scene, "pl")]
    for _ in range(3):
        (seat,) = match.waiting_for()
        match.play(seat, match.moves(seat)[0])
        boards.append(png(match.board().scene, "pl"))
    replay = await hired.replay(match, "pl")
    assert not drawn_here
    shown = [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(Image.open(io.BytesIO(replay)))]
    assert shown == [Image.open(io.BytesIO(board)).convert("RGB").tobytes() for board in boards]
    assert await painter.Painter().replay(match, "pl") == replay


@pytest.mark.skipif(os.name == "nt", reason="uses signals")
async def test_an_urgent_picture_overtakes_patient_ones(hired):
    async def paint(name, scene, patience):
        await hired.paint(scene, "pl", patience)
        done.append(name)

    done, process, moving = [], await process_of(hired), flick()
    process.send_signal(signal.SIGSTOP)
    queue = asyncio.gather(*(paint("patient", moving, 60) for _ in range(20)), paint("urgent", BOARD, 0))
    await asyncio.sleep(0)
    process.send_signal(signal.SIGCONT)
    await queue
    assert done[-1] == "patient"


@pytest.mark.skipif(os.name == "nt", reason="uses signals")
@pytest.mark.parametrize("fate", ["SIGKILL", "SIGSTOP"])
async def test_a_dead_or_stuck_process_loses_no_picture_and_is_replaced(hired, drawn_here, fate, monkeypatch):
    first = await process_of(hired)
    first.send_signal(getattr(signal, fate))
    with monkeypatch.context() as impatient:
        impatient.setattr(painter, "OVERRUN_SECONDS", 0.1)
        assert await hired.paint(BOARD, "pl") == png(BOARD, "pl")
    await process_of(hired, but=first)
    assert await hired.paint(BOARD, "pl") == png(BOARD, "pl")
    assert len(drawn_here) == 1 and first.returncode is not None


async def test_a_scene_that_cannot_be_drawn_fails_in_the_bot_and_spares_the_process(hired):
    first = await process_of(hired)
    with pytest.raises(KeyError):
        await hired.paint(replace(BOARD, shapes=(Card((100, 100), "7X", 80),)), "pl")
    assert await hired.paint(BOARD, "pl") == png(BOARD, "pl")
    assert hired.helper.process is first


async def test_a_flick_is_shown_as_a_still_only_while_the_queue_is_long(hired, monkeypatch):
    monkeypatch.setattr(components, "PAINTER", hired)
    shown = page.Page.of(page.Picture(flick(), "pl", "A flick"))
    queue = asyncio.gather(*(hired.paint(BOARD, "pl") for _ in range(painter.LONG_QUEUE)))
    await asyncio.sleep(0)
    files = [(await components.built(shown))[1][0] for _ in range(2)]
    assert [(file.filename, file.fp.read(4)) for file in files] == [("board.png", b"\x89PNG"), ("board.gif", b"GIF8")]
    await queue


def test_the_process_loads_neither_the_engine_nor_the_bot(pytestconfig):
    check = "import sys, bot.render.studio; print({'games.engine', 'pydantic', 'discord', 'asyncio'} & {*sys.modules})"
    assert subprocess.check_output((sys.executable, "-c", check), cwd=pytestconfig.rootpath).strip() == b"set()"


async def test_the_process_ends_when_it_is_no_longer_wanted():
    async with (hired := painter.Painter()).in_a_process():
        process = await process_of(hired)
    assert process.returncode is not None
    assert await hired.paint(BOARD, "pl") == png(BOARD, "pl")


@pytest.mark.skipif(os.name == "nt", reason="uses a socket as a pipe")
def test_the_process_ends_quietly_when_its_output_is_reset(pytestconfig):
    # uvloop joins processes by sockets. Closing one that holds unread data resets it, as a killed bot's is.
    with socket.create_server(("127.0.0.1", 0)) as server, socket.create_connection(server.getsockname()) as output:
        output.sendall(b"unread")
        with server.accept()[0] as bot:
            bot.recv(1)
        command, pipe = (sys.executable, "-m", "bot.render.studio"), subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=output, stderr=pipe, cwd=pytestconfig.rootpath) as process:
            process.stdin.write(framed(0, 0, order_for(BOARD, "pl").packed()))
            process.stdin.flush()
            assert (process.wait(30), process.stderr.read()) == (0, b"")
