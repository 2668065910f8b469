"""What every game inherits: reading typed moves, options, and the defaults of its hooks."""

import pickle
from dataclasses import astuple
from typing import Annotated

import pytest
from pydantic import Field, ValidationError

from games import AmbiguousMove, IllegalMove, Match
from games.engine import Game, Mind, Offer, OpenGame, Options, Tempo, Text
from tests.games.engine.egg_timer import EggTimer, State

ROUNDS = Offer(Text("Rounds", "Rundy"), (3, 5), {3: Text("short", "krótka")})


class Listed(EggTimer):
    """A move may be named by its last word alone."""

    def __init__(self, *moves):
        super().__init__(2, Options())
        self.listed = moves

    def moves(self, state, seat):
        return self.listed

    def spellings(self, move):
        return move.split()[-1:]


class RoundsOptions(Options):
    rounds: Annotated[int, Field(ge=1), ROUNDS] = 5
    unoffered: int = 0


def parse(typed, *moves):
    return Listed(*moves).parse(State(), 0, typed)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("ŻÓŁĆ Łąka", "zolc laka"),
        ("C3D4", "c 3 d 4"),
        ("12 1-2", "12 1 2"),
        ("7h +", "7 h +"),
        ("Pasuję!", "pass"),
        ("mierz", "measure"),
        ("rzuć kostką", "roll"),
        ("roll 2 dice", "roll 2 dice"),
        ("roll again", "roll"),
        ("take a die", "take a die"),
        ("keep the dice", "keep the dice"),
        ("", ""),
    ],
)
def test_typed_text_is_read_as_plain_words_numbers_and_signs(typed, words):
    assert Listed().read(typed) == tuple(words.split())


def test_a_games_own_synonym_comes_before_a_common_one():
    game = Listed()
    game.synonyms = {"pas": "fold"}
    assert game.read("pas tak") == ("fold", "yes")


def test_a_short_spelling_is_enough_when_it_fits_one_move():
    assert parse("2", "take 1", "take 2", "take 3") == "take 2"


def test_a_move_typed_in_full_beats_another_moves_short_spelling():
    assert parse("Two", "take two", "two") == "two"


def test_a_spelling_that_fits_two_moves_asks_which():
    with pytest.raises(AmbiguousMove) as refused:
        parse("2", "take 2", "take 3", "give 2")
    assert refused.value.candidates == ("take 2", "give 2")
    assert refused.value.reason == "That could mean take 2, give 2. Which one?"


@pytest.mark.parametrize(("count", "more"), [(2, ""), (12, ""), (13, ", …"), (20, ", …")])
def test_a_refusal_lists_twelve_legal_moves_at_most(count, more):
    moves = [f"take {number}" for number in range(count)]
    with pytest.raises(IllegalMove) as refused:
        parse("nonsense", *moves)
    assert refused.value.reason == f"That is not a legal move. You can play {', '.join(moves[:12])}{more}."


def test_a_games_own_reason_replaces_the_list_and_is_made_from_the_seats_view():
    game = Listed("win")
    game.why_not = lambda view, seat, words: Text.same(f"{view.noted} {words[0]}")
    with pytest.raises(IllegalMove, match=r"^\(\) egg$"):
        game.parse(State(noted=(6,)), 1, "EGG")


def test_a_game_is_taken_to_have_secrets_unless_it_is_open():
    assert (Game.hidden, OpenGame.hidden) == (True, False)


def test_a_game_goes_by_turns_and_keeps_its_status_unless_it_says_otherwise():
    assert astuple(Listed().tempo(State())) == (False, False, 0, 0, None, None, False, False, None)
    assert Game.status_at_the_end


def test_a_game_must_write_the_hooks_that_have_no_default():
    rules = {"setup", "waiting_for", "moves", "apply", "outcome", "board", "think"}
    assert (OpenGame.__abstractmethods__, Game.__abstractmethods__) == (rules, rules | {"view", "imagine"})


def test_only_a_game_that_writes_a_panel_has_one():
    assert [game.has_panel for game in (Listed(), Match("warcaby").game)] == [True, False]


def test_only_a_game_that_keeps_scores_has_them():
    assert [Match(game).scores() for game in ("yatzy", "warcaby")] == [[0, 0], None]


def test_a_game_sent_to_another_process_keeps_its_players_and_options():
    game = pickle.loads(pickle.dumps(Match("makao", 3, options={"popular": True}).game))
    assert (game.players, game.options.popular) == (3, True)


def test_in_a_race_a_higher_level_reacts_sooner_but_in_a_human_time_that_varies():
    game = Listed()
    game.tempo = lambda state: Tempo(contested=True)
    times = [[game.reaction(State(), 0, Mind(level, n)) for level in ("easy", "normal", "hard")] for n in range(50)]
    assert all(5 > easy > normal > hard > 0.5 for easy, normal, hard in times)
    assert len({hard for _, _, hard in times}) == 50


def test_only_options_with_an_offer_are_offered():
    assert RoundsOptions.offers() == {"rounds": ROUNDS}


def test_an_offer_is_of_one_value_which_goes_by_its_name_if_it_has_one():
    assert ([str(ROUNDS.name(value)) for value in ROUNDS.values], ROUNDS.several) == (["short", "5"], False)


def test_options_cannot_change_once_chosen():
    with pytest.raises(ValidationError, match="frozen"):
        RoundsOptions().rounds = 3
