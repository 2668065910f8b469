"""The demo's page: simcord's, with the scripts in static/ and the three actions that they add to its protocol."""

import asyncio
import secrets
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import discord
import simcord
from simcord.actors import _component_interaction
from simcord.preview import Preview

from bot.chat.demo.simulator import SimulatedServer

STATIC = Path(__file__).with_name("static")
CHECK_SECONDS = 0.03
CHECKS_IN_A_WAIT = 30
PAGES_REMEMBERED = 100


class LivePreview(Preview):
    def __init__(self, server: SimulatedServer, port: int | None) -> None:
        super().__init__(
            *(server.env, server.channel, tuple(server.players)),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port or 0,
        )
        self._home, self._languages = server.channel, server.languages
        self._one_at_a_time = asyncio.Lock()
        self._taps: set[asyncio.Task[None]] = set()
        self._requests_shown: dict[str, int] = {}
        """For each page, how many requests the bot had made when it was last published."""
        self._shown: deque[tuple[str, int, dict[str, str]]] = deque(maxlen=PAGES_REMEMBERED)
        """A page, its revision, and which control stood in each place."""
        _add_static_files(self._server)

    # Publishing

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Any:
        self.channel = self._home
        return super()._open_page(viewer_id, target_id)

    def _publish(self, page: Any, **why: Any) -> None:
        in_dm = self.env.backend.get_channel(page.channel_id).guild_id is None
        if in_dm and isinstance(page.viewer, simcord.MemberActor):
            # The page has switched to another player, who has a DM of their own.
            self._move(page, page.viewer.user.dm_channel)
        self.locale = self._languages.locale(page.viewer.id)
        self._requests_shown[page.id] = len(self.env.http_requests)
        self._advance_presentation_time()
        super()._publish(page, **why)
        self._shown.append((page.id, page.revision, dict(_controls(page.snapshot))))

    def _publish_if_changed(self, page: Any) -> None:
        if self._requests_shown[page.id] != len(self.env.http_requests):
            self._publish(page, reason="refresh")

    def _page_payload(self, page: Any) -> dict[str, Any]:
        self._publish_if_changed(page)
        return super()._page_payload(page)

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **_: Any) -> tuple[str, bytes, str]:
        # As the bot drew it. simcord would start a process to check each picture, which takes longer than a turn.
        return await super()._prepare_asset(context_id, asset_id, download=True)

    # Actions

    async def _action(self, context_id: str | None, body: Any) -> dict[str, Any]:
        page = self._get_page(context_id)
        match body:
            case {"kind": "wait", "revision": int(revision)}:
                return await self._wait_for_change(page, revision)
            case {"kind": "open", "channel_id": str(channel_id)}:
                self._move(page, self._channel_by_id(page.viewer.id, channel_id))
                self._publish(page, reason="navigation")
                return {}
            case {"kind": "tap", "channel_id": str(channel_id), "message_id": str(message), "custom_id": str(button)}:
                self._tap(page, self._viewer(body.get("viewer_id")), channel_id, message, button)
                return {}
        async with self._one_at_a_time:
            # simcord sends commands and messages to the preview's one channel, whichever page they come from.
            self.channel = self._channel_by_id(page.viewer.id, str(page.channel_id))
            if isinstance(body, dict) and self._means_the_same_now(page, body):
                body = body | {"published_revision": page.revision}
            return await super()._action(context_id, body)

    async def _wait_for_change(self, page: Any, revision: int) -> dict[str, Any]:
        for _ in range(CHECKS_IN_A_WAIT):
            self._publish_if_changed(page)
            if page.revision != revision:
                break
            await asyncio.sleep(CHECK_SECONDS)
        channels = [
            {"id": str(channel.id), "name": self._label(channel), "newest": str(self._newest(page.viewer, channel))}
            for channel in self._channels(page.viewer.id)
        ]
        return {"revision": page.revision, "viewerId": str(page.viewer.id), "channels": channels}

    def _tap(self, page: Any, player: Any, channel_id: str, message_id: str, custom_id: str) -> None:
        """Send the button that the player saw, even if the message has changed since: the bot judges a late tap."""
        channel = self._channel_by_id(player.id, channel_id)
        messages = self.env.backend.messages.get(channel.id, {}).values()
        message = next((one for one in messages if str(one.id) == message_id and one.visible_to(player.id)), None)
        if message is None:
            raise simcord.SetupError("The message is gone.")

        async def deliver() -> None:
            data = {"custom_id": custom_id, "component_type": discord.ComponentType.button.value}
            result = await _component_interaction(player if channel.guild else player.user, message, data)
            if result.modal is not None and (page.viewer.id, page.channel_id) == (player.id, channel.id):
                page.modal, page.modal_handle = result, f"m_{secrets.token_urlsafe(12)}"
                self._publish(page)

        self._taps.add(task := asyncio.create_task(deliver()))
        task.add_done_callback(self._taps.discard)

    def _means_the_same_now(self, page: Any, action: dict[str, Any]) -> bool:
        """A choice names a position on the page. Whether the control there is still the one that the person saw."""
        if action.get("kind") not in ("click", "select"):
            return True
        place, wanted = str(action.get("control_key")), (action.get("published_revision"), page.revision)
        found = [there.get(place) for id_, revision, there in self._shown if id_ == page.id and revision in wanted]
        return bool(found) and (wanted[0] == wanted[1] or (len(found) == 2 and found[0] == found[1]))

    # Channels

    def _channels(self, player_id: int) -> list[simcord.ChannelHandle]:
        return [self._home, self._viewer(player_id).user.dm_channel, *reversed(self._home.threads)]

    def _channel_by_id(self, player_id: int, channel_id: str) -> simcord.ChannelHandle:
        for channel in self._channels(player_id):
            if str(channel.id) == channel_id:
                return channel
        raise simcord.SetupError("The player has no such channel.")

    def _label(self, channel: simcord.ChannelHandle) -> str:
        return "✉️ DM" if channel.guild is None else f"{'🧵' if channel.is_thread else '#'} {channel.name}"

    def _newest(self, viewer: Any, channel: simcord.ChannelHandle) -> int:
        messages = self.env.backend.messages.get(channel.id, {}).values()
        return max((message.id for message in messages if message.visible_to(viewer.id)), default=0)

    def _move(self, page: Any, channel: simcord.ChannelHandle) -> None:
        player = self._viewer(page.viewer.id)
        page.viewer, page.channel_id = player if channel.guild else player.user, channel.id
        page.target_id = self._newest(player, channel) or None
        page.window_end_id = page.modal = page.modal_handle = None
        page.generation += 1
        self._reset_queries(page)


def _add_static_files(server: Any) -> None:
    """A file with the name of one of simcord's takes its place, and finds the original at /simcord-<name>."""
    files, types = dict(server._STATIC_FILES), dict(server._STATIC_CONTENT_TYPES)
    for path in STATIC.iterdir():
        if original := files.get(f"/{path.name}"):
            files[f"/simcord-{path.name}"] = original
        files[f"/{path.name}"] = str(path)
        types[str(path)] = "text/css" if path.suffix == ".css" else "application/javascript"
    server._STATIC_FILES, server._STATIC_CONTENT_TYPES = files, types


def _controls(part: Any) -> Iterator[tuple[str, str]]:
    if isinstance(part, dict):
        if "control_key" in part and "custom_id" in part:
            yield part["control_key"], repr((part["custom_id"], part.get("options")))
        part = list(part.values())
    if isinstance(part, list):
        for inner in part:
            yield from _controls(inner)
