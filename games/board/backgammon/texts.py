"""What the backgammon games say."""

from games.engine import Text

ENTERS = Text("{who} enters on {end}", "{who} wprowadza pion na {end}")
BEARS_OFF = Text("{who} bears off from {start}", "{who} zdejmuje pion z {start}")
HITS = Text("💥 {played} and hits", "💥 {played} i zbija")
TAKES_BACK = Text("{who} takes a step back", "{who} cofa krok")
CANNOT_MOVE = Text("{who} rolls {dice} and cannot move", "{who} wyrzuca {dice} i nie ma ruchu")
FORFEITS = Text("{who} cannot play {dice}", "{who} nie może zagrać {dice}")
ALL_OFF = Text("All fifteen checkers are off.", "Wszystkie piętnaście pionów zeszło z planszy.")

ROLL_FIRST = Text("Roll first.", "Najpierw rzuć.")
ALREADY_ROLLED = Text("You have rolled. Now move a checker.", "Rzut już był. Teraz przesuń pion.")
NOTHING_TO_UNDO = Text(
    "Only your own steps can be taken back, until your rival rolls.",
    "Cofnąć możesz tylko własne kroki, zanim rywal rzuci.",
)
BAR_FIRST = Text("Checkers on the bar must enter first.", "Najpierw trzeba wprowadzić piony z bandy.")
NO_CHECKER = Text("You have no checker on {place}.", "Nie masz piona na {place}.")
BACKWARDS = Text("Checkers move towards lower numbers.", "Piony idą w stronę niższych numerów.")
CLOSED = Text("Your rival holds point {n}.", "Pole {n} jest zablokowane przez rywala.")
NOT_ALL_HOME = Text("Bring all your checkers to points 1-6 first.", "Najpierw sprowadź wszystkie piony na pola 1-6.")
HIGHER_FIRST = Text("A higher die bears off only your rearmost checker.", "Wyższą kostką zdejmiesz tylko ostatni pion.")
NO_SUCH_DIE = Text("That does not fit {dice}.", "To nie pasuje do {dice}.")
WASTES_A_DIE = Text(
    "You must play as many dice as you can, and the higher if only one.",
    "Musisz zagrać jak najwięcej kostek, a jeśli tylko jedną, to wyższą.",
)

TO_PLAY = Text("To play: {dice}.", "Do zagrania: {dice}.")
DIRECTION = Text("Your checkers run from 24 down to 1.", "Twoje piony idą od pola 24 do 1.")
WHOLE_THROW = Text("Or play the whole throw at once…", "Albo zagraj cały rzut naraz…")
WHICH_MOVE = Text("Move by {n}", "Ruch o {n}")
UNDO = Text("Undo", "Cofnij")
BAR = Text("bar", "banda")
OFF = Text("off", "zdejmij")
NOTE = Text("{pips:# pip|# pips} to go, {off} off", "{pips:# oczko|# oczka|# oczek} do końca, zdjęte: {off}")
ALT = Text(
    "A backgammon board. White: {white}. Black: {black}.", "Plansza do tryktraka. Białe: {white}. Czarne: {black}."
)
DIAGRAM = Text(
    "{points}\n⚪ O: bar {white_bar}, off {white_off}\n⚫ X: bar {black_bar}, off {black_off}",
    "{points}\n⚪ O: banda {white_bar}, zdjęte {white_off}\n⚫ X: banda {black_bar}, zdjęte {black_off}",
)
