"""Where our own emojis stand in for plain signs, and where they must not."""

import re
from itertools import islice

import pytest

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.emojis import Emojis
from bot.chat.delivery.messages import MOST_TEXT, MessageBuilder
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.page import Page, PageButton, Select, SelectOption
from bot.chat.pages.panel import panel_page
from bot.chat.pages.table import BoardStyle, table_page
from bot.render.emoji_set import NAMES
from bot.tables.model import Player, Table
from bot.tables.snapshot import Snapshot
from bot.workers.renderer import Renderer
from games import Match, catalog
from games.engine import Seat, Text
from tests.bot.chat.room import walk
from tests.games.conformance.cases import random_play

UPLOADED = {name: f"<:{name}:{10**18 + number}>" for number, name in enumerate(NAMES)}


async def parts_of(page, uploaded=UPLOADED):
    (emojis := Emojis()).use(uploaded)
    view, _ = await MessageBuilder(Renderer(), emojis).build(page)
    return list(walk(view.to_components()))


def text_in(parts):
    return re.sub(r"<:(\w+):\d+>", r"[\1]", "\n".join(part["content"] for part in parts if "content" in part))


def controls_in(parts):
    controls = [one for part in parts for one in part.get("options", [part]) if "label" in one]
    return [(one["label"], one.get("emoji", {}).get("name")) for one in controls]


def board(*blocks):
    return Page.of(*blocks, (PageButton("More"),), accent=None)


def move(text):
    return Action(Verb.MOVE, 1, text)


def seated(match, names=()):
    table = Table(id=1, guild_id=1, channel_id=1, game=match.info.id, host=1, language="en", at=0, touched_at=0)
    names = names or ["Lis"] * match.players
    table.players, table.phase = [Player(user_id=seat + 1, name=name) for seat, name in enumerate(names)], "playing"
    return Snapshot(table, match)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("**10♥ Q♠** 🃏 🂠", "**[10_hearts] [queen_spades]** [joker] [card_back]"),
        ("🔴 rolls 1️⃣6️⃣.", "[red_piece] rolls [die_1][die_6]."),
        ("3️⃣⚪🟨⚫\n🟫2️⃣3️⃣", "3️⃣[white_piece]🟨[ink_piece]\n🟫2️⃣3️⃣"),
        ("`Q♥` ```\nK♥ ` 🔴\n``` A♥", "`Q♥` ```\nK♥ ` 🔴\n``` [ace_hearts]"),
        ("\\` Q♥ \\`", "\\` [queen_hearts] \\`"),
        ("Trumps ♥, 12♥, 1️⃣7️⃣", "Trumps ♥, 12♥, 1️⃣7️⃣"),
    ],
)
async def test_text(text, shown):
    assert text_in(await parts_of(board(text))) == shown


async def test_without_our_emojis_a_black_disc_has_a_light_rim():
    assert text_in(await parts_of(board("⚪ Lis ⚫ Sowa"), uploaded={})) == "⚪ Lis 🔳 Sowa"


@pytest.mark.parametrize("name", ["Q♥", "A♥️ Lis", "🔴", "🃏 Żubr 🂠", "1️⃣2️⃣", "`"])
async def test_what_a_player_wrote_stays_as_written(name):
    snapshot = seated(Match("makao", 2, seed=1), [name, "Sowa"])
    fmt = MarkdownFormatter("en", snapshot)
    said = Text.same("{who} {name} {typed} {card} `x`")(who=Seat(0), name=name, typed=f"my {name}", card="2♦")
    shown = text_in(await parts_of(board(fmt.player(snapshot.table.players[0]), fmt.format(said))))
    assert re.sub("[\u200b\\\\]", "", shown) == f"**{name}**\n**{name}** {name} my {name} [2_diamonds] `x`"


async def test_notices_and_framed_pages_stay_plain():
    assert text_in(await parts_of(Page.of("Q♥", accent=None))) == "Q♥"
    assert text_in(await parts_of(Page.of("Q♥", "K♥"))) == "Q♥\nK♥"


async def test_text_that_would_no_longer_fit_stays_plain_and_whole():
    room = MOST_TEXT - len(UPLOADED["ace_hearts"])
    assert text_in(await parts_of(board("A♥", "x" * room))) == "[ace_hearts]\n" + "x" * room
    assert text_in(await parts_of(board("A♥", "x" * (room + 1)))) == "A♥\n" + "x" * (room + 1)


async def test_half_a_set_is_not_used():
    page = board("Q♥", (PageButton("Q♥", move("QH")),))
    assert await parts_of(page, dict(list(UPLOADED.items())[:-1])) == await parts_of(page, {}) != await parts_of(page)


async def test_controls_keep_their_labels():
    cards = (PageButton("Q♥ +1", move("QH")), PageButton("2♦"), PageButton("K♥", move("discard KH"), emoji="🗑️"))
    others = (PageButton("A♥", move("ask 2")), PageButton("Lis", move("ask 3"), emoji="🟢"), PageButton("3", move("3")))
    menu = Select("?", move("swap"), (SelectOption("10♦", "10D"), SelectOption("2♥ 3♥", move("meld 2H 3H"))))
    assert controls_in(await parts_of(board("4️⃣", cards, others, menu))) == [
        *(("Q♥ +1", "queen_hearts"), ("2♦", "2_diamonds"), ("K♥", "🗑️")),
        *(("A♥", None), ("Lis", "green_piece"), ("3", None)),
        *(("10♦", "10_diamonds"), ("2♥ 3♥", None), ("More", None)),
    ]


@pytest.mark.parametrize("pictures", [True, False])
async def test_the_dice_of_a_throw_are_on_their_buttons(pictures):
    match = Match("yatzy", 2, seed=1)
    match.play(match.waiting_for()[0], "roll")
    controls = controls_in(await parts_of(table_page(seated(match), BoardStyle(pictures=pictures))))
    dice = [(label, emoji) for label, emoji in controls if label.isdecimal()]
    assert len(dice) == 5
    assert [emoji for _, emoji in dice] == [f"die_{label}" for label, _ in dice]


@pytest.mark.slow
@pytest.mark.parametrize("info", catalog.all(), ids=lambda info: info.id)
async def test_every_game_keeps_its_controls_and_its_code_and_fits(info):
    for match in islice(random_play(Match(info.id, info.players[-1], seed=1), 1), 0, 40, 13):
        if match.outcome:
            break
        snapshot, seat = seated(match), (match.to_act() or [0])[0]
        for page in (table_page(snapshot, BoardStyle(pictures=False)), panel_page(snapshot, seat, "pl", "", False)):
            ours, plain = await parts_of(page), await parts_of(page, {})
            assert [one.get("custom_id") for one in ours] == [one.get("custom_id") for one in plain]
            assert [label for label, _ in controls_in(ours)] == [label for label, _ in controls_in(plain)]
            assert text_in(ours).split("`")[1::2] == text_in(plain).split("`")[1::2]
            assert sum(len(one.get("content", "").encode("utf-16-le")) // 2 for one in ours) <= MOST_TEXT
