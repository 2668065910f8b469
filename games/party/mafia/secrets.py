"""What each seat may know. The dead learn nothing new, since they can still type in the channel."""

from collections import Counter
from dataclasses import replace

from games.engine import Chance
from games.party.mafia.state import Role, State, cast


def view(state: State, seat: int | None) -> State:
    if state.phase == "over":
        return state
    own = None if seat is None else state.roles[seat]
    side = state.seats_of("mafia") if own == "mafia" else (seat,)
    known, heard = {*side, *state.revealed}, () if seat in state.dead else side
    return replace(
        state,
        roles=tuple(role if other in known else "?" for other, role in enumerate(state.roles)),
        picks=tuple(pick if state.is_voting or other in heard else None for other, pick in enumerate(state.picks)),
        hunches=(0,) * len(state.roles),
        findings=state.findings if own == "detective" else (),
        last_saved=state.last_saved if own == "doctor" else None,
    )


def imagine(seen: State, seat: int | None, chance: Chance) -> State:
    """Deals the unknown roles so that they fit the detective's findings, and at night has some of their seats act."""
    unknown, found = seen.seats_of("?"), dict(seen.findings)
    # The mafia is dealt first: to those who were found guilty, and then to those who have not been checked.
    order = sorted(chance.shuffled(unknown), key=lambda other: {True: 0, None: 1, False: 2}[found.get(other)])
    left = Counter(cast(len(seen.roles))) - Counter(seen.roles)
    mafia: list[Role] = ["mafia"] * left.pop("mafia", 0)
    dealt = dict(zip(order, (*mafia, *chance.shuffled(left.elements())), strict=True))
    state = replace(seen, roles=tuple(dealt.get(other, role) for other, role in enumerate(seen.roles)))
    if state.phase != "night":
        return state
    picks = {other: chance.pick((None, *state.targets(other))) for other in unknown if other not in state.dead}
    return replace(state, picks=tuple(picks.get(other, pick) for other, pick in enumerate(state.picks)))
