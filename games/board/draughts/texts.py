"""What the games of the chequered board say."""

from games.engine import Text

CAPTURES = Text("{who} takes {n:a piece|# pieces}: {move}", "{who} bije {n:pionek|# pionki|# pionków}: {move}")
CROWNED = Text("{who} gets a king on {square}", "{who} ma damkę na {square}")
DEFECTS = Text("The new king on {square} changes sides", "Nowa damka na {square} przechodzi na stronę rywala")
HUFFED = Text("{who} misses a capture and loses the piece on {square}", "{who} pomija bicie i traci pionek z {square}")
TOUCHES = Text("{who} touches the piece on {square}", "{who} dotyka pionka na {square}")
PASSES = Text("{who} passes", "{who} pasuje")

ALL_TAKEN = Text("{who} has no pieces left.", "{who} nie ma już pionków.")

COMPULSORY = Text("A capture is compulsory: {moves}.", "Bicie jest obowiązkowe: {moves}.")
UNFINISHED = Text("A capture must be finished: {moves}.", "Bicie trzeba dokończyć: {moves}.")
TAKE_THE_MOST = Text("That piece must take as many as it can: {moves}.", "Trzeba zbić jak najwięcej pionków: {moves}.")
LIGHT_SQUARE = Text(
    "{square} is light, and only dark squares are used.", "Pole {square} jest jasne, a gra się na ciemnych."
)
TOUCHED = Text(
    "You touched the piece on {square}, so it must move: {moves}.",
    "Dotknięty pionek z {square} musi się ruszyć: {moves}.",
)
FORWARDS_ONLY = Text("A man only steps forwards.", "Zwykły pionek chodzi tylko do przodu.")
CAPTURES_FORWARDS = Text("In this game a man only captures forwards.", "W tej grze zwykły pionek bije tylko do przodu.")
ONE_AT_A_TIME = Text("Give the moves one at a time: first {move}.", "Podawaj ruchy pojedynczo: najpierw {move}.")

MUST_CAPTURE = Text("A capture is compulsory.", "Bicie jest obowiązkowe.")
TOUCH_MOVE = Text("A piece once chosen must move.", "Wybrany pionek musi się ruszyć.")
GIVE_AWAY = Text("Lose all your pieces to win.", "Wygrywa ten, kto straci wszystkie pionki.")
FIRST_OF_TWO = Text("The first of two moves.", "Pierwszy z dwóch ruchów.")
SECOND_OF_TWO = Text("The second of two moves.", "Drugi z dwóch ruchów.")
BONUS_MOVE = Text("The new king may move once more.", "Nowa damka może wykonać jeszcze jeden ruch.")

WITH_KINGS = Text("{pieces} ({kings})", "{pieces} (w tym {kings})")
KING_COUNT = Text("{n:# king|# kings}", "{n:# damka|# damki|# damek}")
KING_ON = Text("king {square}", "damka {square}")
ALT = Text("A draughts board. White: {white}. Black: {black}.", "Warcabnica. Białe: {white}. Czarne: {black}.")

HUFFING = Text("A missed capture costs the piece", "Za pominięte bicie traci się pionek")
LONGEST_KING_CAPTURE = Text("A king must take the most", "Damka musi bić najwięcej")
