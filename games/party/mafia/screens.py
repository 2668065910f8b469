"""The public board, which is the same all night, and each seat's panel."""

from collections.abc import Iterable, Iterator

from games.engine import Button, Code, Control, Moment, Pick, Screen, Seat, Text, Tone, Words
from games.engine.scene import SEAT_EMOJI, Colour, Scene
from games.party.mafia import art, notation, texts
from games.party.mafia.state import NOBODY, Role, State, mafia_size

TITLES = {
    "night": Text("Night {n}", "Noc {n}"),
    "day": Text("Day {n}", "Dzień {n}"),
    "runoff": Text("Runoff", "Dogrywka"),
    "over": Text("The end", "Koniec"),
}
AT_NIGHT = Text("🌙 **{title}** · dawn {when}", "🌙 **{title}** · świt {when}")
BY_DAY = Text("☀️ **{title}** · the vote closes {when}", "☀️ **{title}** · koniec głosowania {when}")
LEFT = Text("Alive: {n}, with {mafia} of the mafia among them", "Żyje: {n}, w tym z mafii: {mafia}")
LEFT_UNKNOWN = Text("Alive: {n}. The mafia began with {mafia}", "Żyje: {n}. Na początku w mafii: {mafia}")
LAST_VICTIM = Text("Last night's victim: {who}", "Ofiara tej nocy: {who}")
LAST_OUT = Text("Voted out: {who}", "Z woli miasta odpada: {who}")
GO_TO_PANEL = Text(
    "Everyone alive makes a secret choice under **My role**.", "Każdy, kto żyje, wybiera kogoś pod **Moja rola**."
)
TALK = Text("Talk it over, and vote for who goes.", "Naradźcie się i zagłosujcie, kto odpada.")
TALLY = Text.same("🗳 {n} × {whom} ← {voters}")
AND_MORE = Text(
    "🗳 {n:one more candidate|# more candidates}", "🗳 i jeszcze {n:# kandydatura|# kandydatury|# kandydatur}"
)
VOTE_FOR = Text("Who goes?", "Kto odpada?")
NOBODY_LABEL = Text("Nobody", "Nikt")
ALT = Text(
    "{title}: a town with a house for each of the {n} living, and a grave for each of the dead.",
    "{title}: miasteczko, w którym żywi ({n}) mają domy, a polegli nagrobki.",
)
BEST_HUNCH = Text("👃 Most right hunches ({n}): {who}", "👃 Najwięcej trafnych podejrzeń ({n}): {who}")

CARD_NAMES: dict[Role, Text] = {
    role: Text(name.en.capitalize(), name.pl.capitalize()) for role, name in texts.ROLE_NAMES.items()
}
GOALS: dict[Role, Text] = {
    "mafia": Text("Take over the town unnoticed", "Po cichu przejmij miasto"),
    "detective": Text("Track down the mafia", "Wytrop mafię"),
    "doctor": Text("Keep the town alive", "Chroń miasto przed mafią"),
    "citizen": Text("Find the mafia and vote it out", "Znajdź mafię i ją przegłosuj"),
}
QUESTIONS: dict[Role, Text] = {
    "mafia": Text("Who dies tonight?", "Kto zginie tej nocy?"),
    "detective": Text("Whom do you check?", "Kogo sprawdzasz?"),
    "doctor": Text("Whom do you save?", "Kogo ratujesz?"),
    "citizen": Text("Whom do you suspect?", "Kogo podejrzewasz?"),
}
YOUR_ROLE = Text("Your role: {emoji} **{role}**", "Twoja rola: {emoji} **{role}**")
CARD_ALT = Text("Your role: {role}.", "Twoja rola: {role}.")
PARTNERS = Text("🔪 In the mafia with you: {who}", "🔪 W mafii są z tobą: {who}")
PARTNER_NAMES = Text("{who} names: {whom}", "{who} wskazuje: {whom}")
FOUND = {
    True: Text("🔎 In the mafia: {who}", "🔎 W mafii: {who}"),
    False: Text("🔎 Not in the mafia: {who}", "🔎 Poza mafią: {who}"),
}
CHOSEN = Text("Your choice: {whom}. You can still change it.", "Twój wybór: {whom}. Możesz go jeszcze zmienić.")
MOST_BUTTONS = 9
MOST_TALLIES = 5
MOST_NAMED = 6
"""More voters for one candidate go by their numbers, or the board would not fit a phone."""


def board(view: State) -> Screen:
    night, title = view.phase == "night", _title(view)
    seats = range(len(view.roles))
    scene = Scene(
        art.town_backdrop(night, art.streets(len(seats))),
        art.town(view, title),
        alt=ALT(title=title, n=len(view.living)),
        text=" ".join("🪦" if seat in view.dead else "🏠" for seat in seats),
        height=art.town_height(len(seats)),
    )
    notes = tuple("💀" * (seat in view.dead) + texts.EMOJI[view.roles[seat]] for seat in seats)
    if view.phase == "over":
        return Screen(scene, tuple(_unmasking(view)), notes=notes)
    if night:
        return Screen(scene, (*_situation(view), GO_TO_PANEL), notes=notes)
    status = (*_situation(view), *(tuple(_tally(view)) or (TALK,)))
    return Screen(scene, status, (_choices(VOTE_FOR, "vote", view.candidates()),), notes)


def panel(view: State, seat: int) -> Screen:
    role, pick = view.roles[seat], view.picks[seat] if view.phase != "over" else None
    scene = Scene(
        (),
        art.card(role, CARD_NAMES[role], GOALS[role]),
        alt=CARD_ALT(role=texts.ROLE_NAMES[role]),
        text=YOUR_ROLE(emoji=texts.EMOJI[role], role=texts.ROLE_NAMES[role]),
        height=art.CARD_HEIGHT,
        ground=Colour.INK,
    )
    if view.phase == "over":
        return Screen(scene, tuple(_unmasking(view)))
    status = (*_situation(view), *_tally(view), *_knowledge(view, seat))
    if seat in view.dead:
        return Screen(scene, (*status, texts.YOU_ARE_OUT))
    question = VOTE_FOR if view.is_voting else QUESTIONS[role]
    asked = Text.same("**{question}**")(question=question) if pick is None else CHOSEN(whom=_named(pick))
    return Screen(
        scene, (*status, asked), (_choices(question, notation.verb_of(view, seat), view.targets(seat), pick),)
    )


def _title(view: State) -> Text:
    return TITLES[view.phase](n=view.number)


def _named(target: int) -> Seat | Text:
    return texts.NO_ONE if target == NOBODY else Seat(target)


def _situation(view: State) -> Iterator[Words]:
    yield (BY_DAY if view.is_voting else AT_NIGHT)(title=_title(view), when=Moment(view.ends))
    if view.victim is not None:
        yield (LAST_VICTIM if view.is_voting else LAST_OUT)(who=_named(view.victim))
    mafia = mafia_size(len(view.roles)) - sum(view.roles[seat] == "mafia" for seat in view.revealed)
    yield (LEFT if view.revealed == view.dead else LEFT_UNKNOWN)(n=len(view.living), mafia=mafia)


def _tally(view: State) -> Iterator[Words]:
    ranked = sorted(view.votes().items(), key=lambda counted: (-counted[1], counted[0]))
    for target, count in ranked[:MOST_TALLIES]:
        voters = [voter for voter, pick in enumerate(view.picks) if pick == target]
        shown = (Seat(voter) if count <= MOST_NAMED else Code(str(voter + 1)) for voter in voters)
        yield TALLY(whom=_named(target), n=count, voters=tuple(shown))
    if len(ranked) > MOST_TALLIES:
        yield AND_MORE(n=len(ranked) - MOST_TALLIES)


def _knowledge(view: State, seat: int) -> Iterator[Words]:
    partners = [other for other in view.seats_of("mafia") if other != seat and view.roles[seat] == "mafia"]
    if partners:
        yield PARTNERS(who=tuple(map(Seat, partners)))
    for partner in partners:
        if view.phase == "night" and (pick := view.picks[partner]) is not None:
            yield PARTNER_NAMES(who=Seat(partner), whom=Seat(pick))
    for guilty, line in FOUND.items():
        if found := tuple(Seat(other) for other, finding in view.findings if finding == guilty):
            yield line(who=found)


def _unmasking(view: State) -> Iterator[Words]:
    for role in ("mafia", "detective", "doctor"):
        seats = tuple(map(Seat, view.seats_of(role)))
        yield Text.same("{emoji} {role}: {who}")(emoji=texts.EMOJI[role], role=CARD_NAMES[role], who=seats)
    if best := max(view.hunches):
        yield BEST_HUNCH(n=best, who=tuple(Seat(seat) for seat, count in enumerate(view.hunches) if count == best))


def _choices(prompt: Text, verb: str, targets: Iterable[int], chosen: int | None = None) -> Control:
    buttons = tuple(
        Button(
            NOBODY_LABEL if target == NOBODY else Text.same("{who} · {n}")(who=Seat(target), n=target + 1),
            notation.spelt(verb, target),
            tone=Tone.MAIN if target == chosen else Tone.PLAIN,
            emoji="🕊️" if target == NOBODY else SEAT_EMOJI[target],
        )
        for target in targets
    )
    return Pick(prompt, buttons, MOST_BUTTONS)
