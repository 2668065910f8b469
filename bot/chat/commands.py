"""The slash commands, with their Polish names. Each only passes its arguments on to a handler."""

from typing import Any, TypeAlias, cast

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range, autocomplete, describe, guild_only, rename

from bot.chat.command_sync import both
from bot.chat.delivery.reply import Reply, app_language
from bot.chat.handlers.browsing import BrowsingHandlers
from bot.chat.handlers.choosing import ChoosingHandlers
from bot.chat.handlers.daily import DailyHandlers
from bot.chat.handlers.events import MOST_GAMES, EventHandlers
from bot.chat.handlers.leaving import LeavingHandlers
from bot.chat.handlers.lookup import folded_label, game_label, game_named
from bot.chat.handlers.menu import MenuHandlers
from bot.chat.handlers.moderation import ModerationHandlers
from bot.chat.handlers.playing import MOST_SUGGESTIONS, MoveHandlers
from bot.chat.handlers.settings import SettingsHandlers
from bot.chat.handlers.standings import StandingsHandlers
from bot.chat.handlers.table_list import TableListHandlers
from bot.chat.markdown import LEVEL_NAMES
from bot.chat.pages.choosing import TableRequest
from bot.chat.pages.guide import Filter, help_page
from bot.chat.pages.lobby import PACES
from bot.chat.pages.tournament import SYSTEMS
from bot.chat.places import games_refused, server_of
from bot.chat.router import Router
from bot.events.model import System
from bot.events.rules.tournament import plan_for
from bot.tables.model import TURN_SECONDS
from games import catalog
from games.engine import Level, Text

Tree: TypeAlias = app_commands.CommandTree[Any]

GAME = both("game", "gra")
WHICH_GAME = both("A name in Polish or English, or a number", "Nazwa po polsku lub angielsku albo numer")
COMPUTERS = both("computers", "komputery")
HOW_MANY_COMPUTERS = both("How many computer players to seat", "Ile komputerów posadzić przy stole")
MINUTES = both("minutes", "minuty")
WHEN = both("when", "kiedy")
WHAT_TIME = both(
    "Such as 20:00, friday 20:00, 31.12 20:00 or 2h", "Na przykład 20:00, piątek 20:00, 31.12 20:00 albo 2h"
)


def add_opening_commands(tree: Tree, router: Router, choosing: ChoosingHandlers) -> None:
    async def suggest_to_play(interaction: Interaction, typed: str) -> list[Choice[str]]:
        language, label = app_language(interaction), game_label if typed.strip() else folded_label
        games = await choosing.suggest(server_of(interaction), typed)
        # A game that is asked for by name is still offered, so that choosing it can say why it does not work.
        refused = frozenset() if typed.strip() else await games_refused(interaction)
        games = [info for info in games if info.id not in refused]
        return [Choice(name=label(info, language), value=info.id) for info in games[:MOST_SUGGESTIONS]]

    @tree.command(name=both("play", "graj"), description=both("Open a table", "Otwórz stół do gry"))
    @rename(game=GAME, computers=COMPUTERS, level=both("level", "poziom"), opponent=both("opponent", "rywal"))
    @describe(
        game=both("A name or a number. Leave it out for help in choosing", "Nazwa albo numer. Bez tego pomogę wybrać"),
        computers=HOW_MANY_COMPUTERS,
        level=both("How well they play", "Jak dobrze mają grać"),
        opponent=both("Whom to challenge. Their seat is kept", "Kogo wyzywasz. Miejsce będzie na tę osobę czekać"),
    )
    @app_commands.choices(level=_choices(LEVEL_NAMES))
    @autocomplete(game=suggest_to_play)
    async def play(
        interaction: Interaction,
        game: str = "",
        computers: Range[int, 0, 29] = 0,
        level: str = "normal",
        opponent: discord.User | None = None,
    ) -> None:
        request = TableRequest(game, computers, cast("Level", level), opponent.id if opponent else 0)
        await router.answer(interaction, lambda reply: choosing.play(reply, request))

    @tree.context_menu(name=both("Challenge", "Wyzwij do gry"))
    @guild_only()
    async def challenge(interaction: Interaction, member: discord.User) -> None:
        await router.answer(interaction, lambda reply: choosing.play(reply, TableRequest(opponent=member.id)))


def add_event_commands(tree: Tree, router: Router, handlers: EventHandlers) -> None:
    @tree.command(name=both("night", "wieczór"), description=both("Start a game night", "Zacznij wieczór gier"))
    @guild_only()
    @rename(games=both("games", "gry"), minutes=MINUTES, computers=COMPUTERS, pick=both("pick", "wybór"), when=WHEN)
    @describe(
        games=both("How many games to play", "Ile gier rozegrać"),
        minutes=both("How long the whole night may take", "Ile może potrwać cały wieczór"),
        computers=HOW_MANY_COMPUTERS,
        pick=both("Games to play without a vote, with commas between", "Gry bez głosowania, po przecinku"),
        when=WHAT_TIME,
    )
    @autocomplete(pick=suggest_game_lists)
    async def night(
        interaction: Interaction,
        games: Range[int, 1, MOST_GAMES] | None = None,
        minutes: Range[int, 5, 600] = 60,
        computers: Range[int, 0, 29] = 0,
        pick: str = "",
        when: str | None = None,
    ) -> None:
        await router.answer(interaction, lambda reply: handlers.night(reply, games, minutes, computers, pick, when))

    @tree.command(name=both("tournament", "turniej"), description=both("Hold a tournament", "Urządź turniej"))
    @guild_only()
    @rename(
        game=GAME,
        system=both("system", "system"),
        pace=both("pace", "tempo"),
        when=WHEN,
        computers=COMPUTERS,
        seats=both("seats", "miejsca"),
        rounds=both("rounds", "rundy"),
    )
    @describe(
        game=WHICH_GAME,
        system=both("Who plays whom. Swiss if not given", "Kto z kim gra. Domyślnie system szwajcarski"),
        pace=both("Live, or over days", "Na żywo albo przez kilka dni"),
        when=WHAT_TIME,
        computers=HOW_MANY_COMPUTERS,
        seats=both("How many play at one table", "Ile osób gra przy jednym stole"),
        rounds=both("How many rounds a Swiss has", "Liczba rund w systemie szwajcarskim"),
    )
    @app_commands.choices(system=_choices(SYSTEMS), pace=_choices({pace: PACES[pace] for pace in TURN_SECONDS}))
    @autocomplete(game=suggest_games)
    async def tournament(
        interaction: Interaction,
        game: str,
        system: str = "swiss",
        pace: str | None = None,
        when: str | None = None,
        computers: Range[int, 0, 63] = 0,
        seats: Range[int, 2, 30] | None = None,
        rounds: Range[int, 1, 15] | None = None,
    ) -> None:
        async def hold(reply: Reply) -> None:
            plan = plan_for(game_named(game), cast("System", system), seats, rounds)
            await handlers.open(reply, plan, computers, when, pace)

        await router.answer(interaction, hold)


def add_table_commands(
    tree: Tree, router: Router, moves: MoveHandlers, menu: MenuHandlers, leaving: LeavingHandlers, events: EventHandlers
) -> None:
    async def suggest_moves(interaction: Interaction, typed: str) -> list[Choice[str]]:
        return [Choice(name=one, value=one) for one in await moves.suggest_moves(router.reply_to(interaction), typed)]

    @tree.command(name=both("move", "ruch"), description=both("Type a move", "Wpisz ruch"))
    @rename(move=both("move", "ruch"))
    @describe(move=both("Such as c3-d4 or queen of spades", "Na przykład c3-d4 albo dama pik"))
    @autocomplete(move=suggest_moves)
    async def move(interaction: Interaction, move: str) -> None:
        await router.answer(interaction, lambda reply: moves.typed_move(reply, move))

    @tree.command(name=both("hand", "karty"), description=both("See your own cards", "Zobacz swoje karty"))
    async def hand(interaction: Interaction) -> None:
        await router.answer(interaction, moves.show_hand)

    @tree.command(name=both("board", "plansza"), description=both("Bring the board down", "Pokaż planszę na dole"))
    async def board(interaction: Interaction) -> None:
        await router.answer(interaction, events.or_else(moves.show_board, "board"))

    @tree.command(name=both("leave", "wyjdź"), description=both("Leave the table", "Odejdź od stołu"))
    async def leave(interaction: Interaction) -> None:
        await router.answer(interaction, events.or_else(leaving.leave, "leave"))

    @tree.command(name=both("end", "zakończ"), description=both("End the game by a vote", "Zakończ grę za zgodą"))
    async def end(interaction: Interaction) -> None:
        await router.answer(interaction, events.or_else(menu.end, "end"))


def add_browsing_commands(tree: Tree, router: Router, browsing: BrowsingHandlers, ids: dict[str, int]) -> None:
    @tree.command(name=both("games", "gry"), description=both("Browse the games", "Przeglądaj gry"))
    @rename(family=both("family", "rodzaj"), players=both("players", "gracze"), minutes=MINUTES)
    @describe(
        family=both("What kind of game", "Jaki rodzaj gry"),
        players=both("How many of you there are", "Ile jest osób"),
        minutes=both("How much time you have", "Ile macie czasu"),
    )
    @app_commands.choices(family=_choices(catalog.families()))
    async def games(
        interaction: Interaction, family: str = "", players: Range[int, 2, 30] = 0, minutes: Range[int, 1, 600] = 0
    ) -> None:
        await router.answer(interaction, lambda reply: browsing.games(reply, Filter(family, players, minutes)))

    @tree.command(name=both("rules", "zasady"), description=both("Read a game's rules", "Przeczytaj zasady gry"))
    @rename(game=GAME)
    @describe(game=WHICH_GAME)
    @autocomplete(game=suggest_games)
    async def rules(interaction: Interaction, game: str | None = None) -> None:
        await router.answer(interaction, lambda reply: browsing.rules(reply, game))

    @tree.command(name=both("help", "pomoc"), description=both("How to play here", "Jak się tu gra"))
    async def help_(interaction: Interaction) -> None:
        await router.answer(interaction, lambda reply: reply.privately(help_page(reply.fmt, ids)))


def add_standings_commands(tree: Tree, router: Router, handlers: StandingsHandlers) -> None:
    async def suggest_seasons(interaction: Interaction, typed: str) -> list[Choice[str]]:
        return [Choice(name=one, value=one) for one in handlers.recent_seasons() if typed.upper().strip() in one]

    @tree.command(name=both("stats", "statystyki"), description=both("A player's results", "Wyniki gracza"))
    @guild_only()
    @rename(player=both("player", "gracz"))
    @describe(player=both("Whose, if not yours", "Czyje, jeśli nie twoje"))
    async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
        await router.answer(interaction, lambda reply: handlers.stats(reply, player or interaction.user))

    @tree.command(name=both("leaderboard", "ranking"), description=both("The best players", "Najlepsi gracze"))
    @guild_only()
    @rename(game=GAME, season=both("season", "sezon"))
    @describe(
        game=WHICH_GAME, season=both("A quarter of a year. All time if not given", "Kwartał. Domyślnie cały czas")
    )
    @autocomplete(game=suggest_games, season=suggest_seasons)
    async def leaderboard(interaction: Interaction, game: str | None = None, season: str | None = None) -> None:
        await router.answer(interaction, lambda reply: handlers.leaderboard(reply, game, season))


def add_table_list_command(tree: Tree, router: Router, handlers: TableListHandlers) -> None:
    what = both("Your tables, and those open to join", "Twoje stoły i te, do których można dołączyć")

    @tree.command(name=both("tables", "stoły"), description=what)
    async def tables(interaction: Interaction) -> None:
        await router.answer(interaction, handlers.show)


def add_daily_command(tree: Tree, router: Router, handlers: DailyHandlers) -> None:
    @tree.command(name=both("daily", "zagadka"), description=both("Solve today's puzzle", "Rozwiąż dzisiejszą zagadkę"))
    async def daily(interaction: Interaction) -> None:
        await router.answer(interaction, handlers.show)


def add_moderation_commands(tree: Tree, router: Router, handlers: ModerationHandlers) -> None:
    what = both("Remove or bar a player, or void a result", "Usuń lub zablokuj gracza albo unieważnij wynik")

    @tree.command(name=both("moderate", "moderuj"), description=what)
    @guild_only()
    @app_commands.default_permissions(manage_messages=True)
    @rename(player=both("player", "gracz"))
    @describe(player=both("Whom. With nobody, it shows the log", "Kogo. Bez tego pokaże dziennik"))
    async def moderate(interaction: Interaction, player: discord.User | None = None) -> None:
        await router.answer(interaction, lambda reply: handlers.moderate(reply, player))


def add_settings_commands(tree: Tree, router: Router, handlers: SettingsHandlers) -> None:
    @tree.command(name=both("settings", "ustawienia"), description=both("Yours and the server's", "Twoje i serwera"))
    async def settings(interaction: Interaction) -> None:
        await router.answer(interaction, handlers.show)

    @tree.command(name=both("forget-me", "zapomnij-mnie"), description=both("Delete your data", "Usuń swoje dane"))
    async def forget_me(interaction: Interaction) -> None:
        await router.answer(interaction, handlers.ask_to_forget)


async def suggest_games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    language, likely = app_language(interaction), catalog.search(typed)[:MOST_SUGGESTIONS]
    return [Choice(name=game_label(info, language), value=info.id) for info in likely]


async def suggest_game_lists(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Completes the name after the last comma."""
    *earlier, last = (name.strip() for name in typed.split(","))
    lists = (", ".join((*earlier, info.id)) for info in catalog.search(last)[:MOST_SUGGESTIONS])
    return [Choice(name=one, value=one) for one in lists if len(one) <= 100]


def _choices(named: dict[Any, Text]) -> list[Choice[str]]:
    return [Choice(name=both(name.en, name.pl), value=value) for value, name in named.items()]
