"""A game night between its games, and its podium."""

from collections import Counter
from collections.abc import Iterator

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import MarkdownFormatter, countdown
from bot.chat.pages.lobby import RULES, facts, join_leave_start, seated, seats_select, setting, settings_select, terms
from bot.chat.pages.page import GREEN, GREY, Page, PageButton, Picture, Select, SelectOption
from bot.chat.pages.screen import lines
from bot.render import charts
from bot.tables.model import Night
from bot.tables.rules.night import VOTING_SECONDS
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
HOW_VOTING_ENDS = Text(
    "It starts when everyone has voted, or {n} seconds after the first vote.",
    "Ruszy, gdy wszyscy zagłosują, albo {n} sekund po pierwszym głosie.",
)(n=VOTING_SECONDS)
NEEDS_COMPANY = Text("It needs a second player, or a computer.", "Potrzeba drugiej osoby albo komputera.")
YET_TO_VOTE = Text("Yet to vote: {who}", "Jeszcze bez głosu: {who}")
SCORING = Text(
    "A game gives you 1 point, and 1 more for each player you beat. Giving it up scores 0. "
    "A tied vote is settled by lot.",
    "Za grę dostajesz 1 punkt i po 1 za każdego pokonanego gracza, a za rezygnację 0. "
    "Remis w głosowaniu rozstrzyga los.",
)
RULES_OF_OFFERS = Text("📖 Rules of these games", "📖 Zasady tych gier")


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
    # The table's id has the router redraw this message, which resets the menu.
    rules = tuple(
        SelectOption(fmt.label(setting(RULES, one.name)), Action(Verb.RULES, table.id, one.id)) for one in offers
    )
    return Page.of(
        lines(
            f"{title} · {fmt.format(PROGRESS(n=len(night.played) + 1, games=night.games))}",
            *((fmt.format(STANDINGS), *standings) if standings else ()),
            *seated(snapshot, fmt),
            "-# " + " · ".join(map(fmt.format, terms(snapshot))),
        ),
        lines(_call_to_vote(snapshot, night, fmt), *_ballot(snapshot, night, fmt), f"-# {fmt.format(SCORING)}"),
        tuple(
            PageButton(f"{fmt.label(one.name)} ({votes[one.id]})", Action(Verb.VOTE_GAME, table.id, one.id))
            for one in offers
        ),
        Select(fmt.label(RULES_OF_OFFERS), Action(Verb.MENU), rules) if rules else None,
        join_leave_start(snapshot, fmt),
        seats_select(snapshot, fmt),
        settings_select(snapshot, fmt),
    )


def _call_to_vote(snapshot: Snapshot, night: Night, fmt: MarkdownFormatter) -> str:
    if not night.played:
        return fmt.format(VOTE_FIRST)
    if night.closes_at:
        return f"{fmt.format(VOTE_NEXT)} {fmt.format(VOTING_ENDS)} {countdown(snapshot.table, night.closes_at)}."
    return (
        f"{fmt.format(VOTE_NEXT)} {fmt.format(HOW_VOTING_ENDS if len(snapshot.table.players) > 1 else NEEDS_COMPANY)}"
    )


def _ballot(snapshot: Snapshot, night: Night, fmt: MarkdownFormatter) -> Iterator[str]:
    """Each game on offer with those who chose it, and then those who have not chosen."""

    def voters(game: str | None) -> tuple[str, ...]:
        return tuple(one.name for one in snapshot.table.players if one.user_id and night.votes.get(one.user_id) == game)

    for info in map(catalog.get, night.offers):
        yield f"**{fmt.format(info.name)}** · {fmt.format(info.summary)}"
        chosen_by = " · 🗳 " + ", ".join(map(fmt.quote, voters(info.id))) if voters(info.id) else ""
        yield f"-# {fmt.format(facts(info, max(2, len(snapshot.table.players))))}{chosen_by}"
    if voters(None):
        yield fmt.format(YET_TO_VOTE(who=voters(None)))
