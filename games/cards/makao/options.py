"""The rules in which households differ. Each follows the preset, the book's or the popular one, until it is chosen."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from games.cards.makao.state import Rules
from games.engine import Offer, Options, Text, Words
from games.kit.cards import CARD_COUNT, rank

_FROM_PRESET = Text("as in the preset", "jak w zestawie zasad")


def _offer(label: Text, names: dict[Any, Words]) -> Offer:
    return Offer(label, (None, *names), {None: _FROM_PRESET, **names})


_POPULAR = Offer(Text("Popular rules", "Popularne zasady"))
_DRAWING = _offer(
    Text("With nothing to play", "Gdy nic nie pasuje"),
    {
        "until_fit": Text("draw until a card fits", "dobierasz do skutku"),
        "one": Text("draw one card", "dobierasz jedną kartę"),
    },
)
_STACKING = _offer(
    Text("Passing a penalty on", "Przebijanie kar"),
    {
        "none": Text("not allowed", "nie wolno"),
        "rank": Text("with the same rank", "tą samą wartością"),
        "rank_or_suit": Text("with the same rank or suit", "wartością lub kolorem"),
    },
)
_KINGS = _offer(
    Text("Kings", "Króle"),
    {
        "strike": Text("K♥ and K♠ cannot be answered", "przed K♥ i K♠ nie ma obrony"),
        "fight": Text("K♥ and K♠ can be answered", "K♥ i K♠ można przebić"),
        "block": Text("can be answered, or blocked by K♣ or K♦", "można przebić, a K♣ i K♦ blokują"),
        "plain": Text("plain cards", "zwykłe karty"),
    },
)
_QUEENS = _offer(
    Text("Queens", "Damy"),
    {
        "wild": Text("on anything, and anything on them", "na wszystko, wszystko na damę"),
        "plain": Text("plain cards", "zwykłe karty"),
    },
)
_SEVERAL = _offer(
    Text("Cards of one rank", "Karty jednej wartości"),
    {"singly": Text("one at a time", "po jednej"), "together": Text("several at once", "kilka naraz")},
)
_PENALTY = _offer(Text("A missed call costs", "Kara za brak okrzyku"), {n: CARD_COUNT(n=n) for n in (1, 2, 3, 5)})


class MakaoOptions(Options):
    popular: Annotated[bool, _POPULAR] = False
    drawing: Annotated[Literal["until_fit", "one"] | None, _DRAWING] = None
    stacking: Annotated[Literal["none", "rank", "rank_or_suit"] | None, _STACKING] = None
    kings: Annotated[Literal["strike", "fight", "block", "plain"] | None, _KINGS] = None
    queens: Annotated[Literal["wild", "plain"] | None, _QUEENS] = None
    same_rank: Annotated[Literal["singly", "together"] | None, _SEVERAL] = None
    penalty: Annotated[int | None, Field(ge=1, le=10), _PENALTY] = None


BOOK = MakaoOptions(drawing="until_fit", stacking="rank", kings="strike", queens="wild", same_rank="singly", penalty=1)
POPULAR = MakaoOptions(
    drawing="one", stacking="rank_or_suit", kings="fight", queens="wild", same_rank="together", penalty=5
)


def with_house_rules(book: Rules, options: MakaoOptions) -> Rules:
    chosen = (POPULAR if options.popular else BOOK).model_copy(update=options.model_dump(exclude_none=True))
    plain = {name for name, choice in (("K", chosen.kings), ("Q", chosen.queens)) if choice == "plain"}
    stacked = () if chosen.stacking == "none" else book.answerable
    return replace(
        book,
        draws_until_fit=chosen.drawing == "until_fit",
        penalties={card: count for card, count in book.penalties.items() if rank(card) not in plain},
        answerable=(*stacked, "K") if chosen.kings in ("fight", "block") else stacked,
        answers_in_suit=chosen.stacking == "rank_or_suit",
        blockers=("KC", "KD") if chosen.kings == "block" else (),
        goes_on_anything=tuple(wild for wild in book.goes_on_anything if wild not in plain),
        takes_anything=tuple(wild for wild in book.takes_anything if wild not in plain),
        series="rank" if chosen.same_rank == "together" else "none",
        whole_series_acts=chosen.same_rank == "together",
        missed_call_costs=chosen.penalty or book.missed_call_costs,
    )
