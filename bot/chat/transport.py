"""Sparing discord.py's connection the work that this bot has no use for."""

from typing import Any

import aiohttp
import discord
from aiohttp.connector import Connection


class _WholeUploads(aiohttp.TCPConnector):
    """aiohttp writes an upload part by part, which is six packets for a board. This joins them first."""

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        if isinstance(req.body, aiohttp.MultipartWriter):
            await req.update_body(aiohttp.BytesPayload(await req.body.as_bytes(), content_type=req.body.content_type))
        return await super().connect(req, *args, **kwargs)


def streamline(client: discord.Client) -> None:
    """Call this in the running loop, before logging in."""
    client.http.connector = _WholeUploads(limit=0)
    # Discord echoes each edit of a board, and discord.py would build the whole message again for nobody.
    parsers = client._connection.parsers
    parsers["MESSAGE_UPDATE"] = lambda data: None
    parse_interaction = parsers["INTERACTION_CREATE"]

    def parse_only_the_tap(data: dict[str, Any]) -> None:
        # A tap comes with every control of its message, and only the one tapped matters.
        (data.get("message") or {}).pop("components", None)
        parse_interaction(data)

    parsers["INTERACTION_CREATE"] = parse_only_the_tap
