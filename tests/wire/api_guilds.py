"""The routes that only `swietlica doctor` uses: reading a server, and tidying a thread away."""

from dataclasses import dataclass

from tests.wire.api import Api
from tests.wire.errors import Refused
from tests.wire.world import BOT, LONG_AGO, Message, snowflake

MANAGE_THREADS, THREAD_CREATED = 1 << 34, 18


@dataclass(eq=False)
class ThreadAnnouncement(Message):
    thread_id: str = ""

    def payload(self):
        return super().payload() | {"type": THREAD_CREATED, "message_reference": {"channel_id": self.thread_id}}


class GuildsApi(Api):
    def __init__(self, discord):
        super().__init__(discord)
        self.announces_threads = False
        """Whether a new thread gets "started a thread" in its parent, as it does on Discord."""
        self.denied = {}
        """The permissions that a channel takes from everyone, by its id."""

    def routes(self):
        return (
            *super().routes(),
            ("GET", "/guilds/{guild_id}", self.fetch_guild),
            ("GET", "/guilds/{guild_id}/members/{user_id}", self.fetch_member),
            ("GET", "/channels/{channel_id}", self.fetch_channel),
            ("PATCH", "/channels/{channel_id}", self.edit_thread),
            ("DELETE", "/channels/{channel_id}", self.delete_thread),
            ("GET", "/channels/{channel_id}/messages", self.history),
        )

    def fetch_guild(self, body, files, guild_id):
        everyone = {"id": guild_id, "name": "@everyone", "permissions": "0"}
        ours = {"id": str(BOT.id), "name": BOT.name, "permissions": str(self._discord.permissions), "position": 1}
        return {"id": guild_id, "name": "Klub", "owner_id": str(snowflake()), "roles": [everyone, ours]}

    def fetch_member(self, body, files, guild_id, user_id):
        return {"user": BOT.payload(), "roles": [str(BOT.id)], "joined_at": LONG_AGO, "flags": 0}

    def fetch_channel(self, body, files, channel_id):
        channel = self._channel(channel_id)
        denial = {"id": str(channel.guild_id), "type": 0, "allow": "0", "deny": str(self.denied.get(channel.id, 0))}
        return channel.payload() | {"permission_overwrites": [denial]}

    def open_thread(self, body, files, channel_id):
        thread, parent = super().open_thread(body, files, channel_id), self._channel(channel_id)
        if self.announces_threads:
            announcement = ThreadAnnouncement(parent, BOT, thread_id=thread["id"])
            parent.messages[announcement.id] = announcement
        return thread

    def edit_thread(self, body, files, channel_id):
        thread = self._channel(channel_id)
        thread.archived = body["archived"]
        return thread.payload()

    def delete_thread(self, body, files, channel_id):
        if not self._discord.permissions & MANAGE_THREADS:
            raise Refused(50013)
        return self._discord.channels.pop(self._channel(channel_id).id).payload()

    def history(self, body, files, channel_id):
        return [one.payload() for one in reversed(self._channel(channel_id).messages.values()) if not one.private]
