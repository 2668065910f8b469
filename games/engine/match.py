"""One game in progress. It makes no move by itself, not even a forced one, and reads no clock."""

from __future__ import annotations

import datetime
import hashlib
import math
import secrets
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

from pydantic import ValidationError

from games.engine import catalog, record
from games.engine.blocklist import STANDARD, Blocklist
from games.engine.chance import Chance
from games.engine.errors import BadRecord, IllegalMove, UnknownGame
from games.engine.event_log import LATEST, EventLog, seats_named
from games.engine.game import Game, Position, new_game
from games.engine.input_log import InputLog
from games.engine.legs import TwoLegs, has_two_legs
from games.engine.notation import LONGEST_MOVE
from games.engine.options import COMPUTERS_OPTION, Options
from games.engine.outcome import Outcome
from games.engine.record import Beginning, Input, Saved
from games.engine.scene import without_choices
from games.engine.screen import ENDED, Screen
from games.engine.step import Event, Step
from games.engine.text import Seat, Text
from games.engine.transcript import Transcript

OVER = Text("The game is over.", "Gra już się skończyła.")
NOT_PLAYING = Text("You are not playing in this game.", "Nie bierzesz udziału w tej grze.")
TOO_LONG = Text("A move can be at most {n} characters long.", "Ruch może mieć najwyżej {n} znaków.")(n=LONGEST_MOVE)
NOT_TEXT = Text("That move holds characters that are not text.", "Ten ruch zawiera znaki, które nie są tekstem.")
BLOCKED = Text("That holds a word which is not allowed here.", "Jest tam słowo, które nie jest tu dozwolone.")
LEAVES = Text("{who} leaves the game", "{who} opuszcza grę")
JOINS = Text("{who} joins the game", "{who} dołącza do gry")
NO_JOINING = Text("Nobody can join this game just now.", "Do tej gry nie można teraz dołączyć.")
RESIGNED = Text("{who} resigns.", "{who} poddaje się.")
AGREED = Text("A draw by agreement.", "Remis za zgodą graczy.")

_TICK = 0.0005
"""The clock is rounded to milliseconds, so an alarm within half of one counts as due."""


def _options_and_computers(rules: type[Game[Any]], beginning: Beginning) -> tuple[Options, tuple[int, ...]]:
    """Games, programs and saves from release 1.0.0 name the computers' seats in an option, so each fills the other."""
    model, chosen, computers = record.options_model(rules), beginning.options, beginning.computers
    if computers and COMPUTERS_OPTION in model.model_fields:
        chosen = chosen | {COMPUTERS_OPTION: list(computers)}
    options = model.model_validate(chosen)
    if isinstance(named := getattr(options, COMPUTERS_OPTION, None), Collection):
        computers = tuple(seat for seat in range(beginning.players) if seat in list(named))
    return options, computers


class Match:
    state: Any
    """The whole truth, secrets included. Nothing that players are sent may be made from it."""
    outcome: Outcome | None
    _beginning: Beginning

    def __init__(
        self,
        game: str,
        players: int | None = None,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        dice: Sequence[int] = (),
        position: Position | None = None,
        computers: Iterable[int] = (),
    ) -> None:
        if not all(face in range(1, 7) for face in dice):
            raise ValueError("die faces run from 1 to 6")
        players = catalog.get(game).players[0] if players is None else players
        computers = set(computers)
        if computers and not computers.issubset(range(players)):
            raise ValueError(f"computers can only play seats 0 to {players - 1}")
        self._start(
            Beginning(
                game=game,
                players=players,
                seed=str(secrets.randbits(128) if seed is None else seed),
                options=dict(options or {}),
                dice=tuple(dice),
                position=None if position is None else dict(position),
                computers=tuple(sorted(computers)),
                edition=catalog.get(game).game_class.edition,
            )
        )

    def _start(self, beginning: Beginning) -> None:
        self._begin(beginning)
        step, position = Step(self._chance, stored=beginning.results), beginning.position
        try:
            self._settle(self.game.setup(step) if position is None else self.game.arrange(position, step))
        except (AttributeError, KeyError, TypeError) as fault:
            if position is None:
                raise
            raise ValueError(f"the position does not fit this game: {fault}") from fault
        if step.results:
            self._beginning = self._beginning.model_copy(update={"results": tuple(step.results)})
        self._note(step.events)

    def _begin(self, beginning: Beginning, joined: int = 0) -> None:
        self.info = catalog.get(beginning.game)
        self.players = beginning.players + joined
        if joined < 0 or self.players not in self.info.players:
            raise ValueError(f"{self.info.id} is for {', '.join(map(str, self.info.players))} players")
        options, computers = _options_and_computers(self.info.game_class, beginning)
        self.game = new_game(self.info.game_class, self.players, options, computers, beginning.edition)
        if has_two_legs(options):
            self.game = TwoLegs(self.game)
        self.seed = int(beginning.seed)
        self.now = 0.0
        """Seconds that `wait` has let pass."""
        self.gone: tuple[int, ...] = ()
        """The seats that have left, in the order of their leaving."""
        self.inputs = InputLog()
        # Default options are saved too, so that a release which changes a default cannot change a saved match.
        self._beginning = beginning.model_copy(update={"options": options.model_dump(mode="json")})
        self._chance = self._chance_after(0, beginning.dice)
        self._log = EventLog()
        self._key_templates = tuple(text.en for text in (LEAVES, *self.game.key_events))
        self._just_told: Sequence[Event] = ()
        self.last_turns = (0,) * self.players
        """By seat, the step at which its latest turn ended. A move that is not in the public log does not count."""
        self._viewed: Any = None
        self._views: dict[int | None, Any] = {}
        """Each seat's view of the state in `_viewed`, cached because showing one move asks for it several times."""

    def _chance_after(self, drawn: int, faces: Sequence[int]) -> Chance:
        """The match's chance once it has made that many draws. `games.testing` overrides this to alter one draw."""
        return Chance(self.seed, drawn, faces)

    # Asking

    def to_act(self) -> list[int]:
        return [] if self.outcome else list(self.game.to_act(self.state))

    def waiting_for(self) -> list[int]:
        return [] if self.outcome else list(self.game.waiting_for(self.state))

    def called_upon(self) -> list[int]:
        """The seats to remind of their move: those that owe one, or where that is a secret, all that may move."""
        return self.to_act() if self.game.tempo(self.state).secret else self.waiting_for()

    def moves(self, seat: int) -> list[str]:
        return list(self.game.moves(self.state, seat)) if seat in self.to_act() else []

    def timer(self) -> float | None:
        alarm = None if self.outcome else self.game.alarm(self.state)
        return None if alarm is None else max(0.0, round(alarm - self.now, 3))

    def scores(self) -> list[float] | None:
        scores = self.game.scores(self.state)
        return None if scores is None else list(scores)

    def can_join(self) -> bool:
        has_room = self.players + 1 in self.info.players
        return has_room and not self.outcome and self.game.can_join(self.seen_by(None))

    @property
    def newcomers(self) -> range:
        """The seats that joined after the start."""
        return range(self._beginning.players, self.players)

    def seen_by(self, seat: int | None) -> Any:
        """The view as the game's own dataclass."""
        if seat is not None and seat not in range(self.players):
            raise ValueError(f"there is no seat {seat}")
        if self._viewed is not self.state:
            self._viewed, self._views = self.state, {}
        if seat not in self._views:
            self._views[seat] = self.game.view(self.state, seat)
        return self._views[seat]

    def side(self, seat: int) -> int:
        """The side that a seat plays just now: its own number, except in the second of two legs."""
        return self.game.side(self.seen_by(None), seat)

    def view(self, seat: int | None) -> dict[str, Any]:
        return self._plain(self.seen_by(seat))

    def log(self, seat: int | None = None) -> list[Event]:
        """The latest events that this seat may read, oldest first."""
        return [event for event in self._log.latest if event.to in (None, seat)]

    def log_with_news(self, seat: int | None = None) -> list[Event]:
        """As `log`, after a few older events that are still news to someone. Events between those are missing."""
        return [event for event in self._log.events() if event.to in (None, seat)]

    def log_is_whole_since(self, step: int) -> bool:
        """Whether `log` is sure to hold every event that came after that step."""
        return len(self._log.latest) < LATEST or self._log.latest[0].step <= step

    def history(self, seat: int | None = None) -> list[Event]:
        """Every event that this seat may read. This replays the match, and raises BadRecord if that ends elsewhere."""
        events: list[Event] = []
        try:
            for match in self.replay():
                events += (event for event in match._just_told if event.to in (None, seat))
        except IllegalMove as error:
            raise BadRecord("the record holds a move that these rules refuse") from error
        if match.state != self.state:
            raise BadRecord("the record does not lead to the saved position")
        return events

    def mover_at(self, step: int) -> int | None:
        """The seat whose move that step was, if it was a move."""
        given = self.inputs[step - 1] if 0 < step <= len(self.inputs) else None
        return given.seat if given and given.kind == "move" else None

    def news_to(self, event: Event) -> set[int]:
        """The seats that an event touches, and that have not finished a turn since.

        It touches those whom it names or is told to, unless they made the move. One of `key_events` touches everyone.
        """
        if event.text.en in self._key_templates:
            touched = set(range(self.players))
        else:
            touched = seats_named(event.text) if event.to is None else {event.to}
            touched.discard(self.mover_at(event.step))
        return touched and {seat for seat in touched if event.step >= self.last_turns[seat] and seat not in self.gone}

    def board(self, draft: str = "") -> Screen:
        screen = self.game.board(self.seen_by(None), ENDED if self.outcome else draft)
        return replace(screen, scene=without_choices(screen.scene)) if self.outcome else screen

    def panel(self, seat: int, draft: str = "") -> Screen | None:
        return None if seat in self.gone else self.game.panel(self.seen_by(seat), seat, draft)

    @property
    def uses_chance(self) -> bool:
        return self._chance.drawn > 0

    @property
    def arranged(self) -> bool:
        """It began with given dice or from a given position, so the seed alone does not account for it."""
        return bool(self._beginning.dice) or self._beginning.position is not None

    def seed_hash(self) -> str:
        """Safe to show during play. The seed, shown afterwards, proves that chance was fixed from the start."""
        return hashlib.sha256(f"swietlica:{self.seed}".encode()).hexdigest()

    # Inputs

    def play(self, seat: int, move: str, blocklist: Blocklist = STANDARD) -> str:
        """Play a move as listed or as people type it, and return it as listed.

        Blocked words are left out of free input, so that the rest counts and the record never holds them.
        """
        move = self._understand_without(seat, move, blocklist) if self.game.free_input else self.understand(seat, move)
        self._take(Input("move", seat, move))
        return move

    def understand(self, seat: int, typed: str) -> str:
        """The legal move that the text means, or IllegalMove. Nothing is played."""
        self._check_playing(seat)
        may_act = seat in self.game.to_act(self.state)
        if may_act and not self.game.free_input and typed in self.game.moves(self.state, seat):
            return typed
        if len(typed) > LONGEST_MOVE:
            raise IllegalMove(TOO_LONG)
        if any("\ud800" <= letter <= "\udfff" or letter == "\0" for letter in typed):
            raise IllegalMove(NOT_TEXT)
        return (self.game.parse if may_act else self.game.parse_out_of_turn)(self.state, seat, typed)

    def _understand_without(self, seat: int, typed: str, blocklist: Blocklist) -> str:
        has_blocked = len(typed) <= LONGEST_MOVE and blocklist.blocks(typed)
        if has_blocked and (seat not in self.to_act() or typed in self.moves(seat)):
            return self.understand(seat, typed)
        try:
            move = self.understand(seat, blocklist.censor(typed, "") if has_blocked else typed)
        except IllegalMove:
            if has_blocked:
                raise IllegalMove(BLOCKED) from None
            raise
        # Tidying what was typed may have put a word together.
        if blocklist.blocks(move) and move not in self.moves(seat):
            raise IllegalMove(BLOCKED)
        return move

    def wait(self, seconds: float) -> None:
        if not (math.isfinite(seconds) and seconds >= 0):
            raise ValueError("time only passes forwards, by a finite number of seconds")
        if not self.outcome:
            self._take(Input("wait", seconds=round(seconds, 3)))

    def interrupt(self) -> None:
        if not self.outcome:
            self._take(Input("interrupt"))

    def leave(self, seat: int) -> None:
        self._check_playing(seat)
        self._take(Input("leave", seat))

    def join(self) -> int:
        """Seat a newcomer, and return their seat. Raises IllegalMove unless `can_join`."""
        self._take(Input("join", self.players))
        return self.players - 1

    def agree_draw(self) -> None:
        if self.outcome:
            raise IllegalMove(OVER)
        self._take(Input("draw"))

    def _check_playing(self, seat: int) -> None:
        if self.outcome:
            raise IllegalMove(OVER)
        if seat not in range(self.players) or seat in self.gone:
            raise IllegalMove(NOT_PLAYING)

    def _take(self, given: Input) -> None:
        """Apply one input, wholly or not at all."""
        chance = self._chance_after(self._chance.drawn, self._chance.faces)
        step = Step(chance, self.now, len(self.inputs) + 1, given.results)
        game, state, gone = self.game, self.state, self.gone
        match given.kind:
            case "move":
                state = self.game.apply(state, given.seat, given.move, step)
            case "wait":
                state = self._pass_time(given.seconds, step)
            case "interrupt":
                state = self.game.interrupt(state, step)
            case "leave":
                gone = (*gone, given.seat)
                step.tell(LEAVES(who=Seat(given.seat)))
                if len(gone) < self.players and not self._is_resigned(self.players, gone):
                    state = self.game.leave(state, given.seat, step)
            case "join":
                if given.seat != self.players or not self.can_join():
                    raise IllegalMove(OVER if self.outcome else NO_JOINING)
                game = new_game(type(game), self.players + 1, game.options, game.computers, game.edition)
                step.tell(JOINS(who=Seat(given.seat)))
                state = game.join(state, given.seat, step)
        outcome = self._judge(game, state, gone, agreed=given.kind == "draw")
        if given.kind == "join":
            self.game, self.players, self._viewed = game, self.players + 1, None
            self.last_turns = (*self.last_turns, len(self.inputs))
        self.state, self.gone, self.outcome, self.now, self._chance = state, gone, outcome, step.now, chance
        self.inputs.append(given._replace(results=tuple(step.results)) if step.results else given)
        if given.kind == "move" and self._ends_turn(given.seat, step.events):
            self.last_turns = (*self.last_turns[: given.seat], len(self.inputs), *self.last_turns[given.seat + 1 :])
        self._note(step.events)

    def _ends_turn(self, seat: int, events: Sequence[Event]) -> bool:
        # The board's log starts from the last turns, so counting a secret move would show that it was made.
        is_public = None in [event.to for event in events]
        return is_public and not self.outcome and self.waiting_for() != [seat]

    def _note(self, events: Sequence[Event]) -> None:
        self._just_told = events
        if events:
            self._log.extend(events, min(self.last_turns), self.news_to)

    def _pass_time(self, seconds: float, step: Step) -> Any:
        state, until = self.state, round(self.now + seconds, 3)
        while (alarm := self.game.alarm(state)) is not None and alarm <= until + _TICK:
            step.now = max(step.now, round(alarm, 3))
            before, state = state, self.game.ring(state, step)
            if self.game.outcome(state):
                break
            if state == before:
                raise RuntimeError(f"the alarm of {self.info.id} rang and changed nothing")
        step.now = until
        return state

    def _settle(self, state: Any) -> None:
        self.state = state
        agreed = bool(self.inputs) and self.inputs[-1].kind == "draw"
        self.outcome = self._judge(self.game, state, self.gone, agreed)

    def _is_resigned(self, players: int, gone: tuple[int, ...]) -> bool:
        """One seat is left, and wins. But a newcomer cannot end a game that is playable alone by coming and going."""
        if not gone or players - len(gone) != 1:
            return False
        return not (gone[-1] in self.newcomers and 1 in self.info.players)

    def _judge(self, game: Game[Any], state: Any, gone: tuple[int, ...], agreed: bool) -> Outcome | None:
        outcome: Outcome | None
        if agreed:
            outcome = Outcome.drawn(self.players, AGREED)
        elif self._is_resigned(game.players, gone):
            outcome = Outcome.drawn(self.players, RESIGNED(who=Seat(gone[-1])))
        else:
            outcome = game.outcome(state)
        return outcome.with_last(gone) if outcome and gone else outcome

    # Saving

    def copy(self) -> Self:
        copied = object.__new__(type(self))
        vars(copied).update(vars(self))
        copied.inputs = self.inputs.copy()
        copied._log = self._log.copy()
        return copied

    def dump(self) -> str:
        return self._dump(list(self.inputs))

    def export(
        self, names: Sequence[str] = (), date: datetime.date | None = None, outcome: Outcome | None = None
    ) -> str:
        """The match in its game's `export_format`, or ValueError if it has none. `outcome` replaces the match's own."""
        if len(names) not in (0, self.players):
            raise ValueError("give a name for each seat, or none")
        named = tuple(names) or tuple(f"Player {seat + 1}" for seat in range(self.players))
        moves = tuple(given.move for given in self.inputs if given.kind == "move")
        return self.game.export(Transcript(next(self.replay()).state, moves, outcome or self.outcome, named, date))

    def dump_after(self, step: int) -> str:
        """The record without its first `step` inputs, for a caller that keeps those elsewhere."""
        return self._dump(self.inputs[step:])

    def _dump(self, inputs: list[Input]) -> str:
        return Saved.model_construct(
            version=record.FORMAT,
            beginning=self._beginning,
            inputs=inputs,
            rules_version=self.game.version,
            state=self._plain(self.state),
            now=self.now,
            drawn=self._chance.drawn,
            faces=self._chance.faces,
            gone=self.gone,
            log=self._log.events(),
            last_turns=self.last_turns,
            joined=len(self.newcomers),
        ).model_dump_json()

    def _plain(self, state: Any) -> dict[str, Any]:
        plain: dict[str, Any] = record.codec_of(self.game).dump_python(state, mode="json")
        return plain

    @classmethod
    def load(cls, text: str | bytes) -> Match:
        """Open what `dump` wrote, without playing anything again. Raises BadRecord, or its subclass UnknownGame."""
        return cls.load_after(InputLog(), text)

    @classmethod
    def load_after(cls, earlier: InputLog, text: str | bytes) -> Match:
        """Open what `dump_after` wrote, given the inputs that it left out."""
        saved = record.read(text)
        if not catalog.has(saved.beginning.game):
            raise UnknownGame(saved.beginning.game)
        match = cls.__new__(cls)
        try:
            match._begin(saved.beginning, saved.joined)
            if saved.rules_version > match.game.version or saved.beginning.edition > match.info.game_class.edition:
                raise BadRecord(f"this match of {match.info.id} was saved by a newer version of Świetlica")
            match.now, match.gone, match.inputs = saved.now, saved.gone, earlier.copy()
            match.inputs.extend(saved.inputs)
            match._chance = match._chance_after(saved.drawn, saved.faces)
            match._log = EventLog(saved.log)
            if len(saved.last_turns) == match.players:
                match.last_turns = saved.last_turns
            state = match.game.upgrade(saved.state, saved.rules_version)
            match._settle(record.codec_of(match.game).validate_python(state))
        except ValidationError as error:
            raise record.damaged(error) from None
        except (ValueError, LookupError, ArithmeticError) as error:
            raise BadRecord(str(error)) from error
        return match

    def replay(self) -> Iterator[Match]:
        """The match at its start and after each input, played again from the seed. Each is the same object."""
        match = Match.__new__(Match)
        match._start(self._beginning)
        yield match
        for given in self.inputs:
            if given.kind == "move":
                match.understand(given.seat, given.move)
            elif given.kind == "leave":
                match._check_playing(given.seat)
            elif given.kind == "wait" and not 0 <= given.seconds < math.inf:
                raise BadRecord("time only passes forwards")
            match._take(given)
            yield match
