"""The `swietlica` command."""

import io
import sys
from importlib import metadata
from typing import Annotated

import typer

from bot.cli import data, doctor, reading, serving

app = typer.Typer(
    help="Świetlica: a Discord bot for playing tabletop games together.",
    no_args_is_help=True,
    add_completion=False,
    # A pretty traceback shows local variables, and one of them is the token.
    pretty_exceptions_enable=False,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"swietlica {metadata.version('swietlica')}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    # On a console that cannot show Polish letters or suits, printing them must not stop the bot.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


for command in (serving.run, serving.demo, doctor.doctor, reading.games, reading.replay, data.backup, data.copy):
    app.command()(command)
