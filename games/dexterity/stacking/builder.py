"""Budowniczy: a race to throw for eight pieces and build a tower of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from games.dexterity.stacking.tower import SUPPORT, Block, placing, read_shift, room_on, stands
from games.engine import ENDED, Button, Buttons, IllegalMove, Mind, OpenGame, Outcome, Screen, Seat, Step, Text
from games.engine.scene import SEAT_COLOURS, SEAT_EMOJI, Box, Colour, Die, Label, Line, Piece, Scene, Shape
from games.kit.dice import ROLL, faces
from games.kit.race import COUNTDOWN, TIME_IS_UP, Race, RaceGame, Racing
from games.kit.turns import put

EARNS = Text("{who} rolls {die} and picks up a piece", "{who} wyrzuca {die} i bierze pionek")
FOUNDS = Text("{who} rolls {die} and starts a tower", "{who} wyrzuca {die} i zaczyna wieżę")
BUILDS = Text("{who} adds piece {n}", "{who} dokłada {n}. pionek")
COMPLETES = Text("{who} adds the eighth piece. Will it stand 5 s?", "{who} dokłada ósmy pionek. Czy wieża ustoi 5 s?")
TOPPLES = Text("{who} topples the tower and starts again", "{who} przewraca wieżę i zaczyna od nowa")
SWAYS = Text("{who} watches the tower sway and fall", "{who} patrzy, jak wieża chwieje się i pada")
STOOD = Text("A tower of eight has stood for 5 seconds.", "Wieża z ośmiu pionków ustała 5 sekund.")
PLACE_FIRST = Text("You are holding a piece: place it with an arrow.", "Trzymasz pionek: połóż go jedną ze strzałek.")
ROLL_FIRST = Text("You need a 1 or a 6 first: roll.", "Najpierw wyrzuć 1 albo 6.")
HANDS_OFF = Text("Hands off! Your tower must stand by itself.", "Ręce precz! Wieża musi ustać sama.")
TASK = Text(
    "Roll a 1 or a 6, then nudge the piece over your tower. Haste shakes the hand.",
    "Wyrzuć 1 albo 6, potem strzałką naprowadź pionek nad wieżę. Od pośpiechu drży ręka.",
)
ALT = Text("Towers, by height: {heights}.", "Wysokości wież: {heights}.")
WHY = Text(
    "Allowing for the drift, that lands nearest to where the tower is steadiest.",
    "Z poprawką na znoszenie klocek ląduje najbliżej miejsca, gdzie wieża stoi najpewniej.",
)

PIECES = 8
EARNING_FACES = (1, 6)
MUST_STAND = 5.0
STEADY_AFTER = 4.0
"""Seconds from the throw until haste no longer shakes the hand."""
NUDGES = {-40: "←←", -20: "←", 0: "↓", 20: "→", 40: "→→"}
"""With labels short enough to share one row on a phone."""
LONGEST = 240.0
_DRIFT, _HASTE, _JOLT = 48, 28, 7
_WIDTH = 752
_HEIGHT, _FLOOR, _THICK = 720, 610, 42


@dataclass(frozen=True, slots=True)
class Site:
    tower: tuple[Block, ...] = ()
    die: int = 0
    drift: int | None = None
    """How far to the right of the tower's top the piece in hand is, if there is one."""
    since: float = 0.0
    rubble: int = 0


@dataclass(frozen=True, slots=True)
class State(Racing):
    sites: tuple[Site, ...]
    stood: tuple[int, ...] = ()


def tremor(height: int, seconds_in_hand: float) -> float:
    return 5 + 1.5 * height + _HASTE * max(0.0, 1 - seconds_in_hand / STEADY_AFTER)


class Builder(RaceGame[State], OpenGame[State]):
    free_input = True

    def setup(self, step: Step) -> State:
        return State(Race.begin(self.players, step, LONGEST), (Site(),) * self.players)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return ["roll"] if state.sites[seat].drift is None else [placing(nudge) for nudge in NUDGES]

    def parse(self, state: State, seat: int, typed: str) -> str:
        rolls = self.read(typed) == ("roll",)
        if rolls == (state.sites[seat].drift is not None):
            raise IllegalMove(PLACE_FIRST if rolls else ROLL_FIRST)
        return "roll" if rolls else placing(read_shift(typed))

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        site = state.sites[seat]
        if site.drift is None:
            return State(state.race.cooling(seat, step), put(state.sites, seat, _thrown(site, seat, step)))
        slip = step.chance.tremor(tremor(len(site.tower), step.now - site.since))
        tower = (*site.tower, Block(site.tower[-1].x + site.drift + read_shift(move) + round(slip)))
        if not stands(tower):
            step.tell(TOPPLES(who=Seat(seat)))
            return replace(state, sites=put(state.sites, seat, Site(rubble=len(tower))))
        step.tell((COMPLETES if len(tower) == PIECES else BUILDS(n=len(tower)))(who=Seat(seat)))
        race = state.race.cooling(seat, step, MUST_STAND) if len(tower) == PIECES else state.race
        return State(race, put(state.sites, seat, Site(tower)))

    def ring(self, state: State, step: Step) -> State:
        state = super().ring(state, step)
        for seat in (seat for seat in state.race.ready if len(state.sites[seat].tower) == PIECES):
            if stands(state.sites[seat].tower, step.chance.tremor(_JOLT)):
                state = replace(state, stood=(*state.stood, seat))
            else:
                step.tell(SWAYS(who=Seat(seat)))
                state = replace(state, sites=put(state.sites, seat, Site(rubble=PIECES)))
        return state

    def interrupt(self, state: State, step: Step) -> State:
        race = super().interrupt(state, step).race
        for seat in race.seats:
            if len(state.sites[seat].tower) == PIECES:
                race = race.cooling(seat, step, COUNTDOWN + MUST_STAND)
        return replace(state, race=race)

    def outcome(self, state: State) -> Outcome | None:
        if not state.stood and not state.race.expired:
            return None
        merits = [(seat in state.stood, len(site.tower)) for seat, site in enumerate(state.sites)]
        return Outcome.ranked(merits, STOOD if state.stood else TIME_IS_UP)

    def why_not_now(self, view: State, seat: int) -> Text:
        return HANDS_OFF if len(view.sites[seat].tower) == PIECES else super().why_not_now(view, seat)

    def board(self, view: State, draft: str) -> Screen:
        if draft == ENDED:
            view = replace(view, sites=tuple(replace(site, drift=None) for site in view.sites))
        width, columns = _WIDTH / self.players, _columns(self.players)
        shapes = (shape for seat in view.race.seats for shape in _site(view.sites[seat], seat, columns[seat], width))
        text = "\n".join(_line(view.sites[seat], seat) for seat in view.race.seats)
        heights = tuple(len(site.tower) for site in view.sites)
        scene = Scene(_backdrop(self.players), tuple(shapes), ALT(heights=heights), text, _HEIGHT, Colour.WALNUT)
        notes = tuple(f"{len(site.tower)}/{PIECES}{' ✋' * (site.drift is not None)}" for site in view.sites)
        if self.outcome(view):
            return Screen(scene, notes=notes)
        nudges = Buttons(tuple(Button(arrows, placing(nudge)) for nudge, arrows in NUDGES.items()))
        return Screen(scene, view.race.status(TASK), (Buttons((ROLL,)), nudges), notes)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        mind.reason = WHY
        site = view.sites[seat]
        if site.drift is None:
            return "roll"
        wanted = sum(room_on(site.tower)) / 2 - site.tower[-1].x - site.drift
        wanted += mind.chance.tremor(mind.by_level(16, 7, 0))
        return placing(min(NUDGES, key=lambda nudge: abs(nudge - wanted)))

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        if view.sites[seat].drift is None:
            return super().reaction(view, seat, mind)
        return mind.by_level(2.4, 2.0, 1.8) * mind.chance.uniform(0.8, 1.2)


def _thrown(site: Site, seat: int, step: Step) -> Site:
    """A throw that earns nothing shows on the die alone, or it would flood the log."""
    die = step.chance.die()
    if die not in EARNING_FACES:
        return replace(site, die=die)
    step.tell((EARNS if site.tower else FOUNDS)(who=Seat(seat), die=faces([die])))
    if not site.tower:
        return Site((Block(0),), die)
    return Site(site.tower, die, step.chance.below(2 * _DRIFT + 1) - _DRIFT, step.now)


def _columns(players: int) -> list[float]:
    """The middle of each seat's."""
    return [24 + _WIDTH / players * (seat + 0.5) for seat in range(players)]


@cache
def _backdrop(players: int) -> tuple[Shape, ...]:
    columns = _columns(players)
    return (
        Box((400, _HEIGHT / 2), (_WIDTH, _HEIGHT - 48), Colour.PAPER, rounding=14),
        *(Box((x + _WIDTH / players / 2, _HEIGHT / 2), (3, _HEIGHT - 48), Colour.SAND) for x in columns[:-1]),
        *(Box((x, _FLOOR - PIECES * _THICK), (14, 4), Colour.GREY) for x in range(40, 770, 24)),
        Box((400, _FLOOR + 43), (_WIDTH, 86), Colour.OAK),
        *(Piece((x, _FLOOR + 42), 30, SEAT_COLOURS[seat], str(seat + 1)) for seat, x in enumerate(columns)),
    )


def _site(site: Site, seat: int, middle: float, width: float) -> Iterator[Shape]:
    scale = min(1.5, width / 170)
    # A leaning tower is drawn about its own middle, so that it keeps to its column.
    places = [block.x for block in site.tower] or [0]
    origin = middle - scale * (min(places) + max(places)) / 2

    def piece(x: float, y: float, edge: Colour = Colour.INK) -> Shape:
        return Box((origin + scale * x, y), (2 * SUPPORT * scale, _THICK), SEAT_COLOURS[seat], edge, 4, rounding=9)

    ink = Colour.INK if SEAT_COLOURS[seat] is Colour.YELLOW else Colour.WHITE
    yield Die((middle, 88), site.die, 88, Colour.PALE_YELLOW if site.die in EARNING_FACES else Colour.WHITE)
    for level, block in enumerate(site.tower):
        y = _FLOOR - (level + 0.5) * _THICK
        yield piece(block.x, y)
        yield Label((origin + scale * block.x, y), str(level + 1), 28, ink)
    for index in range(site.rubble):
        x, y = middle + scale * (index % 3 - 1) * 48, _FLOOR - 14 - 24 * (index // 3)
        yield Line(((x - 14 * scale, y + 5 * (-1) ** index), (x + 14 * scale, y - 5 * (-1) ** index)), Colour.GREY, 18)
    if site.drift is not None:
        x, y = site.tower[-1].x + site.drift, _FLOOR - len(site.tower) * _THICK
        yield piece(x, y - 84, Colour.CHOICE)
        yield Line(((origin + scale * x, y - 58), (origin + scale * x, y - 4)), Colour.CHOICE, 8, arrow=True)


def _line(site: Site, seat: int) -> str:
    hand = "" if site.drift is None else f" ✋ {site.drift:+}"
    return f"{SEAT_EMOJI[seat] * len(site.tower)}{'▫️' * (PIECES - len(site.tower))} 🎲{site.die or ''}{hand}"
