"""Checks of a game's description, options and class, which need no moves."""

import pickle
from dataclasses import is_dataclass

from games.engine import catalog
from games.engine.about import GameInfo
from games.engine.match import Match
from games.engine.options import COMPUTERS_OPTION, TURN_OPTION
from games.engine.record import options_model
from games.testing.errors import require
from games.testing.wording import check_wording

LONGEST_SUMMARY = 90
LONGEST_RULES = 3400
"""What the texts of `about.toml` may take of the one message that `/rules` sends."""


def check_description(info: GameInfo) -> None:
    texts = [info.summary, info.rules, info.notation, *filter(None, [info.house_rules])]
    check_wording(texts)
    for key, text in (("summary", info.summary), ("rules", info.rules)):
        require(text.en and text.en != text.pl, f"`{key}` must be written in both languages")
    longest = max(len(info.summary.en), len(info.summary.pl))
    require(longest <= LONGEST_SUMMARY, f"`summary` has {longest} characters, and may have {LONGEST_SUMMARY}")
    longest = max(sum(len(text.en) for text in texts), sum(len(text.pl) for text in texts))
    require(longest <= LONGEST_RULES, f"the rules page has {longest} characters, and may have {LONGEST_RULES}")
    for name in (info.name.pl, info.name.en, str(info.number or info.id)):
        found = catalog.find(name)
        require(found == info, f"the name {name!r} finds another game: {found.id if found else None}")
    require(info.like is None or catalog.has(info.like), f"`like` names no game: {info.like!r}")
    unoffered = set(options_model(info.game_class).model_fields) - {COMPUTERS_OPTION, TURN_OPTION} - set(info.offers)
    require(not unoffered, f"an option needs an `Offer`, or no lobby can set it: {', '.join(sorted(unoffered))}")


def check_backdrop(info: GameInfo) -> None:
    """The renderer recognises a backdrop by its identity, so a new tuple for each screen is packed again each time."""
    match = Match(info.id, info.players[-1], seed=1)
    same = match.board().scene.backdrop is match.board().scene.backdrop
    require(same, "the backdrop is made anew for each screen: keep it in a constant or a cached function")


def check_pickling(info: GameInfo) -> None:
    """Computers think in other processes, which get the game by pickle and use its boards as cache keys."""
    game = Match(info.id, seed=1, computers=[0]).game
    sent = pickle.loads(pickle.dumps(game))
    same = [(type(one), one.players, one.options, one.computers) for one in (game, sent)]
    require(same[0] == same[1], "pickling changes the game's class, players, options or computers")
    for name, part in vars(game).items():
        if is_dataclass(part):
            require(getattr(sent, name) == part, f"`{name}` differs after pickling, so caches would fill with copies")
