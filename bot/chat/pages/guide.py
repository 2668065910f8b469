"""Help, the list of games, and each game's rules."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from bot.chat.custom_id import NOTHING, Action, Verb
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.lobby import facts, minutes_in_words
from bot.chat.pages.page import Page, PageButton, Select, SelectOption
from bot.chat.pages.screen import lines, scene_block
from bot.tables.rules import user_install
from bot.tables.rules.lobby import counts_in_words
from games import GameInfo, Match, catalog
from games.engine import Text, Tone
from games.engine.about import FIRST_TRADITIONAL

HELP = Text(
    """### Świetlica
{n:# game|# games} to play right here, with friends or against the computer.
1. **/play** opens a table. Others tap **Join**, and you tap **Start**.
2. Play with the buttons under the board. Typing is optional: **/move**.
3. Your cards come by DM, and **My hand** shows them here, to you alone.

**/games**, **/rules**: find a game
**/night**, **/tournament**: play for points
**/daily**: today's puzzle
**/tables**: where it is your turn
**/hand**, **/board**: show them again
**/leave**, **/end**: stop playing
**/stats**, **/leaderboard**: results
**/settings**, **/forget-me**: your data
**/moderate**: for moderators
-# To play one person, pick **Challenge** under Apps on their profile.
-# If your time runs out, a move is made for you. After three in a row a computer takes your seat; \
**More** gives it back.""",
    """### Świetlica
{n:# gra|# gry|# gier} do rozegrania tutaj: ze znajomymi albo z komputerem.
1. **/graj** otwiera stół. Inni wybierają **Dołącz**, a ty **Start**.
2. Graj przyciskami pod planszą. Ruch można też wpisać: **/ruch**.
3. Karty dostajesz w DM, a **Moje karty** pokazuje je tutaj, tylko tobie.

**/gry**, **/zasady**: wybór gry
**/wieczór**, **/turniej**: gra na punkty
**/zagadka**: zagadka dnia
**/stoły**: gdzie masz ruch
**/karty**, **/plansza**: pokaż znowu
**/wyjdź**, **/zakończ**: koniec gry
**/statystyki**, **/ranking**: wyniki
**/ustawienia**, **/zapomnij-mnie**
**/moderuj**: dla moderatorów
-# Jedną osobę zaprosisz z jej profilu: Aplikacje, **Wyzwij do gry**.
-# Gdy minie twój czas, ruch wykona stół. Po trzech z rzędu miejsce zajmie komputer; wrócisz przez **Więcej**. \
W angielskim Discordzie polecenia mają nazwy /play, /move, /games, /rules.""",
)
BROWSE = Text("Browse the games", "Przeglądaj gry")
BACK = Text("Back to the list", "Wróć do listy")
PLAY = Text("Play", "Graj")
LIKE = Text("Played like {game}, with these changes:", "Zasady jak w grze {game}, z tymi zmianami:")
HOUSE_RULES = Text("**House rulings**", "**Nasze ustalenia**")
NOTATION = Text("**Typing with /move**", "**Zapis w /ruch**")
ORIGIN_OF_ONE = {
    "rulebook": Text("from the rulebooks", "z książek z zasadami"),
    "traditional": Text("a traditional game, not from the rulebooks", "gra tradycyjna, spoza książek z zasadami"),
    "package": Text("from another package", "z innego pakietu"),
}
NUMBERING = Text(
    "-# Games from {n} on are traditional. The earlier ones come from the rulebooks.",
    "-# Gry od numeru {n} są tradycyjne. Wcześniejsze pochodzą z książek z zasadami.",
)(n=FIRST_TRADITIONAL)
NOT_HERE = Text(
    "🚫 Played against the clock, so it does not work here. {why}", "🚫 Gra na czas, więc tu nie działa. {why}"
)(why=user_install.WHY_NO_CLOCKS)
LIST_TITLE = Text("### {n:# game|# games}", "### {n:# gra|# gry|# gier}")
NOTHING_FITS = Text("No game fits. Loosen a filter.", "Żadna gra nie pasuje. Poluzuj któryś filtr.")
SEE_RULES = Text("Rules, and Play", "Zasady i Graj")
ANY_FAMILY = Text("All kinds", "Wszystkie rodzaje")
ANY_SIZE = Text("Any number of players", "Dowolna liczba graczy")
SIZE = Text("{n:# player|# players}", "{n:# gracz|# graczy|# graczy}")
ANY_LENGTH = Text("Any length", "Dowolny czas")
LENGTH = Text("Up to {n} min", "Do {n} min")

GAMES_ON_A_PAGE = 12
_COMMAND = re.compile(r"\*\*/([\w-]+)\*\*")
_ENGLISH_NAMES = dict(zip(_COMMAND.findall(HELP.pl), _COMMAND.findall(HELP.en), strict=True))
"""By Polish name. Both help texts name the commands in the same order."""


@dataclass(frozen=True, slots=True)
class Filter:
    family: str = ""
    """A family or an origin. They share one menu."""
    players: int = 0
    minutes: int = 0
    page: int = 0

    @property
    def action(self) -> Action:
        return Action(Verb.GAMES, argument=f"{self.family},{self.players},{self.minutes},{self.page}")

    @classmethod
    def unpack(cls, argument: str) -> Self:
        try:
            family, players, minutes, page = argument.split(",")
            return cls(family, int(players), int(minutes), int(page))
        except ValueError:
            return cls()

    def fits(self, info: GameInfo) -> bool:
        return (
            self.family in ("", info.family, info.origin)
            and self.players in (0, *info.players)
            and (not self.minutes or info.minutes_for(self.players) <= self.minutes)
        )


def rules_action(game_id: str, came_from: Filter | None) -> Action:
    """The filter goes along, so that the rules can lead back to the same list."""
    return Action(Verb.RULES, argument=f"{game_id} {came_from.action.argument}" if came_from else game_id)


def numbered(info: GameInfo, name: str) -> str:
    """A game from another package may have no number."""
    return name if info.number is None else f"{info.number}. {name}"


def _number_badge(info: GameInfo) -> str:
    return "" if info.number is None else f"`{info.number}` "


def help_page(fmt: MarkdownFormatter, command_ids: Mapping[str, int]) -> Page:
    """A command whose id is known is a mention, which can be tapped. Discord takes only English names in those."""

    def mention(command: re.Match[str]) -> str:
        name: str = _ENGLISH_NAMES.get(command[1]) or command[1]
        return f"</{name}:{command_ids[name]}>" if name in command_ids else command[0]

    browse = PageButton(fmt.label(BROWSE), Filter().action, Tone.MAIN, "🎲")
    return Page.of(_COMMAND.sub(mention, fmt.format(HELP(n=len(catalog.all())))), (browse,))


def rules_page(
    info: GameInfo, fmt: MarkdownFormatter, pictures: bool, may_play: bool, came_from: Filter | None = None
) -> Page:
    parent = catalog.get(info.like) if info.like else None
    buttons = [PageButton(fmt.label(PLAY), Action(Verb.PLAY, argument=info.id), Tone.GOOD)] if may_play else []
    if parent:
        buttons.append(PageButton(fmt.label(parent.name), rules_action(parent.id, came_from), emoji="📖"))
    return Page.of(
        lines(
            f"### {numbered(info, fmt.format(info.name))}",
            fmt.format(info.summary),
            f"-# {fmt.format(facts(info))} · {fmt.format(ORIGIN_OF_ONE[info.origin])}",
            "" if may_play else fmt.format(NOT_HERE),
        ),
        scene_block(Match(info.id, seed=1).board().scene, fmt, pictures) if pictures else None,
        lines(fmt.format(LIKE(game=parent.name)) if parent else "", fmt.format(info.rules)),
        lines(fmt.format(HOUSE_RULES), fmt.format(info.house_rules)) if info.house_rules else None,
        lines(fmt.format(NOTATION), fmt.format(info.notation)),
        (*buttons, PageButton(fmt.label(BACK if came_from else BROWSE), (came_from or Filter(info.family)).action)),
    )


def games_page(wanted: Filter, fmt: MarkdownFormatter, betting: bool, refused: Collection[str] = ()) -> Page:
    fitting = [info for info in catalog.all() if wanted.fits(info) and (betting or not info.betting)]
    pages = max(1, -(-len(fitting) // GAMES_ON_A_PAGE))
    page = wanted.page % pages
    shown = fitting[page * GAMES_ON_A_PAGE : (page + 1) * GAMES_ON_A_PAGE]
    listed = (
        f"{'🚫 ' * (one.id in refused)}{_number_badge(one)}**{fmt.format(one.name)}**"
        f" · 👥 {counts_in_words(one.players)} · {minutes_in_words(one, wanted.players)} min\n"
        f"-# {fmt.format(one.summary)}"
        for one in shown
    )
    options = tuple(
        SelectOption(fmt.label(one.name), rules_action(one.id, replace(wanted, page=page))) for one in shown
    )
    paging = (
        PageButton("", replace(wanted, page=page - 1).action, emoji="◀️"),
        PageButton(f"{page + 1}/{pages}", NOTHING),
        PageButton("", replace(wanted, page=page + 1).action, emoji="▶️"),
    )

    # /games takes any number of players and minutes, and the menus must be able to show it.
    sizes = sorted({*range(2, 11), 15, 20, 30, wanted.players} - {0})
    lengths = sorted({5, 10, 15, 30, wanted.minutes} - {0})

    def filter_select(field: str, labels: dict[Any, Text]) -> Select:
        now = getattr(wanted, field)
        options = (
            SelectOption(fmt.label(label), replace(wanted, page=0, **{field: value}).action, value == now)
            for value, label in labels.items()
        )
        return Select(fmt.label(labels.get(now, BROWSE)), Action(Verb.MENU), tuple(options))

    return Page.of(
        lines(fmt.format(LIST_TITLE(n=len(fitting))), *listed) if shown else fmt.format(NOTHING_FITS),
        lines(fmt.format(NOT_HERE) if any(one.id in refused for one in shown) else "", fmt.format(NUMBERING))
        if shown
        else None,
        Select(fmt.label(SEE_RULES), Action(Verb.MENU), options) if shown else None,
        paging if pages > 1 else None,
        filter_select("family", {"": ANY_FAMILY, **catalog.families(), **catalog.origins()}),
        filter_select("players", {0: ANY_SIZE, **{n: SIZE(n=n) for n in sizes}}),
        filter_select("minutes", {0: ANY_LENGTH, **{n: LENGTH(n=n) for n in lengths}}),
    )
