"""Sparing discord.py's connection the work that this bot has no use for."""

import secrets
import time
from typing import Any

import aiohttp
import discord
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

SECONDS_BETWEEN_SWEEPS = 30
_AN_UPDATE = f'{{"type":{discord.InteractionResponseType.message_update.value},'


class WholeForm(aiohttp.FormData):
    """An upload as one piece. aiohttp's own form makes a stream of each field, and six packets of a board."""

    def __init__(self, quote_fields: bool = False) -> None:
        self._boundary = secrets.token_hex(16)
        self._pieces: list[bytes] = []

    def add_field(
        self, name: str, value: Any, *, content_type: str | None = None, filename: str | None = None, **_: Any
    ) -> None:
        """Takes text or an open file. Names are the bot's own, so they need no quoting."""
        head = f'--{self._boundary}\r\nContent-Disposition: form-data; name="{name}"'
        head += f'; filename="{filename}"' if filename else ""
        head += f"\r\nContent-Type: {content_type or 'text/plain; charset=utf-8'}\r\n\r\n"
        self._pieces += head.encode(), value.encode() if isinstance(value, str) else value.read(), b"\r\n"

    def __call__(self) -> aiohttp.Payload:
        whole = b"".join((*self._pieces, f"--{self._boundary}--\r\n".encode()))
        return aiohttp.BytesPayload(whole, content_type=f"multipart/form-data; boundary={self._boundary}")


class ShrinkingPool(aiohttp.TCPConnector):
    """Reuses its newest connection. aiohttp takes turns among them, so those that a rush opened would never expire."""

    async def _get(self, key: Any, *args: Any, **kwargs: Any) -> Any:
        if idle := self._conns.get(key):
            idle.rotate(1)
        return await super()._get(key, *args, **kwargs)


class _ShortAnswers(AsyncWebhookAdapter):
    """Discord sends back each message that it is given, and discord.py would build its controls again for nobody."""

    def create_interaction_response(self, interaction_id: int, token: str, *, params: Any, **how: Any) -> Any:
        # With files the payload is already JSON. Only a new message's id is ever needed.
        if not (params.files and params.multipart[0]["value"].startswith(_AN_UPDATE)):
            return super().create_interaction_response(interaction_id, token, params=params, **how)
        return self._update_unechoed(interaction_id, token, files=params.files, multipart=params.multipart, **how)

    async def _update_unechoed(self, interaction_id: int, token: str, **how: Any) -> Any:
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        await super().request(discord.http.Route("POST", path, webhook_id=interaction_id, webhook_token=token), **how)
        return {"interaction": {"id": interaction_id}}

    async def request(self, *args: Any, **kwargs: Any) -> Any:
        answer = await super().request(*args, **kwargs)
        if isinstance(answer, dict):
            answer.pop("resource", None)
            answer.pop("components", None)
        return answer


def streamline(client: discord.Client) -> None:
    """This holds for the whole process. Call it in the task that will run the client."""
    aiohttp.FormData = WholeForm  # type: ignore[misc, assignment]
    async_context.set(_ShortAnswers())  # type: ignore[no-untyped-call]
    client.http.connector = ShrinkingPool(limit=0)
    _sweep_seldom(client.http)
    _parse_less(client)


def _sweep_seldom(http: discord.http.HTTPClient) -> None:
    """discord.py looks through the rate limits of all channels whenever it first writes to one."""
    sweep, swept_at = http._try_clear_expired_ratelimits, time.monotonic()

    def now_and_then() -> None:
        nonlocal swept_at
        if time.monotonic() - swept_at > SECONDS_BETWEEN_SWEEPS:
            swept_at = time.monotonic()
            sweep()

    http._try_clear_expired_ratelimits = now_and_then  # type: ignore[method-assign]


def _parse_less(client: discord.Client) -> None:
    # The gateway echoes each edit of a board, and nobody needs that message.
    parsers = client._connection.parsers
    parsers["MESSAGE_UPDATE"] = lambda data: None
    parse_interaction = parsers["INTERACTION_CREATE"]

    def parse_only_the_tap(data: dict[str, Any]) -> None:
        # A tap comes with every control of its message, and only the one tapped matters.
        (data.get("message") or {}).pop("components", None)
        parse_interaction(data)

    parsers["INTERACTION_CREATE"] = parse_only_the_tap
