"""The one interface that every game implements: pure functions over an immutable state."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from games.engine.chance import Chance
from games.engine.errors import AmbiguousMove, IllegalMove, listed
from games.engine.mind import Mind
from games.engine.notation import tokens
from games.engine.options import Options
from games.engine.outcome import Outcome
from games.engine.scene import SEAT_EMOJI
from games.engine.screen import Form, Screen
from games.engine.step import Step
from games.engine.text import Text, Words
from games.engine.transcript import Transcript

State = TypeVar("State")
Position: TypeAlias = Mapping[str, Any]

NOT_LEGAL = Text("That is not a legal move. You can play {moves}.", "To nie jest dozwolony ruch. Możliwe: {moves}.")
NOT_YOUR_TURN = Text("It is not your turn.", "To nie twoja kolej.")


@dataclass(frozen=True, slots=True)
class Tempo:
    """How the table should keep time just now."""

    contested: bool = False
    """Taps race each other: gather them briefly and play them in the order in which they were made."""
    own_clock: bool = False
    """The game's alarm will move things on, so nobody needs a turn clock."""
    grace: float = 0.0
    """Seconds after the alarm in which a move still counts as made in time."""
    warning: float = 0.0
    """Seconds before the alarm at which to warn those who still owe a move."""
    warned: tuple[int, ...] | None = None
    """Where seats have clocks of their own: the only ones whose time the alarm ends."""
    long_wait: float | None = None
    """When a wait of hours on the game's own clock ends. The table tells those who owe a move, and reminds them."""
    time_bank: bool = False
    """With `own_clock`: the alarm is when the seat on turn has used up its time for the whole game.

    The table shows it in place of the turn clock, and waits for it however long nobody moves.
    """
    secret: bool = False
    """Nobody may learn who moves just now. A move leaves the board alone, and all who may move are reminded alike."""
    notice: Text | None = None
    """The game's own words for the ping of a `warning` or a `long_wait`. The table fills in `{who}` and `{when}`."""


_BY_TURNS = Tempo()


class Game(ABC, Generic[State]):
    """Rules for one table. The state is a frozen dataclass, named by the return annotation of `setup`.

    A *view* is a state with its secrets blanked. Screens and computer players only ever get views.
    """

    options: Options
    """Annotate this with a subclass to give the game options."""
    computers: tuple[int, ...] = ()
    """The seats that computers play, in order. The engine sets this before it calls `__init__`."""
    hidden: ClassVar[bool] = True
    free_input: ClassVar[bool] = False
    """`moves` is only a sample, and `parse` takes more."""
    version: ClassVar[int] = 1
    """Raise this when the state's shape changes, and teach `upgrade` the old one."""
    edition: int = 1
    """Raise this when a rule changes, and keep the old rule for lower editions.

    A match plays on and replays by the edition in which it began. The engine sets that before it calls `__init__`.
    """
    synonyms: ClassVar[Mapping[str, str]] = {}
    """Typed words, folded, and the words of the notation that they stand for."""
    ceremonies: ClassVar[frozenset[str]] = frozenset({"roll"})
    """Moves that the table never plays automatically, even when forced, because people like to make them."""
    restarts_after_pause: ClassVar[bool] = True
    """A pause that the players agreed on calls `interrupt`, as an outage does. Unset this if that loses their work."""
    status_at_the_end: ClassVar[bool] = True
    """Whether to show the board's status lines after the game. Unset this if they would only ask for a move."""
    revealing_events: ClassVar[tuple[Text, ...]] = ()
    """Log lines that, by the rules, show something which the view then hides, such as a card on its way to a hand.

    `games.testing` takes any other such line for a leak.
    """
    key_events: ClassVar[tuple[Text, ...]] = ()
    """Log lines that matter to everyone, such as a showdown. Each stays on a player's screen until their next turn.

    A line that names a player, and comes of somebody else's move, stays on that player's screen without this.
    """
    short_log: ClassVar[bool] = False
    """The board sums up all that has happened, so the log under it shows only its last lines."""
    good_events: ClassVar[tuple[Text, ...]] = ()
    """Log lines that are a reason to make a move, such as a capture. A hint quotes those that its move would cause."""
    high_score_wins: ClassVar[bool] = True
    """Unset this if `scores` are penalties, or anything else that a hint should not offer as a gain."""
    decisive_lead: ClassVar[float] = math.inf
    """The `Mind.value` from which a game is as good as won, by which the move on which it turned is found."""
    export_format: ClassVar[str] = ""
    """The name of the file format that `export` writes, which in lower case is also the file's extension."""
    replay_draft: ClassVar[str] = ""
    """The draft with which a replay draws the board, for a game whose live board would jump from frame to frame."""
    panel_label: ClassVar[Text] = Text("My hand", "Moje karty")

    def __init__(self, players: int, options: Options) -> None:
        self.players = players
        self.options = options

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker process builds the game afresh instead of unpickling its attributes. Boards are cache keys, compared
        # by identity, so an unpickled copy for each search would miss those caches and stay in them for ever.
        return new_game, (type(self), self.players, self.options, self.computers, self.edition)

    @classmethod
    def prepare(cls) -> None:
        """Load slow data now, so that no move has to. The table calls this in a thread, once in each process."""

    # Rules

    @abstractmethod
    def setup(self, step: Step) -> State: ...

    def arrange(self, position: Position, step: Step) -> State:
        """Start from a given position. Raises ValueError if it makes no sense."""
        raise ValueError("this game cannot start from a given position")

    @abstractmethod
    def waiting_for(self, state: State) -> Sequence[int]:
        """The seats that owe a move."""

    def to_act(self, state: State) -> Sequence[int]:
        """The seats that may move, those with only an optional move included."""
        return self.waiting_for(state)

    @abstractmethod
    def moves(self, state: State, seat: int) -> Sequence[str]:
        """The legal moves of a seat that may act. Its view must give the same list."""

    @abstractmethod
    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        """Play a move that `moves` listed or `parse` returned."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """The result, ranking every seat. The match itself moves those who left to the foot."""

    def scores(self, state: State) -> Sequence[float] | None:
        return None

    def leave(self, state: State, seat: int, step: Step) -> State:
        """Go on without a seat. Only called while two or more remain, so a two-player game needs none.

        The exception is a game for one that a newcomer has joined and now leaves: its one player plays on.
        """
        raise NotImplementedError

    def eliminated(self, view: State) -> Collection[int]:
        """The seats that are out for good, judged by a spectator's view. They have no say in the table's votes."""
        return ()

    def can_join(self, view: State) -> bool:
        """Whether a newcomer may take a seat just now, judged by a spectator's view. The match checks for room."""
        return False

    def join(self, state: State, seat: int, step: Step) -> State:
        """Add the next seat to a match under way. These are new rules, whose `players` already counts it."""
        raise NotImplementedError

    @property
    def joins_by_moving(self) -> bool:
        """Whether a stranger's move on the board seats them, while `can_join`. A refused move does not."""
        return False

    @property
    def takes_newcomers(self) -> bool:
        return type(self).join is not Game.join

    def pieces(self, state: State) -> Counter[str]:
        """A count of all cards and pieces, wherever they lie. `games.testing` checks that no move changes it."""
        return Counter()

    def upgrade(self, saved: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn a state saved by an older `version` of these rules into today's."""
        return saved

    def export(self, transcript: Transcript[State]) -> str:
        """The match in `export_format`."""
        raise ValueError("this game has no export format")

    # Time

    def alarm(self, state: State) -> float | None:
        """When, on the match's clock, the game next acts by itself."""
        return None

    @property
    def timed(self) -> bool:
        """Whether being slow can cost a player anything, with these options. Unset it if `alarm` only paces a reveal.

        A timed game is not offered where the bot cannot ping people or redraw its board unasked.
        """
        return type(self).alarm is not Game.alarm

    def ring(self, state: State, step: Step) -> State:
        """Act when the alarm is due. The new state's alarm must be later, or None."""
        raise NotImplementedError

    def interrupt(self, state: State, step: Step) -> State:
        """Restart a live round or race fairly after an outage."""
        return state

    def tempo(self, state: State) -> Tempo:
        return _BY_TURNS

    def decision(self, view: State, move: str) -> str | None:
        """A short public name for what a move answers: this card, this round.

        A tap is stale once that name has changed. With None, it is stale once its own seat has moved again.
        """
        return None

    # Typed moves

    def parse(self, state: State, seat: int, typed: str) -> str:
        """The legal move that the text means, or IllegalMove."""
        legal = self.moves(state, seat)
        wanted = self.read(typed)
        exact = [move for move in legal if self.read(move) == wanted]
        found = exact or [move for move in legal if wanted in map(self.read, self.spellings(move))]
        if len(found) > 1:
            raise AmbiguousMove(found)
        if not found:
            raise IllegalMove(self.why_not(self.view(state, seat), seat, wanted) or NOT_LEGAL(moves=listed(legal)))
        return found[0]

    def resolve_names(self, view: State, typed: str, names: Mapping[str, int]) -> str:
        """The typed move with a player's name put as the notation has it. `names` gives the seat of each name."""
        return typed

    def with_names(self, move: str) -> Words:
        """A move as suggestions and confirmations show it, naming the players in it. `resolve_names` reads it back."""
        return move

    def read(self, typed: str) -> tuple[str, ...]:
        """Text as lower-case words and numbers, so that every way to write one move reads the same."""
        return tokens(typed, self.synonyms)

    def spellings(self, move: str) -> Iterable[str]:
        """Shorter ways to name a move. They may fit several moves."""
        return ()

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        """Why a move, as `read` gives it, is refused, if there is more to say than the list of legal ones."""
        return None

    def why_not_now(self, view: State, seat: int) -> Text:
        """Why a seat may not act at all."""
        return NOT_YOUR_TURN

    def parse_out_of_turn(self, state: State, seat: int, typed: str) -> str:
        """As `parse`, for a seat that `to_act` does not name. Such a move is never listed: taking one back, say."""
        raise IllegalMove(self.why_not_now(self.view(state, seat), seat))

    def hear(self, view: State, seat: int, message: str) -> str | None:
        """The move that a plain direct message makes, or None if the game is not listening to this seat."""
        return None

    def written(self, view: State, seat: int) -> Collection[str]:
        """A name for each thing that the seat has written down, by which the table learns what a message added."""
        return ()

    def amend(self, view: State, seat: int, added: Collection[str], message: str) -> Sequence[str]:
        """The moves for a direct message that was edited: take back what it `added` to `written`, and hear it anew."""
        return ()

    # Secrets

    @abstractmethod
    def view(self, state: State, seat: int | None) -> State:
        """The state with all that this seat, or a spectator, may not know blanked out."""

    @abstractmethod
    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        """A whole state, picked at random, that this seat would see as this view."""

    def public_fields(self, view: State) -> Collection[str]:
        """Fields that everyone may know just now, although no screen or log line shows all of them.

        `games.testing` takes anything else that is in a view, and was never shown, for a leak.
        """
        return ()

    # Screens

    @abstractmethod
    def board(self, view: State, draft: str) -> Screen:
        """What everyone sees. Its draft belongs to the one seat that the game is waiting for.

        A final board has the draft `ENDED`, and the match takes whatever is in `Colour.CHOICE` out of its picture.
        """

    def panel(self, view: State, seat: int, draft: str) -> Screen | None:
        """What one seat sees in private, if the game has any use for that. It offers all its moves, and no more."""
        return None

    @property
    def attention_moves(self) -> Collection[str]:
        """Moves whose buttons stay live on every panel, legal or not, because noticing their moment is the game.

        `games.testing` takes any other button that its seat may not use for a fault.
        """
        return ()

    @property
    def has_panel(self) -> bool:
        return type(self).panel is not Game.panel

    def ask_first(self, view: State, seat: int, move: str) -> str | None:
        """For a tapped move that is probably a slip: the draft with which the seat's panel asks about it instead.

        The button that confirms it needs a role. Typed moves are never asked about.
        """
        return None

    def form(self, view: State, seat: int) -> Form | None:
        """The form that an `opens_form` button shows this seat now."""
        return None

    def side(self, view: State, seat: int) -> int:
        """The seat whose pieces and marker this one has just now, which differs once the sides have been swapped."""
        return seat

    def marker(self, seat: int) -> str:
        """The emoji beside a player's name, which matches their pieces."""
        return SEAT_EMOJI[seat]

    # Computer players

    @abstractmethod
    def think(self, view: State, seat: int, mind: Mind) -> str | None:
        """A move for a seat that may act; None lets an optional one go. `games.computer` has general players."""

    def advice(self, view: State, seat: int) -> Text | None:
        """What a hint says in place of the computer's move, where that move would be unfair to give away."""
        return None

    def explain(self, view: State, seat: int, move: str) -> Text | None:
        """Why a hint suggests this move, in a few words that are true. None leaves it to the general reasons."""
        return None

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        """Seconds that a computer waits before it moves, so that people can follow it and race it."""
        if self.tempo(view).contested:
            return mind.by_level(2.6, 1.9, 1.3) * mind.chance.uniform(0.75, 1.35)
        return 1.2 if seat in self.waiting_for(view) else mind.chance.uniform(2.5, 4.0)


def new_game(
    rules: type[Game[State]], players: int, options: Options, computers: tuple[int, ...], edition: int | None = None
) -> Game[State]:
    """An instance of the rules for one table, by default in their latest edition."""
    # Games override `__init__(players, options)`, so `computers` cannot be a third argument. It is set first, so that
    # `__init__` can read it, and so that a game with its own attribute or property of that name keeps it.
    game = rules.__new__(rules)
    vars(game).update(computers=computers, edition=edition or rules.edition)
    rules.__init__(game, players, options)
    return game


class OpenGame(Game[State]):
    """A game in which everything lies on the table."""

    hidden = False

    def view(self, state: State, seat: int | None) -> State:
        return state

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        return view
