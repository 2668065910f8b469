"""Two sound games, and variants of them that each have one fault. `EXPECTED` gives what the check must say."""

import itertools
from collections import Counter
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from games.engine import (
    Button,
    Buttons,
    Form,
    FormField,
    Game,
    Offer,
    OpenGame,
    Options,
    Outcome,
    PickSeveral,
    Screen,
    Seat,
    Text,
)
from games.engine.scene import Colour, Disc, Label, Scene
from games.kit.turns import put

EXPECTED = {}
NUMBER = Text.same("{n}")
_calls = itertools.count()


def breach(message, **about):
    """`about` changes the game's entry in about.toml."""

    def register(game):
        EXPECTED[game.__name__] = message, about
        return game

    return register


def variant(name, message, base, about=None, **members):
    globals()[name] = breach(message, **about or {})(type(name, (base,), {"__module__": __name__, **members}))


def screen_of(shown, moves=()):
    words = NUMBER(n=str(shown))
    return Screen(Scene((), (), words, words), controls=(Buttons(tuple(Button(move, move) for move in moves)),))


@dataclass(frozen=True)
class Count:
    total: int = 0
    turn: int = 0
    seen: tuple[int, ...] = ()


class Counting(OpenGame[Count]):
    """Take turns to add 1 or 2, and reach 6."""

    def setup(self, step) -> Count:
        return Count()

    def waiting_for(self, state):
        return (state.turn,)

    def moves(self, state, seat):
        return ["add 1", "add 2"]

    def apply(self, state, seat, move, step):
        return replace(state, total=state.total + int(move[-1]), turn=1 - seat)

    def outcome(self, state):
        return Outcome.won(1 - state.turn, self.players, NUMBER(n=6)) if state.total >= 6 else None

    def board(self, view, draft):
        return screen_of(view.total, ["add 1", "add 2"])

    def think(self, view, seat, mind):
        return "add 1"


# Screens


def with_screen(name, message, **changes):
    variant(name, message, Counting, board=lambda *asked: replace(Counting.board(*asked), **changes))


def with_scene(name, message, **changes):
    with_screen(name, message, scene=replace(screen_of(0).scene, **changes))


def with_control(name, message, control):
    with_screen(name, message, controls=(*screen_of(0, ["add 1", "add 2"]).controls, control))


def with_drafts(name, message, buttons_for):
    def board(self, view, draft):
        screen = Counting.board(self, view, draft)
        return replace(screen, controls=(*screen.controls, Buttons(buttons_for(draft))))

    variant(name, message, Counting, board=board)


def menu(choices, **limits):
    return PickSeveral(NUMBER(n=1), "add", tuple(choices), **limits)


def with_form(name, message, title, *fields):
    board = replace(screen_of(0), controls=(Buttons((Button("form", opens_form=True),)),))
    variant(name, message, Counting, board=lambda *_: board, form=lambda *_: Form(title, "", fields))


with_screen("MoveWithoutButton", r"no taps lead seat 0 to \['add 2'\]", controls=screen_of(0, ["add 1"]).controls)
with_screen("OneNote", "one entry for each seat", notes=("x",))
with_screen("LongStatus", "the text with the status and notes has", status=("x" * 2601,))
with_screen("Gendered", "assumes a gender", status=(Text("{who} won", "{who} wygrał")(who=Seat(0)),))
with_screen("OtherPlaceholder", "different placeholders", status=(Text("{a}", "{b}")(a=1, b=1),))
with_screen("Untranslated", "in one language only", status=(Text("Go", ""),))
with_screen("Unfilled", "lacks an argument", status=(NUMBER,))
with_screen("TwoPolishPlurals", "plural forms", status=(Text("{n:a|b}", "{n:a|b}")(n=1),))
with_scene("Tall", "1301 high", height=1301)
with_scene("NoAlt", "`alt` has 0 characters", alt=Text.same(""))
with_scene("NoText", "`text` is blank", text=" ")
with_scene("EmojiLabel", "the font cannot draw", shapes=(Label((0, 0), "🎲"),))
with_scene("ListForPoint", "wrong type", shapes=(Disc([0, 0], 5, Colour.RED),))
with_scene("BadBackdrop", "wrong type", backdrop=(Disc((0, 0), 5, "red"),))
with_scene("BadFrame", "wrong type", frames=((Label((0, 0), "x", 30.5),),))
with_control("Crowded", "there is room for 30", Buttons((Button("x"),) * 25))
with_control("WideRow", "more than 5 buttons", Buttons((Button("x"),) * 6, columns=6))
with_control("LongLabel", "label has 81", Buttons((Button("x" * 81),)))
with_control("BlankLabel", "label has 0", Buttons((Button(""),)))
with_control("LongDraft", "move or draft has 65", Buttons((Button("x", draft="x" * 65),)))
with_control("TwinRoles", "the same role", Buttons((Button("x", draft="x", role="x"),) * 2))
with_drafts("NoRole", "needs a role", lambda draft: (Button("x", draft=draft[:3] + "x"),))
with_drafts("Growing", "resizes", lambda draft: (Button("x" + draft[:1], draft="x", role="x"), Button("y")))
with_drafts("Vanishing", "removes", lambda draft: (Button("x", draft="x", role="x"), Button("y"))[: 1 if draft else 2])
with_drafts(
    "Swapping", "role 'x' moves", lambda draft: tuple(Button(n, draft="x", role=n) for n in ("yx" if draft else "xy"))
)
with_control("LongMenu", "more than 25 choices", menu((str(n), str(n)) for n in range(26)))
with_control("GreedyMenu", "`least`", menu([("1", "1")], least=2))
with_control("LongChoice", "choice's label has 101", menu([("x" * 101, "1")]))
with_control("BlankValue", "choice's value has 0", menu([("x", "")]))
with_form("EmptyForm", "a form has 0 fields", "x")
with_form("LongTitle", "title has 46", "x" * 46, FormField("add", "x"))
with_form("LongField", "field's label has 46", "x", FormField("add", "x" * 46))
with_form("LongHint", "hint has 101", "x", FormField("add", "x", hint="x" * 101))


@breach("backdrop is made anew")
class NewBackdrop(Counting):
    def board(self, view, draft):
        screen = super().board(view, draft)
        return replace(screen, scene=replace(screen.scene, backdrop=(Disc((0, 0), 5, Colour.RED),)))


# Descriptions

variant("OneLanguage", "`summary` must be written in both", Counting, {"summary": '{ en = "x", pl = "x" }'})
variant("LongSummary", "`summary` has 91", Counting, {"summary": f'{{ en = "{"x" * 91}", pl = "y" }}'})
variant("LongRules", "the rules page has", Counting, {"rules.en": f'"{"x" * 3400}"'})
variant("TakenName", "finds another game: warcaby", Counting, {"name": '{ en = "x y z", pl = "Warcaby" }'})


class BareOptions(Options):
    goal: int = 6


@breach("needs an `Offer`.*goal")
class Unoffered(Counting):
    options: BareOptions


@dataclass(frozen=True, eq=False)
class Board:
    size: int = 6


@breach("`layout` differs after pickling")
class NewBoard(Counting):
    def __init__(self, players, options):
        super().__init__(players, options)
        self.layout = Board()


variant("LosesComputers", "pickling changes", Counting, __reduce__=lambda self: (type(self), (2, self.options)))

# Rules

variant("Stuck", "waits for nobody", Counting, waiting_for=lambda *_: ())
variant("MayNotAct", "`to_act` does not", Counting, to_act=lambda *_: ())
variant("NoMoves", "has no move", Counting, moves=lambda *_: [])
variant("Twice", "lists a move twice", Counting, moves=lambda *_: ["add 1", "add 1", "add 2"])
variant("Endless", "did not end", Counting, outcome=lambda *_: None)
variant("LosesPieces", "a move changed the count", Counting, pieces=lambda _, state: Counter(x=state.total + 1))
variant("OneScore", "`scores` must have one", Counting, scores=lambda *_: [0])
variant("Gullible", "nonsense '' was taken", Counting, parse=lambda *_: "add 1")
variant("CaseBound", "is not read as", Counting, read=lambda _, typed: (typed,))
variant("Crashes", "2p, seed 1: the game raised ZeroDivisionError", Counting, apply=lambda *_: 1 / 0)
variant("Cheats", "`think` chose an illegal move", Counting, think=lambda *_: "add 6")
variant("NothingHidden", "`hidden` is true", Counting, hidden=True)


@breach("saving and loading changes `seen`")
class ListInState(Counting):
    def setup(self, step) -> Count:
        return Count(seen=[])


@breach("must rank each seat once")
class RanksOne(Counting):
    def outcome(self, state):
        return super().outcome(state) and Outcome(((0,),), NUMBER(n=6))


@breach("says `chance = false`", chance="false")
class Throws(Counting):
    def apply(self, state, seat, move, step):
        step.chance.die()
        return super().apply(state, seat, move, step)


@breach("plays on differently")
class OutsideChance(Counting):
    def apply(self, state, seat, move, step):
        return replace(super().apply(state, seat, move, step), seen=(next(_calls),))


@breach("a replay differs")
class OutsideSetup(Counting):
    def setup(self, step) -> Count:
        return Count(seen=(next(_calls),))


@breach("changed in place")
class Mutates(Counting):
    def panel(self, view, seat, draft):
        object.__setattr__(view, "seen", (*view.seen, 1))


@breach("needs `leave`", players="[3]")
class CannotBeLeft(Counting):
    def apply(self, state, seat, move, step):
        return replace(state, total=state.total + int(move[-1]), turn=(seat + 1) % 3)

    def outcome(self, state):
        return Outcome.drawn(3, NUMBER(n=60)) if state.total >= 60 else None


variant("KeepsLeavers", "has left may still act", CannotBeLeft, {"players": "[3]"}, leave=lambda _, state, *__: state)
variant(
    "LeaverTakesPieces",
    "`leave` changed the count",
    CannotBeLeft,
    {"players": "[3]"},
    leave=lambda _, state, *__: replace(state, seen=(1,)),
    pieces=lambda _, state: Counter(state.seen),
)


class SwitchOptions(Options):
    double: Annotated[bool, Offer(NUMBER(n=2))] = False


@breach("double=True, seed 1: `moves` lists a move twice")
class FaultyOption(Counting):
    options: SwitchOptions

    def moves(self, state, seat):
        return super().moves(state, seat) * (1 + self.options.double)


# Secrets


@dataclass(frozen=True)
class Vault:
    motto: int
    """The secret that every variant hides properly, so that each has something to guess."""
    combination: int
    pledges: tuple[int, ...] = (0, 0)
    turns: int = 0


class Safe(Game[Vault]):
    """Each seat pledges a number in secret and then knocks twice. The pledge nearest the combination wins."""

    def setup(self, step) -> Vault:
        return Vault(1 + step.chance.below(1000), 1 + step.chance.below(9))

    def waiting_for(self, state):
        return (state.turns % 2,)

    def moves(self, state, seat):
        return [f"pledge {n}" for n in range(1, 6)] if state.turns < 2 else ["knock"]

    def apply(self, state, seat, move, step):
        step.tell(Text("{who} moves", "{who} gra")(who=Seat(seat)))
        pledges = state.pledges if move == "knock" else put(state.pledges, seat, int(move[-1]))
        return replace(state, pledges=pledges, turns=state.turns + 1)

    def outcome(self, state):
        merits = [-abs(pledge - state.combination) for pledge in state.pledges]
        return Outcome.ranked(merits, NUMBER(n=state.combination)) if state.turns == 6 else None

    def view(self, state, seat):
        pledges = tuple(pledge if owner == seat else 0 for owner, pledge in enumerate(state.pledges))
        return replace(state, motto=0, combination=0, pledges=pledges)

    def imagine(self, view, seat, chance):
        """It guesses only the motto, so a check that relied on `imagine` alone would miss the other secrets."""
        return replace(view, motto=1 + chance.below(1000))

    def board(self, view, draft):
        return screen_of(view.turns, self.moves(view, 0))

    def panel(self, view, seat, draft):
        return screen_of(view.pledges[seat], self.moves(view, seat) if seat in self.waiting_for(view) else ())

    def think(self, view, seat, mind):
        return self.moves(view, seat)[0]


@breach("the view of .* gives away `combination`")
class DrawInView(Safe):
    def view(self, state, seat):
        return replace(super().view(state, seat), combination=state.combination)


@breach("the view of .* gives away `pledges`")
class MoveInView(Safe):
    def view(self, state, seat):
        return replace(super().view(state, seat), pledges=state.pledges)


@breach("the view of .* gives away `combination`.*after input 4")
class LateInView(Safe):
    def view(self, state, seat):
        return replace(super().view(state, seat), combination=state.combination if state.turns == 4 else 0)


@breach("the view of seat 1 gives away `combination`")
class ParityInOneView(Safe):
    def view(self, state, seat):
        return replace(super().view(state, seat), combination=state.combination % 2 if seat == 1 else 0)


@breach("the view of .* gives away `combination`")
class LaterDrawInView(DrawInView):
    def setup(self, step) -> Vault:
        return Vault(1 + step.chance.below(1000), 0)

    def apply(self, state, seat, move, step):
        state = super().apply(state, seat, move, step)
        return replace(state, combination=1 + step.chance.below(9)) if state.turns == 3 else state


@breach("the view of .* gives away `combination`")
class DrawAfterShuffleInView(DrawInView):
    def setup(self, step) -> Vault:
        return Vault(1 + step.chance.shuffled(range(500))[0], 1 + step.chance.below(9))


@breach("the view of .* gives away `seen`")
class OpenGameWithASecret(Counting):
    def setup(self, step) -> Count:
        return Count(seen=step.chance.dice(2))


@breach("the board gives away")
class OnBoard(Safe):
    """Spectators may know the combination, but the board is made from their view and the players see it."""

    def view(self, state, seat):
        return replace(super().view(state, seat), combination=state.combination if seat is None else 0)

    def board(self, view, draft):
        return screen_of((view.turns, view.combination), self.moves(view, 0))


@breach("the log gives away")
class DrawInSetupLog(Safe):
    def setup(self, step) -> Vault:
        state = super().setup(step)
        step.tell(NUMBER(n=state.combination))
        return state


@breach("the log gives away")
class MoveInLog(Safe):
    def apply(self, state, seat, move, step):
        step.tell(NUMBER(n=move))
        return super().apply(state, seat, move, step)


@breach("the log gives away something that is hidden from seat")
class ToldToTheWrongSeat(Safe):
    def apply(self, state, seat, move, step):
        step.tell(NUMBER(n=move), to=1 - seat)
        return super().apply(state, seat, move, step)


variant("InScore", "the score gives away", Safe, scores=lambda _, state: state.pledges)
variant("SaysOpen", "`hidden` is false", Safe, hidden=False)
variant("BadGuess", "`imagine` gives a state", Safe, imagine=lambda _, view, *__: replace(view, turns=view.turns ^ 1))


@breach("`moves` lists other moves for the view")
class MovesNeedTheState(Safe):
    def moves(self, state, seat):
        return super().moves(state, seat)[:: 1 if state.motto else -1]


@dataclass(frozen=True)
class Dealt(Count):
    hands: tuple[tuple[int, ...], ...] = ((1, 2, 3), (4, 5, 6))
    stock: tuple[int, ...] = (7, 8, 9)


@breach("shows a card from another hand")
class OpenHands(Counting):
    def setup(self, step) -> Dealt:
        return Dealt()


# Panels


class Heckling(Counting):
    """At a total of 3 or 4, the seat that is not on turn may heckle once."""

    def to_act(self, state):
        return (0, 1) if state.total in (3, 4) and not state.seen else (state.turn,)

    def moves(self, state, seat):
        return super().moves(state, seat) if seat == state.turn else ["heckle"]

    def apply(self, state, seat, move, step):
        return replace(state, seen=(seat,)) if move == "heckle" else super().apply(state, seat, move, step)

    def board(self, view, draft):
        return screen_of(view.total, ["add 1", "add 2", "heckle"])

    def panel(self, view, seat, draft):
        return screen_of(view.total, self.moves(view, seat) if seat in self.to_act(view) else ())


def with_idle_panel(name, message, *controls, status=()):
    """Changes the panel of a seat that may not move."""

    def panel(game, view, seat, draft):
        screen = Heckling.panel(game, view, seat, draft)
        if draft == "more":
            return screen_of(0, ["add 1", "add 2"] if seat == view.turn or controls else ())
        return screen if seat in game.to_act(view) else replace(screen, controls=controls, status=status)

    variant(name, message, Heckling, panel=panel)


NOT_ITS_MOVE = "offers seat 1 'add 1', which it may not play"
with_idle_panel("IdleButton", NOT_ITS_MOVE, Buttons((Button("1", "add 1"),)))
with_idle_panel("IdleDraft", NOT_ITS_MOVE, Buttons((Button("more", draft="more"),)))
with_idle_panel("IdleMenu", NOT_ITS_MOVE, menu([("1", "1"), ("2", "2")], most=1))
with_idle_panel("IdleMenuOfSeveral", NOT_ITS_MOVE, menu([("1", "1"), ("2", "2")], most=2))
with_idle_panel("IdleForm", "a form that it may not send", Buttons((Button("form", opens_form=True),)))
with_idle_panel("IdleOrder", "may not move: 'Lead any card'", status=("Nobody leads. **Lead** any card.",))
with_idle_panel("IdleQuestion", "may not move: 'Which card", status=("❓ Which card?",))
variant("NoPanel", r"seat 0 may play \['add 1', 'add 2'\], but not from its panel", Heckling, panel=lambda *_: None)
variant("AttentionComesAndGoes", "must always be on every panel", Heckling, attention_moves=("heckle",))


@breach(r"may play \['heckle'\], but not from its panel")
class OptionalMoveOnlyOnTheBoard(Heckling):
    def panel(self, view, seat, draft):
        return super().panel(view, seat, draft) if seat == view.turn else screen_of(view.total)


@breach(r"may play \['add 2'\], but not from its panel")
class ShortMenu(Heckling):
    def panel(self, view, seat, draft):
        screen = super().panel(view, seat, draft)
        return replace(screen, controls=(menu([("1", "1"), ("3", "3")], most=2),)) if seat == view.turn else screen


@breach("offers seat 0 'heckle', which it may not play")
class UndeclaredAttention(Heckling):
    def panel(self, view, seat, draft):
        return screen_of(view.total, ["add 1", "add 2", "heckle"] if seat == view.turn else ["heckle"])


class DeclaredAttention(UndeclaredAttention):
    attention_moves = ("heckle",)


# Sound games that would pass for leaks if they did not say so.


class PublicCombination(DrawInView):
    def public_fields(self, view):
        return ("combination",)


class AnnouncedPledges(MoveInLog):
    revealing_events: ClassVar = (NUMBER,)


@breach("gives away `pledges`")
class OnlyCombinationIsPublic(PublicCombination, MoveInView):
    pass


variant("OtherLineIsRevealing", "the log gives away", MoveInLog, revealing_events=(Text("{who} moves", "{who} gra"),))
