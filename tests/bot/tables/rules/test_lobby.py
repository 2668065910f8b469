"""Who sits down, with what options, and the start."""

from dataclasses import replace

import pytest

from bot.tables.model import Player
from bot.tables.rules import game_options, leaving, lobby, rematches, terms, votes
from bot.tables.snapshot import NOT_SEATED, OVER
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    CELINA,
    CHANNEL,
    DAREK,
    DRAUGHTS,
    FIRST_SEAT_WINS,
    GUILD,
    LUDO,
    OPENED,
    PEOPLE,
    SNAKES,
    STRANGER,
    TIC_TAC_TOE,
    apply,
    deadlines,
    game_of,
    hand_to_computer,
    lobby_of,
    names,
    play,
    refused,
    seconds,
)

FOX_AND_GEESE = "lis-i-gesi"


def sides(snapshot):
    return [player.side for player in snapshot.table.players]


@pytest.mark.parametrize(
    ("counts", "words"),
    [((2,), "2"), ((2, 3), "2–3"), ((3, 4, 5, 6), "3–6"), ((2, 4), "2/4"), ((2, 3, 4, 6), "2/3/4/6")],
)
def test_player_counts_are_a_range_only_if_none_is_missing(counts, words):
    assert lobby.counts_in_words(counts) == words


def test_a_person_joins_once_and_the_game_waits_for_the_host():
    table = lobby_of(people=1)
    apply(table, lobby.join, BARTEK)
    assert (names(table), table.table.phase) == (["Ala", "Bartek"], "lobby")
    assert refused(table, lobby.join, ALA) == lobby.ALREADY_SEATED


def test_a_table_seats_no_more_than_its_game_takes():
    table = lobby_of(LUDO, people=3)
    apply(table, lobby.add_computer, ALA, "hard")
    assert [player.level for player in table.table.players] == [None, None, None, "hard"]
    assert refused(table, lobby.add_computer, ALA, "easy") == lobby.FULL(n=4)


def test_nobody_joins_a_game_that_has_started_or_ended():
    game = game_of()
    assert refused(game, lobby.join, CELINA) == lobby.STARTED
    assert refused(play(game, *FIRST_SEAT_WINS), lobby.join, CELINA) == OVER


@pytest.mark.parametrize(
    "change",
    [
        (lobby.start,),
        (lobby.add_computer, "easy"),
        (lobby.remove, str(CELINA.id)),
        (terms.set_table, "pace", "fast"),
        (terms.set_options, {}),
    ],
)
@pytest.mark.parametrize("guest", [ALA, CELINA])
def test_only_the_host_arranges_the_table(change, guest):
    rule, *args = change
    assert refused(lobby_of(LUDO, 3, host=BARTEK.id), rule, guest, *args) == lobby.HOST_ONLY(name="Bartek")


def test_a_new_computer_takes_the_lowest_free_number():
    table = lobby_of("makao", people=1)
    for _ in range(4):
        apply(table, lobby.add_computer, ALA, "easy")
    apply(table, lobby.remove, ALA, lobby.key_of(table.table.players[2]))
    assert names(table) == ["Ala", "1", "3", "4"]
    apply(table, lobby.add_computer, ALA, "easy")
    assert sorted(names(table)) == ["1", "2", "3", "4", "Ala"]


def test_the_host_removes_the_person_they_picked_even_if_the_list_has_changed():
    table = lobby_of(LUDO, 4)
    _, bartek, celina, _ = map(lobby.key_of, table.table.players)
    apply(table, votes.leave, BARTEK.id)
    assert refused(table, lobby.remove, ALA, bartek) == lobby.NO_SUCH_CHOICE
    apply(table, lobby.remove, ALA, celina)
    assert names(table) == ["Ala", "Darek"]


def test_when_the_host_leaves_the_person_who_has_waited_longest_hosts():
    table = lobby_of("makao", people=3)
    table.table.players.insert(1, Player(name="1", level="easy"))
    apply(table, votes.leave, ALA.id)
    assert table.table.host == BARTEK.id


@pytest.mark.parametrize("guest", [BARTEK, DAREK])
def test_the_host_stays_when_a_guest_leaves(guest):
    table = lobby_of(LUDO, 4, host=CELINA.id)
    apply(table, votes.leave, guest.id)
    assert table.table.host == CELINA.id


def test_a_lobby_with_only_computers_left_closes():
    table = lobby_of(people=1, computers=1)
    apply(table, votes.leave, ALA.id)
    assert (table.table.phase, table.table.closed) == ("over", lobby.EVERYONE_LEFT)


def test_a_game_starts_only_with_a_number_of_players_that_it_is_for():
    assert refused(lobby_of("halma", 3), lobby.start, ALA) == lobby.WRONG_COUNT(counts="2/4", n=3)


def test_the_clocks_run_from_the_start_and_not_from_the_opening():
    table = lobby_of()
    apply(table, lobby.start, ALA, at=100)
    assert (table.table.phase, seconds(table.table.at), deadlines(table)) == ("playing", 100, [280, None])


def test_the_game_is_told_its_options_and_which_seats_are_computers():
    table = lobby_of(DRAUGHTS, people=1, computers=1, options={"huffing": True})
    apply(table, lobby.start, ALA)
    assert table.match.game.options.huffing
    assert table.match.game.computers == (names(table).index("1"),)


def test_options_that_the_game_cannot_start_with_are_explained():
    assert refused(lobby_of("ryzyko", options={"rounds": 0}), lobby.start, ALA).en == game_options.BAD_OPTION.en


# Sides


def seatings(game, people, *chosen):
    found = set()
    for seed in range(12):
        table = lobby_of(game, people, seed=seed)
        for person, side in chosen:
            apply(table, lobby.choose_side, person, side)
        apply(table, lobby.start, ALA)
        found.add(tuple(names(table)))
    return found


def test_those_who_chose_no_side_are_seated_at_random():
    assert seatings(TIC_TAC_TOE, 2) == {("Ala", "Bartek"), ("Bartek", "Ala")}


def test_a_chosen_side_is_kept_and_the_others_sit_round_it():
    assert seatings("pajak", 3, (ALA, 1)) == {("Bartek", "Ala", "Celina"), ("Celina", "Ala", "Bartek")}


def test_a_side_is_one_persons_until_they_give_it_up():
    table = lobby_of(FOX_AND_GEESE)
    apply(table, lobby.choose_side, ALA, 1)
    apply(table, lobby.choose_side, ALA, 1)
    assert refused(table, lobby.choose_side, BARTEK, 1) == lobby.SIDE_TAKEN(name="Ala")
    apply(table, lobby.choose_side, BARTEK, 0)
    assert refused(table, lobby.choose_side, ALA, 0) == lobby.SIDE_TAKEN(name="Bartek")
    apply(table, lobby.choose_side, ALA, None)
    apply(table, lobby.choose_side, BARTEK, None)
    apply(table, lobby.choose_side, BARTEK, 0)
    apply(table, lobby.choose_side, ALA, 1)
    assert sides(table) == [1, 0]


def test_a_computer_gives_up_its_side_to_a_person():
    table = lobby_of(FOX_AND_GEESE, people=1, computers=1)
    table.table.players[1].side = 0
    apply(table, lobby.choose_side, ALA, 0)
    assert sides(table) == [0, None]


def test_only_a_player_chooses_a_side_and_only_one_that_the_game_has():
    assert refused(lobby_of(FOX_AND_GEESE), lobby.choose_side, STRANGER, 0) == NOT_SEATED
    assert refused(lobby_of(FOX_AND_GEESE), lobby.choose_side, ALA, 2) == lobby.NO_SUCH_CHOICE


# Options and settings


def test_options_add_up_and_only_those_that_differ_from_the_default_are_kept():
    table = lobby_of("slowka")
    apply(table, terms.set_options, ALA, {"seconds": 60, "target": 10})
    apply(table, terms.pick_option, ALA, "twin_letters", ["1"])
    assert table.table.options == {"seconds": 60, "target": 10, "twin_letters": True}
    apply(table, terms.set_options, ALA, {"seconds": 90})
    apply(table, terms.pick_option, ALA, "twin_letters", ["0"])
    assert table.table.options == {"target": 10}


def test_a_menu_picks_one_value_or_several_by_their_places():
    table = lobby_of("slowka")
    offers = game_options.options_of(table.info, {}).offers()
    apply(table, terms.pick_option, ALA, "seconds", ["0"])
    apply(table, terms.pick_option, ALA, "left_out", ["0", "1"])
    assert table.table.options == {"seconds": offers["seconds"].values[0], "left_out": [*offers["left_out"].values[:2]]}


def test_a_games_only_option_can_be_set():
    table = lobby_of("ryzyko")
    apply(table, terms.set_options, ALA, {"rounds": 3})
    assert table.table.options == {"rounds": 3}


@pytest.mark.parametrize(
    ("name", "picked"), [("seconds", ["99"]), ("seconds", ["x"]), ("seconds", []), ("colour", ["0"])]
)
def test_a_pick_that_is_not_on_the_menu_is_refused(name, picked):
    assert refused(lobby_of("slowka"), terms.pick_option, ALA, name, picked) == lobby.NO_SUCH_CHOICE


def test_an_option_that_the_lobby_does_not_offer_cannot_be_set():
    assert refused(lobby_of("slowka"), terms.set_options, ALA, {"computers": [1]}) == lobby.NO_SUCH_CHOICE


def test_a_bad_option_is_refused_with_its_reason():
    table = lobby_of("slowka")
    assert "600" in str(refused(table, terms.set_options, ALA, {"seconds": 601}))
    assert "no category called 'smoki'" in str(refused(table, terms.set_options, ALA, {"left_out": ["smoki"]}))


def test_a_games_own_objection_to_an_option_keeps_both_its_languages():
    table = lobby_of("slowka")
    everything = game_options.options_of(table.info, {}).offers()["left_out"].values
    why = dict(refused(table, terms.set_options, ALA, {"left_out": everything}).args)["why"]
    assert why.en != why.pl


@pytest.mark.parametrize(
    ("name", "sent", "kept"),
    [("pace", "fast", "fast"), ("language", "en", "en"), ("rated", "true", True), ("verifiable", "true", True)],
)
def test_the_host_changes_the_tables_settings(name, sent, kept):
    table = lobby_of()
    apply(table, terms.set_table, ALA, name, sent)
    assert getattr(table.table, name) == kept


@pytest.mark.parametrize(("name", "sent"), [("pace", "never"), ("language", "de"), ("host", "5"), ("phase", "over")])
def test_nothing_else_about_the_table_can_be_set(name, sent):
    assert refused(lobby_of(), terms.set_table, ALA, name, sent) == lobby.NO_SUCH_CHOICE


@pytest.mark.parametrize(
    ("game", "computers", "asked", "rated"),
    [(LUDO, 0, True, True), (LUDO, 0, False, False), (LUDO, 1, True, False), (SNAKES, 0, True, False)],
)
def test_a_game_is_rated_only_on_request_and_never_with_a_computer_or_by_pure_luck(game, computers, asked, rated):
    table = lobby_of(game, 2, computers, rated=asked)
    apply(table, lobby.start, ALA)
    assert table.table.rated is rated


# Rematches


def ended(game):
    apply(game, votes.end, STRANGER, moderator=True)
    return game


def test_a_rematch_is_for_those_who_played():
    assert refused(ended(game_of()), rematches.rematch, STRANGER, OPENED) == rematches.ONLY_PLAYERS_REMATCH


def test_a_rematch_is_a_new_table_on_the_same_terms_with_only_its_caller_seated():
    chosen = {"pace": "fast", "options": {"huffing": True}, "rated": True, "verifiable": True}
    old = ended(game_of(DRAUGHTS, **chosen))
    new = rematches.rematch(old, BARTEK, OPENED + 50)
    assert new.table.model_dump(include=set(chosen)) == chosen
    assert (new.table.guild_id, new.table.channel_id, new.table.game) == (GUILD, CHANNEL, DRAUGHTS)
    assert (new.table.host, names(new), new.table.phase) == (BARTEK.id, ["Bartek"], "lobby")
    assert new.table.id != old.table.id


@pytest.mark.parametrize("people", [2, 3, 4, 5])
def test_a_rematch_starts_when_everyone_is_back_and_the_seats_move_round_by_one(people):
    old = ended(game_of("makao", people))
    new = rematches.rematch(old, BARTEK, OPENED)
    for person in (*PEOPLE[2:people], ALA):
        assert new.table.phase == "lobby"
        apply(new, lobby.join, person)
    assert (new.table.phase, names(new)) == ("playing", [*names(old)[1:], "Ala"])


def test_a_rematch_against_computers_starts_at_once():
    new = rematches.rematch(ended(game_of(LUDO, people=1, computers=2)), ALA, OPENED)
    assert new.table.phase == "playing"
    assert [player.level for player in new.table.players] == ["easy", "easy", None]


def test_a_rematch_does_not_hand_back_a_side_that_someone_has_since_chosen():
    new = rematches.rematch(ended(game_of(FOX_AND_GEESE)), ALA, OPENED)
    apply(new, lobby.choose_side, ALA, 0)
    apply(new, lobby.join, BARTEK)
    assert names(new) == ["Ala", "Bartek"]


def test_a_rematch_stops_waiting_for_someone_who_joined_it_and_then_left():
    new = rematches.rematch(ended(game_of(LUDO, 3)), ALA, OPENED)
    apply(new, lobby.join, BARTEK)
    apply(new, votes.leave, BARTEK.id)
    apply(new, lobby.join, CELINA)
    assert (new.table.phase, sorted(names(new))) == ("playing", ["Ala", "Celina"])


def test_a_rematch_does_not_wait_for_those_who_left_resigned_early_or_stopped_answering():
    old = hand_to_computer(game_of("makao", 5), 4)
    apply(old, votes.leave, PEOPLE[3].id)
    apply(old, leaving.resign, CELINA.id)
    play(old, old.match.moves(0)[0])
    new = rematches.rematch(ended(old), ALA, OPENED)
    assert lobby.awaited(new.table) == {BARTEK.id: "Bartek"}
    apply(new, lobby.join, BARTEK)
    assert (new.table.phase, sorted(names(new)), new.table.awaited) == ("playing", ["Ala", "Bartek"], None)


@pytest.mark.parametrize(("way_out", "awaited"), [(leaving.resign, {BARTEK.id: "Bartek"}), (votes.leave, {})])
def test_a_rematch_waits_for_someone_who_ended_the_game_by_resigning_and_takes_back_one_who_left(way_out, awaited):
    old = game_of()
    apply(old, way_out, BARTEK.id)
    new = rematches.rematch(old, ALA, OPENED)
    assert lobby.awaited(new.table) == awaited
    apply(new, lobby.join, BARTEK)
    assert (new.table.phase, names(new)) == ("playing", ["Bartek", "Ala"])


@pytest.mark.parametrize("saved_by_1_0_0", [False, True])
def test_a_rematch_starts_when_the_last_person_it_waits_for_declines(saved_by_1_0_0):
    new = rematches.rematch(ended(game_of(LUDO, 3)), ALA, OPENED)
    new.table.awaited = None if saved_by_1_0_0 else new.table.awaited
    apply(new, lobby.join, BARTEK)
    assert new.table.phase == "lobby"
    apply(new, votes.leave, CELINA.id)
    assert (new.table.phase, sorted(names(new))) == ("playing", ["Ala", "Bartek"])


def test_a_rematch_of_a_game_that_can_be_played_alone_does_not_start_without_a_rival(monkeypatch):
    old = game_of()
    apply(old, votes.leave, BARTEK.id)
    monkeypatch.setattr(type(old), "info", replace(old.info, players=(1, 2)))
    assert rematches.rematch(old, ALA, OPENED).table.phase == "lobby"


def test_computers_are_numbered_in_seat_order():
    orders = set()
    for seed in range(8):
        snapshot = lobby_of(LUDO, 1, 3, seed)
        snapshot.table.players[1].level = "hard"
        apply(snapshot, lobby.begin)
        assert [name for name in names(snapshot) if name != "Ala"] == ["1", "2", "3"]
        orders.update(player.name for player in snapshot.table.players if player.level == "hard")
    assert orders == {"1", "2", "3"}


@pytest.mark.parametrize(("rated", "computers", "two_legs"), [(True, 0, True), (False, 0, False), (True, 1, False)])
def test_a_rated_game_of_unequal_sides_has_two_legs(rated, computers, two_legs):
    table = lobby_of(FOX_AND_GEESE, 2 - computers, computers, rated=rated)
    apply(table, lobby.start, ALA)
    assert table.match.game.options.two_legs == two_legs
    assert table.table.options == {}


def test_the_host_may_have_a_rated_game_in_one_leg():
    table = lobby_of("nim", rated=True)
    apply(table, terms.set_options, ALA, {"two_legs": False})
    apply(table, terms.set_options, ALA, {"heaps": "4 5 6"})
    apply(table, lobby.start, ALA)
    assert not table.match.game.options.two_legs
