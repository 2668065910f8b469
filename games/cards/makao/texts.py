"""What Makao says."""

from games.engine import Text

ASKS = Text("{who} plays {cards} and asks for {wish}", "{who} zagrywa {cards} i żąda: {wish}")
ATTACKS = Text("⚔️ {played} against {victim}", "⚔️ {played}, a obrywa {victim}")
BLOCKS = Text("🛡️ {played} and blocks the penalty", "🛡️ {played} i blokuje karę")
FORGETS = Text("{who} forgets to call", "{who} zapomina o okrzyku")
LOSES_TURN = Text("{who} loses a turn", "{who} traci kolejkę")
LOSES_TURNS = Text("{who} loses {n:a turn|# turns}", "{who} traci {n:kolejkę|# kolejki|# kolejek}")
NOTHING_TO_DRAW = Text("{who} has nothing to draw", "{who} nie ma czego dobrać")
PENALTY_LAPSES = Text("The penalty lapses", "Kara przepada")
CALLS = Text("{who}: “{call}!”", "{who}: „{call}!”")
CATCHES = Text("{who} catches a missed call", "{who} przyłapuje na braku okrzyku")
LOWEST_HAND = Text(
    "The stock is empty, so the lowest hand wins.", "Koniec talii: wygrywa ten, kto ma w kartach najmniej punktów."
)
HAND_VALUE = Text(
    "Your hand counts **{n:# point|# points}**. When the stock runs out, the lowest wins.",
    "Masz w kartach **{n:# punkt|# punkty|# punktów}**. Gdy talia się skończy, wygra najniższy wynik.",
)
COUNTED = Text("{n:# point|# points}: {cards}", "{n:# punkt|# punkty|# punktów}: {cards}")

MATCH = Text("Play {suit} or another {rank}.", "Dołóż kolor {suit} albo wartość {rank}.")
ANYTHING = Text("Any card goes on a queen.", "Na damę pasuje każda karta.")
SUIT_ASKED = Text("The suit asked for is **{suit}**.", "Żądany kolor: **{suit}**.")
RANK_ASKED = Text(
    "The jack asks for **{rank}**: play one or a jack, or draw a card.",
    "Walet żąda **{rank}**: zagraj taką kartę lub waleta albo dobierz kartę.",
)
ANSWER_OR_DRAW = Text(
    "Answer with another {rank}, or draw **{n:a card|# cards}**.",
    "Odpowiedz kartą {rank} albo dobierz **{n:kartę|# karty|# kart}**.",
)
FIGHT_OR_DRAW = Text(
    "Answer with a fighting card of this rank or suit, or draw **{n:a card|# cards}**.",
    "Odpowiedz kartą bitną tej wartości lub tego koloru albo dobierz **{n:kartę|# karty|# kart}**.",
)
ANSWER_OR_WAIT = Text(
    "Answer with another {rank}, or lose **{n:a turn|# turns}**.",
    "Odpowiedz kartą {rank} albo stracisz **{n:kolejkę|# kolejki|# kolejek}**.",
)
NO_MORE_REFILLS = Text("The pile will not be reshuffled again.", "Stos nie będzie już tasowany.")
SERIES_GOES_ON = Text("The series goes on from {card}.", "Seria trwa, ostatnia karta to {card}.")
LAST_CARD_DOWN = Text("{who} has played their last card…", "{who} zagrywa ostatnią kartę…")
SERIES_HINT = Text("A card with + lets you add another.", "Karta z + pozwala dołożyć następną.")
WHAT_TO_ASK = Text("What does {card} ask for?", "Czego żąda {card}?")
WITH_MORE = Text("Play and add more", "Zagraj i dołóż więcej")

BREAKS_SERIES = Text("{card} cannot follow {previous} now.", "{card} nie może teraz pójść po {previous}.")
NOT_WILD = Text(
    "{card} goes on anything only when played alone. To open a series it must fit like any other card.",
    "{card} idzie na wszystko tylko w pojedynkę. Na początku serii musi pasować jak zwykła karta.",
)
NOTHING_FOLLOWS = Text("None of your cards can follow {card}.", "Żadna z twoich kart nie pójdzie po {card}.")
ASK_FOR = Text("{card} must ask for one of: {wishes}.", "{card} musi żądać jednego z: {wishes}.")
NOBODY_TO_CATCH = Text("There is nobody to catch.", "Nie ma kogo przyłapać.")
NOTHING_TO_CALL = Text(
    "There is nothing to call now. Call just before or just after you play one of your last two cards.",
    "Nie masz teraz czego ogłaszać. Zrób to tuż przed zagraniem jednej z dwóch ostatnich kart albo tuż po nim.",
)
WRONG_CALL = Text("That is not the right call.", "To nie ten okrzyk.")
NOT_NOW = Text(
    "It is not your turn, and there is nothing to call and nobody to catch.",
    "To nie twoja kolej, nie masz też czego ogłaszać ani kogo przyłapać.",
)

STOPS = Text("skip", "postój")
ASKS_SUIT = Text("ask suit", "żąda koloru")
ASKS_RANK = Text("ask rank", "żąda wartości")
WILD = Text("wild", "na wszystko")
BLOCK = Text("block", "blokada")
STRIKES_BACK = Text("+{n} back", "+{n} wstecz")

DRAW = Text("Draw", "Dobierz")
DRAW_SOME = Text("Draw {n}", "Dobierz {n}")
WAIT = Text("Wait", "Czekam")
LAST_CARD = Text("Last card", "Ostatnia")
CATCH = Text("Catch", "Przyłap")
ASKED = Text("Asked for", "Żądanie")
CARDS_OWED = Text("To draw", "Do dobrania")
TURNS_OWED = Text("Turns to lose", "Kolejki postoju")
RESTS = Text("{cards}, waits {n:a turn|# turns}", "{cards}, czeka {n:kolejkę|# kolejki|# kolejek}")
