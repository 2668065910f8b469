from bot.tables.rules import moves, votes
from tests.bot.tables.builders import ALA, AT_A_NIGHT, BARTEK, JACK_HUNT, LUDO, apply, game_of, lobby_of, tap


def test_changing_a_copy_leaves_the_snapshot_that_is_being_shown_alone():
    shown = game_of(LUDO, 4, event=AT_A_NIGHT)
    apply(shown, votes.propose, ALA, "end")
    before = shown.table.model_dump(), shown.match.dump()
    copy = shown.copy(shown.now)
    copy.table.vote.noes.append(3)
    copy.table.event.ready_by = 1
    copy.table.options["changed"] = copy.table.expected[1] = 1
    votes.propose(copy, BARTEK, "end")
    moves.play(copy, tap(ALA), ["roll"])
    assert (shown.table.model_dump(), shown.match.dump()) == before


def test_only_a_race_that_is_under_way_is_contested():
    race, ended = game_of(JACK_HUNT, 3), game_of(JACK_HUNT, 3)
    ended.close(None)
    assert [table.contested for table in (race, ended, lobby_of(JACK_HUNT), game_of())] == [True, False, False, False]
