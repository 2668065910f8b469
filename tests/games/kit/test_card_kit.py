from collections import Counter

import pytest

from games import Match
from games.engine import Chance
from games.engine.scene import WIDTH, Card
from games.engine.text import Formatter
from games.kit.card_games.hands import cards_named, left_out, not_held
from games.kit.card_games.table import Pile, hand_scene, stock_pile, table_scene
from games.kit.cards import deal, deck, height, in_order, parse_cards, shorten, shown, without


def cards_in(scene):
    return [shape for shape in scene.shapes if isinstance(shape, Card)]


def test_decks():
    assert len(set(deck())) == 52
    assert Counter(deck(copies=2, jokers=4)).most_common(2) == [("JK", 4), ("2S", 2)]
    assert (height("2C"), height("10C"), height("AC")) == (2, 10, 14)


def test_dealing_goes_round_the_table_and_sorts_each_hand():
    assert deal(parse_cards("AS 2H 3S 4H 5C"), 2, 2) == ((("3S", "AS"), ("2H", "4H")), ("5C",))
    assert [len(hand) for hand in deal(deck(), 5)[0]] == [11, 11, 10, 10, 10]


def test_without_removes_one_copy():
    assert without(("5H", "5H", "6H"), "5H") == ("5H", "6H")


@pytest.mark.parametrize(
    "typed", ["QS", "q♠", "Q ♠️", "♠Q", "dama pik", "damę pikową", "pikowa dama", "queen of spades", "D pik"]
)
def test_every_way_to_write_a_card_reads_the_same(typed):
    assert shorten(typed).strip() == "qs"


def test_as_is_the_ace_of_spades_unless_a_suit_follows():
    assert (shorten("AS").strip(), shorten("as kier").strip()) == ("as", "ah")


def test_cards_are_found_among_the_words_of_a_move():
    words = Match("remik", seed=1).game.read("wyłóż 10 kier, joker, dama kier 2")
    assert cards_named(words) == ("10H", "JK", "QH")
    assert str(not_held(("5H",), ("5H", "5H"))) == "You do not hold 5♥."


@pytest.mark.parametrize("text", ["1H", "??", "AS X"])
def test_what_is_not_a_card_is_refused(text):
    with pytest.raises(ValueError, match="not a card"):
        parse_cards(text)


def test_a_position_cannot_use_a_card_twice():
    with pytest.raises(ValueError, match="too many times"):
        left_out(deck(), ("5H",), ("5H",))


def test_a_view_hides_other_hands_and_imagining_deals_the_unseen_cards_back():
    match = Match("makao", 3, seed=1)
    view = match.seen_by(1)
    assert view.hands[1] == match.state.hands[1]
    assert {*view.hands[0], *view.hands[2], *view.stock} == {"??"}
    imagined = match.game.imagine(view, 1, Chance(2))
    assert match.game.pieces(imagined) == Counter(deck())
    assert imagined.hands[0] != match.state.hands[0]


@pytest.mark.parametrize("size", [1, 10, 11, 30, 31, 65, 66, 108])
def test_every_card_of_any_hand_shows_its_corner(size):
    hand = in_order(deck(copies=2, jokers=4)[:size])
    scene = hand_scene(hand, hand[::3], [stock_pile(hand)])
    _, *cards = cards_in(scene)
    assert tuple(card.card for card in cards) == hand
    assert scene.height <= 1300
    for index, card in enumerate(cards):
        x, y = card.at
        assert card.width / 2 <= x <= WIDTH - card.width / 2
        assert y + card.width * 0.7 <= scene.height
        assert all(
            over.at[0] - x >= 0.48 * card.width or over.at[1] - y >= 0.9 * card.width for over in cards[index + 1 :]
        )


def test_unplayable_cards_are_dimmed():
    assert [card.dimmed for card in cards_in(hand_scene(("5H", "6H"), ["6H"]))] == [True, False]


def test_the_table_in_words_names_only_open_cards():
    scene = table_scene([stock_pile(("AS", "KS")), Pile(("10H",), owner=1), Pile((), sign="D")], [3, None])
    assert Formatter("en").format(scene.text) == f"Stock: 2 · Player 2 **{shown('10H')}** · **♦**"


@pytest.mark.parametrize(
    ("game", "typed", "move"),
    [
        ("makao", "zagraj damę pik", "QS"),
        ("makao", "play as kier, żądam karo", "AH D"),
        ("makao", "play the ace of hearts and ask for clubs", "AH C"),
        ("makao", "asa kier, żądam pików", "AH S"),
        ("makao", "zagraj pikową damę", "QS"),
        ("wykopki", "8S as QH", "8S QH"),
        ("pytania", "pytam 2 o damę trefl", "ask 2 QC"),
        ("remik", "weź kartę 9 kier", "take"),
    ],
)
def test_the_words_around_a_move_are_ignored(game, typed, move):
    match = Match(game, 3, seed=1, position={"hands": ["QS AH 8S", "QC", "2D"], "top": "9H", "stock": "5C"})
    assert match.play(0, typed) == move


def test_a_position_of_the_wrong_shape_is_a_value_error():
    with pytest.raises(ValueError, match="does not fit"):
        Match("wyscig-konny", position={"chips": 5})
