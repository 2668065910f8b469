"""What can be played where the bot is not a member, and so can only answer taps."""

from functools import lru_cache

from bot.tables.snapshot import Refusal
from games import GameInfo
from games.engine import Options, Text
from games.engine.game import new_game
from games.engine.record import options_model

WHY_NO_CLOCKS = Text(
    "The bot is not a member here, so it cannot ping anyone or keep the board current by itself.",
    "Bota tu nie ma, więc nie może nikogo zawołać ani sam odświeżać planszy.",
)
TIMED_GAME = Text(
    "**{game}** is played against the clock, so it does not work here. {why} "
    "Play it on a server that has the bot, or against computers in the bot's DM.",
    "**{game}** to gra na czas, więc tu nie działa. {why} Zagraj na serwerze z botem albo z komputerami w DM-ie bota.",
)(why=WHY_NO_CLOCKS)
TIMED_OPTION = Text(
    "That option starts a clock, so it does not work here. {why}", "Ta opcja włącza zegar, więc tu nie działa. {why}"
)(why=WHY_NO_CLOCKS)


def is_timed(info: GameInfo, options: Options) -> bool:
    return new_game(info.game_class, info.players[0], options, ()).timed


@lru_cache(maxsize=1024)
def can_play(info: GameInfo) -> bool:
    """With its usual options."""
    return not is_timed(info, options_model(info.game_class)())


def check_game(info: GameInfo) -> None:
    if not can_play(info):
        raise Refusal(TIMED_GAME(game=info.name))
