"""Everything that Kryptos says."""

from games.engine import Text, Words
from games.kryptos.tokens import DIVISORS

CARDS_OPTION = Text("Cards", "Karty")

HAS_CHOSEN = Text("{who} has chosen three cards", "{who} wybiera trzy karty")
REVEALS = Text("{who} reveals {cards}", "{who} odkrywa {cards}")
ASKS = Text("{who} asks about cards: {kind}. Answer: **{n}**", "{who} pyta o karty: {kind}. Odpowiedź: **{n}**")
HITS = Text("{who} guesses {card}: **a hit**", "{who} strzela {card}: **trafienie**")
MISSES = Text("{who} guesses {card}: a miss", "{who} strzela {card}: pudło")
CRACKED = Text("{who} has found all the rival's cards.", "{who} odgaduje wszystkie karty rywala.")

REVEAL_THREE = Text(
    "First reveal three different cards of your own: {example}.", "Najpierw odkryj trzy różne własne karty: {example}."
)
NOT_HELD = Text("You do not hold {card}.", "Nie masz karty {card}.")
ALREADY_REVEALED = Text("Your three cards are already revealed.", "Twoje trzy karty są już odkryte.")
RIVAL_CHOOSING = Text("Your rival is still choosing cards.", "Rywal jeszcze wybiera karty.")
NO_SUCH_CARD = Text("The cards run from 1 to {highest}.", "Karty mają numery od 1 do {highest}.")
FACE_UP = Text("{card} already lies face up.", "Karta {card} leży już odkryta.")
ALREADY_MISSED = Text("You have already tried {card}.", "Strzał w {card} już był.")
NO_TOKENS = Text("No tokens are left, so make a guess.", "Żetony się skończyły, zostają tylko strzały.")
FULLEST_ONLY = Text(
    "Take a token that lies in one of the fullest columns: {columns}.",
    "Weź żeton, który leży w jednej z najdłuższych kolumn: {columns}.",
)
COLUMN_HOLDS = Text("Column {n} holds {tokens}.", "W kolumnie {n} leżą: {tokens}.")

CHOOSE_IN_PRIVATE = Text(
    "Open your cards and choose three to reveal. The other five are your secret.",
    "Otwórz swoje karty i wybierz trzy do odkrycia. Pozostałe pięć to twój szyfr.",
)
CHOOSE_THREE = Text("Choose three cards to reveal.", "Wybierz trzy karty do odkrycia.")
ASK_OR_GUESS = Text(
    "❓ Ask with a token from a column, or pick a range to guess a card.",
    "❓ Zapytaj żetonem z kolumny albo wybierz zakres i strzel w kartę.",
)
WHICH_TOKEN = Text("Which cards should your rival count?", "Które karty ma policzyć rywal?")
WHICH_CARD = Text("Which card does your rival hold?", "Którą kartę ma rywal?")
COLUMN = Text("Col. {n}", "Kol. {n}")
YOUR_OWN = Text("{card} (yours)", "{card} (twoja)")
CHOOSING = Text("choosing", "wybiera")
READY = Text("ready", "gotowe")
HIDDEN = Text("{n:# hidden card|# hidden cards}", "{n:# ukryta karta|# ukryte karty|# ukrytych kart}")

NARROWS = Text(
    "Hands that fit the answers: {n} now, and at most {left} after this one.",
    "Układy pasujące do odpowiedzi: teraz {n}, a po tym pytaniu najwyżej {left}.",
)
SURE_HIT = Text(
    "Every hand that fits the answers holds it.", "Ta karta jest w każdym układzie pasującym do odpowiedzi."
)
LIKELY_HIT = Text(
    "It is in {n} of the {of} hands that fit the answers.",
    "Układy pasujące do odpowiedzi: {of}, w tym z tą kartą: {n}.",
)

YOUR_CARDS = Text("Your cards: {cards}.", "Twoje karty: {cards}.")
STILL_POSSIBLE = Text("Your rival may hold: {cards}.", "Rywal może mieć: {cards}.")
HAND_OF = Text(
    "Hand {n}: {hidden}. Face up: {cards}. Misses: {misses}.", "Ręka {n}: {hidden}. Odkryte: {cards}. Pudła: {misses}."
)
TOKENS_LEFT = Text("Tokens left: {n}.", "Pozostałe żetony: {n}.")
MISSED = Text("Misses: {cards}", "Pudła: {cards}")
RIVAL_HOLDS = Text("How many your rival still holds", "Ile takich kart ma jeszcze rywal")
KEY_YOURS = Text("yours", "twoja")
KEY_FACE_UP = Text("face up", "odkryta")
KEY_FOUND = Text("hit", "trafiona")
KEY_MISSED = Text("miss", "pudło")
KEY_RULED_OUT = Text("ruled out", "odpada")

_DIVISIBLE = Text("divisible by {n}", "podzielne przez {n}")
_COLOURS = {
    "blue": Text("blue", "niebieskie"),
    "green": Text("green", "zielone"),
    "red": Text("red", "czerwone"),
    "yellow": Text("yellow", "żółte"),
}
KINDS: dict[str, Text] = {
    **{token: _DIVISIBLE(n=divisor) for token, divisor in DIVISORS.items()},
    **_COLOURS,
    "odd": Text("odd", "nieparzyste"),
    "<=12": Text("up to 12", "do 12"),
    "13-24": Text("13 to 24", "od 13 do 24"),
    "25-36": Text("25 to 36", "od 25 do 36"),
    ">=37": Text("37 and up", "od 37 wzwyż"),
}
"""The cards that each token asks about."""
FACES: dict[str, Words] = {
    **{token: token for token in DIVISORS},
    **_COLOURS,
    "odd": Text("odd", "nieparz."),
    "<=12": "≤12",
    "13-24": "13–24",
    "25-36": "25–36",
    ">=37": "≥37",
}
"""What is printed on each token."""
