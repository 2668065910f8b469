"""The spider and the flies."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Annotated

from games.board.spider import computer, screens
from games.board.spider.web import INDEX, INNER, NAMES, OUTER, SAFE, State, Way, flights, hunts
from games.engine import Code, Mind, Offer, Options, Outcome, Position, Screen, Seat, Step, Text
from games.kit.dice import ROLLS, faces
from games.kit.travel import MOVES, NOT_YOURS, OCCUPIED, TravelGame, moves_of_piece, stops
from games.kit.turns import put

SPIDER = 1
LAST_ROUND = 150

EATS = Text("{who} eats {n:a fly|# flies}: {move}", "{who} zjada {n:muchę|# muchy|# much}: {move}")
SETTLES = Text("{who} brings a fly to safety: {move}", "{who} doprowadza muchę w bezpieczne miejsce: {move}")
STUCK = Text("{who} cannot go that far and passes", "{who} nie może przejść tylu pól i traci kolejkę")
INHERITS = Text("{who} takes over the flies left behind", "{who} przejmuje pozostawione muchy")
RING_FULL = Text("The flies fill the inner ring.", "Muchy zajmują cały wewnętrzny krąg.")
TOO_FEW = Text("Fewer than eight flies are left.", "Zostało mniej niż osiem much.")
TOO_LATE = Text("The flies have used up their {n} turns.", "Muchy wykorzystały swoje {n} kolejek.")(n=LAST_ROUND)
SIDE_LEFT = Text("One side has left the web.", "Jedna ze stron opuszcza pajęczynę.")
ROLL_FIRST = Text("Roll the die first.", "Najpierw rzuć kostką.")
ROLLED = Text("The die is cast: now move.", "Kostka już rzucona: teraz wykonaj ruch.")
SETTLED = Text("A fly on the inner ring stays there.", "Mucha w wewnętrznym kręgu już się nie rusza.")
EXACTLY = Text(
    "No open way of exactly {n:# field|# fields} leads to {field}.",
    "Na {field} nie prowadzi żadna wolna droga licząca dokładnie {n:# pole|# pola|# pól}.",
)
HELPING = Text("Bring a team-mate's fly to safety (our ruling)", "Wolno ratować muchę kogoś z drużyny (nasza zasada)")


class SpiderOptions(Options):
    """A player with a third of the flies can seldom use a throw, so a larger team would be a much weaker one."""

    helping: Annotated[bool, Offer(HELPING)] = True


class Spider(TravelGame[State]):
    """Seat 1 is the spider, and moves after each fly. All other seats are one team."""

    options: SpiderOptions
    good_events = (EATS, SETTLES)
    edition = 2
    """Edition 1 had no `helping`."""

    @property
    def team(self) -> list[int]:
        return [seat for seat in range(self.players) if seat != SPIDER]

    def setup(self, step: Step) -> State:
        return State(self._shared(OUTER))

    def arrange(self, position: Position, step: Step) -> State:
        """`flies` are dealt round the team in the order given. `turn` names the seat to move."""
        flies, spider = [INDEX[name] for name in position["flies"].split()], INDEX[position["spider"]]
        state = State(self._shared(flies), spider, position.get("turn", 0))
        if len({*flies, spider}) != len(flies) + 1 or state.turn not in (0, SPIDER):
            raise ValueError("every piece needs a field of its own, and seat 0 or the spider is to move")
        return state

    def _shared(self, fields: Sequence[int]) -> tuple[Way, ...]:
        shares = {seat: tuple(fields[place :: len(self.team)]) for place, seat in enumerate(self.team)}
        return tuple(shares.get(seat, ()) for seat in range(self.players))

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def ways(self, state: State) -> dict[str, Way]:
        """The moves that the throw allows. A move names its start, each fly eaten, and its end."""
        swarm = state.swarm
        if not state.die:
            return {}
        if state.turn == SPIDER:
            found = list(hunts(state.spider, state.die, swarm))
        else:
            blocked = swarm | 1 << state.spider
            found = [way for fly in _flying(state, state.turn) for way in flights(fly, state.die, blocked)]
            if self.edition > 1 and self.options.helping:
                theirs = (fly for mate in self.team if mate != state.turn for fly in _flying(state, mate))
                found += (way for fly in theirs for way in flights(fly, state.die, blocked) if way[-1] in INNER)
        return {_spelled(way, swarm): way for way in found}

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return list(self.ways(state)) if state.die else ["roll"]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "roll":
            thrown = replace(state, die=step.chance.die())
            step.tell(ROLLS(who=Seat(seat), dice=faces([thrown.die])))
            if self.ways(thrown):
                return thrown
            step.tell(STUCK(who=Seat(seat)))
            return self._next(replace(state, last=(), last_eaten=()))
        way = self.ways(state)[move]
        if seat != SPIDER:
            step.tell((SETTLES if way[-1] in INNER else MOVES)(who=Seat(seat), move=Code(move)))
            flies = tuple(tuple(way[-1] if fly == way[0] else fly for fly in own) for own in state.flies)
            return self._next(replace(state, flies=flies, last=way, last_eaten=()))
        eaten = tuple(field for field in way if state.swarm >> field & 1)
        step.tell((EATS(n=len(eaten)) if eaten else MOVES)(who=Seat(seat), move=Code(move)))
        spared = tuple(tuple(fly for fly in flies if fly not in eaten) for flies in state.flies)
        state = replace(state, flies=spared, spider=way[-1], eaten=state.eaten + len(eaten))
        return self._next(replace(state, last=way, last_eaten=eaten))

    def _next(self, state: State) -> State:
        if state.turn != SPIDER:
            return replace(state, turn=SPIDER, die=0, rounds=state.rounds + 1)
        able = [seat for seat in self.team if _flying(state, seat)] or [state.fly_turn]
        seat = next((seat for seat in able if seat > state.fly_turn), able[0])
        return replace(state, turn=seat, fly_turn=seat, die=0)

    def outcome(self, state: State) -> Outcome | None:
        swarm = state.swarm
        if SPIDER in state.gone:
            return Outcome.lost(SPIDER, self.players, SIDE_LEFT)
        if swarm & SAFE == SAFE:
            return Outcome.lost(SPIDER, self.players, RING_FULL)
        if swarm.bit_count() < len(INNER):
            return Outcome.won(SPIDER, self.players, TOO_FEW)
        return Outcome.won(SPIDER, self.players, TOO_LATE) if state.rounds >= LAST_ROUND else None

    def leave(self, state: State, seat: int, step: Step) -> State:
        state = replace(state, gone=(*state.gone, seat))
        if seat == SPIDER:
            return state
        heir = min((mate for mate in self.team if mate not in state.gone), key=lambda mate: len(state.flies[mate]))
        step.tell(INHERITS(who=Seat(heir)))
        flies = put(put(state.flies, heir, state.flies[heir] + state.flies[seat]), seat, ())
        return (
            replace(state, flies=flies, turn=heir, fly_turn=heir) if state.turn == seat else replace(state, flies=flies)
        )

    def pieces(self, state: State) -> Counter[str]:
        return Counter(flies=state.swarm.bit_count() + state.eaten)

    def spellings(self, move: str) -> Iterable[str]:
        return (*super().spellings(move), stops(move)[-1])

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if words == ("roll",):
            return ROLLED
        if not view.die:
            return ROLL_FIRST
        if not 1 <= len(words) <= 2 or not all(word in INDEX for word in words):
            return None
        start, end = INDEX[words[0]], INDEX[words[-1]]
        if len(words) == 2 and start not in (view.flies[seat] if seat != SPIDER else (view.spider,)):
            return NOT_YOURS(field=Code(words[0]))
        if start in view.flies[seat] and start in INNER:
            return SETTLED
        if len(words) == 1 and start in view.flies[seat]:
            return moves_of_piece(words[0], self.moves(view, seat))
        closed = view.swarm & SAFE if seat == SPIDER else view.swarm | 1 << view.spider
        return OCCUPIED(field=Code(words[-1])) if closed >> end & 1 else EXACTLY(n=view.die, field=Code(words[-1]))

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view, SPIDER, () if self.outcome(view) else self.moves(view, view.turn), draft)

    def marker(self, seat: int) -> str:
        return screens.MARKERS[seat]

    def think(self, view: State, seat: int, mind: Mind) -> str:
        if not view.die:
            return "roll"
        return (computer.hunt if seat == SPIDER else computer.fly)(view, self.ways(view), mind)


def _flying(state: State, seat: int) -> list[int]:
    return [fly for fly in state.flies[seat] if fly not in INNER]


def _spelled(way: Way, swarm: int) -> str:
    meals = "".join(f"x{NAMES[field]}" for field in way[1:] if swarm >> field & 1)
    return NAMES[way[0]] + meals + ("" if swarm >> way[-1] & 1 else f"-{NAMES[way[-1]]}")
