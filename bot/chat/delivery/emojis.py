"""Our own emojis in place of the cards, dice and discs that games write as plain signs."""

import re
from collections.abc import Iterator, Mapping

from msgspec import structs

from bot.chat.custom_id import NOTHING, Action
from bot.chat.markdown import KEEP_PLAIN
from bot.chat.pages.page import Block, Page, PageButton, Picture, Select, SelectOption
from bot.render.emoji_set import CARD_BACK, CARDS, DICE, JOKER, PIECES
from games.engine.scene import SEAT_EMOJI
from games.kit import cards

_KEYCAP = "\ufe0f\u20e3"
_CARD_CODES = {cards.shown(card): card for card in (*CARDS, cards.JOKER)}
_DISCS = dict(zip(SEAT_EMOJI, PIECES.values(), strict=False))
_NAME_BY_SIGN = {
    **{cards.shown(card): name for card, name in (CARDS | {cards.JOKER: JOKER, cards.FACE_DOWN: CARD_BACK}).items()},
    **{f"{face}{_KEYCAP}": name for face, name in DICE.items()},
    **_DISCS,
}
_FACES = frozenset(map(str, DICE))

_CARD = r"(?<!\w)(?:10|[2-9AJQK])[♠♥♣♦]|🃏"
# Keycaps that touch other emoji are a grid's coordinates or its numbered fields, not dice.
_DICE = rf"(?<![^\x00-\x7f])(?:[1-6]{_KEYCAP})++(?![^\x00-\x7f]|\d{_KEYCAP})"
_ESCAPE_OR_CODE = r"\\.|```.*?```|`[^`]+`"
_SIGNS = f"🂠{''.join(_DISCS)}"
_IN_TEXT = re.compile(
    # Testing the first character alone lets the search skip most of a text quickly.
    rf"(?=[\\`1-9AJQK🃏{_SIGNS}])(?:{_ESCAPE_OR_CODE}|"
    rf"(?:(?P<sign>{_CARD}|[{_SIGNS}])[\ufe0e\ufe0f]?+|(?P<dice>{_DICE}))(?!{KEEP_PLAIN}))",
    re.DOTALL,
)
_CARDS_IN_LABEL, _DICE_IN_TEXT = re.compile(_CARD), re.compile(_DICE)


class Emojis:
    """Changes nothing until it is given the uploaded emojis."""

    def __init__(self) -> None:
        self._by_sign: dict[str, str] = {}

    def use(self, uploaded: Mapping[str, str]) -> None:
        """Takes each name's `<:name:id>`. Half a deck would look broken, so it uses all of them or none."""
        is_whole = uploaded.keys() >= set(_NAME_BY_SIGN.values())
        self._by_sign = {sign: uploaded[name] for sign, name in _NAME_BY_SIGN.items()} if is_whole else {}

    def are_for(self, page: Page) -> bool:
        """Only boards and hands get them. Other pages have a frame or are one notice, and quote people freely."""
        return bool(self._by_sign) and page.accent is None and len(page.blocks) > 1

    def in_text(self, text: str) -> str:
        return _IN_TEXT.sub(self._replacement, text)

    def on_controls(self, page: Page) -> Page:
        """Labels stay as they are, and so does an emoji that the game chose, unless it is a disc."""
        has_dice = _buttons_are_dice(page)
        return Page(tuple(self._on_block(block, has_dice) for block in page.blocks), page.accent)

    def _replacement(self, found: re.Match[str]) -> str:
        if dice := found["dice"]:
            return "".join(self._by_sign[face + _KEYCAP] for face in dice.replace(_KEYCAP, ""))
        return self._by_sign.get(found["sign"], found[0])

    def _on_block(self, block: Block, has_dice: bool) -> Block:
        if isinstance(block, tuple):
            return tuple(structs.replace(one, emoji=self._emoji(one, one.action, has_dice)) for one in block)
        if isinstance(block, Select):
            options = tuple(structs.replace(one, emoji=self._emoji(one, one.value, False)) for one in block.options)
            return structs.replace(block, options=options)
        return block

    def _emoji(self, control: PageButton | SelectOption, meaning: Action | str, has_dice: bool) -> str | None:
        if control.emoji:
            return self._by_sign[control.emoji] if control.emoji in _DISCS else control.emoji
        if has_dice and control.label in _FACES:
            return self._by_sign[control.label + _KEYCAP]
        if len(named := _CARDS_IN_LABEL.findall(control.label)) != 1:
            return None
        # The move must name the card as well, since a label may be a player's name.
        move = meaning if isinstance(meaning, str) else meaning.argument
        is_the_card = control.label == named[0] if meaning == NOTHING else _CARD_CODES[named[0]] in move
        return self._by_sign[named[0]] if is_the_card else None


def _buttons_are_dice(page: Page) -> bool:
    """A die's button has only a digit on it. Such buttons are dice when, in order, they spell a throw that is shown."""
    rows = (block for block in page.blocks if isinstance(block, tuple))
    spelt = "".join(button.label + _KEYCAP for row in rows for button in row if button.label in _FACES)
    return bool(spelt) and spelt in _throws(page)


def _throws(page: Page) -> Iterator[str]:
    for block in page.blocks:
        if isinstance(block, str | Picture):
            yield from _DICE_IN_TEXT.findall(block if isinstance(block, str) else block.text)
