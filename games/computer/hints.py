"""A hint: the computer's move, and a reason for it that is true. Both come from the asker's view alone."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from games.computer import decide
from games.computer.tactics import Dangers, after, has_won
from games.engine import Chance, Code, Game, Mind, Seat, Step, Text
from games.engine.step import Event

ONLY_MOVE = Text("It is your only move.", "To twój jedyny ruch.")
WINS = Text("It wins the game.", "To wygrywa grę.")
FORCES_WIN = Text("It sees a forced win from there.", "Widzi po nim wymuszoną wygraną.")
ONLY_DEFENCE = Text(
    "It stops a loss: any other move can lose at once.", "To ratunek: po każdym innym ruchu można od razu przegrać."
)
DEFENDS = Text(
    "It stops a loss: most other moves can lose at once.",
    "To ratunek: po większości innych ruchów można od razu przegrać.",
)
NO_WAY_OUT = Text("It sees no way out, unless your rival slips.", "Nie widzi już ratunku, chyba że rywal się pomyli.")
THEN = Text("The result: {events}.", "Skutek: {events}.")
AVOIDS = Text("It avoids what {other} would allow: {event}.", "Unika tego, na co pozwala {other}: {event}.")
SCORES = Text("It adds {n} to your score.", "Zwiększa twój wynik o {n}.")
IN_EVERY_DEAL = Text(
    "{reason} True in all {n} imagined deals.",
    "{reason} Tak było w każdej z {n} symulacji.",
)
BEST_PLAYED_OUT = Text(
    "No move that it tried did clearly better in {n:# imagined game|# imagined games}.",
    "Żaden sprawdzony ruch nie wypadł wyraźnie lepiej w {n:# symulacji|# symulacjach|# symulacjach}.",
)
BEST_AHEAD = Text(
    "Looking ahead, it found no move that leaves you better placed.",
    "Licząc naprzód, nie znalazł ruchu, który dałby ci lepszą pozycję.",
)
RULE_OF_THUMB = Text(
    "That is its best estimate: it sees no sure gain here.", "Tak wynika z jego oceny: pewnego zysku tu nie widzi."
)
DEALS = 20


class Hint(NamedTuple):
    move: str | None
    reason: Text | None


class _Effect(NamedTuple):
    """What a move does at once."""

    wins: bool = False
    good_events: tuple[Text, ...] = ()
    gain: float = 0


def hint(game: Game[Any], view: Any, seat: int, mind: Mind) -> Hint:
    mind.is_advising = True
    move = decide(game, view, seat, mind)
    return Hint(move, None if move is None else reason(game, view, seat, move, mind))


def reason(game: Game[Any], view: Any, seat: int, move: str, mind: Mind) -> Text:
    """The weightiest that holds. `mind` has just chosen the move."""
    # With free input the listed moves are only a sample, so nothing can be said of all the others.
    has_all_moves = not game.free_input
    if has_all_moves and list(game.moves(view, seat)) == [move] and seat in game.waiting_for(view):
        return ONLY_MOVE
    effect = _sure_effect(game, view, seat, move, mind) if has_all_moves else _Effect()

    def hedged(said: Text) -> Text:
        return IN_EVERY_DEAL(reason=said, n=DEALS) if game.hidden else said

    if effect.wins:
        return (game.explain(view, seat, move) if game.hidden else None) or hedged(WINS)
    if mind.value == math.inf:
        return FORCES_WIN
    if has_all_moves and not game.hidden and (defence := _defence(game, view, seat, move, mind)):
        return defence
    if mind.value == -math.inf:
        return NO_WAY_OUT
    if own := game.explain(view, seat, move):
        return own
    if effect.good_events:
        return hedged(THEN(events=Text.joined("; ", *effect.good_events)))
    if effect.gain > 0 and game.high_score_wins:
        return hedged(SCORES(n=effect.gain))
    if mind.reason:
        return mind.reason
    if mind.value is not None and not game.hidden and (avoided := _avoided(game, view, seat, move, mind)):
        return avoided
    if mind.games_imagined:
        return BEST_PLAYED_OUT(n=mind.games_imagined)
    return RULE_OF_THUMB if mind.value is None else BEST_AHEAD


def _defence(game: Game[Any], view: Any, seat: int, move: str, mind: Mind) -> Text | None:
    dangers = Dangers(game, view, seat, mind.step.now)
    share = dangers.share_of_others(move)
    if share <= 0.5 or dangers.loses(move):
        return None
    return ONLY_DEFENCE if share == 1 else DEFENDS


def _avoided(game: Game[Any], view: Any, seat: int, move: str, mind: Mind) -> Text | None:
    """A gain, such as a capture, that another move would offer a rival, if this one offers none."""
    templates = {text.en for text in game.good_events}

    def offered_by(own: str) -> Iterator[Text]:
        state = after(game, view, seat, own, mind.step.now)
        for rival in () if state is None or game.outcome(state) else set(game.waiting_for(state)) - {seat}:
            for reply in game.moves(state, rival):
                game.apply(state, rival, reply, step := Step(Chance(0), mind.step.now))
                yield from (one.text for one in step.events if one.text.en in templates and _is_own(one, rival))

    # While the seat is still to move, its rival's chances are not yet known.
    state = after(game, view, seat, move, mind.step.now)
    if not templates or state is None or seat in game.waiting_for(state) or any(offered_by(move)):
        return None
    offers = ((other, event) for other in game.moves(view, seat) for event in offered_by(other))
    return next((AVOIDS(other=Code(other), event=event) for other, event in offers), None)


def _sure_effect(game: Game[Any], view: Any, seat: int, move: str, mind: Mind) -> _Effect:
    """What the move does in every imagined deal. Nothing is sure of a move that throws or shuffles."""
    templates, effects = {text.en for text in game.good_events}, []
    for _ in range(DEALS if game.hidden else 1):
        before, step = game.imagine(view, seat, mind.chance), Step(Chance(0), mind.step.now)
        state = game.apply(before, seat, move, step)
        if step.chance.drawn:
            return _Effect()
        events = tuple(event.text for event in step.events if event.text.en in templates and _is_own(event, seat))
        old, new = game.scores(before), game.scores(state)
        effects.append(_Effect(has_won(game, state, seat), events, new[seat] - old[seat] if old and new else 0))
    wins, events_seen, gains = (set(values) for values in zip(*effects, strict=True))
    return _Effect(all(wins), events_seen.pop() if len(events_seen) == 1 else (), gains.pop() if len(gains) == 1 else 0)


def _is_own(event: Event, seat: int) -> bool:
    """The seat may read it, and it does not tell of somebody else's gain, such as a trick that they take."""
    return event.to in (None, seat) and dict(event.text.args).get("who", Seat(seat)) == Seat(seat)
