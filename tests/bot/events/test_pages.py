"""The largest events' messages and pictures, with the worst names."""

import pytest

from bot.chat.delivery.event_boards import event_page
from bot.chat.delivery.messages import MOST_TEXT
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages import tournament as tournament_pages
from bot.chat.pages.event import EventFormatter
from bot.chat.pages.leaving import resign_question_page
from bot.chat.pages.page import Picture
from bot.chat.pages.table import result_line
from bot.tables.rules import removal
from games.engine.scene import Label
from tests.bot.events.builders import at_random, night_of, tournament_of
from tests.bot.tables.builders import apply

THREAD = 10**18


def with_long_names(one):
    for number, entrant in enumerate(one.event.entrants):
        entrant.player.name = f"@everyone_Brzęczyszczykiewicz_{number:02}"
    return one


def text_of(event):
    for pairing in event.waiting:
        pairing.channel_id = THREAD
    return "".join(block for block in event_page(event, may_attach=False).blocks if isinstance(block, str))


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("system", ["round-robin", "knockout", None])
def test_a_full_event_fits_one_message_at_each_stage(system, language):
    one = tournament_of(system, 64) if system else night_of(30, playlist=["warcaby"], games=2)
    with_long_names(one).event.language = language
    texts = [text_of(one.event), text_of(one.start().event)]
    one.play_round(at_random(1))
    texts.append(text_of(one.event))
    if system:
        texts.append("\n".join(tournament_pages.standing_lines(one.event, one.event.plan, EventFormatter(one.event))))
    assert all(len(text) <= MOST_TEXT and "@everyone" not in text for text in texts)


@pytest.mark.parametrize("system", ["round-robin", "knockout"])
def test_the_picture_names_all_sixty_four_in_letters_that_a_phone_shows(system):
    event = tournament_of(system, 64).start().event
    (picture,) = (block for block in event_page(event).blocks if isinstance(block, Picture))
    labels = [shape for shape in picture.scene.shapes if isinstance(shape, Label)]
    assert {entrant.player.name for entrant in event.entrants} <= {label.words for label in labels}
    assert min(label.size for label in labels) >= 28


def test_a_tournaments_table_says_what_giving_up_and_being_put_out_come_to():
    game = tournament_of("knockout", 4).start().table()
    fmt, (by, rival) = MarkdownFormatter("en", game), game.table.players
    assert "giving up counts as a loss" in resign_question_page(game.table, fmt).blocks[0]
    apply(game, removal.by_moderator, rival.user_id, by.user_id)
    assert "nobody's rating or statistics" in result_line(game, fmt)
