"""A person's results, and a server's best players."""

from collections.abc import Iterator, Sequence

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.page import Page, PageButton, Picture
from bot.chat.pages.screen import lines
from bot.render import charts
from bot.tables.rules import results
from games import GameInfo, catalog
from games.engine import Text
from storage import Standing
from storage.results import Rivalry

STATS = Text("### {name}: results", "### {name}: wyniki")
LEADERBOARD = Text("### Leaderboard: {game}", "### Ranking: {game}")
ALL_GAMES = Text("all games", "wszystkie gry")
NOTHING_YET = Text("No finished games yet.", "Nie ma jeszcze zakończonych gier.")
WINS = Text(
    "{won:# win|# wins} in {played:# game|# games}",
    "{won:# wygrana|# wygrane|# wygranych} w {played:# grze|# grach|# grach}",
)
RATING = Text("rating {n}", "ranking {n}")
SEASON = Text("Season {season}", "Sezon {season}")
ALL_TIME = Text("All time", "Od początku")
USUAL_RIVALS = Text("**Usual rivals**", "**Najczęstsi rywale**")
HEAD_TO_HEAD = Text("**You and {name}:** {record}", "**Ty i {name}:** {record}")
RECORD = Text("won {ahead}, lost {behind}, level {level}", "wygrane {ahead}, przegrane {behind}, remisy {level}")
SHOWN = 10
RIVALS_SHOWN = 5


def stats_page(
    name: str,
    standings: list[Standing],
    fmt: MarkdownFormatter,
    pictures: bool,
    rivals: Sequence[Rivalry] = (),
    against_reader: Sequence[Rivalry] = (),
) -> Page:
    """`against_reader` is the reader's own record against this person, by game."""
    title = fmt.format(STATS(name=name))
    if not standings:
        return Page.of(lines(title, fmt.format(NOTHING_YET)))
    total = WINS(won=sum(one.won for one in standings), played=sum(one.played for one in standings))
    shown = [(_name_of(one.game), one) for one in standings[:SHOWN]]
    chart = charts.bars([(game, one.won, f"{one.won}/{one.played}") for game, one in shown])
    return Page.of(
        lines(title, fmt.format(total)),
        Picture(chart, fmt.language, fmt.label(charts.ALT)) if pictures else None,
        lines(*(f"**{fmt.format(game)}** · {_record(one, fmt)}" for game, one in shown)),
        lines(*map(fmt.format, _head_to_head(name, against_reader) if against_reader else _usual_rivals(rivals))),
    )


def _head_to_head(name: str, games: Sequence[Rivalry]) -> Iterator[Text]:
    yield HEAD_TO_HEAD(name=name, record=_rivalry(*games))
    yield from (Text.joined(" · ", _name_of(one.game), _rivalry(one)) for one in games[:RIVALS_SHOWN])


def _usual_rivals(rivals: Sequence[Rivalry]) -> list[Text]:
    return [USUAL_RIVALS, *(Text.joined(" · ", one.name, _rivalry(one)) for one in rivals)] if rivals else []


def _rivalry(*parts: Rivalry) -> Text:
    return RECORD(**{field: sum(getattr(one, field) for one in parts) for field in ("ahead", "behind", "level")})


def leaderboard_page(
    info: GameInfo | None,
    best: list[Standing],
    fmt: MarkdownFormatter,
    pictures: bool,
    season: str = "",
    seasons: Sequence[str] = (),
) -> Page:
    """An empty `season` is all time. `seasons` get a button each."""

    def named(one: str) -> Text:
        return SEASON(season=one) if one else ALL_TIME

    title = lines(fmt.format(LEADERBOARD(game=info.name if info else ALL_GAMES)), f"-# {fmt.label(named(season))}")
    others = tuple(
        PageButton(fmt.label(named(one)), Action(Verb.LEADERBOARD, argument=f"{one} {info.id if info else ''}"))
        for one in ("", *seasons)
        if one != season
    )
    if not best:
        return Page.of(lines(title, fmt.format(NOTHING_YET)), others)
    by_rating = bool(best[0].rated)
    figures = [results.rating(one) if by_rating else one.won for one in best]
    rows = [(place, figure or 0, "—" if figure is None else str(figure)) for place, figure in enumerate(figures, 1)]
    return Page.of(
        title,
        Picture(charts.bars(rows), fmt.language, fmt.label(charts.ALT)) if pictures else None,
        lines(*(f"`{place}` **{fmt.quote(one.name)}** · {_record(one, fmt)}" for place, one in enumerate(best, 1))),
        others,
    )


def _name_of(game_id: str) -> Text:
    """Results outlive a game whose package has been removed."""
    return catalog.get(game_id).name if catalog.has(game_id) else Text.same("{id}")(id=game_id)


def _record(standing: Standing, fmt: MarkdownFormatter) -> str:
    rating = results.rating(standing)
    wins = fmt.format(WINS(won=standing.won, played=standing.played))
    return wins if rating is None else f"{fmt.format(RATING(n=rating))} · {wins}"
