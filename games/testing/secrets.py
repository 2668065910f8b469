"""Checks that replacing what a seat may not know, in one state, changes nothing that this seat is sent."""

import random
from dataclasses import replace
from typing import Any

from games.engine import IllegalMove
from games.engine.chance import QuickChance
from games.engine.match import Match
from games.engine.step import Event
from games.testing.errors import require


def with_state(match: Match, state: Any) -> Match:
    other = match.copy()
    other._settle(state)
    return other


def reshuffled(state: Any, seat: int | None, rng: random.Random) -> Any:
    """Other seats' `hands` and the `stock`, dealt again. This does not rely on the game's own `view` or `imagine`."""
    hands, stock = getattr(state, "hands", None), getattr(state, "stock", ())
    if not isinstance(hands, tuple) or not all(isinstance(pile, tuple) for pile in (*hands, stock)):
        return state
    unseen = [card for owner, hand in enumerate(hands) if owner != seat for card in hand] + list(stock)
    rng.shuffle(unseen)
    dealt = tuple(hand if owner == seat else tuple(unseen.pop() for _ in hand) for owner, hand in enumerate(hands))
    return replace(state, hands=dealt, **({"stock": tuple(unseen)} if stock else {}))


def name_of(seat: int | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"


def shown_to(match: Match, seat: int | None) -> dict[str, object]:
    """All that the chat may show a seat just now, apart from the log, by a name for messages."""
    shown: dict[str, object] = {
        "the board": match.board(),
        "whose turn it is": (match.to_act(), match.waiting_for()),
        "the timer": match.timer(),
        "the score": match.scores(),
    }
    if seat is not None:
        shown["the panel"] = match.panel(seat)
        shown["the form"] = match.game.form(match.seen_by(seat), seat) if seat in match.to_act() else None
        shown["the list of moves"] = match.moves(seat)
    return shown


def latest_events(match: Match, seat: int | None) -> list[Event]:
    """What the last input told this seat, or what the setup did if there has been no input."""
    return [event for event in match.log(seat) if event.step == len(match.inputs)]


def revealed_by_rule(match: Match, other: Match, seat: int | None) -> bool:
    """Whether the last input told the two matches apart in one of the game's `revealing_events`."""
    templates = {text.en for text in match.game.revealing_events}
    lines = [[event for event in latest_events(one, seat) if event.text.en in templates] for one in (match, other)]
    return lines[0] != lines[1]


def check_secrets(match: Match, rng: random.Random) -> bool:
    """Returns whether the game imagined anything but the truth."""
    guessed = False
    for seat in (None, rng.choice([seat for seat in range(match.players) if seat not in match.gone])):
        view, who = match.seen_by(seat), name_of(seat)
        imagined = match.game.imagine(view, seat, QuickChance(rng.randrange(2**32)))
        guessed |= imagined != match.state
        redealt = match.game.view(reshuffled(match.state, seat, rng), seat)
        require(redealt == view, f"the view of {who} shows a card from another hand or the stock")
        if seat is None and imagined is match.state:
            # Nothing is hidden, so all that is left to find is a screen or log that is not repeatable. The seat's
            # comparison, which comes next, covers all that a spectator is shown.
            continue
        other = with_state(match, imagined)
        require(other.view(seat) == match.view(seat), f"`imagine` gives a state that {who} would see differently")
        in_truth, in_other = shown_to(match, seat), shown_to(other, seat)
        for what in in_truth:
            require(in_truth[what] == in_other[what], f"{what} gives away something that is hidden from {who}")
        if seat is not None and seat in match.to_act():
            same_moves = list(match.game.moves(view, seat)) == match.moves(seat)
            require(same_moves, f"`moves` lists other moves for the view of {who} than for the state")
        _check_events(match.copy(), other, seat, rng)
    return guessed


def _check_events(match: Match, other: Match, seat: int | None, rng: random.Random) -> None:
    """Where one move leaves the seat with the same view of both matches, it must also log the same."""
    if not match.to_act():
        return
    mover = rng.choice(match.to_act())
    move = rng.choice(match.moves(mover))
    match.play(mover, move)
    try:
        other.play(mover, move)
    except IllegalMove:
        return
    if match.view(seat) == other.view(seat) and not revealed_by_rule(match, other, seat):
        same_log = latest_events(match, seat) == latest_events(other, seat)
        require(same_log, f"after {move!r}, the log gives away something that is hidden from {name_of(seat)}")
