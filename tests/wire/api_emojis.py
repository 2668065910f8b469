"""The routes of application emojis. What is uploaded is in `discord.emojis`, by name."""

import base64
import re
from typing import NamedTuple

from tests.wire import limits
from tests.wire.errors import Refused
from tests.wire.world import snowflake

MOST_EMOJIS, LARGEST_EMOJI = 2000, 256 * 2**10
_NAME = re.compile(r"\w{2,32}", re.ASCII)
_IMAGE = re.compile(r"data:image/(?:png|jpeg|gif|webp);base64,(.+)")


class Emoji(NamedTuple):
    id: str
    name: str
    image: bytes = b""

    def payload(self):
        return {"id": self.id, "name": self.name, "roles": [], "require_colons": True, "available": True}


class EmojiApi:
    def __init__(self, discord):
        self._discord, discord.emojis = discord, {}

    def routes(self):
        emojis = "/applications/{application_id}/emojis"
        return (
            ("GET", emojis, self.list_emojis),
            ("POST", emojis, self.create_emoji),
            ("DELETE", emojis + "/{emoji_id}", self.delete_emoji),
        )

    def list_emojis(self, body, files, application_id):
        return {"items": [emoji.payload() for emoji in self._discord.emojis.values()]}

    def create_emoji(self, body, files, application_id):
        name, encoded = body["name"], _IMAGE.fullmatch(body["image"])
        image = base64.b64decode(encoded[1]) if encoded else b""
        if len(self._discord.emojis) >= MOST_EMOJIS:
            raise Refused(30008)
        if not _NAME.fullmatch(name) or name in self._discord.emojis or not 0 < len(image) <= LARGEST_EMOJI:
            self._discord.complaints.append(f"an emoji of {len(image)} bytes named {name!r}")
            raise Refused(50035)
        return add_emoji(self._discord, name, image).payload()

    def delete_emoji(self, body, files, application_id, emoji_id):
        names = {emoji.id: emoji.name for emoji in self._discord.emojis.values()}
        if emoji_id not in names:
            raise Refused(10014)
        remove_emoji(self._discord, names[emoji_id])


def add_emoji(discord, name, image=b""):
    discord.emojis[name] = emoji = Emoji(str(snowflake()), name, image)
    limits.EMOJI_IDS.add(emoji.id)
    return emoji


def remove_emoji(discord, name):
    limits.EMOJI_IDS.remove(discord.emojis.pop(name).id)
