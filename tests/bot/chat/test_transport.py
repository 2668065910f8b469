"""What the bot writes by itself for speed, read back by the libraries that would otherwise have written it."""

import asyncio
import io

import aiohttp
import discord
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from discord import ui

from bot.chat.actions import Action, Verb
from bot.chat.components import built
from bot.chat.page import ChannelDropdown, Dropdown, Entry, Key, Page, Upload
from bot.chat.transport import ShrinkingPool, WholeForm
from games.engine import Tone


async def test_a_form_sent_whole_is_read_as_the_fields_that_were_added():
    async def read(request):
        form = await request.post()
        heard.extend((form["payload_json"], form["files[0]"].filename, form["files[0]"].file.read()))
        return web.Response()

    heard, app, picture = [], web.Application(), b"\x89PNG\r\n--\r\n" + bytes(range(256))
    app.router.add_post("/", read)
    form = WholeForm(quote_fields=False)
    form.add_field(name="payload_json", value='{"content": "żółć 🎲"}')
    form.add_field(name="files[0]", value=io.BytesIO(picture), filename="a.png", content_type="image/png")
    async with TestClient(TestServer(app), timeout=aiohttp.ClientTimeout(10)) as client:
        await client.post("/", data=form)
    assert heard == ['{"content": "żółć 🎲"}', "a.png", picture]


async def test_connections_opened_for_a_rush_are_left_to_expire():
    async def note_the_caller(request):
        callers.append(request.transport.get_extra_info("peername"))
        if len(callers) <= rush.parties:
            await rush.wait()
        return web.Response(text="ok")

    async def call():
        await (await client.get("/")).read()

    callers, rush, app = [], asyncio.Barrier(5), web.Application()
    app.router.add_get("/", note_the_caller)
    async with TestClient(TestServer(app), connector=ShrinkingPool(), timeout=aiohttp.ClientTimeout(10)) as client:
        await asyncio.gather(*(call() for _ in range(5)))
        for _ in range(10):
            await call()
    in_the_rush, afterwards = set(callers[:5]), set(callers[5:])
    assert len(in_the_rush) == 5 and len(afterwards) == 1 and afterwards < in_the_rush


def without_defaults(part):
    if isinstance(part, list):
        return [*map(without_defaults, part)]
    if not isinstance(part, dict):
        return part
    said = {key: value for key, value in part.items() if value is not None and value is not False}
    # `required` counts only in a form, and an id may be a number or its digits.
    return {
        key: str(value) if key == "id" else without_defaults(value) for key, value in said.items() if key != "required"
    }


async def test_every_kind_of_block_is_written_as_discord_py_writes_it():
    move = Action(Verb.MOVE, 255, "a1", "3")
    page = Page.of(
        "Text",
        Upload("board.png", b"1", "A board"),
        Upload("game.json", b"2"),
        (Key("Go", move, Tone.GOOD, "🎲"), Key("", emoji="🔴"), Key("Away", url="https://example.com")),
        Dropdown("Pick", move, (Entry("One", "1", True, "A note", "🔵"), Entry("Two", move)), most=25),
        ChannelDropdown("Where", move, (42,)),
        accent=7,
    )
    kinds = [discord.ChannelType.text, discord.ChannelType.forum, discord.ChannelType.voice]
    options = [
        discord.SelectOption(label="One", value="0|1", default=True, description="A note", emoji="🔵"),
        discord.SelectOption(label="Two", value="m|ff|3|1|a1"),
    ]
    theirs = ui.Container(
        ui.TextDisplay("Text"),
        ui.MediaGallery(discord.MediaGalleryItem("attachment://board.png", description="A board")),
        ui.File("attachment://game.json"),
        ui.ActionRow(
            ui.Button(label="Go", custom_id="m|ff|3|0|a1", style=discord.ButtonStyle.success, emoji="🎲"),
            ui.Button(custom_id="-|0||1|", emoji="🔴", disabled=True),
            ui.Button(label="Away", url="https://example.com"),
        ),
        ui.ActionRow(ui.Select(custom_id="m|ff|3|3|a1", placeholder="Pick", options=options, max_values=2)),
        ui.ActionRow(
            ui.ChannelSelect(
                custom_id="m|ff|3|4|a1",
                placeholder="Where",
                channel_types=kinds,
                default_values=[discord.Object(42)],
                min_values=0,
                max_values=25,
            )
        ),
        accent_colour=7,
    )
    view, files = await built(page)
    assert without_defaults(view.to_components()) == without_defaults(ui.LayoutView().add_item(theirs).to_components())
    assert [(file.filename, file.fp.read()) for file in files] == [("board.png", b"1"), ("game.json", b"2")]
