"""Checks that changing only what a seat may not know changes nothing that this seat is sent."""

from dataclasses import replace

from games import IllegalMove
from games.engine.chance import QuickChance


def with_state(match, state):
    twin = match.copy()
    twin._settle(state)
    return twin


def reshuffled(state, seat, dice):
    """Other seats' `hands` and the `stock`, dealt again. This asks nothing of the game's own idea of secrets."""
    hands, stock = getattr(state, "hands", None), getattr(state, "stock", ())
    if hands is None:
        return state
    unseen = [card for owner, hand in enumerate(hands) if owner != seat for card in hand] + list(stock)
    dice.shuffle(unseen)
    changes = {"hands": tuple(h if o == seat else tuple(unseen.pop() for _ in h) for o, h in enumerate(hands))}
    return replace(state, **changes, **({"stock": tuple(unseen)} if stock else {}))


def sent_to(match, seat):
    sent = [match.view(seat), match.board(), match.to_act(), match.waiting_for(), match.timer(), match.scores()]
    if seat is not None:
        sent += [match.panel(seat), match.moves(seat)]
    return sent


def check_secrets(match, dice):
    """Returns whether the game imagined anything but the truth."""
    guessed = False
    for seat in (None, dice.choice([seat for seat in range(match.players) if seat not in match.gone])):
        view = match.seen_by(seat)
        imagined = match.game.imagine(view, seat, QuickChance(dice.randrange(2**32)))
        guessed |= imagined != match.state
        assert match.game.view(reshuffled(match.state, seat, dice), seat) == view, "the view shows a hidden card"
        twin = with_state(match, imagined)
        assert sent_to(twin, seat) == sent_to(match, seat)
        if seat in match.to_act():
            assert list(match.game.moves(view, seat)) == match.moves(seat)
        _check_events(match.copy(), twin, seat, dice)
    return guessed


def _check_events(match, twin, seat, dice):
    """Where one move leaves both worlds looking the same, it must also be told the same."""
    if not match.to_act():
        return
    mover = dice.choice(match.to_act())
    move = dice.choice(match.moves(mover))
    match.play(mover, move)
    try:
        twin.play(mover, move)
    except IllegalMove:
        return
    if match.view(seat) == twin.view(seat):
        told = [[event for event in world.log(seat) if event.step == len(match.inputs)] for world in (match, twin)]
        assert told[0] == told[1], "an event tells what the view does not"
