import pytest

from games import Match
from tests.benchmarks.dexterity import GAMES, duel

ONE_INPUT = {
    "budowniczy": ["roll", "roll", "place 0"],
    "rownowaga": ["0", "0"],
    "kapsle": ["90 20"],
    "wyscig-w-pokoju": ["45 40"],
    "celnosc": ["a 20 60"],
    "boule": ["20 40"],
    "kregle": ["0 90"],
    "skoki-narciarskie": ["30 70"],
    "podrzuc-i-zlap": ["toss high", "take a", "catch"],
    "hamesh-avanim": ["pick a", "toss high", "take b", "catch"],
}


@pytest.mark.parametrize("game", GAMES)
def test_one_input_does_not_always_give_one_result(game):
    match = Match(game, seed=3, dice=[1, 1], options={"track": "snail"} if game == "kapsle" else {})
    *approach, last = ONE_INPUT[game]
    for move in [*approach, None]:
        if game in ("budowniczy", "celnosc"):
            match.wait(5)
        if move:
            match.play(match.waiting_for()[0], move)

    def result(seed):
        twin = match.copy()
        twin.seed = seed
        twin.play(twin.waiting_for()[0], last)
        # Only what the hand did counts, not what is drawn afresh for the next turn.
        done = [getattr(twin.state, field, None) for field in ("trails", "sites", "stack")]
        return *done, twin.log()[-1].text

    assert len({result(seed) for seed in range(30)}) > 1


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_careful_player_beats_a_random_one(game):
    games = 10 if game in ("kapsle", "wyscig-w-pokoju", "kregle") else 20
    won, _ = duel(game, games, effort=25)
    assert won >= 0.8 * games
