"""Failing with one clear sentence, reading settings, and logging."""

import logging
from typing import Any, NoReturn

import typer
from pydantic import ValidationError

from bot.settings import Settings

NEEDS_A_PERSON = 78
"""EX_CONFIG: a restart will not help, so a supervisor should not loop on it."""


def fail(sentence: str, code: int = 1) -> NoReturn:
    typer.echo(sentence, err=True)
    raise typer.Exit(code)


def read_settings(**overrides: Any) -> Settings:
    try:
        return Settings(**overrides)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        why = first["msg"].removeprefix("Value error, ")
        name = f"SWIETLICA_{str(first['loc'][0]).upper()}" if first["loc"] else "A setting"
        fail(f"{name} is not valid: {why}.", NEEDS_A_PERSON)
    except (UnicodeError, OSError):
        fail("The .env file cannot be read: save it as UTF-8 text.", NEEDS_A_PERSON)


class _Redacting(logging.Formatter):
    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[hidden]")
        return line


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting([token] if (token := settings.token.get_secret_value()) else []))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for ours in ("bot", "games", "storage"):
        logging.getLogger(ours).setLevel(settings.log_level)
    # At DEBUG the libraries print whole payloads and rows, hands included.
    logging.getLogger("discord.gateway").setLevel(max(logging.INFO, logging.getLevelName(settings.log_level)))
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in record.getMessage())
