"""Two hidden hands, all that has come out about each, and the tokens still on the table."""

from dataclasses import dataclass

from games.kryptos.tokens import COVERS

DEALT = 8
OPENED = 3
KEPT = DEALT - OPENED
COLUMNS = 4
FACE_DOWN = 0


@dataclass(frozen=True, slots=True)
class Clue:
    token: str
    count: int
    """Among the cards that are still hidden."""


@dataclass(frozen=True, slots=True)
class Dossier:
    """What everybody knows about one hand."""

    opened: tuple[int, ...] = ()
    found: tuple[int, ...] = ()
    missed: tuple[int, ...] = ()
    track: tuple[Clue, ...] = ()

    def rules_out(self, card: int) -> bool:
        return any(not clue.count and card in COVERS[clue.token] for clue in self.track)


@dataclass(frozen=True, slots=True)
class State:
    highest: int
    hands: tuple[tuple[int, ...], ...]
    dossiers: tuple[Dossier, ...]
    """By the seat whose hand each describes."""
    columns: tuple[tuple[str, ...], ...]
    turn: int = 0
    last: str | int | None = None
    """The token last asked, or the card last guessed. It concerns the hand of the seat now to move."""

    @property
    def choosing(self) -> list[int]:
        """The seats that have yet to pick the cards to reveal."""
        return [seat for seat, hand in enumerate(self.hands) if len(hand) == DEALT]

    @property
    def over(self) -> bool:
        return not all(self.hands)

    @property
    def face_up(self) -> set[int]:
        return {card for dossier in self.dossiers for card in (*dossier.opened, *dossier.found)} - {FACE_DOWN}

    @property
    def fullest(self) -> list[int]:
        """The columns from which a token may be taken, numbered from 1."""
        most = max(map(len, self.columns))
        return [number for number, column in enumerate(self.columns, 1) if column and len(column) == most]

    def questions(self) -> dict[str, str]:
        """The moves that take a token, each with its token."""
        return {f"ask {number} {token}": token for number in self.fullest for token in self.columns[number - 1]}

    def untried(self, owner: int) -> list[int]:
        """The cards that may be guessed in this seat's hand."""
        settled = self.face_up.union(self.dossiers[owner].missed)
        return [card for card in range(1, self.highest + 1) if card not in settled]

    def suspects(self, owner: int) -> list[int]:
        """Those of them that are not seen in the other hand, nor ruled out by an answer of 0."""
        dossier, other = self.dossiers[owner], self.hands[1 - owner]
        return [card for card in self.untried(owner) if card not in other and not dossier.rules_out(card)]
