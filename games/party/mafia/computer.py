"""A computer cannot hear the talk, so it judges by the votes and by the roles that have been shown."""

from collections import Counter
from collections.abc import Collection

from games.engine import Mind
from games.party.mafia.state import NOBODY, State, leaders

CERTAIN = 100


def choose(view: State, seat: int, mind: Mind, computers: Collection[int]) -> int | None:
    """Whom to choose, or None to keep the choice that it has made."""
    if view.picks[seat] is not None:
        return _second_thought(view, seat, computers) if view.is_voting else None
    appeal = _for_a_vote(view, seat, computers) if view.is_voting else _for_the_night(view, seat)
    blur = mind.by_level(8.0, 2.0, 0.7)
    return max(view.targets(seat), key=lambda target: appeal[target] + mind.chance.uniform(0, blur))


def _suspicion(view: State) -> Counter[int]:
    """How guilty each seat looks to the whole town."""
    guilty = {seat: view.roles[seat] == "mafia" for seat in view.revealed}
    suspicion: Counter[int] = Counter()
    for ballot in view.ballots:
        for voter, target in enumerate(ballot):
            if target is not None and target in guilty:
                suspicion[voter] += -3 if guilty[target] else 1
            if target is not None and guilty.get(voter):
                suspicion[target] -= 2
    return suspicion


def _wants_out(view: State, seat: int) -> dict[int, bool]:
    """Those whom the seat knows to be against it, or with it."""
    return dict.fromkeys(view.seats_of("mafia"), False) if view.roles[seat] == "mafia" else dict(view.findings)


def _for_a_vote(view: State, seat: int, computers: Collection[int]) -> Counter[int]:
    appeal = _suspicion(view)
    for voter, target in enumerate(view.picks):
        if target is not None:
            appeal[target] += 1 if voter in computers else 2
    appeal.update({other: CERTAIN if wanted else -CERTAIN for other, wanted in _wants_out(view, seat).items()})
    appeal[NOBODY] = -CERTAIN // 2
    return appeal


def _for_the_night(view: State, seat: int) -> Counter[int]:
    role, suspicion = view.roles[seat], _suspicion(view)
    if role in ("detective", "citizen"):
        suspicion.subtract({other: CERTAIN for other, _ in view.findings})
        return suspicion
    # The mafia strikes at those whom the town trusts, so those are whom the doctor guards.
    trust = Counter({other: -count for other, count in suspicion.items()})
    trust.update({pick: CERTAIN for pick in view.picks if pick is not None})
    return trust


def _second_thought(view: State, seat: int, computers: Collection[int]) -> int | None:
    """People have heard the talk, so a computer comes round to most of them, unless it knows better."""
    people = [voter for voter in view.living if voter not in computers]
    votes = Counter(pick for voter in people if (pick := view.picks[voter]) is not None)
    top, known = leaders(votes), _wants_out(view, seat)
    if len(top) != 1 or 2 * votes[top[0]] <= len(people) or top[0] not in view.targets(seat):
        return None
    own = view.picks[seat]
    return None if own == top[0] or known.get(top[0]) is False or (own is not None and known.get(own)) else top[0]
