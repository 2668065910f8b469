"""The render worker, for real."""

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

from bot.chat.delivery import messages
from bot.chat.pages import page
from bot.render import canvas
from bot.render.files import gif, png
from bot.render.scenes import job_for
from bot.workers import renderer
from bot.workers.job_loop import framed
from games import Match
from games.engine.scene import Card

BOARD = Match("warcaby", players=2, seed=1).board().scene


def flick():
    match = Match("kapsle", players=2, seed=1)
    match.play(0, match.moves(0)[0])
    return match.board().scene


@pytest.fixture
def drawn_here(monkeypatch):
    """The jobs that were not drawn by the other process."""
    jobs, draw = [], canvas.png_or_gif
    monkeypatch.setattr(canvas, "png_or_gif", lambda job: jobs.append(job) or draw(job))
    return jobs


@pytest.fixture
async def running(monkeypatch):
    monkeypatch.setattr(renderer, "RESTART_SECONDS", 0)
    async with (running := renderer.Renderer()).with_worker():
        await process_of(running)
        yield running


async def process_of(running, but=None):
    async with asyncio.timeout(30):
        while not running.worker or running.worker.process in (None, but):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return running.worker.process


async def test_each_asker_gets_its_own_picture_as_the_bot_would_draw_it(running, drawn_here):
    sheet, moving = Match("yatzy", players=2, seed=1).board().scene, flick()
    asked = (BOARD, "pl"), (moving, "pl"), (sheet, "pl"), (sheet, "en")
    abandoned = asyncio.create_task(running.render(BOARD, "en"))
    await asyncio.sleep(0)
    abandoned.cancel()
    files = await asyncio.gather(*(running.render(*one) for one in asked))
    assert files == [png(*asked[0]), gif(*asked[1]), png(*asked[2]), png(*asked[3])]
    assert len(set(files)) == 4 and not drawn_here


async def test_a_replay_shows_each_board_in_turn_and_is_not_drawn_in_the_bot(running, drawn_here):
    match = Match("kapsle", players=2, seed=1)
    boards = [png(match.board().scene, "pl")]
    for _ in range(3):
        (seat,) = match.waiting_for()
        match.play(seat, match.moves(seat)[0])
        boards.append(png(match.board().scene, "pl"))
    replay = await running.replay(match, "pl")
    assert not drawn_here
    shown = [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(Image.open(io.BytesIO(replay)))]
    assert shown == [Image.open(io.BytesIO(board)).convert("RGB").tobytes() for board in boards]
    assert await renderer.Renderer().replay(match, "pl") == replay


@pytest.mark.skipif(os.name == "nt", reason="uses signals")
async def test_an_urgent_picture_overtakes_patient_ones(running):
    async def paint(name, scene, can_wait):
        await running.render(scene, "pl", can_wait)
        done.append(name)

    done, process, moving = [], await process_of(running), flick()
    process.send_signal(signal.SIGSTOP)
    queue = asyncio.gather(*(paint("patient", moving, 60) for _ in range(20)), paint("urgent", BOARD, 0))
    await asyncio.sleep(0)
    process.send_signal(signal.SIGCONT)
    await queue
    assert done[-1] == "patient"


@pytest.mark.skipif(os.name == "nt", reason="uses signals")
@pytest.mark.parametrize("fate", ["SIGKILL", "SIGSTOP"])
async def test_a_dead_or_stuck_process_loses_no_picture_and_is_replaced(running, drawn_here, fate, monkeypatch):
    first = await process_of(running)
    first.send_signal(getattr(signal, fate))
    with monkeypatch.context() as impatient:
        impatient.setattr(renderer, "OVERRUN_SECONDS", 0.1)
        assert await running.render(BOARD, "pl") == png(BOARD, "pl")
    await process_of(running, but=first)
    assert await running.render(BOARD, "pl") == png(BOARD, "pl")
    assert len(drawn_here) == 1 and first.returncode is not None


async def test_a_scene_that_cannot_be_drawn_fails_in_the_bot_and_spares_the_process(running):
    first = await process_of(running)
    with pytest.raises(KeyError):
        await running.render(replace(BOARD, shapes=(Card((100, 100), "7X", 80),)), "pl")
    assert await running.render(BOARD, "pl") == png(BOARD, "pl")
    assert running.worker.process is first


async def test_a_flick_is_shown_as_a_still_only_while_the_queue_is_long(running, monkeypatch):
    shown = page.Page.of(page.Picture(flick(), "pl", "A flick"))
    queue = asyncio.gather(*(running.render(BOARD, "pl") for _ in range(messages.LONG_QUEUE)))
    await asyncio.sleep(0)
    files = [(await messages.MessageBuilder(running).build(shown))[1][0] for _ in range(2)]
    assert [(file.filename, file.fp.read(4)) for file in files] == [("board.png", b"\x89PNG"), ("board.gif", b"GIF8")]
    await queue


def test_the_process_loads_neither_the_engine_nor_the_bot(pytestconfig):
    heavy = {"games.engine", "pydantic", "discord", "asyncio"}
    check = f"import sys, bot.workers.render_worker; print({heavy} & set(sys.modules))"
    assert subprocess.check_output((sys.executable, "-c", check), cwd=pytestconfig.rootpath).strip() == b"set()"


async def test_the_process_ends_when_it_is_no_longer_wanted():
    async with (running := renderer.Renderer()).with_worker():
        process = await process_of(running)
    assert process.returncode is not None
    assert await running.render(BOARD, "pl") == png(BOARD, "pl")


@pytest.mark.skipif(os.name == "nt", reason="uses a socket as a pipe")
def test_the_process_ends_quietly_when_its_output_is_reset(pytestconfig):
    # uvloop joins processes by sockets. Closing one that holds unread data resets it, as a killed bot's is.
    with socket.create_server(("127.0.0.1", 0)) as server, socket.create_connection(server.getsockname()) as output:
        output.sendall(b"unread")
        with server.accept()[0] as bot:
            bot.recv(1)
        command, pipe = (sys.executable, "-m", "bot.workers.render_worker"), subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=output, stderr=pipe, cwd=pytestconfig.rootpath) as process:
            process.stdin.write(framed(0, 0, job_for(BOARD, "pl").pack()))
            process.stdin.flush()
            assert (process.wait(30), process.stderr.read()) == (0, b"")
