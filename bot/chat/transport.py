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
    client._connection.parsers["MESSAGE_UPDATE"] = lambda data: None
