"""What Discord refuses in a payload. Each check yields its complaints."""

import re
import unicodedata

from tests.wire.world import BUTTON, COMPONENTS_V2, SELECT, TEXT, walk

ROW, TEXT_INPUT, GALLERY, FILE = 1, 4, 12, 13
LARGEST_FILE = 10 * 2**20
EMOJI_IDS = set()
"""Of the application emojis that exist. No id is given out twice, so all loopback Discords can share it."""
_LONGEST = {"custom_id": 100, "placeholder": 150}
_COMMAND_NAME = re.compile(r"[-\w]{1,32}")
# Symbols that look like emoji, and that Discord does not take for them: dice faces, cards, draughts, circled digits.
_NOT_EMOJI = re.compile("[\u2680-\u2685\u26c0-\u26c3\u2460-\u24c1\U0001f0a0-\U0001f0ce\U0001f0d0-\U0001f0ff]")


def of_message(body, files):
    parts = list(walk(body.get("components") or ()))
    if body.get("flags", 0) & COMPONENTS_V2 and (body.get("content") or body.get("embeds")):
        yield "content or embeds beside V2 components"
    yield from _between(0 if body.get("content") else 1, len(parts), 40, "components")
    yield from _between(0, _length(body.get("content")), 2000, "characters of content")
    if "allowed_mentions" not in body:
        yield "no allowed_mentions, so any mention in it would count"
    yield from _between(0, sum(_length(p["content"]) for p in parts if p["type"] == TEXT), 4000, "characters of text")
    yield from _of_components(parts)
    media = [item["media"] for part in parts if part["type"] == GALLERY for item in part["items"]]
    media += [part["file"] for part in parts if part["type"] == FILE]
    if (shown := {one["url"].removeprefix("attachment://") for one in media}) != set(files):
        yield f"shows {shown} and uploads {set(files)}"
    for content in files.values():
        yield from _between(1, len(content), LARGEST_FILE, "bytes in a file")


def of_form(body):
    yield from _between(1, _length(body["title"]), 45, "characters in a form's title")
    yield from _between(1, _length(body["custom_id"]), 100, "characters in a form's id")
    yield from _between(1, len(body["components"]), 5, "fields")
    parts = list(walk(body["components"]))
    yield from _of_components(parts)
    for part in parts:
        yield from _between(0, _length(part.get("label")), 45, "characters in a field's label")
        yield from _between(0, _length(part.get("value")), 4000, "characters in a field")


def of_suggestions(body):
    yield from _between(0, len(body["choices"]), 25, "suggestions")
    for choice in body["choices"]:
        for key in ("name", "value"):
            yield from _between(1, _length(str(choice[key])), 100, f"characters in a suggestion's {key}")


def of_commands(commands, most=100):
    yield from _between(0, len(commands), most, "commands or options")
    for command in commands:
        if most == 100 and command["type"] != 1:
            # An entry of a context menu has any name of up to 32 characters, and nothing else.
            for name in _in_every_language(command, "name"):
                yield from _between(1, _length(name), 32, "characters in a menu entry")
            continue
        for name in _in_every_language(command, "name"):
            if not _COMMAND_NAME.fullmatch(name) or name != name.lower():
                yield f"{name!r} cannot name a command or an option"
        for description in _in_every_language(command, "description"):
            yield from _between(1, _length(description), 100, "characters in a description")
        yield from _between(0, len(command.get("choices", ())), 25, "choices")
        yield from of_commands(command.get("options", ()), most=25)


def _of_components(parts):
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    if len(set(ids)) < len(ids):
        yield "a custom_id is repeated"
    for part in parts:
        for key, most in _LONGEST.items():
            yield from _between(0, _length(part.get(key)), most, f"characters in a {key}")
        yield from _of_emoji(part)
        if part["type"] == ROW:
            buttons_only = all(child["type"] == BUTTON for child in part["components"])
            yield from _between(1, len(part["components"]), 5 if buttons_only else 1, "components in a row")
        elif part["type"] == BUTTON:
            yield from _between(0 if part.get("emoji") else 1, _length(part.get("label")), 80, "characters on a button")
        elif part["type"] == SELECT:
            yield from _of_menu(part)
        elif part["type"] == TEXT and not part["content"].strip():
            yield "an empty text"
        elif part["type"] == GALLERY:
            for item in part["items"]:
                yield from _between(0, _length(item.get("description")), 1024, "characters of alt text")


def _of_menu(menu):
    options = menu["options"]
    yield from _between(1, len(options), 25, "menu entries")
    yield from _between(max(1, menu.get("min_values", 1)), menu.get("max_values", 1), len(options), "entries to pick")
    if len({option["value"] for option in options}) < len(options):
        yield "a menu's value is repeated"
    for option in options:
        yield from _of_emoji(option)
        for key, least in (("label", 1), ("value", 1), ("description", 0)):
            yield from _between(least, _length(option.get(key)), 100, f"characters in an entry's {key}")


def _of_emoji(part):
    emoji = part.get("emoji") or {}
    if emoji.get("id"):
        if str(emoji["id"]) not in EMOJI_IDS:
            yield f"no emoji has the id {emoji['id']}"
    elif name := emoji.get("name"):
        pictured = unicodedata.category(name[0]) in ("So", "Cn") or "\ufe0f" in name
        if not pictured or _NOT_EMOJI.search(name):
            yield f"{name!r} is not an emoji"


def _in_every_language(command, key):
    return [command[key], *(command.get(f"{key}_localizations") or {}).values()]


def _between(least, found, most, what):
    if not least <= found <= most:
        yield f"{found} {what}, where {least} to {most} are allowed"


def _length(text):
    return 0 if not text else len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2
