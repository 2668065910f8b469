"""What stands between a request and its route: the token, rate limits, and faults that a test has asked for."""

import asyncio
import re
import time
from collections import Counter
from dataclasses import dataclass

import orjson
from aiohttp import web

from tests.wire.world import Refused

EXEMPT = ("/interactions", "/webhooks")
"""Routes that take an interaction's token, and so do not count against the bot's limits."""


@dataclass
class Fault:
    routes: tuple[str, ...]
    """Names of methods of `Api`."""
    times: int = 1
    status: int | None = None
    """Refuse with this, having changed nothing."""
    lands: bool = False
    """Make the change before refusing, as when only the reply is lost."""
    hold: asyncio.Event | None = None
    """The request takes effect only once this is set."""
    delay: float = 0.0
    hits: int = 0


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
    def __init__(self, discord, global_limit, channel_limit):
        self._discord, self._channel_limit = discord, channel_limit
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
            return response

        return handle

    async def _handle(self, request, path, route):
        body, files = await _read(request)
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
            if channel_id := request.match_info.get("channel_id"):
                bucket = self._buckets.setdefault((name, channel_id), Window(*self._channel_limit))
                allowed, headers = bucket.take(), _bucket_headers(name, bucket)
                if not allowed:
                    return _too_many(bucket.resets_after, headers=headers)
        fault = await self._suffer(name)
        try:
            result = route(body, files, **request.match_info) if fault.lands or not fault.status else None
        except Refused as refused:
            return _json({"message": str(refused), "code": refused.code}, refused.status, headers)
        if fault.status == 429:
            return _too_many(0.3)
        if fault.status:
            return _json({"message": "A fault", "code": 0}, fault.status)
        if result is None or (name == "answer" and request.query.get("with_response") not in ("1", "true")):
            return web.Response(status=204, headers=headers)
        return _json(result, 200, headers)

    async def _suffer(self, name):
        fault = next((one for one in self.faults if name in one.routes and one.hits < one.times), Fault(()))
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
    # Without Via, discord.py takes a 429 for a ban and does not try again.
    return _json(body, 429, (headers or {}) | {"Via": "1.1 google"})


def _json(body, status, headers=None):
    # discord.py does not read a content type that names a charset as JSON.
    return web.Response(body=orjson.dumps(body), status=status, headers=headers, content_type="application/json")
