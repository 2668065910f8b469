"""What Remik says."""

from games.engine import Button, Text, Tone

TAKES = Text("{who} takes {card} from the pile", "{who} bierze ze stosu {card}")
MELDS = Text("{who} melds {cards}", "{who} wykłada {cards}")
ADDS = Text("{who} adds {card} to meld {n}", "{who} dokłada {card} do układu {n}")
SWAPS = Text("{who} swaps {card} for the joker in meld {n}", "{who} podmienia jokera w układzie {n} na {card}")
DISCARDS = Text("{who} discards {card}", "{who} odrzuca {card}")
UNDOES = Text("{who} takes back this turn's cards", "{who} cofa karty wyłożone w tej turze")

DRAW_FIRST = Text(
    "Draw from the stock, or take the top discard.", "Dobierz z talii albo weź wierzchnią kartę ze stosu."
)
DRAW_ONLY = Text("Draw from the stock.", "Dobierz z talii.")
MELD_OR_DISCARD = Text("Meld or add cards, then discard one.", "Wykładaj lub dokładaj karty, a potem odrzuć jedną.")
OPEN_OR_DISCARD = Text(
    "Make a first meld worth {n} points or more, or just discard.",
    "Wyłóż się za co najmniej {n} punktów albo po prostu odrzuć kartę.",
)
STILL_NEEDED = Text(
    "The first meld needs **{n:# more point|# more points}**. Meld more, or take it back.",
    "Do pierwszego wyłożenia brakuje **{n:# punktu|# punktów|# punktów}**. Wyłóż więcej albo cofnij.",
)
ONLY_DISCARD = Text(
    "After three take-backs you can only discard.", "Po trzech cofnięciach można już tylko odrzucić kartę."
)
YOUR_MELDS = Text("Your melds: {melds} ({n} pts).", "Twoje układy: {melds} ({n} pkt).")

ALREADY_DRAWN = Text("You have already drawn in this turn.", "W tej turze karta jest już dobrana.")
NOTHING_TO_UNDO = Text("There is nothing to take back.", "Nie ma czego cofać.")
NOT_A_MELD = Text(
    "A meld is 3 or 4 of a rank in different suits, or a run of 3 or more in one suit. "
    "Two of its cards must not be jokers.",
    "Układ to 3 lub 4 karty jednej wartości w różnych kolorach albo co najmniej 3 kolejne w jednym kolorze. "
    "Dwie z nich nie mogą być jokerami.",
)
OPEN_FIRST = Text("Make your first meld of {n} points before that.", "Najpierw wyłóż się za {n} punktów.")
NO_ROOM = Text("{card} does not fit that meld.", "{card} nie pasuje do tego układu.")
NO_SUCH_JOKER = Text("No joker there stands for {card}.", "Żaden joker nie zastępuje tam karty {card}.")

PILE = Text("Discards", "Stos")
NOT_OPEN = Text("{cards}, no meld yet", "{cards}, bez wyłożenia")
WHICH_MELD = Text("Lay a meld", "Wyłóż układ")
OWN_MELD = Text("Or pick a meld's cards yourself", "Albo samodzielnie wybierz karty układu")
WHICH_ADDITION = Text("Add to a meld", "Dołóż do układu")
WHICH_DISCARD = Text("Choose a card to discard", "Wybierz kartę do odrzucenia")
DISCARD = Text("Discard {card}", "Odrzuć {card}")
MELD_LABEL = Text("{cards} ({n} pts)", "{cards} ({n} pkt)")
ADD_LABEL = Text("{card} → meld {n}", "{card} → układ {n}")
END_LABELS = {
    "low": Text("{card} → start of {n}", "{card} → początek {n}"),
    "high": Text("{card} → end of {n}", "{card} → koniec {n}"),
}
SWAP_LABEL = Text("{card} for the joker in {n}", "{card} za jokera z {n}")
TAKE = Text("Take {card}", "Weź {card}")
DRAW = Button(Text("Draw", "Dobierz"), "draw", tone=Tone.MAIN, emoji="📥")
UNDO = Button(Text("Take back", "Cofnij"), "undo", emoji="↩️")
