"""Naming the slip in a pasted token, or in the .env line that should have set it. No message repeats the token."""

import re
from pathlib import Path

from bot.settings import Settings, encoding_of

ENV_FILE = Path(".env")
_SLIPS = (
    (r"[“”„‟‘’‚«»]", "has curly quotes, as a word processor or a phone types them: remove them"),
    (r"(?i)^(authorization:\s*)?(bot|bearer)\s", 'has "Bot " or "Bearer " before it: give the token alone'),
    (r"(?i)^\w*token\s*[=:]", "has the setting's name in it a second time: give the token alone"),
    (r"(?i)paste-the-token|your.*token", "is still the example's text: put your bot's token in its place"),
    (r"^[<`\[({]|[>`\])}]$", "has brackets or backticks round it: remove them"),
    (
        r"…|\.\.\.|[*•]{3}",
        "is shortened or masked: reset it on the Bot page of the Developer Portal and copy all of it",
    ),
    (r"[;,]$", "ends in a comma or a semicolon: remove that"),
    (r"[ \t\r\n]", "has a space or a line break in it: give the token alone, on one line"),
    (r"[^!-~]", "has an invisible or non-ASCII character in it: copy it again from the Developer Portal"),
)
_SHAPED_LIKE_A_TOKEN = r"[\w-]{20,}\.[\w-]{6}\.[\w-]{25,}"
_MENTION = re.compile(rf"(?i)(wietlica|discord|bot)[\W_]*token|^\W*token\b|{_SHAPED_LIKE_A_TOKEN}")
_LEFT_EMPTY = re.compile(r"""(?i)(export\s+)?SWIETLICA_TOKEN\s*=\s*(""|'')?\s*(#.*)?""")


def token_mistake(settings: Settings) -> str | None:
    """None if the token may be right, or if nobody has tried to set one."""
    if token := settings.token.get_secret_value():
        return next((f"SWIETLICA_TOKEN {slip}." for pattern, slip in _SLIPS if re.search(pattern, token)), None)
    if not ENV_FILE.is_file():
        misnamed = next((name for name in (".env.txt", "env.txt", "env") if _line_with_token(Path(name))), None)
        return misnamed and f"The token is in {misnamed}, which is not read: rename that file to .env."
    if number := _line_with_token(ENV_FILE):
        return (
            f"Line {number} of .env mentions the token, but does not set it: write one line SWIETLICA_TOKEN=..., "
            "with nothing before it, no quotes, and no other SWIETLICA_TOKEN line."
        )
    return None


def _line_with_token(file: Path) -> int | None:
    try:
        lines = [line.strip() for line in file.read_text(encoding_of(file), errors="replace").split("\n")]
    except OSError:
        return None
    for number, line in enumerate(lines, 1):
        if _MENTION.search(line) and not line.startswith("#") and not _LEFT_EMPTY.fullmatch(line):
            return number
    return None
