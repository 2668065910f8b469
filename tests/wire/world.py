"""The things that Discord holds, and how it spells them."""

import asyncio
import inspect
import time
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

EPOCH = 1_420_070_400
BOT_ID = 900_000_000_000_000_001
ANSWER_SECONDS = 3.0
PATIENCE_SECONDS = 60.0
TOKEN_SECONDS = 15 * 60
EPHEMERAL, SILENT, COMPONENTS_V2 = 1 << 6, 1 << 12, 1 << 15
TEXT_CHANNEL, DM, GROUP_DM, THREAD = 0, 1, 3, 11
MEMBER_MAY = 1 << 11 | 1 << 50
"""Send Messages and Use External Apps."""
BUTTON, SELECT, TEXT = 2, 3, 10
LONG_AGO = "2020-01-01T00:00:00+00:00"

SKEW = 0.0
"""How far Discord's clock is ahead of this machine's. A test may patch it."""

_serials = count()


def snowflake(at=None):
    return int(((at or time.time()) + SKEW - EPOCH) * 1000) << 22 | next(_serials) % 2**22


async def until(condition, what="a condition", seconds=PATIENCE_SECONDS):
    """Wait for something true, and return it. The condition may be a coroutine function."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        found = condition()
        if found := await found if inspect.isawaitable(found) else found:
            return found
        await asyncio.sleep(0.02)
    raise AssertionError(f"waited {seconds} s in vain for {what}")


def walk(components):
    for component in components:
        yield component
        if "components" in component:
            yield from walk(component["components"])
        elif inner := component.get("component"):
            yield from walk([inner])
        if "accessory" in component:
            yield component["accessory"]


@dataclass(eq=False)
class Person:
    name: str
    locale: str = "en-US"
    id: int = field(default_factory=snowflake)
    takes_dms: bool = True
    dm: "Channel | None" = None
    forms: dict = field(default_factory=dict, repr=False)
    """A phone keeps each form under its id, and opens the kept one when that id comes again."""
    notifications: list = field(default_factory=list, repr=False)
    """The text of each push notification. That of a Components V2 message is blank."""

    def payload(self):
        return {"id": str(self.id), "username": self.name, "discriminator": "0", "avatar": None, "bot": self is BOT}


BOT = Person("Świetlica", id=BOT_ID)


@dataclass(eq=False)
class Channel:
    guild_id: int | None
    type: int = TEXT_CHANNEL
    parent_id: int | None = None
    recipient: Person | None = None
    archived: bool = False
    locked: bool = False
    installed_by: Person | None = None
    """Who has brought the application here by user install. The bot is then not a member."""
    member_may: int = MEMBER_MAY
    id: int = field(default_factory=snowflake)
    messages: dict = field(default_factory=dict, repr=False)
    last_post: tuple = field(default=(None, None), repr=False)
    """With its nonce, by which Discord knows a post that is sent again."""

    @property
    def public(self):
        return [message for message in self.messages.values() if message.author is BOT and not message.private]

    @property
    def boards(self):
        return [message for message in self.public if not message.is_a_line]

    @property
    def board(self):
        """The newest board, or in a DM the newest hand."""
        return next(reversed(self.boards), None)

    @property
    def notices(self):
        return [message for message in self.public if message.is_a_line]

    def payload(self):
        if self.recipient:
            return {"id": str(self.id), "type": DM, "recipients": [self.recipient.payload()]}
        if self.type == GROUP_DM:
            return {"id": str(self.id), "type": GROUP_DM, "name": "paczka", "icon": None, "owner_id": "1"}
        common = {"id": str(self.id), "type": self.type, "guild_id": str(self.guild_id), "name": "gry", "position": 0}
        if self.type != THREAD:
            return common
        state = {"archived": self.archived, "locked": self.locked}
        return common | {
            "parent_id": str(self.parent_id),
            "owner_id": str(BOT_ID),
            "message_count": 0,
            "member_count": 0,
            "thread_metadata": state | {"auto_archive_duration": 10080, "archive_timestamp": LONG_AGO},
        }


class Control(NamedTuple):
    """A button, or one entry of a menu."""

    label: str
    custom_id: str
    value: str | None = None


@dataclass(eq=False)
class Message:
    channel: Channel
    author: Person
    flags: int = 0
    content: str = ""
    components: list = field(default_factory=list, repr=False)
    files: dict = field(default_factory=dict, repr=False)
    id: int = field(default_factory=snowflake)
    edits: int = 0
    stuck_menus: set = field(default_factory=set, repr=False)
    """The ids of menus that go on showing what was picked, as they do until the message is edited."""

    @property
    def private(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def is_a_line(self):
        return [part["type"] for part in self.components] in ([], [TEXT])

    @property
    def text(self):
        return self.content or "\n".join(part["content"] for part in walk(self.components) if part["type"] == TEXT)

    @property
    def alt_texts(self):
        return [item.get("description") for part in walk(self.components) for item in part.get("items", ())]

    def controls(self):
        found = []
        for part in walk(self.components):
            if part["type"] == BUTTON and "custom_id" in part and not part.get("disabled"):
                found.append(Control(part.get("label", ""), part["custom_id"]))
            elif part["type"] == SELECT:
                found += [Control(option["label"], part["custom_id"], option["value"]) for option in part["options"]]
        return found

    def control(self, label):
        controls = self.controls()
        fitting = [c for c in controls if c.label == label] or [c for c in controls if c.label.startswith(label)]
        assert fitting, f"no {label!r} among {[control.label for control in controls]}"
        return fitting[0]

    def payload(self):
        guild = {"guild_id": str(self.channel.guild_id)} if self.channel.guild_id else {}
        return guild | {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": self.author.payload(),
            "type": 0,
            "content": self.content,
            "flags": self.flags,
            "components": self.components,
            "timestamp": LONG_AGO,
            "edited_timestamp": None,
            **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
            **dict.fromkeys(("mentions", "mention_roles", "attachments", "embeds"), ()),
        }


@dataclass(eq=False)
class Interaction:
    """A tap or a command, and what has come of it. Times are by `time.monotonic`."""

    id: int
    type: int
    person: Person
    channel: Channel
    data: dict
    message: Message | None = None
    sent_at: float = field(default_factory=time.monotonic)
    answered_at: float | None = None
    answer_type: int | None = None
    """4 a message, 5 thinking, 6 deferred, 7 the tapped message replaced, 8 suggestions, 9 a form."""
    answer_data: dict | None = field(default=None, repr=False)
    """The suggestions or the form."""
    original: Message | None = None
    failed_in_client: bool = False
    """It was never sent, since its control had left the message."""
    replies: list = field(default_factory=list)
    """The new messages that it led to."""
    _answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def token(self):
        return f"token-{self.id}"

    @property
    def told(self):
        return "\n".join(reply.text for reply in self.replies if reply.private)

    def note_answer(self, answer_type):
        self.answer_type, self.answered_at = answer_type, time.monotonic()
        self._answered.set()

    @property
    def form_fields(self):
        """What the form that it opened holds, by field."""
        parts = walk(self.answer_data["components"])
        return {part["custom_id"]: part.get("value", "") for part in parts if "custom_id" in part}

    async def answer(self, seconds=PATIENCE_SECONDS):
        assert not self.failed_in_client, f"the message no longer has {self.data}"
        try:
            async with asyncio.timeout(seconds):
                await self._answered.wait()
        except TimeoutError:
            raise AssertionError(f"no answer to {self.data}") from None
        return self

    def payload(self, permissions):
        who, installer = {"user": self.person.payload()}, self.channel.installed_by
        if self.channel.guild_id:
            member = who | {"roles": [], "joined_at": LONG_AGO, "flags": 0, "permissions": str(self.channel.member_may)}
            who = {"member": member, "guild_id": str(self.channel.guild_id), "guild_locale": "en-US"}
        return who | {
            "id": str(self.id),
            "application_id": str(BOT_ID),
            "type": self.type,
            "token": self.token,
            "version": 1,
            "context": 0 if self.channel.guild_id else 2 if installer else 1,
            "authorizing_integration_owners": {"1": str(installer.id)}
            if installer
            else {"0": str(self.channel.guild_id or 0)},
            "data": self.data,
            "channel": self.channel.payload(),
            "channel_id": str(self.channel.id),
            "locale": self.person.locale,
            "app_permissions": str(permissions),
            "attachment_size_limit": 10 * 2**20,
            **({"message": self.message.payload()} if self.message else {}),
        }
