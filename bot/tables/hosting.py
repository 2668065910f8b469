"""Opening and joining tables within the limits, and forgetting a person."""

from contextlib import suppress

from pydantic import ValidationError

from bot.tables import lobby, votes
from bot.tables.hall import Hall
from bot.tables.model import Night, Person, Player, Table
from bot.tables.preferences import PersonalChoices, ServerChoices
from bot.tables.sitting import Refusal, Sitting
from games import GameInfo
from games.engine import Level, Text

SERVER_FULL = Text(
    "This server has reached its limit of {n:# open table|# open tables}.",
    "Ten serwer osiągnął limit: {n:# otwarty stół|# otwarte stoły|# otwartych stołów}.",
)
PERSON_FULL = Text(
    "You can sit at no more than {n:# table|# tables} at once. Leave one first.",
    "Możesz siedzieć naraz najwyżej przy {n:# stole|# stołach|# stołach}. Najpierw odejdź od któregoś.",
)
NO_BETTING = Text("Betting games are switched off on this server.", "Gry z obstawianiem są wyłączone na tym serwerze.")
FORGOTTEN_NAME = "—"


async def draft_table(
    hall: Hall, guild_id: int, channel_id: int, host: Person, plan: GameInfo | Night, computers: list[Level]
) -> Sitting:
    """A lobby with the server's defaults and its host seated, not yet saved."""
    server, now = await hall.preferences.get(ServerChoices, guild_id), hall.clock()
    language = server.language or hall.settings.language or host.language
    table = Table(guild_id=guild_id, channel_id=channel_id, host=host.id, language=language, at=now, touched_at=now)
    table.pace, table.pictures = server.pace, server.pictures
    if isinstance(plan, Night):
        table.night = plan.model_copy(update={"betting": server.betting})
    else:
        table.game = plan.id
        remembered = server.last_options.get(plan.id, {})
        with suppress(ValidationError):
            lobby.options_of(plan, remembered)
            table.options = remembered
    sitting = Sitting(table, now=now)
    lobby.join(sitting, host)
    for level in computers:
        lobby.add_computer(sitting, host, level)
    await check_may_open(hall, sitting)
    return sitting


async def check_may_open(hall: Hall, sitting: Sitting) -> None:
    table, limit = sitting.table, hall.settings.tables_per_server
    if table.game and sitting.info.betting and not (await hall.preferences.get(ServerChoices, table.guild_id)).betting:
        raise Refusal(NO_BETTING)
    if len(await hall.store.tables.live_in_guild(table.guild_id)) >= limit:
        raise Refusal(SERVER_FULL(n=limit))
    await check_may_sit(hall, table.host, table.id)


async def check_may_sit(hall: Hall, user_id: int, table_id: int) -> None:
    if len(set(await hall.store.tables.live_with(user_id)) - {table_id}) >= hall.settings.tables_per_person:
        raise Refusal(PERSON_FULL(n=hall.settings.tables_per_person))


async def remember_options(hall: Hall, table: Table) -> None:
    last = (await hall.preferences.get(ServerChoices, table.guild_id)).last_options
    if not table.night and last.get(table.game, {}) != table.options:
        await hall.preferences.change(ServerChoices, table.guild_id, last_options=last | {table.game: table.options})


async def forget(hall: Hall, user_id: int) -> None:
    """Leave every table, then remove the person from them and from the database."""
    for table_id in await hall.store.tables.live_with(user_id):
        with suppress(Refusal):
            hall.on_change(await hall.change(table_id, lambda sitting: _strike_out(sitting, user_id)))
    await hall.store.retention.forget_person(user_id)
    hall.preferences.drop(PersonalChoices, user_id)
    hall.shelf.drop_finished()


def _strike_out(sitting: Sitting, user_id: int) -> None:
    table = sitting.table
    with suppress(Refusal):
        votes.leave(sitting, user_id)
    table.players = [Player(name=FORGOTTEN_NAME) if one.user_id == user_id else one for one in table.players]
    table.expected.pop(user_id, None)
    if table.host == user_id:
        table.host = next((player.user_id for player in table.players if player.user_id), 0)
    if table.night:
        table.night.votes.pop(user_id, None)
        table.night.scores = [score for score in table.night.scores if score.player.user_id != user_id]
