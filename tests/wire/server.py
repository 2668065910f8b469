"""The loopback Discord, and what people can do in it."""

import asyncio
import secrets

from aiohttp import web

from tests.wire.api import AUTOCOMPLETE, COMMAND, FORM, TAP
from tests.wire.api_guilds import GuildsApi
from tests.wire.gateway import Gateway
from tests.wire.traffic import Network, Traffic
from tests.wire.world import (
    ANSWER_SECONDS,
    BUTTON,
    GROUP_DM,
    SELECT,
    THREAD,
    TOKEN_SECONDS,
    Channel,
    Interaction,
    Message,
    Person,
    snowflake,
)

INVITED_WITH = sum(1 << bit for bit in (10, 11, 14, 15, 16, 35, 38))
STRING, INTEGER = 3, 4
REAL_DELAY = (0.05, 0.3)


class Discord:
    """Each limit is (requests, seconds). Acting returns the interaction at once: await its `answer()`, or do not."""

    def __init__(
        self,
        shards=1,
        answer_seconds=ANSWER_SECONDS,
        global_limit=(50, 1),
        channel_limit=(5, 5),
        token_limit=(5, 2),
        delay=(0, 0),
    ):
        self.shards, self.answer_seconds, self.token_seconds = shards, answer_seconds, TOKEN_SECONDS
        self.network, self.uploads_limited_in = Network(delay), set()
        self.token = f"loopback.{secrets.token_hex(16)}"
        self.permissions = INVITED_WITH
        self.user_install = False
        """Whether it is switched on in the Developer Portal."""
        self.guilds, self.commands = [], []
        self.channels, self.people, self.interactions = {}, {}, {}
        self.complaints = []
        """Everything that the bot sent and Discord would refuse as malformed."""
        self.watchers = []
        """Each is called with a message whenever one is posted or edited."""
        self.gateway, self.traffic = Gateway(self), Traffic(self, global_limit, channel_limit, token_limit)

    async def __aenter__(self):
        app = web.Application(client_max_size=32 * 2**20)
        app.router.add_get("/gateway", self.gateway.serve)
        self.api = GuildsApi(self)
        for method, path, route in self.api.routes():
            app.router.add_route(method, f"/api/v10{path}", self.traffic.handler(path, route))
        app.router.add_route("*", "/{path:.*}", self._unknown)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        port = self._runner.addresses[0][1]
        self.url, self.gateway_url = f"http://127.0.0.1:{port}", f"ws://127.0.0.1:{port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self.gateway.close()
        await self._runner.cleanup()

    async def _unknown(self, request):
        self.complaints.append(f"no route for {request.method} {request.path}")
        raise web.HTTPNotFound

    # Furnishing

    def shard_of(self, guild_id):
        return (guild_id >> 22) % self.shards

    def guild(self, shard=0):
        guild_id = ((10**9 + len(self.guilds)) * self.shards + shard) << 22
        self.guilds.append(guild_id)
        self.gateway.announce(guild_id)
        return guild_id

    def channel(self, guild_id, **details):
        channel = Channel(guild_id, **details)
        self.channels[channel.id] = channel
        event = "THREAD_CREATE" if channel.type == THREAD else "CHANNEL_CREATE"
        self.gateway.dispatch(guild_id, event, channel.payload())
        return channel

    def chat_without_the_bot(self, installed_by, on_a_server=False):
        channel = Channel(snowflake()) if on_a_server else Channel(None, GROUP_DM)
        channel.installed_by, self.channels[channel.id] = installed_by, channel
        return channel

    def person(self, name, locale="en-US"):
        person = Person(name, locale)
        self.people[person.id] = person
        return person

    # Acting

    def slash(self, person, channel, name, typing=None, **options):
        """With `typing`, the name of an option, this asks for suggestions."""
        given = [
            {"name": key, "value": value, "type": INTEGER if isinstance(value, int) else STRING}
            | ({"focused": True} if key == typing else {})
            for key, value in options.items()
        ]
        data = {"id": "1", "name": name, "type": 1, "options": given}
        return self.send(Interaction(snowflake(), AUTOCOMPLETE if typing else COMMAND, person, channel, data))

    async def pick_suggestion(self, person, channel, name, option, typed):
        """Take the first suggestion as some clients do: they send its label in place of its value."""
        asked = await self.slash(person, channel, name, typing=option, **{option: typed}).answer()
        return self.slash(person, channel, name, **{option: asked.answer_data["choices"][0]["name"]})

    def tap(self, person, message, control, made_at=None, crossing=False):
        """`control` is a label, or a Control from any version of the message. `made_at` is by `time.time`.

        A control that has left the message fails in the client, unless the tap is `crossing` the edit that removed it.
        """
        control = message.control(control) if isinstance(control, str) else control
        data = {"custom_id": control.custom_id, "component_type": BUTTON}
        if control.value is not None:
            data |= {"component_type": SELECT, "values": [control.value]}
        tap = Interaction(snowflake(made_at), TAP, person, message.channel, data, message)
        tap.failed_in_client = not crossing and control[1:] not in [one[1:] for one in message.controls()]
        if control.value is not None and not tap.failed_in_client:
            message.stuck_menus.add(control.custom_id)
        return tap if tap.failed_in_client else self.send(tap)

    def submit(self, opened, typed):
        """Send the form that an interaction opened, with text by field."""
        fields = [{"type": 18, "component": {"type": 4, "custom_id": key, "value": typed[key]}} for key in typed]
        data = {"custom_id": opened.answer_data["custom_id"], "components": fields}
        return self.send(Interaction(snowflake(), FORM, opened.person, opened.channel, data, opened.message))

    def send(self, interaction):
        """Sending one a second time repeats its event."""
        self.interactions[interaction.token] = interaction
        event = interaction.channel.guild_id, "INTERACTION_CREATE", interaction.payload(self.permissions)
        if seconds := self.network.one_way():
            asyncio.get_running_loop().call_later(seconds, self.gateway.dispatch, *event)
        else:
            self.gateway.dispatch(*event)
        return interaction

    def say(self, person, channel, content):
        message = Message(channel, person, content=content)
        channel.messages[message.id] = message
        self.publish("MESSAGE_CREATE", message)

    def delete(self, message):
        channel = message.channel
        del channel.messages[message.id]
        gone = {key: value for key, value in message.payload().items() if key in ("id", "channel_id", "guild_id")}
        self.gateway.dispatch(channel.guild_id, "MESSAGE_DELETE", gone)

    def publish(self, event, message):
        if not (message.private or message.channel.installed_by):
            self.gateway.dispatch(message.channel.guild_id, event, message.payload())
        for watcher in self.watchers:
            watcher(message)

    @property
    def unanswered(self):
        return [interaction for interaction in self.interactions.values() if not interaction.answer_type]
