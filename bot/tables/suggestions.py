"""Which games to suggest to someone who has not named one."""

from collections.abc import Callable, Sequence
from itertools import chain, zip_longest

from bot.tables.preferences import Preferences, ServerPreferences
from games import GameInfo, catalog
from storage.standings import Standings

MOST_PLAYED = 10
"""So that a server which has tried everything is still shown the good first games."""


def root_of(info: GameInfo) -> str:
    """The id of the game of which this one is a variant, at any remove. Its own, if it is none."""
    seen = {info.id}
    while info.like and info.like not in seen:
        info = catalog.get(info.like)
        seen.add(info.id)
    return info.id


def variants_of(parent: GameInfo) -> list[GameInfo]:
    return [info for info in catalog.all() if info.like and info is not parent and root_of(info) == parent.id]


def ranked(played: Sequence[str], fits: Callable[[GameInfo], bool]) -> list[GameInfo]:
    """The games that are `played`, then good first games, then the rest. A game and its variants get one place."""
    fitting = {info.id: info for info in catalog.all() if fits(info)}
    in_order = (
        *_folded([fitting[game] for game in played if game in fitting])[:MOST_PLAYED],
        *_families_in_turn([info for info in fitting.values() if info.starter]),
        *_families_in_turn([info for info in fitting.values() if not (info.like or info.luck)]),
        *fitting.values(),
    )
    return _folded(in_order)


def _folded(games: Sequence[GameInfo]) -> list[GameInfo]:
    first: dict[str, GameInfo] = {}
    for info in games:
        first.setdefault(root_of(info), info)
    return list(first.values())


def _families_in_turn(games: Sequence[GameInfo]) -> list[GameInfo]:
    families = ([info for info in games if info.family == family] for family in catalog.FAMILIES)
    return [info for info in chain(*zip_longest(*families)) if info]


class Suggestions:
    def __init__(self, standings: Standings, preferences: Preferences) -> None:
        self._standings, self._preferences = standings, preferences

    async def for_server(self, guild_id: int, fits: Callable[[GameInfo], bool] = lambda _: True) -> list[GameInfo]:
        """Best first, and without the games that the server has switched off."""
        betting = (await self._preferences.get(ServerPreferences, guild_id)).betting
        played = await self._standings.most_played(guild_id)
        return ranked(played, lambda info: fits(info) and (betting or not info.betting))
