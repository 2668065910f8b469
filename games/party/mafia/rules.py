"""Mafia: a mafia, a detective, a doctor and townspeople, through nights and days on the game's own clock.

A night gives nothing away. Every living seat may move and none owes a move, no choice is logged, even privately, and
nothing but the clock ends it, not even the last of the mafia leaving.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from games.engine import (
    Chance,
    Code,
    Game,
    Language,
    Mind,
    Offer,
    Options,
    Outcome,
    Position,
    Screen,
    Seat,
    Step,
    Tempo,
    Text,
    Words,
)
from games.kit.turns import put
from games.party.mafia import computer, notation, screens, secrets, texts
from games.party.mafia.state import NOBODY, Phase, State, cast, leaders

FAST_TURN, SLOW_TURN = 60, 30 * 60
NIGHT, FAST_NIGHT, READING_ROLES, RUNOFF = 45, 30, 20, 60
LAST_CALL, SLOW_LAST_CALL = 10, 10 * 60
"""What is left of a vote once everyone has voted, for second thoughts."""
VOTE_WARNING = 30
AMONG_COMPUTERS = 5
"""How long a night or a last call takes when no person is left to wait for."""

_DAY = Offer(
    Text("Day's length, in live play", "Długość dnia w grze na żywo"), (2, 5, 10), {n: f"{n} min" for n in (2, 5, 10)}
)


class MafiaOptions(Options):
    day_minutes: Annotated[int, Field(ge=1, le=60), _DAY] = 5
    reveal: Annotated[bool, Offer(Text("The dead show their roles", "Polegli odkrywają role"))] = True
    day_first: Annotated[bool, Offer(Text("Begin with a day", "Zaczynamy od dnia"))] = False
    turn_seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0

    @classmethod
    def defaults_at_table(cls, language: Language, turn_seconds: float) -> dict[str, Any]:
        hurried = {"day_minutes": 2} if turn_seconds <= FAST_TURN else {}
        return super().defaults_at_table(language, turn_seconds) | hurried

    @property
    def is_slow(self) -> bool:
        return self.turn_seconds >= SLOW_TURN


class Mafia(Game[State]):
    options: MafiaOptions
    synonyms = notation.SYNONYMS
    panel_label = Text("My role", "Moja rola")
    short_log = True

    def setup(self, step: Step) -> State:
        roles = step.chance.shuffled(cast(self.players))
        return self._begin(State(roles, (), (0,) * self.players), self._first_phase, step)

    def arrange(self, position: Position, step: Step) -> State:
        """`roles` by seat, and optionally the `dead` seats and the `phase`, "night" or "day"."""
        roles, dead, phase = tuple(position["roles"]), tuple(position.get("dead", ())), position.get("phase", "night")
        if Counter(roles) != Counter(cast(self.players)):
            raise ValueError(f"the roles must be {', '.join(cast(self.players))}, in any order")
        if phase not in ("night", "day") or len(set(dead) & set(range(self.players))) < len(dead):
            raise ValueError("the phase is night or day, and the dead are different seats")
        state = State(roles, (), (0,) * self.players, number=int(phase != self._first_phase), dead=dead)
        return self._go_on(state, phase, step)

    def waiting_for(self, state: State) -> Sequence[int]:
        return [seat for seat in state.living if state.is_voting and state.picks[seat] is None]

    def to_act(self, state: State) -> Sequence[int]:
        return state.living

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [notation.spelt(notation.verb_of(state, seat), target) for target in state.targets(seat)]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        target = notation.target_of(move)
        if state.is_voting and target != state.picks[seat]:
            step.tell(texts.VOTES(who=Seat(seat), whom=texts.NO_ONE if target == NOBODY else Seat(target)))
        return self._with_last_call(replace(state, picks=put(state.picks, seat, target)), step)

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        mafia_won = bool(state.living_of("mafia"))
        merits = [(role == "mafia") == mafia_won for role in state.roles]
        return Outcome.ranked(merits, texts.MAFIA_WINS if mafia_won else texts.TOWN_WINS)

    def leave(self, state: State, seat: int, step: Step) -> State:
        if seat in state.dead:
            return state
        picks = tuple(None if seat in (chooser, pick) else pick for chooser, pick in enumerate(state.picks))
        state = replace(state, dead=(*state.dead, seat), picks=picks)
        if state.phase == "night":
            return state
        state = self._settled(state, step)
        if state.is_voting and self.waiting_for(state):
            # Those who had voted for the leaver need time to vote again.
            return replace(state, ends=max(state.ends, step.now + self._length(state, "runoff") / 2))
        return self._with_last_call(state, step)

    def eliminated(self, view: State) -> Sequence[int]:
        return view.dead

    # Time

    def alarm(self, state: State) -> float | None:
        return state.ends

    def ring(self, state: State, step: Step) -> State:
        return self._dawn(state, step) if state.phase == "night" else self._count_votes(state, step)

    def interrupt(self, state: State, step: Step) -> State:
        return replace(state, ends=max(state.ends, step.now + min(FAST_NIGHT, self._length(state, state.phase))))

    def tempo(self, state: State) -> Tempo:
        night = state.phase == "night"
        tempo = Tempo(own_clock=True, secret=night, notice=texts.NIGHT_PING if night else texts.VOTE_PING)
        if self.options.is_slow:
            return replace(tempo, long_wait=state.ends)
        # A warning as long as the night is a ping at nightfall, when people are still busy talking.
        return replace(tempo, warning=self._length(state, "night") if night else VOTE_WARNING)

    def decision(self, view: State, move: str) -> str | None:
        return f"{view.phase} {view.number}"

    @property
    def _first_phase(self) -> Phase:
        return "day" if self.options.day_first else "night"

    def _has_people(self, state: State) -> bool:
        return not set(state.living) <= set(self.computers)

    def _length(self, state: State, phase: Phase) -> float:
        if phase == "night" and not self._has_people(state):
            return AMONG_COMPUTERS
        if self.options.is_slow:
            return self.options.turn_seconds
        if phase == "night":
            fast = 0 < self.options.turn_seconds <= FAST_TURN
            return (FAST_NIGHT if fast else NIGHT) + READING_ROLES * (state.number == 1)
        return RUNOFF if phase == "runoff" else 60 * self.options.day_minutes

    def _with_last_call(self, state: State, step: Step) -> State:
        if not state.is_voting or self.waiting_for(state):
            return state
        left = AMONG_COMPUTERS if not self._has_people(state) else SLOW_LAST_CALL if self.options.is_slow else LAST_CALL
        return replace(state, ends=min(state.ends, step.now + left))

    # Nights and days

    def _begin(self, state: State, phase: Phase, step: Step) -> State:
        number = state.number + (phase == self._first_phase)
        if phase != "runoff":
            step.tell((texts.NIGHT_FALLS if phase == "night" else texts.DAY_BREAKS)(n=number))
        state = replace(state, phase=phase, number=number, picks=(None,) * self.players)
        return replace(state, ends=step.now + self._length(state, phase))

    def _settled(self, state: State, step: Step) -> State:
        """Show the roles of the newly dead, and end the game if a side has won."""
        if self.options.reveal:
            for seat in state.dead[len(state.revealed) :]:
                role = state.roles[seat]
                step.tell(texts.SHOWS(who=Seat(seat), emoji=texts.EMOJI[role], role=texts.ROLE_NAMES[role]))
            state = replace(state, revealed=state.dead)
        mafia = len(state.living_of("mafia"))
        return state if 0 < mafia < len(state.living) - mafia else replace(state, phase="over")

    def _go_on(self, state: State, phase: Phase, step: Step) -> State:
        state = self._settled(state, step)
        return state if state.phase == "over" else self._begin(state, phase, step)

    def _dawn(self, state: State, step: Step) -> State:
        saved = next((state.picks[seat] for seat in state.living_of("doctor")), None)
        victim = self._victim(state, step.chance)
        if victim in (NOBODY, saved):
            step.tell(texts.ALL_SURVIVE)
            state = replace(state, victim=NOBODY)
        else:
            step.tell(texts.KILLED(who=Seat(victim)))
            state = replace(state, victim=victim, dead=(*state.dead, victim))
        mafia = state.seats_of("mafia")
        checked = [pick for seat in state.living_of("detective") if (pick := state.picks[seat]) is not None]
        findings = dict(state.findings) | {seat: seat in mafia for seat in checked}
        hunches = tuple(
            count + (role == "citizen" and pick in mafia)
            for count, role, pick in zip(state.hunches, state.roles, state.picks, strict=True)
        )
        state = replace(state, last_saved=saved, findings=tuple(findings.items()), hunches=hunches)
        return self._go_on(state, "day", step)

    def _victim(self, state: State, chance: Chance) -> int:
        """A mafia that names no one still strikes, since a quiet night would show that it had not acted."""
        mafia = state.living_of("mafia")
        town = [seat for seat in state.living if seat not in mafia]
        if not (mafia and town):
            return NOBODY
        named = {seat: pick for seat in mafia if (pick := state.picks[seat]) is not None}
        by_people = [pick for seat, pick in named.items() if seat not in self.computers]
        return chance.pick(leaders(Counter(by_people or named.values())) or town)

    def _count_votes(self, state: State, step: Step) -> State:
        votes = state.votes()
        top, state = leaders(votes), replace(state, ballots=(*state.ballots, state.picks), tied=())
        if len(top) > 1 and NOBODY not in top and state.phase == "day":
            step.tell(texts.RUNOFF(tied=tuple(map(Seat, top))))
            return self._begin(replace(state, tied=top), "runoff", step)
        if len(top) != 1 or NOBODY in top:
            step.tell(texts.ALL_STAY)
            return self._go_on(replace(state, victim=NOBODY), "night", step)
        step.tell(texts.VOTED_OUT(who=Seat(top[0]), n=votes[top[0]]))
        return self._go_on(replace(state, victim=top[0], dead=(*state.dead, *top)), "night", step)

    # Typed moves

    def resolve_names(self, view: State, typed: str, names: Mapping[str, int]) -> str:
        return notation.with_number(typed, names)

    def with_names(self, move: str) -> Words:
        return notation.with_name(move)

    def spellings(self, move: str) -> Iterable[str]:
        target = move.split()[1]
        return target, f"choose {target}"

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        verb = notation.verb_of(view, seat)
        if words and words[0] != verb and words[0] in ("vote", *notation.NIGHT_VERBS.values()):
            return texts.USE_THIS_VERB(verb=Code(verb))
        said = words[1:] if words[:1] in ((verb,), ("choose",)) else words
        target = next((other for other in range(self.players) if said == (str(other + 1),)), None)
        if target is None:
            return texts.WHO_IS_THAT
        if target in view.dead:
            return texts.ALREADY_OUT(who=Seat(target))
        if verb == "save":
            return texts.NOT_TWICE
        if target == seat:
            return texts.NOT_YOURSELF
        tied = tuple(map(Seat, view.candidates()[:-1]))
        return texts.NOT_YOUR_OWN(who=Seat(target)) if verb == "kill" else texts.ONLY_THE_TIED(tied=tied)

    def why_not_now(self, view: State, seat: int) -> Text:
        return texts.YOU_ARE_OUT

    # Secrets, screens and computer players

    def view(self, state: State, seat: int | None) -> State:
        return secrets.view(state, seat)

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        return secrets.imagine(view, seat, chance)

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view)

    def panel(self, view: State, seat: int, draft: str) -> Screen | None:
        return screens.panel(view, seat)

    def think(self, view: State, seat: int, mind: Mind) -> str | None:
        target = computer.choose(view, seat, mind, self.computers)
        return None if target is None else notation.spelt(notation.verb_of(view, seat), target)

    def advice(self, view: State, seat: int) -> Text | None:
        return texts.ADVICE

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        """The same for every role. A computer that has chosen for the night is not asked again before the day."""
        to_vote = mind.chance.uniform(5, 15) if self._has_people(view) else mind.chance.uniform(1, 3)
        if view.is_voting:
            return to_vote
        return mind.chance.uniform(1, 3) if view.picks[seat] is None else view.ends - mind.step.now + to_vote
