"""Discord's error codes, grouped by what the bot should do about them."""

import aiohttp
import discord

NETWORK_TROUBLE = (discord.DiscordServerError, aiohttp.ClientError, OSError)
"""A request that ran out of time raises TimeoutError, which is an OSError."""
RETRY_SECONDS = 6.0

UNKNOWN_CHANNEL = 10003
EDITED_TOO_OFTEN = 30046
OPENING_DMS_TOO_FAST = 40003
ALREADY_ANSWERED = 40060
MISSING_PERMISSIONS = 50013
INVALID_FORM_BODY = 50035
BLOCKED_BY_AUTOMOD = 200000
UNKNOWN_PERSON = (10007, 10013)
"""Not a member of that server, or no longer a user at all."""
DEAD_INTERACTION = {10062, 40060, 10015, 50027}
"""The interaction expired, was answered already, or its token is no longer valid."""
NEEDS_A_NEW_MESSAGE = {10008, 30046, 50083}
"""The message was deleted, was edited too often, or is in an archived thread, which a new message reopens."""
LOCKED_THREAD = {160005, 160006}
DMS_REFUSED = {50007, 50278}
DM_LOST = {10003, 10008, 30046}
"""The DM's channel or message is gone, or the message was edited too often."""
UPLOAD_REFUSED = {400001, 20009}
"""Uploads are limited on this server, or a filter took the picture for explicit content."""


def is_temporary(error: Exception) -> bool:
    """discord.py has used up its own retries, but a later try may work."""
    if isinstance(error, NETWORK_TROUBLE):
        return True
    if not isinstance(error, discord.HTTPException) or error.code == EDITED_TOO_OFTEN:
        return False
    return error.status == 429 or error.code == OPENING_DMS_TOO_FAST


def edit_limit_trace() -> aiohttp.TraceConfig:
    """For the client's `http_trace`, to raise EDITED_TOO_OFTEN at once.

    It comes as a 429, which discord.py takes for a rate limit and sleeps on. But the cure is to post a new message.
    """

    async def check(session: aiohttp.ClientSession, context: object, ended: aiohttp.TraceRequestEndParams) -> None:
        response = ended.response
        if response.status == 429 and response.content_type == "application/json":
            body = await response.json()
            if body.get("code") == EDITED_TOO_OFTEN:
                raise discord.HTTPException(response, body)

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(check)
    return trace
