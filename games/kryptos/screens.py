"""A turn is two taps: a column and then a token, or a dozen numbers and then one of them."""

from games.engine import Button, Buttons, Control, PickSeveral, Screen, Text, Tone
from games.kryptos import scenes, texts
from games.kryptos.scenes import EMOJI, card_name
from games.kryptos.state import COLUMNS, OPENED, State
from games.kryptos.tokens import RANGES, colour_of


class Choosing:
    """The draft is a column's number, or the name of a range of cards. `held` is known only in private."""

    def __init__(self, view: State, seat: int, draft: str, held: tuple[int, ...] = ()) -> None:
        self._view, self._draft, self._held = view, draft, held
        self._untried = view.untried(1 - seat)
        self._blocks = {name: block for name, block in RANGES.items() if set(block).intersection(self._untried)}
        self.column = next((number for number in view.fullest if str(number) == draft), None)
        self.block = self._blocks.get(draft)

    @property
    def prompt(self) -> Text:
        if self.column:
            return texts.WHICH_TOKEN
        return texts.WHICH_CARD if self.block or not self._view.fullest else texts.ASK_OR_GUESS

    def controls(self) -> tuple[Control, ...]:
        fullest = self._view.fullest
        columns = tuple(self._tab(str(n), str(n), "❓", n in fullest) for n in range(1, COLUMNS + 1))
        blocks = tuple(
            self._tab(f"{block[0]}–{block[-1]}", name, None, name in self._blocks)
            for name, block in RANGES.items()
            if block[0] <= self._view.highest
        )
        tabs = (Buttons(columns), Buttons(blocks)) if fullest else (Buttons(blocks),)
        if self.column:
            tokens = dict.fromkeys(self._view.columns[self.column - 1])
            return *tabs, Buttons(tuple(map(self._question, tokens)), columns=2)
        return (*tabs, Buttons(tuple(map(self._guess, self.block)), columns=4)) if self.block else tabs

    def _tab(self, label: str, draft: str, emoji: str | None, live: bool) -> Button:
        """Four of these must share a row on a phone."""
        tone = Tone.MAIN if live and draft == self._draft else Tone.PLAIN
        return Button(label, draft=draft if live else None, tone=tone, emoji=emoji)

    def _question(self, token: str) -> Button:
        move = f"ask {self.column} {token}"
        return Button(texts.KINDS[token], move, tone=Tone.GOOD, emoji=EMOJI.get(token), role=f"ask {token}")

    def _guess(self, card: int) -> Button:
        label = texts.YOUR_OWN(card=card) if card in self._held else str(card)
        return Button(label, f"guess {card}" if card in self._untried else None, emoji=EMOJI[colour_of(card)])


def board(view: State, draft: str) -> Screen:
    if view.choosing:
        notes = tuple(texts.CHOOSING if seat in view.choosing else texts.READY for seat in (0, 1))
        return Screen(scenes.table(view, None), (texts.CHOOSE_IN_PRIVATE,), notes=notes)
    notes = tuple(texts.HIDDEN(n=len(hand)) for hand in view.hands)
    if view.over:
        return Screen(scenes.table(view, None), notes=notes)
    choosing = Choosing(view, view.turn, draft)
    return Screen(scenes.table(view, choosing.column), (choosing.prompt,), choosing.controls(), notes)


def panel(view: State, seat: int, draft: str) -> Screen:
    if seat in view.choosing:
        cards = tuple((card_name(card), str(card)) for card in view.hands[seat])
        menu = PickSeveral(texts.CHOOSE_THREE, "reveal", cards, least=OPENED, most=OPENED)
        return Screen(scenes.sheet(view, seat, None, None), (texts.CHOOSE_THREE,), (menu,))
    if view.over or view.choosing or seat != view.turn:
        return Screen(scenes.sheet(view, seat, None, None), (texts.RIVAL_CHOOSING,) if view.choosing else ())
    choosing = Choosing(view, seat, draft, view.hands[seat])
    return Screen(scenes.sheet(view, seat, choosing.column, choosing.block), (choosing.prompt,), choosing.controls())
