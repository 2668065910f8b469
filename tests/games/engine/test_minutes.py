"""How long a game takes, by the number of players."""

from bot.chat.pages.guide import Filter
from bot.chat.pages.lobby import minutes_in_words
from games import catalog
from tests.games.outside import about


def test_minutes_grow_evenly_from_the_smallest_table_to_the_largest(install):
    install(about("one", players="[2, 3, 4, 6]", minutes=10, minutes_when_full=30))
    info = catalog.get("one")
    assert [info.minutes_for(players) for players in (1, 2, 3, 4, 6, 9)] == [10, 10, 15, 20, 30, 30]
    assert (minutes_in_words(info), minutes_in_words(info, 4)) == ("10–30", "20")
    assert Filter(players=3, minutes=15).fits(info)
    assert not Filter(players=4, minutes=15).fits(info)


def test_a_game_that_gives_one_figure_has_it_for_every_table(install):
    install(about("one", players="[2, 3, 4]", minutes=7))
    info = catalog.get("one")
    assert (info.minutes, info.minutes_for(4), minutes_in_words(info)) == (7, 7, "7")
