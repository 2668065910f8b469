"""Checks made while whole matches are played: at random, with players leaving, and by computers."""

import json
import random
from itertools import islice

from games.computer.arena import play_out
from games.engine import IllegalMove, Text
from games.engine.about import GameInfo
from games.engine.match import Match
from games.engine.mind import LEVELS
from games.testing.cases import Case, advance, random_play, usual_players
from games.testing.errors import ConformanceError, differing_fields, require
from games.testing.panels import check_panel
from games.testing.screens import check_fits
from games.testing.secrets import check_secrets
from games.testing.taps import check_taps
from games.testing.wording import check_wording

MOST_NEWCOMERS = 3
NONSENSE = ("", " ", "zzz 99 zzz", "@everyone", "9" * 400, "nan inf", "x" * 5000, "\0", "z0-", "²²²²", "🎲")


def check_random_play(case: Case, seed: int) -> None:
    match, rng = case.start(seed), random.Random(seed)
    pieces = match.game.pieces(match.state)
    moments: list[Match] = []
    logged: set[Text] = set()
    for count, _ in enumerate(random_play(match, seed), start=1):
        require(match.game.pieces(match.state) == pieces, "a move changed the count of `pieces`")
        if count < 300:
            logged.update(event.text for event in match.log(count % match.players)[-3:])
        # Reservoir sampling: three moments, each as likely as any other however long the match turns out.
        if not match.outcome and (place := rng.randrange(count)) < 3:
            moments[place : place + 1] = [match.copy()]

    guesses = [_check_moment(moment, rng) for moment in (case.start(seed), *moments)]
    require(match.info.hidden or not any(guesses), "`hidden` is false, but `imagine` changes the state")
    require(match.info.chance or not match.uses_chance, "about.toml says `chance = false`, but the game uses chance")
    check_wording(tuple(logged))
    _check_end(match)
    *_, replayed = match.replay()
    require(replayed.dump() == match.dump(), "a replay differs: the rules depend on something outside state and step")


def check_leaving(info: GameInfo, seed: int) -> None:
    """Anyone can leave at any point, and does not win."""
    rng = random.Random(seed)
    match = Match(info.id, info.players[-1], seed)
    pieces = match.game.pieces(match.state)
    for _ in random_play(match, seed):
        staying = [seat for seat in range(match.players) if seat not in match.gone]
        if not match.outcome and len(staying) > 1 and rng.random() < (0.15 if len(staying) > 2 else 0.01):
            seat = rng.choice(match.waiting_for() if match.waiting_for() and rng.random() < 0.5 else staying)
            try:
                match.leave(seat)
            except NotImplementedError as fault:
                raise ConformanceError("a game for three or more players needs `leave`") from fault
            require(match.game.pieces(match.state) == pieces, "`leave` changed the count of `pieces`")
            check_fits(match.board(), match.players)
            if match.outcome:
                break
            if match.game.has_panel:
                for other in set(staying) - {seat}:
                    check_panel(match, other)
    _check_end(match)
    require(match.outcome and not set(match.outcome.winners) & set(match.gone), "a seat that left has won")


def check_joining(info: GameInfo, seed: int) -> None:
    """Where the game lets people join, a match that they join and leave goes on, ends, loads and replays."""
    rng, match = random.Random(seed), Match(info.id, seed=seed)
    if not match.game.takes_newcomers:
        return
    for _ in random_play(match, seed):
        if match.can_join() and len(match.newcomers) < MOST_NEWCOMERS and (not match.newcomers or rng.random() < 0.2):
            seat = match.join()
            _check_moment(match, rng)
            if match.game.has_panel:
                check_panel(match, seat)
            if rng.random() < 0.3:
                match.leave(seat)
            if match.outcome:
                break
    _check_end(match)
    *_, replayed = match.replay()
    require(replayed.dump() == match.dump(), "a match that was joined replays differently")


def check_hidden_flag(info: GameInfo) -> None:
    """A game is `hidden` exactly if `imagine` has something to guess early in a match."""
    rng = random.Random(1)
    moments = islice(random_play(Match(info.id, seed=1), 1), 60)
    guessed = any(check_secrets(match, rng) for match in moments if not match.outcome)
    require(guessed or not info.hidden, "`hidden` is true, but `view` hides nothing for `imagine` to guess")
    require(info.hidden or not guessed, "`hidden` is false, but `imagine` changes the state")


def check_computers(info: GameInfo) -> None:
    """Computers of every level can take every seat and finish the match."""
    players = usual_players(info)
    match = Match(info.id, players, seed=1, computers=range(players))
    try:
        play_out(match, (LEVELS[::-1] * players)[:players], effort=30)
    except IllegalMove as refusal:
        raise ConformanceError(f"`think` chose an illegal move: {refusal.reason}") from refusal
    _check_end(match)


def _check_moment(match: Match, rng: random.Random) -> bool:
    """Returns whether the game has a secret at this moment."""
    saved = match.dump()
    loaded = Match.load(saved)
    if loaded.state != match.state:
        raise ConformanceError(f"saving and loading changes {differing_fields(loaded.state, match.state)}")
    require(loaded.dump() == saved, "a loaded match is saved differently")
    json.dumps(match.view(None), allow_nan=False)
    check_fits(match.board("no such draft"), match.players)
    for seat in rng.sample(range(match.players), min(2, match.players)):
        if panel := match.panel(seat, "no such draft"):
            check_fits(panel, match.players)
        _check_refusals(match, seat)
    for seat in match.to_act()[:2]:
        check_taps(match, seat)
        _check_moves(match, seat, rng)
    require(match.dump() == saved, "the state was changed in place: the rules must return a new one")
    pair = match.copy(), loaded
    for one in pair:
        one.interrupt()
        advance(one, random.Random(0))
    require(pair[0].dump() == pair[1].dump(), "a loaded match plays on differently from the one that was saved")
    return check_secrets(match, rng)


def _check_moves(match: Match, seat: int, rng: random.Random) -> None:
    moves = match.moves(seat)
    require(len(set(moves)) == len(moves), "`moves` lists a move twice")
    for move in rng.sample(moves, min(4, len(moves))):
        require(match.copy().play(seat, move) == move, f"the listed move {move!r} is played as another")
        if not match.game.free_input:
            typed = f"  {move.swapcase()} "
            try:
                require(match.understand(seat, typed) == move, f"{typed!r} is read as another move than {move!r}")
            except IllegalMove as refusal:
                raise ConformanceError(f"{typed!r} is not read as {move!r}: {refusal.reason}") from refusal


def _check_refusals(match: Match, seat: int) -> None:
    for nonsense in NONSENSE:
        try:
            match.play(seat, nonsense)
        except IllegalMove as refusal:
            check_wording(refusal.why)
        else:
            raise ConformanceError(f"the nonsense {nonsense[:20]!r} was taken for a move")


def _check_end(match: Match) -> None:
    if (outcome := match.outcome) is None:
        raise ConformanceError("the match has no outcome at its end")
    ranked = sorted(seat for place in outcome.ranking for seat in place)
    require(ranked == list(range(match.players)), f"the outcome must rank each seat once: {outcome.ranking}")
    require((match.to_act(), match.timer()) == ([], None), "the match is over, but still waits for something")
    require((scores := match.scores()) is None or len(scores) == match.players, "`scores` must have one for each seat")
    require(Match.load(match.dump()).outcome == outcome, "saving and loading changes the outcome")
    check_wording(outcome.why)
    for screen in filter(None, (match.board(), *map(match.panel, range(match.players)))):
        check_fits(screen, match.players)
