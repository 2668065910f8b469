"""The `swietlica` command."""

import typer

from bot.cli import data, reading, serving

app = typer.Typer(
    help="Świetlica: a Discord bot for playing tabletop games together.",
    no_args_is_help=True,
    add_completion=False,
    # A pretty traceback shows local variables, and one of them is the token.
    pretty_exceptions_enable=False,
)
app.callback()(serving.prepare_console)
for command in (serving.run, serving.demo, serving.doctor, reading.games, reading.replay, data.backup, data.copy):
    app.command()(command)
