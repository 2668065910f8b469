"""What Discord refused and why, in words that are safe to log."""

import re
from http.client import responses

import discord

from bot.faults import safe_details

MOST_FIELDS = 10
_FIELD = re.compile(r"^In ([\w.-]+): (.*)$", re.MULTILINE)
_CODE = re.compile(r"'code': '(\w+)'")
# Discord quotes the value that it refuses. That may hold quotes of its own, or go on into the next line.
_QUOTED = re.compile(r"""(?<!\w)(["'])(?:.*\1|.*)""")
_URL = re.compile(r"\w+://\S+")


def describe(error: discord.HTTPException) -> str:
    """One line with the status, Discord's code, and each field's path with the complaint about it.

    It holds no token, no URL and no value that was sent.
    """
    # Without a code the text is not Discord's own: a proxy's error page may repeat the address, which holds a token.
    if not error.code:
        return f"HTTP {error.status} {responses.get(error.status, '')}".rstrip()
    fields = [_field(path, complaint) for path, complaint in _FIELD.findall(error.text)]
    if len(fields) > MOST_FIELDS:
        fields[MOST_FIELDS:] = [f"and {len(fields) - MOST_FIELDS} more"]
    summary = _without_values(error.text.partition("\n")[0])
    return "; ".join((f"HTTP {error.status}, code {error.code}: {summary}", *fields))


def is_discords_trouble(error: discord.HTTPException) -> bool:
    """Nothing was wrong with the request, so it may work later."""
    return error.status >= 500 or error.status == 429


def _field(path: str, complaint: str) -> str:
    # discord.py leaves complaints about the body as a whole as the repr of a list.
    if path == "_errors":
        return f"the whole body: {', '.join(_CODE.findall(complaint))}"
    return f"{path}: {_without_values(complaint)}"


def _without_values(text: str) -> str:
    return _URL.sub("[URL]", _QUOTED.sub("[value]", text))


safe_details.register(discord.HTTPException, describe)
