"""Two legs with the sides swapped, which make a fair match of a two-player game that favours one side.

A game offers this by having `LegsOptions`, or a subclass, as its options. Its rules play one leg and know nothing of
the other: `TwoLegs` turns the match's seats into their sides on the way in, and back on the way out.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from games.engine.chance import Chance
from games.engine.errors import IllegalMove
from games.engine.game import Game, Position, State, Tempo
from games.engine.mind import Mind
from games.engine.notation import tokens
from games.engine.options import Offer, Options
from games.engine.outcome import Outcome
from games.engine.scene import without_choices
from games.engine.screen import ENDED, Button, Buttons, Form, Screen, Tone
from games.engine.step import Step
from games.engine.text import Seat, Text

T = TypeVar("T")

TWO_LEGS = Text("Two legs, with sides swapped (our option)", "Dwie partie ze zmianą stron (nasza opcja)")
FIRST_LEG = Text("**Leg 1 of 2.** Then you swap sides.", "**Partia 1 z 2.** Potem zmiana stron.")
BETWEEN = Text("**Leg 1 of 2 is over.** Now you swap sides.", "**Koniec partii 1 z 2.** Teraz zmiana stron.")
SECOND_LEG = Text("**Leg 2 of 2.** {first}", "**Partia 2 z 2.** {first}")
WON_FIRST = Text(
    "{who} won the first leg in {n:# move|# moves}.", "Pierwszą partię wygrywa {who} w {n:# ruchu|# ruchach|# ruchach}."
)
DREW_FIRST = Text("The first leg was drawn.", "W pierwszej partii remis.")
QUICKER_WINS = Text("At 1:1 the quicker win decides.", "Przy 1:1 decyduje szybsza wygrana.")
MOVES_MADE = Text("{who} has made {n:# move|# moves}.", "{who} ma za sobą {n:# ruch|# ruchy|# ruchów}.")
LEG_ENDS = Text.same("🏁 {why} {first}")
SIDES_SWAP = Text("🔄 The second leg begins, with sides swapped", "🔄 Zaczyna się druga partia, ze zmianą stron")
BEGIN = Text("Begin the second leg", "Zacznij drugą partię")
BEGIN_FIRST = Text(
    "The first leg is over. `next` begins the second.", "Pierwsza partia skończona. Drugą zaczyna `dalej`."
)
ON_LEGS = Text("{why} Over both legs it is {most}:{least}.", "{why} Wynik obu partii: {most}:{least}.")
ON_SPEED = Text(
    "{why} It is 1:1, so the quicker win decides: {least} against {most:# move|# moves}.",
    "{why} Jest 1:1, więc decyduje szybsza wygrana. Liczba ruchów: {least} do {most}.",
)
NEXT = "next"


class LegsOptions(Options):
    when_rated: ClassVar[Mapping[str, Any]] = {"two_legs": True}
    two_legs: Annotated[bool, Offer(TWO_LEGS)] = False


@dataclass(frozen=True, slots=True)
class Result:
    winner: int | None
    moves: int
    """How many the winner made."""


@dataclass(frozen=True, slots=True)
class Legs(Generic[State]):
    leg: State
    first: Result | None = None
    """Set once the second leg has begun."""
    moves: tuple[int, int] = (0, 0)
    """By seat, in this leg. A turn of several steps, such as a chain of jumps, counts once."""
    last_mover: int | None = None

    def side(self, seat: int) -> int:
        """The side that a seat plays in this leg. It also gives the seat that plays a side."""
        return 1 - seat if self.first else seat

    def side_or_none(self, seat: int | None) -> int | None:
        return None if seat is None else self.side(seat)

    def named(self, said: T) -> T:
        """What the rules said of sides, said of seats."""
        named: T = _swapped(said) if self.first else said
        return named


def has_two_legs(options: Options) -> bool:
    return isinstance(options, LegsOptions) and options.two_legs


class TwoLegs(Game[Legs[Any]]):
    """Between the legs the last position stays on the board, until the first leg's loser plays `next`."""

    def __init__(self, rules: Game[Any]) -> None:
        if rules.players != 2:
            raise ValueError(Text("Two legs are for two players.", "Dwie partie są dla dwóch osób."))
        super().__init__(rules.players, rules.options)
        self.rules = rules
        # The class-level settings of a game, such as `hidden`, are those of the rules that it wraps.
        vars(self).update({name: getattr(rules, name) for name in Game.__annotations__})
        vars(self).update(
            ceremonies=rules.ceremonies | {NEXT}, key_events=(*rules.key_events, LEG_ENDS), export_format=""
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return TwoLegs, (self.rules,)

    def _is_between(self, state: Legs[Any]) -> bool:
        return not state.first and self.rules.outcome(state.leg) is not None

    def _result(self, state: Legs[Any]) -> Result:
        outcome = self.rules.outcome(state.leg)
        if not (outcome and outcome.winners):
            return Result(None, 0)
        winner = state.side(outcome.winners[0])
        return Result(winner, state.moves[winner])

    def _advance(self, state: Legs[Any], step: Step, change: Callable[[], Any]) -> Legs[Any]:
        told = len(step.events)
        state = replace(state, leg=change())
        step.events[told:] = [
            replace(event, text=state.named(event.text), to=state.side_or_none(event.to))
            for event in step.events[told:]
        ]
        if not state.first and (outcome := self.rules.outcome(state.leg)):
            step.tell(LEG_ENDS(why=outcome.why, first=_told(self._result(state))))
        return state

    # Rules

    def setup(self, step: Step) -> Legs[Any]:
        return Legs(self.rules.setup(step))

    def arrange(self, position: Position, step: Step) -> Legs[Any]:
        """Only the first leg starts from the position."""
        return Legs(self.rules.arrange(position, step))

    def side(self, view: Legs[Any], seat: int) -> int:
        return view.side(seat)

    def waiting_for(self, state: Legs[Any]) -> Sequence[int]:
        if self._is_between(state):
            return (0 if self._result(state).winner == 1 else 1,)
        return sorted(map(state.side, self.rules.waiting_for(state.leg)))

    def to_act(self, state: Legs[Any]) -> Sequence[int]:
        if self._is_between(state):
            return self.waiting_for(state)
        return sorted(map(state.side, self.rules.to_act(state.leg)))

    def moves(self, state: Legs[Any], seat: int) -> Sequence[str]:
        return (NEXT,) if self._is_between(state) else self.rules.moves(state.leg, state.side(seat))

    def apply(self, state: Legs[Any], seat: int, move: str, step: Step) -> Legs[Any]:
        if self._is_between(state):
            step.tell(SIDES_SWAP)
            return self._advance(Legs(None, self._result(state)), step, lambda: self.rules.setup(step))
        if seat != state.last_mover:
            state = replace(state, moves=(state.moves[0] + 1 - seat, state.moves[1] + seat), last_mover=seat)
        return self._advance(state, step, lambda: self.rules.apply(state.leg, state.side(seat), move, step))

    def outcome(self, state: Legs[Any]) -> Outcome | None:
        if not state.first or not (last := self.rules.outcome(state.leg)):
            return None
        results, why = (state.first, self._result(state)), state.named(last.why)
        moves = {result.winner: result.moves for result in results if result.winner is not None}
        if len(moves) == 2 and moves[0] != moves[1]:
            by_speed = ON_SPEED(why=why, least=min(moves.values()), most=max(moves.values()))
            return Outcome.ranked([-moves[0], -moves[1]], by_speed)
        points = [sum(0.5 if one.winner is None else one.winner == seat for one in results) for seat in (0, 1)]
        return Outcome.ranked(points, ON_LEGS(why=why, most=max(points), least=min(points)))

    def scores(self, state: Legs[Any]) -> Sequence[float] | None:
        scores = self.rules.scores(state.leg)
        return scores and [scores[state.side(seat)] for seat in (0, 1)]

    def pieces(self, state: Legs[Any]) -> Counter[str]:
        return self.rules.pieces(state.leg)

    def upgrade(self, saved: dict[str, Any], version: int) -> dict[str, Any]:
        return saved | {"leg": self.rules.upgrade(saved["leg"], version)}

    # Time

    def alarm(self, state: Legs[Any]) -> float | None:
        return None if self._is_between(state) else self.rules.alarm(state.leg)

    @property
    def timed(self) -> bool:
        return self.rules.timed

    def ring(self, state: Legs[Any], step: Step) -> Legs[Any]:
        return self._advance(state, step, lambda: self.rules.ring(state.leg, step))

    def interrupt(self, state: Legs[Any], step: Step) -> Legs[Any]:
        if self._is_between(state):
            return state
        return self._advance(state, step, lambda: self.rules.interrupt(state.leg, step))

    def tempo(self, state: Legs[Any]) -> Tempo:
        tempo = Tempo() if self._is_between(state) else self.rules.tempo(state.leg)
        return replace(tempo, warned=tuple(map(state.side, tempo.warned))) if tempo.warned else tempo

    def decision(self, view: Legs[Any], move: str) -> str | None:
        decision = None if self._is_between(view) else self.rules.decision(view.leg, move)
        return f"again {decision}" if decision is not None and view.first else decision

    # Typed moves

    def parse(self, state: Legs[Any], seat: int, typed: str) -> str:
        if self._is_between(state):
            if tokens(typed, {"dalej": NEXT}) != (NEXT,):
                raise IllegalMove(BEGIN_FIRST)
            return NEXT
        with _naming_seats(state):
            return self.rules.parse(state.leg, state.side(seat), typed)

    def parse_out_of_turn(self, state: Legs[Any], seat: int, typed: str) -> str:
        if self._is_between(state):
            return super().parse_out_of_turn(state, seat, typed)
        with _naming_seats(state):
            return self.rules.parse_out_of_turn(state.leg, state.side(seat), typed)

    def resolve_names(self, view: Legs[Any], typed: str, names: Mapping[str, int]) -> str:
        return self.rules.resolve_names(view.leg, typed, {name: view.side(seat) for name, seat in names.items()})

    def read(self, typed: str) -> tuple[str, ...]:
        return self.rules.read(typed)

    def spellings(self, move: str) -> Iterable[str]:
        return () if move == NEXT else self.rules.spellings(move)

    def why_not_now(self, view: Legs[Any], seat: int) -> Text:
        if self._is_between(view):
            return super().why_not_now(view, seat)
        return view.named(self.rules.why_not_now(view.leg, view.side(seat)))

    def hear(self, view: Legs[Any], seat: int, message: str) -> str | None:
        return None if self._is_between(view) else self.rules.hear(view.leg, view.side(seat), message)

    def written(self, view: Legs[Any], seat: int) -> Collection[str]:
        return self.rules.written(view.leg, view.side(seat))

    def amend(self, view: Legs[Any], seat: int, added: Collection[str], message: str) -> Sequence[str]:
        return () if self._is_between(view) else self.rules.amend(view.leg, view.side(seat), added, message)

    # Secrets

    def view(self, state: Legs[Any], seat: int | None) -> Legs[Any]:
        return replace(state, leg=self.rules.view(state.leg, state.side_or_none(seat)))

    def imagine(self, view: Legs[Any], seat: int | None, chance: Chance) -> Legs[Any]:
        return replace(view, leg=self.rules.imagine(view.leg, view.side_or_none(seat), chance))

    # Screens

    def board(self, view: Legs[Any], draft: str) -> Screen:
        return self._shown(view, self.rules.board(view.leg, ENDED if self._is_between(view) else draft), may_begin=True)

    def panel(self, view: Legs[Any], seat: int, draft: str) -> Screen | None:
        screen = self.rules.panel(view.leg, view.side(seat), draft)
        return screen and self._shown(view, screen, may_begin=seat in self.waiting_for(view))

    def _shown(self, view: Legs[Any], screen: Screen, may_begin: bool) -> Screen:
        if self._is_between(view):
            begin = (Buttons((Button(BEGIN, NEXT, tone=Tone.MAIN, emoji="🔄"),)),) if may_begin else ()
            scene = replace(without_choices(screen.scene), on_buttons=False)
            return Screen(scene, (BETWEEN,), begin, screen.notes)
        if not view.first:
            return replace(screen, status=(FIRST_LEG, *screen.status))
        heading = [SECOND_LEG(first=_told(view.first))]
        if view.first.winner is not None and not self.outcome(view):
            behind = 1 - view.first.winner
            heading += (QUICKER_WINS, MOVES_MADE(who=Seat(behind), n=view.moves[behind]))
        return Screen(
            replace(screen.scene, alt=_swapped(screen.scene.alt), text=_swapped(screen.scene.text)),
            (Text.joined(" ", *heading), *_swapped(screen.status)),
            _swapped(screen.controls),
            _swapped(screen.notes[::-1]),
        )

    @property
    def attention_moves(self) -> Collection[str]:
        return self.rules.attention_moves

    @property
    def has_panel(self) -> bool:
        return self.rules.has_panel

    def ask_first(self, view: Legs[Any], seat: int, move: str) -> str | None:
        return None if self._is_between(view) else self.rules.ask_first(view.leg, view.side(seat), move)

    def form(self, view: Legs[Any], seat: int) -> Form | None:
        return None if self._is_between(view) else view.named(self.rules.form(view.leg, view.side(seat)))

    def marker(self, seat: int) -> str:
        return self.rules.marker(seat)

    # Computer players

    def think(self, view: Legs[Any], seat: int, mind: Mind) -> str | None:
        return NEXT if self._is_between(view) else self.rules.think(view.leg, view.side(seat), mind)

    def advice(self, view: Legs[Any], seat: int) -> Text | None:
        return None if self._is_between(view) else view.named(self.rules.advice(view.leg, view.side(seat)))

    def explain(self, view: Legs[Any], seat: int, move: str) -> Text | None:
        return None if self._is_between(view) else view.named(self.rules.explain(view.leg, view.side(seat), move))

    def reaction(self, view: Legs[Any], seat: int, mind: Mind) -> float:
        """Between the legs, long enough to see how the first one ended."""
        return 5.0 if self._is_between(view) else self.rules.reaction(view.leg, view.side(seat), mind)


@contextmanager
def _naming_seats(state: Legs[Any]) -> Iterator[None]:
    try:
        yield
    except IllegalMove as refusal:
        refusal.why = state.named(refusal.why)
        raise


def _told(result: Result) -> Text:
    return DREW_FIRST if result.winner is None else WON_FIRST(who=Seat(result.winner), n=result.moves)


def _swapped(said: Any) -> Any:
    """The same texts or controls, with the other seat wherever one is named."""
    if isinstance(said, Seat):
        return Seat(1 - said.seat)
    if isinstance(said, tuple):
        return tuple(map(_swapped, said))
    if is_dataclass(said) and not isinstance(said, type):
        return replace(said, **{field.name: _swapped(getattr(said, field.name)) for field in fields(said)})
    return said
