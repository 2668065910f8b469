"""What the games of mills say."""

from games.engine import Text

PLACES = Text("{who} puts a piece on {point}", "{who} stawia pionek na {point}")
MAKES_MILL = Text("{who} makes {n:a mill|two mills}", "{who} układa {n:młynek|dwa młynki|dwa młynki}")
REMOVES = Text("{who} takes the piece on {point}", "{who} zbija pionek z {point}")
FIRST_MILL = Text(
    "{who} makes the first mill, and will take a piece when all are placed",
    "{who} układa pierwszy młynek i zbije pionek, gdy wszystkie będą rozstawione",
)
IDLE_MILL = Text("This mill takes nothing", "Ten młynek niczego nie zbija")
NO_MILL = Text("Nobody made a mill, so {who} moves first", "Nikt nie ułożył młynka, więc pierwszy ruch ma {who}")
MUST_FREE = Text("{who} is blocked and must be let out", "{who} nie ma ruchu, więc rywal musi zrobić miejsce")

TWO_LEFT = Text("{who} has only two pieces left.", "{who} ma już tylko dwa pionki.")
SEVEN_LOST = Text("{who} has lost seven pieces.", "{who} traci siódmy pionek.")
WINNING_MILL = Text("{who} makes the first mill.", "{who} układa pierwszy młynek.")

PLACE = Text("Place a piece. Three in a line make a mill.", "Postaw pionek. Trzy w linii to młynek.")
PLACE_OR_MOVE = Text("Put a new piece on the board, or move one.", "Postaw nowy pionek albo przesuń któryś z planszy.")
MOVE = Text("Move a piece along a line.", "Przesuń pionek wzdłuż linii.")
FLY = Text("Jump a piece to any free point.", "Przeskocz pionkiem na dowolne wolne pole.")
REMOVE = Text("Take {n:an enemy piece|# enemy pieces}.", "Zbij {n:pionek|# pionki|# pionków} rywala.")
FREE_THEM = Text("Your opponent is blocked: open a way.", "Pionki rywala nie mają ruchu: zrób im miejsce.")
FIRST_MILL_WINS = Text("The first mill wins.", "Pierwszy młynek wygrywa.")
THREAT = Text("⚠️ Your opponent can make a mill on {points}.", "⚠️ Rywal może zamknąć młynek na {points}.")
PUT_ON = Text("Put a piece on…", "Postaw pionek na…")
OR_MOVE = Text("Move a piece…", "Przesuń pionek…")

NO_SUCH_POINT = Text("There is no point {point} on this board.", "Na tej planszy nie ma pola {point}.")
REMOVE_FIRST = Text("First take an enemy piece: {moves}.", "Najpierw zbij pionek rywala: {moves}.")
NOTHING_OWED = Text("Only a new mill takes a piece.", "Pionek zbija się tylko po ułożeniu młynka.")
TAKE_AFTERWARDS = Text(
    "Play {move} alone. If it makes a mill, you then choose what to take.",
    "Zagraj samo {move}. Jeśli powstanie młynek, wybierzesz potem pionek do zbicia.",
)
PLACE_FIRST = Text("Pieces move only once all are placed.", "Pionki przesuwa się dopiero po rozstawieniu wszystkich.")
NONE_IN_HAND = Text(
    "You have no piece to place. Name a piece and where it goes: {move}.",
    "Nie masz pionków do postawienia. Podaj pionek i pole, na które idzie: {move}.",
)

IN_HAND = Text("{pieces} ({n} to place)", "{pieces} ({n} do postawienia)")
ALT = Text("A mill board. White: {white}. Black: {black}.", "Plansza do młynka. Białe: {white}. Czarne: {black}.")
