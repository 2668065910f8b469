"""What every game's computers owe the table: no peeking, a legal move at once, and the journey to a worker."""

import pickle
import random
from functools import cache
from itertools import islice

import pytest

from games import Match, catalog
from games.computer import choose, decide
from games.engine import Mind
from games.engine.chance import Chance, QuickChance
from games.engine.mind import LEVELS
from games.kit.card_games.hand_game import HandGame
from games.testing.secrets import reshuffled, with_state
from tests.benchmarks.duels import duel
from tests.games.conformance.cases import random_play

OPENING = 150
"""Moments are taken from this many inputs of random play."""
MOMENTS = 3

every_game = pytest.mark.parametrize("info", catalog.all(), ids=lambda info: info.id)
every_seed = pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (2, 3, 4))])


def effort(match):
    """Enough to set each search going. A unit of a flicking game is a whole imagined flick."""
    return 2 if match.info.family == "dexterity" else 150


@cache
def moments(info, seed):
    """Matches in progress, each with a seat that may act. Real choices come first."""
    match = Match(info.id, info.players[(seed - 1) % len(info.players)], seed)
    found = [(now.copy(), seat) for now in islice(random_play(match, seed), OPENING) for seat in now.to_act()]
    random.Random(seed).shuffle(found)
    choices = list(islice(((now, seat) for now, seat in found if len(now.moves(seat)) > 1), MOMENTS))
    optional = [(now, seat) for now, seat in found if seat not in now.waiting_for()]
    return (choices or found[:1]) + optional[:1]


def other_worlds(match, seat):
    """The same view at a table with another seed, with the secrets as the game imagines them and as redealt blindly."""
    imagined = match.game.imagine(match.seen_by(seat), seat, QuickChance(match.seed))
    for state in (imagined, reshuffled(match.state, seat, random.Random(match.seed))):
        twin = with_state(match, state)
        twin.seed = match.seed + 1000
        twin._chance = Chance(twin.seed)
        assert twin.seen_by(seat) == match.seen_by(seat)
        yield twin


def peeks(match, seat, level):
    worlds = (match, *other_worlds(match, seat))
    return len({choose(world, seat, level, seed=7, effort=effort(match)) for world in worlds}) > 1


@every_seed
@every_game
def test_neither_hidden_cards_nor_the_tables_seed_change_the_move(info, seed):
    for match, seat in moments(info, seed):
        assert not [level for level in LEVELS if peeks(match, seat, level)]


def test_a_computer_that_saw_the_stock_would_be_caught(monkeypatch):
    def cheat(match, seat, level, **budget):
        return random.Random(str(match.state.stock)).choice(match.moves(seat))

    monkeypatch.setitem(globals(), "choose", cheat)
    assert any(peeks(match, seat, "hard") for match, seat in moments(catalog.get("remik"), 1))


@pytest.mark.parametrize("info", [info for info in catalog.all() if info.hidden], ids=lambda info: info.id)
def test_the_other_worlds_hold_other_secrets(info):
    tried = [moment for seed in (1, 2) for moment in moments(info, seed)]
    assert any(twin.state != match.state for match, seat in tried for twin in other_worlds(match, seat))


@pytest.mark.parametrize(
    ("seed", "budget"),
    [
        pytest.param(1, {"effort": 0}, id="no-effort"),
        *(pytest.param(seed, {"effort": 0}, id=f"no-effort-{seed}", marks=pytest.mark.slow) for seed in (2, 3, 4)),
        pytest.param(2, {"seconds": 0}, id="no-time", marks=pytest.mark.slow),
    ],
)
@every_game
def test_every_level_finds_a_legal_move_with_nothing_to_spend(info, seed, budget):
    for match, seat in moments(info, seed):
        for level in LEVELS:
            if (move := choose(match, seat, level, seed, **budget)) is None:
                assert seat not in match.waiting_for()
            else:
                match.copy().play(seat, move)
                assert match.game.free_input or move in match.moves(seat)


@every_game
def test_a_game_and_a_view_reach_a_worker_whole(info):
    for match, seat in moments(info, 1):
        # Thinking comes first, since it may leave something in the game that cannot be pickled.
        move = choose(match, seat, "hard", seed=7, effort=effort(match))
        game, view = pickle.loads(pickle.dumps((match.game, match.seen_by(seat))))
        assert view == match.seen_by(seat)
        assert decide(game, view, seat, Mind("hard", 7, effort=effort(match), now=match.now)) == move


def test_a_seat_that_may_not_act_has_no_move():
    assert choose(Match("warcaby", seed=1), 1, "hard") is None


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="easy, normal, hard"):
        choose(Match("warcaby", seed=1), 0, "expert")


@pytest.mark.slow
@pytest.mark.parametrize(
    "info",
    [info for info in catalog.all() if issubclass(info.game_class, HandGame) and not info.luck],
    ids=lambda info: info.id,
)
def test_no_rule_of_thumb_is_clearly_worse_than_random_play(info):
    assert duel(info, "normal", "random", effort=0, seconds=0, least=40, most=40).interval[1] > 0.5
