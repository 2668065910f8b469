"""A person's results, and a server's best players."""

from bot.chat.page import Page, Picture
from bot.chat.pages.screen import lines
from bot.chat.voice import ChatVoice
from bot.render import charts
from bot.tables import results
from games import GameInfo, catalog
from games.engine import Text
from storage import Standing

STATS = Text("### {name}: results", "### {name}: wyniki")
LEADERBOARD = Text("### Leaderboard: {game}", "### Ranking: {game}")
ALL_GAMES = Text("all games", "wszystkie gry")
NOTHING_YET = Text("No finished games yet.", "Nie ma jeszcze zakończonych gier.")
WINS = Text(
    "{won:# win|# wins} in {played:# game|# games}",
    "{won:# wygrana|# wygrane|# wygranych} w {played:# grze|# grach|# grach}",
)
RATING = Text("rating {n}", "ranking {n}")
SHOWN = 10


def stats_page(name: str, standings: list[Standing], voice: ChatVoice, pictures: bool) -> Page:
    title = voice.say(STATS(name=name))
    if not standings:
        return Page.of(lines(title, voice.say(NOTHING_YET)))
    total = WINS(won=sum(one.won for one in standings), played=sum(one.played for one in standings))
    shown = [(catalog.get(one.game).name, one) for one in standings[:SHOWN]]
    chart = charts.bars([(game, one.won, f"{one.won}/{one.played}") for game, one in shown])
    return Page.of(
        lines(title, voice.say(total)),
        Picture(chart, voice.language, voice.label(charts.ALT)) if pictures else None,
        lines(*(f"**{voice.say(game)}** · {_record(one, voice)}" for game, one in shown)),
    )


def leaderboard_page(info: GameInfo | None, standings: list[Standing], voice: ChatVoice, pictures: bool) -> Page:
    title = voice.say(LEADERBOARD(game=info.name if info else ALL_GAMES))
    if not (best := results.ranked(standings)[:SHOWN]):
        return Page.of(lines(title, voice.say(NOTHING_YET)))
    by_rating = bool(best[0].rated)
    figures = [results.rating(one) if by_rating else one.won for one in best]
    rows = [(place, figure or 0, "—" if figure is None else str(figure)) for place, figure in enumerate(figures, 1)]
    return Page.of(
        title,
        Picture(charts.bars(rows), voice.language, voice.label(charts.ALT)) if pictures else None,
        lines(*(f"`{place}` **{voice.quote(one.name)}** · {_record(one, voice)}" for place, one in enumerate(best, 1))),
    )


def _record(standing: Standing, voice: ChatVoice) -> str:
    rating = results.rating(standing)
    wins = voice.say(WINS(won=standing.won, played=standing.played))
    return wins if rating is None else f"{voice.say(RATING(n=rating))} · {wins}"
