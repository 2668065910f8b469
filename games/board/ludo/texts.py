"""What the ludo games say."""

from games.engine import Text

ENTERS = Text("{who} brings {pawn} out", "{who} wyprowadza {pawn}")
MOVES = Text("{who} moves {pawn} by {n:one field|# fields}", "{who} przesuwa {pawn} o {n:jedno pole|# pola|# pól}")
COMES_HOME = Text("{who} brings {pawn} home 🏠", "{who} wprowadza {pawn} do domku 🏠")
SENT_BACK = Text(
    "💥 {who} {pawn} takes {taken}: {victim} goes back to base",
    "💥 {who} {pawn} zbija {taken}: {victim} wraca do bazy",
)
CANNOT_MOVE = Text("{who} rolls {dice} and cannot move", "{who} wyrzuca {dice} i nie ma ruchu")
PASSES = Text("{who} passes", "{who} rezygnuje z ruchu")
LEAPS = Text("The field is taken, so the pawn leaps on", "Pole jest zajęte, więc pionek skacze dalej")
TROPHY = Text("🏆 {who} bags a tiger and rolls again", "🏆 {who} łapie tygrysa i rzuca jeszcze raz")
MARKS = Text("🚕 {who} puts a taxi rank on field {n}", "🚕 {who} stawia postój na polu {n}")
WILL_REST = Text("🚕 {who} stops at a taxi rank and loses a turn", "🚕 {who} staje na postoju i traci kolejkę")
RESTS = Text("{who} sits this turn out", "{who} czeka jedną kolejkę")

ALL_HOME = Text("Every pawn is home.", "Wszystkie pionki są w domku.")
FOUR_TIGERS = Text("Four tigers bagged.", "Cztery tygrysy złapane.")

ROLL_FIRST = Text("Roll first.", "Najpierw rzuć.")
ALREADY_ROLLED = Text("You have rolled. Now choose a pawn.", "Rzut już był. Teraz wybierz pionek.")
MUST_MOVE = Text("You have a move, so you must make it.", "Masz ruch, więc musisz go wykonać.")
NEEDS_ONE_OR_SIX = Text("A pawn leaves the base on a 1 or a 6.", "Pionek wychodzi z bazy po wyrzuceniu 1 lub 6.")
NEEDS_SEVEN = Text("A pawn leaves the base on a sum of 7.", "Pionek wychodzi z bazy, gdy suma oczek to 7.")
NEEDS_DOUBLE = Text("A pawn leaves the base on a double.", "Pionek wychodzi z bazy po wyrzuceniu dubletu.")
OVERSHOOTS = Text("The home needs an exact throw.", "Do domku trzeba wyrzucić dokładną liczbę oczek.")
OWN_PAWN = Text("Your own pawn is in the way.", "Na tym polu stoi już twój pionek.")
BLOCKADE = Text("A pair blocks the way.", "Drogę blokuje para pionków.")
HOME_SINGLY = Text("Pawns enter the home one by one.", "Do domku pionki wchodzą pojedynczo.")
OTHER_PAWN = Text("The second die is for another pawn.", "Druga kostka jest dla innego pionka.")
MARK_FIRST = Text("Choose a free field from 1 to 40 for your taxi rank.", "Wybierz wolne pole od 1 do 40 na postój.")

CHOOSE = Text("{dice} Choose a pawn.", "{dice} Wybierz pionek.")
ROLL_AGAIN = Text("Roll again.", "Rzuć jeszcze raz.")
NUMBERING = Text("Fields count clockwise from the red start.", "Pola liczymy zgodnie z zegarem od czerwonego startu.")
WHICH_FIELD = Text("Which field?", "Które pole?")
ENTER = Text("{pawn}: come out", "{pawn}: wyjdź z bazy")
PASS = Text("Pass", "Pas")
HUNT_KEY = Text("▲ tigers (A-D), ✕ hunters (E-H).", "▲ tygrysy (A-D), ✕ myśliwi (E-H).")
ALT = Text("The ludo cross. {sides}.", "Plansza do chińczyka. {sides}.")
ALT_SIDE = Text(
    "Seat {n}: {base} in the base, {track} on the track, {home} at home",
    "Miejsce {n}: w bazie {base}, na trasie {track}, w domku {home}",
)
