"""The log on a board and a panel: all that happened since the reader's last turn, in a phone's room."""

import json
import random
from itertools import islice

import pytest

from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.log import BOARD_ROWS, EXTRA_ROWS_FOR_NEWS, PANEL_ROWS, log_lines, rows_taken
from bot.chat.pages.page import Picture
from bot.chat.pages.panel import panel_page
from bot.tables.model import Player, Table
from bot.tables.snapshot import Snapshot
from games import Match, catalog
from games.computer import choose
from games.engine.event_log import LATEST, MOST_HELD, seats_named
from tests.games.cards.hands import play, table
from tests.games.conformance.cases import random_play

LEFT_OUT = "-# The rest is in the game's History."


def seated(match, people=10):
    """People take the first seats, as A, B and so on, and computers the rest."""
    players = [
        Player(user_id=seat + 1, name="ABCDEFGHIJ"[seat]) if seat < people else Player(name=str(seat), level="easy")
        for seat in range(match.players)
    ]
    where = {"guild_id": 1, "channel_id": 1, "host": 1, "language": "en", "at": 0, "touched_at": 0}
    return Snapshot(Table(**where, game=match.info.id, phase="playing", players=players), match)


def read(snapshot, seat=None, language="en"):
    lines = log_lines(snapshot, MarkdownFormatter(language, snapshot), seat)
    return [plain(line.removeprefix("> ").replace("\n> ", "\n")) for line in lines]


def plain(text):
    return text.replace("**", "").replace("\ufe0f", "").replace("\u20e3", "")


def said(snapshot, event):
    return plain(MarkdownFormatter("en", snapshot).format(event.text))


def test_a_turn_is_one_line_and_a_capture_has_its_own():
    match = Match("chinczyk", 4, 1, dice=[2, 6, 3, 4, 5], position={"pawns": [[17], [0], [], []]})
    play(match, "roll", "a2", "roll", "a6", "roll", "a3", "roll", "roll")
    assert read(seated(match, people=1)) == [
        "A rolls 2, moves 🔴 by 2 fields",
        "Computer 1 rolls 6, moves 🔵 by 6 fields, rolls 3, moves 🔵 by 3 fields",
        "💥 Computer 1 🔵 takes 🔴: A goes back to base",
        "Computer 2 rolls 4 and cannot move",
        "Computer 3 rolls 5 and cannot move",
    ]


def test_a_repeated_verb_is_said_once():
    match = play(Match("tryktrak", dice=[3, 1]), "roll", "8/5", "6/5")
    assert read(seated(match)) == ["A rolls 31, plays ⚪`8/5`, ⚪`6/5`"]
    assert read(seated(match), language="pl") == ["A wyrzuca 31, gra ⚪`8/5`, ⚪`6/5`"]


def after_a_capture_and_many_sixes():
    dice = [2, 3, *[6] * 7, 1, *[6] * 6, 2, 3]
    match = Match("chinczyk", 4, 1, dice=dice, position={"pawns": [[11, 35], [0], [0], [0]]})
    play(match, "roll", "a2", "roll", "a3")
    while match.waiting_for() != [0]:
        play(match, match.moves(match.waiting_for()[0])[0])
    return match


def test_a_capture_outlasts_the_saved_log_and_stays_until_its_victims_turn_is_over():
    match = Match.load(after_a_capture_and_many_sixes().dump())
    snapshot, capture = seated(match, people=1), "💥 Computer 1 🔵 takes 🔴: A goes back to base"
    assert read(snapshot)[:2] == [LEFT_OUT, capture]
    play(match, "roll")
    assert capture not in [said(snapshot, event) for event in match.log()]
    assert capture in read(snapshot)
    play(match, "b3")
    assert capture not in read(snapshot)
    assert len(json.loads(match.dump())["log"]) == LATEST


def test_a_log_saved_without_the_turns_still_reads():
    saved = json.loads(after_a_capture_and_many_sixes().dump())
    del saved["last_turns"]
    assert "💥 Computer 1 🔵 takes 🔴: A goes back to base" in read(seated(Match.load(json.dumps(saved)), people=1))


def test_the_victim_of_a_king_sees_who_played_it():
    match = table("makao", "KH 5C 6C", "7D 8D 9D", "7S 8S 9S", top="5H", stock="2C 3C 4C 2D 3D 4D")
    snapshot = seated(play(match, "KH"))
    play(match, "draw")
    assert read(snapshot, 1)[:2] == ["⚔ A plays K♥ against B", "B draws 5 cards"]


def test_a_secret_move_leaves_the_boards_log_as_it_was():
    match = Match("slowka", 3, 1, position={"letter": "K", "categories": ["zwierzeta", "miasta", "rosliny"]})
    match.play(0, "own kot")
    assert match.last_turns == (0, 0, 0)


def showdown(deals):
    hands = ["AS AH 2C 3C 7D", "KS KH 2D 3D 7C", "QS QH 4D 5D 8C"]
    return play(table("poker-klasyczny", *hands, options={"deals": deals}), *["stay"] * 3, *["check"] * 3)


def test_a_showdown_stays_in_the_log_into_the_next_deal():
    match = showdown(deals=2)
    assert match.panel(2).scene == match.board().scene
    match.wait(match.timer())
    play(match, "stay", "stay")
    log = "\n".join(read(seated(match), 0))
    assert all(shown in log for shown in ("A: A♠ A♥", "B: K♠ K♥", "C: Q♠ Q♥", "A wins 3"))


def test_a_finished_games_panel_shows_how_it_ended():
    snapshot = seated(showdown(deals=1))
    snapshot.close(None)
    blocks = panel_page(snapshot, 1, "en").blocks
    assert [block.scene for block in blocks if isinstance(block, Picture)] == [snapshot.match.board().scene]
    text = plain("\n".join(block for block in blocks if isinstance(block, str)))
    assert all(shown in text for shown in ("A: A♠ A♥", "A wins 3", "🏆 A wins!"))


@pytest.mark.slow
def test_in_ludo_against_three_computers_every_capture_is_on_view_at_the_victims_turn():
    captures = on_view = among_the_last_five = 0
    for seed in range(9):
        match, unseen = Match("chinczyk", 4, seed), []
        snapshot = seated(match, people=1)
        while not match.outcome:
            (seat,), before = match.waiting_for(), match.state.pawns[0]
            if seat == 0 and unseen:
                log, last_five = read(snapshot), match.log()[-5:]
                captures += len(unseen)
                on_view += sum(said(snapshot, event) in log for event in unseen)
                among_the_last_five += sum(event in last_five for event in unseen)
                unseen = []
            match.play(seat, choose(match, seat, seed=len(match.inputs)))
            if seat and match.state.pawns[0] != before:
                unseen.append(match.log()[-1])
    print(f"{captures} captures: {on_view} on view, {among_the_last_five} among the last five events")
    assert among_the_last_five < on_view == captures >= 70


@pytest.mark.slow
@pytest.mark.parametrize("info", catalog.all(), ids=lambda info: info.id)
def test_every_game_keeps_what_others_did_to_a_player_within_a_phones_room(info):
    match, rng = Match(info.id, min(info.players[-1], 6), seed=1), random.Random(1)
    snapshot, unseen = seated(match), [[] for _ in range(match.players)]
    for _ in islice(random_play(match, 1), 1, 70):
        step, given = len(match.inputs), match.inputs[-1]
        for seat in range(match.players):
            if given.kind == "move" and given.seat == seat:
                unseen[seat] = []
            elif given.kind == "move":
                told = (event for event in match.log(seat) if event.step == step)
                unseen[seat] += (event for event in told if event.to == seat or seat in seats_named(event.text))
        for seat in match.waiting_for()[:1]:
            assert all(said(snapshot, event) in read(snapshot, seat) for event in unseen[seat][-3:])
        seat = rng.choice([None, *range(match.players)])
        rows = sum(rows_taken(line) for line in read(snapshot, seat, rng.choice(["en", "pl"])) if line[:2] != "-#")
        assert rows <= (BOARD_ROWS if seat is None else PANEL_ROWS) + EXTRA_ROWS_FOR_NEWS
    assert len(json.loads(match.dump())["log"]) <= LATEST + MOST_HELD
    assert read(seated(Match.load(match.dump()))) == read(snapshot)
    assert match.history(0)[-len(match.log(0)) :] == match.log(0)
