"""The sets on the table, and asking in two taps: a rank, then a card and whom to ask."""

from games.cards.questions.state import State, spell
from games.engine import Button, Buttons, Control, Pick, Screen, Seat, Text, Tone
from games.engine.scene import SEAT_EMOJI, Card, Colour, Label, Shape
from games.kit.card_games.hands import rivals_line
from games.kit.card_games.round_table import Place, round_table
from games.kit.card_games.table import counter, hand_scene, heap
from games.kit.cards import CARD_COUNT, RANKS, height, rank, shown
from games.kit.choosing import BACK

ASK = Text("Ask someone for a card of a rank that you hold.", "Zapytaj kogoś o kartę o wartości, którą masz w ręce.")
ASK_AGAIN = Text("Ask for another card of this rank: **{rank}**.", "Zapytaj o kolejną kartę tej wartości: **{rank}**.")
WHICH_RANK = Text("Which rank will you ask for?", "O jaką wartość pytasz?")
CARD_AND_PLAYER = Text("Which card, and from whom? {rivals}", "Którą kartę i od kogo? {rivals}")
SETS = Text("{n:# set|# sets}", "{n:# komplet|# komplety|# kompletów}")
SETS_LAID = Text("Sets on the table: {sets}", "Komplety na stole: {sets}")
YES = Text("Here!", "Proszę!")
NO = Text("No", "Nie mam")


def board(view: State) -> Screen:
    seats = range(len(view.hands))
    laid = {each: seat for seat in seats for each in view.ranks_laid(seat)}
    places = [Place(len(hand) or None) for hand in view.hands]
    if view.heard:
        last = view.heard[-1]
        places[last.asked] = Place(places[last.asked].number, YES if last.granted else NO, stressed=True)
    sets = " · ".join(f"{SEAT_EMOJI[laid[each]]} {each}" for each in RANKS if each in laid)
    scene = round_table(places, (view.turns.current,), centre=_sets(laid), words=SETS_LAID(sets=sets or "—"))
    return Screen(scene, (ASK_AGAIN(rank=view.chased) if view.chased else ASK,), notes=_notes(view))


def _notes(view: State) -> tuple[Text, ...]:
    hands = enumerate(view.hands)
    return tuple(Text.joined(" · ", CARD_COUNT(n=len(hand)), SETS(n=len(view.ranks_laid(s)))) for s, hand in hands)


def _sets(laid: dict[str, int]) -> list[Shape]:
    """A place for each rank, which shows its owner once the set is down."""
    shapes: list[Shape] = []
    for index, each in enumerate(RANKS):
        row, column = divmod(index, 7)
        x, y = 100 + 100 * column + 50 * row, 234 + 146 * row
        if each in laid:
            shapes += [Card((x, y), each + "S", 88), counter((x + 14, y + 32), laid[each], 27)]
        else:
            shapes += [*heap((x, y), 0, 88), Label((x, y), each, 44, Colour.PALE_GREEN)]
    return shapes


def panel(view: State, seat: int, draft: str) -> Screen:
    ranks = list(dict.fromkeys(map(rank, view.wanted(seat)))) if seat == view.turns.current else []
    chosen = ranks[0] if len(ranks) == 1 else draft if draft in ranks else None
    hand = tuple(sorted(view.hands[seat], key=height))
    scene = hand_scene(hand, chosen=[index for index, card in enumerate(hand) if rank(card) == chosen])
    if not view.rivals(seat):
        return Screen(scene)
    table = (rivals_line(seat, view.turns.seats, _notes(view)),)
    if not ranks:
        return Screen(scene, table)
    if chosen is None:
        by_rank = Pick(WHICH_RANK, tuple(Button(each, draft=each) for each in ranks))
        return Screen(scene, (*table, WHICH_RANK), (by_rank,))
    rivals = view.rivals(seat)
    questions = tuple(
        Button(shown(card), spell(rival, card), tone=Tone.MAIN, emoji=SEAT_EMOJI[rival])
        for card in view.wanted(seat)
        if rank(card) == chosen
        for rival in rivals
    )
    controls: tuple[Control, ...] = (Buttons(questions, len(rivals)), *([Buttons((BACK,))] if len(ranks) > 1 else []))
    legend = tuple(Text.joined(" ", SEAT_EMOJI[rival], Seat(rival)) for rival in rivals)
    return Screen(scene, (*table, CARD_AND_PLAYER(rivals=legend)), controls)
