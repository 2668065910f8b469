"""The cross with its pieces, and the choice of a move on it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from games.board.fox import art, texts
from games.board.fox.board import CROWD, EMPTY, HUNTER, INDEX, NAMES, SIZE, Rules, State, Way, held, jumped, spelled
from games.engine import Button, Buttons, Code, Control, Pick, Screen, Text, Tone, Words
from games.engine.scene import Colour, Point, Scene, Shape, monospace
from games.kit.choosing import BACK, CHOSEN, FromTo, Route, alarm, movable, ring, target
from games.kit.travel import PASS, taken, trail

_LONGEST_LIST = 25
_ARROWS = {SIZE: "⬆️", -SIZE: "⬇️", 1: "➡️", -1: "⬅️", SIZE + 1: "↗️", SIZE - 1: "↖️", 1 - SIZE: "↘️", -1 - SIZE: "↙️"}
"""By how far a step's end is from its start in the string of cells."""
_TEXT_LINES = {1: "─", SIZE: "│", SIZE + 1: "╱", SIZE - 1: "╲"}


@dataclass(frozen=True, slots=True)
class _Choice:
    controls: tuple[Control, ...]
    marks: tuple[Shape, ...]
    status: tuple[Words, ...] = ()


def board(rules: Rules, story: texts.Story, state: State, moves: Sequence[str], draft: str) -> Screen:
    crowds_turn = bool(moves) and state.turn != rules.hunter_seat
    if state.unplaced:
        choice = _posting(moves)
    elif crowds_turn and rules.fortress and "pass" not in moves and draft not in (move[:2] for move in moves):
        choice = _advancing(moves, draft)
    else:
        choice = _moving(rules, state.cells, moves, draft)
    exposed = _exposed(rules, state.cells) if crowds_turn else []
    warning = (texts.IN_DANGER(fields=tuple(Code(NAMES[point]) for point in exposed)),) if exposed else ()
    badges = (shape for point in exposed for shape in alarm(art.place(point), art.RADIUS))
    left = state.cells.count(CROWD)
    crowd: Text = story.crowd(n=left)
    if rules.fortress:
        crowd = texts.IN_FORTRESS(crowd=crowd, n=sum(state.cells[point] == CROWD for point in rules.fortress))
    hunter = texts.TO_WIN(n=state.taken, needed=state.taken + left - rules.fewest + 1)
    aim = story.hunter_aim if state.turn == rules.hunter_seat else story.crowd_aim
    status = (texts.PLACE_NOW(n=state.unplaced),) if state.unplaced else (aim, *warning, *choice.status)
    return Screen(
        _scene(rules, story, state, (*choice.marks, *badges)),
        status=status if moves else (),
        controls=choice.controls,
        notes=(crowd, hunter) if rules.hunter_seat else (hunter, crowd),
    )


def _exposed(rules: Rules, cells: str) -> list[int]:
    """The crowd's pieces that a hunter could jump first, if it were the hunters' turn."""
    jumps = (jump for hunter in held(cells, HUNTER) for jump in rules.jumps[hunter])
    return sorted({over for over, end in jumps if cells[over] == CROWD and cells[end] == EMPTY})


def _step(move: str) -> Route:
    """A move of one of the crowd, which has so many pieces that their buttons point the way."""
    start, end = move[:2], move[-2:]
    return Route(move, start, end, _ARROWS[INDEX[end] - INDEX[start]])


def _advancing(moves: Sequence[str], draft: str) -> _Choice:
    """An army has far more pieces than free points before it, so the point is chosen first."""
    by_end: defaultdict[str, list[Route]] = defaultdict(list)
    for route in map(_step, sorted(moves, key=_top_down)):
        by_end[route.end].append(route)
    if draft in by_end:
        question, routes = texts.WHO_GOES(field=Code(draft)), by_end[draft]
        marks = [shape for route in routes for shape in movable(_at(route.start), art.RADIUS, route.start)]
        pieces = Pick(question, tuple(route.button(route.start, Tone.MAIN) for route in routes))
        return _Choice((pieces, Buttons((BACK,))), (*_targets([draft]), *marks), (question,))
    points = tuple(
        Button(end, by_end[end][0].move, tone=Tone.MAIN) if len(by_end[end]) == 1 else Button(end, draft=end)
        for end in sorted(by_end, key=_top_down)
    )
    return _Choice((Pick(texts.WHERE, points),), _targets(list(by_end)), (texts.CHOOSE_POINT,))


def _top_down(name: str) -> tuple[int, str]:
    return -int(name[1]), name


def _at(name: str) -> Point:
    return art.place(INDEX[name])


def _targets(names: Sequence[str]) -> tuple[Shape, ...]:
    return tuple(shape for name in names for shape in target(_at(name), art.RADIUS, name))


def _posting(free: Sequence[str]) -> _Choice:
    top_down = sorted(free, key=_top_down)
    return _Choice((Pick(texts.WHERE, tuple(Button(name, name) for name in top_down)),), _targets(free))


def _moving(rules: Rules, cells: str, moves: Sequence[str], draft: str) -> _Choice:
    if "pass" in moves:
        return _Choice((PASS,), ())
    by_start: defaultdict[str, list[str]] = defaultdict(list)
    for move in moves:
        by_start[move[:2]].append(move)
    listed = (move for own in by_start.values() for move in own[:_LONGEST_LIST])
    routes = [_step(move) if cells[INDEX[move[:2]]] == CROWD else Route(move, move[:2], move[-2:]) for move in listed]
    choice = FromTo(routes, draft[:2])
    if choice.chosen is None or len(own := by_start[choice.chosen]) <= _LONGEST_LIST:
        return _Choice(choice.controls(), choice.marks(_at, art.RADIUS), choice.status())
    way = tuple(INDEX[name] for name in draft.split("x") if name in INDEX)
    if not (way and NAMES[way[0]] == choice.chosen and rules.is_run(cells, way)):
        way = (INDEX[choice.chosen],)
    return _jump_by_jump(rules, cells, way, [move for move in own if "-" in move])


def _jump_by_jump(rules: Rules, cells: str, way: Way, steps: Sequence[str]) -> _Choice:
    """Too many runs to list, so the draft grows by one jump at a time."""
    if len(way) > 1:
        buttons, ends = [Button(texts.STOP_HERE, spelled(way), tone=Tone.GOOD, emoji="✅")], []
    else:
        buttons, ends = [Button(f"→ {step[-2:]}", step) for step in steps], [step[-2:] for step in steps]
    for end in rules.landings(cells, way):
        run, label = spelled((*way, end)), f"✕ → {NAMES[end]}"
        buttons.append(Button(f"{label} …", draft=run) if rules.landings(cells, (*way, end)) else Button(label, run))
        ends.append(NAMES[end])
    marks = [shape for point in jumped(way) for shape in taken(art.place(point), art.RADIUS)]
    marks += [ring(art.place(way[-1]), art.RADIUS), *_targets(ends)]
    controls = Pick(texts.WHICH_JUMP, tuple(buttons)), Buttons((BACK,))
    return _Choice(controls, tuple(marks), (CHOSEN(field=Code(NAMES[way[-1]])),))


def _scene(rules: Rules, story: texts.Story, state: State, marks: tuple[Shape, ...]) -> Scene:
    shapes = list(trail([art.place(point) for point in state.last], art.RADIUS))
    for point in jumped(state.last) if state.captured else ():
        shapes += taken(art.place(point), art.RADIUS)
    hunters, crowd = held(state.cells, HUNTER), held(state.cells, CROWD)
    figures = (art.defender, art.attacker) if rules.fortress else (art.fox, art.goose)
    for side, figure in zip((hunters, crowd), figures, strict=True):
        shapes += [shape for point in side for shape in figure(art.place(point))]
    alt = story.alt(hunters=tuple(NAMES[p] for p in hunters) or "—", crowd=tuple(NAMES[p] for p in crowd) or "—")
    return Scene(art.backdrop(rules), (*shapes, *marks), alt, _text(rules, state.cells), ground=Colour.WALNUT)


def _text(rules: Rules, cells: str) -> Words:
    signs = {EMPTY: "·", HUNTER: "O", CROWD: "X"} if rules.fortress else {EMPTY: "·", HUNTER: "L", CROWD: "G"}
    rows = [[" "] * (2 * SIZE - 1) for _ in range(2 * SIZE - 1)]
    for start, near in rules.steps.items():
        rank, file = divmod(start, SIZE)
        rows[2 * rank][2 * file] = signs[cells[start]]
        for end in near:
            rows[rank + end // SIZE][file + end % SIZE] = _TEXT_LINES[abs(end - start)]
    lines = [
        f"{' ' if y % 2 else y // 2 + 1} {''.join(row)}".rstrip() for y, row in enumerate(rows) if "".join(row).strip()
    ]
    drawn = monospace(*reversed(lines), "  a b c d e f g")
    if rules.fortress:
        return f"{drawn}\n⚪ = O · ⚫ = X"
    return Text(drawn.replace("L", "F"), drawn)
