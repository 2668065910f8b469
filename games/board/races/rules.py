"""Snakes and ladders, the horse race and the game of the goose."""

from dataclasses import replace

from games.board.races import courses, ladders_board, racecourse, spiral
from games.board.races.race import GOES, Race
from games.board.races.state import State, without
from games.engine import Position, Seat, Step, Text
from games.engine.scene import Scene
from games.kit.turns import put

TOO_HIGH = Text("{who} rolls {dice}, too much to finish, and stays", "{who} wyrzuca {dice}, za dużo do mety, i stoi")
CLIMBS = Text("🪜 {who} climbs to {n}", "🪜 {who} wspina się na pole {n}")
SLIDES = Text("🐍 {who} slides down to {n}", "🐍 {who} zjeżdża na pole {n}")
TAKEN = Text("The field is taken, so {who} returns to {n}", "Pole jest zajęte, więc {who} wraca na pole {n}")

BACKS = Text("{who} rolls {dice}, odd, and backs to {n}", "{who} wyrzuca {dice}, nieparzyście, i cofa się na pole {n}")
STALLS = Text("{who} rolls {dice}, odd, and stands on {n}", "{who} wyrzuca {dice}, nieparzyście, i stoi na polu {n}")
FINISHES = Text("🏁 {who} rolls {dice} and crosses the line", "🏁 {who} wyrzuca {dice} i mija linię mety")
ON_BLACK = Text("💤 {who} loses a turn", "💤 {who} traci kolejkę")
ON_ORANGE = Text("🟧 {who} rolls again", "🟧 {who} rzuca jeszcze raz")
BALKS = Text("🚧 {who} balks at the hurdle and backs to {n}", "🚧 {who} strąca płotek i cofa się na pole {n}")
CLEARS = Text("🚧 {who} clears the hurdle and lands on {n}", "🚧 {who} bierze płotek i ląduje na polu {n}")
SPURRED = Text("🚧 {who} will go forwards on any next throw", "🚧 {who} w następnej kolejce na pewno idzie do przodu")
TOO_EARLY = Text(
    "🚧 {who} gets here before anyone and loses a turn", "🚧 {who} dociera tu przed innymi i traci kolejkę"
)

FLIES = Text("{who} rolls {dice} from the start and flies to {n}", "{who} wyrzuca {dice} ze startu i leci na pole {n}")
BOUNCES = Text("{who} rolls {dice} and bounces back to {n}", "{who} wyrzuca {dice} i odbija się od mety na pole {n}")
ON_GOOSE = Text("🦢 {who} follows the goose to {n}", "🦢 {who} leci z gęsią na pole {n}")
AT_INN = Text("🍺 {who} stays at the inn and loses a turn", "🍺 {who} zostaje w gospodzie i traci kolejkę")
SENT = {
    courses.BRIDGE: Text("🌉 {who} crosses the bridge to {n}", "🌉 {who} przechodzi mostem na pole {n}"),
    courses.MAZE: Text(
        "🌀 {who} gets lost in the maze, back to {n}", "🌀 {who} błądzi w labiryncie i wraca na pole {n}"
    ),
    courses.DEATH: Text("💀 {who} goes back to the start", "💀 {who} wraca na start"),
}
HELD = {
    courses.WELL: Text("🪣 {who} is in the well until someone passes", "🪣 {who} tkwi w studni, aż ktoś ją minie"),
    courses.PRISON: Text("🔒 {who} is in prison until someone passes", "🔒 {who} siedzi w więzieniu, aż ktoś je minie"),
}
FREED = Text("🔓 {who} may move again", "🔓 {who} odzyskuje wolność")
SWAPPED = Text("🔁 {who} gives up the field and goes to {n}", "🔁 {who} ustępuje miejsca i trafia na pole {n}")


class SnakesAndLadders(Race):
    dice_count = 1
    start = 1
    goal = courses.TOP

    def run(self, state: State, step: Step) -> State:
        origin, place = state.here, state.here + state.dice[0]
        if place > self.goal:
            return self.go(state, origin, step, TOO_HIGH)
        state = self.go(state, place, step)
        if place in courses.LADDERS:
            state = self.go(state, courses.LADDERS[place], step, CLIMBS)
        elif place in courses.SNAKES:
            state = self.go(state, courses.SNAKES[place], step, SLIDES)
        return state if state.rival_at(state.here) is None else self.go(state, origin, step, TAKEN)

    def scene(self, state: State) -> Scene:
        return ladders_board.scene(state)


class HorseRace(Race):
    """An even sum runs forwards and an odd one back."""

    goal = courses.PAST_THE_POST

    def arrange(self, position: Position, step: Step) -> State:
        state = super().arrange(position, step)
        return replace(
            state, over_last_hurdle=tuple(s for s, at in enumerate(state.places) if at >= courses.LAST_HURDLE)
        )

    def run(self, state: State, step: Step) -> State:
        seat, total = state.thrower, sum(state.dice)
        if total % 2 and seat not in state.spurred:
            state = self.go(state, max(1, state.here - total), step, BACKS if state.here > 1 else STALLS)
        elif state.here + total >= self.goal:
            state = self.go(state, self.goal, step, FINISHES)
        else:
            state = self.go(state, state.here + total, step)
        if state.here >= courses.LAST_HURDLE and seat not in state.over_last_hurdle:
            state = replace(state, over_last_hurdle=(*state.over_last_hurdle, seat))
        return self._act(replace(state, spurred=without(state.spurred, seat)), step)

    def _act(self, state: State, step: Step) -> State:
        seat, place = state.thrower, state.here
        if place in courses.BLACK:
            return self.rest(state, step, ON_BLACK)
        if place == courses.LAST_HURDLE and state.over_last_hurdle == (seat,):
            return self.rest(state, step, TOO_EARLY)
        if landing := courses.THROWN_BY_HURDLE.get(place):
            return self.go(state, landing, step, CLEARS if landing > place else BALKS)
        if place == courses.SPUR:
            step.tell(SPURRED(who=Seat(seat)))
            return replace(state, spurred=(*state.spurred, seat))
        if self.throws_again(state):
            step.tell(ON_ORANGE(who=Seat(seat)))
        return state

    def throws_again(self, state: State) -> bool:
        return state.here in courses.ORANGE

    def scene(self, state: State) -> Scene:
        return racecourse.scene(state)


class Goose(Race):
    goal = courses.POND

    def run(self, state: State, step: Step) -> State:
        origin, seat = state.here, state.thrower
        flight = courses.FLYING_STARTS.get((min(state.dice), max(state.dice))) if origin == self.start else None
        state = self.go(state, flight, step, FLIES) if flight else self._walk(state, step)
        for prisoner in state.held:
            if origin < state.places[prisoner] < max(state.stops):
                state = self._free(state, prisoner, step)
        if state.here in courses.SENDS_TO:
            state = self.go(state, courses.SENDS_TO[state.here], step, SENT[state.here])
        if state.here != self.start and (rival := state.rival_at(state.here)) is not None:
            step.tell(SWAPPED(who=Seat(rival), n=origin))
            state = replace(state, places=put(state.places, rival, origin), held=without(state.held, rival))
        if state.here in HELD:
            step.tell(HELD[state.here](who=Seat(seat)))
            return replace(state, held=(*state.held, seat))
        return self.rest(state, step, AT_INN) if state.here == courses.INN else state

    def _walk(self, state: State, step: Step) -> State:
        """Go the throw, and go it again from every goose, turning round at the last field."""
        stride, first = sum(state.dice), True
        while first or state.here in courses.GEESE:
            place = max(self.start, state.here + stride)
            if place > self.goal:
                state, place, stride = state.to(self.goal), 2 * self.goal - place, -stride
            state = self.go(state, place, step, ON_GOOSE if not first else GOES if stride > 0 else BOUNCES)
            first = False
        return state

    def _free(self, state: State, seat: int, step: Step) -> State:
        step.tell(FREED(who=Seat(seat)))
        return replace(state, held=without(state.held, seat))

    def hand_over(self, state: State, step: Step) -> State:
        if len(state.held) == len(state.turns.seats):
            state = self._free(state, state.held[0], step)
        return super().hand_over(state, step)

    def scene(self, state: State) -> Scene:
        return spiral.scene(state)
