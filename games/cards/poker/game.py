"""What every kind of poker shares: the words for bets, the pause after a deal, leaving, and the result."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from games.cards.poker import betting
from games.cards.poker.state import AnyDeal
from games.engine import Outcome, Position, Step, Tempo, Text
from games.kit.card_games.chips import MOST_CHIPS
from games.kit.card_games.game import CardGame

CANNOT_RAISE = Text("You cannot raise now.", "Nie możesz teraz podbić.")
CANNOT_CHECK = Text("You cannot check: staying in costs {n}.", "Nie możesz czekać: dalsza gra kosztuje {n}.")
BETWEEN_DEALS = Text("Wait for the next deal.", "Poczekaj na następne rozdanie.")

PAUSE = 8.0
"""Time to look at the showdown."""
_WAYS_TO_GO_ALL_IN = ("all", "va banque", "wchodzę za wszystko", "stawiam wszystko", "go all in")


def chips_in(position: Position, players: int, usual: int) -> tuple[int, ...]:
    """Raises ValueError."""
    chips = tuple(position.get("chips", (usual,) * players))
    if len(chips) != players or not all(isinstance(held, int) and held > 0 for held in chips):
        raise ValueError("every player needs chips")
    return chips


class PokerGame(CardGame[AnyDeal]):
    face_up: ClassVar[tuple[str, ...]] = ("revealed",)
    free_input = True
    key_events: ClassVar[tuple[Text, ...]] = (betting.SHOWS, betting.WINS, betting.WINS_SIDE_POT, betting.WINS_UNSEEN)
    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("czekam", "czekaj"), "check"),
        **dict.fromkeys(("sprawdzam", "sprawdz", "wyrownuje", "wyrownaj"), "call"),
        **dict.fromkeys(("podbijam", "podbij", "stawiam", "bet", "+"), "raise"),
        **dict.fromkeys(("przebijam", "przebij", "przebicie", "podbicie", "podnosze", "postaw"), "raise"),
        **dict.fromkeys(("pas", "pasuje", "pass"), "fold"),
        **dict.fromkeys(("wszystko", "wszystkie", "allin"), "all"),
        "do": "to",
    }
    filler = CardGame.filler - {"to"} | {"by", "za", "chip", "chips", "zeton", "zetony", "zetonow"}

    @abstractmethod
    def _move_on(self, state: AnyDeal, step: Step) -> AnyDeal:
        """Go on to whatever comes next, if nobody is left to answer."""

    def _finish(self, state: AnyDeal, deals: float, step: Step) -> AnyDeal:
        """Pay out once the last betting is over, and end the game after so many deals or when one has all the chips."""
        if state.phase == "betting" and not state.pending:
            state = replace(betting.pay_out(state, step), phase="result", next_deal=step.now + PAUSE)
        solvent = sum(state.chips[seat] > 0 for seat in state.seats)
        if state.phase == "result" and (state.deal >= deals or solvent < 2):
            return replace(state, phase="over", next_deal=None)
        return state

    def waiting_for(self, state: AnyDeal) -> Sequence[int]:
        return state.pending[:1]

    def eliminated(self, view: AnyDeal) -> Sequence[int]:
        return [seat for seat in view.seats if not view.chips[seat] and seat not in view.live]

    @property
    def timed(self) -> bool:
        """The alarm only leaves a showdown on the table for a moment."""
        return False

    def alarm(self, state: AnyDeal) -> float | None:
        return state.next_deal

    def tempo(self, state: AnyDeal) -> Tempo:
        return Tempo(own_clock=state.phase == "result")

    def outcome(self, state: AnyDeal) -> Outcome | None:
        return Outcome.ranked(state.chips, MOST_CHIPS) if state.phase == "over" else None

    def scores(self, state: AnyDeal) -> Sequence[float]:
        return state.chips

    def leave(self, state: AnyDeal, seat: int, step: Step) -> AnyDeal:
        if state.pending and seat in state.live:
            state = betting.fold(state, seat)
        return self._move_on(replace(state, seats=tuple(other for other in state.seats if other != seat)), step)

    def pieces(self, state: AnyDeal) -> Counter[str]:
        return super().pieces(state) + Counter(chip=sum(state.chips) + state.pot)

    def spellings(self, move: str) -> Iterable[str]:
        return _WAYS_TO_GO_ALL_IN if move == "all-in" else ()

    def why_not_now(self, view: AnyDeal, seat: int) -> Text:
        return super().why_not_now(view, seat) if view.pending and seat in view.live else BETWEEN_DEALS
