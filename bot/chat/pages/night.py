"""A game night between its games, and its podium."""

from collections import Counter

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import MarkdownFormatter, countdown
from bot.chat.pages.lobby import facts, join_leave_start, seated, seats_select, settings_select, terms
from bot.chat.pages.page import GREEN, GREY, Page, PageButton, Picture
from bot.chat.pages.screen import lines
from bot.render import charts
from bot.tables.model import Night
from bot.tables.snapshot import Snapshot
from games import catalog
from games.engine import Text

TITLE = Text("Game night", "Wieczór gier")
PROGRESS = Text("game {n} of {games}", "gra {n} z {games}")
STANDINGS = Text("**Standings**", "**Wyniki**")
POINTS = Text("{n:# point|# points}", "{n:# punkt|# punkty|# punktów}")
VOTE_FIRST = Text(
    "**Vote for a game.** The host then taps Start.", "**Głosujcie na grę.** Potem osoba z 👑 daje Start."
)
VOTE_NEXT = Text("**Vote for the next game.**", "**Głosujcie na następną grę.**")
VOTING_ENDS = Text("Voting ends", "Koniec głosowania")


def night_page(snapshot: Snapshot, night: Night, fmt: MarkdownFormatter, pictures: bool) -> Page:
    table, title = snapshot.table, f"### 🌙 {fmt.format(TITLE)}"
    points = [score.points for score in night.scores]
    standings = [
        f"`{place}` {fmt.player(score.player)} · {fmt.format(POINTS(n=score.points))}"
        for place, score in zip(charts.places(points), night.scores, strict=True)
    ]
    if table.closed:
        podium = Picture(charts.podium(points), fmt.language, fmt.label(charts.ALT))
        return Page.of(
            lines(title, fmt.format(table.closed)),
            podium if points and pictures else None,
            lines(*standings),
            accent=GREEN if points else GREY,
        )

    votes, offers = Counter(night.votes.values()), [catalog.get(game) for game in night.offers]
    closing = f" {fmt.format(VOTING_ENDS)} {countdown(snapshot.table, night.closes_at)}." if night.closes_at else ""
    described = (
        f"**{fmt.format(one.name)}** · {fmt.format(one.summary)}\n-# {fmt.format(facts(one))}" for one in offers
    )
    return Page.of(
        lines(
            f"{title} · {fmt.format(PROGRESS(n=len(night.played) + 1, games=night.games))}",
            *((fmt.format(STANDINGS), *standings) if standings else ()),
            *seated(snapshot, fmt),
            "-# " + " · ".join(map(fmt.format, terms(snapshot))),
        ),
        lines(fmt.format(VOTE_NEXT if night.played else VOTE_FIRST) + closing, *described),
        tuple(
            PageButton(f"{fmt.label(one.name)} ({votes[one.id]})", Action(Verb.VOTE_GAME, table.id, one.id))
            for one in offers
        ),
        join_leave_start(snapshot, fmt),
        seats_select(snapshot, fmt),
        settings_select(snapshot, fmt),
    )
