"""Ludo as the rulebook has it: a 1 or a 6 brings a pawn out, and a 6 throws again."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from games.board.ludo import computer, screens, texts
from games.board.ludo.cross import EMOJI, Look
from games.board.ludo.state import BASE, LAST, LETTERS, SET, TRACK, Advance, Crowd, State
from games.engine import ENDED, Mind, OpenGame, Outcome, Position, Screen, Seat, Step, Text
from games.engine.scene import Colour, Symbol
from games.kit.dice import ROLLS, faces
from games.kit.turns import Turns, put

RED, BLUE = Look(Colour.RED, Symbol.HEART), Look(Colour.BLUE, Symbol.STAR)
GREEN, YELLOW = Look(Colour.GREEN, Symbol.CLUB), Look(Colour.YELLOW, Symbol.DIAMOND)
_FILLERS = frozenset({"+", "move", "rusz", "przesun", "pawn", "by", "out", "pionek", "o", "z", "bazy"})


class Ludo(OpenGame[State]):
    good_events = (texts.ENTERS, texts.COMES_HOME, texts.SENT_BACK, texts.TROPHY)
    dice_count: ClassVar[int] = 1
    entry_rule: ClassVar[Text] = texts.NEEDS_ONE_OR_SIX
    legend: ClassVar[tuple[Text, ...]] = ()
    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("wyjdz", "wystaw", "wyprowadz", "start", "come"), "enter"),
        **dict.fromkeys(("postoj", "zaznacz"), "mark"),
    }

    def corners(self) -> tuple[tuple[int, ...], ...]:
        """Two players sit opposite each other."""
        return ((0,), (2,)) if self.players == 2 else tuple((seat,) for seat in range(self.players))

    def looks(self) -> tuple[Look, ...]:
        return (RED, GREEN, BLUE, YELLOW) if self.players == 2 else (RED, BLUE, GREEN, YELLOW)

    def setup(self, step: Step) -> State:
        corners = self.corners()
        return self.begin_turn(
            State(tuple((BASE,) * SET * len(own) for own in corners), corners, Turns.of(self.players))
        )

    def arrange(self, position: Position, step: Step) -> State:
        """`pawns` lists the places of each seat: 0 its start, 40 to 43 its home. The rest are in the base."""
        state, given = self.setup(step), position["pawns"]
        size = len(state.pawns[0])
        if len(given) != self.players or any(
            len(own) > size or not set(own) <= set(range(BASE, LAST + 1)) for own in given
        ):
            raise ValueError(f"each seat has up to {size} pawns, on places from {BASE} to {LAST}")
        state = replace(state, pawns=tuple((*own, *[BASE] * (size - len(own))) for own in given))
        for field, there in state.crowd().items():
            if len(there) > self.room(field) or len({seat for seat, _ in there}) > 1:
                raise ValueError("too many pawns stand on one field")
        return self.begin_turn(state)

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        if not state.unplayed:
            return ("roll",)
        return [*(advance.move for advance in self.advances(state)), *(["pass"] if self.may_pass(state) else [])]

    # What a throw allows

    def enters(self, dice: tuple[int, ...]) -> bool:
        return dice[0] in (1, 6)

    def room(self, field: int) -> int:
        """How many pawns of one player a field holds."""
        return 1

    def movers(self, state: State) -> Iterator[tuple[int, ...]]:
        """The pawns that could be asked to move. Those in a base are alike, so the first stands for them all."""
        places = state.pawns[state.turns.current]
        for pawn, place in enumerate(places):
            if place != BASE or BASE not in places[pawn - pawn % SET : pawn]:
                yield (pawn,)

    def attempt(self, state: State, crowd: Crowd, pawns: tuple[int, ...], dice: tuple[int, ...]) -> Advance | Text:
        """Where these dice take these pawns, or why they cannot."""
        seat = state.turns.current
        start = state.pawns[seat][pawns[0]]
        if start == BASE and not self.enters(dice):
            return self.entry_rule
        end = 0 if start == BASE else start + sum(dice)
        return texts.OVERSHOOTS if end > LAST else self.land(state, crowd, Advance(seat, pawns, start, end, dice))

    def land(self, state: State, crowd: Crowd, advance: Advance) -> Advance | Text:
        field = state.field(advance.seat, advance.pawns[0], advance.end)
        own = sum(seat == advance.seat for seat, _ in crowd.get(field, ()))
        return texts.OWN_PAWN if own + len(advance.pawns) > self.room(field) else advance

    def advances_by(self, state: State, dice: tuple[int, ...]) -> list[Advance]:
        crowd = state.crowd()
        tried = (self.attempt(state, crowd, pawns, dice) for pawns in self.movers(state))
        return [advance for advance in tried if isinstance(advance, Advance)]

    def advances(self, state: State) -> list[Advance]:
        return self.advances_by(state, state.unplayed)

    def may_pass(self, state: State) -> bool:
        """The throw would take a pawn from the track to its home, but does not fit."""
        crowd = state.crowd()
        return any(
            BASE < place < TRACK <= place + sum(state.unplayed)
            and isinstance(self.attempt(state, crowd, (pawn,), state.unplayed), Text)
            for pawn, place in enumerate(state.pawns[state.turns.current])
        )

    # A turn

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "roll":
            return self._roll(state, seat, step)
        if move == "pass":
            step.tell(texts.PASSES(who=Seat(seat)))
            return self._end_throw(state, step)
        state = self.carry_out(state, next(each for each in self.advances(state) if each.move == move), step)
        return state if state.unplayed and self.advances(state) else self._end_throw(state, step)

    def _roll(self, state: State, seat: int, step: Step) -> State:
        dice = step.chance.dice(self.dice_count)
        state = replace(state, dice=dice, unplayed=dice, thrower=seat)
        state = replace(state, spare_throws=self.throws_after(state))
        can_move = bool(self.advances(state))
        step.tell((ROLLS if can_move else texts.CANNOT_MOVE)(who=Seat(seat), dice=faces(dice)))
        return state if can_move else self._end_throw(state, step)

    def throws_after(self, state: State) -> int:
        """How many more throws the turn has, now that the dice have fallen."""
        return state.spare_throws + (state.dice == (6,))

    def carry_out(self, state: State, advance: Advance, step: Step) -> State:
        seat = advance.seat
        line = texts.COMES_HOME if advance.start < TRACK <= advance.end else texts.MOVES
        line = texts.ENTERS if advance.start == BASE else line
        moved = self._as_drawn(state, ((seat, pawn) for pawn in advance.pawns))
        step.tell(line(who=Seat(seat), pawn=moved, n=advance.end - advance.start))
        victims, pawns = state.victims(advance), state.pawns
        for owner, pawn in victims:
            pawns = put(pawns, owner, put(pawns[owner], pawn, BASE))
        for pawn in advance.pawns:
            pawns = put(pawns, seat, put(pawns[seat], pawn, advance.end))
        if victims:
            taken = self._as_drawn(state, victims)
            step.tell(texts.SENT_BACK(who=Seat(seat), pawn=moved, taken=taken, victim=Seat(victims[0][0])))
        unplayed = tuple((Counter(state.unplayed) - Counter(advance.dice)).elements())
        return replace(state, pawns=pawns, unplayed=unplayed, last=advance, captured=bool(victims))

    def _as_drawn(self, state: State, pawns: Iterable[tuple[int, int]]) -> str:
        """Pawns by their colour. The picture gives a pawn its letter only while it can be chosen."""
        looks = self.looks()
        return "".join([EMOJI[looks[state.corner(seat, pawn)].colour].pawn for seat, pawn in pawns])

    def _end_throw(self, state: State, step: Step) -> State:
        if state.spare_throws:
            return replace(state, unplayed=(), spare_throws=state.spare_throws - 1)
        return self._hand_over(replace(state, turns=state.turns.next()), step)

    def _hand_over(self, state: State, step: Step) -> State:
        while (seat := state.turns.current) in state.resting:
            step.tell(texts.RESTS(who=Seat(seat)))
            state = replace(state, turns=state.turns.next(), resting=tuple(s for s in state.resting if s != seat))
        return self.begin_turn(replace(state, unplayed=(), spare_throws=0))

    def begin_turn(self, state: State) -> State:
        return state

    def leave(self, state: State, seat: int, step: Step) -> State:
        pawns = put(state.pawns, seat, (BASE,) * len(state.pawns[seat]))
        last = None if state.last and state.last.seat == seat else state.last
        left = replace(state, pawns=pawns, turns=state.turns.without(seat), last=last)
        if seat == state.turns.current:
            return self._hand_over(left, step)
        return self._end_throw(left, step) if left.unplayed and not self.advances(left) else left

    def outcome(self, state: State) -> Outcome | None:
        if all(min(places) < TRACK for places in state.pawns):
            return None
        return Outcome.ranked([(state.at_home(s), sum(places)) for s, places in enumerate(state.pawns)], texts.ALL_HOME)

    def pieces(self, state: State) -> Counter[str]:
        return Counter({f"seat {seat}": len(places) for seat, places in enumerate(state.pawns)})

    # Typed moves

    def read(self, typed: str) -> tuple[str, ...]:
        return tuple(word for word in super().read(typed) if word not in _FILLERS)

    def parse(self, state: State, seat: int, typed: str) -> str:
        """Any pawn in a base may be named for the first one there."""
        places = state.pawns[seat]
        waiting = (pawn for pawn, place in enumerate(places) if place == BASE)
        first = {LETTERS[pawn]: LETTERS[places.index(BASE, pawn - pawn % SET)] for pawn in waiting}
        return super().parse(state, seat, " ".join(first.get(word, word) for word in self.read(typed)))

    def spellings(self, move: str) -> Iterable[str]:
        words = self.read(move)
        return (*words, " ".join(reversed(words)), " ".join((*words[0], *words[1:]))) if len(words) > 1 else ()

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if not view.unplayed:
            return texts.ROLL_FIRST
        if words in (("roll",), ("pass",)):
            return texts.MUST_MOVE if words == ("pass",) else texts.ALREADY_ROLLED
        places = view.pawns[seat]
        named = [pawn for pawn in range(len(places)) if LETTERS[pawn] in words]
        if not named and "enter" in words and BASE in places:
            named = [places.index(BASE)]
        for pawns in (*(pawns for pawns in self.movers(view) if "".join(LETTERS[p] for p in pawns) in words), named):
            dice = next(((die,) for die in view.unplayed if str(die) in words), view.unplayed)
            if pawns and isinstance(refusal := self.attempt(view, view.crowd(), tuple(pawns), dice), Text):
                return refusal
        return None

    # Screens and computers

    def board(self, view: State, draft: str) -> Screen:
        if draft == ENDED or self.outcome(view):
            return screens.finished(view, self.looks())
        if not view.unplayed:
            stuck = not any(BASE < place < TRACK for place in view.pawns[view.turns.current])
            return screens.throwing(view, self.looks(), (self.entry_rule, *self.legend) if stuck else self.legend)
        return screens.choosing(view, self.looks(), self.legend, self.advances(view), self.may_pass(view))

    def marker(self, seat: int) -> str:
        return "".join(EMOJI[self.looks()[corner].colour].pawn for corner in self.corners()[seat])

    def peril(self, distance: int) -> float:
        """The odds that a pawn this far behind lands on another at its next throw."""
        return 1 / 6 if distance <= 6 else 1 / 36 if distance <= 12 else 0.0

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return computer.think(self, view, seat, mind, self.peril)
