"""Those whom the game itself has put out have no say in the table's votes."""

from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.table import pause_and_vote_lines
from bot.tables.rules import removal, votes, waiting
from tests.bot.tables.builders import ALA, BARTEK, CELINA, DAREK, EWA, apply, game_of, play, refused, wake

ROLES = ["mafia", "detective", "doctor", "citizen", "citizen"]


def mafia(people, *dead, **fields):
    return game_of("mafia", people, 5 - people, {"roles": ROLES, "dead": dead, "phase": "day"}, **fields)


def test_the_dead_neither_call_a_vote_nor_answer_one():
    game = mafia(5, 3, 4)
    assert refused(game, votes.propose, DAREK, "end") == votes.ELIMINATED
    assert refused(game, removal.propose, DAREK, 0) == votes.ELIMINATED
    apply(game, votes.propose, ALA, "end")
    assert refused(game, votes.answer, EWA, "end", agrees=False) == votes.ELIMINATED
    shown = pause_and_vote_lines(game, MarkdownFormatter("en", game))
    assert "(1/2)" in shown and "Celina" in shown and "Ewa" not in shown
    assert waiting.status_of(game, EWA.id).kind == "others"
    apply(game, votes.answer, BARTEK, "end", agrees=True)
    assert game.table.closed == votes.ENDED_BY_VOTE


def test_a_rated_game_does_not_wait_for_the_dead_to_agree_to_a_pause():
    game = mafia(5, 3, 4, rated=True)
    for person in (ALA, BARTEK, CELINA):
        apply(game, votes.propose, person, "pause")
    assert game.table.paused_until


def test_the_living_can_vote_out_a_dead_player_who_will_not_keep_quiet():
    game = mafia(5, 3, 4)
    for person in (ALA, BARTEK):
        apply(game, removal.propose, person, 4)
    assert list(game.match.gone) == [4]


def test_the_last_living_person_cannot_vote_anyone_out_alone():
    assert refused(mafia(3, 1, 2), removal.propose, ALA, 1) == removal.TOO_FEW


def test_the_dead_may_end_a_game_that_only_computers_still_play():
    game = game_of("mafia", 1, 4, {"roles": ROLES[::-1], "dead": [0], "phase": "day"})
    apply(game, votes.propose, ALA, "end")
    assert game.table.closed == votes.ENDED_BY_VOTE


def test_a_poker_player_votes_while_all_in_and_not_once_out_of_chips():
    position = {"hands": ["2C 7D", "AS AH", "3C 8D"], "chips": [100, 1000, 1000], "stock": "AD KC 9H 4S JD"}
    game = play(game_of("holdem", 3, position=position), "all-in")
    assert game.voters == [0, 1, 2]
    play(game, "call", "fold")
    wake(game, game.match.timer())
    assert refused(game, votes.propose, ALA, "end") == votes.ELIMINATED
