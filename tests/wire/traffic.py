"""What stands between a request and its route: the network, the token, rate limits, and faults that a test asks for."""

import asyncio
import random
import re
import time
from collections import Counter
from dataclasses import dataclass

import orjson
from aiohttp import web

from tests.wire.errors import Refused

EXEMPT = ("/interactions", "/webhooks")
"""Routes that take an interaction's token, and so do not count against the bot's limits."""
VIA = {"Via": "1.1 google"}
"""Without this header, discord.py takes a 429 for a ban and does not try again."""


@dataclass
class Fault:
    routes: tuple[str, ...]
    """Names of methods of `Api`."""
    times: int = 1
    status: int | None = None
    """Refuse with this, having changed nothing."""
    code: int | None = None
    """Refuse with this one of Discord's errors, under its own status."""
    only_uploads: bool = False
    lands: bool = False
    """Make the change before refusing, as when only the reply is lost."""
    hold: asyncio.Event | None = None
    """The request takes effect only once this is set."""
    delay: float = 0.0
    hits: int = 0


class Network:
    """`delay` is the least and the most seconds for a round trip. Each way is drawn anew, so requests overtake."""

    def __init__(self, delay):
        self.delay, self._dice = delay, random.Random(1)

    def one_way(self):
        return self._dice.uniform(*self.delay) / 2

    async def travel(self):
        if seconds := self.one_way():
            await asyncio.sleep(seconds)


class Window:
    def __init__(self, limit, seconds):
        self.limit, self._seconds = limit, seconds
        self.left, self._resets_at = limit, 0.0

    def take(self):
        if (now := time.monotonic()) >= self._resets_at:
            self.left, self._resets_at = self.limit, now + self._seconds
        self.left -= 1
        return self.left >= 0

    @property
    def resets_after(self):
        return max(0.001, self._resets_at - time.monotonic())


class Traffic:
    def __init__(self, discord, global_limit, channel_limit, token_limit):
        self._discord, self._channel_limit, self._token_limit = discord, channel_limit, token_limit
        self._global, self._buckets = Window(*global_limit), {}
        self.faults = []
        self.requests, self.statuses = Counter(), Counter()
        self.connections = Counter()
        """Requests by the address that they came from."""
        self.counted = 0
        """Requests that count against the global limit."""
        self.payloads = None
        """Set to a list to keep each body, with its method and path."""

    def fault(self, *routes, **how):
        self.faults.append(Fault(routes, **how))
        return self.faults[-1]

    def handler(self, path, route):
        async def handle(request):
            try:
                response = await self._handle(request, path, route)
            except ConnectionError:
                return web.Response(status=400)
            except Exception as error:
                self._discord.complaints.append(f"{route.__name__} broke: {error!r}")
                raise
            self.statuses[response.status] += 1
            await self._discord.network.travel()
            return response

        return handle

    async def _handle(self, request, path, route):
        body, files = await _read(request)
        await self._discord.network.travel()
        name, headers = route.__name__, {}
        self.requests[name] += 1
        self.connections[request.protocol.peername] += 1
        if self.payloads is not None and body is not None:
            self.payloads.append((request.method, path, body))
        if not path.startswith(EXEMPT):
            if request.headers.get("Authorization") != f"Bot {self._discord.token}":
                return _json({"message": "401: Unauthorized", "code": 0}, 401)
            self.counted += 1
            if not self._global.take():
                return _too_many(self._global.resets_after, everywhere=True)
        if bucket := self._bucket(name, request.match_info):
            allowed, headers = bucket.take(), _bucket_headers(name, bucket)
            if not allowed:
                return _too_many(bucket.resets_after, headers=headers)
        fault = await self._suffer(name, files)
        try:
            if fault.code:
                raise Refused(fault.code)
            result = route(body, files, **request.match_info) if fault.lands or not fault.status else None
        except Refused as refused:
            return _json(refused.payload(), refused.status, headers | VIA)
        if fault.status == 429:
            return _too_many(0.3)
        if fault.status:
            return _json({"message": "A fault", "code": 0}, fault.status)
        if result is None or (name == "answer" and request.query.get("with_response") not in ("1", "true")):
            return web.Response(status=204, headers=headers)
        return _json(result, 200, headers)

    def _bucket(self, name, parameters):
        """Each route has one for each channel. The edits and follow-ups of one interaction share one."""
        if token := parameters.get("webhook_token"):
            return self._buckets.setdefault(token, Window(*self._token_limit))
        if channel_id := parameters.get("channel_id"):
            return self._buckets.setdefault((name, channel_id), Window(*self._channel_limit))
        return None

    async def _suffer(self, name, files):
        armed = (one for one in self.faults if name in one.routes and one.hits < one.times)
        fault = next((one for one in armed if files or not one.only_uploads), Fault(()))
        fault.hits += 1
        if fault.delay:
            await asyncio.sleep(fault.delay)
        if fault.hold:
            await fault.hold.wait()
        return fault


async def _read(request):
    raw = await request.read()
    if not request.headers.get("Content-Type", "").startswith("multipart/form-data"):
        return orjson.loads(raw) if raw else None, {}
    # Far cheaper than aiohttp's streaming reader, and under load the rig shares its cores with the bot.
    boundary = request.headers["Content-Type"].partition("boundary=")[2]
    body, files = None, {}
    for part in raw.split(f"--{boundary}".encode())[1:-1]:
        head, _, content = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        if named := re.search(rb'filename="(.*?)"', head):
            files[named[1].decode()] = content
        else:
            body = orjson.loads(content)
    return body, files


def _bucket_headers(name, bucket):
    return {
        "X-RateLimit-Bucket": name,
        "X-RateLimit-Limit": str(bucket.limit),
        "X-RateLimit-Remaining": str(max(0, bucket.left)),
        "X-RateLimit-Reset-After": f"{bucket.resets_after:.3f}",
    }


def _too_many(seconds, everywhere=False, headers=None):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}
    return _json(body, 429, (headers or {}) | VIA)


def _json(body, status, headers=None):
    # discord.py does not read a content type that names a charset as JSON.
    return web.Response(body=orjson.dumps(body), status=status, headers=headers, content_type="application/json")
