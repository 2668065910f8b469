"""Keeping a barred person from a server's games."""

from bot.clock import Clock
from bot.tables.snapshot import Refusal
from games.engine import Text
from storage.moderation import Moderation

BARRED = Text(
    "A moderator has barred you from this server's games until {until}.",
    "Decyzją moderatora nie możesz grać na tym serwerze. Blokada kończy się: {until}.",
)


def date_of(time: float, clock: Clock) -> Text:
    """Discord shows it in each reader's own language and time zone."""
    return Text.same(f"<t:{round(time + (clock.discord_offset or 0.0))}:f>")


async def check_not_barred(rows: Moderation, clock: Clock, guild_id: int, user_id: int) -> None:
    if until := await rows.barred_until(guild_id, user_id, clock()):
        raise Refusal(BARRED(until=date_of(until, clock)))
