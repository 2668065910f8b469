"""A game night's message: its sign-up, its votes, its tables and its podium."""

from collections import Counter
from collections.abc import Iterator

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import first_few
from bot.chat.pages import event as common
from bot.chat.pages.event import EventFormatter, act
from bot.chat.pages.lobby import RULES, YET_TO_VOTE, facts, setting
from bot.chat.pages.page import GREEN, GREY, Page, PageButton, Picture, Select, SelectOption
from bot.chat.pages.screen import lines
from bot.events.model import Event, NightPlan
from bot.events.rules import grouping, night
from bot.events.rules.standings import standings
from bot.render import charts
from games import GameInfo, catalog
from games.engine import Moment, Text

TITLE = Text("Game night", "Wieczór gier")
OVER = Text("The game night is over.", "Wieczór gier dobiegł końca.")
PROGRESS = Text("game {n} of {games}", "gra {n} z {games}")
VOTE_FIRST = Text(
    "**Vote for a game.** The host then taps Start.", "**Głosujcie na grę.** Potem osoba z 👑 daje Start."
)
VOTE_AHEAD = Text("**Vote for the first game.**", "**Głosujcie na pierwszą grę.**")
VOTE_NEXT = Text("**Vote for the next game.** {how}", "**Głosujcie na następną grę.** {how}")
VOTING_ENDS = Text("Voting ends {when}.", "Koniec głosowania {when}.")
HOW_VOTING_ENDS = Text(
    "It starts when everyone has voted, or {n} seconds after the first vote.",
    "Ruszy, gdy wszyscy zagłosują, albo {n} sekund po pierwszym głosie.",
)(n=night.BREAK_SECONDS)
HOW_SLOW_VOTING_ENDS = Text(
    "It starts when everyone has voted, or one move's time after the first vote.",
    "Ruszy, gdy wszyscy zagłosują albo gdy od pierwszego głosu minie czas na jeden ruch.",
)
HOST_PICKED = Text("**The host has picked the game.** {how}", "**Grę wybrała osoba prowadząca.** {how}")
HOST_STARTS = Text("The host taps Start.", "Osoba z 👑 daje Start.")
STARTS = Text("It starts {when}.", "Zaczynamy {when}.")
LATER = Text("Then: {games}", "Potem: {games}")
NEEDS_COMPANY = Text("It needs a second player, or a computer.", "Potrzeba drugiej osoby albo komputera.")
NOW_PLAYING = Text(
    "Now: **{game}**. Whoever joins plays from the next game.",
    "Teraz: **{game}**. Kto dołączy, zagra od następnej gry.",
)
JOINED_LATE = Text("From the next game: {who}", "Od następnej gry: {who}")
TABLES = Text("{n:# table|# tables}", "{n:# stół|# stoły|# stołów}")
WITH_COMPUTERS = Text("{n:# computer fills|# computers fill} in", "{n:# komputer|# komputery|# komputerów} do pary")
ONE_TABLE = Text("Everyone plays at one table. {why}", "Wszyscy grają przy jednym stole. {why}")
SCORING = Text(
    "A game gives you 1 point, and 1 more for each player you beat. Giving it up scores 0. "
    "A tied vote is settled by lot.",
    "Za grę dostajesz 1 punkt i po 1 za każdego pokonanego gracza, a za rezygnację 0. "
    "Remis w głosowaniu rozstrzyga los.",
)
SCALING = Text(
    "With several tables, points are scaled as if all had played at one, and a tie is half a win.",
    "Przy kilku stołach punkty liczą się tak, jakby wszyscy grali przy jednym, a remis to pół wygranej.",
)
RULES_OF_OFFERS = Text("📖 Rules of these games", "📖 Zasady tych gier")


def night_page(event: Event, plan: NightPlan, fmt: EventFormatter, pictures: bool) -> Page:
    title, scores = f"### 🌙 {fmt.format(TITLE)}", standing_lines(event, fmt)
    if event.phase == "over":
        points = [round(float(row.points), 1) for row in standings(event)]
        podium = Picture(charts.podium(points), fmt.language, fmt.label(charts.ALT))
        return Page.of(
            lines(title, fmt.format(event.closed or OVER)),
            podium if points and pictures else None,
            lines(*scores),
            accent=GREEN if points else GREY,
        )

    heading = lines(
        f"{title} · {fmt.format(PROGRESS(n=len(plan.played) + 1, games=plan.games))}",
        common.date_line(event, fmt),
        *((f"**{fmt.format(common.STANDINGS)}**", *scores[: common.ONE_A_LINE]) if scores else ()),
    )
    controls = common.buttons(event, fmt), common.host_select(event, fmt)
    if event.phase == "playing":
        return Page.of(heading, lines(*_playing(event, fmt)), *controls)

    votes, picked = Counter(plan.votes.values()), night.picked_game(plan)
    games = [catalog.get(game) for game in ([picked] if picked else plan.offers) if catalog.has(game)]
    rules = tuple(SelectOption(fmt.label(setting(RULES, one.name)), act(event.id, "rules", one.id)) for one in games)
    is_split = any(len(night.table_sizes(event, info)) > 1 for info in games)
    return Page.of(
        lines(heading, *common.roster(event, fmt), common.terms_line(event, fmt)),
        lines(
            fmt.format(_what_next(event, picked is not None)),
            *_ballot(event, plan, games, fmt),
            f"-# {fmt.format(SCORING)} {fmt.format(SCALING if is_split else '')}".rstrip(),
            f"-# {fmt.format(ONE_TABLE(why=event.no_threads))}" if event.no_threads else "",
        ),
        tuple(
            PageButton(f"{fmt.label(one.name)} ({votes[one.id]})", act(event.id, "vote", one.id))
            for one in games
            if not picked
        ),
        Select(fmt.label(RULES_OF_OFFERS), Action(Verb.MENU), rules) if rules else None,
        *controls,
    )


def standing_lines(event: Event, fmt: EventFormatter) -> list[str]:
    return [
        f"`{row.place}` {fmt.name(row.entrant)} · {fmt.format(common.points_in_words(row.points))}"
        for row in standings(event)
    ]


def _playing(event: Event, fmt: EventFormatter) -> Iterator[str]:
    current = event.rounds[-1]
    yield fmt.format(NOW_PLAYING(game=catalog.get(current.game).name if catalog.has(current.game) else current.game))
    if any(pairing.channel_id != event.channel_id for pairing in current.pairings):
        yield from common.table_lines(event, fmt)
    back = {one for pairing in current.pairings for one in pairing.rejoined}
    if late := [one for one in event.active if one in back or one not in current.entrants]:
        yield fmt.format(JOINED_LATE(who=tuple(map(fmt.plain_name, late))))


def _what_next(event: Event, picked: bool) -> Text:
    if event.phase == "sign-up":
        if picked:
            return HOST_PICKED(how="" if event.dated else HOST_STARTS)
        return VOTE_AHEAD if event.dated else VOTE_FIRST
    if event.starts_at:
        how = (STARTS if picked else VOTING_ENDS)(when=Moment(event.starts_at))
    elif len(event.active) < 2:
        how = NEEDS_COMPANY
    else:
        how = HOW_VOTING_ENDS if night.vote_seconds(event) == night.BREAK_SECONDS else HOW_SLOW_VOTING_ENDS
    return (HOST_PICKED if picked else VOTE_NEXT)(how=how)


def _ballot(event: Event, plan: NightPlan, games: list[GameInfo], fmt: EventFormatter) -> Iterator[str]:
    """Each game with those who chose it, and then those who have not chosen, or the host's later picks."""

    def voters(game: str | None) -> list[int]:
        users = {one: event.entrants[one].player.user_id for one in event.active}
        return [one for one, user_id in users.items() if user_id and plan.votes.get(user_id) == game]

    for info in games:
        sizes = night.table_sizes(event, info)
        computers = sum(grouping.stand_ins(size, info.players) for size in sizes)
        notes = (
            fmt.format(facts(info, sizes[0])),
            fmt.format(TABLES(n=len(sizes))) if len(sizes) > 1 else "",
            fmt.format(WITH_COMPUTERS(n=computers)) if computers else "",
            f"🗳 {fmt.format(first_few([*map(fmt.plain_name, voters(info.id))]))}" if voters(info.id) else "",
        )
        yield f"**{fmt.format(info.name)}** · {fmt.format(info.summary)}"
        yield "-# " + " · ".join(filter(None, notes))
    if later := tuple(catalog.get(game).name for game in plan.playlist[len(plan.played) + 1 :] if catalog.has(game)):
        yield fmt.format(LATER(games=later))
    if plan.offers and voters(None):
        yield fmt.format(YET_TO_VOTE(who=first_few([*map(fmt.plain_name, voters(None))])))
