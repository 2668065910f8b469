"""Jack Hunt: the first to slap a jack takes the pile."""

from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field

from games.cards.reflex.state import Reaction, State
from games.cards.reflex.turning import MINUTES, PLAIN_CARD, TurningGame, pause
from games.engine import Button, Buttons, Mind, Offer, Options, Outcome, Seat, Step, Text, Tone
from games.kit.cards import Cards, deck, rank, shown

SLAPS = Text(
    "{who} slaps {card} in {seconds} s and takes {n:a card|# cards}",
    "{who} klepie {card} po {seconds} s i zabiera {n:kartę|# karty|# kart}",
)
MISSES = Text(
    "{who} slaps {card} by mistake and pays {n:a card|# cards}",
    "{who} klepie przez pomyłkę {card} i oddaje {n:kartę|# karty|# kart}",
)
ESCAPES = Text("{card} gets away", "{card} ucieka")
DROPS_OUT = Text("{who} has no cards and is out", "{who} nie ma kart i odpada")
LAST_WITH_CARDS = Text("Only {who} still has cards.", "Tylko {who} ma jeszcze karty.")
TIME_IS_UP = Text("Time is up, and the most cards win.", "Czas minął: wygrywa ten, kto ma najwięcej kart.")
WHY = Text("The top card is a jack.", "Na wierzchu leży walet.")

JACK_TIME = 5.0


class JackHuntOptions(Options):
    minutes: Annotated[int, Field(ge=1, le=30), Offer(MINUTES, (3, 5, 10))] = 5


class JackHunt(TurningGame):
    options: JackHuntOptions
    synonyms: ClassVar = {"klep": "slap", "klepie": "slap", "klepnij": "slap"}
    task = Text("Slap a **jack**, and nothing else!", "Klepnij **waleta** i nic innego!")
    buttons = Buttons((Button(Text("Slap!", "Klep!"), "slap", tone=Tone.RISKY, emoji="🖐️"),))

    @property
    def minutes(self) -> int:
        return self.options.minutes

    def deck(self) -> Cards:
        return deck(jokers=2)

    def time_for(self, card: str) -> float:
        return JACK_TIME if rank(card) == "J" else PLAIN_CARD

    def react(self, state: State, reaction: Reaction, step: Step) -> State:
        seat, card = reaction.seat, state.pile[-1]
        if rank(card) == "J":
            step.tell(SLAPS(who=Seat(seat), card=shown(card), seconds=round(reaction.after, 2), n=len(state.pile)))
            return _drop_the_empty(pause(state, step, taker=seat), step)
        stacks = list(state.stacks)
        rivals = sorted(set(state.turns.seats) - {seat}, key=lambda rival: (rival - seat) % self.players)
        paid = stacks[seat][: len(rivals)]
        for rival, fine in zip(rivals, paid, strict=False):
            stacks[rival] += (fine,)
        stacks[seat] = stacks[seat][len(paid) :]
        step.tell(MISSES(who=Seat(seat), card=shown(card), n=len(paid)))
        return replace(state, stacks=tuple(stacks))

    def close(self, state: State, step: Step) -> State:
        if rank(state.pile[-1]) == "J":
            step.tell(ESCAPES(card=shown(state.pile[-1])))
        return _drop_the_empty(state, step)

    def interrupt(self, state: State, step: Step) -> State:
        return _drop_the_empty(super().interrupt(state, step), step)

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        lasted = {seat: place for place, seat in enumerate(state.out)}
        merits = [(len(stack), lasted.get(seat, self.players)) for seat, stack in enumerate(state.stacks)]
        alone = len(state.turns.seats) == 1
        return Outcome.ranked(merits, LAST_WITH_CARDS(who=Seat(state.turns.current)) if alone else TIME_IS_UP)

    def think(self, view: State, seat: int, mind: Mind) -> str | None:
        card = rank(view.pile[-1])
        fooled = card in ("Q", "K", "JK") and mind.chance.uniform() < mind.by_level(0.08, 0.025, 0.005)
        return mind.because(WHY, "slap") if card == "J" or (fooled and not mind.is_advising) else None

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        """A plain card is judged before the next one covers it."""
        seconds = super().reaction(view, seat, mind)
        return seconds if view.pile and rank(view.pile[-1]) == "J" else min(seconds, PLAIN_CARD - 0.5)


def _drop_the_empty(state: State, step: Step) -> State:
    for seat in state.turns.seats:
        if not state.stacks[seat] and len(state.turns.seats) > 1:
            step.tell(DROPS_OUT(who=Seat(seat)))
            state = replace(state, turns=state.turns.without(seat), out=(*state.out, seat))
    return state if len(state.turns.seats) > 1 else replace(state, phase="over")
