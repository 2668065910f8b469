"""Keeping the demo's page alive.

simcord is made for tests: its clock and its page move only when told to, and it refuses a tap made while the page was
changing. It has no public way to change that, so this uses private parts of the one version that is pinned.
"""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import simcord

TICK_SECONDS = 0.2
PAGES_REMEMBERED = 100


class LivePreview:
    def __init__(self, env: Any, preview: Any) -> None:
        self._env, self._preview = env, preview
        self._publish, preview._publish = preview._publish, self._publish_and_remember
        self._act, preview._action = preview._action, self._act_on_the_newest
        self._one_at_a_time = asyncio.Lock()
        self._requests_shown = 0
        self._shown: deque[tuple[str, int, dict[str, str]]] = deque(maxlen=PAGES_REMEMBERED)
        """A page, its revision, and which control stood in each place."""

    async def keep_time(self) -> None:
        offset = self._env._virtual_time - time.perf_counter()
        while True:
            await asyncio.sleep(TICK_SECONDS)
            self._env._move_clock(time.perf_counter() + offset)
            if len(self._env.http_requests) != self._requests_shown and not self._one_at_a_time.locked():
                async with self._one_at_a_time:
                    with suppress(simcord.SetupError, TimeoutError):
                        await self._preview.refresh()

    def _publish_and_remember(self, page: Any, **why: Any) -> None:
        self._requests_shown = len(self._env.http_requests)
        self._publish(page, **why)
        self._shown.append((page.id, page.revision, dict(_controls(page.snapshot))))

    async def _act_on_the_newest(self, page_id: str | None, action: Any) -> Any:
        async with self._one_at_a_time:
            page = self._preview._get_page(page_id)
            if isinstance(action, dict) and self._means_the_same_now(page, action):
                action = action | {"published_revision": page.revision}
            return await self._act(page_id, action)

    def _means_the_same_now(self, page: Any, action: dict[str, Any]) -> bool:
        """A tap names a position on the page. Whether the control there is still the one that the person saw."""
        if action.get("kind") not in ("click", "select"):
            return True
        place, wanted = str(action.get("control_key")), (action.get("published_revision"), page.revision)
        found = [there.get(place) for id_, revision, there in self._shown if id_ == page.id and revision in wanted]
        return len(found) == 2 and found[0] == found[1]


def _controls(part: Any) -> Iterator[tuple[str, str]]:
    if isinstance(part, dict):
        if "control_key" in part and "custom_id" in part:
            yield part["control_key"], repr((part["custom_id"], part.get("options")))
        part = list(part.values())
    if isinstance(part, list):
        for inner in part:
            yield from _controls(inner)
