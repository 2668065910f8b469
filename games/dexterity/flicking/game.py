"""What every game of flicking in turns has in common."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Protocol, TypeVar

from games.dexterity.flicking import art
from games.dexterity.flicking.aim import Aim, Dial
from games.dexterity.flicking.search import best_aim
from games.dexterity.rota import Rota
from games.engine import ENDED, Code, Mind, OpenGame, Screen, Step, Text

AIMING = Text(
    "Direction **{direction}°**, power **{strength}**. Adjust, then flick.",
    "Kierunek **{direction}°**, siła **{strength}**. Wyceluj i pstryknij.",
)
HALF_THE_SLIDE = Text("The arrow shows half of the slide.", "Strzałka pokazuje połowę drogi.")


class InTurns(Protocol):
    @property
    def rota(self) -> Rota: ...


State = TypeVar("State", bound=InTurns)


class Flicking(OpenGame[State]):
    free_input = True
    dial: ClassVar[Dial] = Dial()
    arrow_key: ClassVar[Text] = HALF_THE_SLIDE
    """What the length of the aiming arrow means."""

    @abstractmethod
    def flick(self, state: State, aim: Aim, step: Step) -> State:
        """Play the flick of the seat whose turn it is. The hand's tremor is not yet in the aim."""

    @abstractmethod
    def hunch(self, view: State) -> Aim:
        """The obvious flick, straight at the target."""

    @abstractmethod
    def merit(self, after: State, seat: int) -> float:
        """How good things look for the seat that has just flicked."""

    @abstractmethod
    def show(self, view: State, aim: Aim | None, filmed: bool) -> Screen:
        """The field with its aiming line, but no gauge or buttons. There is no aim once the game is over.

        The last flick is `filmed` when it has just been made, and not again with each change of aim.
        """

    def bands(self, view: State) -> Sequence[art.Band]:
        return ()

    def needle(self, aim: Aim) -> float:
        """The aim's direction on the picture's compass."""
        return aim.direction

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.rota.seat,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return list(map(str, self.dial.sample(self.dial.rough(self.hunch(state)))))

    def parse(self, state: State, seat: int, typed: str) -> str:
        return str(self.dial.parse(typed))

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        return self.flick(state, Aim.of(move), step)

    def board(self, view: State, draft: str) -> Screen:
        if draft == ENDED or self.outcome(view):
            return self.show(view, None, filmed=True)
        drafted, hunch = self.dial.drafted(draft), self.hunch(view)
        aim = drafted or self.dial.rough(hunch)
        screen = self.show(view, aim, filmed=not drafted)
        scene = art.with_hint(art.with_gauge(screen.scene, aim, self.needle(aim), self.bands(view)), hunch)
        return Screen(
            scene,
            (*screen.status, AIMING(direction=aim.direction, strength=aim.strength), self.arrow_key),
            self.dial.controls(aim),
            screen.notes,
        )

    def think(self, view: State, seat: int, mind: Mind) -> str:
        def merit(aim: Aim) -> float:
            return self.merit(self.flick(view, aim, mind.step), seat)

        return str(best_aim(self.hunch(view), self.dial, merit, mind))

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        """Long enough for the last flick's animation to be seen."""
        return 3.0


def told(aim: Aim) -> Code:
    return Code(f"{aim.direction:g}° {aim.strength:g}")
