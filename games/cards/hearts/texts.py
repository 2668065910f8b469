"""What hearts says."""

from games.engine import Text

TARGET = Text("Play until", "Gra do")
ONE_DEAL = Text("one deal", "jednego rozdania")

DEALS = Text("Deal {n}", "Rozdanie {n}")
DEALS_NO_PASSING = Text("Deal {n}: no cards are passed", "Rozdanie {n}: bez wymiany kart")
READY = Text("{who} has chosen three cards", "{who} odkłada trzy karty")
YOU_GIVE = Text("You pass {cards}", "Przekazujesz {cards}")
YOU_GET = Text("{who} passes you {cards}", "{who} przekazuje ci {cards}")
WINS_POINTS = Text(
    "💔 {who} wins the trick, and {n:# point|# points}: {why}",
    "💔 {who} bierze lewę, a z nią {n:# punkt|# punkty|# punktów}: {why}",
)
MOON = Text(
    "🌙 {who} shoots the moon: everyone else gets 26", "🌙 {who} zbiera wszystkie punkty: pozostali dostają po 26"
)
SCORED = Text("📝 Points in this deal: {points}", "📝 Punkty w tym rozdaniu: {points}")
FEWEST_WIN = Text("The fewest points win.", "Wygrywa najmniej punktów.")

CHOOSING = Text("Everyone passes three cards {where}.", "Każdy przekazuje trzy karty {where}.")
LEFT = Text("to the next player", "następnemu graczowi")
RIGHT = Text("to the player before them", "poprzedniemu graczowi")
ACROSS = Text("across the table", "graczowi naprzeciwko")
CHOOSE = Text(
    "Choose {n:# card|# cards} to pass. {who} gets them.", "Wybierz {n:# kartę|# karty|# kart}. Dostanie je {who}."
)
WHICH_CARDS = Text("Cards to pass", "Karty do przekazania")
ONLY_SO_MANY = Text(
    "You have {n:# card|# cards} left to pass.", "Możesz przekazać jeszcze tylko {n:# kartę|# karty|# kart}."
)
ALREADY_CHOSEN = Text("You have chosen. The others are still choosing.", "Twoje karty czekają. Inni jeszcze wybierają.")
PUT_DOWN = Text("To pass", "Do przekazania")
OPEN = Text("Lead the {card}.", "Pierwsze wyjście to {card}.")
LEAD_NO_HEARTS = Text(
    "Lead a card. Hearts are not broken yet.", "Wyjdź kartą. W kiery jeszcze nie wolno, chyba że masz same kiery."
)
FOLLOW = Text("Follow with {suit} if you can.", "Dołóż {suit}, jeśli masz.")
FOLLOW_FIRST = Text(
    "Follow with {suit} if you can. No points in the first trick.",
    "Dołóż {suit}, jeśli masz. Do pierwszej lewy nie daje się punktów.",
)
NOTE = Text("{total} pts, +{n} now", "{total} pkt, teraz +{n}")
TOTAL = Text("{total} pts", "{total} pkt")
