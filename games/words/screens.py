"""The board, each player's private lists, and the form."""

from games.engine import Button, Buttons, Control, Form, FormField, Moment, Pick, Screen, Seat, Text, Tone, Words
from games.engine.scene import SEAT_EMOJI
from games.words import review
from games.words.categories import initial
from games.words.options import SlowkaOptions
from games.words.pictures import Pictures
from games.words.state import COLUMNS, MOST_OWN, Column, Entry, State, Verdict
from games.words.texts import COLUMN_NAMES, short, told

DICE_SOON = Text("The dice land {when}. Be quick to grab one!", "Kostki spadną {when}. Kto pierwszy, ten lepszy!")
PICK = Text("Pick your category. That also says you are ready.", "Wybierz kategorię. To zarazem znak gotowości.")
GRAB = Text("Grab a die before someone else does!", "Łap kostkę, zanim zrobi to ktoś inny!")
WRITING_SOON = Text("Writing starts {when}.", "Pisanie rusza {when}.")
LETTER = Text("Letter **{letter}**.", "Litera **{letter}**.")
CLOCK = Text("Letter **{letter}**. Time is up {when}.", "Litera **{letter}**. Koniec czasu {when}.")
TASK = Text(
    "Write up to {own} words in your category, and up to {n:# block|# blocks}: words you expect from the others.",
    "Wpisz do {own} słów ze swojej kategorii i do {n:# bloku|# bloków|# bloków}, czyli słów, które mogą mieć rywale.",
)
SUBMIT = Text(
    "⚠️ Only a **submitted** form counts. Submit early: you can reopen it and add more.",
    "⚠️ Liczy się tylko **wysłany** formularz. Wyślij go wcześnie: można go otworzyć znowu i dopisać.",
)
ABOUT = Text.same("{emoji} **{name}**: {definition}")
NAMED = Text.same("{emoji} {name}")
YOURS = Text("Yours: {about}", "Twoja kategoria: {about}")
TO_BLOCK = Text("To block: {categories}", "Do blokowania: {categories}")
LIST = Text.same("{mark}**{name}** ({n}/{limit}): {words}")
FAULTY = Text.same("~~{word}~~")
FAULTS = {
    "letter": Text("⚠️ Not on {letter}, so not counted: {words}.", "⚠️ Nie na {letter}, więc się nie liczy: {words}."),
    "repeat": Text("⚠️ A repeat counts once: {words}.", "⚠️ Powtórka liczy się raz: {words}."),
    "extra": Text("⚠️ Over the limit, so not counted: {words}.", "⚠️ Ponad limit, więc się nie liczy: {words}."),
}
ONE_ENTRY = Text(
    "“{word}” is one entry. Put commas between separate words.",
    "„{word}” to jedno hasło. Osobne słowa oddziel przecinkami.",
)
BY_MESSAGE = Text(
    "Words sent to me by DM go on the list marked ✏️.", "Słowa wysłane do mnie w DM trafiają na listę z ✏️."
)
STILL_OPEN = Text("You are done, but can still make changes.", "Masz „gotowe”, ale wciąż możesz coś zmienić.")
READING = Text("Words are being read out, player by player.", "Czytamy słowa, gracz po graczu.")
REVIEW = Text(
    "The points are given {when}, unless someone challenges a word.",
    "Punkty zostaną przyznane {when}, chyba że ktoś zgłosi sprzeciw.",
)
FLAGS = Text(
    "❓ marks a word that I do not know in its category. It scores unless challenged.",
    "❓ to słowo, którego nie znam w tej kategorii. Liczy się, jeśli nikt go nie zakwestionuje.",
)
BLOCKS_OF = Text("{marker} blocks: {words}", "{marker} blokuje: {words}")
CHALLENGES_LEFT = Text(
    "You have {n:# challenge|# challenges} left.", "Masz jeszcze {n:# sprzeciw|# sprzeciwy|# sprzeciwów}."
)
DOES_IT_FIT = Text("Does **{word}** count? {about}", "Czy uznajemy słowo **{word}**? {about}")
IS_IT_THE_SAME = Text("Are **{word}** and **{cause}** the same word?", "Czy **{word}** i **{cause}** to to samo słowo?")
VOTE_ENDS = Text("The vote ends {when}. A tie changes nothing.", "Koniec głosowania {when}. Remis niczego nie zmienia.")
HONOUR = Text(
    "{who} decides, on their honour. With no answer, the word is thrown out {when}.",
    "{who} rozstrzyga na słowo honoru. Bez odpowiedzi słowo odpadnie {when}.",
)
POINTS = Text("{n} pt", "{n} pkt")
IS_DONE = Text("✅ done", "✅ gotowe")
ALT = Text(
    "Round {n}, letter {letter}. Categories: {categories}.", "Runda {n}, litera {letter}. Kategorie: {categories}."
)
NOTEPAD_ALT = Text("Your two lists for the letter {letter}.", "Twoje dwie listy na literę {letter}.")
HEAD = Text("🔤 **{letter}** · round {n}", "🔤 **{letter}** · runda {n}")

FORM_TITLE = Text("Letter {letter}: {category}", "Litera {letter}: {category}")
OWN_FIELD = Text("{category} (up to {n})", "{category} (najwyżej {n})")
BLOCK_FIELD = Text("Blocks: the others' words (up to {n})", "Bloki: słowa rywali (najwyżej {n})")
OWN_HINT = Text(
    "Words on {letter}, with commas or on separate lines", "Słowa na {letter}, po przecinku albo w osobnych wierszach"
)
BLOCK_HINT = Text("What will the others write on {letter}?", "Co rywale napiszą na {letter}?")

WRITE = Button(Text("Write", "Pisz"), opens_form=True, tone=Tone.MAIN, emoji="📝")
DONE = Button(Text("Done", "Gotowe"), "done", tone=Tone.GOOD, emoji="✅")
ACCEPT = Button(Text("Accept", "Zgoda"), "accept", tone=Tone.GOOD, emoji="👍")
SWITCHES = {
    "own": Button(Text("DMs to blocks", "DM do bloków"), "list block", emoji="✏️"),
    "block": Button(Text("DMs to my words", "DM do moich słów"), "list own", emoji="✏️"),
}
WORD_VOTES = (
    Button(Text("It counts", "Uznaję"), "vote no", tone=Tone.GOOD),
    Button(Text("Throw it out", "Odrzucam"), "vote yes", tone=Tone.RISKY),
)
STRIKE_VOTES = (
    Button(Text("Different words", "Różne słowa"), "vote yes", tone=Tone.GOOD),
    Button(Text("The same word", "To samo słowo"), "vote no", tone=Tone.RISKY),
)
REMOVE = Text("Remove a word", "Usuń słowo")
CHALLENGE = Text("Challenge a word", "Zakwestionuj słowo")
CHALLENGE_WORD = Text("Challenge: {word}", "Sprzeciw: {word}")


class Screens:
    def __init__(self, options: SlowkaOptions) -> None:
        self._options = options
        self._categories = options.categories()
        self._pictures = Pictures(options, self._categories)

    def board(self, view: State) -> Screen:
        return self._table(view, review.open_verdicts(view))

    def panel(self, view: State, seat: int) -> Screen:
        if view.phase == "writing":
            return self._notepad(view, seat)
        left = CHALLENGES_LEFT(n=review.MOST_CHALLENGES - view.sheets[seat].challenges)
        return self._table(view, review.open_to(view, seat), *([left] if view.phase == "judging" else []))

    def form(self, view: State, seat: int) -> Form:
        sheet, letter = view.sheets[seat], self._letter(view)
        name = self._categories[sheet.category].name
        own, block = (", ".join(sheet.words(column)) for column in COLUMNS)
        fields = (
            FormField("own", OWN_FIELD(category=name, n=MOST_OWN), own, OWN_HINT(letter=letter)),
            FormField("block", BLOCK_FIELD(n=view.most_blocks), block, BLOCK_HINT(letter=letter)),
        )
        note = Text.joined("\n", *self._briefing(view, seat), *self._warnings(view, seat), SUBMIT)
        return Form(FORM_TITLE(letter=letter, category=name), note, fields)

    def _letter(self, view: State) -> str:
        return "/".join(self._options.initials(view.letter)) or "?"

    def _named(self, category: str) -> Text:
        return NAMED(emoji=self._categories[category].emoji, name=self._categories[category].name)

    def _about(self, key: str) -> Text:
        category = self._categories[key]
        return ABOUT(emoji=category.emoji, name=category.name, definition=category.definition)

    # The table

    def _table(self, view: State, open_verdicts: list[Verdict], *more: Words) -> Screen:
        shown = view.dice if view.phase == "picking" else tuple(view.sheets[seat].category for seat in view.seats)
        names = tuple(self._categories[category].name for category in shown if category)
        alt = ALT(n=view.round, letter=self._letter(view), categories=names or "?")
        scene = self._pictures.table(view, alt, self._text_board(view))
        notes = tuple(self._note(view, seat) for seat in range(len(view.points)))
        return Screen(scene, (*self._status(view), *more), self._controls(view, open_verdicts), notes)

    def _note(self, view: State, seat: int) -> Text:
        sheet = view.sheets[seat]
        parts = [POINTS(n=view.points[seat])]
        if seat in view.seats and view.phase != "over":
            parts += [self._named(sheet.category)] if sheet.category else []
            parts += [IS_DONE] if sheet.done else []
        return Text.joined(" · ", *parts)

    def _text_board(self, view: State) -> Text:
        lines = [HEAD(letter=self._letter(view), n=view.round)]
        for seat in view.seats:
            if category := view.sheets[seat].category:
                lines.append(Text.joined(" ", SEAT_EMOJI[seat], self._categories[category].name))
                lines += map(told, view.verdicts_of(seat) if seat not in view.unread else ())
        if view.phase == "picking":
            lines += (Text.joined(" ", "🎲", self._categories[die].name) for die in view.free_dice())
        return Text.joined("\n", *lines)

    def _status(self, view: State) -> list[Words]:
        when = Moment(view.deadline or 0)
        letter = [LETTER(letter=self._letter(view))] if view.letter else []
        match view.phase:
            case "rolling":
                return [*letter, DICE_SOON(when=when)]
            case "picking":
                return [*letter, GRAB if self._options.grab_dice else PICK, *map(self._about, view.free_dice())]
            case "countdown":
                about = [self._about(view.sheets[seat].category) for seat in view.seats]
                return [*letter, WRITING_SOON(when=when), TASK(own=MOST_OWN, n=len(view.seats)), *about]
            case "writing":
                return [CLOCK(letter=self._letter(view), when=when), TASK(own=MOST_OWN, n=view.most_blocks), SUBMIT]
            case "judging":
                return self._judging(view, when)
        return []

    def _judging(self, view: State, when: Moment) -> list[Words]:
        if view.unread:
            return [READING]
        blocks: list[Words] = [
            BLOCKS_OF(marker=SEAT_EMOJI[seat], words=tuple(short(word, 18) for word in words))
            for seat in view.seats
            if (words := view.sheets[seat].counted("block"))
        ]
        if not view.vote:
            flagged = any(verdict.flag and verdict.scores for verdict in review.open_verdicts(view))
            return [*blocks, *([FLAGS] if flagged else []), REVIEW(when=when)]
        verdict = view.verdicts[view.vote.verdict]
        if verdict.strike:
            question = IS_IT_THE_SAME(word=verdict.word, cause=verdict.strike.word)
        else:
            question = DOES_IT_FIT(word=verdict.word, about=self._about(view.sheets[verdict.seat].category))
        ending = HONOUR(who=Seat(verdict.seat), when=when) if view.vote.on_honour else VOTE_ENDS(when=when)
        return [*blocks, question, ending]

    def _controls(self, view: State, open_verdicts: list[Verdict]) -> tuple[Control, ...]:
        if view.phase == "picking":
            return (Buttons(tuple(self._die(view, die) for die in view.dice), columns=3),)
        if view.phase == "countdown":
            return (Buttons((Button(WRITE.label, emoji=WRITE.emoji),)),)
        if view.phase == "writing":
            return (Buttons((WRITE, DONE)),)
        if view.vote:
            return (Buttons(STRIKE_VOTES if view.verdicts[view.vote.verdict].strike else WORD_VOTES),)
        if view.phase != "judging":
            return ()
        challenges = tuple(_challenge(verdict) for verdict in open_verdicts if verdict.seat not in view.unread)
        return (Buttons((ACCEPT,)), Pick(CHALLENGE, challenges))

    def _die(self, view: State, die: str) -> Button:
        category, holder = self._categories[die], view.holder(die)
        if holder is None or self._options.grab_dice:
            return Button(category.name, f"pick {die}", emoji=category.emoji)
        return Button(category.name, emoji=SEAT_EMOJI[holder])

    # One player's lists

    def _notepad(self, view: State, seat: int) -> Screen:
        sheet, letter = view.sheets[seat], self._letter(view)
        alt, text = NOTEPAD_ALT(letter=letter), HEAD(letter=letter, n=view.round)
        status = (
            *self._briefing(view, seat),
            *(_list(view, seat, column) for column in COLUMNS),
            *self._warnings(view, seat),
            STILL_OPEN if sheet.done else BY_MESSAGE,
        )
        actions = (WRITE, SWITCHES[sheet.active], *([] if sheet.done else [DONE]))
        removals = tuple(
            Button(short(word), f"drop {column} {word}", emoji="🗑️")
            for column in COLUMNS
            for word in sheet.words(column)
        )
        return Screen(self._pictures.notepad(view, seat, alt, text), status, (Buttons(actions), Pick(REMOVE, removals)))

    def _briefing(self, view: State, seat: int) -> tuple[Text, ...]:
        return (
            CLOCK(letter=self._letter(view), when=Moment(view.deadline or 0)),
            YOURS(about=self._about(view.sheets[seat].category)),
            TO_BLOCK(categories=tuple(self._named(view.sheets[rival].category) for rival in view.rivals(seat))),
        )

    def _warnings(self, view: State, seat: int) -> list[Text]:
        entries = view.sheets[seat].own + view.sheets[seat].block
        warnings = [
            line(letter=self._letter(view), words=words)
            for fault, line in FAULTS.items()
            if (words := tuple(short(entry.word) for entry in entries if entry.fault == fault))
        ]
        initials = self._options.initials(view.letter)
        runs = (e.word for e in entries if " " in e.word and all(initial(part) in initials for part in e.word.split()))
        return warnings + [ONE_ENTRY(word=short(run)) for run in runs][:1]


def _list(view: State, seat: int, column: Column) -> Text:
    sheet = view.sheets[seat]
    return LIST(
        mark="✏️ " if column == sheet.active else "",
        name=COLUMN_NAMES[column],
        n=len(sheet.counted(column)),
        limit=view.limit(column),
        words=tuple(map(_entry, sheet.entries(column))) or "—",
    )


def _entry(entry: Entry) -> Words:
    return FAULTY(word=short(entry.word)) if entry.fault else entry.word


def _challenge(verdict: Verdict) -> Button:
    emoji = "❌" if verdict.strike else "❓" if verdict.flag else SEAT_EMOJI[verdict.seat]
    return Button(CHALLENGE_WORD(word=short(verdict.word, 18)), review.challenge_move(verdict), emoji=emoji)
