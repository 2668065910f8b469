"""Commands that need no database: the list of games, and replaying a record."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import fail
from bot.tables.rules.lobby import counts_in_words
from games import BadRecord, GameInfo, Match, catalog
from games.engine.text import Formatter

LARGEST_RECORD = 10 * 2**20
SHORTEST_HASH = 16
ARRANGED = "The record starts with given dice or from a given position, which no game at a table does."


def games(as_json: Annotated[bool, typer.Option("--json", help="For programs.")] = False) -> None:
    """List the games."""
    if as_json:
        typer.echo(json.dumps([_described(info) for info in catalog.all()], indent=2))
        return
    for info in catalog.all():
        players = counts_in_words(info.players)
        typer.echo(f"{info.number or '':>3}  {info.id:<23} {players:<8} {info.name.pl} / {info.name.en}")


def _described(info: GameInfo) -> dict[str, object]:
    plain = {name: getattr(info, name) for name in ("id", "number", "family", "players", "hidden", "luck", "minutes")}
    return plain | {"name": {"en": info.name.en, "pl": info.name.pl}}


def replay(
    file: Annotated[Path, typer.Argument(help="A record, from the Record button or Match.dump().")],
    seed_hash: Annotated[str | None, typer.Option("--hash", help="The seed hash that the table showed.")] = None,
    boards: Annotated[bool, typer.Option(help="Print the board after each step.")] = False,
    step: Annotated[bool, typer.Option(help="Print each board, and wait for Enter.")] = False,
    polish: Annotated[bool, typer.Option(help="Tell the game in Polish.")] = False,
) -> None:
    """Play a record again from its seed, which checks every move, throw and deal."""
    saved, formatter = _load(file), Formatter("pl" if polish else "en")
    if seed_hash is not None:
        _check_hash(saved, seed_hash.strip().lower())
    typer.echo(f"{formatter.format(saved.info.name)}, {saved.players} players, seed {saved.seed}")
    match = saved
    for match in _steps(saved):
        _tell(match, len(match.inputs), formatter, boards or step)
        if step and match.inputs and match.inputs[-1].kind == "move":
            step = bool(sys.stdin.readline())
    if (match.state, match.outcome) != (saved.state, saved.outcome):
        fail("The record does not replay: its seed and moves lead to another position than the one it holds.")
    typer.echo(formatter.format(match.outcome.why) if match.outcome else "The game was not finished.")
    if saved.arranged:
        typer.echo(f"Every move is legal, but chance is not checked. {ARRANGED}")
        return
    typer.echo(f"Verified: every move is legal, and all chance follows from the seed with hash {saved.seed_hash()}.")
    if any(given.results for given in saved.inputs):
        typer.echo("Where pieces came to rest, and which words counted, is taken from the record as it stands.")


def _check_hash(saved: Match, shown: str) -> None:
    if len(shown) < SHORTEST_HASH:
        fail(f"Give at least the first {SHORTEST_HASH} characters of the hash.")
    if not saved.seed_hash().startswith(shown):
        fail(f"The record's seed does not have that hash; its own is {saved.seed_hash()}.")
    if saved.arranged:
        fail(ARRANGED)


def _steps(saved: Match) -> Iterator[Match]:
    failing = 0
    try:
        for match in saved.replay():
            yield match
            failing += 1
    except Exception as error:
        fail(_printable(f"The record does not replay: step {failing} fails ({type(error).__name__}: {error})."))


def _load(file: Path) -> Match:
    try:
        with file.open("rb") as opened:
            data = opened.read(LARGEST_RECORD + 1)
        if len(data) > LARGEST_RECORD:
            fail(f"{file} is larger than a record can be ({LARGEST_RECORD // 2**20} MiB).")
        return Match.load(data.decode(json.detect_encoding(data)))
    except OSError as error:
        fail(f"{file} cannot be read: {error.strerror}.")
    except (BadRecord, UnicodeError) as error:
        fail(_printable(f"{file} cannot be opened as a record: {error}."))


def _tell(match: Match, number: int, formatter: Formatter, with_board: bool) -> None:
    told = [formatter.format(event.text) for event in match.log() if event.step == number]
    if match.inputs and (last := match.inputs[-1]).kind == "move":
        told.insert(0, f"{formatter.name(last.seat)}: {last.move}")
    if told and with_board:
        told.append(formatter.format(match.board().scene.text).replace("```", "").strip("\n"))
    for index, line in enumerate("\n".join(told).splitlines()):
        typer.echo(f"{'' if index else number:>5}  {_printable(line)}")


def _printable(line: str) -> str:
    """A record may come from anyone, so nothing in it may steer the terminal."""
    return "".join(sign for sign in line if sign >= " " and not "\x7f" <= sign <= "\x9f")
