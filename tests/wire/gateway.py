"""The socket: sessions by shard, which can be dropped and resumed."""

import asyncio
import json
import socket as sockets
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field

import orjson
from aiohttp import WSMsgType, web

from tests.wire.world import BOT, BOT_ID, THREAD, snowflake, until

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
UNKNOWN_ERROR, WRONG_TOKEN = 4000, 4004
HANG_UP = "hang-up"
"""Accept the socket, and close it with no greeting."""


@dataclass
class Session:
    socket: web.WebSocketResponse | None = None
    outbox: asyncio.Queue | None = None
    id: str = field(default_factory=lambda: str(snowflake()))
    sequence: int = 0
    sent: deque = field(default_factory=lambda: deque(maxlen=500))

    def send(self, event, data):
        self.sequence += 1
        frame = orjson.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data}).decode()
        self.sent.append((self.sequence, frame))
        if self.outbox:
            self.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        self.sessions = {}
        self.identified, self.resumed = Counter(), Counter()
        self.presence = None
        self.resume_url = None
        """Given to new sessions, in place of the gateway's own address."""
        self.trouble = None
        """While set, how each handshake fails: an HTTP status, or HANG_UP."""
        self.forgetful = False
        """Invalidate every session as soon as it is ready."""
        self.knocks = 0
        self._open = asyncio.Event()
        self._open.set()

    def connected(self, shard=0):
        return shard in self.sessions and self.sessions[shard].socket is not None

    def dispatch(self, guild_id, event, data):
        """An event for a dropped session waits for its resume. Everything from DMs goes to shard 0."""
        if session := self.sessions.get(self._discord.shard_of(guild_id or 0)):
            session.send(event, data)

    async def drop(self, shard=0, resumable=True):
        """Close the socket, and greet no new one until `restore`. Returns once the bot has noticed."""
        self._open.clear()
        knocks = self.knocks
        session = self.sessions[shard] if resumable else self.sessions.pop(shard)
        socket, session.socket, session.outbox = session.socket, None, None
        await socket.close(code=UNKNOWN_ERROR)
        await until(lambda: self.knocks > knocks, "the bot to try again")

    async def cut(self, shard=0):
        """Close the socket, and leave the bot to find its way back."""
        await self.sessions[shard].socket.close(code=UNKNOWN_ERROR)

    def give_dead_resume_url(self, hanging_up=False):
        """To sessions that begin from now on. It is a closed port on loopback, or an address that hangs up."""
        if hanging_up:
            self.resume_url = self._discord.gateway_url.replace("//", "//hang:up@")
            return
        with sockets.socket() as unused:
            unused.bind(("127.0.0.1", 0))
            self.resume_url = f"ws://127.0.0.1:{unused.getsockname()[1]}/gateway"

    def restore(self):
        self._open.set()

    async def close(self):
        self.restore()
        for session in self.sessions.values():
            if session.socket is not None:
                await session.socket.close()

    def announce(self, guild_id):
        here = [channel for channel in self._discord.channels.values() if channel.guild_id == guild_id]
        channels = [channel.payload() for channel in here if channel.type != THREAD]
        threads = [channel.payload() for channel in here if channel.type == THREAD and not channel.archived]
        guild = {"id": str(guild_id), "name": "Klub", "unavailable": False, "member_count": 10}
        self.dispatch(guild_id, "GUILD_CREATE", guild | {"channels": channels, "threads": threads})

    async def serve(self, request):
        self.knocks += 1
        await self._open.wait()
        # The resume address that hangs up is this one with a user name in it.
        trouble = HANG_UP if "Authorization" in request.headers else self.trouble
        if isinstance(trouble, int):
            return web.Response(status=trouble)
        socket, outbox = web.WebSocketResponse(compress=False, timeout=1), asyncio.Queue()
        await socket.prepare(request)
        if trouble:
            await socket.close(code=UNKNOWN_ERROR)
            return socket
        writing = asyncio.create_task(_write(socket, outbox))
        outbox.put_nowait(json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41_250}}))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._hear(socket, outbox, **frame.json())
        finally:
            writing.cancel()
            for session in self.sessions.values():
                if session.socket is socket:
                    session.socket = session.outbox = None
        return socket

    async def _hear(self, socket, outbox, op, d):
        if op == HEARTBEAT:
            outbox.put_nowait(json.dumps({"op": HEARTBEAT_ACK}))
        elif op in (IDENTIFY, RESUME) and d["token"] != self._discord.token:
            await socket.close(code=WRONG_TOKEN)
        elif op == IDENTIFY:
            self._identify(Session(socket, outbox), d.get("shard", [0, 1]))
            self.presence = d.get("presence")
            if self.forgetful:
                outbox.put_nowait(json.dumps({"op": INVALID_SESSION, "d": False}))
        elif op == RESUME:
            self._resume(socket, outbox, d["session_id"], d["seq"])

    def _identify(self, session, shard_and_count):
        shard, discord = shard_and_count[0], self._discord
        self.sessions[shard] = session
        self.identified[shard] += 1
        guilds = [guild_id for guild_id in discord.guilds if discord.shard_of(guild_id) == shard]
        ready = {
            "v": 10,
            "user": BOT.payload(),
            "application": {"id": str(BOT_ID), "flags": 0},
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.resume_url or discord.gateway_url,
            "shard": shard_and_count,
        }
        session.send("READY", ready)
        for guild_id in guilds:
            self.announce(guild_id)

    def _resume(self, socket, outbox, session_id, seen):
        for shard, session in self.sessions.items():
            if session.id == session_id:
                session.socket, session.outbox = socket, outbox
                for sequence, frame in session.sent:
                    if sequence > seen:
                        outbox.put_nowait(frame)
                session.send("RESUMED", {})
                self.resumed[shard] += 1
                return
        outbox.put_nowait(json.dumps({"op": INVALID_SESSION, "d": False}))


async def _write(socket, outbox):
    with suppress(ConnectionError):
        while not socket.closed:
            await socket.send_str(await outbox.get())
