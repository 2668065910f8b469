"""What the reflex games share: cards that turn over by the clock, so that nobody sees one early."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from games.cards.reflex import screens
from games.cards.reflex.state import Reaction, State
from games.engine import Buttons, Position, Screen, Step, Tempo, Text
from games.kit.card_games.game import CardGame
from games.kit.card_games.hands import deal_stacks, stacks_in
from games.kit.cards import Cards
from games.kit.race import COUNTDOWN, OUT_OF_THE_RACE, RESTARTS, TOO_EARLY
from games.kit.turns import Turns, put

TOO_LATE = Text("Too late, but that costs nothing.", "Za późno, ale nic cię to nie kosztuje.")
ONCE_A_CARD = Text("You have already reacted to this card.", "Na tę kartę reagujesz tylko raz.")
MINUTES = Text("Minutes", "Minuty")

PLAIN_CARD = 2.5
"""Seconds for which a card shows that calls for nothing: enough for a slow phone to draw it."""
PAUSE = 3.0


class TurningGame(CardGame[State]):
    private = ()
    face_down = ("stacks", "aside")
    task: ClassVar[Text]
    buttons: ClassVar[Buttons]

    @property
    @abstractmethod
    def minutes(self) -> int: ...

    @abstractmethod
    def time_for(self, card: str) -> float:
        """Seconds for which the card stays open to reactions."""

    @abstractmethod
    def react(self, state: State, reaction: Reaction, step: Step) -> State:
        """Act on a reaction, which the state already lists."""

    @abstractmethod
    def close(self, state: State, step: Step) -> State:
        """Settle a card whose time is up. Unless this pauses or ends the game, the next card follows at once."""

    def setup(self, step: Step) -> State:
        return self._start(deal_stacks(step.chance.shuffled(self.deck()), self.players), step)

    def arrange(self, position: Position, step: Step) -> State:
        stacks = stacks_in(position, "stacks", self.players, self.deck())
        if not all(stacks):
            raise ValueError("every stack needs a card")
        return self._start(stacks, step)

    def _start(self, stacks: tuple[Cards, ...], step: Step) -> State:
        starts = step.now + COUNTDOWN
        return State(stacks, Turns.of(self.players), starts, starts + 60 * self.minutes)

    def waiting_for(self, state: State) -> Sequence[int]:
        return ()

    def to_act(self, state: State) -> Sequence[int]:
        return state.undecided

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [button.move for button in self.buttons.buttons if button.move]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        reaction = Reaction(seat, move, round(step.now - state.turned_at, 3))
        return self.react(replace(state, reactions=(*state.reactions, reaction)), reaction, step)

    def alarm(self, state: State) -> float:
        return state.next_at

    def ring(self, state: State, step: Step) -> State:
        if state.phase == "showing":
            state = self.close(state, step)
            if state.phase != "showing":
                return state
        if step.now >= state.ends_at:
            return replace(state, phase="over")
        owner = state.turns.current
        card = state.stacks[owner][0]
        return replace(
            state,
            stacks=put(state.stacks, owner, state.stacks[owner][1:]),
            turns=state.turns.next(),
            next_at=round(step.now + self.time_for(card), 3),
            phase="showing",
            pile=(*state.pile, card),
            turned=state.turned + 1,
            turned_at=step.now,
            last_card=card,
            owner=owner,
            reactions=(),
            taker=None,
        )

    def interrupt(self, state: State, step: Step) -> State:
        """A card that some may have had time to study goes back, shuffled into its stack."""
        step.tell(RESTARTS)
        if state.phase == "showing" and state.owner in state.turns.seats:
            stack = step.chance.shuffled((*state.stacks[state.owner], state.pile[-1]))
            stacks, turns = put(state.stacks, state.owner, stack), state.turns.to(state.owner)
            state = replace(state, stacks=stacks, pile=state.pile[:-1], turns=turns)
        starts, ends = step.now + COUNTDOWN, state.ends_at + COUNTDOWN
        return replace(state, next_at=starts, ends_at=ends, phase="countdown", last_card=None, reactions=(), taker=None)

    def leave(self, state: State, seat: int, step: Step) -> State:
        if seat not in state.turns.seats:
            return state
        state = replace(
            state,
            stacks=put(state.stacks, seat, ()),
            aside=state.aside + state.stacks[seat],
            turns=state.turns.without(seat),
            reactions=tuple(reaction for reaction in state.reactions if reaction.seat != seat),
        )
        return state if len(state.turns.seats) > 1 else replace(state, phase="over")

    def scores(self, state: State) -> Sequence[float]:
        return [len(stack) for stack in state.stacks]

    def tempo(self, state: State) -> Tempo:
        return Tempo(contested=True, own_clock=True)

    def decision(self, view: State, move: str) -> str:
        return str(view.turned)

    def why_not_now(self, view: State, seat: int) -> Text:
        if seat not in view.turns.seats:
            return OUT_OF_THE_RACE
        return {"countdown": TOO_EARLY, "showing": ONCE_A_CARD}.get(view.phase, TOO_LATE)

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view, self.task, self.buttons)


def pause(state: State, step: Step, taker: int | None = None) -> State:
    """Stop for a moment, so that all can see how the card went. A taker puts the pile under their stack."""
    if taker is not None:
        stacks = put(state.stacks, taker, state.stacks[taker] + step.chance.shuffled(state.pile))
        state = replace(state, stacks=stacks, pile=(), taker=taker, taken=len(state.pile))
    return replace(state, phase="pause", next_at=round(step.now + PAUSE, 3))
