"""What the engine refuses, and why."""

from collections.abc import Sequence

from games.engine.text import Code, Text

WHICH_ONE = Text("That could mean {moves}. Which one?", "To może oznaczać {moves}. O który ruch chodzi?")
MOST_LISTED = 12


def listed(moves: Sequence[str]) -> Text:
    """Some moves, as a list short enough to read."""
    shown = tuple(Code(move) for move in moves[:MOST_LISTED])
    return Text.same("{moves}, …" if len(moves) > MOST_LISTED else "{moves}")(moves=shown)


class IllegalMove(ValueError):
    """A refused move. `why` is for the player, in either language; `reason` is its English."""

    def __init__(self, why: Text) -> None:
        super().__init__(why)
        self.why = why

    @property
    def reason(self) -> str:
        return str(self.why)


class AmbiguousMove(IllegalMove):
    """Typed text that fits more than one legal move."""

    def __init__(self, candidates: Sequence[str]) -> None:
        super().__init__(WHICH_ONE(moves=listed(candidates)))
        self.candidates = tuple(candidates)


class BadRecord(ValueError):
    """A saved match that is damaged, or comes from a newer version."""


class UnknownGame(BadRecord):
    """A saved match of a game that is not installed. It will open again once the game is."""

    def __init__(self, game_id: str) -> None:
        super().__init__(game_id)
        self.game_id = game_id

    def __str__(self) -> str:
        return f"there is no game called {self.game_id!r} among those installed"


class CatalogError(Exception):
    """A fault in an `about.toml`. It is no ValueError, which callers take for a bad move, game id or saved match."""
