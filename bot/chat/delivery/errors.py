"""Discord's error codes, grouped by what the bot should do about them."""

import aiohttp
import discord

NETWORK_TROUBLE = (discord.DiscordServerError, aiohttp.ClientError, OSError)
RETRY_SECONDS = 6.0

UNKNOWN_CHANNEL = 10003
MISSING_PERMISSIONS = 50013
BLOCKED_BY_AUTOMOD = 200000
DEAD_INTERACTION = {10062, 40060, 10015, 50027}
"""The interaction expired, was answered already, or its token is no longer valid."""
NEEDS_A_NEW_MESSAGE = {10008, 30046, 50083}
"""The message was deleted, was edited too often, or is in an archived thread, which a new message reopens."""
LOCKED_THREAD = {160005, 160006}
DMS_REFUSED = {50007, 50278, 40003}
DM_LOST = {10003, 10008, 30046}
"""The DM's channel or message is gone, or the message was edited too often."""


def is_temporary(error: Exception) -> bool:
    """discord.py has used up its own retries, but a later try may work."""
    return isinstance(error, NETWORK_TROUBLE) or (isinstance(error, discord.HTTPException) and error.status == 429)
