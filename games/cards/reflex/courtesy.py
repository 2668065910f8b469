"""Courtesy: greet each court card in its own way, and do not be the last."""

from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field

from games.cards.reflex.state import Reaction, State
from games.cards.reflex.turning import MINUTES, PLAIN_CARD, TurningGame, pause
from games.engine import Button, Buttons, Mind, Offer, Options, Outcome, Seat, Step, Text, Tone
from games.kit.card_games.hands import fewest_cards, first_out
from games.kit.cards import RANKS, Cards, deck, rank, shown

BLUNDERS = Text(
    "{card}: {who} gets it wrong and takes {n:the card|# cards}",
    "{card}: {who} popełnia gafę i zabiera {n:kartę|# karty|# kart}",
)
IS_LAST = Text(
    "{card}: {who} is the slowest and takes {n:the card|# cards}",
    "{card}: {who} reaguje najpóźniej i zabiera {n:kartę|# karty|# kart}",
)
TIED = Text("{card}: a tie for last ({who}), so the cards stay", "{card}: remis na końcu ({who}), karty zostają")
TIME_IS_UP = Text("Time is up, and the fewest cards win.", "Czas minął: wygrywa ten, kto ma najmniej kart.")
WHY = Text("That is what the top card calls for.", "Tego wymaga karta na wierzchu.")

COURTESIES = {"A": "pat", "K": "monsieur", "Q": "madame", "J": "salute"}
COURT_TIME = 6.0
TIE = 0.15


class CourtesyOptions(Options):
    minutes: Annotated[int, Field(ge=1, le=30), Offer(MINUTES, (5, 10, 15))] = 10


class Courtesy(TurningGame):
    options: CourtesyOptions
    synonyms: ClassVar = {"klep": "pat", "poklep": "pat", "salut": "salute", "salutuj": "salute", "salutuje": "salute"}
    task = Text(
        "Pat an **ace**, greet a **king** or a **queen**, salute a **jack**. Leave a 9 or a 10 alone.",
        "**Asa** poklep, **króla** i **damę** przywitaj, **waletowi** zasalutuj. Na 9 i 10 nie reaguj.",
    )
    buttons = Buttons(
        (
            Button(Text("Pat", "Poklep"), "pat", tone=Tone.MAIN, emoji="🖐️"),
            Button(Text("Salute", "Salutuj"), "salute", tone=Tone.MAIN, emoji="✌️"),
            Button("Monsieur", "monsieur", tone=Tone.MAIN, emoji="🎩"),
            Button("Madame", "madame", tone=Tone.MAIN, emoji="👒"),
        ),
        columns=2,
    )

    @property
    def minutes(self) -> int:
        return self.options.minutes

    def deck(self) -> Cards:
        return deck(RANKS[RANKS.index("9") :])

    def time_for(self, card: str) -> float:
        return COURT_TIME if rank(card) in COURTESIES else PLAIN_CARD

    def react(self, state: State, reaction: Reaction, step: Step) -> State:
        return state if state.undecided else self.close(state, step)

    def close(self, state: State, step: Step) -> State:
        card = state.pile[-1]
        wanted = COURTESIES.get(rank(card))
        wrong = [reaction.seat for reaction in state.reactions if reaction.move != wanted]
        last = wrong or (_slowest(state) if wanted else [])
        if len(last) == 1:
            step.tell((BLUNDERS if wrong else IS_LAST)(card=shown(card), who=Seat(last[0]), n=len(state.pile)))
            state = pause(state, step, taker=last[0])
        elif last:
            step.tell(TIED(card=shown(card), who=tuple(map(Seat, sorted(last)))))
            state = pause(state, step)
        return replace(state, phase="over") if first_out(state.stacks, state.turns.seats) else state

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        return first_out(state.stacks, state.turns.seats) or fewest_cards(state.stacks, TIME_IS_UP)

    def public_fields(self, view: State) -> tuple[str, ...]:
        """At a real table greetings are made aloud. The board leaves them out so as not to change under a finger."""
        return ("reactions",)

    def spellings(self, move: str) -> tuple[str, ...]:
        return (f"bonjour {move}",) if move in ("monsieur", "madame") else ()

    def think(self, view: State, seat: int, mind: Mind) -> str | None:
        wanted = COURTESIES.get(rank(view.pile[-1]))
        if mind.chance.uniform() < mind.by_level(0.1, 0.04, 0.01) and not mind.is_advising:
            return mind.chance.pick(self.moves(view, seat))
        return mind.because(WHY, wanted)

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        """Choosing among four buttons takes longer than a slap. A plain card is judged before it is covered."""
        seconds = super().reaction(view, seat, mind) + 0.4
        return seconds if view.pile and rank(view.pile[-1]) in COURTESIES else min(seconds, PLAIN_CARD - 0.5)


def _slowest(state: State) -> list[int]:
    if state.undecided:
        return list(state.undecided)
    latest = max(reaction.after for reaction in state.reactions)
    return [reaction.seat for reaction in state.reactions if round(latest - reaction.after, 3) <= TIE]
