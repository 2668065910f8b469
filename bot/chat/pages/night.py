"""A game night between its games, and its podium."""

from collections import Counter

from bot.chat.actions import Action, Verb
from bot.chat.page import GREEN, GREY, Key, Page, Picture
from bot.chat.pages.lobby import door_keys, facts, seated, seats_dropdown, settings_dropdown, terms
from bot.chat.pages.screen import lines
from bot.chat.voice import ChatVoice, countdown
from bot.render import charts
from bot.tables.model import Night
from bot.tables.sitting import Sitting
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


def night_page(sitting: Sitting, night: Night, voice: ChatVoice, pictures: bool) -> Page:
    table, title = sitting.table, f"### 🌙 {voice.say(TITLE)}"
    points = [score.points for score in night.scores]
    standings = [
        f"`{place}` {voice.player(score.player)} · {voice.say(POINTS(n=score.points))}"
        for place, score in zip(charts.places(points), night.scores, strict=True)
    ]
    if table.closed:
        podium = Picture(charts.podium(points), voice.language, voice.label(charts.ALT))
        return Page.of(
            lines(title, voice.say(table.closed)),
            podium if points and pictures else None,
            lines(*standings),
            accent=GREEN if points else GREY,
        )

    votes, offers = Counter(night.votes.values()), [catalog.get(game) for game in night.offers]
    closing = f" {voice.say(VOTING_ENDS)} {countdown(night.closes_at)}." if night.closes_at else ""
    described = (f"**{voice.say(one.name)}** · {voice.say(one.summary)}\n-# {voice.say(facts(one))}" for one in offers)
    return Page.of(
        lines(
            f"{title} · {voice.say(PROGRESS(n=len(night.played) + 1, games=night.games))}",
            *((voice.say(STANDINGS), *standings) if standings else ()),
            *seated(sitting, voice),
            "-# " + " · ".join(map(voice.say, terms(sitting))),
        ),
        lines(voice.say(VOTE_NEXT if night.played else VOTE_FIRST) + closing, *described),
        tuple(
            Key(f"{voice.label(one.name)} ({votes[one.id]})", Action(Verb.VOTE_GAME, table.id, one.id))
            for one in offers
        ),
        door_keys(sitting, voice),
        seats_dropdown(sitting, voice),
        settings_dropdown(sitting, voice),
    )
