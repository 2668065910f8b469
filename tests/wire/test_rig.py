"""The rig refuses what Discord would, or the tests that rely on it would prove nothing."""

import aiohttp
import pytest

from tests.wire import Discord, limits


def button(**changes):
    return {"type": 1, "components": [{"type": 2, "style": 2, "label": "a", "custom_id": "a"} | changes]}


def gallery(alt=""):
    return {"type": 12, "items": [{"media": {"url": "attachment://board.png"}, "description": alt}]}


@pytest.mark.parametrize(
    ("components", "files", "complaint"),
    [
        ([button(), gallery()], {"board.png": b"x"}, None),
        ([button(), button()], {}, "repeated"),
        ([button(label="😀" * 41)], {}, "82 characters on a button"),
        ([button(emoji={"name": "⚀"})], {}, "not an emoji"),
        ([button(custom_id=str(n)) for n in range(21)], {}, "42 components"),
        ([gallery("x" * 1025)], {"board.png": b"x"}, "alt text"),
        ([gallery()], {}, "uploads"),
        ([gallery()], {"board.png": bytes(limits.LARGEST_FILE + 1)}, "bytes in a file"),
    ],
)
def test_a_message_beyond_a_limit_is_refused(components, files, complaint):
    found = list(limits.of_message({"components": components, "allowed_mentions": {}}, files))
    assert [complaint in one for one in found] == ([True] if complaint else [])


async def test_each_channel_has_its_own_rate_limit_within_the_global_one():
    async with Discord(global_limit=(4, 600), channel_limit=(2, 600)) as discord, aiohttp.ClientSession() as session:
        first, second = (discord.channel(discord.guild()) for _ in range(2))
        replies, body = [], {"components": [button()], "allowed_mentions": {}}
        for channel in (first, first, first, second, second):
            url, token = f"{discord.url}/api/v10/channels/{channel.id}/messages", f"Bot {discord.token}"
            async with session.post(url, json=body, headers={"Authorization": token}) as reply:
                replies.append((reply.status, (await reply.json()).get("global")))
    assert replies == [(200, None), (200, None), (429, False), (200, None), (429, True)]
    assert (len(first.messages), len(second.messages)) == (2, 1)
