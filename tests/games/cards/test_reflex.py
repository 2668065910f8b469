"""Courtesy, Jack Hunt and Spit."""

import pytest

from games import IllegalMove, Match


def started(game, players, **position):
    match = Match(game, players, seed=1, position=position)
    assert match.to_act() == []
    return next_card(match)


def next_card(match):
    match.wait(match.timer())
    return match


def react(match, *reactions):
    """Each is a seat, its move, and the seconds since the one before."""
    for seat, move, seconds in reactions:
        match.wait(seconds)
        match.play(seat, move)
    return match


def courtesy(first):
    return started("kurtuazja", 3, stacks=[first, "KH 9H", "10C 9C"])


def hunt(*stacks):
    return started("polowanie-na-walety", len(stacks), stacks=list(stacks))


def spit(piles, rows, stocks=("", "")):
    return started("dokladanka", 2, piles=piles, rows=list(rows), stocks=list(stocks))


class TestCourtesy:
    @pytest.mark.parametrize(("players", "each"), [(3, 8), (4, 6)])
    def test_24_cards_are_shared(self, players, each):
        assert Match("kurtuazja", players, seed=1).scores() == [each] * players

    @pytest.mark.parametrize(
        ("card", "move"), [("AS", "pat"), ("KS", "bonjour monsieur"), ("QS", "madame"), ("JS", "salute")]
    )
    def test_the_last_to_react_takes_the_pile(self, card, move):
        match = react(courtesy(f"{card} 9S"), (2, move, 1), (0, move, 0.01), (1, move, 0.151))
        assert match.scores() == [1, 3, 2]

    def test_within_150_ms_is_a_tie_and_the_cards_stay_for_the_next_loser(self):
        match = react(courtesy("AS 9S"), (2, "pat", 1), (0, "pat", 1), (1, "pat", 0.15))
        assert match.state.pile == ("AS",)
        react(next_card(match), (0, "monsieur", 1), (1, "monsieur", 1), (2, "monsieur", 1))
        assert match.scores() == [1, 1, 4]

    def test_a_wrong_reaction_counts_as_last(self):
        assert react(courtesy("AS 9S"), (2, "salute", 1), (0, "pat", 1), (1, "pat", 1)).scores() == [1, 2, 3]

    def test_no_reaction_counts_as_last(self):
        assert next_card(react(courtesy("AS 9S"), (2, "pat", 1), (0, "pat", 1))).scores() == [1, 3, 2]

    def test_a_nine_calls_for_nothing(self):
        assert next_card(courtesy("9S AS")).state.pile == ("9S", "KH")
        assert next_card(react(courtesy("9S AS"), (2, "pat", 1))).scores() == [1, 2, 3]

    def test_a_last_card_wins_only_if_its_owner_is_not_last(self):
        assert react(courtesy("AS"), (0, "pat", 1), (1, "pat", 1), (2, "pat", 1)).outcome.winners == (0,)
        assert react(courtesy("AS"), (2, "pat", 1), (1, "pat", 1), (0, "pat", 1)).outcome is None

    def test_the_board_holds_still_while_people_react(self):
        match = courtesy("AS 9S")
        before = match.board(), match.log()
        react(match, (2, "salute", 1))
        assert (match.board(), match.log()) == before


class TestJackHunt:
    def test_anyone_may_slap_and_the_first_takes_the_pile(self):
        match = next_card(hunt("2S 3S", "JH 3H", "4C 5C"))
        assert match.to_act() == [0, 1, 2]
        assert react(match, (2, "slap", 1)).scores() == [1, 1, 4]
        assert match.state.stacks[2][:2] == ("4C", "5C")

    def test_a_late_slap_costs_nothing(self):
        match = react(hunt("JS 3S", "2H 3H", "4C 5C"), (2, "slap", 1))
        with pytest.raises(IllegalMove, match="costs nothing"):
            match.play(1, "slap")
        assert match.scores() == [1, 2, 3]

    def test_a_slap_names_its_card_so_it_cannot_land_on_the_next(self):
        match = hunt("JS 3S", "2H 3H", "4C 5C")
        jack = match.game.decision(match.seen_by(1), "slap")
        assert next_card(match).game.decision(match.seen_by(1), "slap") != jack

    def test_a_false_slap_pays_a_card_to_each_but_only_once(self):
        match = react(hunt("QS 3S", "2H 3H 4H", "4C 5C"), (1, "slap", 1))
        assert (match.scores(), match.to_act()) == ([2, 1, 3], [0, 2])

    def test_a_player_without_cards_is_out_and_the_last_with_cards_wins(self):
        match = next_card(hunt("2S", "3H", "4C 5C"))
        assert match.to_act() == [1, 2]
        assert next_card(match).outcome.ranking == ((2,), (1,), (0,))

    def test_the_most_cards_win_when_time_is_up(self):
        match = Match("polowanie-na-walety", 3, seed=1, options={"minutes": 1})
        match.wait(60)
        assert match.outcome is None
        match.wait(10)
        assert match.outcome.reason.startswith("Time is up")
        assert {match.scores()[seat] for seat in match.outcome.winners} == {max(match.scores())}

    def test_an_outage_takes_back_the_card_that_was_showing(self):
        match = hunt("JS 3S", "2H 3H", "4C 5C")
        match.interrupt()
        assert (match.scores(), match.to_act(), match.timer()) == ([2, 2, 2], [], 5)

    def test_an_outage_just_after_a_player_has_paid_their_last_card(self):
        match = react(hunt("2S 3S", "2H", "4C 5C"), (1, "slap", 1))
        match.interrupt()
        match.leave(0)
        assert match.outcome.winners == (2,)


class TestSpit:
    def test_each_has_a_deck_and_turns_one_card_on_the_signal(self):
        match = Match("dokladanka", seed=1)
        assert (match.scores(), match.state.piles) == ([52, 52], ())
        assert (next_card(match).scores(), len(match.state.piles)) == ([51, 51], 2)

    def test_both_play_at_once_one_rank_up_or_down_and_round_the_ace(self):
        match = spit("AS 7S", ["KH 2H AH 9H", "6C 8C 7C QC"])
        assert (match.moves(0), match.moves(1)) == (["a down", "b up"], ["a down", "b up"])

    def test_a_card_covers_the_pile_and_the_row_is_refilled(self):
        match = spit("7S QS", ["8H 2H 3H 4H", "6C 2C"], ["KD", ""])
        match.play(0, "8H")
        assert (match.state.rows[0][0], match.moves(1)) == ("KD", [])
        with pytest.raises(IllegalMove, match="Not so fast"):
            match.play(0, "a")
        assert react(match, (0, "a", 1)).scores() == [3, 2]

    def test_the_way_matters_only_when_both_are_open(self):
        match = spit("6S 8S", ["7H 9H 2H", "2C"])
        assert [match.understand(0, typed) for typed in ("a up", "a down", "b down")] == ["a up", "a down", "b up"]
        with pytest.raises(IllegalMove, match="2♥ is not one rank"):
            match.play(0, "c up")

    @pytest.mark.parametrize(("stocks", "tops"), [(["4D 5D", "JD"], ["4D", "JD"]), (["", "4D JD"], ["4D", "JD"])])
    def test_when_both_are_stuck_two_more_piles_open(self, stocks, tops):
        match = next_card(spit("7S 7D", ["2H 3H 4H 5H", "2C 3C 4C 5C"], stocks))
        assert [pile[-1] for pile in match.state.piles] == ["7S", "7D", *tops]

    def test_sitting_on_a_card_holds_the_rival_up_for_15_seconds(self):
        match = spit("7S 7D", ["8H 3H 4H 5H", "2C 3C 4C 5C"], ["4D", "JD"])
        assert match.timer() == 15
        assert len(next_card(match).state.piles) == 4

    def test_stuck_with_no_stock_fewer_cards_win(self):
        assert next_card(spit("7S 7D", ["2H 3H", "2C"])).outcome.winners == (1,)

    def test_the_first_without_cards_wins(self):
        assert react(spit("7S 7D", ["8H", "6C"]), (1, "a", 1)).outcome.winners == (1,)
