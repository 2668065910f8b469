"""What the host can set, through SWIETLICA_* variables or a .env file."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, SecretStr, ValidationInfo, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from games.engine import Language

_UNESCAPED = str.maketrans(dict(zip("\a\b\f\n\r\t\v", (f"\\{letter}" for letter in "abfnrtv"), strict=True)))


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SWIETLICA_",
        env_file=".env",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    token: SecretStr = SecretStr("")
    database: Annotated[str, BeforeValidator(str)] = Field(default="swietlica.db", min_length=1, repr=False)
    language: Language | None = None
    timezone: str = "Europe/Warsaw"
    """In which the time of a night or a tournament is read, unless it names another."""
    emojis: bool = True
    """Whether the bot uploads its own cards, dice and pieces as application emojis, and uses them."""
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    workers: int = Field(default=1, ge=0, le=64)
    """Processes in which computer players think. With 0 they think in a thread."""
    think_seconds: float = Field(default=1.0, gt=0, le=30)
    pacing: float = Field(default=1.0, ge=0, le=10)
    """Scales the pause before a computer's move or a forced one."""
    gather_seconds: float = Field(default=0.15, ge=0, le=1.5)
    """How long a contested tap, or one that confirms a draft, waits for earlier ones that are still on their way."""
    redraw_seconds: float = Field(default=1.0, ge=0, le=10)
    """The time between redraws of a race, or of a hand that is not on turn. An answer to a tap may come between."""
    request_seconds: float = Field(default=10, gt=0, le=120)
    """How long a request to Discord may take before it is given up."""
    requests_per_second: float = Field(default=50, ge=1)
    """Discord's global rate limit for this bot, which it raises for large ones."""

    tables_per_server: int = Field(default=200, ge=1)
    tables_per_person: int = Field(default=25, ge=1)
    tables_outside_servers: int = Field(default=500, ge=0)
    """In DMs and group chats, and on servers that do not have the bot. With 0, games are played only on its servers."""
    tables_outside_servers_per_person: int = Field(default=5, ge=1)
    events_per_server: int = Field(default=20, ge=1)
    taps_per_second: float = Field(default=20, gt=0)
    keep_finished_days: float = Field(default=30, gt=0)
    keep_departed_days: float = Field(default=30, gt=0)
    backup_folder: Annotated[str, BeforeValidator(str)] = ""
    """Where scheduled backups go. Without it, none are made."""
    backup_hours: float = Field(default=24, ge=0.1)
    backups_kept: int = Field(default=7, ge=1)

    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None
    discord_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    """A proxy that stands in for Discord's API and gateway."""
    metrics_port: int | None = Field(default=None, ge=0, le=65535)
    metrics_host: str = "127.0.0.1"
    tuning: bool = True
    """Whether `swietlica run` adjusts the garbage collector and the C allocator."""

    def __init__(self, **values: Any) -> None:
        super().__init__(**{"_env_file_encoding": encoding_of(Path(".env")), **values})

    @model_validator(mode="before")
    @classmethod
    def _unquoted(cls, given: dict[str, Any]) -> dict[str, Any]:
        # `set X="y"` on Windows, and Docker's env files, keep the quotes.
        bare = {name: one.strip().strip("\"'").strip() if isinstance(one, str) else one for name, one in given.items()}
        return {name: value for name, value in bare.items() if value != ""}

    @field_validator("database", "backup_folder")
    @classmethod
    def _backslashes_kept(cls, value: str) -> str:
        # Within double quotes, .env reads the backslashes of "C:\bot\new.db" as escapes.
        return value.translate(_UNESCAPED)

    @field_validator("language", "log_level", mode="before")
    @classmethod
    def _in_any_case(cls, value: Any, field: ValidationInfo) -> Any:
        if not isinstance(value, str):
            return value
        return value.lower() if field.field_name == "language" else value.upper()

    @field_validator("timezone")
    @classmethod
    def _zone_exists(cls, value: str) -> str:
        try:
            return ZoneInfo(value).key
        except (LookupError, ValueError, OSError):
            raise ValueError("it must be a time zone's name, such as Europe/Warsaw or UTC") from None

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: Any) -> Any:
        return value.strip("\"'[] ").replace(",", " ").split() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if not all(shard in range(self.shard_count or 0) for shard in self.shard_ids or ()):
            raise ValueError("SWIETLICA_SHARD_IDS must all be below SWIETLICA_SHARD_COUNT")
        return self

    @property
    def shards(self) -> tuple[int, ...]:
        """The shards that this process runs."""
        return tuple(sorted(set(self.shard_ids or range(self.shard_count or 1))))

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self.shard_count or 1)


def encoding_of(file: Path) -> str:
    """Notepad may add a byte order mark, and PowerShell's > writes UTF-16. JSON's rule tells them all apart."""
    return json.detect_encoding(file.read_bytes()) if file.is_file() else "utf-8"
