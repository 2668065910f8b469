"""The one suite that every game in the catalogue must pass."""

import json
import pickle
import random
from dataclasses import is_dataclass

import pytest

from bot.render import picture
from games import IllegalMove, Match, catalog
from games.computer.arena import play_out
from games.engine.mind import LEVELS
from games.engine.record import options_model
from tests.games.conformance.cases import ALL_CASES, advance, random_play
from tests.games.conformance.screens import check_fits, check_taps, check_wording
from tests.games.conformance.secrets import check_secrets

NONSENSE = ("", " ", "zzz 99 zzz", "@everyone", "9" * 400, "nan inf", "x" * 5000, "\0", "z0-", "²²²²", "🎲")
every_game = pytest.mark.parametrize("info", catalog.all(), ids=lambda info: info.id)


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (2, 3))])
@pytest.mark.parametrize("case", ALL_CASES, ids=str)
def test_random_play(case, seed):
    match, dice = case.start(seed), random.Random(seed)
    pieces, moments, told = match.game.pieces(match.state), [], set()
    for count, _ in enumerate(random_play(match, seed), start=1):
        assert match.game.pieces(match.state) == pieces
        told.update(event.text for event in match.log(count % match.players)[-3:] if count < 300)
        # A fair sample of three moments, however long the game turns out.
        if not match.outcome and (place := dice.randrange(count)) < 3:
            moments[place : place + 1] = [match.copy()]

    guesses = [check_moment(moment, dice) for moment in (case.start(seed), *moments)]
    assert match.info.hidden or not any(guesses)
    assert match.info.chance or not match.uses_chance
    check_wording(tuple(told))
    check_end(match)
    *_, replayed = match.replay()
    assert replayed.dump() == match.dump()


def check_moment(match, dice):
    saved = match.dump()
    loaded = Match.load(saved)
    assert (loaded.state, loaded.dump()) == (match.state, saved)
    json.dumps(match.view(None), allow_nan=False)
    check_fits(match.board("no such draft"), match.players)
    for seat in dice.sample(range(match.players), 2):
        if panel := match.panel(seat, "no such draft"):
            check_fits(panel, match.players)
        check_refusals(match, seat)
    for seat in match.to_act()[:2]:
        check_taps(match, seat)
        moves = match.moves(seat)
        assert len(set(moves)) == len(moves)
        for move in dice.sample(moves, min(4, len(moves))):
            assert match.copy().play(seat, move) == move
            assert match.game.free_input or match.understand(seat, f"  {move.swapcase()} ") == move
    assert match.dump() == saved
    twins = match.copy(), loaded
    for twin in twins:
        twin.interrupt()
        advance(twin, random.Random(0))
    assert twins[0].dump() == twins[1].dump()
    return check_secrets(match, dice)


def check_refusals(match, seat):
    for nonsense in NONSENSE:
        with pytest.raises(IllegalMove) as refusal:
            match.play(seat, nonsense)
        check_wording(refusal.value.why)


def check_end(match):
    assert sorted(seat for place in match.outcome.ranking for seat in place) == list(range(match.players))
    assert (match.to_act(), match.timer()) == ([], None)
    assert match.scores() is None or len(match.scores()) == match.players
    assert Match.load(match.dump()).outcome == match.outcome
    check_wording(match.outcome.why)
    for screen in filter(None, (match.board(), *map(match.panel, range(match.players)))):
        check_fits(screen, match.players)


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 6))])
@every_game
def test_anyone_can_leave_at_any_point(info, seed):
    dice = random.Random(seed)
    match = Match(info.id, info.players[-1], seed)
    pieces = match.game.pieces(match.state)
    for _ in random_play(match, seed):
        staying = [seat for seat in range(match.players) if seat not in match.gone]
        if not match.outcome and dice.random() < (0.15 if len(staying) > 2 else 0.01):
            match.leave(dice.choice(match.waiting_for() if match.waiting_for() and dice.random() < 0.5 else staying))
            assert match.game.pieces(match.state) == pieces
            check_fits(match.board(), match.players)
            if match.outcome:
                break
    check_end(match)
    assert not set(match.outcome.winners) & set(match.gone)


@every_game
def test_a_game_with_secrets_has_something_to_guess(info):
    dice = random.Random(1)
    moments = zip(range(60), random_play(Match(info.id, seed=1), 1), strict=False)
    assert any(check_secrets(match, dice) for _, match in moments if not match.outcome) == info.hidden


@pytest.mark.slow
@every_game
def test_computers_can_take_every_seat(info):
    players = info.players[min(1, len(info.players) - 1)]
    match = play_out(Match(info.id, players, seed=1), (LEVELS[::-1] * 4)[:players], effort=30)
    check_end(match)


@every_game
def test_every_seat_has_a_picture(info):
    match = Match(info.id, info.players[-1], seed=1)
    assert all(picture(match, seat).startswith(b"\x89PNG") for seat in (None, 0))


@every_game
def test_a_backdrop_is_made_once(info):
    match = Match(info.id, info.players[-1], seed=1)
    assert match.board().scene.backdrop is match.board().scene.backdrop


@every_game
def test_the_rules_are_written_in_both_languages(info):
    pages = [info.summary, info.rules, info.notation, *filter(None, [info.house_rules])]
    check_wording(pages)
    assert all(page.en and page.en != page.pl for page in pages[:2])
    assert max(len(info.summary.en), len(info.summary.pl)) <= 90
    assert max(sum(len(page.en) for page in pages), sum(len(page.pl) for page in pages)) <= 3400
    assert catalog.find(info.name.pl) == catalog.find(info.name.en) == catalog.find(str(info.number)) == info
    assert info.like is None or catalog.get(info.like)
    model = options_model(info.game_class)
    # The table fills in `computers` by itself.
    assert set(model.offers()) == set(model.model_fields) - {"computers"}


@every_game
def test_a_game_sent_to_a_worker_shares_that_process_s_boards(info):
    """A board is a key in caches, where a new copy for each thought would stay for ever."""
    game = Match(info.id, seed=1).game
    sent = pickle.loads(pickle.dumps(game))
    assert (type(sent), sent.players, sent.options) == (type(game), game.players, game.options)
    assert all(getattr(sent, name) == part for name, part in vars(game).items() if is_dataclass(part))
