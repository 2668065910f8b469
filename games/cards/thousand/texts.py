"""What tysiąc says."""

from games.engine import Text

BOMB_OPTION = Text("Bomba: throw in one deal", "Bomba: raz można poddać rozdanie")
NINES_OPTION = Text("New deal on four nines", "Nowe rozdanie przy czterech dziewiątkach")
TARGET = Text("Play to", "Gra do")

DEALS = Text("Deal {n}: {who} must open at 100", "Rozdanie {n}: {who} jest na musie za 100")
BIDS = Text("{who} bids {n}", "{who} licytuje {n}")
TAKES_TALON = Text("📣 {who} plays for {n} and takes the talon: {cards}", "📣 {who} gra za {n} i bierze musik: {cards}")
TAKES_TALON_UNSEEN = Text(
    "📣 {who} plays for {n} and keeps the talon hidden", "📣 {who} gra za {n} i bierze musik bez pokazywania"
)
YOU_TAKE = Text("The talon holds {cards}", "W musiku są {cards}")
GIVES = Text("{who} gives a card; {to} gets it", "{who} oddaje kartę; dostaje ją {to}")
YOU_GIVE = Text("You part with {card}", "Oddajesz {card}")
YOU_GET = Text("You get {card}", "Dostajesz {card}")
BURIES = Text("{who} puts two cards away", "{who} odkłada dwie karty")
RAISES = Text("📣 {who} raises the contract to {n}", "📣 {who} podnosi grę do {n}")
DECLARES = Text("💍 {who} declares {n}: {suit} are trumps", "💍 {who} melduje {n}: atutem jest {suit}")
WINS = Text("🃏 {who} wins the trick, +{n}: {why}", "🃏 {who} bierze lewę, +{n}: {why}")
WINS_TALONS = Text("{who} also gets the cards left over: +{n}", "{who} dostaje też odłożone karty: +{n}")
MAKES = Text("✅ {who} makes {bid}, with {n}", "✅ {who} wygrywa grę za {bid}, mając {n}")
FAILS = Text("❌ {who} fails to make {bid}, with {n}", "❌ {who} przegrywa grę za {bid}, mając {n}")
BOMBS = Text("💣 {who} throws the deal in", "💣 {who} rzuca bombę")
FOUR_NINES = Text("{who} shows four nines", "{who} pokazuje cztery dziewiątki")
REACHES = Text("{who} reaches {n}.", "{who} dochodzi do {n}.")
SINKS = Text("{who} falls to −{n}, so the highest score wins.", "{who} spada do −{n}, więc wygrywa najwyższy wynik.")
LAST_DEAL = Text("After {n} deals the highest score wins.", "Po {n} rozdaniach wygrywa najwyższy wynik.")

BID_OR_PASS = Text("Bid over {n}, or pass.", "Przebij {n} albo spasuj.")
TAKE_TALON = Text("Take one of the talons.", "Weź jeden z musików.")
GIVE = Text("Give a card to each defender.", "Oddaj po karcie każdemu przeciwnikowi.")
GIVE_TO = Text("Choose the card that {who} gets.", "Wybierz kartę, którą dostanie {who}.")
BURY = Text("Put {n:a card|# cards} away.", "Odłóż {n:kartę|# karty|# kart}.")
RAISE_OR_LEAD = Text("Lead a card, or first raise the contract.", "Wyjdź kartą albo najpierw podnieś grę.")
FOLLOW = Text("Follow with {suit}, and overtake if you can.", "Dołóż {suit} i przebij, jeśli możesz.")
CONTRACT = Text("{who} has **{taken} of {bid}**.", "{who} ma **{taken} z {bid}**.")
PLAYS_FOR = Text("{who} plays for **{bid}**.", "{who} gra za **{bid}**.")
LEADING_BID = Text("{who} holds the bid at **{bid}**.", "{who} prowadzi w licytacji: **{bid}**.")
SITTING_OUT = Text("You deal, and sit this one out.", "Rozdajesz, więc teraz pauzujesz.")

BY_TENS = Text("Bids go up by 10, from {n}.", "Licytuje się co 10, od {n}.")
NEEDS_MARRIAGE = Text("A bid over 120 needs a marriage in hand.", "Powyżej 120 licytuje się tylko z meldunkiem w ręce.")
NO_MARRIAGE = Text(
    "To declare a marriage, lead from its king and queen: ♥ 100, ♦ 80, ♣ 60, ♠ 40.",
    "Melduje się, wychodząc z pary króla i damy: ♥ 100, ♦ 80, ♣ 60, ♠ 40.",
)
ONE_BY_ONE = Text("Part with the cards one at a time: {move}.", "Oddawaj karty po jednej: {move}.")
TOO_HIGH = Text("The highest bid is {n}.", "Najwyżej można licytować {n}.")

TALON = Text("Talon", "Musik")
NTH_TALON = Text("Talon {n}", "Musik {n}")
TRUMPS = Text("Trumps", "Atut")
BID = Text("Bid", "Kontrakt")
HIGHER = Text("Bid higher", "Licytuj wyżej")
RAISE = Text("Raise the contract", "Podnieś grę")
WHICH_CARD = Text("Which card?", "Która karta?")
FOR_PLAYER = Text("First to {who}", "Najpierw dostanie {who}")
BOMB = Text("Bomba", "Bomba")
REDEAL = Text("Four nines: deal again", "Cztery dziewiątki: od nowa")
TOTAL = Text("{total} pts", "{total} pkt")
NOTE = Text("{total} pts, +{n} now", "{total} pkt, teraz +{n}")
BARRED = Text("{total} pts, cannot score", "{total} pkt, nie punktuje")
WITH_NAME = Text.same("{move} · {who}")
HAS_PASSED = Text("{total} pts, passed", "{total} pkt, pas")
