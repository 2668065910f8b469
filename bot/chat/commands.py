"""The slash commands, with their Polish names. Each only passes its arguments on."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, cast

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range, describe, locale_str, rename

from bot.chat.handlers import browsing, choices, menu, opening, playing
from bot.chat.handlers.finding import game_named, table_here
from bot.chat.pages.guide import Filter, help_page
from bot.chat.reply import Reply
from bot.chat.stage import Stage
from bot.chat.voice import LEVEL_NAMES
from bot.tables.model import Night
from games import catalog
from games.engine import Level, Text

if TYPE_CHECKING:
    from bot.chat.client import Swietlica


class Polish(app_commands.Translator):
    async def translate(self, string: locale_str, locale: discord.Locale, context: Any) -> str | None:
        return string.extras.get("pl") if locale is discord.Locale.polish else None


def both(en: str, pl: str) -> locale_str:
    return locale_str(en, pl=pl)


def _choices(named: dict[Any, Text]) -> list[Choice[str]]:
    return [Choice(name=both(name.en, name.pl), value=value) for value, name in named.items()]


async def _answer(interaction: Interaction, work: Callable[[Stage, Reply], Awaitable[Any]]) -> None:
    router = cast("Swietlica", interaction.client).router
    await router.answer(interaction, lambda reply: work(router.stage, reply))


async def _suggest_games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Both names are shown, since many Poles keep their Discord in English."""
    order = -1 if Reply(interaction).language == "pl" else 1
    return [
        Choice(name=f"{info.number}. {' · '.join(dict.fromkeys((info.name.en, info.name.pl)[::order]))}", value=info.id)
        for info in catalog.search(typed)[: playing.MOST_SUGGESTIONS]
    ]


async def _suggest_moves(interaction: Interaction, typed: str) -> list[Choice[str]]:
    stage = cast("Swietlica", interaction.client).router.stage
    return [Choice(name=move, value=move) for move in await playing.suggest_moves(stage, Reply(interaction), typed)]


GAME = both("game", "gra")
WHICH_GAME = both("A name in Polish or English, or a number", "Nazwa po polsku lub angielsku albo numer")
COMPUTERS = both("computers", "komputery")
HOW_MANY_COMPUTERS = both("How many computer players to seat", "Ile komputerów posadzić przy stole")
MINUTES = both("minutes", "minuty")


@app_commands.command(name=both("play", "graj"), description=both("Open a table", "Otwórz stół do gry"))
@app_commands.guild_only()
@rename(game=GAME, computers=COMPUTERS, level=both("level", "poziom"))
@describe(game=WHICH_GAME, computers=HOW_MANY_COMPUTERS, level=both("How well they play", "Jak dobrze mają grać"))
@app_commands.choices(level=_choices(LEVEL_NAMES))
@app_commands.autocomplete(game=_suggest_games)
async def play(interaction: Interaction, game: str, computers: Range[int, 0, 9] = 0, level: str = "normal") -> None:
    seated = [cast("Level", level)] * computers
    await _answer(interaction, lambda stage, reply: opening.open_table(stage, reply, game_named(game), seated))


@app_commands.command(name=both("night", "wieczór"), description=both("Start a game night", "Zacznij wieczór gier"))
@app_commands.guild_only()
@rename(games=both("games", "gry"), minutes=MINUTES, computers=COMPUTERS)
@describe(
    games=both("How many games to play", "Ile gier rozegrać"),
    minutes=both("How long the whole night may take", "Ile może potrwać cały wieczór"),
    computers=HOW_MANY_COMPUTERS,
)
async def night(
    interaction: Interaction,
    games: Range[int, 1, 20] = 4,
    minutes: Range[int, 5, 600] = 60,
    computers: Range[int, 0, 9] = 0,
) -> None:
    plan = Night(games=games, minutes=max(1, minutes // games))
    await _answer(interaction, lambda stage, reply: opening.open_table(stage, reply, plan, ["normal"] * computers))


@app_commands.command(name=both("move", "ruch"), description=both("Type a move", "Wpisz ruch"))
@rename(move=both("move", "ruch"))
@describe(move=both("Such as c3-d4 or queen of spades", "Na przykład c3-d4 albo dama pik"))
@app_commands.autocomplete(move=_suggest_moves)
async def move(interaction: Interaction, move: str) -> None:
    await _answer(interaction, lambda stage, reply: playing.typed_move(stage, reply, move))


@app_commands.command(name=both("hand", "karty"), description=both("See your own cards", "Zobacz swoje karty"))
async def hand(interaction: Interaction) -> None:
    await _answer(interaction, playing.show_hand)


@app_commands.command(name=both("board", "plansza"), description=both("Bring the board down", "Pokaż planszę na dole"))
@app_commands.guild_only()
async def board(interaction: Interaction) -> None:
    await _answer(interaction, playing.show_board)


@app_commands.command(name=both("games", "gry"), description=both("Browse the games", "Przeglądaj gry"))
@rename(family=both("family", "rodzaj"), players=both("players", "gracze"), minutes=MINUTES)
@describe(
    family=both("What kind of game", "Jaki rodzaj gry"),
    players=both("How many of you there are", "Ile jest osób"),
    minutes=both("How much time you have", "Ile macie czasu"),
)
@app_commands.choices(family=_choices(catalog.FAMILIES))
async def games(
    interaction: Interaction, family: str = "", players: Range[int, 2, 10] = 0, minutes: Range[int, 1, 600] = 0
) -> None:
    await _answer(interaction, lambda stage, reply: browsing.games(stage, reply, Filter(family, players, minutes)))


@app_commands.command(name=both("rules", "zasady"), description=both("Read a game's rules", "Przeczytaj zasady gry"))
@rename(game=GAME)
@describe(game=WHICH_GAME)
@app_commands.autocomplete(game=_suggest_games)
async def rules(interaction: Interaction, game: str | None = None) -> None:
    await _answer(interaction, lambda stage, reply: browsing.rules(stage, reply, game))


@app_commands.command(name=both("help", "pomoc"), description=both("How to play here", "Jak się tu gra"))
async def help_(interaction: Interaction) -> None:
    await _answer(interaction, lambda _, reply: reply.privately(help_page(reply.voice)))


@app_commands.command(name=both("leave", "wyjdź"), description=both("Leave the table", "Odejdź od stołu"))
async def leave(interaction: Interaction) -> None:
    async def work(stage: Stage, reply: Reply) -> None:
        await menu.leave(stage, reply, (await table_here(stage, reply)).table.id)

    await _answer(interaction, work)


@app_commands.command(name=both("end", "zakończ"), description=both("End the game by a vote", "Zakończ grę za zgodą"))
@app_commands.guild_only()
async def end(interaction: Interaction) -> None:
    async def work(stage: Stage, reply: Reply) -> None:
        await menu.end(stage, reply, (await table_here(stage, reply)).table.id)

    await _answer(interaction, work)


@app_commands.command(name=both("stats", "statystyki"), description=both("A player's results", "Wyniki gracza"))
@app_commands.guild_only()
@rename(player=both("player", "gracz"))
@describe(player=both("Whose, if not yours", "Czyje, jeśli nie twoje"))
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    await _answer(interaction, lambda stage, reply: browsing.stats(stage, reply, player or interaction.user))


@app_commands.command(name=both("leaderboard", "ranking"), description=both("The best players", "Najlepsi gracze"))
@app_commands.guild_only()
@rename(game=GAME)
@describe(game=WHICH_GAME)
@app_commands.autocomplete(game=_suggest_games)
async def leaderboard(interaction: Interaction, game: str | None = None) -> None:
    await _answer(interaction, lambda stage, reply: browsing.leaderboard(stage, reply, game))


@app_commands.command(
    name=both("settings", "ustawienia"), description=both("Yours and the server's", "Twoje i serwera")
)
async def settings(interaction: Interaction) -> None:
    await _answer(interaction, choices.settings)


@app_commands.command(name=both("forget-me", "zapomnij-mnie"), description=both("Delete your data", "Usuń swoje dane"))
async def forget_me(interaction: Interaction) -> None:
    await _answer(interaction, lambda _, reply: choices.ask_to_forget(reply))


ALL: tuple[app_commands.Command[Any, ..., Any], ...] = (
    *(play, night, move, hand, board, games, rules, help_),
    *(leave, end, stats, leaderboard, settings, forget_me),
)
