"""Discord allows five buttons in a row and 25 choices in a menu, and a game may use 30 components."""

import pytest

from games.engine import Button, Buttons, Pick, PickSeveral, Text
from games.engine.layout import Menu, components, lay_out

WHICH = Text("Which?", "Który?")


def numbered(count):
    return tuple(Button(str(number), str(number)) for number in range(1, count + 1))


def pick(count, letters=1, emoji=None):
    return Pick(WHICH, tuple(Button("x" * letters, str(number), emoji=emoji) for number in range(count)))


def shape(*controls):
    return [f"menu of {len(row.buttons)}" if isinstance(row, Menu) else len(row) for row in lay_out(controls)]


def test_plain_buttons_keep_their_columns_and_their_order():
    buttons = numbered(11)
    assert lay_out([Buttons(buttons)]) == [buttons[:5], buttons[5:10], buttons[10:]]
    assert lay_out([Buttons(buttons, columns=3)]) == [buttons[:3], buttons[3:6], buttons[6:9], buttons[9:]]


@pytest.mark.parametrize(
    ("count", "rows"), [(0, []), (1, [1]), (5, [5]), (6, [3, 3]), (7, [4, 3]), (11, [4, 4, 3]), (20, [5, 5, 5, 5])]
)
def test_up_to_twenty_choices_are_buttons_in_even_rows(count, rows):
    assert shape(pick(count)) == rows


@pytest.mark.parametrize(("count", "menus"), [(21, [21]), (25, [25]), (26, [13, 13]), (50, [25, 25]), (51, [17] * 3)])
def test_more_choices_are_shared_evenly_among_menus(count, menus):
    assert shape(pick(count)) == [f"menu of {length}" for length in menus]


def test_only_a_menu_that_is_one_of_several_names_its_range():
    assert [str(menu.prompt) for menu in lay_out([Pick(WHICH, numbered(25))])] == ["Which?"]
    menus = lay_out([Pick(WHICH, numbered(30))])
    assert [str(menu.prompt) for menu in menus] == ["Which? (1 … 15)", "Which? (16 … 30)"]
    assert menus[0].buttons + menus[1].buttons == numbered(30)


def test_a_greyed_out_choice_stays_a_button_but_is_left_out_of_a_menu():
    assert shape(Pick(WHICH, (*numbered(2), Button("grey")))) == [3]
    assert shape(Pick(WHICH, (*numbered(22), Button("grey")))) == ["menu of 22"]


@pytest.mark.parametrize(
    ("letters", "emoji", "rows"),
    [
        (3, None, [5, 5]),
        (4, None, [4, 4, 2]),
        (5, None, [4, 4, 2]),
        (6, None, [3, 3, 3, 1]),
        (9, None, [3, 3, 3, 1]),
        (10, None, [2] * 5),
        (16, None, [2] * 5),
        (0, "🎲", [5, 5]),
        (2, "🎲", [4, 4, 2]),
        (6, "🎲", [2] * 5),
    ],
)
def test_wide_buttons_go_in_rows_that_fit_a_phone(letters, emoji, rows):
    # A phone has 310 px for a row. A button takes 38, with 7 for each letter and 24 for an emoji.
    assert shape(pick(10, letters, emoji)) == rows


def test_buttons_too_wide_even_in_pairs_are_left_to_wrap():
    assert shape(pick(10, letters=17)) == [5, 5]


def test_rows_are_left_to_wrap_before_buttons_give_way_to_a_menu():
    assert shape(pick(20, letters=12)) == [2] * 10
    assert shape(pick(20, letters=12), pick(1)) == [5, 5, 5, 5, 1]


def test_the_longest_pick_becomes_a_menu_when_room_runs_out():
    assert shape(pick(20), pick(5)) == [5, 5, 5, 5, 5]
    assert shape(pick(19), pick(6)) == ["menu of 19", 3, 3]
    assert shape(pick(6), pick(19)) == [3, 3, "menu of 19"]
    assert shape(pick(18), pick(19), pick(20)) == [5, 5, 5, 3, "menu of 19", "menu of 20"]


def test_plain_buttons_are_never_dropped_for_want_of_room():
    assert shape(Buttons(numbered(30)), pick(2)) == [5] * 6 + ["menu of 2"]


def test_a_choice_of_several_is_one_menu_or_none_if_it_is_empty():
    several = PickSeveral(WHICH, "keep", (("1", "1"), ("2", "2")))
    assert lay_out([several, PickSeveral(WHICH, "keep", ())]) == [several]
    assert (several.least, several.most) == (1, 25)


def test_a_row_and_a_menus_holder_count_as_components_too():
    assert components([numbered(3), numbered(4), Menu(WHICH, numbered(25))]) == (1 + 3) + (1 + 4) + 2
