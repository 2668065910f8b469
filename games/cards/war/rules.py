"""War and the War of Three Emperors."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from games.cards.war import screens
from games.cards.war.state import State
from games.engine import Mind, Outcome, Position, Screen, Seat, Step, Text
from games.kit.card_games.game import CardGame
from games.kit.card_games.hands import deal_stacks, stacks_in
from games.kit.cards import FACE_DOWN, Cards, height, shown
from games.kit.turns import Turns, put

TAKES = Text("{cards}: {who} takes {n:a card|# cards}", "{cards}: {who} zabiera {n:kartę|# karty|# kart}")
WAR = Text("{cards}: war!", "{cards}: wojna!")
RUNS_ON = Text("{n:One battle goes|# battles go} by", "{n:Mija jedna bitwa|Mijają # bitwy|Mija # bitew}")
ASKS_TO_SKIP = Text("{who} asks to skip to the end", "{who} chce przewinąć grę do końca")
RUNS_OUT = Text("{who} runs out of cards", "{who} zostaje bez kart")
ALL_CARDS = Text("{who} wins all the cards.", "{who} zdobywa wszystkie karty.")
NOBODY_LEFT = Text("Nobody has the cards to finish the war.", "Nikt nie ma kart, by dokończyć wojnę.")
TRUCE = Text(
    "A truce after {n} battles: the most cards win.", "Rozejm po {n} bitwach: wygrywa ten, kto ma najwięcej kart."
)
WHY = Text("No choice here changes the odds.", "Żaden wybór nie zmienia tu szans.")

MOST_BATTLES = 5000
WAR_CARDS = 2


class War(CardGame[State]):
    private = ()
    face_down = ("stacks", "pot", "aside")
    face_up = ()
    synonyms: ClassVar = {
        **dict.fromkeys(("odkryj", "odkrywam", "turn"), "flip"),
        **dict.fromkeys(("wojna", "wojny"), "war"),
        **dict.fromkeys(("koniec", "konca"), "end"),
    }
    filler = CardGame.filler | {"a"}

    def setup(self, step: Step) -> State:
        cards = step.chance.shuffled(self.deck())
        dealt = len(cards) - len(cards) % self.players
        stacks = deal_stacks(cards[:dealt], self.players)
        return State(stacks, Turns.of(self.players), ((),) * self.players, aside=cards[dealt:])

    def arrange(self, position: Position, step: Step) -> State:
        return State(
            stacks_in(position, "stacks", self.players, self.deck()), Turns.of(self.players), ((),) * self.players
        )

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return ("flip", "war", "end")

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "end" and seat not in state.impatient:
            step.tell(ASKS_TO_SKIP(who=Seat(seat)))
            state = replace(state, impatient=(*state.impatient, seat))
        agreed = set(state.turns.seats) <= set(state.impatient)
        if move == "flip":
            state = _battle(state, step)
        else:
            state = self._run_on(state, step, through_wars=move == "end" and agreed)
        turns = state.turns.to(state.turns.after(seat)) if state.turns.seats else state.turns
        return replace(state, turns=turns, last_move=move)

    def _run_on(self, state: State, step: Step, through_wars: bool) -> State:
        """Fight battle after battle, and tell only the last in full."""
        skipped = 0
        while True:
            quiet = Step(step.chance)
            state = _battle(state, quiet)
            if self.outcome(state) or (state.pot and not through_wars):
                break
            skipped += 1
        if skipped:
            step.tell(RUNS_ON(n=skipped))
        for event in quiet.events:
            step.tell(event.text)
        return state

    def outcome(self, state: State) -> Outcome | None:
        standing = state.turns.seats
        if len(standing) > 1 and state.battles < MOST_BATTLES:
            return None
        lasted = {seat: place for place, seats in enumerate((*state.fallen, standing)) for seat in seats}
        merits = [(lasted.get(seat, -1), len(stack)) for seat, stack in enumerate(state.stacks)]
        if len(standing) > 1:
            return Outcome.ranked(merits, TRUCE(n=MOST_BATTLES))
        return Outcome.ranked(merits, ALL_CARDS(who=Seat(standing[0])) if standing else NOBODY_LEFT)

    def scores(self, state: State) -> Sequence[float]:
        return [len(stack) for stack in state.stacks]

    def leave(self, state: State, seat: int, step: Step) -> State:
        if seat not in state.turns.seats:
            return state
        aside = state.aside + state.stacks[seat]
        return replace(state, stacks=put(state.stacks, seat, ()), aside=aside, turns=state.turns.without(seat))

    def public_fields(self, view: State) -> tuple[str, ...]:
        """It only sets the pace of the computers, and no pace changes the odds."""
        return ("last_move",)

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        """Nothing changes the odds, so keep the pace that the others set."""
        mind.reason = WHY
        return "end" if view.impatient else view.last_move


def _battle(state: State, step: Step) -> State:
    """Everyone still in turns a card up, after laying one face down if this is a war."""
    needed = WAR_CARDS if state.pot else 1
    stacks, pot = list(state.stacks), state.pot
    laid: list[Cards] = list(state.laid) if state.pot else [()] * len(stacks)
    faces = {}
    for seat in state.turns.seats:
        cards, stacks[seat] = stacks[seat][:needed], stacks[seat][needed:]
        pot += cards
        if len(cards) == needed:
            faces[seat] = cards[-1]
            laid[seat] += (*(FACE_DOWN,) * (needed - 1), cards[-1])
    best = max(map(height, faces.values()), default=0)
    highest = [seat for seat, card in faces.items() if height(card) == best]
    taker = highest[0] if len(highest) == 1 else None
    if taker is not None:
        step.tell(TAKES(cards=shown(*faces.values()), who=Seat(taker), n=len(pot)))
        stacks[taker], pot = stacks[taker] + step.chance.shuffled(pot), ()
    elif faces:
        step.tell(WAR(cards=shown(*faces.values())))
    # A player whose last card began a war stays until the war calls for more.
    beaten = tuple(seat for seat in state.turns.seats if seat not in faces or not (pot or stacks[seat]))
    for seat in beaten:
        step.tell(RUNS_OUT(who=Seat(seat)))
    return replace(
        state,
        stacks=tuple(stacks),
        turns=Turns(tuple(seat for seat in state.turns.seats if seat not in beaten), state.turns.current),
        laid=tuple(laid),
        pot=pot,
        taker=taker,
        battles=state.battles + 1,
        fallen=(*state.fallen, beaten) if beaten else state.fallen,
    )
