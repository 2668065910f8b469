"""Choosing where a joker goes. A menu of cards cannot say that, so it lays a joker where it counts for most."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from games.cards.rummy import texts
from games.cards.rummy.melds import naturals, points, ranks_of
from games.engine import Button, Buttons, Pick, Screen, Text
from games.kit.cards import JOKER, Cards, in_order, shown, suit
from games.kit.choosing import BACK

PLACE_JOKER = Text("Place a joker yourself", "Wybierz miejsce jokera")
WHERE_JOKERS_GO = Text(
    "Choose a meld. Beside each joker is the rank that it stands for.",
    "Wybierz układ. Przy każdym jokerze stoi karta, którą zastępuje.",
)
MORE = Text("More melds", "Więcej układów")
_PAGE_LENGTH = 100


def with_joker_melds(screen: Screen, moves: Sequence[str], draft: str) -> Screen:
    """Adds a button that leads to the melds whose cards can be laid in several ways. The draft names a page of them."""
    melds = [tuple(move.split()[1:]) for move in moves if move.startswith("meld")]
    ways = Counter(map(in_order, melds))
    melds = sorted((meld for meld in melds if ways[in_order(meld)] > 1), key=_order)
    pages = {f"jokers {start}": melds[start : start + _PAGE_LENGTH] for start in range(0, len(melds), _PAGE_LENGTH)}
    drafts = list(pages)
    if draft not in pages:
        opener = (Buttons((Button(PLACE_JOKER, draft=drafts[0], emoji="🃏"),)),) if pages else ()
        return replace(screen, controls=(*screen.controls, *opener))
    buttons = tuple(
        Button(texts.MELD_LABEL(cards=_spelled_out(meld), n=points(meld)), " ".join(("meld", *meld)))
        for meld in pages[draft]
    )
    more = [Button(MORE, draft=later) for later in drafts[drafts.index(draft) + 1 :][:1]]
    return replace(
        screen, status=(WHERE_JOKERS_GO,), controls=(Pick(texts.WHICH_MELD, buttons), Buttons((BACK, *more)))
    )


def _order(meld: Cards) -> tuple[int, str, int, int]:
    """Melds that spend one joker come first, suit by suit."""
    return meld.count(JOKER), suit(naturals(meld)[0]), len(meld), points(meld)


def _spelled_out(meld: Cards) -> str:
    ranked = zip(meld, ranks_of(meld), strict=True)
    return " ".join(f"{shown(card)}={rank}" if card == JOKER else str(shown(card)) for card, rank in ranked)
