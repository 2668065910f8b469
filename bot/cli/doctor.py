"""`swietlica doctor`: checking that the bot can start, and that it can play in a channel."""

import asyncio
import re
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event
from typing import Annotated

import typer

from bot.cli.common import fail, read_settings, start_logging
from bot.cli.database_check import check_database
from bot.cli.token_check import token_mistake
from bot.settings import Settings
from storage import StorageError

USAGE, INTERRUPTED = 2, 130
_ID = r"([0-9]{15,20})"
_CHANNEL = re.compile(rf"#?{_ID}|(?:https?://)?[\w.]*discord(?:app)?\.com/channels/[0-9]+/{_ID}(?:[/?#].*)?")
USER_INSTALL_OFF = "User install is off, so games are played only on the bot's servers and in its DMs."
CHANNEL_HELP = "Post, edit and delete each kind of message in this channel: its id, <#id> or a link."


def doctor(
    channel: Annotated[str | None, typer.Option(metavar="ID", help=CHANNEL_HELP)] = None,
    every_game: Annotated[bool, typer.Option("--all", help="With --channel, try each game's board too.")] = False,
) -> None:
    """Check the settings, the database and the token, or with --channel what Discord allows. No secret is printed."""
    from bot.chat.connection import CannotLogIn, check_token

    if every_game and channel is None:
        fail("--all needs --channel, to say where the boards are posted.", USAGE)
    channel_id = None if channel is None else channel_id_in(channel)
    settings, report = read_settings(), _Report()
    start_logging(settings)
    report(True, "Settings are valid.")
    if channel_id is None:
        try:
            report(True, asyncio.run(check_database(settings)))
        except StorageError as error:
            report(False, str(error))
    try:
        if mistake := token_mistake(settings):
            raise CannotLogIn(mistake, lasting=True)
        invitation, user_install = asyncio.run(check_token(settings))
        report(True, f"The token works. Invite the bot: {invitation}")
        if channel_id is None:
            report(True, f"User install is on. Add the app: {user_install}" if user_install else USER_INSTALL_OFF)
        else:
            _try_channel(settings, channel_id, every_game, report)
    except CannotLogIn as error:
        report(False, str(error))
    raise typer.Exit(1 if report.failures else 0)


def channel_id_in(pasted: str) -> int:
    found = _CHANNEL.fullmatch(pasted.strip(" \t\r\n\u00a0\u200b\u2060\\<>`\"'„“”‘’"))
    if not found:
        # What was given is not repeated, since it may be whatever was last copied, such as the token.
        fail("--channel takes a channel's id, <#id> or link, not its name: use Copy Link on the channel.", USAGE)
    return int(found[1] or found[2])


class _Report:
    def __init__(self) -> None:
        self.failures = 0

    def __call__(self, passed: bool, sentence: str) -> None:
        self.failures += not passed
        typer.echo(f"{'ok  ' if passed else 'FAIL'}  {sentence}")


def _try_channel(settings: Settings, channel_id: int, every_game: bool, report: _Report) -> None:
    from bot.chat.channel_check import check_channel

    with _postponed_interrupt() as interrupted:
        asyncio.run(check_channel(settings, channel_id, every_game, report, interrupted.is_set))
    if interrupted.is_set():
        fail("Interrupted before the end.", INTERRUPTED)


@contextmanager
def _postponed_interrupt() -> Iterator[Event]:
    """The first Ctrl+C or SIGTERM only sets the event: a post that is cut off may land, and its id would be lost."""
    interrupted = Event()

    def note(*_: object) -> None:
        if interrupted.is_set():
            raise KeyboardInterrupt
        interrupted.set()

    before = {one: signal.signal(one, note) for one in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield interrupted
    finally:
        for one, handler in before.items():
            signal.signal(one, handler)
