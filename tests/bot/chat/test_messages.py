"""A page as Discord gets it. The expected payload is written out from Discord's reference for components."""

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.messages import MessageBuilder
from bot.chat.pages.page import Attachment, ChannelSelect, Page, PageButton, Select, SelectOption
from bot.workers.renderer import Renderer
from games.engine import Tone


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


async def test_every_kind_of_block_becomes_its_component():
    move = Action(Verb.MOVE, 255, "a1", "3")
    page = Page.of(
        "Text",
        Attachment("board.png", b"1", "A board"),
        Attachment("game.json", b"2"),
        (
            PageButton("Go", move, Tone.GOOD, "🎲"),
            PageButton("", emoji="🔴"),
            PageButton("Away", url="https://example.com"),
        ),
        Select("Pick", move, (SelectOption("One", "1", True, "A note", "🔵"), SelectOption("Two", move)), most=25),
        ChannelSelect("Where", move, (42,)),
        accent=7,
    )
    buttons = [
        {"type": 2, "style": 3, "label": "Go", "custom_id": "m|ff|3|0|a1", "emoji": {"name": "🎲"}},
        {"type": 2, "style": 2, "custom_id": "-|0||0|", "emoji": {"name": "🔴"}, "disabled": True},
        {"type": 2, "style": 5, "label": "Away", "url": "https://example.com"},
    ]
    options = [
        {"label": "One", "value": "0|1", "default": True, "description": "A note", "emoji": {"name": "🔵"}},
        {"label": "Two", "value": "m|ff|3|0|a1"},
    ]
    select = {"type": 3, "custom_id": "m|ff|3|1|a1", "placeholder": "Pick", "options": options}
    channels = {"type": 8, "custom_id": "m|ff|3|2|a1", "placeholder": "Where", "channel_types": [0, 15, 2]}
    chosen = [{"id": "42", "type": "channel"}]
    components = [
        {"type": 10, "content": "Text"},
        {"type": 12, "items": [{"media": {"url": "attachment://board.png"}, "description": "A board"}]},
        {"type": 13, "file": {"url": "attachment://game.json"}},
        {"type": 1, "components": buttons},
        {"type": 1, "components": [select | {"min_values": 1, "max_values": 2}]},
        {"type": 1, "components": [channels | {"default_values": chosen, "min_values": 0, "max_values": 25}]},
    ]
    view, files = await MessageBuilder(Renderer()).build(page)
    assert without_defaults(view.to_components()) == [{"type": 17, "accent_color": 7, "components": components}]
    assert [(file.filename, file.fp.read()) for file in files] == [("board.png", b"1"), ("game.json", b"2")]
    assert view.is_finished(), "discord.py would keep the view, and answer its taps itself"
