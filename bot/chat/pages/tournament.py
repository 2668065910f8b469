"""A tournament's message: its sign-up, and then its standings or its bracket with the tables still playing."""

from collections.abc import Iterator

from bot.chat.custom_id import Action, Verb
from bot.chat.pages import event as common
from bot.chat.pages.event import EventFormatter, act
from bot.chat.pages.lobby import OPTIONS, RULES, option_change, option_value, setting
from bot.chat.pages.page import GREEN, GREY, Page, PageButton, Picture, Select, SelectOption, in_menus
from bot.chat.pages.screen import lines
from bot.events.model import Event, System, TournamentPlan
from bot.events.rules import knockout, tournament
from bot.events.rules.standings import TIE_BREAKS, Row, TieBreak, standings
from bot.render import tournament_charts as charts
from games import catalog
from games.engine import Seat, Text, Words
from games.engine.scene import Scene

TITLE = Text("Tournament", "Turniej")
SYSTEMS: dict[System, Text] = {
    "swiss": Text("Swiss", "system szwajcarski"),
    "round-robin": Text("round robin", "każdy z każdym"),
    "knockout": Text("knockout", "system pucharowy"),
}
EXPLAINED: dict[System, Text] = {
    "swiss": Text(
        "Everyone plays every round, against others with like points. A game is worth up to 1 point, and a bye 1.",
        "Wszyscy grają w każdej rundzie, z osobami o podobnym wyniku. Gra daje najwyżej 1 punkt, a wolny los 1.",
    ),
    "round-robin": Text(
        "Everyone meets everyone. A game is worth up to 1 point.",
        "Każdy spotyka się z każdym. Gra daje najwyżej 1 punkt.",
    ),
    "knockout": Text(
        "The better half of each table goes through. A tie is replayed with sides swapped, up to twice, "
        "and then the lower number, drawn by lot, goes through.",
        "Dalej przechodzi lepsza połowa stołu. Remis powtarza się ze zmianą stron, najwyżej dwa razy, "
        "a potem przechodzi niższy wylosowany numer.",
    ),
}
HOW_IT_RUNS = Text(
    "Each game gets a thread, where you are called to tap Ready. Missing that loses the game, "
    "and missing two in a row takes you out.",
    "Każda gra ma swój wątek, w którym trzeba nacisnąć Jestem. Kto nie zdąży, przegrywa, "
    "a po dwóch razach z rzędu odpada.",
)
BY_LOT = Text("A table of computers alone is settled by lot.", "Przy stole samych komputerów rozstrzyga los.")
HOST_STARTS = Text(
    "The host taps Start once {n} or more have joined.", "Osoba prowadząca daje Start, gdy graczy jest co najmniej {n}."
)
SEATS = Text("{n} to a table", "po {n} przy stole")
ROUNDS = Text("{n:# round|# rounds}", "{n:# runda|# rundy|# rund}")
ROUND = Text("round {n}", "runda {n}")
ROUND_OF = Text("round {n} of {rounds}", "runda {n} z {rounds}")
BYES = Text("Bye: {who}", "Wolny los: {who}")
REPLAYS = Text("Replaying a tie: {who}", "Powtórka po remisie: {who}")
WINS = Text("🏆 {who} wins the tournament!", "🏆 Turniej wygrywa {who}!")
WIN_TOGETHER = Text("🏆 {who} share first place!", "🏆 Pierwsze miejsce dzielą: {who}!")
NO_WINNER = Text("It ended without a winner.", "Turniej skończył się bez zwycięzcy.")
OUT_IN = Text("out in round {n}", "odpada w rundzie {n}")
IN_BRACKETS = Text("Tie-breaks, in brackets: {names}.", "W nawiasach kolejne kryteria: {names}.")
TIE_BREAK_NAMES: dict[TieBreak, Text] = {
    "opponents": Text("opponents' points", "punkty rywali"),
    "between": Text("games between those level", "gry bezpośrednie"),
    "beaten": Text("beaten opponents' points", "punkty pokonanych rywali"),
    "wins": Text("wins", "wygrane"),
}
ALT = Text(
    "The tournament so far. The Standings button gives it as text.",
    "Stan turnieju. Jako tekst pokaże go przycisk Wyniki.",
)


def name_of_tournament(plan: TournamentPlan) -> Text:
    return Text.joined(": ", TITLE, catalog.get(plan.game).name if catalog.has(plan.game) else plan.game)


def tournament_page(event: Event, plan: TournamentPlan, fmt: EventFormatter, pictures: bool) -> Page:
    title, count = f"### 🏆 {fmt.format(name_of_tournament(plan))}", tournament.round_count(event, plan)
    terms: tuple[Words, ...] = (
        SYSTEMS[plan.system],
        SEATS(n=plan.seats) if plan.seats > 2 else "",
        *_options_set(event, plan),
    )
    if not event.rounds:
        if event.phase == "over":
            return Page.of(lines(title, f"⏹ {fmt.format(event.closed or '')}"), accent=GREY)
        has_computers = sum(one.player.level is not None for one in event.entrants) > 1
        return Page.of(
            lines(
                title,
                common.terms_line(event, fmt, *terms, ROUNDS(n=count) if count else ""),
                fmt.format(EXPLAINED[plan.system]),
            ),
            lines(*common.roster(event, fmt)),
            lines(
                common.date_line(event, fmt) or fmt.format("" if event.dated else HOST_STARTS(n=tournament.FEWEST)),
                f"-# {fmt.format(HOW_IT_RUNS)} {fmt.format(BY_LOT if has_computers else '')}".rstrip(),
            ),
            (
                *common.buttons(event, fmt),
                PageButton(fmt.label(RULES), Action(Verb.RULES, argument=plan.game), emoji="📖"),
            ),
            *_option_menus(event, plan, fmt),
            common.host_select(event, fmt),
        )

    rows = standings(event)
    leaders = lines(*_row_lines(event, plan, rows[: common.ONE_A_LINE], fmt))
    chart = Picture(scene(event, plan, rows, fmt), fmt.language, fmt.label(ALT), leaders) if pictures else leaders
    if event.phase == "over":
        verdict = f"⏹ {fmt.format(event.closed)}" if event.closed else fmt.format(_verdict(event, plan, rows))
        return Page.of(
            lines(title, common.terms_line(event, fmt, *terms), verdict),
            chart,
            common.buttons(event, fmt),
            accent=GREEN,
        )
    progress = (ROUND_OF(rounds=count) if count else ROUND)(n=len(event.rounds))
    return Page.of(
        lines(f"{title} · {fmt.format(progress)}", common.terms_line(event, fmt, *terms)),
        chart,
        lines(*common.table_lines(event, fmt), *_round_notes(event, fmt)),
        common.buttons(event, fmt),
        common.host_select(event, fmt),
        accent=None,
    )


def standing_lines(event: Event, plan: TournamentPlan, fmt: EventFormatter) -> Iterator[str]:
    yield from _row_lines(event, plan, standings(event), fmt, tie_breaks=True)
    if plan.system in TIE_BREAKS:
        yield f"-# {fmt.format(IN_BRACKETS(names=tuple(TIE_BREAK_NAMES[one] for one in TIE_BREAKS[plan.system])))}"


def scene(event: Event, plan: TournamentPlan, rows: list[Row], fmt: EventFormatter) -> Scene:
    is_cup, still_in = plan.system == "knockout", tournament.still_in(event)
    if is_cup and plan.seats == 2:
        slots = [seed if seed < len(event.entrants) else None for seed in knockout.bracket(len(event.entrants))]
        winners = [[next(iter(one), None) for one in knockout.winners_by_number(played)] for played in event.rounds]
        names = [fmt.plain_name(one) for one in range(len(event.entrants))]
        return charts.bracket([slots, *winners], names, still_in)
    return charts.ranking(
        [
            charts.Standing(
                row.place,
                fmt.plain_name(row.entrant),
                f"R{min(row.points + 1, len(event.rounds))}" if is_cup else common.number(row.points),
                row.entrant in still_in,
            )
            for row in rows
        ],
        medals=event.phase == "over" and not event.closed,
    )


def _options_set(event: Event, plan: TournamentPlan) -> Iterator[Text]:
    if catalog.has(plan.game):
        chosen = tournament.options_of(event, plan)
        for name, offer in chosen.offers().items():
            if name in plan.options or name in chosen.when_rated:
                yield setting(offer.label, option_value(offer, getattr(chosen, name)))


def _option_menus(event: Event, plan: TournamentPlan, fmt: EventFormatter) -> Iterator[Select]:
    if not catalog.has(plan.game):
        return
    chosen = tournament.options_of(event, plan)
    offers = chosen.offers()
    changes = tuple(
        SelectOption(fmt.label(option_change(offers[name], value)), act(event.id, "option", f"{name}={index}"))
        for name, values in tournament.choices(chosen).items()
        for index, value in enumerate(values)
        if value != getattr(chosen, name)
    )
    yield from in_menus(Select(fmt.label(OPTIONS), Action(Verb.MENU), changes))


def _row_lines(
    event: Event, plan: TournamentPlan, rows: list[Row], fmt: EventFormatter, tie_breaks: bool = False
) -> Iterator[str]:
    still_in = tournament.still_in(event)
    for row in rows:
        if plan.system == "knockout":
            note = "" if row.entrant in still_in else fmt.format(OUT_IN(n=min(int(row.points) + 1, len(event.rounds))))
        else:
            note = fmt.format(common.number(row.points))
            note += f" ({' / '.join(fmt.format(common.number(one)) for one in row.tie_breaks)})" if tie_breaks else ""
            note += " 🚪" * event.entrants[row.entrant].out
        yield " · ".join(filter(None, (f"`{row.place}` {fmt.name(row.entrant)}", note)))


def _round_notes(event: Event, fmt: EventFormatter) -> Iterator[str]:
    pairings = event.rounds[-1].pairings
    byes = [one.entrants[0] for one in pairings if one.result and one.result.how == "bye"]
    replaying = [entrant for one in event.waiting if one.replay for entrant in one.entrants]
    for text, entrants in ((BYES, byes), (REPLAYS, replaying)):
        if entrants:
            yield f"-# {fmt.format(text(who=tuple(map(fmt.plain_name, entrants))))}"
    if any(one.result and one.result.how == "lot" for one in pairings):
        yield f"-# {fmt.format(BY_LOT)}"


def _verdict(event: Event, plan: TournamentPlan, rows: list[Row]) -> Text:
    if plan.system == "knockout":
        winners = knockout.survivors(event)
    else:
        winners = [row.entrant for row in rows if row.place == 1 and row.points]
    return (WINS if len(winners) == 1 else WIN_TOGETHER)(who=tuple(map(Seat, winners))) if winners else NO_WINNER
